// The last chance that a fighter had to land a resisted status that is no ailment. A Charm may
// roll the same one at every hit.
#pragma once

#include "engine/sim/cache.hpp"

namespace rollscope::sxs {

// All that such a chance depends on, given the fighter.
struct LandingInputs {
    Chance base{-1};
    double effect_hit = 0;
    double effect_res = 0;  // the target's
    double target_base = 0; // of its rank

    bool operator==(const LandingInputs&) const = default;
};

class LandingCache {
public:
    // `formula` gives the Derivation of the chance.
    template <Notes Noted>
    ReadyChance<Noted> chance(const LandingInputs& inputs, const auto& formula) {
        if (inputs != inputs_) {
            inputs_ = inputs;
            kept_ = as_chance(formula()).threshold;
        }
        return cached_chance<Noted>(kept_, formula);
    }

    bool operator==(const LandingCache&) const = default;

private:
    LandingInputs inputs_;
    Threshold kept_;
};

} // namespace rollscope::sxs
