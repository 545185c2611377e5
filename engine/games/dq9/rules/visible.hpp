// The state as a viewer sees it.
#pragma once

#include "engine/games/dq9/rules/battle.hpp"

namespace rollscope::dq9 {

// A lowered tier has a card of its own.
std::string fource_elements(int level); // "wind and blast"
std::string status_key(Status status, bool lowered);

HeldStatus shown(const Battle& battle, const Held& held);
FighterScene shown(const Battle& battle, FighterId id);
Fighter entering(const Battle& battle, FighterId id);
Scene scene_of(const Battle& battle);

} // namespace rollscope::dq9
