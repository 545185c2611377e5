// A duel's state as it is shown. Events and the rules' own Scene both come from here.
#pragma once

#include "engine/games/sword_x_staff/setup.hpp"
#include "engine/timeline/scene.hpp"

namespace rollscope::sxs {

HeldStatus shown(const Setup& setup, const Held& held);
StatValue shown_stat(const Setup& setup, const State& state, FighterId id, Stat stat);
std::vector<int> shown_cooldowns(const Setup& setup, const State& state, FighterId id);
std::vector<event::Battlefield> stage_statuses(const Setup& setup, int round);
Scene scene_of(const Setup& setup, const State& state);

} // namespace rollscope::sxs
