// A scenario and its content as they are written. schema.cpp and ability_schema.cpp bind their keys
// to these members.
#pragma once

#include "engine/games/sword_x_staff/content/options.hpp"
#include "engine/games/sword_x_staff/content/ranks.hpp"
#include "engine/games/sword_x_staff/content/written_effects.hpp"
#include "engine/sim/setup.hpp"

namespace rollscope::sxs {

struct ClassEntry : ContentEntry {
    static constexpr std::string_view collection = "classes";

    int tier = 1;
    std::string parent; // empty if it has none
    std::string look;

    static const Fields<ClassEntry>& fields();
};

// Something that an entry does in the game and not here.
struct Omission {
    Unmodelled why = Unmodelled::movement;
    std::string what;

    static const Fields<Omission>& fields();
};

// An entry that has a card.
struct CardEntry : ContentEntry {
    std::vector<Omission> unmodelled;
};

struct Easing {
    std::string status;
    double by = 0;

    static const Fields<Easing>& fields();
};

// A status that the units near a holder have, for as long as they are near.
struct WrittenAura {
    std::string status;
    WrittenAmong among;

    static const Fields<WrittenAura>& fields();
};

struct WrittenGuard : Guard {
    static const Fields<WrittenGuard>& fields();
};

struct StatusEntry : CardEntry, StatusTerms {
    static constexpr std::string_view collection = "statuses";

    std::optional<std::string> family; // else its key
    std::vector<WrittenModifier> modifiers;
    std::optional<WrittenAid> shield;
    std::optional<Easing> eases;
    std::optional<WrittenAura> aura;
    std::optional<WrittenGuard> guard;
    std::vector<WrittenTrigger> triggers;

    static const Fields<StatusEntry>& fields();
};

// Hits that differ only in their times.
struct WrittenHits : WrittenPower {
    std::vector<double> at;
    std::vector<WrittenEffect> effects;
    std::optional<std::string> follow_up;
    std::optional<WrittenArea> area; // else the skill's
    bool zone = false;               // it is one part of a hit, and no unit stands in two
    std::vector<WrittenCondition> when;
    std::optional<WrittenCount> boost;

    static const Fields<WrittenHits>& fields();
};

struct RandomTarget {
    int sure = 0;

    static const Fields<RandomTarget>& fields();
};

// What a Technique and a follow-up have in common.
struct WrittenSkill : PvpScales {
    Element element = Element::physical;
    Written<std::vector<WrittenHits>> hits;
    double duration = 1;
    Basis timing = Basis::assumed;
    Motion motion = Motion::melee;
    double falloff = 0;
    bool doom = false;
    bool airborne = false;
    std::optional<WrittenArea> area;
    std::optional<RandomTarget> random;
    std::optional<Spread> spread;
};

struct FollowUpEntry : CardEntry, WrittenSkill {
    static constexpr std::string_view collection = "skills";

    static const Fields<FollowUpEntry>& fields();
};

// What a Technique and a Charm have in common.
struct AbilityEntry : CardEntry {
    std::vector<std::string> classes;
    std::optional<int> tier;

    static const Fields<AbilityEntry>& fields();
};

struct WrittenRecast {
    double chance = 1;
    int most = 1; // in a turn
    std::vector<WrittenCondition> when;

    static const Fields<WrittenRecast>& fields();
};

struct TechniqueEntry : AbilityEntry, CastingTerms, WrittenSkill, TargetingTerms {
    static constexpr std::string_view collection = "techniques";

    std::optional<Aim> aim;
    std::optional<Targets> targets;
    std::optional<WrittenRecast> recast;

    static const Fields<TechniqueEntry>& fields();
};

// What a Charm does to its wearer's summons.
struct WrittenSummonBonus {
    std::vector<WrittenModifier> modifiers;
    int life = 0; // in turns

    static const Fields<WrittenSummonBonus>& fields();
};

struct CharmEntry : AbilityEntry {
    static constexpr std::string_view collection = "charms";

    std::vector<WrittenModifier> modifiers;
    std::vector<WrittenTrigger> triggers;
    std::optional<WrittenSummonBonus> summons;

    static const Fields<CharmEntry>& fields();
};

struct WrittenSheet : Sheet {
    static const Fields<WrittenSheet>& fields();
};

// Each is assumed if it is left out.
struct FantomonStats {
    std::optional<double> hp;
    std::optional<double> atk;
    std::optional<double> def;
    std::optional<double> spd;

    static const Fields<FantomonStats>& fields();
};

// A character's Fantomon. Its rank and level default to those of the character's skills.
struct WrittenFantomon {
    std::string kind;
    Written<bool> adult;
    std::optional<int> rank;
    std::optional<int> level;
    FantomonStats stats;
    int gauge_bonus = 0;

    static const Fields<WrittenFantomon>& fields();
};

// All that decides what a character may equip, which pickers ask very often.
struct ClassChoice {
    std::string class_key;

    static const Fields<ClassChoice>& fields();
};

struct Character : WrittenFighter, ClassChoice {
    static constexpr const char* level_key = "level";
    static constexpr const char* rank_key = "rank";
    static constexpr const char* skill_level_key = "skill_level";

    std::optional<int> level; // none only with a rank that has no level cap
    std::optional<std::string> rank;
    std::vector<std::string> techniques;
    std::vector<std::string> charms;
    int skill_rank = 1;
    std::optional<int> skill_level;
    WrittenSheet stats; // as a game screen shows them: without the Charms
    std::optional<WrittenFantomon> fantomon;
    std::optional<Written<Cell>> cell;
    Keyed<int> technique_ranks;
    Keyed<int> charm_ranks;
    Keyed<int> technique_levels;
    Keyed<int> charm_levels;

    static const Fields<Character>& fields();
};

using Battle = WrittenScenario<Options, Character>;

} // namespace rollscope::sxs
