// One trigger as it is asked: whether it is concerned, whom it is about, and its roll.
#pragma once

#include "engine/games/sword_x_staff/rules/triggers.hpp"

namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND {

// A trigger of a Charm or a status.
struct Firing {
    const TriggerSpec& trigger;
    FighterState& author;
    FighterState& holder; // a Charm's wearer is also its author
    Salt salt;
};

// triggers.cpp

// Whether the event is one that it waits for, and its conditions hold.
bool concerns(Fight& fight, const Firing& firing, const Occasion& occasion);

// Ends the fight as unfinished if triggers have nested too deep.
bool too_deep(Fight& fight, const FighterState& holder, const Occasion& occasion);

// The occasion of the trigger's own effects.
Occasion set_off(Fight& fight, const Firing& firing, const Occasion& occasion);

bool passes_roll(Fight& fight, const Firing& firing, std::string_view name,
                 const Occasion& occasion);

// How often a Charm is set off by the event, which it counts.
int times_due(Fight& fight, FighterState& wearer, const CharmTrigger& charm,
              const Occasion& occasion);

Firing firing_of(Fight& fight, FighterState& holder, const ActiveStatus& held,
                 const TriggerSpec& trigger);

// These take the occasion that `set_off` gave.
void run_charm(Fight& fight, FighterState& wearer, const CharmTrigger& charm,
               const Occasion& occasion);
void tick(Fight& fight, FighterState& holder, const ActiveStatus& held, const TriggerSpec& trigger,
          const Occasion& occasion);

} // namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND
