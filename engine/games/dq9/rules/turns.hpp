// One fighter's turn: what hinders it, what it does, and what wears off afterwards.
#pragma once

#include "engine/games/dq9/rules/monsters.hpp"

namespace rollscope::dq9 {

constexpr auto percent_odds = [] {
    std::array<Threshold, 101> odds;
    for (std::size_t percent = 0; percent < odds.size(); ++percent)
        odds[percent] = Threshold::of({static_cast<double>(percent) / 100});
    return odds;
}();

template <class F>
void lose_turn(F& fight, FighterId id, std::optional<Status> cause) {
    fight.state.combo = {};
    fight.emit([&] {
        return event::Action{id, std::string{cause ? name_of(*cause) : "pass"}, pause::idle,
                             cause ? ActionKind::skip : ActionKind::pass};
    });
}

template <class F>
void react_in_confusion(F& fight, const RollSite& turn) {
    enum Reaction : std::uint8_t { dazed, baffled, frozen, calls, flees };
    const FighterId id = turn.actor.id;
    const Build& build = fight.build(id);
    const std::array weights{1.0, 1.0, 1.0, 1.0, 1.0};
    const std::size_t count = build.member() || fight.setup.options.scripted ? flees : flees + 1;
    const auto labels = names("is dazed", "is baffled", "is too flustered to move",
                              build.member() ? "stares blankly" : "calls for backup", "flees");
    const std::size_t reaction = fight.pick(rule::reaction, turn, {weights.data(), count},
                                            [&](std::size_t i) { return labels[i]; });
    lose_turn(fight, id, Status::confusion);
    const auto action = fight.under_last();
    if (reaction != flees) fight.note(id, labels[reaction]);
    if (reaction == frozen && !build.metal) afflict(fight, id, Status::paralysis);
    if (reaction == calls && !build.member()) {
        std::size_t most = most_monsters;
        for (const Known& known : build.skills)
            if (const auto* call = known.skill.find<effect::Call>()) most = call->most;
        call_backup(fight, id, most);
    }
    if (reaction == flees) flee(fight, turn);
}

// The turn in which a state ends is lost too. Gives a command if a confused fighter attacks.
template <class F>
[[gnu::noinline]] Command hindered_turn(F fight, const RollSite& turn) {
    const FighterId id = turn.actor.id;
    FighterState& actor = fight.state[id];
    const Status worst = actor.has(Status::paralysis)   ? Status::paralysis
                         : actor.has(Status::sleep)     ? Status::sleep
                         : actor.has(Status::lost_turn) ? Status::lost_turn
                                                        : Status::confusion;
    if (worst != Status::confusion) {
        lose_turn(fight, id, worst);
        const auto action = fight.under_last();
        if (worst != Status::lost_turn) end_statuses(fight, id, bit(Status::lost_turn), "wore off");
        age_status(fight, turn, worst);
    } else if (age_status(fight, turn, worst)) {
        lose_turn(fight, id, worst);
    } else {
        Fighters others = fight.battle().allies(id);
        others.erase(std::ranges::find(others, id));
        if (!others.empty() && fight.flip(rule::betrayal, turn, "A coin", 0.5))
            return Command::use(0, fight.pick_among(turn, others));
        react_in_confusion(fight, turn);
    }
    fight.wait(pause::idle);
    return {};
}

template <class F>
[[gnu::noinline, gnu::flatten]] Command companion_command(F fight, const RollSite& turn) {
    const FighterId id = turn.actor.id;
    Urges urges{};
    const Tactic tactic = fight.build(id).tactic;
    for (std::size_t i = 0; i < urge_count; ++i) {
        const Urge& urge = urge_of(tactic, i);
        const RollSite site{turn.place.at(axis::occurrence(i)), turn.actor, turn.actor,
                            urge_names[i]};
        const Threshold& odds = percent_odds[urge.chance];
        if (fight.chance(rule::urge, site, odds, [&] {
                return fixed_chance<F::notes>("The tactic's table", odds.chance.value);
            }))
            urges[i] = urge.least < urge.most
                           ? fight.range(rule::weight, site, urge.least, urge.most)
                           : urge.least;
    }
    return fight.explained(id, [&](event::Decision* explanation) {
        return follow_tactic(fight.battle(), id, urges, explanation);
    });
}

template <class F>
void take_turn(F& fight, FighterId id) {
    FighterState& actor = fight.state[id];
    const Build& build = fight.build(id);
    fight.state.actor = id;
    ++fight.state.progress.actions;
    ++actor.turn;
    fight.open([&] { return event::Turn{static_cast<int>(actor.turn), id}; });
    const RollSite turn = fight.turn_site(id);
    if (actor.has(Status::pincushion)) end_status(fight, id, Status::pincushion, "wore off");

    const bool hindered = (actor.mask & statuses::hindering) != 0;
    if (!hindered && build.member() && actor.command.kind == Command::Kind::none) {
        lose_turn(fight, id, std::nullopt);
        return fight.wait(pause::idle); // such a turn counts nothing down
    }
    const bool decides = !hindered && actor.command.kind != Command::Kind::use;
    const auto choose = [&](event::Decision* explanation) {
        return choose_action(fight, turn, explanation);
    };
    const Command command =
        hindered         ? hindered_turn(fight, RollSite{turn})
        : build.member() ? (decides ? companion_command(fight, RollSite{turn}) : actor.command)
                         : (decides ? fight.explained(id, choose) : settled_action(fight, turn));
    if (command.kind == Command::Kind::use) {
        const auto decision =
            fight.under_last(decides && (build.member() || !build.patterns.empty()));
        perform(fight, turn, command.slot, command.target);
    }
    if (fight.over() || !actor.standing()) return;
    if (command.kind == Command::Kind::use)
        roll_glow(fight, turn, build.glow_after_action,
                  [&] { return glow_rate_of_action<F::notes>(build); });
    age_statuses<Clock::action>(fight, turn);
}

} // namespace rollscope::dq9
