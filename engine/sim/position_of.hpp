// A Position in one game.
//
// Beside the rules, the game's namespace gives:
//   FighterScene shown(setup, state, id)
// and if it has them:
//   std::vector<event::Battlefield> shown_battlefield(setup, state)
//   std::vector<Command> legal_commands(setup, state, id)
//   DecisionOption option_of(setup, state, id, command)
#pragma once

#include "engine/sim/matchup.hpp"
#include "engine/sim/steering.hpp"

namespace rollscope {

// `visit(ref, hp, full_hp)`. Those who have left do not count, nor those with no full HP.
template <class Body>
void for_each_hp(const Roster<Body>& roster, const auto& visit) {
    for (const FighterId id : roster.everyone())
        if (const Body& fighter = roster[id];
            fighter.presence != Presence::gone && fighter.full_hp() > 0)
            visit(fighter.ref, fighter.hp, fighter.full_hp());
    for (const Side side : {Side::left, Side::right})
        visit(FighterRef{roster.next_id(), side}, 0, roster.forgotten_hp(side));
}

template <class Body>
Result result_of(const StateOf<Body>& state) {
    std::array<Hp, 2> left{};
    std::array<Hp, 2> full{};
    for_each_hp(state.roster, [&](FighterRef ref, Hp hp, Hp full_hp) {
        left[index(ref.side)] += hp;
        full[index(ref.side)] += full_hp;
    });
    const auto share = [&](std::size_t side) {
        return static_cast<double>(left[side]) / static_cast<double>(std::max<Hp>(1, full[side]));
    };
    const Progress& end = state.progress;
    return {end.outcome.value_or(Outcome::draw),
            end.round,
            end.actions,
            {share(0), share(1)},
            end.capped};
}

// Plays on from a state with nothing recorded, and gives what `read` makes of the state then.
template <class Setup>
auto play_quietly(const Setup& setup, const typename Setup::State& from, Dice dice,
                  QuietRecorder recorder, const Steering<Setup>& steering, const auto& read) {
    FightOf<Setup, Notes::off> fight{setup, from, dice, recorder};
    if (!from.progress.outcome) play_steps(fight, steering);
    return read(fight.state);
}

template <class Setup>
class PositionOf final : public Position {
    using State = Setup::State;
    using Command = Setup::Command;
    static constexpr bool has_decisions = !std::same_as<Command, NoCommand>;

public:
    // NOLINTNEXTLINE(modernize-pass-by-value): to move a state is to copy it
    PositionOf(const Setup& setup, const State& state) : setup_(&setup), state_(state) {}

    const Progress& progress() const override { return state_.progress; }
    std::unique_ptr<Position> copy() const override { return std::make_unique<PositionOf>(*this); }

    Result play_to_end(Dice dice, GoalTally& goal_tally, Tally* tally,
                       std::span<Hp> hp_left) const override {
        const auto count_hp = [&](FighterRef ref, Hp hp, Hp full_hp) {
            goal_tally.add(Counted::hp, ref, hp);
            goal_tally.add(Counted::max_hp, ref, full_hp);
        };
        const auto sum_up = [&](const State& end) {
            if (goal_tally.wants(Counted::hp)) for_each_hp(end.roster, count_hp);
            for (std::size_t i = 0; i < hp_left.size(); ++i) hp_left[i] = end.roster.bodies()[i].hp;
            return result_of(end);
        };
        return play_quietly(*setup_, state_, dice, {tally, &goal_tally}, {}, sum_up);
    }

    std::unique_ptr<Position> next_action(Dice dice, GoalTally& goal_tally) const override {
        return later(dice, &goal_tally, Until::action_done);
    }

    std::unique_ptr<Position> next_decision(Dice dice, GoalTally& goal_tally) const override {
        return later(dice, &goal_tally, Until::decision);
    }

    std::vector<DecisionOption> options() const override {
        std::vector<DecisionOption> all;
        for (const Command& command : commands()) all.push_back(option(command));
        return all;
    }

    DecisionOption usual_option(Dice dice) const override {
        DecisionOption usual;
        later(dice, nullptr, Until::step_done, [&](Command& chosen) { usual = option(chosen); });
        return usual;
    }

    std::unique_ptr<Position> apply(std::string_view key, Dice dice,
                                    GoalTally& goal_tally) const override {
        Overrule overrule = imposing(key);
        return overrule ? later(dice, &goal_tally, Until::step_done, std::move(overrule)) : nullptr;
    }

    std::unique_ptr<Position> record_step(Dice dice, std::string_view key,
                                          std::vector<Event>& events) const override {
        FullRecorder recorder;
        FightOf<Setup, Notes::on> fight{*setup_, state_, dice, recorder};
        play_steps(fight, {Until::step_done, key.empty() ? Overrule{} : imposing(key)});
        events = std::move(recorder).finish();
        return std::make_unique<PositionOf>(*setup_, fight.state);
    }

    Scene scene(const Scene& fold) const override {
        const Progress& now = state_.progress;
        Scene view{now.round, now.actor, fold.fighters, {}, now.outcome};
        view.fighters.resize(index(state_.roster.next_id()));
        for (const FighterId id : state_.roster.everyone())
            view.fighters[index(id)] = shown(*setup_, state_, id);
        if constexpr (requires { shown_battlefield(*setup_, state_); })
            view.battlefield = shown_battlefield(*setup_, state_);
        return view;
    }

    bool same_as(const Position& other) const override {
        const auto* same_game = dynamic_cast<const PositionOf*>(&other);
        return same_game && same_game->state_ == state_;
    }

private:
    using Overrule = std::function<void(Command&)>;

    // Empty if no option has that key.
    Overrule imposing(std::string_view key) const {
        for (const Command& command : commands())
            if (option(command).key == key)
                return [this, key, command](Command& chosen) {
                    // The policy's own may differ in what a key leaves out, such as a walk's path.
                    if (option(chosen).key != key) chosen = command;
                };
        return {};
    }

    std::unique_ptr<Position> later(Dice dice, GoalTally* goal_tally, Until until,
                                    Overrule overrule = {}) const {
        return play_quietly(
            *setup_, state_, dice, {nullptr, goal_tally}, {until, std::move(overrule)},
            [&](const State& then) { return std::make_unique<PositionOf>(*setup_, then); });
    }

    std::vector<Command> commands() const {
        if constexpr (has_decisions)
            if (const auto id = state_.progress.decider)
                return legal_commands(*setup_, state_, *id);
        return {};
    }

    DecisionOption option([[maybe_unused]] const Command& command) const {
        if constexpr (has_decisions)
            if (const auto id = state_.progress.decider)
                return option_of(*setup_, state_, *id, command);
        return {};
    }

    const Setup* setup_;
    State state_;
};

} // namespace rollscope
