#include "engine/games/dofus/rules/board.hpp"

#include "engine/grid/sight.hpp"

namespace rollscope::dofus {

bool covers(Area area, Cell from, Cell aim, Cell cell) {
    if (grid::distance(aim, cell) > area.size) return false;
    if (area.shape == Shape::circle) return true;
    if (area.shape == Shape::cross) return grid::in_line(aim, cell);
    return grid::direction(from, aim).x != 0 ? cell.x == aim.x : cell.y == aim.y;
}

Cell push_direction(Cell caster, Cell centre, Cell pushed) {
    return grid::direction(pushed == centre ? caster : centre, pushed);
}

std::optional<FighterId> Board::occupant(Cell cell) const {
    if (!state.occupied.has(cell)) return std::nullopt;
    for (const FighterId id : state.order)
        if (state[id].standing() && state[id].cell == cell) return id;
    return std::nullopt;
}

Fighters Board::enemies_beside(FighterId id, Cell cell) const {
    Fighters found;
    for (const FighterId other : state.order)
        if (grid::distance(state[other].cell, cell) == 1 && state[other].standing() &&
            !allied(id, other))
            found.push_back(other);
    return found;
}

Fighters Board::in_area(const Spell& spell, Cell aim) const {
    const FighterId caster = spell.author.fighter;
    Fighters found;
    grid::any_within(aim, spell.area.size, [&](Cell cell) {
        if (const auto id = occupant(cell); id &&
                                            covers(spell.area, state[caster].cell, aim, cell) &&
                                            !(spell.weapon && id == caster))
            found.push_back(*id);
        return false;
    });
    return found;
}

bool Board::sets_off(const Glyph& glyph, Cell cell, std::optional<Cell> left) const {
    const GlyphTrigger trigger = setup[glyph.effect].as<effect::Glyph>()->trigger;
    return inside(glyph, cell) && (left ? trigger == GlyphTrigger::entry && !inside(glyph, *left)
                                        : trigger == GlyphTrigger::turn_start);
}

bool Board::harms(const Effect& glyph, FighterId id) const {
    return std::ranges::any_of(glyph.as<effect::Glyph>()->effects, [&](EffectId line) {
        return setup[line].harms && reaches(setup[line], id);
    });
}

bool Board::helps(const Effect& glyph, FighterId id) const {
    return std::ranges::any_of(glyph.as<effect::Glyph>()->effects, [&](EffectId line) {
        return setup[line].helps && reaches(setup[line], id);
    });
}

int Board::longest_range(const Spell& spell) const {
    const int bonus = spell.modifiable ? state[spell.author.fighter].sheet[Stat::range] : 0;
    return std::max(spell.range.least, spell.range.most + bonus);
}

Obstacle Board::obstacle_to(Slot slot) const {
    const FighterState& caster = state[*state.actor];
    const Spell& spell = setup[*state.actor].spells[slot];
    if (caster[Points::ap] < spell.ap) return Obstacle::ap;
    if (caster.turn < caster.ready_at[slot]) return Obstacle::cooldown;
    if (spell.per_turn > 0 && std::cmp_greater_equal(state.turn.uses[slot], spell.per_turn))
        return Obstacle::turn_limit;
    return Obstacle::none;
}

Obstacle Board::obstacle_to(Slot slot, Cell from, Cell aim) const {
    const FighterId caster = *state.actor;
    const Spell& spell = setup[caster].spells[slot];
    const auto taken = [&](Cell cell) {
        return state.occupied.has(cell) && cell != state[caster].cell;
    };
    if (!setup.map.floor.has(aim)) return Obstacle::not_floor;
    if (spell.empty_cell && (aim == from || taken(aim))) return Obstacle::not_empty;
    if (spell.line && !grid::in_line(from, aim)) return Obstacle::line;
    const int distance = grid::distance(from, aim);
    if (distance < spell.range.least || distance > longest_range(spell)) return Obstacle::range;
    if (spell.per_target > 0 && (aim == from || taken(aim)) &&
        std::cmp_greater_equal(
            state.turn.uses_on[slot][index(aim == from ? caster : *occupant(aim))],
            spell.per_target))
        return Obstacle::target_limit;
    if (spell.sight && grid::any_between(from, aim, [&](Cell cell) {
            return setup.map.walls.has(cell) || taken(cell);
        }))
        return Obstacle::sight;
    return Obstacle::none;
}

bool Board::has(FighterId id, std::string_view spell_key) const {
    return std::ranges::any_of(state.statuses.of(id), [&](const Held& held) {
        return setup.spell_of(setup[held.effect]).key == spell_key;
    });
}

} // namespace rollscope::dofus
