// A turn on the grid: for each ready Technique a cell and an aim are chosen, then the walk, then
// the cast.
#include "engine/base/stopping.hpp"
#include "engine/games/sword_x_staff/ai/planner.hpp"
#include "engine/games/sword_x_staff/rules/grid_rules.hpp"

namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND {
namespace {

constexpr Salt frenzy_salt{"frenzy"};

Plan plan_for(Fight& fight, FighterState& caster, SlotSet slots) {
    const Planner planner{fight.setup, fight.state, caster};
    const std::size_t slot = first_slot(slots);
    std::optional<FighterId> victim;
    if (summary_of(caster).frenzied && targeting_in(caster, slot).targets == Targets::foes) {
        const TurnSoFar& turn = fight.state.turn;
        const DicePlace place =
            turn_place(fight, caster)
                .within(frenzy_salt + axis::hit(slot) + axis::occurrence(turn.recasts) +
                        axis::turn(turn.walked));
        if (const FighterList among = planner.in_reach(slot); !among.empty())
            victim =
                fight.pick_among(rule::target, {place, caster.ref, caster.ref, "Frenzy"}, among);
    }
    return fight.explained(caster.ref.id,
                           [&](event::Decision* why) { return planner.best(slots, victim, why); });
}

// Of those in its area, the one that is nearest to its aim. One under Stealth comes last, unless it
// is the very unit that is aimed at.
FighterState* main_target(Fight& fight, const FighterState& caster, const Coverage& coverage) {
    const bool aims_at_unit = is_one_of(coverage.targeting.aim.at, AimAt::unit, AimAt::owner);
    const auto order = [&](const FighterState& unit) {
        return std::pair{!aims_at_unit && summary_of(unit).stealthy,
                         grid::distance(coverage.aim, unit.cell)};
    };
    FighterState* main = nullptr;
    for (FighterState& unit : fight.state.roster.bodies())
        if (affects(coverage.targeting, caster, unit) &&
            coverage.area->covers(coverage.from, coverage.aim, unit.cell) &&
            (!main || order(unit) < order(*main)))
            main = &unit;
    return main;
}

// Gives whether there was a walk to make.
bool walk_as_planned(Fight& fight, FighterState& caster, const Plan& plan) {
    const bool walks = plan.casts && plan.stand != caster.cell;
    if (walks) walk_to(fight, caster, plan.stand);
    return walks;
}

// Calls `cast_on(foe, coverage)`, unless the caster is not where it planned to be or the Technique
// has lost its targets. A Technique that is not for foes has its caster's nearest enemy as its foe.
bool if_on_target(Fight& fight, FighterState& caster, std::size_t slot, const Plan& plan,
                  const auto& cast_on) {
    if (!plan.casts || caster.cell != plan.stand) return false;
    Coverage coverage{targeting_in(caster, slot), caster.ref.id, caster.cell, plan.aim};
    const Targets targets = coverage.targeting.targets;
    FighterState* const main = main_target(fight, caster, coverage);
    if (!main && targets != Targets::nobody) return false;
    if (targets == Targets::allies) coverage.ally = main;
    caster.mirrored = mirrored_after(caster.mirrored, caster.cell, plan.aim);
    cast_on(targets == Targets::foes ? *main : usual_enemy(fight, caster), coverage);
    return true;
}

} // namespace

Plan usual_command(Fight& fight, FighterId id) {
    stop_point(); // one decision can search a large map
    return plan_for(fight, fight.state[id], fight.state.turn.to_cast);
}

// A walker that is pushed back, or whose target has gone, chooses again with the moves that it has
// left.
void carry_out(Fight& fight, FighterId id, const Plan& plan) {
    FighterState& actor = fight.state[id];
    TurnSoFar& turn = fight.state.turn;
    const SlotSet planned = turn.to_cast;
    const std::size_t slot = first_slot(planned);
    const bool walks = walk_as_planned(fight, actor, plan);
    if (fight.over()) return;

    turn.to_cast = still_castable(fight, actor, planned);
    const bool was_cast =
        turn.to_cast == planned &&
        if_on_target(fight, actor, slot, plan, [&](FighterState& foe, Coverage& coverage) {
            cast_next(fight, actor, foe, &coverage);
        });
    if (!was_cast && !walks) {
        turn.out_of_reach |=
            targeting_in(actor, slot).targets == Targets::foes && turn.recasts == 0;
        turn.to_cast = still_castable(fight, actor, without_first(planned));
    }
    if (was_cast && fight.setup.options.steps_per_cast) turn.walked_before = turn.walked;
    if (!was_cast && turn.to_cast != planned) turn.recasts = 0;
    if (turn.to_cast == 0 && !fight.over()) end_turn(fight, actor);
}

bool cast_opener_on_grid(Fight& fight, FighterState& caster, std::size_t slot) {
    if (is_barred(caster, slot)) return false;
    TurnSoFar& turn = fight.state.turn;
    turn.walked_before = turn.walked;
    const Plan plan = plan_for(fight, caster, SlotSet{1} << slot);
    walk_as_planned(fight, caster, plan);
    return in_play(fight, caster) && !summary_of(caster).helpless &&
           if_on_target(fight, caster, slot, plan, [&](FighterState& foe, Coverage& coverage) {
               cast(fight, caster, slot, foe, &coverage);
           });
}

// Pushed back, it comes again for as long as it has moves.
void close_in(Fight& fight, FighterState& actor) {
    while (fight.setup.on_grid() && in_play(fight, actor) && !summary_of(actor).helpless &&
           moves_left(fight.state, actor) > 0) {
        const Cell to = cell_toward_enemy(fight.setup, fight.state, actor);
        if (to == actor.cell) return;
        walk_to(fight, actor, to);
        if (actor.cell == to) return;
    }
}

void end_turn_on_grid(Fight& fight, FighterState& actor) {
    spring_traps(fight, actor);
    age_companions(fight, actor);
    keep_givers(fight.state);
}

} // namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND
