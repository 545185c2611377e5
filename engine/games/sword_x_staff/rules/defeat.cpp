// A fighter's fall, and its revival.
#include "engine/games/sword_x_staff/rules/grid_rules.hpp"
#include "engine/games/sword_x_staff/rules/health.hpp"
#include "engine/games/sword_x_staff/rules/statuses.hpp"
#include "engine/games/sword_x_staff/rules/triggers.hpp"

namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND {

// A status that counts its giver's turns would never run out, and a taunt has lost its point.
void end_what_depends_on(Fight& fight, const FighterState& gone, const Occasion& occasion) {
    for (FighterState& holder : fight.state.roster.bodies())
        end_statuses(fight, holder, "expired", occasion, [&](const ActiveStatus& held) {
            const bool counts_its_turns =
                held.status->ageing == Ageing::caster_turn && held.turns > 0;
            return held.author.fighter == gone.ref.id &&
                   (counts_its_turns || held.status->control == Control::taunt);
        });
    if (fight.setup.on_grid()) clear_ground(fight, gone);
    refresh_auras(fight, occasion);
}

// A side has lost once its characters have fallen, whatever else stands. A fallen character keeps
// its cell.
void defeat(Fight& fight, FighterState& fallen, const Occasion& occasion) {
    const Side side = fallen.ref.side;
    fight.defeat(fallen.ref.id);
    if (!fallen.is_character()) {
        answer_companion_gone(fight, fallen, occasion);
    } else if (--fight.state.characters[index(side)] == 0) {
        // A blow that was on its way as the other side lost changes nothing.
        if (!fight.state.progress.outcome) fight.state.progress.end(victory(other(side)));
        return;
    } else {
        end_what_depends_on(fight, fallen, occasion);
        dismiss_decoys(fight, fallen, occasion);
        if (fight.setup.awaits(Moment::ally_fell))
            tell_side(fight, side, Moment::ally_fell, occasion.about(fallen));
    }
    if (occasion.actor.ref.side != side && &occasion.target == &fallen)
        fire(fight, occasion.actor, Moment::kill, occasion);
}

// It rises with 1 HP and without its debuffs. If its turn has gone by, it comes next.
void revive(Fight& fight, FighterState& fallen, const Occasion& occasion) {
    if (fallen.presence != Presence::defeated || !fallen.is_character()) return;
    fight.revive(fallen.ref.id, 1);
    const auto risen = fight.under_last();
    ++fight.state.characters[index(fallen.ref.side)];
    fallen.clock = std::max(fallen.clock, fight.state.clock);
    end_statuses(fight, fallen, "dispelled", occasion,
                 [](const ActiveStatus& held) { return harmful(held.status->kind); });
    refresh_auras(fight, occasion);
}

} // namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND
