#include "viewer/replay/stage/row_stage.hpp"

#include "viewer/replay/stage/backdrop.hpp"
#include "viewer/replay/stage/effects.hpp"
#include "viewer/replay/stage/moment_captions.hpp"

namespace rollscope::viewer {
namespace {

constexpr float melee_distance = 66;

void draw_in_row(StageFrame& stage, const FighterLayout& placed, const Pose& pose) {
    const Fighter& fighter = stage.playback.timeline().fighter(placed.id);
    Footing footing = placed.now;
    draw_coming_or_going(footing, pose);
    if (stage.playback.selected_fighter() == placed.id)
        canvas().AddEllipse(footing.feet, ImVec2{34, 7} * footing.unit, colour::white, 0, 0,
                            px(1.5F));
    draw_figure(stage.looks[fighter.look], footing, pose, colour_of(fighter.side));
    draw_auras(stage.playback, placed.id, footing);
    stage.offer_fighter("figure", footing.bounds(), placed.id);
}

} // namespace

void draw_row_stage(StageFrame& stage, Box scene, Layout& layout,
                    std::span<const MomentCaption> moments) {
    const Playback& playback = stage.playback;
    draw_backdrop(scene, layout.floor);
    std::vector<Footing> footings(playback.scene().fighters.size(), {{-1e4F, -1e4F}});
    std::vector<std::pair<const FighterLayout*, Pose>> poses;
    for (FighterLayout& placed : layout.fighters) {
        const Pose& pose = poses.emplace_back(&placed, pose_of(playback, placed.id)).second;
        placed.now = placed.home;
        const auto target = std::ranges::find_if(
            layout.fighters, [&](const FighterLayout& other) { return other.id == pose.target; });
        if (target != layout.fighters.end())
            placed.now.feet += (target->home.at(melee_distance, 0) - placed.home.feet) *
                               static_cast<float>(pose.advance);
        footings[index(placed.id)] = placed.now;
    }
    draw_spotlights(playback, scene, layout, moments);
    for (const FighterLayout& placed : layout.fighters)
        draw_ground_effects(playback, placed.id, placed.now, stage.looks);
    std::ranges::stable_partition(poses, [](const auto& one) { return one.second.advance == 0; });
    for (const auto& [placed, pose] : poses) draw_in_row(stage, *placed, pose);
    draw_blows(playback, footings, stage.looks);
}

} // namespace rollscope::viewer
