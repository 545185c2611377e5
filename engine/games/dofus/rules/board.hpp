// Questions about the board that roll no dice: who is where, and what can be cast.
#pragma once

#include "engine/games/dofus/formulas/formulas.hpp"
#include "engine/games/dofus/setup.hpp"

namespace rollscope::dofus {

// Why something cannot be done, or is not worth doing.
enum class Obstacle : std::uint8_t {
    none,
    ap,
    cooldown,
    turn_limit,
    not_floor,
    not_empty,
    line,
    range,
    target_limit,
    sight,
    mp,
    no_way,
    fallen,
    hurts_ally,
    helps_enemy,
    tackle,
    reserve,
    no_need,
    condition,
    nobody,
    there
};
constexpr auto names_of(Obstacle) {
    return names("", "too few AP", "on cooldown", "cast as often as a turn allows",
                 "the cell is not floor", "the cell is not empty", "not in a straight line",
                 "out of range", "cast on that target as often as a turn allows",
                 "no line of sight", "too few MP", "no way leads there", "the target has fallen",
                 "it would hit an ally", "it would help an enemy",
                 "a tackle would probably stop the walk", "it would leave too few AP to attack",
                 "no need", "the condition does not hold", "nobody is such a target",
                 "already there");
}

bool covers(Area area, Cell from, Cell aim, Cell cell);

// Away from the centre of a cast, or from the caster for whoever stands on that centre. It is
// {0, 0} for a caster on its own centre.
Cell push_direction(Cell caster, Cell centre, Cell pushed);

struct Board {
    const Setup& setup;
    const State& state;

    std::optional<FighterId> occupant(Cell cell) const;
    bool free(Cell cell) const { return setup.map.floor.has(cell) && !state.occupied.has(cell); }
    bool allied(FighterId a, FighterId b) const { return setup.ref(a).side == setup.ref(b).side; }

    // The standing enemies of `id` on the four cells around `cell`.
    Fighters enemies_beside(FighterId id, Cell cell) const;

    // Those whom a cast reaches, the nearest to its centre first.
    Fighters in_area(const Spell& spell, Cell aim) const;

    bool inside(const Glyph& glyph, Cell cell) const {
        return grid::distance(glyph.centre, cell) <=
               setup[glyph.effect].as<effect::Glyph>()->radius;
    }

    // Whether a glyph acts on a fighter who starts a turn on `cell`, or comes to it from `left`.
    bool sets_off(const Glyph& glyph, Cell cell, std::optional<Cell> left) const;

    // Whether an effect is meant for a fighter who is in its area.
    bool reaches(const Effect& effect, FighterId id) const {
        return effect.on == Whom::all ||
               effect.on == (allied(effect.author.fighter, id) ? Whom::allies : Whom::enemies);
    }

    // What the glyph that an effect lays can do to a fighter who sets it off.
    bool harms(const Effect& glyph, FighterId id) const;
    bool helps(const Effect& glyph, FighterId id) const;

    int longest_range(const Spell& spell) const;

    // What keeps the fighter whose turn it is from casting at all, and from casting at `aim` if it
    // stood on `from`.
    Obstacle obstacle_to(Slot slot) const;
    Obstacle obstacle_to(Slot slot, Cell from, Cell aim) const;

    // Whether one of the fighter's statuses comes of the spell.
    bool has(FighterId id, std::string_view spell_key) const;

    template <Notes Noted>
    Derived<Noted> escape_from(FighterId id, const Fighters& enemies) const {
        const auto from = [&](FighterId enemy) {
            return escape_chance<Noted>(state[id].sheet[Stat::agility],
                                        state[enemy].sheet[Stat::agility]);
        };
        if (enemies.size() == 1) return from(enemies[0]);
        Derived<Noted> chance{"With no enemy", 1, Unit::rate};
        for (const FighterId enemy : enemies) chance.multiply(setup.name(enemy), from(enemy));
        return chance;
    }
};

} // namespace rollscope::dofus
