// What a fighter expects of its spells, and which of them it prefers.
#pragma once

#include "engine/games/dofus/rules/fight_view.hpp"

namespace rollscope::dofus {

// Of a cast that is not critical, with its target at the centre.
struct DamageEstimate {
    double mean = 0; // with every tick of its poisons
    Hp least = 0;    // that it is sure to deal at once
};

// The most that a spell's lines on its own caster can take from it.
Hp highest_price(const FightView& view, FighterId caster, const Spell& spell);

using Slots = FixedList<Slot, most_slots>;

// One fighter's spells and weapon, judged against one enemy.
class SpellRanking {
public:
    SpellRanking(const FightView& view, FighterId caster, FighterId enemy);

    FighterId enemy() const { return enemy_; }

    // The weapon and the spells that deal damage, the most for their AP first.
    const Slots& attacks() const { return attacks_; }

    // The spells that are used for something else, in the order of their roles.
    Slots supports() const;

    Hp least_damage(Slot slot) const { return estimates_[slot].least; }

    // It is an attack that deals half as much for its AP as the best one, or more.
    bool hits_hard(Slot slot) const {
        return std::ranges::contains(attacks_, slot) &&
               2 * damage_per_ap(slot) >= damage_per_ap(attacks_[0]);
    }

private:
    const Spell& spell(Slot slot) const { return view_.spell_of(caster_, slot); }
    double damage_per_ap(Slot slot) const { return estimates_[slot].mean / spell(slot).ap; }
    auto preference(Slot slot) const;

    FightView view_;
    FighterId caster_;
    FighterId enemy_;
    FixedList<DamageEstimate, most_slots> estimates_;
    Slots attacks_;
};

} // namespace rollscope::dofus
