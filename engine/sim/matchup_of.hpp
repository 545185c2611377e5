// Instantiates a game's rules for every dice and recorder policy. One file per game includes it.
#pragma once

#include "engine/sim/matchup.hpp"
#include "engine/sim/recorder.hpp"

#include <type_traits>

namespace rollscope {

// The usual start of a game's `Rules`: an action is `play_action(fight)`, from its own namespace.
template <class GameSetup, class GameState, template <class, class> class Fight>
struct RulesOf {
    using Setup = GameSetup;
    using State = GameState;

    template <class Dice, class Recorder>
    static void step(const Setup& setup, State& state, Dice& dice, Recorder& recorder) {
        Fight<Dice, Recorder> fight{setup, state, dice, recorder};
        play_action(fight);
    }
};

// `Rules` gives the types Setup and State and these static functions:
//   step(setup, state, dice, recorder)  plays one action
//   scene(setup, state)                 the visible state
//   each_fighter(setup, state, visit)   calls visit(ref, hp, max_hp) for all who are there
// Setup has `opening`, `header`, `accounts` and `remarks`; State has `progress`.
template <class Rules>
class MatchupOf final : public Matchup {
    using Setup = Rules::Setup;
    using State = Rules::State;
    static_assert(std::is_trivially_copyable_v<State>);

public:
    explicit MatchupOf(Setup setup) : setup_(std::move(setup)) {}

    const Header& header() const override { return setup_.header; }
    std::span<const AccountEntry> accounts() const override { return setup_.accounts; }
    const Remarks& remarks() const override { return setup_.remarks; }

    std::vector<Event> record(ForcedDice dice, const Observer& observer,
                              const std::stop_token& stop) const override {
        return record_with(dice, observer, stop);
    }

    std::vector<Event> record(ScriptedDice& dice) const override {
        return record_with(dice, {}, {});
    }

    void play(Seed first, std::span<Result> results, Tally* tally,
              const std::stop_token& stop) const override {
        for (Result& result : results) result = result_of(setup_, finish(first++, tally, stop));
    }

    std::unique_ptr<Position> play_out(Seed seed, Tally* tally) const override {
        return std::make_unique<At>(setup_, finish(seed, tally, {}));
    }

    std::unique_ptr<Position> opening() const override {
        return std::make_unique<At>(setup_, setup_.opening);
    }

private:
    enum class Until : bool { end, next_action };

    class At final : public Position {
    public:
        At(const Setup& setup, const State& state) : setup_(&setup), state_(state) {}

        const Progress& progress() const override { return state_.progress; }
        Scene scene() const override { return Rules::scene(*setup_, state_); }
        std::unique_ptr<Position> copy() const override { return std::make_unique<At>(*this); }

        bool same_as(const Position& other) const override {
            const auto* same_game = dynamic_cast<const At*>(&other);
            return same_game && same_game->state_ == state_;
        }

        Result play_on(ResumedDice dice, GoalTally& goal_tally,
                       const std::stop_token& stop) const override {
            State state = state_;
            run(*setup_, state, dice, GoalRecorder{goal_tally}, stop);
            if (goal_tally.wants(Counter::hp))
                Rules::each_fighter(*setup_, state, [&](FighterRef ref, Hp hp, Hp max_hp) {
                    goal_tally.add(Counter::hp, ref, hp);
                    goal_tally.add(Counter::max_hp, ref, max_hp);
                });
            return result_of(*setup_, state);
        }

        std::unique_ptr<Position> next(ResumedDice dice, GoalTally& goal_tally) const override {
            auto later = std::make_unique<At>(*this);
            run(*setup_, later->state_, dice, GoalRecorder{goal_tally}, {}, Until::next_action);
            return later;
        }

    private:
        const Setup* setup_;
        State state_;
    };

    static bool goes_on(State& state, const std::stop_token& stop) {
        if (!state.progress.outcome && stop.stop_requested())
            state.progress.end(Outcome::unfinished);
        return !state.progress.outcome;
    }

    // The rules become one loop. A game marks what is rare as noinline, to keep it out.
    template <class Dice, class Recorder>
    [[gnu::flatten, gnu::noinline]] static void run(const Setup& setup, State& state, Dice dice,
                                                    Recorder recorder, const std::stop_token& stop,
                                                    Until until = Until::end) {
        while (goes_on(state, stop)) {
            Rules::step(setup, state, dice, recorder);
            if (until == Until::next_action) return;
        }
    }

    State finish(Seed seed, Tally* tally, const std::stop_token& stop) const {
        State state = setup_.opening;
        if (tally)
            run(setup_, state, KeyedDice{seed}, TallyRecorder{*tally}, stop);
        else
            run(setup_, state, KeyedDice{seed}, SilentRecorder{}, stop);
        return state;
    }

    // Recording is slow anyway, so all dice share one instantiation of the rules.
    struct AnyDice {
        DicePlace start;
        std::function<std::optional<double>(RollId, std::string_view, bool)> impose;

        DicePlace origin() const { return start; }
    };

    std::vector<Event> record_with(auto& given, const Observer& observer,
                                   const std::stop_token& stop) const {
        AnyDice dice{given.origin(), [&](RollId id, std::string_view rule, bool open) {
                         return given.impose(id, rule, open);
                     }};
        State state = setup_.opening;
        FullRecorder recorder;
        while (goes_on(state, stop)) {
            Rules::step(setup_, state, dice, recorder);
            if (observer) observer(recorder.size(), At{setup_, state});
        }
        return std::move(recorder).finish();
    }

    static Result result_of(const Setup& setup, const State& state) {
        std::array<Hp, 2> left{};
        std::array<Hp, 2> whole{};
        Rules::each_fighter(setup, state, [&](FighterRef ref, Hp hp, Hp max_hp) {
            left[index(ref.side)] += hp;
            whole[index(ref.side)] += max_hp;
        });
        const auto share = [&](std::size_t side) {
            return whole[side] == 0
                       ? 0
                       : static_cast<double>(left[side]) / static_cast<double>(whole[side]);
        };
        return {state.progress.outcome.value_or(Outcome::draw),
                state.progress.round,
                state.progress.actions,
                {share(0), share(1)}};
    }

    Setup setup_;
};

} // namespace rollscope
