#include "viewer/replay/stage/stage_frame.hpp"

#include <fmt/format.h>

#include <cmath>

namespace rollscope::viewer {

bool StageFrame::is_free(Box box) const {
    return std::ranges::none_of(taken, [&](const Box& other) { return box.overlaps(other); });
}

// The nearest free place is the wanted one, or lies against something that is in its way.
std::optional<Box> StageFrame::place_near(Box wanted, Figures rule) const {
    const ImVec2 size = wanted.size();
    if (size.x > arena.width() || size.y > arena.height()) return std::nullopt;
    const auto distance = [&](ImVec2 corner) {
        const ImVec2 way = corner - wanted.min;
        return way.x * way.x + way.y * way.y;
    };
    const auto in_way_of = [&](Box box) -> const Box* {
        for (const Box& other : taken)
            if (box.overlaps(other)) return &other;
        if (rule == Figures::spared)
            for (const Box& figure : figures)
                if (box.overlaps(figure)) return &figure;
        return nullptr;
    };
    const auto inside = [&](ImVec2 corner) {
        return ImVec2{std::max(arena.min.x, std::min(corner.x, arena.max.x - size.x)),
                      std::max(arena.min.y, std::min(corner.y, arena.max.y - size.y))};
    };
    constexpr int most_tries = 48;
    const float gap = px(2);
    std::vector<ImVec2> corners{inside(wanted.min)};
    for (std::size_t tried = 0; tried < most_tries && tried < corners.size(); ++tried) {
        const auto untried = corners.begin() + static_cast<std::ptrdiff_t>(tried);
        std::iter_swap(untried, std::ranges::min_element(untried, corners.end(), {}, distance));
        const Box box = Box::at(*untried, size);
        const Box* other = in_way_of(box);
        if (!other) return box;
        for (const ImVec2 corner : {ImVec2{box.min.x, other->min.y - size.y - gap},
                                    {box.min.x, other->max.y + gap},
                                    {other->min.x - size.x - gap, box.min.y},
                                    {other->max.x + gap, box.min.y}})
            if (!std::ranges::contains(corners, inside(corner))) corners.push_back(inside(corner));
    }
    return std::nullopt;
}

void StageFrame::offer_fighter(std::string_view id, Box box, FighterId fighter, std::string tip) {
    hotspots.emplace_back(
        fmt::format("{}.{}", id, index(fighter)), box,
        [fighter](Playback& live) { live.select(fighter); }, std::move(tip));
}

} // namespace rollscope::viewer
