// All that stays the same during a fight, worked out once.
#pragma once

#include "engine/games/sword_x_staff/content/options.hpp"
#include "engine/games/sword_x_staff/state.hpp"
#include "engine/sim/setup.hpp"

#include <memory>

namespace rollscope::sxs {

struct Setup : SetupOf<State> {
    Options options;
    Derived<Notes::on> governor{"No governor", 1, Unit::factor};
    bool has_set_up_phase = false;
    std::vector<std::unique_ptr<const Ability>> abilities;
    std::vector<std::unique_ptr<Build>> builds;
    std::vector<Equipped> equipped; // by Account

    const Equipped& operator[](Account which) const { return equipped[index(which)]; }
};

// How the state shows. Events and the rules' own Scene both come from these.
HeldStatus shown_status(const ActiveStatus& held);
StatValue shown_stat(const FighterState& fighter, Stat stat);
std::vector<int> shown_cooldowns(const FighterState& fighter);
FighterScene shown(const Setup& setup, const State& state, FighterId id);
std::vector<event::Battlefield> shown_battlefield(const Setup& setup, const State& state);

// Those of the stage's statuses that differ from the round before.
std::vector<event::Battlefield> stage_changes(const Setup& setup, int round);

} // namespace rollscope::sxs
