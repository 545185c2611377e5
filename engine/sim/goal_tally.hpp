// Counts of the few things that a condition asks about, over one fight.
#pragma once

#include "engine/sim/tally.hpp"

#include <algorithm>
#include <bitset>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace rollscope {

enum class Counted : std::uint8_t {
    roll,    // of a chance, for the fighter that a success favours
    success, // of such a roll
    cast,    // of a skill, the firing of a passive, or the drop of an item
    status,  // given to the fighter, or renewed
    fall,
    damage,    // as a Tally counts it, for whoever gets the credit
    healing,   // the same
    removal,   // of points, for the fighter who took them from another
    turn,      // begun
    turn_with, // begun with one of some statuses
    own,       // one of the game's own counters
    hp,        // at the end
    max_hp
};

// A side, one fighter, or with neither everyone.
struct Who {
    std::optional<Side> side;
    std::optional<FighterId> id;

    bool includes(FighterRef ref) const {
        return side.value_or(ref.side) == ref.side && id.value_or(ref.id) == ref.id;
    }
};

struct GoalCounter {
    Counted counter{};
    Who who;
    std::vector<std::string> keys;             // of a rule, statuses, points or a GameCounter
    std::bitset<Tally::max_accounts> accounts; // of a cast, in place of `who`
};

class GoalTally {
public:
    static constexpr std::size_t capacity = 16;

    GoalTally() = default;
    explicit GoalTally(std::span<const GoalCounter> counters);

    bool wants(Counted counter) const { return (wanted_ >> index(counter) & 1) != 0; }
    bool idle() const { return wanted_ == 0; }
    std::int64_t operator[](std::size_t i) const { return counts_[i]; }

    void add(Counted counter, FighterRef ref, std::int64_t amount, std::string_view key = {});
    void add_roll(FighterRef lucky, std::string_view rule, bool success);
    void add_cast(Account account);

    // `holds(key)` says whether the fighter has that status.
    void add_turn(FighterRef actor, const auto& holds) {
        add(Counted::turn, actor, 1);
        for (std::size_t i = 0; i < counters_.size(); ++i)
            if (counters_[i].counter == Counted::turn_with && counters_[i].who.includes(actor) &&
                std::ranges::any_of(counters_[i].keys, holds))
                ++counts_[i];
    }

private:
    std::span<const GoalCounter> counters_;
    std::uint32_t wanted_ = 0;
    std::array<std::int64_t, capacity> counts_{};
};

} // namespace rollscope
