// The course of a fight: rounds, initiative and blows, one blow per step.
#include "engine/games/bloodwars/parts.hpp"
#include "engine/games/bloodwars/rulebook.hpp"
#include "engine/sim/matchup_of.hpp"

namespace rollscope::bloodwars {
namespace {

// Playback times. They are for the eye and change no result.
namespace pause {
constexpr Time before_round{400};
constexpr Time until_blow{420};
constexpr Time after_blow{380};
} // namespace pause

using StrikerWeights = std::array<double, limit::fighters>;

Resource attacks_of(const Setup& setup, const State& state, FighterId id) {
    return {std::string{attacks_resource}, state[id].attacks_left, setup[id].attacks};
}

void set_attacks(auto& fight, FighterId id, int count) {
    fight.state.round_attacks_left += count - std::exchange(fight.state[id].attacks_left, count);
    fight.emit([&] { return event::ResourceChange{id, attacks_of(fight.setup, fight.state, id)}; });
}

void begin_round(auto& fight) {
    State& state = fight.state;
    ++state.progress.round;
    state.round_blows = 0;
    state.first_blow = true;
    fight.open([&] { return event::Round{state.progress.round}; });
    for (const Build& build : fight.setup.builds)
        if (state[build.ref.id].hp > 0) set_attacks(fight, build.ref.id, build.attacks);
    fight.wait(pause::before_round);
}

// One of the fighters by weight, with no roll when only one has any. A roll that is nobody's own
// is recorded as that of the first who takes part.
FighterId pick_fighter(auto& fight, const RolledRule& rule, DicePlace place,
                       std::optional<FighterId> actor, const auto& weight_of) {
    StrikerWeights weights;
    std::array<FighterId, limit::fighters> ids;
    std::size_t count = 0;
    for (const Build& build : fight.setup.builds) {
        weights[count] = weight_of(build);
        ids[count] = build.ref.id;
        count += weights[count] > 0 ? 1 : 0;
    }
    if (count == 1) return ids[0];
    const FighterRef roller = fight.setup.ref(actor.value_or(ids[0]));
    return ids[fight.pick(rule, {place, roller, roller}, {weights.data(), count},
                          [&](std::size_t i) -> const std::string& {
                              return fight.setup.header.fighters[index(ids[i])].name;
                          })];
}

FighterId next_striker(auto& fight) {
    const State& state = fight.state;
    double needed = 0;
    if (fight.setup.options.highest_strikes)
        for (const Build& build : fight.setup.builds)
            if (state[build.ref.id].attacks_left > 0) needed = std::max(needed, build.initiative);
    const DicePlace place = fight.origin().within(axis::turn(state.progress.round) +
                                                  axis::occurrence(state.round_blows));
    return pick_fighter(fight, rule::initiative, place, std::nullopt, [&](const Build& build) {
        return state[build.ref.id].attacks_left > 0 && build.initiative >= needed ? build.initiative
                                                                                  : 0;
    });
}

void defeat(auto& fight, FighterId id) {
    fight.announce_defeat(fight.setup.ref(id));
    set_attacks(fight, id, 0);
    const Side side = fight.setup.ref(id).side;
    if (--fight.state.standing[index(side)] == 0) fight.state.progress.end(victory(other(side)));
}

// Dodge, then hit, then critical.
template <class F>
void strike(F& fight, const RollSite& site, const Hand& hand) {
    const FighterId actor = site.actor.id;
    const FighterId target = site.target.id;
    const Options& options = fight.setup.options;
    const Sheet& own = fight.setup[actor].sheet;
    const Sheet& enemy = fight.setup[target].sheet;
    const Weapon& weapon = hand.weapon;
    const Aim& aim = hand.aims[index(target)];
    const bool first = fight.state.first_blow;
    fight.state.first_blow = first && options.first_blow_waits;

    if (aim.dodge.chance.possible() && fight.chance(rule::dodge, site, aim.dodge, [&] {
            return dodge_chance<F::notes>(weapon.family, enemy, options);
        }))
        return fight.emit([&] { return event::Miss{target, actor, "dodged", true}; });
    if (!fight.chance(rule::hit, site, aim.hit,
                      [&] { return hit_chance<F::notes>(weapon, own, enemy, options); }))
        return fight.emit([&] { return event::Miss{target, actor, "missed"}; });
    const bool critical = fight.chance(rule::critical, site, aim.critical, [&] {
        return critical_chance<F::notes>(weapon, own, enemy, options);
    });
    const Blow blow{fight.range(rule::damage, site, weapon.least, weapon.most), critical, first};
    fight.state.first_blow = false;
    fight.hurt(target, {actor, hand.account}, damage<F::notes>(blow, weapon, own, enemy, options),
               {"physical", critical});
    if (fight.state[target].hp == 0) defeat(fight, target);
}

void attack(auto& fight, FighterId id) {
    State& state = fight.state;
    const Build& build = fight.setup[id];
    FighterState& actor = state[id];
    const bool first_hand = build.attacks - actor.attacks_left < build.hands.front().weapon.attacks;
    const Hand& hand = first_hand ? build.hands.front() : build.hands.back();
    state.actor = id;
    ++state.round_blows;
    ++state.progress.actions;
    ++actor.blows;
    fight.open([&] { return event::Turn{actor.blows, id}; });
    set_attacks(fight, id, actor.attacks_left - 1);

    const DicePlace place = fight.origin().within(axis::actor(index(id)) + axis::turn(actor.blows));
    const FighterId target = pick_fighter(fight, rule::target, place, id, [&](const Build& one) {
        return one.ref.side != build.ref.side && state[one.ref.id].hp > 0 ? 1.0 : 0.0;
    });
    fight.credit(hand.account, &Tally::Credits::uses, 1);
    fight.emit([&] {
        return event::Action{id, fight.setup.accounts[index(hand.account)].key,
                             pause::until_blow + pause::after_blow, ActionKind::cast, target};
    });
    const auto action = fight.under_last();
    fight.wait(pause::until_blow);
    fight.emit([&] { return event::Hit{.actor = id, .target = target, .element = "physical"}; });
    const auto hit = fight.under_last();
    strike(fight, fight.site(place, id, target), hand);
    fight.wait(pause::after_blow);
}

struct Blows {
    using Setup = bloodwars::Setup;
    using State = bloodwars::State;

