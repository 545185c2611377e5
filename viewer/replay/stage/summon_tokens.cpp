#include "viewer/replay/stage/summon_tokens.hpp"

#include <numbers>

namespace rollscope::viewer {
namespace {

constexpr std::size_t most_tokens = 6; // of one owner

void draw_token(StageFrame& stage, Box box, const Fighter& summon) {
    constexpr float top = -std::numbers::pi_v<float> / 2;
    const FighterScene& scene = stage.playback.scene()[summon.id];
    const float radius = box.width() / 2 - px(1.5F);
    draw_portrait(stage.looks[summon.look], box.centre(), radius, summon.side, 1);
    canvas().AddCircle(box.centre(), radius, rgb(0x2a2d40), 0, px(2.5F));
    const float share =
        std::min(1.0F, static_cast<float>(scene.hp) / static_cast<float>(scene.max_hp));
    canvas().PathArcTo(box.centre(), radius, top, top + 2 * std::numbers::pi_v<float> * share);
    canvas().PathStroke(stage.focus == summon.id ? colour::white : colour_of(summon.side), 0,
                        px(2));
    stage.taken.push_back(box);
    stage.offer_fighter("summon", box, summon.id);
}

} // namespace

// They go down the plate's inner edge, and overlap where there are many.
void draw_summon_tokens(StageFrame& stage, const Layout& layout) {
    if (stage.narrow) return;
    const Timeline& timeline = stage.playback.timeline();
    for (const FighterLayout& owner : layout.fighters) {
        if (!owner.plate) continue;
        std::vector<const Fighter*> summons;
        for (const FighterLayout& placed : layout.fighters)
            if (const Fighter& fighter = timeline.fighter(placed.id);
                fighter.owner == owner.id && !placed.plate && summons.size() < most_tokens &&
                stage.playback.scene()[placed.id].presence == Presence::standing)
                summons.push_back(&fighter);
        const float size = px(token_room - 1);
        const Box plate = *owner.plate;
        ImVec2 corner{timeline.fighter(owner.id).side == Side::left ? plate.max.x + px(1)
                                                                    : plate.min.x - px(token_room),
                      plate.min.y};
        const auto gaps = static_cast<float>(std::max<std::size_t>(summons.size(), 2) - 1);
        for (const Fighter* summon : summons) {
            draw_token(stage, Box::at(corner, {size, size}), *summon);
            corner.y += std::clamp((plate.height() + px(2) - size) / gaps, 0.0F, size + px(1));
        }
    }
}

} // namespace rollscope::viewer
