// Where a fighter on the grid walks, and what it aims at.
#pragma once

#include "engine/games/sword_x_staff/ai/search.hpp"

namespace rollscope::sxs {

inline const Targeting& targeting_in(const FighterState& caster, std::size_t slot) {
    return caster.build->techniques[slot].ability->targeting;
}

// The arguments must outlive it, and the state must not change meanwhile.
class Planner {
public:
    Planner(const Setup& setup, const State& state, const FighterState& caster)
        : setup_(setup), state_(state), caster_(caster), stops_(stops_of(setup, state, caster)) {}

    // For the first of `slots`; the others are those that may follow it in the turn. A frenzied
    // caster is given its `victim`. `why` may be null.
    Plan best(SlotSet slots, std::optional<FighterId> victim, event::Decision* why) const;

    std::vector<Plan> all(std::size_t slot) const;

    // Those whom some option would hit, in order of id.
    FighterList in_reach(std::size_t slot) const;

private:
    bool has_option(std::size_t slot) const;
    Plan on_the_spot(const Targeting& untargeted) const;

    const Setup& setup_;
    const State& state_;
    const FighterState& caster_;
    Stops stops_;
};

// Taunt and Frenzy bar buffs, heals and shields.
inline bool is_barred(const FighterState& caster, std::size_t slot) {
    const StatusSummary& summary = kept_summary(caster);
    return (summary.taunted || summary.frenzied) && caster.build->techniques[slot].skill->support;
}

// approach.cpp: the cell that a fighter's moves bring nearest to its taunter, or its nearest enemy.
Cell cell_toward_enemy(const Setup& setup, const State& state, const FighterState& walker);

} // namespace rollscope::sxs
