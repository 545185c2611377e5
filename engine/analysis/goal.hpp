// What counts as success: a left win, or any condition on how a whole fight went. A goal may
// also carry a measure, for analyses to follow in place of the share of successes.
#pragma once

#include "engine/analysis/measure.hpp"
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

    // This goal with that measure, in place of any that it has.
    Checked<Goal> with_measure(std::string_view term, Better better, std::string source,
                               const Game& game, const Matchup& matchup,
                               Absent absent = Absent::refused) const;

    // The first is the measure. The others are only written out, fight by fight.
    Checked<Goal> with_measures(std::span<const std::string> terms, Better better,
                                std::string source, const Game& game, const Matchup& matchup,
                                Absent absent = Absent::refused) const;
    Goal without_measure() const;

    // This goal, or if it is a left win and the side is the right, a right win.
    Goal or_victory_of(Side side, const Game& game, const Matchup& matchup) const;

    // With its names looked up again in another matchup. A skill or a status that is not there
    // counts as never met; a fighter that is not there is refused.
    Checked<Goal> read_for(const Game& game, const Matchup& matchup) const;

    // These two are of the condition, whatever the measure.
    bool is_left_win() const { return condition_.always(); }
    const std::string& text() const { return condition_.text(); } // empty for a left win

    const Measure* measure() const { return measures_.empty() ? nullptr : measures_.data(); }
    std::span<const Measure> measures() const { return measures_; }

    // It differs between goals that differ in their condition or their measures.
    std::string identity() const;

private:
    friend class Judge;

    Checked<Goal> read(std::optional<std::string_view> condition, const Game& game,
                       const Matchup& matchup, Absent absent) const;
    std::optional<std::string_view> condition_text() const;

    std::string source_;
    Condition condition_;
    std::string measure_source_;
    std::vector<Measure> measures_;
    std::vector<Variable> measured_; // one per Measure
    std::vector<Variable> counted_;  // those that a Result does not give, one per GoalCounter
    std::vector<GoalCounter> counters_;
};

struct Verdict {
    Outcome outcome = Outcome::draw;
    bool met = false;
    float lead = 0;         // the left side's share of its HP at the end, less the right's
    std::int64_t ticks = 0; // of the goal's Measure, if any; in an unfinished fight, so far
    int rounds = 0;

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

    // If not, a fight can be played without a GoalTally, and judged with an empty one.
    bool counts() const { return !goal_.counters_.empty(); }

    // For a fight that was played elsewhere. `measure` is a position in Goal::measures().
    bool holds(const Result& result, const GoalTally& goal_tally) const;
    Verdict verdict_of(const Result& result, const GoalTally& goal_tally) const;
    std::int64_t ticks_of(std::size_t measure, const Result& result,
                          const GoalTally& goal_tally) const;

private:
    double value_of(const Variable& variable, const Result& result,
                    const GoalTally& goal_tally) const;

    const Matchup* matchup_;
    Goal goal_;
    std::unique_ptr<Position> opening_;
};

} // namespace rollscope
