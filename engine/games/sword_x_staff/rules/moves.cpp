// Walks, leaps, dashes, pushes and pulls. Only the cell where a move ends sets anything off.
#include "engine/games/sword_x_staff/rules/grid_rules.hpp"
#include "engine/games/sword_x_staff/rules/wounds.hpp"
#include "engine/grid/pushes.hpp"

namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND {
namespace {

constexpr Salt move_salt{"move"};
constexpr Time time_of_a_step{130};
constexpr Time time_of_a_push{220};
constexpr Time longest_leap{400};

grid::Path straight_to(Cell to) {
    grid::Path path;
    path.push_back(to);
    return path;
}

grid::Path shortest_path(const Fight& fight, Cell from, Cell to) {
    grid::Walks walks{from, fight.setup.map.floor, fight.state.occupancy.cells()};
    return walks.path_to(
        *walks.nearest(longest_reach, [&](grid::Walks::Index at) { return walks.cell(at) == to; }));
}

// The fight waits for a walk or a leap. A push goes on while the hits do.
void move_along(Fight& fight, FighterState& unit, const grid::Path& path, MoveKind kind,
                Time duration, const Occasion& cause) {
    if (path.empty() || path[path.size() - 1] == unit.cell) return;
    const Facts facts{.forced = kind == MoveKind::push, .spot = unit.cell};
    unit.cell = path[path.size() - 1];
    fight.state.occupancy.move(facts.spot, unit.cell);
    fight.count_effect();
    fight.emit([&] {
        const bool hops = kind == MoveKind::walk && !fight.setup.options.walks_blocked;
        return event::Move{
            unit.ref.id, {path.begin(), path.end()}, duration, hops ? MoveKind::jump : kind};
    });
    const auto moved = fight.under_last();
    if (!facts.forced) fight.wait(duration);

    const Occasion arrived{cause.place.within(move_salt + axis::actor(unit.ref.dice_key)), unit,
                           unit, facts, cause.depth};
    refresh_auras(fight, arrived);
    touch_ground(fight, unit, Moment::moved, arrived);
    fire(fight, unit, Moment::moved, arrived);
    if (fight.setup.awaits(Moment::foe_enters) && unit.standing())
        tell_side(fight, other(unit.ref.side), Moment::foe_enters, arrived);
}

void jump_near(Fight& fight, FighterState& unit, Cell to, MoveKind kind, Time duration,
               const Occasion& cause) {
    const Cell landing = *nearest_free(fight.setup, fight.state, to, &unit);
    move_along(fight, unit, straight_to(landing), kind, duration, cause);
}

Cell beside(const Fight& fight, const FighterState& leaper, Cell target) {
    const auto around = [&](Cell way) { return grid::moved(target, way); };
    const auto order = [&](Cell way) {
        const Cell cell = around(way);
        return std::tuple{cell != leaper.cell && !is_free(fight.setup, fight.state, cell),
                          grid::distance(cell, leaper.cell),
                          in_own_frame(fight.setup, leaper.ref.side, cell)};
    };
    return around(std::ranges::min(grid::directions, {}, order));
}

Cell reversed(Cell way) { return grid::cell_at(-way.x, -way.y); }

// One who stands on a dash's own line goes to the side that has room, the dasher's right first.
Cell sideways(const Fight& fight, Cell from, Cell way, Cell victim) {
    const Cell right = grid::cell_at(-way.y, way.x);
    const int aside = (victim.x - from.x) * right.x + (victim.y - from.y) * right.y;
    const bool to_the_right =
        aside == 0 ? is_free(fight.setup, fight.state, grid::moved(victim, right)) : aside > 0;
    return to_the_right ? right : reversed(right);
}

// Outside a cast, the pusher aims at its victim from where it stands.
Cell way_of_push(const Fight& fight, PushWay way, const EffectUse& use) {
    const Coverage* const coverage = own_cast(use.occasion);
    const Cell pusher = use.user().cell;
    const Cell victim = use.target.cell;
    const Cell from = coverage ? coverage->from : pusher;
    const Cell aim = coverage ? coverage->aim : victim;
    switch (way) {
    case PushWay::from_caster: return grid::direction(pusher, victim);
    case PushWay::toward_caster: return grid::direction(victim, pusher);
    case PushWay::toward_aim: return grid::direction(victim, aim);
    case PushWay::facing: return grid::facing(from, aim);
    case PushWay::sideways: return sideways(fight, from, grid::facing(from, aim), victim);
    }
    std::unreachable();
}

bool can_be_moved(const Fight& fight, const EffectUse& use) {
    return fight.setup.on_grid() && &use.target != &use.user() && !summary_of(use.target).anchored;
}

} // namespace

void walk_to(Fight& fight, FighterState& walker, Cell to) {
    const bool blocked = fight.setup.options.walks_blocked;
    const grid::Path path = blocked ? shortest_path(fight, walker.cell, to) : straight_to(to);
    const int steps = blocked ? static_cast<int>(path.size()) : grid::distance(walker.cell, to);
    std::uint16_t& walked = fight.state.turn.walked;
    walked = static_cast<std::uint16_t>(walked + steps);
    move_along(fight, walker, path, MoveKind::walk, time_of_a_step * steps,
               own_occasion(fight, walker).within(axis::occurrence(walked)));
}

// A leap goes over anything and a dash through it. Neither costs a move.
void make_approach(Fight& fight, const Coverage& coverage, Time first_hit, const Occasion& cast) {
    const Targeting& targeting = coverage.targeting;
    FighterState& caster = cast.actor;
    const auto go = [&](Cell to) {
        jump_near(fight, caster, to, MoveKind::jump, std::min(first_hit, longest_leap), cast);
    };
    switch (targeting.approach) {
    case Approach::none: return;
    case Approach::leap: return go(coverage.aim);
    case Approach::leap_beside: return go(beside(fight, caster, coverage.aim));
    case Approach::dash:
        return go(cell_from(caster.cell, coverage.way(), false, {.ahead = targeting.dash_cells}));
    }
}

void run(Fight& fight, const effect::Push& push, const EffectUse& use) {
    if (!can_be_moved(fight, use)) return;
    FighterState& victim = use.target;
    const Cell way = way_of_push(fight, push.way, use);
    if (way == Cell{} ||
        !fight.chance(rule::push, use.site(), resisted_chance(push.chance, use, false)))
        return;
    const auto roll = fight.under_last();
    const grid::Push traced = grid::trace_push(victim.cell, way, push.cells, fight.setup.map.floor,
                                               fight.state.occupancy);
    move_along(fight, victim, traced.path, MoveKind::push, time_of_a_push, use.occasion);
    if (traced.cells_blocked == 0 || !fight.setup.options.collisions || !in_play(fight, victim))
        return;
    fight.note(victim.ref.id, "collides");
    deal_true_damage(fight,
                     {use.user(), victim, use.account, Element::physical, use.occasion.place,
                      use.occasion.depth},
                     collision_damage<notes>(use.user().combatant(), victim.combatant()));
}

void run(Fight& fight, const effect::Pull& pull, const EffectUse& use) {
    if (!can_be_moved(fight, use)) return;
    const Coverage* const coverage = own_cast(use.occasion);
    Cell anchor = use.user().cell;
    if (pull.to == PullTo::aim && coverage) anchor = coverage->aim;
    if (pull.to == PullTo::front) anchor = grid::moved(anchor, way_of(fight, use.occasion));
    jump_near(fight, use.target, anchor, MoveKind::push, time_of_a_push, use.occasion);
}

void run(Fight& fight, const effect::Retreat& retreat, const EffectUse& use) {
    if (!fight.setup.on_grid()) return;
    const grid::Push traced =
        grid::trace_push(use.target.cell, reversed(way_of(fight, use.occasion)), retreat.cells,
                         fight.setup.map.floor, fight.state.occupancy);
    if (traced.path.empty()) return;
    move_along(fight, use.target, straight_to(traced.path[traced.path.size() - 1]), MoveKind::jump,
               longest_leap, use.occasion);
}

// To the safest free cell in reach.
void run(Fight& fight, const effect::Teleport& teleport, const EffectUse& use) {
    if (!fight.setup.on_grid()) return;
    FighterState& unit = use.target;
    const auto merit = [&](Cell cell) {
        return std::pair{safety_of(fight.setup, fight.state, unit.ref.side, cell),
                         -in_own_frame(fight.setup, unit.ref.side, cell)};
    };
    std::optional<Cell> best;
    grid::for_each_within(unit.cell, teleport.cells, [&](Cell cell) {
        if (is_free(fight.setup, fight.state, cell) && (!best || merit(cell) > merit(*best)))
            best = cell;
    });
    if (best) move_along(fight, unit, straight_to(*best), MoveKind::jump, Time{}, use.occasion);
}

} // namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND
