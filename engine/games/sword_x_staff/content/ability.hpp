// Techniques, Charms and statuses as the rules use them: keys resolved, and figures scaled to a
// rank and level. They say nothing of who has them or whom they are used on.
#pragma once

#include "engine/games/sword_x_staff/content/effects.hpp"
#include "engine/games/sword_x_staff/content/scaling.hpp"
#include "engine/games/sword_x_staff/content/traits.hpp"
#include "engine/timeline/header.hpp"

#include <list>

namespace rollscope::sxs {

struct SkillHit {
    Time at{};
    int number = 0;       // among those that deal damage, from 1; 0 for one that deals none
    std::uint32_t id = 0; // among all the hits of its ability
    Measure of = Measure::atk;
    bool situational = false; // it has conditions, a boost or a Fantomon's ATK
    double coefficient = 0;
    double flat = 0;
    std::vector<Effect> effects;
    const Skill* follow_up = nullptr;
    Conditions when;
    std::optional<Count> boost;
    std::optional<grid::Area> area; // else that of its cast

    bool damaging() const { return number > 0; }
};

// A Technique's cast, a follow-up, or the one hit of a strike.
struct Skill {
    std::vector<SkillHit> hits;
    SaltId salt{};
    Element element = Element::physical;
    bool technique = false; // its hits count as a Technique's
    bool strike = false;    // else it is a Technique or a follow-up
    bool damaging = false;  // itself or through a follow-up
    bool single_hit = false;
    bool chains = true; // its hits can set off Charms
    bool doom = false;
    bool airborne = false;
    bool counter = false;      // a strike in answer to a hit
    bool fantomon_atk = false; // it is a Fantomon's support
    bool support = false;      // it is cast on allies
    StatusFamily ticks_for{};  // the status whose strike it is
    int damaging_hits = 0;
    double falloff = 0;
    int falloff_steps = 0; // a strike that repeats within a turn decays this often at most
    Spread spread;
    PvpScales scales;
    Time duration{};
    std::string key;
};

struct Aura {
    effect::Apply apply;
    Among among;
};

struct StatusSpec : StatusTerms {
    Salt salt; // of its key alone, so it is the same in every ability
    StatusFamily family{};
    StatMask touches = 0;
    MomentMask listens = 0;
    Traits traits;
    std::vector<Modifier> modifiers; // per stack
    std::vector<ConditionalModifier> conditional_modifiers;
    std::vector<TriggerSpec> triggers;
    std::optional<Aid> shield;
    std::optional<NamedFamily> eases; // these land more often on its holder
    double eases_by = 0;
    std::optional<Aura> aura;
    std::optional<Guard> guard;
    std::string key;
    std::string name;

    bool listens_for(Moment moment) const { return (listens & bit(moment)) != 0; }
};

struct Recast {
    Chance chance{1};
    int most = 1; // in a turn
    Conditions when;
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

    // Of a Technique
    CastingTerms casting;
    Targeting targeting;
    std::optional<Recast> recast;

    // Of a Charm
    std::vector<Modifier> modifiers;
    std::vector<ConditionalModifier> conditional_modifiers;
    std::vector<TriggerSpec> triggers;
    std::vector<Modifier> summon_modifiers;
    int summon_life = 0;

    std::vector<Written<std::string>> summons; // the keys of the units that it calls
    std::list<Skill> skills;                   // a Technique's own is the first
    std::list<StatusSpec> statuses;
    std::uint32_t hit_count = 0;

    std::vector<Card> cards; // its own, then those of its follow-ups and statuses
};

} // namespace rollscope::sxs
