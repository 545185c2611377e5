// Techniques, Charms and statuses as the rules use them: keys resolved, and figures scaled to a
// rank and level. They say nothing of who has them or whom they are used on.
#pragma once

#include "engine/games/sword_x_staff/content/salt_tree.hpp"
#include "engine/games/sword_x_staff/content/scaling.hpp"
#include "engine/games/sword_x_staff/content/sheet.hpp"
#include "engine/games/sword_x_staff/content/terms.hpp"
#include "engine/timeline/header.hpp"

#include <list>
#include <optional>
#include <variant>
#include <vector>

namespace rollscope::sxs {

struct Skill;
struct StatusSpec;

enum class StatusFamily : std::uint64_t {}; // the hash of a name that several statuses can share

// The family of a status that content names.
struct NamedFamily {
    StatusFamily id{};
    std::string name; // of that status
};

// A heal or a shield.
struct Aid {
    Measure of = Measure::max_hp;
    double coefficient = 0;
    double flat = 0;
    PvpScales scales;
};

struct Modifier {
    Stat stat = Stat::atk;
    double add = 0;
    double share = 0;           // of the holder's own figure
    std::optional<Curve> curve; // of the flat part in `add`, if it has one

    double amount(const Sheet& base) const { return add + share * base[stat]; }
};

namespace effect {

struct Apply {
    const StatusSpec* status = nullptr;
    Chance chance{1};
    bool resisted = true; // Effect Hit and Effect RES change the chance
    std::uint8_t turns = 0;
    std::uint8_t stacks = 1;
    bool chains = true; // its landing can set off Charms
};

struct Remove {
    const StatusSpec* status = nullptr;
};

struct Dispel {
    bool buffs = false; // else debuffs
    int count = 1;
};

struct Healing {
    Aid aid;
    std::optional<double> below;   // it heals only under this share of max HP
    std::optional<double> at_most; // as a share of max HP
};

struct Strike {
    const Skill* skill = nullptr;
};

// Sets off the turn-start ticks of a family of statuses.
struct Tick {
    NamedFamily family;
    int times = 1;
    bool remaining = false; // once for each turn that it has left, which ends it
};

struct Reflect {
    double share = 0; // of what shields absorbed
    Element element = Element::light;
};

struct Pay {
    double share = 0; // of current HP
};

struct Delay {
    double share = 0; // of the target's interval
    Chance chance{1};
};

struct Hasten {
    int turns = 0;
};

struct Perish {};

} // namespace effect

struct Effect {
    Whom on = Whom::self;
    SaltId salt{};
    std::variant<effect::Apply, effect::Remove, effect::Dispel, effect::Healing, effect::Strike,
                 effect::Tick, effect::Reflect, effect::Pay, effect::Delay, effect::Hasten,
                 effect::Perish>
        what;
};

struct TriggerSpec : TriggerTerms {
    Chance chance{1};
    SaltId salt{};
    bool strikes = false; // so it needs a cast, which a stunned wearer cannot make
    std::vector<Effect> effects;
    std::optional<NamedFamily> family; // of the status that must have landed
};

struct SkillHit {
    Time at{};
    int number = 0;       // among those that deal damage, from 1; 0 for one that deals none
    std::uint32_t id = 0; // among all the hits of its ability
    Measure of = Measure::atk;
    bool may_fall_wide = false; // it comes after the sure hits of a random-target skill
    double coefficient = 0;
    double flat = 0;
    std::vector<Effect> effects;
    const Skill* follow_up = nullptr;

    bool damaging() const { return number > 0; }
};

// A Technique's cast, a follow-up, or the one hit of a strike.
struct Skill {
    std::vector<SkillHit> hits;
    SaltId salt{};
    Element element = Element::physical;
    bool technique = false; // a Technique or its follow-up, not a strike
    bool damaging = false;  // itself or through a follow-up
    bool single_hit = false;
    bool chains = true; // its hits can set off Charms
    bool doom = false;
    int damaging_hits = 0;
    double falloff = 0;
    int falloff_steps = 0; // a strike that repeats within a turn decays this often at most
    int sure_hits = 0;     // of a random-target skill
    int cell_count = 1;    // among which its other hits fall
    PvpScales scales;
    Time duration{};
    std::string key;
};

struct StatusSpec : StatusTerms {
    Salt salt; // of its key alone, so it is the same in every ability
    StatusFamily family{};
    StatMask touches = 0;
    MomentMask listens = 0;
    std::vector<Modifier> modifiers; // per stack
    std::vector<TriggerSpec> triggers;
    std::optional<Aid> shield;
    std::optional<NamedFamily> eases; // these land more often on its holder
    double eases_by = 0;
    std::string key;
    std::string name;

    bool listens_for(Moment moment) const { return (listens & bit(moment)) != 0; }
};

// A Technique or a Charm at one rank and level, with all that it leads to. Its parts point to one
// another, so it stays where it was made.
struct Ability {
    Ability(EntryKind of_kind, std::string_view its_key, Scaling at, Salt salt)
        : kind(of_kind), key(its_key), scaling(at), salts(salt) {}
    Ability(const Ability&) = delete;
    Ability& operator=(const Ability&) = delete;

    EntryKind kind; // a Technique is a skill, and a Charm a passive
    std::string key;
    Scaling scaling;
    SaltTree salts;

    CastingTerms casting;              // of a Technique
    std::vector<Modifier> modifiers;   // of a Charm
    std::vector<TriggerSpec> triggers; // of a Charm

    std::list<Skill> skills; // a Technique's own is the first
    std::list<StatusSpec> statuses;
    std::uint32_t hit_count = 0;

    std::vector<Card> cards; // its own, then those of its follow-ups and statuses
};

} // namespace rollscope::sxs
