#include "engine/games/dofus/ai/side_effects.hpp"

namespace rollscope::dofus {
namespace {

class Foresight {
public:
    Foresight(const Board& board, const ProposedCast& cast)
        : board_(board), cast_(cast), caster_(cast.spell.author.fighter) {}

    Obstacle first_found() const {
        if (!cast_.ordered_on && price_could_fell()) return Obstacle::hurts_ally;
        for (const FighterId id : board_.state.order) {
            if (!board_.state[id].standing()) continue;
            if (!cast_.spell.lays_glyph &&
                grid::distance(cast_.aim, cell_of(id)) > cast_.spell.area.size)
                continue;
            for (const EffectId effect : cast_.spell.effects)
                if (const Obstacle obstacle = of_line(board_.setup[effect], id);
                    obstacle != Obstacle::none)
                    return obstacle;
        }
        return Obstacle::none;
    }

private:
    Cell cell_of(FighterId id) const { return id == caster_ ? cast_.from : board_.state[id].cell; }

    std::optional<FighterId> occupant(Cell cell) const {
        if (cell == cast_.from) return caster_;
        const auto id = board_.occupant(cell);
        return id == caster_ ? std::nullopt : id;
    }

    // A line on the caster is the spell's price, wherever it is aimed.
    bool price_could_fell() const {
        const FighterState& caster = board_.state[caster_];
        double most = 0;
        for (const EffectId id : cast_.spell.effects) {
            const Effect& effect = board_.setup[id];
            if (const auto* damage = effect.as<effect::Damage>();
                damage && effect.on == Whom::caster)
                most +=
                    boosted<Notes::off>(std::max(effect.amounts[0].most, effect.amounts[1].most),
                                        damage_boosts(caster.sheet, damage->element))
                        .value();
        }
        return most >= static_cast<double>(caster.hp);
    }

    Obstacle of_line(const Effect& effect, FighterId id) const {
        const bool ally = board_.allied(caster_, id);
        const Obstacle wrong = id == cast_.ordered_on ? Obstacle::none
                               : ally                 ? Obstacle::hurts_ally
                                                      : Obstacle::helps_enemy;
        if (const auto* glyph = effect.as<effect::Glyph>())
            return grid::distance(cast_.aim, cell_of(id)) <= glyph->radius &&
                           (ally ? board_.harms(effect, id) : board_.helps(effect, id))
                       ? wrong
                       : Obstacle::none;
        if (!covers(cast_.spell.area, cast_.from, cast_.aim, cell_of(id)) ||
            (cast_.spell.weapon && id == caster_) || !board_.reaches(effect, id))
            return Obstacle::none;
        if (ally ? effect.harms : effect.helps && !is_wasted_heal(effect, id)) return wrong;
        return effect.as<effect::Push>() ? of_push(id) : Obstacle::none;
    }

    bool is_wasted_heal(const Effect& effect, FighterId id) const {
        return effect.as<effect::Heal>() && board_.state[id].hp == board_.state[id].max_hp &&
               cast_.spell.hits == 0 && cast_.spell.longest_push == 0;
    }

    // In an area the enemies in the way may be pushed too, so it looks on beyond them.
    Obstacle of_push(FighterId pushed) const {
        const Cell way = push_direction(cast_.from, cast_.aim, cell_of(pushed));
        if (way == Cell{}) return Obstacle::none;
        bool blocked = false;
        Cell cell = grid::moved(cell_of(pushed), way);
        for (int left = cast_.spell.longest_push; left > 0 && board_.setup.map.floor.has(cell);
             cell = grid::moved(cell, way)) {
            if (const auto met = occupant(cell)) {
                if (board_.allied(caster_, *met)) return Obstacle::hurts_ally;
                blocked = cast_.spell.area.size == 0;
                continue;
            }
            if (blocked) break;
            if (!board_.allied(caster_, pushed) && enters_helpful_glyph(pushed, cell))
                return Obstacle::helps_enemy;
            --left;
        }
        return Obstacle::none;
    }

    bool enters_helpful_glyph(FighterId id, Cell cell) const {
        return std::ranges::any_of(board_.state.glyphs, [&](const Glyph& glyph) {
            return board_.sets_off(glyph, cell, cell_of(id)) &&
                   board_.helps(board_.setup[glyph.effect], id);
        });
    }

    const Board& board_;
    const ProposedCast& cast_;
    FighterId caster_;
};

} // namespace

Obstacle side_effect_of(const Board& board, const ProposedCast& cast) {
    return Foresight{board, cast}.first_found();
}

} // namespace rollscope::dofus
