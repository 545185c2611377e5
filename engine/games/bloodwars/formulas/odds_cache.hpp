// The odds of one weapon against one enemy. No sheet changes in a fight, so they never do.
#pragma once

#include "engine/games/bloodwars/formulas/formulas.hpp"
#include "engine/sim/cache.hpp"

namespace rollscope::bloodwars {

class OddsCache {
public:
    explicit OddsCache(const Attack& attack)
        : dodge_(as_chance(dodge_chance<Notes::off>(attack)).threshold),
          hit_(as_chance(hit_chance<Notes::off>(attack)).threshold),
          critical_(as_chance(critical_chance<Notes::off>(attack)).threshold) {}

    template <Notes Noted>
    ReadyChance<Noted> dodge(const Attack& attack) const {
        return cached_chance<Noted>(dodge_, [&] { return dodge_chance<Noted>(attack); });
    }

    template <Notes Noted>
    ReadyChance<Noted> hit(const Attack& attack) const {
        return cached_chance<Noted>(hit_, [&] { return hit_chance<Noted>(attack); });
    }

    template <Notes Noted>
    ReadyChance<Noted> critical(const Attack& attack) const {
        return cached_chance<Noted>(critical_, [&] { return critical_chance<Noted>(attack); });
    }

private:
    Threshold dodge_;
    Threshold hit_;
    Threshold critical_;
};

} // namespace rollscope::bloodwars
