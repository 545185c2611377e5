// Dice draw from the roll's place. Some outcomes can be imposed instead: forced by a user, repeated
// by an analysis, or scripted by a test.
#pragma once

#include "engine/sim/place.hpp"
#include "engine/timeline/events.hpp"

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace rollscope {

struct ScriptedRoll {
    std::string rule;
    double outcome = 0;
};

// Is told the id, the kind and the possible outcomes of a forced roll before its force is read, so
// it can still set the outcome.
using BeforeForcedRoll = std::function<void(const event::Roll&)>;

// What it is made from must outlive it.
class Dice {
public:
    explicit Dice(Seed seed) : origin_(DicePlace::of_seed(seed)) {}

    // The forces must be sorted by roll.
    static Dice forced(Seed seed, std::span<const Force> forces,
                       const BeforeForcedRoll* before_roll = nullptr);

    // Repeats some outcomes and then draws afresh, so that analysis can resume inside an action.
    static Dice resumed(Seed fresh, std::span<const double> repeated);

    // For tests: each roll in doubt takes the first line for its rule out of the script, or else
    // has the outcome 0, which fails a chance roll.
    static Dice scripted(std::vector<ScriptedRoll>& script);

    DicePlace origin() const { return origin_; }
    bool imposes() const { return !forces_.empty() || !repeated_.empty() || script_ != nullptr; }

    void announce(const event::Roll& coming) const; // in a recorded fight

    // `in_doubt` says whether the roll has more than one possible outcome.
    std::optional<double> impose(RollId id, std::string_view rule, bool in_doubt);

private:
    DicePlace origin_;
    std::span<const Force> forces_;
    std::span<const double> repeated_;
    std::vector<ScriptedRoll>* script_ = nullptr;
    const BeforeForcedRoll* before_roll_ = nullptr;
};

} // namespace rollscope
