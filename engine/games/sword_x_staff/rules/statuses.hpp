// The statuses that a fighter holds: what they do to its sheet, and how they age and end.
#pragma once

#include "engine/games/sword_x_staff/rules/fight.hpp"

namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND {

constexpr int most_turns_held = 250;
constexpr int longest_ailment_streak = 30;

inline ActiveStatus* find_status(FighterState& holder, const auto& wanted) {
    for (ActiveStatus& held : holder.statuses)
        if (wanted(held)) return &held;
    return nullptr;
}

inline ActiveStatus* find_instance(FighterState& holder, std::uint32_t instance) {
    return find_status(holder, [&](const ActiveStatus& held) { return held.instance == instance; });
}

inline ActiveStatus* find_from(FighterState& holder, const StatusSpec& status, Author author) {
    return find_status(holder, [&](const ActiveStatus& held) {
        return held.status == &status && held.author == author;
    });
}

// Visits a copy of each status that `holder` has now, since a visit may add or end any of them.
void for_each_status(Fight& fight, FighterState& holder, const auto& visit) {
    const std::uint32_t first_new = fight.state.next_instance;
    for (std::uint32_t from = 0; !holder.statuses.empty() && in_play(fight, holder);) {
        const ActiveStatus* next =
            find_status(holder, [&](const ActiveStatus& held) { return held.instance >= from; });
        if (!next || next->instance >= first_new) return;
        from = next->instance + 1;
        visit(ActiveStatus{*next});
    }
}

inline void show_status(Fight& fight, const FighterState& holder, const ActiveStatus& held,
                        StatusChange change, const char* reason = "") {
    fight.emit([&] { return event::Status{holder.ref.id, change, shown_status(held), reason}; });
}

void set_stat(Fight& fight, FighterState& holder, Stat stat, double value);

// Works out again the stats that depend on a status, after it came, changed or went. Gives how
// many they are.
std::uint32_t refresh_stats(Fight& fight, FighterState& holder, const ActiveStatus& changed);

// Does nothing if it has ended already.
void end_status(Fight& fight, FighterState& holder, std::uint32_t instance, const char* reason,
                const Occasion& occasion);

// Ends the statuses that `wanted` accepts, oldest first.
void end_statuses(Fight& fight, FighterState& holder, const char* reason, const Occasion& occasion,
                  const auto& wanted) {
    for_each_status(fight, holder, [&](const ActiveStatus& held) {
        if (wanted(held)) end_status(fight, holder, held.instance, reason, occasion);
    });
}

// Takes stacks off a status until it has `most` at most.
void cut_stacks(Fight& fight, FighterState& holder, ActiveStatus& held, int most,
                const Occasion& occasion);

// These take a turn off the statuses that lose one as the occasion's actor starts or ends its turn.
void age_at_turn_start(Fight& fight, FighterState& holder, bool new_round,
                       const Occasion& occasion);
void age_at_turn_end(Fight& fight, FighterState& holder, const Occasion& occasion);

} // namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND
