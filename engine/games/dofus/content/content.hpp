// Spells, weapons and orders as the rules read them.
#pragma once

#include "engine/games/dofus/content/stats.hpp"
#include "engine/schema/condition.hpp"
#include "engine/sim/fight.hpp"

#include <variant>

namespace rollscope::dofus {

constexpr std::size_t most_spells = 10;
constexpr std::size_t most_slots = most_spells + 1; // the weapon comes last

enum class EffectId : std::uint16_t {};
using Slot = std::uint8_t;

enum class Shape : std::uint8_t { circle, cross, bar };
constexpr auto names_of(Shape) { return names("circle", "cross", "bar"); }

// A bar lies across the line of the cast.
struct Area {
    Shape shape = Shape::circle;
    int size = 0;
};

enum class Whom : std::uint8_t { all, enemies, allies, caster };
constexpr auto names_of(Whom) { return names("all", "enemies", "allies", "caster"); }

enum class GlyphTrigger : std::uint8_t { turn_start, entry };
constexpr auto names_of(GlyphTrigger) { return names("turn-start", "entry"); }

struct Bounds {
    int least = 0;
    int most = 0;

    bool operator==(const Bounds&) const = default;
};

namespace effect {

struct Damage {
    Element element{};
    bool steals = false;
};

struct Heal {};

struct Poison {
    Element element{};
};

struct Removal {
    Points points{};
    bool certain = false;
    bool steals = false;
};

// The amount is negative for a malus.
struct Boost {
    Stat stat{};
    bool steals = false;
};

struct Armour {
    std::vector<Element> elements;
};

struct Mastery {
    std::string weapon_type;
};

struct Push {};
struct Teleport {};

struct Glyph {
    int radius = 0;
    GlyphTrigger trigger{};
    std::vector<EffectId> effects;
};

} // namespace effect

struct Effect {
    std::variant<effect::Damage, effect::Heal, effect::Poison, effect::Removal, effect::Boost,
                 effect::Armour, effect::Mastery, effect::Push, effect::Teleport, effect::Glyph>
        what;
    Author author;
    Slot slot = 0;
    Salt salt;
    std::string status_key; // of what it leaves on a fighter or on the ground
    Whom on = Whom::all;
    std::array<Bounds, 2> amounts; // plain, critical
    int turns = 0;
    double chance = 1;
    int hit = 1; // among the damage lines of its spell
    // What it can do to whom it reaches. A boost whose range spans 0 can do both.
    bool harms = false;
    bool helps = false;

    template <class What>
    const What* as() const {
        return std::get_if<What>(&what);
    }

    // Of the status that a steal leaves on its caster.
    std::string gain_key() const { return status_key + "+gain"; }
};

// What the default behaviour uses a spell for. Removals stand in the order that the guide advises.
enum class Role : std::uint8_t {
    heal,
    shield,
    push,
    glyph,
    lasting_loss,
    steal,
    loss,
    certain_loss,
    curse,
    attack,
    jump,
    none // it only harms allies or helps enemies
};

struct Wielding {
    std::string type;
    int class_rate = 100;
    int critical_bonus = 0;
};

struct Spell {
    std::string key;
    std::string name;
    Author author;
    Salt salt;
    int ap = 1;
    Bounds range;
    bool modifiable = false;
    bool sight = true;
    bool line = false;
    bool empty_cell = false;
    int critical = 0; // 1 in so many; 0 for never
    int failure = 0;
    bool failure_ends_turn = false;
    int cooldown = 0;
    int per_turn = 0; // 0 for no limit
    int per_target = 0;
    Area area;
    std::vector<EffectId> effects;
    int hits = 0;
    std::optional<Wielding> weapon;

    Role role = Role::attack;
    Area reach;                  // its area, or that of its glyph
    std::optional<Points> takes; // the points that it removes
    int longest_push = 0;        // of all its lines together
    bool lays_glyph = false;
    double worth = 0;             // mean damage on the opening sheet
    bool hits_hard = false;       // worth at least half as much for its AP as the best attack
    bool waits = false;           // it lays a hostile glyph that acts on entry
    std::vector<Hp> least_damage; // by target, on the opening sheets
};

enum class OrderKind : std::uint8_t { cast, strike, approach, retreat, walk, improvise, end_turn };
constexpr auto names_of(OrderKind) {
    return names("cast", "strike", "approach", "retreat", "walk", "default", "end-turn");
}

// Whom to think of, and in which order.
enum class Pick : std::uint8_t {
    nearest_enemy,
    weakest_enemy,
    strongest_enemy,
    self,
    weakest_ally,
    nearest_ally
};
constexpr auto names_of(Pick) {
    return names("nearest-enemy", "weakest-enemy", "strongest-enemy", "self", "weakest-ally",
                 "nearest-ally");
}

// What a condition can measure.
enum class Measure : std::uint8_t {
    hp,
    hp_share,
    ap,
    ap_share,
    mp,
    mp_share,
    has,
    distance,
    round,
    casts,
    enemies,
    allies
};

struct Priority {
    OrderKind kind{};
    Slot slot = 0;
    Pick pick{};
    bool may_walk = true;
    Condition when;
};

struct ScriptLine {
    int turn = 1;
    OrderKind kind{};
    Slot slot = 0;
    std::optional<FighterId> target;
    Cell cell; // where there is no target
};

} // namespace rollscope::dofus
