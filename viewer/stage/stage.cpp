#include "viewer/stage/stage.hpp"

#include "engine/io/wording.hpp"
#include "viewer/stage/backdrop.hpp"
#include "viewer/stage/effects.hpp"
#include "viewer/stage/hud.hpp"
#include "viewer/ui/probe.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

constexpr float figure_height = 122; // in units of a look, with hat and raised weapon
constexpr float melee_distance = 66;

// Where one fighter and what belongs to it go.
struct Spot {
    FighterId id{};
    Footing home;
    Box vitals;
    Box floaters;
};

struct Layout {
    std::vector<Spot> spots; // back to front
    Box floor;
    float line = 0; // the height of an ordinary floating number
};

float facing_of(Side side) { return side == Side::left ? 1 : -1; }

Box half_of(Box box, Side side, float share) {
    return side == Side::left ? box.slice(0, share) : box.slice(1 - share, 1);
}

Layout duel_layout(Box arena, const std::array<std::vector<FighterId>, 2>& sides) {
    const Box plates = Box{arena}.cut_top(px(88));
    arena.cut_top(px(66)); // a second row of statuses is rare, and may reach into the sky
    const float unit =
        std::max(0.1F, std::min(arena.height() * 0.92F / figure_height, arena.width() / 350));
    const float ground = arena.max.y - 15 * unit;
    Layout layout{.floor = Box::around({arena.centre().x, ground},
                                       {std::min(arena.width(), 400 * unit), 34 * unit}),
                  .line = std::clamp(8 * unit, px(14), px(19))};
    for (const Side side : {Side::left, Side::right}) {
        const float facing = facing_of(side);
        const Footing home{{arena.centre().x - facing * 70 * unit, ground}, unit, facing};
        const float near = home.at(-34, 0).x;
        const float far =
            std::clamp(near - facing * layout.line * 9, arena.min.x - px(8), arena.max.x + px(8));
        layout.spots.push_back(
            {sides[index(side)].front(),
             home,
             half_of(plates, side, 0.46F),
             {{std::min(near, far), arena.min.y}, {std::max(near, far), home.at(0, 8).y}}});
    }
    return layout;
}

// Each side stands in ranks of up to four, the first rank nearest the middle.
Layout team_layout(Box arena, const std::array<std::vector<FighterId>, 2>& sides) {
    Layout layout{.floor = Box::around(arena.point(0.5F, 0.58F), arena.size() * ImVec2{1.5F, 0.9F}),
                  .line = px(13)};
    const std::size_t largest = std::max(sides[0].size(), sides[1].size());
    const std::size_t rows = std::clamp<std::size_t>(largest, 1, largest > 6 ? 4 : 3);
    for (const Side side : {Side::left, Side::right}) {
        const auto& ids = sides[index(side)];
        const Box half = half_of(arena, side, 0.48F);
        const std::size_t ranks = (ids.size() + rows - 1) / rows;
        const ImVec2 size{half.width() / static_cast<float>(std::max<std::size_t>(ranks, 1)),
                          half.height() / static_cast<float>(rows)};
        for (std::size_t n = 0; n < ids.size(); ++n) {
            const std::size_t rank = n / rows;
            const auto column = static_cast<float>(side == Side::left ? ranks - 1 - rank : rank);
            Box cell = Box::at(half.min + size * ImVec2{column, static_cast<float>(n % rows)}, size)
                           .inset(px(2));
            const float unit =
                std::max(0.1F, std::min(cell.height() / figure_height, cell.width() * 0.4F / 70));
            const Box body =
                side == Side::left ? cell.cut_right(70 * unit) : cell.cut_left(70 * unit);
            const Box plate = side == Side::left ? cell.cut_right(px(150)) : cell.cut_left(px(150));
            layout.spots.push_back({ids[n],
                                    {body.point(0.5F, 0.97F), unit, facing_of(side)},
                                    Box{plate}.cut_bottom(px(62)),
                                    body.inset(-px(14), 0)});
        }
    }
    std::ranges::stable_sort(layout.spots, {}, [](const Spot& spot) { return spot.home.feet.y; });
    return layout;
}

