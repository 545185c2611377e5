// Finding the cell at which to cast a spell that is meant for a fighter.
#pragma once

#include "engine/games/dofus/rules/fight_view.hpp"

namespace rollscope::dofus {

// A spell and whom it is meant for, before a cell is chosen.
struct Intent {
    Slot slot = 0;
    FighterId target{};
    bool may_walk = true;
    bool ordered = false; // by a priority, which answers for all that the spell does to its target
    bool risks_tackle = false; // it walks whenever it has any chance to escape
};

class AimSearch {
public:
    AimSearch(const FightView& view, FighterId caster, const Intent& intent)
        : view_(view), caster_(caster), intent_(intent), spell_(view.spell_of(caster, intent.slot)),
          range_(view.longest_range(caster, spell_)) {}

    // No aim serves against a target that is farther from the caster than this.
    int farthest_target() const {
        return range_ + spell_.summary.reach.size + (spell_.summary.harms_on_entry ? 1 : 0);
    }

    // Looks for a cell to aim at if the caster stood on `from`. If there is none, it says what is
    // wrong with the best one.
    Obstacle aim_from(Cell from);
    Cell found() const { return aim_; }

    // What the rules have against the aim, or else that it would work for the wrong side.
    Obstacle objection_to(Cell from, Cell aim) const;

private:
    Obstacle aim_over(Cell from, Cell target);
    Obstacle aim_in_front(Cell from, Cell target);

    FightView view_;
    FighterId caster_;
    Intent intent_;
    const Spell& spell_;
    int range_;
    Cell aim_;
};

} // namespace rollscope::dofus
