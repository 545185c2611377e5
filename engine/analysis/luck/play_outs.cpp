#include "engine/analysis/luck/play_outs.hpp"

#include "engine/replay/record.hpp"

namespace rollscope {

Seed fresh_seed(Stream stream, std::int64_t nth) {
    return (limit::seed + 1) * (index(stream) + 1) + static_cast<Seed>(nth);
}

PlayOuts::PlayOuts(const Scenario& scenario, Seed seed, std::vector<Force> forces, const Goal& goal)
    : judge_(*scenario.matchup, goal) {
    std::vector<EventIndex> action_ends;
    const Timeline timeline =
        record(scenario, seed, std::move(forces),
               [&](std::size_t events, const Position&) { action_ends.push_back(events - 1); });
    for (const EventIndex at : timeline.rolls()) {
        const event::Roll& roll = *timeline[at].as<event::Roll>();
        outcomes_.push_back(roll.outcome);
        std::optional<double>& otherwise = chances_otherwise_.emplace_back();
        if (roll.kind == RollKind::chance)
            otherwise = roll.succeeded() ? 1 - roll.chance.value : roll.chance.value;
        if (roll.in_doubt()) in_doubt_.push_back(roll.id);
    }

    // A recorded fight counts nothing for a goal, so each action is played again quietly.
    const std::size_t every = 1 + action_ends.size() / most_positions;
    auto position = judge_.opening().copy();
    GoalTally goal_tally = judge_.empty_tally();
    snapshots_.emplace_back(position->copy(), goal_tally);
    for (std::size_t done = 1; done <= action_ends.size(); ++done) {
        position = position->next_action(
            Dice::resumed(seed, std::span{outcomes_}.subspan(position->progress().rolls)),
            goal_tally);
        if (done % every == 0 || done == action_ends.size())
            snapshots_.emplace_back(position->copy(), goal_tally, action_ends[done - 1]);
    }
}

std::int64_t PlayOuts::actions_after(std::size_t position) const {
    return snapshots_.back().position->progress().actions -
           snapshots_[position].position->progress().actions;
}

std::size_t PlayOuts::position_before(RollId roll) const {
    const auto after = std::ranges::upper_bound(snapshots_, index(roll), {},
                                                [](const Snapshot& snapshot) -> std::size_t {
                                                    return snapshot.position->progress().rolls;
                                                });
    return static_cast<std::size_t>(after - snapshots_.begin()) - 1;
}

Verdict PlayOuts::from(std::size_t position, Seed fresh) const {
    return judge_.play_on(*snapshots_[position].position, Dice{fresh},
                          snapshots_[position].goal_tally);
}

Pairs PlayOuts::around(RollId roll, Stream stream, std::int64_t first, std::int64_t count) const {
    const Snapshot& snapshot = snapshots_[position_before(roll)];
    const std::size_t begin = snapshot.position->progress().rolls;
    const auto real = std::span{outcomes_}.subspan(begin, index(roll) + 1 - begin);
    std::vector<double> otherwise{real.begin(), real.end() - 1};
    if (chances_otherwise_[index(roll)]) otherwise.push_back(1 - real.back());

    const auto meets_goal = [&](Seed fresh, std::span<const double> repeated) {
        return judge_
            .play_on(*snapshot.position, Dice::resumed(fresh, repeated), snapshot.goal_tally)
            .met;
    };
    Pairs pairs;
    for (std::int64_t i = first; i < first + count; ++i) {
        const Seed fresh = fresh_seed(stream, i);
        pairs.add(meets_goal(fresh, otherwise), meets_goal(fresh, real));
    }
    return pairs;
}

} // namespace rollscope
