#include "engine/analysis/goal.hpp"

#include "engine/analysis/goal_terms.hpp"

#include <fmt/format.h>

#include <cmath>

namespace rollscope {
namespace {

// Those who arrive later on a side share their accounts, under an id that no goal can name.
FighterRef owner_of(const AccountEntry& account, const Header& header) {
    return {account.fighter.value_or(static_cast<FighterId>(header.fighters.size())), account.side};
}

} // namespace

Checked<Goal> Goal::parse(std::string_view text, std::string source, const Game& game,
                          const Matchup& matchup, Absent absent) {
    Goal written;
    written.source_ = std::move(source);
    return written.read(text, game, matchup, absent);
}

// Of this goal it takes the sources, and the terms and direction of the measures.
Checked<Goal> Goal::read(std::optional<std::string_view> condition, const Game& game,
                         const Matchup& matchup, Absent absent) const {
    const GoalTerms terms{game, matchup, absent == Absent::never_met};
    Goal goal;
    goal.source_ = source_;
    goal.measure_source_ = measure_source_;
    if (condition) {
        auto parsed = Condition::parse_line(*condition, source_, terms.vocabulary());
        if (!parsed) return std::unexpected{std::move(parsed.error())};
        goal.condition_ = std::move(*parsed);
    }
    const auto count = [&](const Variable& variable) {
        if (variable.id <= index(GoalTerm::margin) ||
            std::ranges::contains(goal.counted_, variable))
            return;
        goal.counted_.push_back(variable);
        goal.counters_.push_back(terms.counter_for(variable));
    };
    const auto have_room_for = [&](std::span<const Variable> variables) {
        for (const Variable& variable : variables)
            for (const Variable& part : ratio_of(variable).value_or(std::array{variable, variable}))
                count(part);
        return goal.counted_.size() <= GoalTally::capacity;
    };
    const auto too_many = [](const std::string& source, std::string_view what_is) {
        return refuse(Origin::named(source), fmt::format("{} over the limit of {} different counts",
                                                         what_is, GoalTally::capacity));
    };
    if (!have_room_for(goal.condition_.variables())) return too_many(source_, "the condition is");
    for (const Measure& measure : measures_) {
        auto variable = Condition::parse_number(measure.term, measure_source_, terms.vocabulary());
        if (!variable) return std::unexpected{std::move(variable.error())};
        goal.measured_.push_back(*variable);
        goal.measures_.push_back(terms.measure_of(*variable, measure.term));
        goal.measures_.back().better = measure.better;
    }
    if (!have_room_for(goal.measured_))
        return too_many(measure_source_, "the measures and the goal are");
    return goal;
}

std::optional<std::string_view> Goal::condition_text() const {
    return is_left_win() ? std::nullopt : std::optional<std::string_view>{text()};
}

Checked<Goal> Goal::with_measure(std::string_view term, Better better, std::string source,
                                 const Game& game, const Matchup& matchup, Absent absent) const {
    return with_measures(std::array{std::string{term}}, better, std::move(source), game, matchup,
                         absent);
}

Checked<Goal> Goal::with_measures(std::span<const std::string> terms, Better better,
                                  std::string source, const Game& game, const Matchup& matchup,
                                  Absent absent) const {
    Goal written = without_measure();
    written.measure_source_ = std::move(source);
    for (const std::string& term : terms)
        written.measures_.push_back({.term = term, .better = better});
    // Only what is new is refused for naming something that is not in the fight.
    if (auto alone = written.read(std::nullopt, game, matchup, absent); !alone) return alone;
    return written.read(condition_text(), game, matchup, Absent::never_met);
}

Goal Goal::without_measure() const {
    Goal goal = *this;
    goal.measures_.clear();
    goal.measured_.clear();
    return goal;
}

std::string Goal::identity() const {
    std::string all = text();
    for (const Measure& one : measures_) all += fmt::format("\n{} {}", one.direction(), one.term);
    return all;
}

Goal Goal::or_victory_of(Side side, const Game& game, const Matchup& matchup) const {
    if (!is_left_win() || side == Side::left) return *this;
    return read(right_win, game, matchup, Absent::never_met).value();
}

Checked<Goal> Goal::read_for(const Game& game, const Matchup& matchup) const {
    if (is_left_win() && measures_.empty()) return *this;
    return read(condition_text(), game, matchup, Absent::never_met)
        .transform_error([&](Problems problems) {
            const auto& fighters = matchup.header().fighters;
            problems.front().what.insert(0,
                                         fmt::format("in the fight of {} and {}, ",
                                                     fighters.front().name, fighters.back().name));
            return problems;
        });
}

Judge::Judge(const Matchup& matchup, Goal goal)
    : matchup_(&matchup), goal_(std::move(goal)), opening_(matchup.opening()) {
    const auto accounts = matchup.accounts();
    for (GoalCounter& counters : goal_.counters_)
        for (std::size_t i = 0; counters.counter == Counted::cast && i < accounts.size(); ++i)
            counters.accounts[i] = std::ranges::contains(counters.keys, accounts[i].key) &&
                                   counters.who.includes(owner_of(accounts[i], matchup.header()));
}

Verdict Judge::play(Seed seed) const {
    if (counts()) return play_on(*opening_, Dice{seed}, empty_tally());
    Result result;
    matchup_->play(seed, {&result, 1}, nullptr);
    return verdict_of(result, {});
}

Verdict Judge::play_on(const Position& position, Dice dice, GoalTally so_far) const {
    const Result result = position.play_on(dice, so_far);
    return verdict_of(result, so_far);
}

Verdict Judge::verdict_of(const Result& result, const GoalTally& goal_tally) const {
    return {result.outcome, holds(result, goal_tally),
            static_cast<float>(result.hp_share[0] - result.hp_share[1]),
            goal_.measures_.empty() ? 0 : ticks_of(0, result, goal_tally), result.rounds};
}

std::int64_t Judge::ticks_of(std::size_t measure, const Result& result,
                             const GoalTally& goal_tally) const {
    return std::llround(value_of(goal_.measured_[measure], result, goal_tally) *
                        goal_.measures_[measure].scale());
}

bool Judge::holds(const Result& result, const GoalTally& goal_tally) const {
    if (goal_.is_left_win()) return result.outcome == Outcome::left;
    // What the rules have not decided is no success, unless it is what was asked for.
    if (result.outcome == Outcome::unfinished &&
        !goal_.condition_.asks_for(GoalTerm::winner, index(Outcome::unfinished)))
        return false;
    return goal_.condition_.holds(
        [&](const Variable& variable) { return value_of(variable, result, goal_tally); });
}

double Judge::value_of(const Variable& variable, const Result& result,
                       const GoalTally& goal_tally) const {
    const auto count = [&](const Variable& counted) {
        return static_cast<double>(
            goal_tally[std::ranges::find(goal_.counted_, counted) - goal_.counted_.begin()]);
    };
    switch (static_cast<GoalTerm>(variable.id)) {
    case GoalTerm::winner: return std::to_underlying(result.outcome);
    case GoalTerm::rounds: return result.rounds;
    case GoalTerm::actions: return result.actions;
    case GoalTerm::margin: {
        // To the tick, so that 70% less 20% is 50%, and not a hair under it.
        constexpr auto ticks = static_cast<double>(Measure::ticks_in_a_share);
        return std::round((result.hp_share[0] - result.hp_share[1]) * ticks) / ticks;
    }
    case GoalTerm::winner_hp_share:
        for (const Side side : {Side::left, Side::right})
            if (result.outcome == victory(side)) return result.hp_share[index(side)];
        return 0;
    default:
        const auto ratio = ratio_of(variable);
        return ratio ? count(ratio->front()) / std::max(1.0, count(ratio->back()))
                     : count(variable);
    }
}

} // namespace rollscope
