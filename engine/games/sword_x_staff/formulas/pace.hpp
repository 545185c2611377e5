// What changes with time: the turn clock, and the stage's scales round by round.
#pragma once

#include "engine/games/sword_x_staff/formulas/combatant.hpp"

#include <algorithm>

namespace rollscope::sxs {

constexpr double clock_unit = 100'000;

template <Notes Noted>
Derived<Noted> turn_interval(double spd, double speed_scale) {
    Derived<Noted> pace{"SPD", spd, Unit::amount};
    pace.multiply("Speed scale of the rank", speed_scale).square_root("Square root");
    Derived<Noted> interval{"Clock unit", clock_unit, Unit::amount};
    interval.divide("Pace", std::move(pace));
    return interval;
}

template <Notes Noted>
Derived<Noted> turn_interval(const Combatant& fighter) {
    return turn_interval<Noted>(fighter[Stat::spd], fighter.bases.speed_scale);
}

constexpr int rounds_before_ramp = 11;
constexpr int most_damage_stacks = 99;
constexpr int most_healing_stacks = 4;
constexpr double opening_damage_scale = 0.2;
constexpr double opening_scale_on_companions = 0.6;
constexpr double damage_per_stack = 0.1;
constexpr double healing_per_stack = 0.2;

constexpr int ramp_stacks(int round, int most) {
    return std::clamp(round - rounds_before_ramp, 0, most);
}

template <Notes Noted>
Derived<Noted> stage_damage_from(double opening_scale, int round) {
    Derived<Noted> scale{"Beauty of Balance I", opening_scale, Unit::factor};
    scale.add("Swift Resolution", damage_per_stack * ramp_stacks(round, most_damage_stacks));
    return scale;
}

// On a character.
template <Notes Noted>
Derived<Noted> stage_damage(int round) {
    return stage_damage_from<Noted>(opening_damage_scale, round);
}

template <Notes Noted>
Derived<Noted> stage_healing(int round) {
    Derived<Noted> scale{"Base", 1, Unit::factor};
    scale.subtract("Swift Resolution II",
                   healing_per_stack * ramp_stacks(round, most_healing_stacks));
    return scale;
}

} // namespace rollscope::sxs
