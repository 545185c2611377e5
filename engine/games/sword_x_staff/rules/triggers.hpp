// When a Charm or a status fires.
#pragma once

#include "engine/games/sword_x_staff/rules/fight.hpp"

namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND {

// These ask the statuses, or the Charms, that wait for this moment.
void ask_statuses(Fight& fight, FighterState& holder, Moment moment, const Occasion& occasion);
void ask_charms(Fight& fight, FighterState& wearer, Moment moment, const Occasion& occasion);
void ask_leaving_charms(Fight& fight, FighterState& gone, const Occasion& occasion);

// The same for one status, which may have ended.
void ask_status(Fight& fight, FighterState& holder, const ActiveStatus& held, Moment moment,
                const Occasion& occasion);

inline bool listens(const FighterState& holder, std::same_as<Moment> auto... moments) {
    return (summary_of(holder).listens & (bit(moments) | ...)) != 0;
}

// Statuses come before Charms.
inline void fire(Fight& fight, FighterState& holder, Moment moment, const Occasion& occasion) {
    if (!listens(holder, moment)) return;
    ask_statuses(fight, holder, moment, occasion);
    ask_charms(fight, holder, moment, occasion);
}

// The same for each fighter of a side, about what another has done or suffered.
void tell_side(Fight& fight, Side side, Moment moment, const Occasion& occasion);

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
    if (listens(fighter, moment)) fire(fight, fighter, moment, own_occasion(fight, fighter));
}

// The trigger that turns a lethal hit into 1 HP left.
struct Saviour {
    FighterId holder{};
    bool of_status = false;     // else of a Charm
    std::uint8_t trigger = 0;   // among the status's, or those of its holder's Charms
    std::uint32_t instance = 0; // of the status
};

// saves.cpp: it is found before the damage, and runs after it.
std::optional<Saviour> find_saviour(Fight& fight, FighterState& victim, const Occasion& occasion);
std::string_view name_of_saviour(Fight& fight, Saviour saviour);
void run_saviour(Fight& fight, Saviour saviour, const Occasion& wounded);

// The stacks that a Charm gave for missing HP come off as they return, and can be earned again.
void answer_gain(Fight& fight, FighterState& wearer, const Occasion& occasion);

} // namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND
