#include "engine/grid/paths.hpp"

namespace rollscope::grid {

Walks::Walks(Cell start, const CellSet& floor, const CellSet& blocked, const CellSet* dead_ends)
    : floor_(&floor), dead_ends_(dead_ends), closed_(blocked) {
    nodes_[0] = {static_cast<std::uint8_t>(start.x), static_cast<std::uint8_t>(start.y), 0, 0};
    closed_.add(start);
}

Path Walks::path_to(Index end) const {
    Path path;
    for (; end != 0; end = nodes_[end].before) path.push_back(cell(end));
    std::ranges::reverse(path);
    return path;
}

bool Walks::spread_to(Index stop) {
    for (; found_ <= stop && spread_ < found_; ++spread_) {
        if (dead_ends_ && spread_ != 0 && dead_ends_->has(cell(spread_))) continue;
        for (const Cell way : directions) {
            const Cell next = moved(cell(spread_), way);
            if (!floor_->has(next) || closed_.has(next)) continue;
            closed_.add(next);
            nodes_[found_++] = {static_cast<std::uint8_t>(next.x),
                                static_cast<std::uint8_t>(next.y), spread_,
                                static_cast<std::uint16_t>(steps(spread_) + 1)};
        }
    }
    return stop < found_;
}

} // namespace rollscope::grid
