// What counts as success: a left win, or any condition on how a whole fight went.
#pragma once

#include "engine/schema/condition.hpp"
#include "engine/sim/game.hpp"

namespace rollscope {

class Goal {
public:
    static constexpr std::string_view right_win = "winner == right";

    Goal() = default; // the left side wins

    // Whether a skill or a status that is not in the fight is refused, or counts as never met.
    enum class Absent : bool { refused, never_met };

    // Names are those of `matchup`. `source` is where the text was typed, for a problem.
    static Checked<Goal> parse(std::string_view text, std::string source, const Game& game,
                               const Matchup& matchup, Absent absent = Absent::refused);

    // This goal, or if it is a left win and the side is the right, a right win.
    Goal or_victory_of(Side side, const Game& game, const Matchup& matchup) const;

    // With its names looked up again in another matchup. A skill or a status that is not there
    // counts as never met; a fighter that is not there is refused.
    Checked<Goal> read_for(const Game& game, const Matchup& matchup) const;

    bool is_left_win() const { return condition_.always(); }
    const std::string& text() const { return condition_.text(); } // empty for a left win

private:
    friend class Judge;

    std::string source_;
    Condition condition_;
    std::vector<Variable> counted_; // those that a Result does not give, one per GoalCounter
    std::vector<GoalCounter> counters_;
};

struct Verdict {
    Outcome outcome = Outcome::draw;
    bool met = false;
    float lead = 0; // the left side's share of its HP at the end, less the right's

    bool operator==(const Verdict&) const = default;
};

// A goal applied to the matchup that it was read for, or to one with the same fighters.
// It must not outlive the matchup.
class Judge {
public:
    Judge(const Matchup& matchup, Goal goal);

    const Position& opening() const { return *opening_; }
    GoalTally empty_tally() const { return GoalTally{goal_.counters_}; } // it must not outlive this

    Verdict play(Seed seed) const;

    // `so_far` has the counts up to the position.
    Verdict play_on(const Position& position, Dice dice, GoalTally so_far) const;

    // For a fight that was played without a GoalTally. It is played again if the goal needs one.
    bool met(Seed seed, const Result& result) const;

private:
    Verdict verdict_of(const Result& result, const GoalTally& goal_tally) const;
    bool holds(const Result& result, const GoalTally& goal_tally) const;

    const Matchup* matchup_;
    Goal goal_;
    std::unique_ptr<Position> opening_;
};

} // namespace rollscope
