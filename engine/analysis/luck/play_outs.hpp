// A recorded fight that can be played on from any action or roll, with dice that it never used.
#pragma once

#include "engine/analysis/goal.hpp"
#include "engine/analysis/statistics.hpp"
#include "engine/scenario/scenario.hpp"

namespace rollscope {

// Each use has seeds of its own, all above the largest that a fight can have.
enum class Stream : std::uint8_t { curve, screening, confirming, climbing, racing, finals };
Seed fresh_seed(Stream stream, std::int64_t nth);

// Plays one fight of the scenario, which must outlive this.
class PlayOuts {
public:
    static constexpr std::size_t most_positions = 2'000; // each is a copy of the fight's state

    PlayOuts(const Scenario& scenario, Seed seed, std::vector<Force> forces, const Goal& goal);

    // The opening, and the state after each action; in a very long fight, after every few.
    std::size_t positions() const { return snapshots_.size(); }
    EventIndex last_event_before(std::size_t position) const { return snapshots_[position].event; }
    std::size_t position_before(RollId roll) const;

    std::int64_t actions_after(std::size_t position) const;
    const std::vector<RollId>& rolls_in_doubt() const { return in_doubt_; }

    Verdict from(std::size_t position, Seed fresh) const;

    // Pairs of play-outs, from just before the roll and from just after it. For a chance roll the
    // first of a pair always takes the outcome that did not happen, and `weight` is its chance.
    Pairs around(RollId roll, Stream stream, std::int64_t first, std::int64_t count) const;
    double weight(RollId id) const { return chances_otherwise_[index(id)].value_or(1); }

private:
    struct Snapshot {
        std::unique_ptr<Position> position;
        GoalTally goal_tally;
        EventIndex event = 0;
    };

    Judge judge_;
    std::vector<double> outcomes_;                         // by roll
    std::vector<std::optional<double>> chances_otherwise_; // by roll; only a chance roll has one
    std::vector<RollId> in_doubt_;
    std::vector<Snapshot> snapshots_;
};

} // namespace rollscope