    template <class Dice, class Recorder>
    static void step(const Setup& setup, State& state, Dice& dice, Recorder& recorder) {
        FightOf fight{setup, state, dice, recorder};
        if (state.round_attacks_left == 0) begin_round(fight);
        fight.close();
        attack(fight, next_striker(fight));
        const bool capped =
            state.round_attacks_left == 0 && state.progress.round == setup.options.round_cap;
        if (capped) state.progress.halt();
        fight.conclude(capped);
    }

    static Scene scene(const Setup& setup, const State& state) {
        Scene scene = Scene::opening(setup.header);
        scene.round = state.progress.round;
        scene.actor = state.actor;
        scene.outcome = state.progress.outcome;
        for (const Build& build : setup.builds) {
            FighterScene& fighter = scene.fighters[index(build.ref.id)];
            fighter.hp = state[build.ref.id].hp;
            fighter.resources = {attacks_of(setup, state, build.ref.id)};
            if (fighter.hp == 0) fighter.presence = Presence::defeated;
        }
        return scene;
    }

    static void each_fighter(const Setup& setup, const State& state, const auto& visit) {
        for (const Fighter& fighter : setup.header.fighters)
            visit(FighterRef{fighter.id, fighter.side}, state[fighter.id].hp, fighter.max_hp);
    }
};

} // namespace

std::shared_ptr<const Matchup> make_matchup(Setup setup) {
    return std::make_shared<MatchupOf<Blows>>(std::move(setup));
}

} // namespace rollscope::bloodwars
