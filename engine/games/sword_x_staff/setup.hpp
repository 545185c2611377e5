// All that stays the same during a fight, worked out once.
#pragma once

#include "engine/games/sword_x_staff/content/options.hpp"
#include "engine/games/sword_x_staff/state.hpp"
#include "engine/grid/map.hpp"
#include "engine/sim/matchup.hpp"
#include "engine/sim/setup.hpp"

#include <memory>

namespace rollscope::sxs {

// What a fighter on the grid does with its next ready Technique.
struct Plan {
    bool casts = false; // else the Technique stays ready
    Cell stand{};       // where it walks to first
    Cell aim{};
};

struct Setup : SetupOf<State, Plan> {
    Options options;
    Derived<Notes::on> governor{"No governor", 1, Unit::factor};
    bool has_set_up_phase = false;
    bool has_auras = false;
    MomentMask awaited = 0; // by any Charm or status of the fight
    grid::Map map;
    std::array<Cell, 2> forward{}; // by side: the direction in which its enemies begin
    std::vector<std::unique_ptr<const Ability>> abilities;
    std::vector<std::unique_ptr<Build>> builds;
    std::vector<Equipped> equipped; // by Account

    const Equipped& operator[](Account which) const { return equipped[index(which)]; }
    bool on_grid() const { return options.on_grid(); }
    bool awaits(Moment moment) const { return (awaited & bit(moment)) != 0; }

    std::string name_of(const FighterState& fighter) const {
        if (fighter.is_character()) return SetupOf::name_of(fighter);
        const std::string& plain = fighter.build->companion.shown.name;
        return fighter.namesake > 1 ? plain + " " + std::to_string(fighter.namesake) : plain;
    }
};

// How the state shows. Events and the rules' own Scene both come from these.
HeldStatus shown_status(const ActiveStatus& held);
StatValue shown_stat(const FighterState& fighter, Stat stat);
std::vector<int> shown_cooldowns(const FighterState& fighter);
Resource shown_gauge(const FighterState& owner);
event::Battlefield shown_patch(const Patch& patch);
FighterScene shown(const Setup& setup, const State& state, FighterId id);
std::vector<event::Battlefield> shown_battlefield(const Setup& setup, const State& state);

// Those of the stage's statuses that differ from the round before.
std::vector<event::Battlefield> stage_changes(const Setup& setup, int round);

// ai/options.cpp
std::vector<Plan> legal_commands(const Setup& setup, const State& state, FighterId id);
DecisionOption option_of(const Setup& setup, const State& state, FighterId id, const Plan& plan);

} // namespace rollscope::sxs
