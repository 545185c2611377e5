#include "engine/analysis/why/break_even_trials.hpp"

#include <cmath>

namespace rollscope {

Work work_of(const Header& header, const Result& result) {
    // An action on a map has to choose where to walk and whom to aim at.
    const Work weight = is_large_fight(header) ? 8 : header.map.empty() ? 1 : 4;
    return weight * (1 + Work{result.actions});
}

Unchanged::Fight play_judged(const Matchup& matchup, const Judge& judge, Seed seed) {
    stop_point();
    Result result;
    GoalTally tally = judge.empty_tally();
    if (Dice dice{seed}; judge.counts())
        result = judge.opening().play_on(dice, tally);
    else
        matchup.play(seed, {&result, 1}, nullptr);
    return {result, judge.verdict_of(result, tally).met};
}

ValueTrial::ValueTrial(const Unchanged& unchanged, const Scenario& version, Spent& spent)
    : unchanged_(&unchanged), spent_(&spent), matchup_(version.matchup),
      judge_(*matchup_, unchanged.goal) {}

Unchanged::Fight ValueTrial::play(Seed seed) {
    const Unchanged::Fight fight = play_judged(*matchup_, judge_, seed);
    ++spent_->fights;
    spent_->work += work_of(matchup_->header(), fight.result);
    return fight;
}

void ValueTrial::play_up_to(std::int64_t fights) {
    const Work before = spent_->work;
    for (; fights_ < fights && !exhausted(); ++fights_) {
        const auto& [was, was_met] = unchanged_->fights[static_cast<std::size_t>(fights_)];
        const auto [result, met] = play(unchanged_->first_seed + static_cast<Seed>(fights_));
        met_ += met ? 1 : 0;
        met_unchanged_ += was_met ? 1 : 0;
        met_in_both_ += met && was_met ? 1 : 0;
        changed_ = changed_ || result != was || met != was_met;
    }
    work_ += spent_->work - before;
}

Share ValueTrial::check(std::int64_t fights) {
    constexpr Seed beyond_the_search = Seed{1} << 40;
    Unfinished& checks = spent_->unfinished;
    std::int64_t met = 0;
    for (std::int64_t i = 0; i < fights; ++i, ++checks.fights) {
        const auto fight =
            play(unchanged_->first_seed + beyond_the_search + static_cast<Seed>(checks.fights));
        met += fight.met ? 1 : 0;
        checks.count += fight.result.outcome == Outcome::unfinished ? 1 : 0;
    }
    return checked_.emplace(share_of(met, fights));
}

double ValueTrial::slope() const {
    const auto n = static_cast<double>(fights_);
    const double spread = met_unchanged_ * (n - met_unchanged_);
    return spread > 0 ? (n * met_in_both_ - met_ * met_unchanged_) / spread : 0;
}

double ValueTrial::chance() const {
    const auto n = static_cast<double>(fights_);
    const double known = unchanged_->chance.value;
    const double searched = changed_ ? met_ / n - slope() * (met_unchanged_ / n - known) : known;
    if (!checked_) return searched;
    const double check_error = checked_->margin() / 2;
    const double variance = error() * error();
    return std::lerp(searched, checked_->value, variance / (variance + check_error * check_error));
}

double ValueTrial::noise() const {
    const auto n = static_cast<double>(fights_);
    const double unexplained =
        met_ * (n - met_) / n - slope() * (met_in_both_ - met_ * met_unchanged_ / n);
    return std::sqrt(std::max(0.0, unexplained) + 1) / n; // one more, for what is yet to be seen
}

double ValueTrial::error() const {
    const double borrowed = slope() * unchanged_->chance.margin() / 2;
    return std::sqrt(noise() * noise() + borrowed * borrowed);
}

} // namespace rollscope
