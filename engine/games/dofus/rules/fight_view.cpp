#include "engine/games/dofus/rules/fight_view.hpp"

#include "engine/grid/sight.hpp"

namespace rollscope::dofus {

FighterList FightView::by_initiative(Side side) const {
    return state.roster.standing(side).sorted_by(
        [&](FighterId id) { return -build_of(id).initiative; });
}

bool FightView::is_under(FighterId id, SpellId spell) const {
    return std::ranges::any_of(state.effects_on(id), [&](const ActiveEffect& active) {
        return setup[active.effect].spell == spell;
    });
}

FighterList FightView::enemies_beside(FighterId id, Cell cell) const {
    return state.order.filtered([&](FighterId other) {
        return grid::distance(state[other].cell, cell) == 1 && state[other].standing() &&
               !allied(id, other);
    });
}

Obstacle FightView::obstacle_to_aim(FighterId caster, Slot slot, Cell from, Cell aim) const {
    const Spell& spell = spell_of(caster, slot);
    const auto occupant = [&](Cell cell) { return occupant_after_move(cell, caster, from); };
    const auto blocks_sight = [&](Cell cell) {
        return setup.map.walls.has(cell) || occupant(cell).has_value();
    };
    if (!setup.map.floor.has(aim)) return Obstacle::not_floor;
    if (spell.empty_cell && occupant(aim)) return Obstacle::not_empty;
    if (spell.line && !grid::in_line(from, aim)) return Obstacle::line;
    const int distance = grid::distance(from, aim);
    if (distance < spell.range.least || distance > longest_range(caster, spell))
        return Obstacle::range;
    if (const auto target = spell.per_target > 0 ? occupant(aim) : std::nullopt;
        target && state.turn.casts.uses(slot, state.roster.place_of(*target)) >= spell.per_target)
        return Obstacle::target_limit;
    if (spell.sight && grid::any_between(from, aim, blocks_sight)) return Obstacle::sight;
    return Obstacle::none;
}

bool FightView::sets_off(const Glyph& glyph, Cell cell, std::optional<Cell> left) const {
    if (!is_inside(glyph, cell)) return false;
    switch (kind_of(glyph).trigger) {
    case GlyphTrigger::turn_start: return !left;
    case GlyphTrigger::entry: return left && !is_inside(glyph, *left);
    }
    std::unreachable();
}

bool FightView::can_harm(const GlyphEffect& glyph, FighterId owner, FighterId id) const {
    return std::ranges::any_of(glyph.effects, [&](EffectId line) {
        return setup[line].harms && reaches(setup[line], owner, id);
    });
}

bool FightView::can_help(const GlyphEffect& glyph, FighterId owner, FighterId id) const {
    return std::ranges::any_of(glyph.effects, [&](EffectId line) {
        return setup[line].helps && reaches(setup[line], owner, id);
    });
}

} // namespace rollscope::dofus
