// Walks, tackles, pushes and teleports, and the glyphs that they lead into.
#pragma once

#include "engine/games/dofus/ai/mind.hpp"
#include "engine/games/dofus/rules/health.hpp"

namespace rollscope::dofus {

constexpr Salt glyph_salt{"glyph"};
constexpr Salt walk_salt{"walk"};

template <class F>
void lay_glyph(F& fight, EffectId id, const Casting& casting) {
    const Effect& effect = fight.setup[id];
    auto& glyphs = fight.state.glyphs;
    if (glyphs.full())
        return fight.overflow(effect.author.fighter,
                              "would lay one glyph more than a fight has room for");
    set_glyph_turns(
        fight,
        &glyphs.push_back({fight.state.next_instance++, casting.aim, id, 0, casting.critical}),
        effect.turns);
}

// A glyph can fell its own owner, whose glyphs then leave the list, so each is found by its number.
template <class F>
[[gnu::noinline]] void fire_glyphs(F& fight, FighterId id, std::optional<Cell> left) {
    auto& glyphs = fight.state.glyphs;
    const FighterState& victim = fight.state[id];
    for (std::uint32_t next = 0; victim.standing() && !fight.over();) {
        Glyph* const found = std::ranges::find_if(glyphs, [&](const Glyph& one) {
            return one.instance >= next && fight.board().sets_off(one, victim.cell, left);
        });
        if (found == glyphs.end()) return;
        Glyph& glyph = *found;
        next = glyph.instance + 1;
        const Effect& effect = fight.setup[glyph.effect];
        const Spell& spell = fight.setup.spell_of(effect);
        std::uint32_t earlier = 0;
        for (const Glyph& other : glyphs)
            earlier += other.effect == glyph.effect ? other.firings : 0;
        ++glyph.firings;
        Casting firing{fight.turn_place()
                           .at(glyph_salt)
                           .within(spell.salt.within(effect.salt)(earlier) +
                                   axis::actor(index(effect.author.fighter))),
                       victim.cell,
                       {},
                       glyph.critical};
        firing.targets.push_back(id);
        fight.emit(
            [&] { return event::Trigger{effect.author.fighter, spell.key, EntryKind::skill}; });
        const auto trigger = fight.under_last();
        run_effects(fight, effect.as<effect::Glyph>()->effects, firing);
        fight.wait(pause::after_effect);
    }
}

template <class F>
void shift(F& fight, FighterId id, std::span<const Cell> path, MoveKind kind) {
    State& state = fight.state;
    const auto cells = static_cast<int>(path.size());
    const Time duration = kind == MoveKind::jump
                              ? pause::jump
                              : cells * (kind == MoveKind::walk ? pause::step : pause::pushed);
    fight.emit([&] { return event::Move{id, {path.begin(), path.end()}, duration, kind}; });
    state.occupied.remove(state[id].cell);
    state.occupied.add(state[id].cell = path.back());
    if (kind == MoveKind::walk) fight.change(id, [&] { state[id][Points::mp] -= cells; });
    fight.wait(duration);
}

template <class F>
bool escapes(F& fight, FighterId id) {
    const Fighters enemies = fight.board().enemies_beside(id, fight.state[id].cell);
    if (enemies.empty()) return true;
    auto chance = fight.board().template escape_from<F::notes>(id, enemies);
    const double odds = chance.value();
    const DicePlace place =
        fight.turn_place().within(walk_salt(fight.state.turn.escapes[index(enemies[0])]++));
    if (fight.chance(rule::escape, fight.site(place, id, enemies[0]), std::move(chance)))
        return true;

    FighterState& held = fight.state[id];
    const int lost = ap_lost_when_held(held[Points::ap], odds);
    fight.emit([&] {
        return event::Miss{id, enemies[0],
                           lost > 0 ? "tackled, −" + std::to_string(lost) + " AP" : "tackled"};
    });
    fight.change(id, [&] { held.points = {held[Points::ap] - lost, 0}; });
    fight.wait(pause::idle);
    return false;
}

// It ends at the first cell beside an enemy, and pauses for each glyph that it enters.
template <class F>
[[gnu::noinline]] void walk(F& fight, FighterId id, std::span<const Cell> path) {
    const Board board = fight.board();
    const FighterState& walker = fight.state[id];
    fight.count_effect();
    if (!escapes(fight, id)) return;
    for (bool stopped = false; !stopped && !path.empty() && walker[Points::mp] > 0 &&
                               walker.standing() && !fight.over();) {
        std::size_t steps = 0;
        Cell left = walker.cell;
        for (bool entered = false; !entered && !stopped && steps < path.size() &&
                                   std::cmp_less(steps, walker[Points::mp]);
             ++steps) {
            if (steps > 0) left = path[steps - 1];
            stopped = !board.enemies_beside(id, path[steps]).empty();
            entered = std::ranges::any_of(fight.state.glyphs, [&](const Glyph& glyph) {
                return board.sets_off(glyph, path[steps], left);
            });
        }
        shift(fight, id, path.first(steps), MoveKind::walk);
        path = path.subspan(steps);
        fire_glyphs(fight, id, left);
    }
}

template <class F>
void teleport(F& fight, FighterId id, Cell cell) {
    if (!fight.board().free(cell)) return;
    const Cell left = fight.state[id].cell;
    shift(fight, id, {&cell, 1}, MoveKind::jump);
    fire_glyphs(fight, id, left);
}

template <class F>
void collide(F& fight, const RollSite& site, Author author, Cell way, int cells) {
    constexpr int die = 8;
    auto amount = collision_damage<F::notes>(fight.range(rule::collision, site, 1, die),
                                             fight.setup[author.fighter].level, cells);
    for (std::optional id = site.target.id; id && amount.value() > 0 && !fight.over();) {
        const Cell behind = grid::moved(fight.state[*id].cell, way);
        wound(fight, *id, author, amount, amount.value(), {});
        amount.divide("Half goes to the next in the way", 2).round_down("Rounded down");
        id = fight.board().occupant(behind);
    }
}

// The glyphs that it only crosses do nothing.
template <class F>
void push(F& fight, const RollSite& site, Author author, Cell centre, int cells) {
    const FighterId id = site.target.id;
    const Cell left = fight.state[id].cell;
    const Cell way = push_direction(fight.state[author.fighter].cell, centre, left);
    if (way == Cell{}) return;
    Path path;
    for (Cell next = grid::moved(left, way);
         std::cmp_less(path.size(), cells) && fight.board().free(next);
         next = grid::moved(next, way))
        path.push_back(next);
    if (!path.empty()) shift(fight, id, path, MoveKind::push);
    if (const int blocked = cells - static_cast<int>(path.size()); blocked > 0)
        collide(fight, site, author, way, blocked);
    if (!path.empty()) fire_glyphs(fight, id, left);
}

} // namespace rollscope::dofus
