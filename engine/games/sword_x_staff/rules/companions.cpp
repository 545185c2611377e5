// Summons and Fantomon: how they come, and how they go.
#include "engine/games/sword_x_staff/rules/grid_rules.hpp"
#include "engine/games/sword_x_staff/rules/health.hpp"
#include "engine/games/sword_x_staff/rules/statuses.hpp"
#include "engine/games/sword_x_staff/rules/triggers.hpp"

namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND {
namespace {

constexpr Salt leaving_salt{"leaving"};

FighterState& owner_of(Fight& fight, const FighterState& companion) {
    return fight.state[companion.build->companion.owner];
}

bool has_given_what_is_held(const State& state, FighterId id) {
    const auto gave = [&](const ActiveStatus& held) { return held.author.fighter == id; };
    return std::ranges::any_of(state.roster.bodies(), [&](const FighterState& holder) {
        return (holder.standing() || holder.is_character()) &&
               std::ranges::any_of(holder.statuses, gave);
    });
}

// The game's order for the nearest free cell, but as the owner's side sees the field. In the map's
// own order one side's companions would come behind the enemy, and a mirror would not be even.
std::optional<Cell> room_near(const Fight& fight, const FighterState& owner, Cell wanted) {
    const Side side = owner.ref.side;
    const auto on_map = [&](Cell offset) {
        return cell_from(wanted, fight.setup.forward[index(side)], side == Side::right,
                         {offset.x, -offset.y});
    };
    const auto has_room = [&](Cell offset) {
        return is_free(fight.setup, fight.state, on_map(offset));
    };
    return first_around({}, 2 * limit::grid, has_room).transform(on_map);
}

// The field has as many places as the roster. If all are taken, one of the fallen companions that
// block a cell gives it up.
void keep_a_place_free(State& state) {
    std::size_t taken = 0;
    std::optional<Cell> spare;
    state.occupancy.cells().for_each([&](Cell cell) {
        const FighterId id = *state.occupancy.at(cell);
        ++taken;
        if (!state.roster.remembers(id) || !(state[id].standing() || state[id].is_character()))
            spare = cell;
    });
    if (taken == limit::fighters && spare) state.occupancy.leave(*spare);
}

// The lowest number that no standing companion of the same build has.
std::uint8_t free_number(const State& state, const Build& build) {
    std::uint8_t number = 1;
    while (std::ranges::any_of(state.roster.bodies(), [&](const FighterState& unit) {
        return unit.build == &build && unit.standing() && unit.namesake == number;
    }))
        ++number;
    return number;
}

// On `cell` or the nearest free one. Null if there is no room. A decoy is given its `link`.
FighterState* bring(Fight& fight, const Build& build, FighterState& owner, Cell cell,
                    FighterId link, const Occasion& occasion) {
    State& state = fight.state;
    const auto free = room_near(fight, owner, cell);
    if (!free || fight.over()) return nullptr;
    FighterState body = entering(build);
    body.cell = *free;
    body.mirrored = owner.mirrored;
    body.link = link;
    body.namesake = free_number(state, build);
    const double wait = build.companion.acts_at_once ? 0 : interval_of(body);
    body.clock = build.kind == UnitKind::decoy ? std::numeric_limits<double>::infinity()
                                               : state.clock + wait;
    const auto id = fight.arrive(build.companion.shown, body, owner.ref.id, [&](FighterId earlier) {
        return state[earlier].kept_in_turn < state.turns_begun;
    });
    if (!id) return nullptr;
    fight.count_effect(stat_count);
    FighterState& arrived = state[*id];
    arrived.set_turn(0);
    if (!fight.setup.options.companions_free_cells) keep_a_place_free(state);
    state.occupancy.enter(*id, arrived.cell);

    const auto arrival = fight.under_last();
    Occasion own = own_occasion(fight, arrived);
    own.depth = occasion.depth;
    fire(fight, arrived, Moment::battle_start, own);
    refresh_auras(fight, own);
    return &arrived;
}

void dismiss(Fight& fight, FighterState& companion, const char* reason, const Occasion& occasion) {
    if (!in_play(fight, companion)) return;
    fight.depart(companion.ref.id, reason);
    const auto left = fight.under_last();
    answer_companion_gone(fight, companion, occasion);
}

// In order of arrival.
FighterList standing_units(const State& state, const auto& wanted) {
    return state.roster.everyone().filtered([&](FighterId id) {
        return state[id].standing() && !state[id].is_character() && wanted(state[id]);
    });
}

// A recast fills an empty place, or else replaces the oldest. An enemy has one decoy.
void make_room(Fight& fight, const Build& build, FighterId link, const Occasion& occasion) {
    const CompanionTerms& terms = build.companion;
    const FighterList alike = standing_units(fight.state, [&](const FighterState& unit) {
        if (build.kind == UnitKind::decoy) return unit.kind == UnitKind::decoy && unit.link == link;
        return unit.build->companion.owner == terms.owner && unit.build->companion.key == terms.key;
    });
    const std::size_t places = build.kind == UnitKind::decoy ? 1 : terms.cells.size();
    if (alike.size() >= std::max<std::size_t>(1, places))
        dismiss(fight, fight.state[alike[0]], "is replaced", occasion);
}

void pass_debuffs_on(Fight& fight, const FighterState& decoy, const Occasion& occasion) {
    FighterState& linked = fight.state[decoy.link];
    for (const ActiveStatus& held : decoy.statuses) {
        if (!harmful(held.status->kind) || !in_play(fight, linked) ||
            !can_hold(linked, *held.status, fight.state[held.author.fighter]))
            continue;
        const effect::Apply again{{.turns = held.turns, .stacks = held.stacks, .chains = false},
                                  held.status};
        const Occasion passed{occasion.place.within(axis::occurrence(held.instance)),
                              fight.state[held.author.fighter], linked, no_facts, occasion.depth};
        give_status(fight, again, {passed, linked, held.author.account});
    }
}

void show_gauge(Fight& fight, const FighterState& owner) {
    fight.emit([&] { return event::ResourceChange{owner.ref.id, shown_gauge(owner)}; });
}

} // namespace

void run(Fight& fight, const effect::Summon& summon, const EffectUse& use) {
    if (!fight.setup.on_grid()) return;
    FighterState& owner = use.user();
    const std::vector<const Build*>& builds = fight.setup[use.account].summons[summon.unit];
    const FighterId link = use.occasion.target.ref.id;
    const bool is_decoy = builds.size() > 1;
    if (is_decoy && (index(link) >= builds.size() || !use.occasion.target.standing())) return;
    const Build* const build = builds[is_decoy ? index(link) : 0];
    if (!build) return;

    const Coverage* const coverage = own_cast(use.occasion);
    const std::vector<Offset>& offsets = build->companion.cells;
    const Cell way = way_of(fight, use.occasion);
    FighterState* last = nullptr;
    for (std::size_t nth = 0; nth < std::max<std::size_t>(1, offsets.size()); ++nth) {
        const Occasion call = use.occasion.within(axis::occurrence(nth));
        make_room(fight, *build, link, call);
        const Cell cell = !offsets.empty()
                              ? cell_from(owner.cell, way, owner.mirrored, offsets[nth])
                          : coverage ? coverage->aim
                                     : owner.cell;
        if (!in_play(fight, owner) || (is_decoy && !use.occasion.target.standing())) return;
        last = bring(fight, *build, owner, cell, link, call);
    }
    if (last) fire(fight, owner, Moment::summoned, use.occasion.leading_to(no_facts).about(*last));
}

void run_on_any_target(Fight& fight, const CharmTrigger& support, const Occasion& occasion) {
    const Coverage* const coverage = own_cast(occasion);
    const FighterList reached =
        (coverage ? coverage->touched : FighterList{}).filtered([&](FighterId id) {
            return fight.state.roster.stands(id);
        });
    const FighterRef owner = occasion.actor.ref;
    const RollSite site =
        RollSite::of(occasion.place, owner, owner, fight.setup.account(support.account).name);
    FighterState& target = reached.empty()
                               ? occasion.target
                               : fight.state[fight.pick_among(rule::target, site, reached)];
    run_effects(fight, support.trigger->effects, support.account,
                {occasion.place, occasion.actor, target, occasion.facts, occasion.depth,
                 occasion.technique, occasion.ally});
}

// Nothing is gained while the Fantomon is out. It comes at once, before or behind an owner who
// faces its nearest enemy.
void fill_gauge(Fight& fight, FighterState& owner, int gain, const Occasion& occasion) {
    const FantomonTerms& terms = owner.build->fantomon;
    if (!terms.adult || owner.fantomon_out || !in_play(fight, owner)) return;
    owner.gauge = std::min(terms.gauge_full, owner.gauge + gain);
    show_gauge(fight, owner);
    if (owner.gauge < terms.gauge_full) return;
    const auto full = fight.under_last();
    const Cell way = way_at_rest(fight.setup, fight.state, owner);
    const Cell cell =
        cell_from(owner.cell, way, owner.mirrored, terms.adult->companion.cells.front());
    if (!room_near(fight, owner, cell)) return;
    owner.fantomon_out = true;
    bring(fight, *terms.adult, owner, cell, owner.ref.id, occasion);
}

// A companion's life drops as its own turn ends, and a decoy's as its owner's does.
void age_companions(Fight& fight, FighterState& actor) {
    const auto ages_now = [&](const FighterState& unit) {
        const FighterId counted =
            unit.kind == UnitKind::decoy ? unit.build->companion.owner : unit.ref.id;
        return unit.life > 0 && counted == actor.ref.id;
    };
    for (FighterState& unit : fight.state.roster.bodies())
        if (ages_now(unit) && unit.standing() && --unit.life == 0)
            dismiss(fight, unit, "leaves", own_occasion(fight, actor));
}

// A rule may be at work on a companion that has gone for the rest of that turn, and in any turn
// that begins with one of its statuses held.
void keep_givers(State& state) {
    for (FighterState& unit : state.roster.bodies())
        if (!unit.standing() && unit.kept_in_turn == state.turns_begun &&
            has_given_what_is_held(state, unit.ref.id))
            ++unit.kept_in_turn;
}

// A decoy goes if either of its ends falls.
void dismiss_decoys(Fight& fight, const FighterState& fallen, const Occasion& occasion) {
    for (FighterState& unit : fight.state.roster.bodies())
        if (unit.kind == UnitKind::decoy &&
            (unit.link == fallen.ref.id || unit.build->companion.owner == fallen.ref.id))
            dismiss(fight, unit, "fades", occasion);
}

void answer_companion_gone(Fight& fight, FighterState& gone, const Occasion& cause) {
    FighterState& owner = owner_of(fight, gone);
    const Options& options = fight.setup.options;
    if (options.companions_free_cells || gone.presence != Presence::defeated)
        fight.state.occupancy.leave(gone.cell);
    else
        fight.note(gone.ref.id, "still blocks its cell");
    gone.kept_in_turn = std::max(1, fight.state.turns_begun); // the set-up phase has no turn end
    if (gone.kind == UnitKind::fantomon) {
        owner.fantomon_out = false;
        owner.gauge = options.gauge_empties ? 0 : owner.build->fantomon.gauge_start;
        show_gauge(fight, owner);
    }
    const Occasion occasion = cause.within(leaving_salt + axis::actor(gone.ref.dice_key));
    end_what_depends_on(fight, gone, occasion);
    if (gone.kind == UnitKind::decoy) pass_debuffs_on(fight, gone, occasion);
    ask_leaving_charms(fight, gone, occasion);
    if (gone.kind != UnitKind::fantomon)
        fire(fight, owner, Moment::summon_gone, occasion.about(gone));
}

} // namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND
