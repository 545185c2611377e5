#include "engine/games/dofus/ai/side_effects.hpp"

#include "engine/base/stopping.hpp"
#include "engine/games/dofus/ai/estimates.hpp"
#include "engine/grid/pushes.hpp"

namespace rollscope::dofus {
namespace {

class SideEffectCheck {
public:
    SideEffectCheck(const FightView& view, const ProposedCast& cast)
        : view_(view), state_(view.state), cast_(cast), spell_(cast.spell), caster_(cast.caster) {}

    Obstacle first_found() const {
        if (!cast_.ordered_on && highest_price(view_, caster_, spell_) >= state_[caster_].hp)
            return Obstacle::hurts_ally;
        for (const FighterId id : state_.order) {
            if (!state_[id].standing()) continue;
            if (!spell_.summary.lays_glyph &&
                grid::distance(cast_.aim, cell_of(id)) > spell_.area.size)
                continue;
            for (const EffectId effect : spell_.effects)
                if (const Obstacle obstacle = of_line(view_.setup[effect], id);
                    obstacle != Obstacle::none)
                    return obstacle;
        }
        return Obstacle::none;
    }

private:
    Cell cell_of(FighterId id) const { return id == caster_ ? cast_.from : state_[id].cell; }

    Obstacle of_line(const Effect& effect, FighterId id) const {
        const bool ally = view_.allied(caster_, id);
        const Obstacle wrong = id == cast_.ordered_on ? Obstacle::none
                               : ally                 ? Obstacle::hurts_ally
                                                      : Obstacle::helps_enemy;
        if (const auto* glyph = effect.as<GlyphEffect>()) {
            const bool covered = grid::distance(cast_.aim, cell_of(id)) <= glyph->radius;
            return covered && (ally ? view_.can_harm(*glyph, caster_, id)
                                    : view_.can_help(*glyph, caster_, id))
                       ? wrong
                       : Obstacle::none;
        }
        if ((id == caster_ && spell_.spares_caster()) ||
            !spell_.area.covers(cast_.from, cast_.aim, cell_of(id)) ||
            !view_.reaches(effect, caster_, id))
            return Obstacle::none;
        if (ally ? effect.harms : effect.helps && !is_wasted_heal(effect, id)) return wrong;
        return effect.is<PushEffect>() ? of_push(id) : Obstacle::none;
    }

    // The fighter has all its HP, and no other line of the spell can take any.
    bool is_wasted_heal(const Effect& effect, FighterId id) const {
        return effect.is<HealEffect>() && state_[id].hp == state_[id].max_hp && spell_.hits == 0 &&
               spell_.summary.longest_push == 0;
    }

    // In an area the enemies in the way may be pushed too, so it looks on beyond them.
    Obstacle of_push(FighterId pushed) const {
        const Cell way = grid::push_direction(cast_.from, cast_.aim, cell_of(pushed));
        if (way == Cell{}) return Obstacle::none;
        bool blocked = false;
        Cell cell = grid::moved(cell_of(pushed), way);
        for (int left = spell_.summary.longest_push; left > 0 && view_.setup.map.floor.has(cell);
             cell = grid::moved(cell, way)) {
            if (const auto met = view_.occupant_after_move(cell, caster_, cast_.from)) {
                if (view_.allied(caster_, *met)) return Obstacle::hurts_ally;
                blocked = spell_.area.size == 0;
                continue;
            }
            if (blocked) break;
            if (!view_.allied(caster_, pushed) && enters_helpful_glyph(pushed, cell))
                return Obstacle::helps_enemy;
            --left;
        }
        return Obstacle::none;
    }

    bool enters_helpful_glyph(FighterId id, Cell cell) const {
        stop_point();
        return std::ranges::any_of(state_.glyphs, [&](const Glyph& glyph) {
            return view_.sets_off(glyph, cell, cell_of(id)) &&
                   view_.can_help(view_.kind_of(glyph), glyph.author.fighter, id);
        });
    }

    const FightView& view_;
    const State& state_;
    const ProposedCast& cast_;
    const Spell& spell_;
    FighterId caster_;
};

} // namespace

Obstacle side_effect_of(const FightView& view, const ProposedCast& cast) {
    return SideEffectCheck{view, cast}.first_found();
}

} // namespace rollscope::dofus
