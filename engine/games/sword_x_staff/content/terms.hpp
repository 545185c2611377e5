// The terms of content that are the same as written and as compiled, and its capacities.
#pragma once

#include "engine/games/sword_x_staff/content/stats.hpp"

#include <optional>

namespace rollscope::sxs {

constexpr std::size_t slot_count = 4;         // of Techniques, and of Charms
constexpr std::size_t triggers_per_entry = 4; // on one Charm or status
constexpr std::size_t status_capacity = 16;   // on one fighter, shields included
constexpr std::size_t most_hits = 64;         // of one skill

// Whom an effect is on: the fighter whose Technique or Charm it comes from, or the foe aimed at.
enum class Whom : std::uint8_t { self, foe };
constexpr auto names_of(Whom) { return names("self", "foe"); }

enum class StatusKind : std::uint8_t { buff, debuff, ailment, neutral };
constexpr auto names_of(StatusKind) { return names("buff", "debuff", "ailment", "neutral"); }
constexpr bool harmful(StatusKind kind) {
    return is_one_of(kind, StatusKind::debuff, StatusKind::ailment);
}

// What a heal, a shield or a hit is a share of.
enum class Measure : std::uint8_t { max_hp, atk, def, damage };
constexpr auto names_of(Measure) { return names("max-hp", "atk", "def", "damage"); }

// What a trigger waits for.
// clang-format off
enum class Moment : std::uint8_t {
    battle_start, turn_start, turn_end, idle_turn, technique, technique_heal, status_landed,
    hit, critical, hit_taken, damage_taken, block, absorb, hp_lost, hp_below, lethal,
    shielded, unshielded, shield_broken, applied, full, ended,
};
constexpr auto names_of(Moment) {
    return names(
        "battle-start", "turn-start", "turn-end", "idle-turn", "technique", "technique-heal",
        "status-landed", "hit", "critical", "hit-taken", "damage-taken", "block", "absorb",
        "hp-lost", "hp-below", "lethal", "shielded", "unshielded", "shield-broken", "applied",
        "full", "ended");
}
// clang-format on

constexpr bool only_for_charms(Moment moment) {
    return is_one_of(moment, Moment::battle_start, Moment::hp_lost, Moment::lethal);
}
constexpr bool only_for_statuses(Moment moment) {
    return is_one_of(moment, Moment::applied, Moment::full, Moment::ended);
}

using MomentMask = std::uint32_t;
constexpr MomentMask bit(Moment moment) { return MomentMask{1} << index(moment); }

// The moment at which a status loses a turn. `next_turn_end` spares the turn that applies it.
enum class Ageing : std::uint8_t { turn_end, next_turn_end, turn_start, caster_turn, round_start };
constexpr auto names_of(Ageing) {
    return names("turn-end", "next-turn-end", "turn-start", "caster-turn", "round-start");
}
constexpr bool at_turn_end(Ageing ageing) {
    return is_one_of(ageing, Ageing::turn_end, Ageing::next_turn_end);
}

enum class Reapply : std::uint8_t { renew, extend, replace, separate, refuse };
constexpr auto names_of(Reapply) {
    return names("renew", "extend", "replace", "separate", "refuse");
}

enum class SpentBy : std::uint8_t { nothing, own_technique, foe_technique };
constexpr auto names_of(SpentBy) { return names("nothing", "own-technique", "foe-technique"); }

enum class Control : std::uint8_t { none, freeze, stun, taunt };
constexpr auto names_of(Control) { return names("none", "freeze", "stun", "taunt"); }
constexpr bool costs_the_action(Control control) {
    return is_one_of(control, Control::freeze, Control::stun);
}

// What a duel cannot model.
enum class Unmodelled : std::uint8_t { movement, allies, kills, summons, fantomon };
constexpr auto names_of(Unmodelled) {
    return names("movement", "allies", "kills", "summons", "fantomon");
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
    bool or_at = false;     // falling to the threshold counts as falling under it
    double threshold = 0;   // a share of max HP, for hp-lost and hp-below
    std::uint8_t every = 1; // Charms only
    std::uint8_t uses = 0;  // Charms only; 0 is no limit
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
};

// When a Technique can be cast.
struct CastingTerms {
    int cooldown = 0;
    int uses = 0; // 0 is no limit
    bool zero_initial_cooldown = false;
    bool before_battle = false;
};

} // namespace rollscope::sxs
