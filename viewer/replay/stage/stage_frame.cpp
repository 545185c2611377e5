#include "viewer/replay/stage/stage_frame.hpp"

#include <fmt/format.h>

#include <cmath>
#include <queue>

namespace rollscope::viewer {

bool StageFrame::is_free(Box box) const {
    return std::ranges::none_of(taken, [&](const Box& other) { return box.overlaps(other); });
}

// The nearest free place is the wanted one, or lies against something that is in its way.
std::optional<Box> StageFrame::place_near(Box wanted, Figures rule, float reach) const {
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
    constexpr std::size_t most_tries = 48;
    const float gap = px(2);
    using Corner = std::tuple<float, float, float>; // its distance, and where it is
    std::priority_queue<Corner, std::vector<Corner>, std::greater<>> untried;
    std::vector<ImVec2> tried;
    tried.reserve(most_tries);
    const auto offer = [&](ImVec2 corner) {
        corner = inside(corner);
        if (distance(corner) <= reach * reach)
            untried.emplace(distance(corner), corner.x, corner.y);
    };
    offer(wanted.min);
    while (!untried.empty() && tried.size() < most_tries) {
        const Box box = Box::at({std::get<1>(untried.top()), std::get<2>(untried.top())}, size);
        untried.pop();
        if (std::ranges::contains(tried, box.min)) continue;
        tried.push_back(box.min);
        const Box* other = in_way_of(box);
        if (!other) return box;
        offer({box.min.x, other->min.y - size.y - gap});
        offer({box.min.x, other->max.y + gap});
        offer({other->min.x - size.x - gap, box.min.y});
        offer({other->max.x + gap, box.min.y});
    }
    return std::nullopt;
}

void StageFrame::offer_fighter(std::string_view id, Box box, FighterId fighter, std::string tip) {
    const auto described = tip.empty() ? std::optional{fighter} : std::nullopt;
    hotspots.emplace_back(
        fmt::format("{}.{}", id, index(fighter)), box,
        [fighter](Playback& live) { live.select(fighter); }, std::move(tip), nullptr, described);
}

} // namespace rollscope::viewer
