// The dice policies. All of them draw from the roll's place; they differ in which outcomes they
// impose instead. `open` says whether the roll has more than one possible outcome.
#pragma once

#include "engine/sim/place.hpp"
#include "engine/timeline/header.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace rollscope {

class KeyedDice {
public:
    explicit KeyedDice(Seed seed) : origin_(DicePlace::of_seed(seed)) {}

    DicePlace origin() const { return origin_; }
    static std::optional<double> impose(RollId, std::string_view /*rule*/, bool /*open*/) {
        return std::nullopt;
    }

private:
    DicePlace origin_;
};

// Keyed dice with some outcomes forced. The forces must be sorted by roll.
class ForcedDice {
public:
    ForcedDice(Seed seed, std::span<const Force> forces)
        : origin_(DicePlace::of_seed(seed)), forces_(forces) {}

    DicePlace origin() const { return origin_; }

    std::optional<double> impose(RollId id, std::string_view /*rule*/, bool /*open*/) {
        if (forces_.empty() || forces_.front().roll != id) return std::nullopt;
        const double outcome = forces_.front().outcome;
        forces_ = forces_.subspan(1);
        return outcome;
    }

private:
    DicePlace origin_;
    std::span<const Force> forces_;
};

// Repeats some outcomes and then draws afresh, so that analysis can resume inside an action.
class ResumedDice {
public:
    ResumedDice(Seed fresh, std::span<const double> repeated)
        : origin_(DicePlace::of_seed(fresh)), repeated_(repeated) {}

    DicePlace origin() const { return origin_; }

    std::optional<double> impose(RollId, std::string_view /*rule*/, bool /*open*/) {
        if (repeated_.empty()) return std::nullopt;
        const double outcome = repeated_.front();
        repeated_ = repeated_.subspan(1);
        return outcome;
    }

private:
    DicePlace origin_;
    std::span<const double> repeated_;
};

// For tests: each open roll takes the first unused line for its rule, or else the outcome 0,
// which fails a chance roll.
class ScriptedDice {
public:
    struct Line {
        std::string rule;
        double outcome = 0;
    };

    explicit ScriptedDice(std::vector<Line> script) : script_(std::move(script)) {}

    static DicePlace origin() { return DicePlace::of_seed(0); }
    std::span<const Line> unused() const { return script_; }

    std::optional<double> impose(RollId, std::string_view rule, bool open) {
        if (!open) return std::nullopt;
        const auto line = std::ranges::find(script_, rule, &Line::rule);
        if (line == script_.end()) return 0;
        const double outcome = line->outcome;
        script_.erase(line);
        return outcome;
    }

private:
    std::vector<Line> script_;
};

} // namespace rollscope
