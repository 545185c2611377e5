#include "viewer/replay/stage/hud.hpp"

#include "engine/base/figures.hpp"
#include "viewer/ui/explain.hpp"

#include <fmt/format.h>

#include <cmath>

namespace rollscope::viewer {
namespace {

bool is_urgent(Tone tone) {
    return tone == Tone::control || tone == Tone::shield || tone == Tone::charged;
}

// The latest event so far that `wanted` accepts.
void inspect_latest(Playback& playback, const auto& wanted) {
    for (EventIndex i = playback.playhead().event + 1; i-- > 0;)
        if (wanted(playback.timeline()[i])) return playback.inspect(i);
}

std::string chip_text(const HeldStatus& held, const Card* card) {
    std::string text = !held.detail.empty() ? held.detail : card ? card->name : held.key;
    if (held.stacks > 1) text += fmt::format(" ×{}", held.stacks);
    if (held.shield > 0) text += " " + grouped(held.shield);
    if (held.turns > 0) text += fmt::format(" · {}t", held.turns);
    return text;
}

// Those that do not fit are counted in a last chip, which lists them.
void draw_status_chips(Box box, Playback& playback, FighterId id, const Looks& looks) {
    std::vector<HeldStatus> statuses = playback.scene()[id].statuses;
    const float height = std::min(px(20), box.height());
    const auto card_of = [&](const HeldStatus& held) {
        return playback.timeline().card(EntryKind::status, held.key, held.source);
    };
    // A narrow plate shows few, so what matters most at a glance comes first.
    if (box.width() < px(200))
        std::ranges::stable_partition(statuses, [&](const HeldStatus& held) {
            return card_of(held) && is_urgent(card_of(held)->tone);
        });
    Box row = box.cut_top(height, px(3));
    for (std::size_t i = 0; i < statuses.size(); ++i) {
        const HeldStatus& held = statuses[i];
        const Card* card = card_of(held);
        const std::string text = chip_text(held, card);
        const bool last_row = box.height() < height;
        const float width = chip_width(text) + (last_row && i + 1 < statuses.size() ? px(34) : 0);
        if (width > row.width() && !last_row) {
            row = box.cut_top(height, px(3));
        } else if (width > row.width() && i > 0) {
            const Box more = row.cut_left(px(30));
            clickable(fmt::format("statuses.{}", index(id)), more);
            draw_chip(more, fmt::format("+{}", statuses.size() - i), colour::muted);
            if (ImGui::IsItemHovered())
                tooltip([&] {
                    for (const HeldStatus& rest : std::span{statuses}.subspan(i))
                        paragraph(chip_text(rest, card_of(rest)));
                });
            return;
        }
        const Box chip = row.cut_left(
            std::min(chip_width(text), row.width() - (width - chip_width(text))), px(4));
        draw_chip(chip, text,
                  card ? status_colour(looks, card->tone, card->element) : colour::muted,
                  status_pulse(playback, id, held.instance));
        if (clickable(fmt::format("status.{}.{}", index(id), held.instance), chip))
            inspect_latest(playback, [&](const Event& event) {
                const auto* status = event.as<event::Status>();
                return status && status->target == id && status->held.instance == held.instance &&
                       (status->change == StatusChange::applied ||
                        status->change == StatusChange::renewed);
            });
        card_on_hover(card);
    }
}

} // namespace

void draw_hp_bar(Box bar, const Playback& playback, FighterId id) {
    const FighterScene& scene = playback.scene()[id];
    const auto share = [&](Hp amount) {
        return std::min(1.0F, static_cast<float>(amount) / static_cast<float>(scene.max_hp));
    };
    const Rgba side = colour_of(playback.timeline().fighter(id).side);
    fill(bar.inset(-px(1.5F)), fade(colour::ink, 0.9), 5);
    fill(bar.slice(0, std::min(1.0F, static_cast<float>(trailing_share(playback, id)))),
         fade(colour::text, 0.75), 4);
    const Box left = bar.slice(0, share(scene.hp));
    fill(left, side, 4);
    fill(Box{left}.cut_top(left.height() * 0.45F).inset(px(2), px(1.2F)), fade(colour::white, 0.2),
         3);
    if (scene.shield() == 0) return;
    const float width = std::max(share(scene.shield()), 0.015F);
    const float from = std::min(share(scene.hp), 1 - width);
    fill(bar.slice(from, from + width).inset(0, -px(1.5F)), colour::shield, 3);
}

Rgba resource_colour(std::size_t position) {
    constexpr std::array colours{rgb(0x7f9cff), rgb(0x57c98a), rgb(0xe58ad0)};
    return colours[position % colours.size()];
}

void draw_turn_order(Box box, Playback& playback, const Looks& looks) {
    const Timeline& timeline = playback.timeline();
    const int number = playback.scene().round;
    const std::string round =
        number == 0 ? "Set-up"
        : timeline.header().round_cap == 0
            ? fmt::format("Round {}", number)
            : fmt::format("Round {} of {}", number, timeline.header().round_cap);
    draw_text(box.cut_right(text_width(round, font::strong), px(12)), round, colour::text,
              font::strong);
    draw_text(box.cut_left(text_width("Turn order", font::small), px(10)), "Turn order",
              colour::muted, font::small);

    const auto& turns = playback.tracks().turns;
    auto turn = std::ranges::upper_bound(turns, playback.playhead().event);
    const auto& rounds = playback.tracks().rounds;
    const auto next_round = std::ranges::upper_bound(rounds, playback.playhead().event);
    const bool begun =
        turn != turns.begin() && (next_round == rounds.begin() || *(next_round - 1) < *(turn - 1));
    if (begun) --turn;
    for (int place = 0; turn != turns.end() && place < 10 && box.width() > px(34);
         ++turn, ++place) {
        const bool current = begun && place == 0;
        const float radius = px(current ? 17 : 13.5F);
        const Box cell = box.cut_left(2 * radius, px(6));
        const event::Turn& who = *timeline[*turn].as<event::Turn>();
        const Fighter& fighter = timeline.fighter(who.actor);
        draw_portrait(looks[fighter.look], cell.centre(), radius, fighter.side, 1 - 0.065 * place);
        if (current)
            canvas().AddCircle(cell.centre(), radius + px(1.5F), colour::white, 0, px(1.5F));
        if (clickable("turn." + std::to_string(*turn), cell)) playback.seek(*turn);
        tip(fmt::format("{}, turn {}{}", fighter.name, who.number,
                        who.clock ? ", clock " + decimal(*who.clock, 1) : ""));
    }
}

void draw_battlefield(Box box, Playback& playback) {
    std::vector<event::Battlefield> effects = playback.scene().battlefield;
    std::erase_if(effects, [](const auto& effect) { return !effect.cells.empty(); });
    float width = 0;
    for (const auto& effect : effects) width += chip_width(effect.summary) + px(4);
    const float squeeze = std::min(1.0F, box.width() / std::max(1.0F, width));
    box.cut_left((box.width() - width * squeeze) / 2);
    for (const auto& effect : effects) {
        const Box chip = box.cut_left(chip_width(effect.summary) * squeeze, px(4) * squeeze);
        draw_chip(chip, effect.summary, rgb(0xa9a3cf));
        if (clickable("battlefield." + effect.key, chip))
            inspect_latest(playback, [&](const Event& event) {
                return event.is<event::Battlefield>() &&
                       event.as<event::Battlefield>()->key == effect.key;
            });
        card_on_hover(playback.timeline().card(EntryKind::status, effect.key, std::nullopt));
    }
}

void draw_vitals(Box box, Playback& playback, FighterId id, const Looks& looks) {
    const Fighter& fighter = playback.timeline().fighter(id);
    const FighterScene& scene = playback.scene()[id];
    const bool roomy = box.height() >= px(70);
    struct Sizes {
        float name, under_name, bar, under_bar;
    };
    const Sizes sizes = roomy                   ? Sizes{22, 2, 14, 7}
                        : box.height() < px(46) ? Sizes{13, 1, 3, 2}
                                                : Sizes{15, 2, 6, 3};
    Box top = box.cut_top(px(sizes.name), px(sizes.under_name));
    if (clickable("fighter." + std::to_string(index(id)), top)) playback.select(id);
    // Where there is room for one row only, statuses get it, and a lone resource joins the HP.
    const bool resource_row =
        box.height() - px(sizes.bar + sizes.under_bar) >= px(scene.statuses.empty() ? 12 : 27);
    std::string hp =
        grouped(scene.hp) + (roomy && top.width() > px(250) ? " / " + grouped(scene.max_hp) : "");
    if (!resource_row && scene.resources.size() == 1 && scene.resources[0].key.size() <= 2)
        hp += fmt::format(" · {} {}", scene.resources[0].value, scene.resources[0].key);
    const Font figures = roomy ? font::small : font::tiny;
    draw_text(top.cut_right(text_width(hp, figures), px(6)), hp, colour::text, figures,
              Align::right);
    draw_text(top, fighter.name,
              fade(colour_of(fighter.side), scene.presence == Presence::standing ? 1 : 0.5),
              roomy ? font::title : font::label);
    draw_hp_bar(box.cut_top(px(sizes.bar), px(sizes.under_bar)), playback, id);

    if (scene.presence != Presence::standing) return;
    if (!scene.resources.empty() && resource_row) {
        Box row = box.cut_top(px(13), px(2));
        const float width = row.width() / static_cast<float>(scene.resources.size());
        for (std::size_t i = 0; i < scene.resources.size(); ++i) {
            const auto& [key, value, max] = scene.resources[i];
            const Box cell = row.cut_left(width).inset(px(1), 0);
            fill(cell, colour::well, 3);
            const auto share =
                static_cast<float>(value) / static_cast<float>(std::max<std::int64_t>(1, max));
            fill(cell.slice(0, std::clamp(share, 0.0F, 1.0F)), fade(resource_colour(i), 0.45), 3);
            draw_text(cell, fmt::format("{} {}", key, value), colour::text, font::tiny,
                      Align::centre);
        }
    }
    if (box.height() >= px(12)) draw_status_chips(box, playback, id, looks);
}

} // namespace rollscope::viewer
