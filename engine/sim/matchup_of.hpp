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
        PositionOf<Setup> position{setup_};
        FullRecorder recorder;
        while (!position.progress().outcome) {
            position.template play<Notes::on>(dice, recorder, {Until::action_done});
            if (observer) observer(recorder.size(), position);
        }
        return std::move(recorder).finish();
    }

    void play(Seed first, std::span<Result> results, Tally* tally) const override {
        for (Result& result : results) result = finish(first++, tally).result();
    }

    std::unique_ptr<Position> opening() const override {
        return std::make_unique<PositionOf<Setup>>(setup_);
    }

    std::unique_ptr<Position> play_out(Seed seed, Tally* tally) const override {
        return finish(seed, tally).copy();
    }

private:
    const SetupBase& setup() const override { return setup_; }

    PositionOf<Setup> finish(Seed seed, Tally* tally) const {
        PositionOf<Setup> position{setup_};
        Dice dice{seed};
        position.template play<Notes::off>(dice, {tally, nullptr}, {});
        return position;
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
