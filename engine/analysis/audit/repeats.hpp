// Tells the rolls that only repeat others, and so are no new evidence: a copy of a file, one seed
// played twice, one draw that decides for several targets.
#pragma once

#include "engine/timeline/timeline.hpp"

#include <unordered_set>

namespace rollscope {

class Repeats {
public:
    // For each of the timeline's rolls, whether it repeats one of this fight or of an earlier one.
    std::vector<bool> among(const Timeline& timeline);

private:
    bool was_seen(std::uint64_t roll);

    std::unordered_set<std::uint64_t> rolls_; // no more than the first million
    std::unordered_set<std::uint64_t> fights_;
};

} // namespace rollscope
