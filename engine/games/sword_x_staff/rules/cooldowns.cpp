// Cooldowns, which are counted in a fighter's own turns.
#include "engine/games/sword_x_staff/ai/planner.hpp"
#include "engine/games/sword_x_staff/rules/fight.hpp"

namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND {
namespace {

void show_cooldowns(Fight& fight, const FighterState& fighter) {
    fight.emit([&] { return event::Cooldowns{fighter.ref.id, shown_cooldowns(fighter)}; });
}

} // namespace

void cool_down(Fight& fight, FighterState& fighter, int turns) {
    fighter.cooled += turns;
    show_cooldowns(fight, fighter);
}

// A Technique is ready again once more turns than its cooldown have started.
void start_cooldown(Fight& fight, FighterState& caster, std::size_t slot) {
    const TechniqueSlot& technique = caster.build->techniques[slot];
    const bool last_use =
        technique.uses > 0 && std::cmp_equal(++caster.casts[slot], technique.uses);
    caster.ready_at[slot] = last_use ? never : caster.cooled + technique.cooldown + 1;
    show_cooldowns(fight, caster);
}

SlotSet ready_slots(const FighterState& caster) {
    static_assert(slot_count == 4);
    const auto if_ready = [&](std::size_t slot) {
        return SlotSet{caster.ready_at[slot] <= caster.cooled} << slot;
    };
    return if_ready(0) | if_ready(1) | if_ready(2) | if_ready(3);
}

// Leaves out the slots before the first whose Technique can be cast now.
SlotSet still_castable(const Fight& fight, const FighterState& caster, SlotSet slots) {
    if (!caster.standing() || summary_of(caster).helpless) return 0;
    while (fight.setup.on_grid() && slots != 0 && is_barred(caster, first_slot(slots)))
        slots = without_first(slots);
    return slots;
}

} // namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND
