// A recorded fight that can be played on from any action or roll, with dice that it never used.
#pragma once

#include "engine/analysis/goal.hpp"
#include "engine/analysis/statistics.hpp"
#include "engine/timeline/timeline.hpp"

namespace rollscope {

// Each use has seeds of its own, all above the largest that a fight can have.
enum class Stream : std::uint8_t { curve, screening, confirming, climbing, racing, finals };
Seed fresh_seed(Stream stream, std::int64_t nth);

// The timeline must be a whole fight of the matchup. Both must outlive this.
class PlayOuts {
public:
    // If it is stopped it lacks the later positions.
    PlayOuts(const Timeline& timeline, const Matchup& matchup, const Goal& goal,
             const std::stop_token& stop);

    // The opening, and the state after each action.
    std::size_t positions() const { return snapshots_.size(); }
    EventIndex last_event_before(std::size_t position) const { return snapshots_[position].event; }
    std::size_t position_before(RollId roll) const;

    Verdict from(std::size_t position, Seed fresh, const std::stop_token& stop) const;

    // Pairs of play-outs, from just before the roll and from just after it. For a chance roll the
    // first of a pair always takes the outcome that did not happen, and `weight` is its chance.
    Pairs around(RollId roll, Stream stream, std::int64_t first, std::int64_t count,
                 const std::stop_token& stop) const;
    double weight(RollId id) const;

private:
    struct Snapshot {
        std::unique_ptr<Position> position;
        GoalTally goal_tally;
        EventIndex event = 0;
    };

    const Timeline& timeline_;
    Judge judge_;
    std::vector<double> outcomes_; // by roll
    std::vector<Snapshot> snapshots_;
};

} // namespace rollscope
