// The rules that only a fight on the grid has.
#pragma once

#include "engine/games/sword_x_staff/rules/fight.hpp"

namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND {

// grid_turns.cpp
Plan usual_command(Fight& fight, FighterId id);
void carry_out(Fight& fight, FighterId id, const Plan& plan);
void close_in(Fight& fight, FighterState& actor);
void end_turn_on_grid(Fight& fight, FighterState& actor);

// False if it has no target.
bool cast_opener_on_grid(Fight& fight, FighterState& caster, std::size_t slot);

// moves.cpp
void walk_to(Fight& fight, FighterState& walker, Cell to);
void make_approach(Fight& fight, const Coverage& coverage, Time first_hit, const Occasion& cast);
void run(Fight& fight, const effect::Push& push, const EffectUse& use);
void run(Fight& fight, const effect::Pull& pull, const EffectUse& use);
void run(Fight& fight, const effect::Retreat& retreat, const EffectUse& use);
void run(Fight& fight, const effect::Teleport& teleport, const EffectUse& use);

// ground.cpp
void lay(Fight& fight, const Effect& effect, Account account, const Occasion& occasion);
void touch_ground(Fight& fight, FighterState& unit, Moment moment, const Occasion& occasion);
void age_ground(Fight& fight, const FighterState& maker);
void spring_traps(Fight& fight, FighterState& maker);
void clear_ground(Fight& fight, const FighterState& maker);

// companions.cpp
void run(Fight& fight, const effect::Summon& summon, const EffectUse& use);
void age_companions(Fight& fight, FighterState& actor);
void keep_givers(State& state); // the last thing in a turn

// A support's effects, on a random one of those whom its owner's Technique reached.
void run_on_any_target(Fight& fight, const CharmTrigger& support, const Occasion& occasion);

constexpr int gauge_per_turn = 50;
constexpr int gauge_per_hit = 6;
void fill_gauge(Fight& fight, FighterState& owner, int gain, const Occasion& occasion);

// What follows when a companion has fallen or left, and when a character has fallen.
void answer_companion_gone(Fight& fight, FighterState& gone, const Occasion& cause);
void dismiss_decoys(Fight& fight, const FighterState& fallen, const Occasion& occasion);

// The cast that the occasion's actor is making, if any. A Charm may be answering another's.
inline const Coverage* own_cast(const Occasion& occasion) {
    const Coverage* const coverage = occasion.facts.coverage;
    return coverage && coverage->caster == occasion.actor.ref.id ? coverage : nullptr;
}

// The way that a fighter faces: that of its cast, if it is casting, or else to its nearest enemy.
inline Cell way_of(Fight& fight, const Occasion& occasion) {
    const Coverage* const coverage = own_cast(occasion);
    return coverage ? coverage->way()
                    : grid::facing(occasion.actor.cell, usual_enemy(fight, occasion.actor).cell);
}

inline void show_impact(Fight& fight, const FighterState& actor, const grid::Area& area, Cell from,
                        Cell aim, const Skill* damaging) {
    fight.emit([&] {
        return event::Impact{actor.ref.id, area.cells_on(fight.setup.map.floor, from, aim),
                             std::string{damaging ? name_of(damaging->element) : ""}};
    });
}

} // namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND
