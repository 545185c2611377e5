// The lines of a spell or a weapon, as the rules read them. They belong to no fighter.
#pragma once

#include "engine/games/dofus/content/stats.hpp"
#include "engine/sim/place.hpp"

#include <variant>

namespace rollscope::dofus {

enum class EffectId : std::uint16_t {};
enum class SpellId : std::uint16_t {};

// Among those in its area; `caster` is the caster alone, wherever it stands.
enum class Recipients : std::uint8_t { all, enemies, allies, caster };
constexpr auto names_of(Recipients) { return names("all", "enemies", "allies", "caster"); }

enum class GlyphTrigger : std::uint8_t { turn_start, entry };
constexpr auto names_of(GlyphTrigger) { return names("turn-start", "entry"); }

struct Bounds {
    int least = 0;
    int most = 0;

    bool operator==(const Bounds&) const = default;
};

struct DamageEffect {
    Element element{};
    bool steals = false;
};

struct HealEffect {};

struct PoisonEffect {
    Element element{};
};

struct RemovalEffect {
    Points points{};
    bool certain = false;
    bool steals = false;
};

// The amount is negative for a malus.
struct BoostEffect {
    Stat stat{};
    bool steals = false;
};

struct ArmourEffect {
    std::vector<Element> elements;
};

struct MasteryEffect {
    std::string weapon_type;
};

struct PushEffect {};
struct TeleportEffect {};

struct GlyphEffect {
    int radius = 0;
    GlyphTrigger trigger{};
    std::vector<EffectId> effects;
};

using EffectKind =
    std::variant<DamageEffect, HealEffect, PoisonEffect, RemovalEffect, BoostEffect, ArmourEffect,
                 MasteryEffect, PushEffect, TeleportEffect, GlyphEffect>;

struct Effect {
    EffectKind kind;
    SpellId spell{};
    Salt salt;
    std::string status_key; // of what it leaves on a fighter or on the ground
    Recipients on = Recipients::all;
    Bounds plain;
    Bounds critical;
    int turns = 0;
    double chance = 1;
    int hit = 1; // among the damage lines of its spell
    // What it can do to whom it reaches. A boost whose range spans 0 can do both.
    bool harms = false;
    bool helps = false;

    template <class Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&kind);
    }

    template <class... Kinds>
    bool is() const {
        return (std::holds_alternative<Kinds>(kind) || ...);
    }

    Bounds bounds(bool on_critical) const { return on_critical ? critical : plain; }
    int highest_amount() const { return std::max(plain.most, critical.most); }
    bool can_reach_enemies() const { return is_one_of(on, Recipients::all, Recipients::enemies); }

    // Of the status that a steal leaves on its caster.
    std::string gain_key() const { return status_key + "+gain"; }
};

} // namespace rollscope::dofus
