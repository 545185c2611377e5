// The terms of content that are the same as written and as compiled, and its capacities.
#pragma once

#include "engine/games/sword_x_staff/content/stats.hpp"

#include <optional>
#include <string>

namespace rollscope::sxs {

constexpr std::size_t slot_count = 4;         // of Techniques, and of Charms
constexpr std::size_t triggers_per_entry = 4; // on one Charm or status
constexpr std::size_t status_capacity = 32;   // on one fighter, shields included
constexpr std::size_t most_hits = 64;         // of one skill
constexpr std::size_t team_size = 4;          // characters a side, at most

// Whom an effect is on: the fighter whose Technique or Charm it comes from, the foe aimed at, or
// the ally that is concerned, who is that same fighter where there is no other.
enum class Whom : std::uint8_t { self, foe, ally };
constexpr auto names_of(Whom) { return names("self", "foe", "ally"); }

// A decoy is a summon that stands on the side of the enemy that it is linked to.
enum class UnitKind : std::uint8_t { character, summon, decoy, fantomon };

enum class StatusFamily : std::uint64_t {}; // the hash of a name that several statuses can share

// The family of a status that content names.
struct NamedFamily {
    StatusFamily id{};
    std::string name; // of that status
};

enum class StatusKind : std::uint8_t { buff, debuff, ailment, neutral };
constexpr auto names_of(StatusKind) { return names("buff", "debuff", "ailment", "neutral"); }
constexpr bool harmful(StatusKind kind) {
    return is_one_of(kind, StatusKind::debuff, StatusKind::ailment);
}

// What a heal, a shield or a hit is a share of. The `amount` is what a trigger's event was about,
// such as the overkill of a kill.
enum class Measure : std::uint8_t { max_hp, atk, def, damage, hp, hp_missing, amount, shields };
constexpr auto names_of(Measure) {
    return names("max-hp", "atk", "def", "damage", "hp", "hp-missing", "amount", "shields");
}

// What a trigger waits for.
// clang-format off
enum class Moment : std::uint8_t {
    battle_start, turn_start, turn_end, idle_turn, technique, technique_heal, status_landed,
    hit, critical, hit_taken, damage_taken, block, absorb, hp_lost, hp_below, lethal,
    shielded, unshielded, shield_broken, applied, full, ended,
    turn_loss, total_loss, heal_taken, status_gained, status_ended, kill,
    foe_technique, foe_turn_end, foe_enters, ally_hp_below, ally_lethal, ally_fell,
    moved, summoned, summon_gone, leaving, sprung,
};
constexpr auto names_of(Moment) {
    return names(
        "battle-start", "turn-start", "turn-end", "idle-turn", "technique", "technique-heal",
        "status-landed", "hit", "critical", "hit-taken", "damage-taken", "block", "absorb",
        "hp-lost", "hp-below", "lethal", "shielded", "unshielded", "shield-broken", "applied",
        "full", "ended",
        "turn-loss", "total-loss", "heal-taken", "status-gained", "status-ended", "kill",
        "foe-technique", "foe-turn-end", "foe-enters", "ally-hp-below", "ally-lethal", "ally-fell",
        "moved", "summoned", "summon-gone", "leaving", "sprung");
}
// clang-format on

constexpr bool only_for_charms(Moment moment) {
    return is_one_of(moment, Moment::battle_start, Moment::hp_lost, Moment::turn_loss,
                     Moment::total_loss);
}
constexpr bool only_for_statuses(Moment moment) {
    return is_one_of(moment, Moment::applied, Moment::full, Moment::ended, Moment::sprung);
}

// A strike that one of these sets off is a counter-attack.
constexpr bool answers_a_hit(Moment moment) {
    return is_one_of(moment, Moment::hit_taken, Moment::damage_taken, Moment::block,
                     Moment::absorb);
}

using MomentMask = std::uint64_t;
constexpr MomentMask bit(Moment moment) { return MomentMask{1} << index(moment); }

// The moment at which a status loses a turn. `next_turn_end` spares the turn that applies it.
enum class Ageing : std::uint8_t { turn_end, next_turn_end, turn_start, caster_turn, round_start };
constexpr auto names_of(Ageing) {
    return names("turn-end", "next-turn-end", "turn-start", "caster-turn", "round-start");
}
constexpr bool at_turn_end(Ageing ageing) {
    return is_one_of(ageing, Ageing::turn_end, Ageing::next_turn_end);
}

enum class Reapply : std::uint8_t { renew, extend, replace, separate, refuse, strongest };
constexpr auto names_of(Reapply) {
    return names("renew", "extend", "replace", "separate", "refuse", "strongest");
}

// By `use`, it goes with the first hit in which one of its conditional modifiers counts. By a
// `debuff`, it cancels that debuff.
enum class SpentBy : std::uint8_t { nothing, own_technique, foe_technique, use, debuff };
constexpr auto names_of(SpentBy) {
    return names("nothing", "own-technique", "foe-technique", "use", "debuff");
}

enum class Control : std::uint8_t { none, freeze, stun, taunt, root, fear, frenzy };
constexpr auto names_of(Control) {
    return names("none", "freeze", "stun", "taunt", "root", "fear", "frenzy");
}
constexpr bool costs_the_action(Control control) {
    return is_one_of(control, Control::freeze, Control::stun);
}

// Why something is not modelled. All but the last are so only off the grid.
enum class Unmodelled : std::uint8_t { movement, allies, kills, summons, fantomon, unknown };
constexpr auto names_of(Unmodelled) {
    return names("movement", "allies", "kills", "summons", "fantomon", "unknown");
}

struct PvpScales {
    double pvp_scale = 1;
    bool governed = true;
};

// When a trigger fires, beside the status that it may name.
struct TriggerTerms {
    Moment on = Moment::hit;
    std::optional<Element> element;
    bool technique_only = false;
    bool or_at = false;    // falling to the threshold counts as falling under it
    bool next_hit = false; // a status's passes over the hit that gave the status
    double threshold = 0;  // a share of max HP, for the moments that watch HP

    // These are for Charms only, and 0 is no limit.
    std::uint8_t every = 1;
    std::uint8_t uses = 0;
    std::uint8_t per_turn = 0;      // whoever takes it
    std::uint8_t per_two_turns = 0; // of its wearer's
};

struct StatusTerms {
    int level = 0; // within a family only the highest level counts; 0 always counts
    StatusKind kind = StatusKind::buff;
    Ageing ageing = Ageing::turn_end;
    Reapply reapply = Reapply::renew;
    SpentBy spent_by = SpentBy::nothing;
    Control control = Control::none;
    bool dispellable = true;
    std::uint8_t max_stacks = 1;
    bool marks = false;   // Techniques prefer its holder
    bool stealth = false; // they avoid it
    bool ground = false;  // on the grid it lies on cells
    int trap = 0;         // on the ground, it is sprung by an enemy within so many cells
};

// The giver of a status takes a share of its holder's damage.
struct Guard {
    double share = 0;
    double reduction = 0; // on that share
};

// When a Technique can be cast.
struct CastingTerms {
    int cooldown = 0;
    int uses = 0; // 0 is no limit
    bool zero_initial_cooldown = false;
    bool before_battle = false;
};

} // namespace rollscope::sxs
