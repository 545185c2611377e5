// Spells and weapons as the rules read them. Each is compiled once, whoever has it.
#pragma once

#include "engine/games/dofus/content/effects.hpp"
#include "engine/grid/areas.hpp"

namespace rollscope::dofus {

constexpr std::size_t most_spells = 10;             // of one fighter
constexpr std::size_t most_slots = most_spells + 1; // the weapon comes last

// A position among a fighter's spells and its weapon.
using Slot = std::uint8_t;

// What a cast costs and needs, and how it can turn out.
struct CastTerms {
    int ap = 1;
    bool modifiable = false; // bonuses of range apply
    bool sight = true;
    bool line = false;
    bool empty_cell = false;
    int critical = 0; // 1 in so many; 0 for never
    int failure = 0;
    bool failure_ends_turn = false;
    int cooldown = 0;
    int per_turn = 0; // 0 for no limit
    int per_target = 0;
};

struct WeaponTerms {
    std::string type;
    bool rated = true; // the class rate applies
    int critical_bonus = 0;
};

// What the default behaviour uses a spell for.
enum class SpellRole : std::uint8_t {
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

// What a fighter who aims a spell needs to know of its lines as a whole.
struct SpellSummary {
    SpellRole role = SpellRole::none;
    grid::Area reach;              // its area, or that of its glyph
    std::optional<Points> removes; // if that is its role
    int longest_push = 0;          // of all its lines together
    bool lays_glyph = false;
    bool harms_on_entry = false; // its glyph does
};

// A weapon is a spell with `weapon` set, and its key begins with "weapon:".
struct Spell : ContentEntry, CastTerms {
    Salt salt;
    Bounds range;
    grid::Area area;
    std::vector<EffectId> effects;
    int hits = 0; // its damage lines
    std::optional<WeaponTerms> weapon;
    SpellSummary summary;

    bool spares_caster() const { return weapon.has_value(); } // who is in its area
};

// The spells and weapons that are in a fight, and their effects.
struct Spellbook {
    std::vector<Spell> spells;
    std::vector<Effect> effects;

    const Spell& operator[](SpellId id) const { return spells[index(id)]; }
    const Effect& operator[](EffectId id) const { return effects[index(id)]; }

    // Each compiles the entry of the content, unless it is here already.
    SpellId add_spell(const Value& content, std::string_view key, Problems& problems);
    SpellId add_weapon(const Value& content, std::string_view key, Problems& problems);
};

// Sets `harms` and `helps`. The lines of a glyph must be in the book.
void judge_effect(Effect& effect, const Spellbook& book);

SpellSummary summarise(const Spell& spell, const Spellbook& book);

// The spell's own card, then those of the statuses and glyphs that it leaves. A weapon's card shows
// `class_rate`.
std::vector<Card> cards_of(const Spell& spell, const Spellbook& book, int class_rate = 100);

} // namespace rollscope::dofus
