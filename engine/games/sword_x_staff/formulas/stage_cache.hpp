// The stage's scale of damage, which changes only as a round begins.
#pragma once

#include "engine/games/sword_x_staff/formulas/pace.hpp"
#include "engine/sim/cache.hpp"

namespace rollscope::sxs {

class StageCache {
public:
    void refill(bool stage, int round) { kept_ = formula<Notes::off>(stage, round).value(); }

    template <Notes Noted>
    Derived<Noted> damage(bool stage, int round) const {
        return cached_number<Noted>(kept_, [&] { return formula<Noted>(stage, round); });
    }

    bool operator==(const StageCache&) const = default;

private:
    template <Notes Noted>
    static Derived<Noted> formula(bool stage, int round) {
        return stage ? stage_damage<Noted>(round) : Derived<Noted>{"No stage", 1, Unit::factor};
    }

    double kept_ = 1;
};

} // namespace rollscope::sxs
