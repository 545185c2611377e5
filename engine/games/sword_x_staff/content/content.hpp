// Techniques, Charms and statuses as the rules use them: names resolved to indices, and figures
// scaled to the rank and level of whoever equips them.
#pragma once

#include "engine/games/sword_x_staff/content/curves.hpp"
#include "engine/sim/place.hpp"
#include "engine/sim/tally.hpp"
#include "engine/timeline/header.hpp"

#include <optional>
#include <variant>
#include <vector>

namespace rollscope::sxs {

enum class SkillId : std::uint16_t {};
enum class StatusId : std::uint16_t {};
enum class Family : std::uint64_t {}; // the hash of a name that several statuses can share

constexpr Family family_named(std::string_view name) { return Family{Salt{name}.bits()}; }

enum class Landing : std::uint8_t { plain, critical, blocked, blinded, dodged };
constexpr std::size_t damaging_landings = 3;

constexpr Landing landing_of(bool blocked, bool critical) {
    return static_cast<Landing>(static_cast<int>(blocked) * 2 + static_cast<int>(critical));
}

// Whom an effect is on, as seen by the owner of the Technique or Charm that it comes from.
enum class Whom : std::uint8_t { self, foe };
constexpr auto names_of(Whom) { return names("self", "foe"); }

enum class StatusKind : std::uint8_t { buff, debuff, ailment, neutral };
constexpr auto names_of(StatusKind) { return names("buff", "debuff", "ailment", "neutral"); }
constexpr bool harmful(StatusKind kind) {
    return kind == StatusKind::debuff || kind == StatusKind::ailment;
}

// What a heal, a shield or a hit is a share of.
enum class Measure : std::uint8_t { max_hp, atk, def, damage };
constexpr auto names_of(Measure) { return names("max-hp", "atk", "def", "damage"); }

// A heal or a shield.
struct Aid {
    Measure of = Measure::max_hp;
    double coefficient = 0;
    double flat = 0;
    double pvp_scale = 1;
    bool governed = true;
    std::optional<double> at_most; // of a heal, as a share of max HP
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
    StatusId status{};
    Whom on = Whom::foe;
    Chance chance{1};
    bool resisted = true; // Effect Hit and Effect RES change the chance
    std::uint8_t turns = 0;
    std::uint8_t stacks = 1;
    bool chains = true;     // its landing can set off Charms
    Threshold opening_odds; // on the opening sheets, unless it is an ailment
};

struct Remove {
    StatusId status{};
    Whom on = Whom::self;
};

struct Dispel {
    bool buffs = false; // else debuffs
    Whom on = Whom::self;
    int count = 1;
};

struct Heal {
    Aid aid;
    std::optional<double> below; // it heals only under this share of max HP
};

struct Strike {
    SkillId skill{};
};

// Sets off the turn-start ticks of a family of statuses on the foe.
struct Tick {
    Family family{};
    std::string name;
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
    double share = 0; // of the foe's interval
    Chance chance{1};
};

struct Hasten {
    int turns = 0;
};

struct Perish {};

} // namespace effect

// The equipped Technique or Charm that a piece of content comes from.
struct Owner {
    FighterId fighter{};
    Account account{};
};

struct Effect {
    std::variant<effect::Apply, effect::Remove, effect::Dispel, effect::Heal, effect::Strike,
                 effect::Tick, effect::Reflect, effect::Pay, effect::Delay, effect::Hasten,
                 effect::Perish>
        what;
    Owner owner;
    Salt salt;
};

// clang-format off
enum class Moment : std::uint8_t {
    battle_start, turn_start, turn_end, idle_turn, technique, technique_heal, status_landed,
    hit, critical, hit_taken, damage_taken, block, absorb, hp_lost, hp_below, lethal,
    shielded, unshielded, shield_broken,
    // The rest happen to a status itself.
    applied, full, ended,
};
constexpr auto names_of(Moment) {
    return names(
        "battle-start", "turn-start", "turn-end", "idle-turn", "technique", "technique-heal",
        "status-landed", "hit", "critical", "hit-taken", "damage-taken", "block", "absorb",
        "hp-lost", "hp-below", "lethal", "shielded", "unshielded", "shield-broken", "applied",
        "full", "ended");
}
// clang-format on

using MomentMask = std::uint32_t;
constexpr MomentMask bit(Moment moment) { return MomentMask{1} << index(moment); }

// What a hit can set off in its attacker, and in its target with no shield.
constexpr MomentMask dealing_moments = bit(Moment::hit) | bit(Moment::critical);
constexpr MomentMask taking_moments =
    bit(Moment::hit_taken) | bit(Moment::damage_taken) | bit(Moment::block);

