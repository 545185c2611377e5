#include "engine/sim/watch.hpp"

#include <algorithm>

namespace rollscope {

GoalTally::GoalTally(std::span<const GoalCounter> counters) : counters_(counters) {
    for (const GoalCounter& one : counters) wanted_ |= 1U << index(one.counter);
}

void GoalTally::add(Counter counter, FighterRef ref, std::int64_t amount, std::string_view key) {
    for (std::size_t i = 0; i < counters_.size(); ++i)
        if (counters_[i].counter == counter && counters_[i].who.includes(ref) &&
            (key.empty() || std::ranges::contains(counters_[i].keys, key)))
            counts_[i] += amount;
}

void GoalTally::add_cast(Account account) {
    for (std::size_t i = 0; i < counters_.size(); ++i)
        if (counters_[i].accounts[index(account)]) ++counts_[i];
}

} // namespace rollscope