void draw_fighters(const Layout& layout, Playback& playback, const Looks& looks) {
    std::vector<Footing> homes(playback.scene().fighters.size(), {{-1e4F, -1e4F}});
    for (const Spot& spot : layout.spots) homes[index(spot.id)] = spot.home;
    std::vector<Footing> footings = homes;
    std::vector<std::pair<FighterId, Pose>> poses;
    for (const Spot& spot : layout.spots) {
        const Pose& pose = poses.emplace_back(spot.id, pose_of(playback, spot.id)).second;
        if (pose.target && index(*pose.target) < homes.size() &&
            homes[index(*pose.target)].feet.x > 0)
            footings[index(spot.id)].feet +=
                (homes[index(*pose.target)].at(melee_distance, 0) - spot.home.feet) *
                static_cast<float>(pose.advance);
        draw_ground_effects(playback, spot.id, spot.home, looks);
    }
    std::ranges::stable_partition(poses, [](const auto& one) { return one.second.advance == 0; });
    for (const auto& [id, pose] : poses) {
        const Fighter& fighter = playback.timeline().fighter(id);
        const Footing& footing = footings[index(id)];
        if (playback.selected_fighter() == id)
            canvas().AddEllipse(footing.feet, ImVec2{34, 7} * footing.unit, colour::white, 0, 0,
                                px(1.5F));
        draw_figure(looks[fighter.look], footing, pose, colour_of(fighter.side));
        draw_auras(playback, id, footing);
        if (clickable("figure." + std::to_string(index(id)), footing.bounds())) playback.select(id);
    }
    draw_blows(playback, footings, looks);
}

void draw_caption(Box box, const Playback& playback) {
    const Timeline& timeline = playback.timeline();
    if (const auto* end = timeline[playback.playhead().event].as<event::End>()) {
        const std::string result = outcome_name(timeline.header().fighters, end->outcome);
        draw_outlined(box, end->reason.empty() ? result : result + ": " + end->reason,
                      colour_of(end->outcome), Font{21, true}, Align::centre);
    } else if (const Block* block = playback.block()) {
        std::string text = block->name;
        if (!block->cast) text = fmt::format("{} · {}", timeline.fighter(block->actor).name, text);
        if (const Impact* hit = latest_hit(playback); hit && hit->of > 1)
            text += fmt::format(" · hit {} of {}", hit->number, hit->of);
        draw_outlined(box, text, block->cast ? colour::text : colour::muted, Font{16, true},
                      Align::centre);
    }
}

} // namespace

void draw_stage(Box box, Playback& playback, const Looks& looks) {
    probe::mark("stage", box);
    const Clip clip{box};
    const Timeline& timeline = playback.timeline();
    std::array<std::vector<FighterId>, 2> sides;
    for (const Fighter& fighter : timeline.fighters().first(playback.scene().fighters.size()))
        if (playback.scene()[fighter.id].presence != Presence::gone)
            sides[index(fighter.side)].push_back(fighter.id);
    const bool duel =
        timeline.fighters().size() == 2 && sides[0].size() == 1 && sides[1].size() == 1;

    Box arena = box.inset(px(14), px(8));
    const Box order = arena.cut_top(px(38), px(2));
    float slots_height = 0;
    for (const Fighter& fighter : timeline.fighters())
        slots_height = std::max(slots_height, loadout_height(fighter));
    const Box slots = arena.cut_bottom(slots_height + px(2), px(5));
    const Box battlefield = arena.cut_bottom(px(19));
    const Box caption = arena.cut_bottom(px(26));
    const Layout layout = duel ? duel_layout(arena, sides) : team_layout(arena, sides);

    draw_backdrop(box, layout.floor);
    draw_fighters(layout, playback, looks);
    draw_caption(caption, playback);

    // A click below can move the playhead to before a fighter arrived.
    const auto present = [&](FighterId id) { return index(id) < playback.scene().fighters.size(); };
    for (const Spot& spot : layout.spots) {
        if (present(spot.id)) draw_vitals(spot.vitals, playback, spot.id, looks);
        if (!present(spot.id)) continue;
        if (duel || spot.id == playback.scene().actor)
            draw_loadout(half_of(slots, timeline.fighter(spot.id).side, 0.485F), playback, spot.id,
                         looks);
    }
    for (const Spot& spot : layout.spots)
        draw_floaters(playback, spot.id, spot.floaters, layout.line, looks);
    draw_battlefield(battlefield, playback);
    draw_turn_order(order, playback, looks);

    // The backdrop has square corners; this rounds them like the other panels'.
    frame(box.inset(-px(2)), colour::window, 10, 4.5F);
}

} // namespace rollscope::viewer
