#include "viewer/replay/stage/stage.hpp"

#include "engine/report/wording.hpp"
#include "viewer/replay/stage/backdrop.hpp"
#include "viewer/replay/stage/effects.hpp"
#include "viewer/replay/stage/grid_stage.hpp"
#include "viewer/replay/stage/hud.hpp"
#include "viewer/replay/stage/loadout.hpp"
#include "viewer/ui/probe.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

constexpr float melee_distance = 66;

void draw_fighters(const Layout& layout, Playback& playback, const Looks& looks) {
    std::vector<Footing> homes(playback.scene().fighters.size(), {{-1e4F, -1e4F}});
    for (const FighterLayout& placed : layout.fighters) homes[index(placed.id)] = placed.home;
    std::vector<Footing> footings = homes;
    std::vector<std::pair<FighterId, Pose>> poses;
    for (const FighterLayout& placed : layout.fighters) {
        const Pose& pose = poses.emplace_back(placed.id, pose_of(playback, placed.id)).second;
        if (pose.target && index(*pose.target) < homes.size() &&
            homes[index(*pose.target)].feet.x > 0)
            footings[index(placed.id)].feet +=
                (homes[index(*pose.target)].at(melee_distance, 0) - placed.home.feet) *
                static_cast<float>(pose.advance);
        draw_ground_effects(playback, placed.id, footings[index(placed.id)], looks);
    }
    std::ranges::stable_partition(poses, [](const auto& one) { return one.second.advance == 0; });
    for (const auto& [id, pose] : poses) {
        const Fighter& fighter = playback.timeline().fighter(id);
        Footing footing = footings[index(id)];
        fill_glow(footing.chest(), ImVec2{70, 70} * footing.unit,
                  fade(colour::white, 0.8 * pose.arriving));
        footing.unit *= static_cast<float>(1 - 0.6 * pose.arriving * pose.arriving);
        if (playback.selected_fighter() == id)
            canvas().AddEllipse(footing.feet, ImVec2{34, 7} * footing.unit, colour::white, 0, 0,
                                px(1.5F));
        draw_figure(looks[fighter.look], footing, pose, colour_of(fighter.side));
        draw_auras(playback, id, footing);
        if (clickable("figure." + std::to_string(index(id)), footing.bounds())) playback.select(id);
    }
    for (const auto& [id, pose] : poses) {
        const Fighter& fighter = playback.timeline().fighter(id);
        const Footing& footing = footings[index(id)];
        if (layout.fighters.size() > 2 && playback.scene()[id].presence == Presence::standing &&
            pose.advance == 0)
            draw_outlined(Box::around(footing.feet + ImVec2{0, px(8)}, {px(96), px(12)}),
                          fighter.name,
                          playback.scene().actor == id ? colour::white : colour_of(fighter.side),
                          Font{10.5F}, Align::centre);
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
        if (!block->cast || timeline.fighters().size() > 2)
            text = fmt::format(
                "{} · {}",
                block->partners.empty() ? timeline.fighter(block->actor).name : "Together", text);
        if (const HitMark* hit = latest_hit(playback); hit && hit->of > 1)
            text += fmt::format(" · hit {} of {}", hit->number, hit->of);
        draw_outlined(box, text,
                      block->tone == Tone::charged ? colour_of(block->tone)
                      : block->cast                ? colour::text
                                                   : colour::muted,
                      Font{16, true}, Align::centre);
    }
}

} // namespace

void draw_stage(Box box, Playback& playback, const Looks& looks) {
    probe::mark("stage", box);
    const Clip clip{box};
    const Timeline& timeline = playback.timeline();
    const Sides sides{fighters_on_stage(playback, Side::left),
                      fighters_on_stage(playback, Side::right)};
    const bool on_grid = !timeline.header().map.empty();
    const bool duel =
        !on_grid && timeline.fighters().size() == 2 && sides[0].size() == 1 && sides[1].size() == 1;

    Box arena = box.inset(px(14), px(8));
    const Box order = arena.cut_top(px(38), px(2));
    float slots_height = 0;
    for (const Fighter& fighter : timeline.fighters())
        slots_height = std::max(slots_height, loadout_height(fighter, duel));
    const Box slots = arena.cut_bottom(slots_height + px(2), px(5));
    const Box battlefield = arena.cut_bottom(playback.tracks().has_battlefield ? px(19) : 0);
    const Box caption = arena.cut_bottom(px(duel ? 26 : 22));

    Layout layout;
    if (on_grid) {
        layout = draw_grid_stage(box, arena, sides, playback, looks);
    } else {
        layout = duel ? duel_layout(arena, sides) : team_layout(arena, sides);
        draw_backdrop(box, layout.floor);
        draw_fighters(layout, playback, looks);
    }
    draw_caption(caption, playback);

    // A click below can move the playhead to before a fighter arrived.
    const auto present = [&](FighterId id) { return index(id) < playback.scene().fighters.size(); };
    for (const FighterLayout& placed : layout.fighters) {
        if (present(placed.id)) draw_vitals(placed.vitals, playback, placed.id, looks);
        if (!present(placed.id)) continue;
        if (duel)
            draw_loadout(half_of(slots, timeline.fighter(placed.id).side, 0.485F), playback,
                         placed.id, looks);
        else if (placed.id == playback.scene().actor)
            draw_loadout(slots, playback, placed.id, looks);
    }
    std::vector<Box> labels;
    for (const FighterLayout& placed : layout.fighters)
        draw_floaters(playback, placed.id, placed.floaters, layout.line, looks, labels);
    draw_battlefield(battlefield, playback);
    draw_turn_order(order, playback, looks);

    // The backdrop has square corners; this rounds them like the other panels'.
    frame(box.inset(-px(2)), colour::window, 10, 4.5F);
}

void draw_stage_picture(Box box, const Playback& playback, const Looks& looks) {
    Playback copy = playback;
    ImGui::PushID("picture");
    ImGui::BeginDisabled();
    draw_stage(box, copy, looks);
    ImGui::EndDisabled();
    ImGui::PopID();
}

} // namespace rollscope::viewer
