#include "engine/sim/goal_tally.hpp"

#include <algorithm>

namespace rollscope {

GoalTally::GoalTally(std::span<const GoalCounter> counters) : counters_(counters) {
    for (const GoalCounter& one : counters) wanted_ |= 1U << index(one.counter);
}

void GoalTally::add(Counted counter, FighterRef ref, std::int64_t amount, std::string_view key) {
    for (std::size_t i = 0; i < counters_.size(); ++i)
        if (counters_[i].counter == counter && counters_[i].who.includes(ref) &&
            (key.empty() || std::ranges::contains(counters_[i].keys, key)))
            counts_[i] += amount;
}

void GoalTally::add_roll(FighterRef lucky, std::string_view rule, bool success) {
    if (wants(Counted::roll)) add(Counted::roll, lucky, 1, rule);
    if (success && wants(Counted::success)) add(Counted::success, lucky, 1, rule);
}

void GoalTally::add_cast(Account account) {
    for (std::size_t i = 0; i < counters_.size(); ++i)
        if (counters_[i].accounts[index(account)]) ++counts_[i];
}

} // namespace rollscope
