// What a fighter brings to a fight and keeps throughout: its sheet, its Techniques and its Charms.
#pragma once

#include "engine/base/fixed_list.hpp"
#include "engine/games/sword_x_staff/formulas/opening_cache.hpp"
#include "engine/sim/tally.hpp"

namespace rollscope::sxs {

// A character's Charms are those of its slots, and its Fantomon's support.
constexpr std::size_t most_charm_triggers = (slot_count + 1) * triggers_per_entry;

struct Build;

// An ability in one of a fighter's slots. Its Account finds it in the Setup.
struct Equipped {
    const Ability* ability = nullptr;
    std::vector<Salt> salts;          // by SaltId
    std::vector<DamageCache> against; // by the number of the target's Build

    // For each of the ability's `summons`, its Build; for a decoy, one for each character by id.
    std::vector<std::vector<const Build*>> summons;

    Salt salt(SaltId id) const { return salts[index(id)]; }
};

// These two repeat what a cast or a trigger needs of its ability, to save the look-ups.
struct TechniqueSlot : CastingTerms {
    Account account{};
    const Ability* ability = nullptr;
    const Skill* skill = nullptr;
    Salt salt;
    bool recasts = false;
};

struct CharmTrigger {
    const TriggerSpec* trigger = nullptr;
    Moment on{};
    std::uint8_t position = 0; // among its wearer's
    Account account{};
    Salt salt;
};

// A Charm's conditional modifier, with its amount on the wearer's sheet.
struct CharmCondition {
    const ConditionalModifier* modifier = nullptr;
    double amount = 0;
    std::string charm; // its name
};

// What only a summon or an adult Fantomon has.
struct CompanionTerms {
    FighterId owner{};
    Salt key;     // of its entry
    int life = 0; // in turns; 0 is no limit
    bool stealth = false;
    bool acts_at_once = false;
    std::vector<Offset> cells;
    Fighter shown;
};

// What a character has of its Fantomon.
struct FantomonTerms {
    double atk = 0;
    const Build* adult = nullptr;
    int gauge_start = 0;
    int gauge_full = 0;
    std::optional<Account> rests_while_out; // its support, if the rules say so
};

struct Build {
    std::size_t number = 0; // among the Setup's
    FixedList<TechniqueSlot, slot_count> techniques;
    FixedList<CharmTrigger, most_charm_triggers> triggers; // in slot order
    std::array<std::uint32_t, count_of<Moment>>
        triggers_at{}; // by Moment: their positions, as bits
    IntervalCache interval;
    RankBases bases;
    Sheet opening; // the passive stats of its Charms included
    std::array<std::vector<StatModifier>, stat_count> charm_modifiers;
    std::vector<Account> accounts; // of its Techniques, then of its Charms
    std::vector<CharmCondition> charm_conditions;
    UnitKind kind = UnitKind::character;
    Traits traits; // that it has with no status
    CompanionTerms companion;
    FantomonTerms fantomon;

    Combatant at_opening() const { return {opening, bases}; }
};

} // namespace rollscope::sxs
