// The questions about a fight that roll no dice: who is where, and what can be done. The rules, the
// list of legal commands and a fighter who is deciding all ask them here.
#pragma once

#include "engine/games/dofus/formulas/formulas.hpp"
#include "engine/games/dofus/rules/obstacle.hpp"
#include "engine/games/dofus/setup.hpp"

namespace rollscope::dofus {

struct FightView {
    const Setup& setup;
    const State& state;

    // Fighters

    const Build& build_of(FighterId id) const { return setup[state[id].build]; }
    const std::string& name(FighterId id) const { return setup.name_of(state[id]); }
    bool allied(FighterId a, FighterId b) const { return state[a].ref.side == state[b].ref.side; }

    Slot slot_count(FighterId id) const { return static_cast<Slot>(build_of(id).slots.size()); }
    const Spell& spell_of(FighterId id, Slot slot) const {
        return setup[build_of(id).slots[slot].spell];
    }

    // The highest first.
    FighterList by_initiative(Side side) const;

    // Whether one of the effects on the fighter comes of the spell.
    bool is_under(FighterId id, SpellId spell) const;

    // The line of its script that it has yet to play this turn, or null.
    const ScriptLine* script_line_due(FighterId id) const {
        const auto& script = build_of(id).script;
        const std::size_t next = state[id].script_line;
        return next < script.size() && script[next].turn == state[id].turn ? &script[next]
                                                                           : nullptr;
    }

    // Walks

    bool is_free(Cell cell) const {
        return setup.map.floor.has(cell) && !state.occupancy.is_taken(cell);
    }

    // A longer walk takes another decision.
    int most_steps(FighterId id) const { return std::min(state[id][Points::mp], longest_walk); }

    // The standing enemies of `id` on the four cells around `cell`, in the order of turns.
    FighterList enemies_beside(FighterId id, Cell cell) const;

    bool stops_walk(FighterId id, Cell entered) const {
        return !enemies_beside(id, entered).empty();
    }

    template <Notes Noted>
    Derived<Noted> escape_from(FighterId id, const FighterList& enemies) const {
        const auto from = [&](FighterId enemy) {
            return escape_chance<Noted>(state[id].sheet[Stat::agility],
                                        state[enemy].sheet[Stat::agility]);
        };
        if (enemies.size() == 1) return from(enemies[0]);
        Derived<Noted> chance{"With no enemy", 1, Unit::rate};
        for (const FighterId enemy : enemies) chance.multiply(name(enemy), from(enemy));
        return chance;
    }

    // Casts. The caster is the fighter whose turn it is.

    int longest_range(FighterId caster, const Spell& spell) const {
        const int bonus = spell.modifiable ? state[caster].sheet[Stat::range] : 0;
        return std::max(spell.range.least, spell.range.most + bonus);
    }

    // What forbids the spell wherever it is aimed.
    Obstacle obstacle_to_spell(FighterId caster, Slot slot) const {
        const Spell& spell = spell_of(caster, slot);
        if (state[caster][Points::ap] < spell.ap) return Obstacle::ap;
        if (state[caster].turn < state[caster].ready_at[slot]) return Obstacle::cooldown;
        if (spell.per_turn > 0 && state.turn.casts.uses(slot) >= spell.per_turn)
            return Obstacle::turn_limit;
        return Obstacle::none;
    }

    // What would forbid the aim, if the caster stood on `from`.
    Obstacle obstacle_to_aim(FighterId caster, Slot slot, Cell from, Cell aim) const;

    // What forbids the cast, here and now.
    Obstacle obstacle_to(FighterId caster, CastCommand cast) const {
        const Obstacle obstacle = obstacle_to_spell(caster, cast.slot);
        return obstacle != Obstacle::none
                   ? obstacle
                   : obstacle_to_aim(caster, cast.slot, state[caster].cell, cast.aim);
    }

    // Who would stand on `cell` if `mover` stood on `moved_to`.
    std::optional<FighterId> occupant_after_move(Cell cell, FighterId mover, Cell moved_to) const {
        if (cell == moved_to) return mover;
        return cell == state[mover].cell ? std::nullopt : state.occupancy.at(cell);
    }

    // Whether an effect is meant for a fighter who is in its area.
    bool reaches(const Effect& effect, FighterId caster, FighterId id) const {
        return effect.on == Recipients::all ||
               effect.on == (allied(caster, id) ? Recipients::allies : Recipients::enemies);
    }

    // Glyphs

    const GlyphEffect& kind_of(const Glyph& glyph) const {
        return std::get<GlyphEffect>(setup[glyph.effect].kind);
    }

    bool is_inside(const Glyph& glyph, Cell cell) const {
        return grid::distance(glyph.centre, cell) <= kind_of(glyph).radius;
    }

    // Whether a glyph acts on a fighter who comes to `cell` from `left`, or with no `left` starts a
    // turn on it.
    bool sets_off(const Glyph& glyph, Cell cell, std::optional<Cell> left) const;

    // What one of `owner`'s glyphs can do to a fighter who sets it off.
    bool can_harm(const GlyphEffect& glyph, FighterId owner, FighterId id) const;
    bool can_help(const GlyphEffect& glyph, FighterId owner, FighterId id) const;

private:
    static constexpr int longest_walk = 32;
    static_assert(longest_walk <= limit::grid, "a grid::Path must hold it");
};

} // namespace rollscope::dofus
