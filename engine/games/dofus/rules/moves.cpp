// Walks and tackles, teleports, and pushes with their collisions.
#include "engine/games/dofus/rules/fight.hpp"
#include "engine/grid/pushes.hpp"

namespace rollscope::dofus::inline ROLLSCOPE_FIGHT_KIND {
namespace {

constexpr Salt walk_salt{"walk"};

void move_along(Fight& fight, FighterId id, std::span<const Cell> path, MoveKind kind) {
    FighterState& mover = fight.state[id];
    const auto cells = static_cast<int>(path.size());
    const Time duration = kind == MoveKind::jump
                              ? pause::jump
                              : cells * (kind == MoveKind::walk ? pause::step : pause::pushed);
    fight.emit([&] { return event::Move{id, {path.begin(), path.end()}, duration, kind}; });
    fight.state.occupancy.move(mover.cell, path.back());
    mover.cell = path.back();
    if (kind == MoveKind::walk) fight.change(id, [&] { mover[Points::mp] -= cells; });
    fight.wait(duration);
}

void hold(Fight& fight, FighterId id, FighterId tackler, double escape) {
    FighterState& held = fight.state[id];
    const int lost = ap_lost_when_held(held[Points::ap], escape);
    fight.emit([&] {
        return event::Miss{id, tackler,
                           lost > 0 ? "tackled, −" + std::to_string(lost) + " AP" : "tackled"};
    });
    fight.change(id, [&] {
        held[Points::ap] -= lost;
        held[Points::mp] = 0;
    });
    fight.wait(pause::idle);
}

// One roll against all the enemies beside it, recorded as against the first.
bool escapes(Fight& fight, FighterId id) {
    State& state = fight.state;
    const FighterList enemies = view(fight).enemies_beside(id, state[id].cell);
    if (enemies.empty()) return true;
    auto chance = view(fight).escape_from<notes>(id, enemies);
    const double escape = chance.value();
    const DicePlace place = turn_place(fight).within(
        walk_salt(state.turn.escapes[state.roster.place_of(enemies[0])]++));
    if (fight.chance(rule::escape, fight.site(place, id, enemies[0]), std::move(chance)))
        return true;
    hold(fight, id, enemies[0], escape);
    return false;
}

// The part of a walk that goes with no pause.
struct Stretch {
    std::size_t steps = 0;
    Cell last_left; // by its last step
    bool stopped = false;
};

// Up to the first cell that is beside an enemy or sets off a glyph, if the MP last.
Stretch next_stretch(const FightView& now, FighterId id, std::span<const Cell> path) {
    Stretch stretch;
    Cell at = now.state[id].cell;
    for (const Cell next : path) {
        stretch = {stretch.steps + 1, at, now.stops_walk(id, next)};
        const auto acts = [&](const Glyph& glyph) { return now.sets_off(glyph, next, at); };
        if (stretch.stopped || std::cmp_equal(stretch.steps, now.state[id][Points::mp]) ||
            std::ranges::any_of(now.state.glyphs, acts))
            break;
        at = next;
    }
    return stretch;
}

// Each fighter in the way takes half of what the one before it took.
void collide(Fight& fight, const RollSite& site, Author author, Cell way, int cells) {
    constexpr int die = 8;
    auto amount = collision_damage<notes>(fight.range(rule::collision, site, 1, die),
                                          view(fight).build_of(author.fighter).level, cells);
    for (std::optional id = site.target.id; id && amount.value() > 0 && !fight.over();) {
        fight.count_effect();
        wound(fight, *id, author, amount, amount.value());
        amount.divide("Half goes to the next in the way", 2).round_down("Rounded down");
        id = fight.state.occupancy.at(grid::moved(fight.state[*id].cell, way));
    }
}

} // namespace

// It pauses for each glyph that it enters, which may take its MP or fell it.
void walk(Fight& fight, FighterId id, std::span<const Cell> path) {
    const FighterState& walker = fight.state[id];
    fight.count_effect();
    if (!escapes(fight, id)) return;
    while (!path.empty() && walker[Points::mp] > 0 && walker.standing() && !fight.over()) {
        const Stretch stretch = next_stretch(view(fight), id, path);
        move_along(fight, id, path.first(stretch.steps), MoveKind::walk);
        fire_glyphs(fight, id, stretch.last_left);
        if (stretch.stopped) return;
        path = path.subspan(stretch.steps);
    }
}

void teleport(Fight& fight, FighterId id, Cell cell) {
    if (!view(fight).is_free(cell)) return;
    const Cell left = fight.state[id].cell;
    move_along(fight, id, {&cell, 1}, MoveKind::jump);
    fire_glyphs(fight, id, left);
}

// The glyphs that it only crosses do nothing.
void push(Fight& fight, const RollSite& site, const SpellUse& use, int cells) {
    const State& state = fight.state;
    const FighterId id = site.target.id;
    const Cell left = state[id].cell;
    const Cell way = grid::push_direction(state[use.author.fighter].cell, use.centre, left);
    const auto [path, cells_blocked] =
        grid::trace_push(left, way, cells, fight.setup.map.floor, state.occupancy);
    if (!path.empty()) move_along(fight, id, path, MoveKind::push);
    if (cells_blocked > 0) collide(fight, site, use.author, way, cells_blocked);
    if (!path.empty()) fire_glyphs(fight, id, left);
}

} // namespace rollscope::dofus::inline ROLLSCOPE_FIGHT_KIND