struct Trigger {
    Moment on = Moment::hit;
    Threshold odds;
    std::optional<Element> element;
    std::optional<Family> family;
    std::string family_name;
    double threshold = 0;     // a share of max HP, for hp-lost and hp-below
    std::uint8_t every = 1;   // Charms only
    std::uint8_t uses = 0;    // Charms only; 0 is no limit
    std::uint8_t counter = 0; // its place in FighterState::counters
    bool technique_only = false;
    bool or_at = false;   // falling to the threshold counts as falling under it
    bool choosy = false;  // it has a condition or a count, beside its moment and chance
    bool strikes = false; // so it needs a cast, which a stunned wearer cannot make
    std::vector<Effect> effects;
    Owner owner;
    Salt salt;
};

struct Hit {
    Time at{};
    int number = 0; // among those that deal damage, from 1; 0 for one that deals none
    Measure of = Measure::atk;
    double coefficient = 0;
    double flat = 0;
    std::vector<Effect> effects;
    std::optional<SkillId> follow_up;
    bool scattered = false;                                 // it picks a cell, and may fall wide
    std::array<double, damaging_landings> opening_damage{}; // governed_damage, by Landing
};

struct Skill {
    static constexpr std::size_t max_hits = 64;

    std::string key;
    Owner owner;
    Salt salt;
    Element element = Element::physical;
    std::vector<Hit> hits;
    Time duration{};
    int damaging_hits = 0;
    double falloff = 0;
    int falloff_steps = 0; // a strike that repeats within a turn decays this often at most
    double pvp_scale = 1;
    int sure_hits = 0;      // of a random-target skill
    int cell_count = 1;     // among which its other hits fall
    bool technique = false; // a Technique or its follow-up, not a strike
    bool damaging = false;  // itself or through a follow-up
    bool single_hit = false;
    bool followed = false;
    bool governed = true;
    bool chains = true; // its hits can set off Charms
    bool doom = false;
};

// The moment at which a status loses a turn. `next_turn_end` spares the turn that applies it.
enum class Ageing : std::uint8_t { turn_end, next_turn_end, turn_start, caster_turn, round_start };
constexpr auto names_of(Ageing) {
    return names("turn-end", "next-turn-end", "turn-start", "caster-turn", "round-start");
}
constexpr bool at_turn_end(Ageing ageing) { return ageing <= Ageing::next_turn_end; }

enum class Reapply : std::uint8_t { renew, extend, replace, separate, refuse };
constexpr auto names_of(Reapply) {
    return names("renew", "extend", "replace", "separate", "refuse");
}

enum class SpentBy : std::uint8_t { nothing, own_technique, foe_technique };
constexpr auto names_of(SpentBy) { return names("nothing", "own-technique", "foe-technique"); }

enum class Control : std::uint8_t { none, freeze, stun, taunt };
constexpr auto names_of(Control) { return names("none", "freeze", "stun", "taunt"); }

struct Status {
    std::string key;
    std::string name;
    Owner owner;
    Salt salt; // of its key alone
    Family family{};
    int level = 0; // within a family only the highest level counts; 0 always counts
    StatusKind kind = StatusKind::buff;
    Ageing ageing = Ageing::turn_end;
    Reapply reapply = Reapply::renew;
    SpentBy spent_by = SpentBy::nothing;
    Control control = Control::none;
    bool dispellable = true;
    std::uint8_t max_stacks = 1;
    std::vector<Modifier> modifiers; // per stack
    StatMask touches = 0;
    std::optional<Aid> shield;
    std::optional<Family> eases; // these land more often on its holder
    std::string eases_name;
    double eases_by = 0;
    std::vector<Trigger> triggers;
    MomentMask listens = 0;
};

struct Technique {
    SkillId skill{};
    int cooldown = 0;
    int uses = 0; // 0 is no limit
    bool zero_initial_cooldown = false;
    bool before_battle = false;
};

struct Charm {
    std::string name;
    std::vector<Modifier> modifiers;
    std::vector<Trigger> triggers;
};

struct Content {
    std::vector<Skill> skills;
    std::vector<Status> statuses;

    const Skill& operator[](SkillId id) const { return skills[index(id)]; }
    const Status& operator[](StatusId id) const { return statuses[index(id)]; }
};

// The closed list of what a duel cannot model.
enum class Unmodelled : std::uint8_t { movement, allies, kills, summons, fantomon };
constexpr auto names_of(Unmodelled) {
    return names("movement", "allies", "kills", "summons", "fantomon");
}

} // namespace rollscope::sxs
