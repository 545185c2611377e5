// What a fighter brings to a fight and keeps throughout: its sheet, its Techniques and its Charms.
#pragma once

#include "engine/base/fixed_list.hpp"
#include "engine/games/sword_x_staff/formulas/opening_cache.hpp"
#include "engine/sim/tally.hpp"

namespace rollscope::sxs {

constexpr std::size_t most_equipped = 2 * slot_count;
constexpr std::size_t most_charm_triggers = slot_count * triggers_per_entry;

// An ability in one of a fighter's slots. Its Account finds it in the Setup.
struct Equipped {
    const Ability* ability = nullptr;
    std::size_t slot = 0;             // under `most_equipped`
    std::vector<Salt> salts;          // by SaltId
    std::vector<DamageCache> against; // by the number of the target's Build

    Salt salt(SaltId id) const { return salts[index(id)]; }
};

// These two repeat what a cast or a trigger needs of its ability, to save the look-ups.
struct TechniqueSlot : CastingTerms {
    Account account{};
    const Skill* skill = nullptr;
    Salt salt;
};

struct CharmTrigger {
    const TriggerSpec* trigger = nullptr;
    Moment on{};
    std::uint8_t position = 0; // among its wearer's
    Account account{};
    Salt salt;
};

struct Build {
    std::size_t number = 0; // among the Setup's
    FixedList<TechniqueSlot, slot_count> techniques;
    FixedList<CharmTrigger, most_charm_triggers> triggers; // in slot order
    IntervalCache interval;
    RankBases bases;
    Sheet opening; // the passive stats of its Charms included
    std::array<std::vector<StatModifier>, stat_count> charm_modifiers;
    std::vector<Account> accounts; // of its Techniques, then of its Charms

    Combatant at_opening() const { return {opening, bases}; }
};

} // namespace rollscope::sxs
