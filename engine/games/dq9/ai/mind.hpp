// How a party member decides. The dice are rolled beforehand, so one compiled copy serves every
// recorder. `explanation`, if there is one, gets the reasons.
#pragma once

#include "engine/games/dq9/ai/urges.hpp"
#include "engine/games/dq9/rules/battle.hpp"

namespace rollscope::dq9 {

struct Ordered {
    Command command;
    const Order* order = nullptr;
    Obstacle off_plan = Obstacle::none; // why it cannot play the line of its plan
    const Order* unarmed = nullptr;     // a priority that it passed over for want of its gear
};

// As the round starts: by its plan, else its priorities, else its tactic's start-of-round rules.
Ordered deliberate(const Battle& battle, FighterId id, event::Decision* explanation);

// Whether all who did not choose their coups are glowing companions, who would join that co-op.
bool companions_join(const Battle& battle, const Order* wish);

// When all four have chosen their coups: who does the co-op that `wish` names, if it is offered.
std::optional<std::pair<FighterId, Command>> choose_co_op(const Battle& battle, const Order* wish,
                                                          event::Decision* explanation);

// Knight Watch, Mercurial Thrust, Defend, protecting an ally; else it will decide when it acts.
Command start_of_round(const Battle& battle, FighterId id, event::Decision* explanation);

// As it acts.
Command follow_tactic(const Battle& battle, FighterId id, const Urges& urges,
                      event::Decision* explanation);

// "Frizz on Slime"
std::string label_of(const Battle& battle, FighterId id, Slot slot,
                     std::optional<FighterId> target);

} // namespace rollscope::dq9
