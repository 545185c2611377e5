// How a party member decides. Nothing here rolls: the rules roll a companion's urges beforehand.
// `explanation`, if there is one, gets the reasons.
#pragma once

#include "engine/games/dq9/ai/urges.hpp"
#include "engine/games/dq9/rules/battle.hpp"
#include "engine/timeline/events.hpp"

namespace rollscope::dq9 {

struct Deliberation {
    BattleCommand command;
    const Order* order = nullptr;       // that it follows
    Obstacle off_plan = Obstacle::none; // why it cannot play the line of its plan
    const Order* unarmed = nullptr;     // a priority that it passed over for want of its gear
};

// As the round starts: by its plan, else its priorities, else its tactic's start-of-round rules.
Deliberation deliberate(const Battle& battle, FighterId id, event::Decision* explanation);

// Knight Watch, Mercurial Thrust, Defend, protecting an ally; else it will decide when it acts.
BattleCommand start_of_round(const Battle& battle, FighterId id, event::Decision* explanation);

// As it acts.
BattleCommand follow_tactic(const Battle& battle, FighterId id, const Urges& urges,
                            event::Decision* explanation);

// Once the members have their commands: some chose their coups, and any others would join them.
bool co_op_is_open(const Battle& battle);

// Each co-op that the party can then use, once.
FixedList<CommandChoice, most_members> co_ops_on_offer(const Battle& battle);

// The one that an order names, if it is on offer; else no command.
CommandChoice choose_co_op(const Battle& battle, event::Decision* explanation);

} // namespace rollscope::dq9
