// When a Charm or a status fires.
#pragma once

#include "engine/games/sword_x_staff/rules/fight.hpp"

namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND {

// Asks the statuses and Charms of `holder` that wait for this moment.
void ask_triggers(Fight& fight, FighterState& holder, Moment moment, const Occasion& occasion);

// The same for one status, which may have ended.
void ask_status(Fight& fight, FighterState& holder, const ActiveStatus& held, Moment moment,
                const Occasion& occasion);

inline bool listens(const FighterState& holder, std::same_as<Moment> auto... moments) {
    return (summary_of(holder).listens & (bit(moments) | ...)) != 0;
}

inline void fire(Fight& fight, FighterState& holder, Moment moment, const Occasion& occasion) {
    if (listens(holder, moment)) ask_triggers(fight, holder, moment, occasion);
}

// Runs `happen`, and leaves time to see it if it set anything off.
void with_time_to_see(Fight& fight, const auto& happen) {
    const std::uint32_t before = fight.state.progress.effects;
    happen();
    if (fight.state.progress.effects != before) fight.wait(pause::after_trigger);
}

// Something that a fighter's turn brings about, and that is aimed at nobody.
inline Occasion own_occasion(const Fight& fight, FighterState& fighter) {
    return {turn_place(fight, fighter), fighter, fighter};
}

inline void fire_own(Fight& fight, FighterState& fighter, Moment moment) {
    if (listens(fighter, moment))
        ask_triggers(fight, fighter, moment, own_occasion(fight, fighter));
}

// The Charm that turns this lethal hit into 1 HP left, if there is one. It runs after the damage.
const CharmTrigger* find_saviour(Fight& fight, FighterState& victim, const Occasion& occasion);
void run_saviour(Fight& fight, FighterState& wearer, const CharmTrigger& saviour,
                 const Occasion& occasion);

// The stacks that a Charm gave for missing HP come off as they return, and can be earned again.
void answer_gain(Fight& fight, FighterState& wearer, const Occasion& occasion);

} // namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND
