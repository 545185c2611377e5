// A Matchup in one game. A game's game.cpp includes this, for `make_matchup`.
#pragma once

#include "engine/sim/position_of.hpp"

namespace rollscope {

template <class Setup>
class MatchupOf final : public Matchup {
public:
    explicit MatchupOf(Setup prepared) : setup_(std::move(prepared)) {
        for (Fighter& fighter : setup_.header.fighters)
            enter_as(fighter, shown(setup_, setup_.opening, fighter.id));
    }

    std::vector<Event> record(Dice dice, const Observer& observer) const override {
        FullRecorder recorder;
        FightOf<Setup, Notes::on> fight{setup_, setup_.opening, dice, recorder};
        while (!fight.state.progress.outcome) {
            play_steps(fight, {Until::action_done});
            if (observer) observer(recorder.size(), PositionOf{setup_, fight.state});
        }
        return std::move(recorder).finish();
    }

    void play(Seed first, std::span<Result> results, Tally* tally) const override {
        for (Result& result : results)
            result = play_quietly(setup_, setup_.opening, Dice{first++}, {tally, nullptr}, {},
                                  [](const State& end) { return result_of(end); });
    }

    std::unique_ptr<Position> opening() const override { return position_at(setup_.opening); }

    std::unique_ptr<Position> play_out(Seed seed, Tally* tally) const override {
        return play_quietly(setup_, setup_.opening, Dice{seed}, {tally, nullptr}, {},
                            [&](const State& end) { return position_at(end); });
    }

private:
    using State = Setup::State;

    const SetupBase& setup() const override { return setup_; }

    std::unique_ptr<Position> position_at(const State& state) const {
        return std::make_unique<PositionOf<Setup>>(setup_, state);
    }

    Setup setup_;
};

// What a game's Game::prepare gives, from its own set-up.
template <class Setup>
Checked<std::shared_ptr<const Matchup>> make_matchup(Checked<Setup> setup) {
    if (!setup) return std::unexpected{std::move(setup.error())};
    return std::make_shared<MatchupOf<Setup>>(std::move(*setup));
}

} // namespace rollscope
