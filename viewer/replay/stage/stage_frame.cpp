#include "viewer/replay/stage/stage_frame.hpp"

#include <fmt/format.h>

#include <cmath>

namespace rollscope::viewer {

bool StageFrame::is_free(Box box) const {
    return std::ranges::none_of(taken, [&](const Box& other) { return box.overlaps(other); });
}

// The nearest free place is the wanted one, or lies against something that is in its way.
std::optional<Box> StageFrame::take_place_near(Box wanted) {
    const ImVec2 size = wanted.size();
    if (size.x > arena.width() || size.y > arena.height()) return std::nullopt;
    const auto distance = [&](ImVec2 corner) {
        return std::hypot(corner.x - wanted.min.x, corner.y - wanted.min.y);
    };
    constexpr int most_tries = 48;
    const float gap = px(2);
    std::vector<ImVec2> corners{wanted.min};
    for (std::size_t tried = 0; tried < most_tries && tried < corners.size(); ++tried) {
        const auto untried = corners.begin() + static_cast<std::ptrdiff_t>(tried);
        std::iter_swap(untried, std::ranges::min_element(untried, corners.end(), {}, distance));
        const Box box = Box::at({std::max(arena.min.x, std::min(untried->x, arena.max.x - size.x)),
                                 std::max(arena.min.y, std::min(untried->y, arena.max.y - size.y))},
                                size);
        const auto other =
            std::ranges::find_if(taken, [&](const Box& one) { return box.overlaps(one); });
        if (other == taken.end()) return taken.emplace_back(box);
        for (const ImVec2 corner : {ImVec2{box.min.x, other->min.y - size.y - gap},
                                    {box.min.x, other->max.y + gap},
                                    {other->min.x - size.x - gap, box.min.y},
                                    {other->max.x + gap, box.min.y}})
            if (!std::ranges::contains(corners, corner)) corners.push_back(corner);
    }
    return std::nullopt;
}

void StageFrame::offer_fighter(std::string_view id, Box box, FighterId fighter, std::string tip) {
    hotspots.emplace_back(
        fmt::format("{}.{}", id, index(fighter)), box,
        [fighter](Playback& live) { live.select(fighter); }, std::move(tip));
}

} // namespace rollscope::viewer
