#include "viewer/replay/stage/effects.hpp"

#include "viewer/replay/stage/scatter.hpp"

#include <cmath>
#include <numbers>

namespace rollscope::viewer {
namespace {

constexpr float pi = std::numbers::pi_v<float>;
constexpr Seconds burst{0.34};
constexpr std::size_t most_blows_drawn = 48;

ImVec2 polar(float angle, float length) {
    return ImVec2{std::cos(angle), std::sin(angle)} * length;
}

// A stroke that is thick in its middle and sharp at both ends.
void draw_crescent(ImVec2 centre, ImVec2 radius, float from, float to, float thickness,
                   Rgba colour) {
    constexpr std::size_t steps = 14;
    std::array<ImVec2, 2 * steps> points;
    for (std::size_t i = 0; i <= steps; ++i) {
        const float along = static_cast<float>(i) / steps;
        const ImVec2 way = polar(std::lerp(from, to, along), 1);
        points[i] = centre + way * radius;
        if (i > 0 && i < steps)
            points[2 * steps - i] = points[i] - way * (thickness * std::sin(along * pi));
    }
    canvas().AddConcavePolyFilled(points.data(), 2 * steps, colour);
}

void draw_sparks(const HitMark& impact, ImVec2 centre, float unit, float age, Rgba colour) {
    const bool critical = impact.kind == ImpactKind::critical;
    const float size = unit * static_cast<float>(std::lerp(0.35, 2.0, weight_of(impact.share)));
    const float spread = 0.35F + 0.65F * std::sqrt(age);
    fill_glow(centre, ImVec2{30, 30} * size, fade(colour, 0.8 * (1 - age) * (1 - age)));
    for (int spark = 0; spark < (critical ? 12 : 7); ++spark) {
        const float angle = scatter(impact.event, spark) * 2 * pi;
        const float reach = size * (16 + 20 * scatter(impact.event, spark + 20)) * spread;
        canvas().AddLine(centre + polar(angle, reach * (0.35F + 0.6F * age)),
                         centre + polar(angle, reach), fade(colour, 1 - age),
                         std::max(1.0F, size * 0.9F));
    }
    if (critical)
        canvas().AddCircle(centre, 20 * size * spread, fade(critical_red, 0.8 * (1 - age)), 0,
                           unit);
}

// `age` runs from 0 to 1 after the hit.
void draw_landing(const HitMark& impact, Motion motion, const Footing& target, ImVec2 point,
                  float age, Rgba colour) {
    const float unit = target.unit;
    const float toward = target.facing > 0 ? 0 : pi;
    if (impact.block && motion == Motion::melee) {
        const float tilt = toward + pi + (impact.number % 2 == 0 ? 0.6F : -0.5F);
        draw_crescent(point - polar(tilt, 38 * unit), ImVec2{42, 42} * unit, tilt - 1.05F,
                      tilt + 1.05F, unit * 7 * (1 - age), fade(colour, 1 - age));
    } else if (impact.block && motion == Motion::area) {
        const ImVec2 centre = target.at(0, 14 + 62 * scatter(impact.event, 40) + 14 * age);
        const float turn = scatter(impact.event, 41) * 2 * pi + age * 4;
        for (const float half : {0.0F, pi})
            draw_crescent(centre, ImVec2{36 + 14 * age, 11} * unit, turn + half, turn + half + 2.4F,
                          unit * 3.6F, fade(colour, 0.9 * (1 - age)));
    } else if (impact.block && motion == Motion::sky) {
        canvas().AddEllipse({point.x, target.feet.y}, ImVec2{14 + 30 * age, 3 + 6 * age} * unit,
                            fade(colour, 0.8 * (1 - age)), 0, 0, unit * 1.2F);
    }
    if (impact.kind == ImpactKind::blocked)
        draw_crescent(target.chest(), ImVec2{36, 48} * unit, toward - 0.95F, toward + 0.95F,
                      unit * 6, fade(colour::shield, 0.9 * (1 - age)));
    else if (impact.harms())
        draw_sparks(impact, point, unit, age, colour);
}

void draw_motes(const Footing& footing, double time, std::size_t seed, float height, Rgba colour) {
    for (int mote = 0; mote < 9; ++mote) {
        const auto rise = static_cast<float>(std::fmod(time * 0.8 + scatter(seed, mote), 1.0));
        const ImVec2 at = footing.at(56 * scatter(seed, mote + 20) - 28, rise * height);
        fill_diamond(at, footing.unit * 2.4F * (1 - rise * 0.6F), fade(colour, 1 - rise));
    }
}

} // namespace

void draw_comet(ImVec2 from, ImVec2 to, float travelled, float size, Rgba colour) {
    const auto at = [&](float share) { return from + (to - from) * std::max(0.0F, share); };
    for (int i = 9; i >= 0; --i) {
        const float lag = static_cast<float>(i) / 10;
        canvas().AddCircleFilled(at(travelled - lag * 0.22F), size * (1 - lag * 0.8F),
                                 fade(colour, 0.5 * (1 - lag)));
    }
    fill_glow(at(travelled), ImVec2{size, size} * 3.6F, fade(colour, 0.8));
    canvas().AddCircleFilled(at(travelled), size * 0.62F, colour::white);
}

void draw_coming_or_going(Footing& footing, const Pose& pose) {
    const double glow = std::max(pose.arriving, 2 * pose.leaving * (1 - pose.leaving));
    if (glow > 0)
        fill_glow(footing.chest(), ImVec2{70, 70} * footing.unit, fade(colour::white, 0.8 * glow));
    footing.unit *=
        static_cast<float>((1 - 0.3 * pose.arriving * pose.arriving) * (1 - pose.leaving));
}

void draw_blows(const Playback& playback, std::span<const Footing> footings, const Looks& looks) {
    const auto [last_event, now] = playback.playhead();
    const auto near = playback.tracks().impacts_between(now - burst, now + flight_time);
    for (const HitMark& impact : near.last(std::min(near.size(), most_blows_drawn))) {
        if (index(impact.target) >= footings.size()) continue;
        const Footing& target = footings[index(impact.target)];
        const auto age = static_cast<float>((now - impact.time) / burst);
        if (impact.kind == ImpactKind::heal && impact.event <= last_event)
            draw_motes(target, age * 0.6, impact.event, 90, fade(colour::good, 1 - age));
        if (!impact.is_blow() || impact.source == impact.target) continue;

        const Block* block = impact.block ? &playback.tracks().blocks[*impact.block] : nullptr;
        const Motion motion = block ? block->motion : Motion::self;
        const Rgba colour = element_colour(looks, impact.element);
        const ImVec2 point =
            target.at(18 * scatter(impact.event, 50) - 6,
                      target.height * (0.365F + 0.29F * scatter(impact.event, 51)));
        if (impact.event <= last_event) {
            draw_landing(impact, motion, target, point, age, colour);
        } else if (block && (block->lone ? block->start < now : block->event <= last_event) &&
                   index(block->actor) < footings.size()) {
            const auto travelled = static_cast<float>(1 - (impact.time - now) / flight_time);
            const float size = target.unit * (impact.of == 1 ? 6.5F : 3.6F);
            if (const Footing& actor = footings[index(block->actor)]; motion == Motion::projectile)
                draw_comet(actor.at(26, actor.height * 0.85F), point, travelled, size, colour);
            if (motion == Motion::sky)
                draw_comet(point + ImVec2{55 * target.facing, -130} * target.unit, point, travelled,
                           size, colour);
        }
    }
}

void draw_ground_effects(const Playback& playback, FighterId fighter, const Footing& footing,
                         const Looks& looks) {
    const double time = playback.playhead().time.count();
    const ImVec2 radius = ImVec2{38, 8} * footing.unit;
    if (const Block* block = playback.block(); block && block->involves(fighter)) {
        const double casting = pose_of(playback, fighter).casting;
        const Rgba colour = block->tone == Tone::charged ? colour_of(block->tone)
                            : block->element.empty()     ? colour::good
                                                         : element_colour(looks, block->element);
        fill_glow(footing.feet, radius * 1.7F, fade(colour, 0.6 * casting));
        canvas().AddEllipse(footing.feet, radius, fade(colour, 0.8 * casting), 0, 0,
                            footing.unit * 0.8F);
        draw_motes(footing, time, block->event, 80, fade(colour, 0.8 * casting));
    }
    for (const HeldStatus& held : playback.scene()[fighter].statuses) {
        const Card* card = playback.timeline().card(EntryKind::status, held.key, held.source);
        if (card && card->tone == Tone::charged) {
            fill_glow(footing.chest(), ImVec2{62, 84} * footing.unit,
                      fade(colour_of(card->tone), 0.65 + 0.2 * std::sin(time * 5)));
            draw_motes(footing, time, held.instance, 120, colour_of(card->tone));
        }
        if (!card || card->element.empty() || held.turns == 0 || card->tone == Tone::shield)
            continue;
        const Rgba colour = element_colour(looks, card->element);
        const double pulse = status_pulse(playback, fighter, held.instance);
        fill_glow(footing.feet, radius * 1.5F, fade(colour, 0.55 + 0.45 * pulse));
        draw_motes(footing, time, held.instance, 44, colour);
    }
}

void draw_auras(const Playback& playback, FighterId fighter, const Footing& footing) {
    const FighterScene& scene = playback.scene()[fighter];
    if (scene.presence != Presence::standing) return;
    const auto has = [&](Tone tone) {
        return std::ranges::any_of(scene.statuses, [&](const HeldStatus& held) {
            const Card* card = playback.timeline().card(EntryKind::status, held.key, held.source);
            return card && card->tone == tone;
        });
    };
    if (scene.shield() > 0 || has(Tone::shield)) {
        const ImVec2 radius = ImVec2{43, footing.height / 2 + 8} * footing.unit;
        canvas().AddEllipseFilled(footing.chest(), radius, fade(colour::shield, 0.1), 0, 48);
        canvas().AddEllipse(footing.chest(), radius, fade(colour::shield, 0.55), 0, 48, px(1.5F));
    }
    const bool controlled = has(Tone::control);
    for (int star = 0; controlled && star < 4; ++star) {
        const auto angle = static_cast<float>(playback.playhead().time.count() * 4) +
                           static_cast<float>(star) * pi / 2;
        fill_diamond(footing.at(0, footing.height - 4) + polar(angle, footing.unit) * ImVec2{20, 5},
                     footing.unit * 3.2F, colour::critical);
    }
}

} // namespace rollscope::viewer
