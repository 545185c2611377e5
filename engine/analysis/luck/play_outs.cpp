#include "engine/analysis/luck/play_outs.hpp"

namespace rollscope {

Seed fresh_seed(Stream stream, std::int64_t nth) {
    return (limit::seed + 1) * (index(stream) + 1) + static_cast<Seed>(nth);
}

PlayOuts::PlayOuts(const Timeline& timeline, const Matchup& matchup, const Goal& goal,
                   const std::stop_token& stop)
    : timeline_(timeline), judge_(matchup, goal) {
    for (const EventIndex roll : timeline.rolls())
        outcomes_.push_back(timeline[roll].as<event::Roll>()->outcome);
    snapshots_.emplace_back(judge_.opening().copy(), judge_.empty_tally());
    // A recorded fight counts nothing for a goal, so each action is played again quietly.
    const Header& header = timeline.header();
    matchup.record(
        Dice::forced(header.seed, header.forces),
        [&](std::size_t events, const Position&) {
            const Position& last = *snapshots_.back().position;
            GoalTally goal_tally = snapshots_.back().goal_tally;
            auto next = last.next_action(
                Dice::resumed(header.seed, std::span{outcomes_}.subspan(last.progress().rolls)),
                goal_tally);
            snapshots_.emplace_back(std::move(next), goal_tally, events - 1);
        },
        stop);
}

std::size_t PlayOuts::position_before(RollId roll) const {
    const auto after = std::ranges::upper_bound(snapshots_, index(roll), {},
                                                [](const Snapshot& snapshot) -> std::size_t {
                                                    return snapshot.position->progress().rolls;
                                                });
    return static_cast<std::size_t>(after - snapshots_.begin()) - 1;
}

Verdict PlayOuts::from(std::size_t position, Seed fresh, const std::stop_token& stop) const {
    return judge_.play_on(*snapshots_[position].position, Dice{fresh},
                          snapshots_[position].goal_tally, stop);
}

Pairs PlayOuts::around(RollId roll, Stream stream, std::int64_t first, std::int64_t count,
                       const std::stop_token& stop) const {
    const Snapshot& snapshot = snapshots_[position_before(roll)];
    const std::size_t begin = snapshot.position->progress().rolls;
    const auto real = std::span{outcomes_}.subspan(begin, index(roll) + 1 - begin);
    std::vector<double> otherwise{real.begin(), real.end() - 1};
    if (timeline_.roll(roll).kind == RollKind::chance) otherwise.push_back(1 - real.back());

    Pairs pairs;
    for (std::int64_t i = first; i < first + count; ++i) {
        const Seed fresh = fresh_seed(stream, i);
        pairs.add(
            judge_
                .play_on(*snapshot.position, Dice::resumed(fresh, otherwise), snapshot.goal_tally,
                         stop)
                .met,
            judge_
                .play_on(*snapshot.position, Dice::resumed(fresh, real), snapshot.goal_tally, stop)
                .met);
    }
    return pairs;
}

double PlayOuts::weight(RollId id) const {
    const event::Roll& roll = timeline_.roll(id);
    if (roll.kind != RollKind::chance) return 1;
    return roll.succeeded() ? 1 - roll.chance.value : roll.chance.value;
}

} // namespace rollscope
