#include "engine/api/rollscope/engine.hpp"

#include "engine/analysis/odds/odds_report.hpp"
#include "engine/formats/json.hpp"
#include "engine/play/play.hpp"
#include "engine/replay/verify.hpp"
#include "engine/report/text_log.hpp"
#include "engine/report/timeline_csv.hpp"

#include <fmt/format.h>

namespace rollscope::engine {
namespace {

template <class Result>
Result or_throw(Checked<Result> checked) {
    if (checked) return std::move(*checked);
    std::string text;
    for (const Problem& problem : checked.error())
        text += (text.empty() ? "" : "\n") + problem.text();
    throw Error{text};
}

void check_seeds(Seed first, std::int64_t count) {
    if (count < 1 || count > most_fights)
        throw Error{fmt::format("a batch has 1 to {} fights", most_fights)};
    if (first > limit::seed - static_cast<Seed>(count - 1))
        throw Error{fmt::format("seeds run from 0 to {}", limit::seed)};
}

} // namespace

struct Fight::Parts {
    Timeline timeline;
};

Fight::Fight(std::shared_ptr<const Parts> parts) : parts_(std::move(parts)) {}

Fight Fight::load(const std::string& replay_path) {
    Replay replay = or_throw(load_replay(replay_path));
    if (replay.integrity != Integrity::whole) throw Error{flaw_of(replay).text()};
    return Fight{std::make_shared<const Parts>(std::move(replay.timeline))};
}

std::string Fight::outcome() const {
    const event::End* end = parts_->timeline.end();
    return std::string{name_of(end ? end->outcome : Outcome::unfinished)};
}

int Fight::rounds() const {
    return parts_->timeline.scene_after(parts_->timeline.size() - 1).round;
}
std::string Fight::replay() const { return or_throw(to_replay(parts_->timeline)); }
std::string Fight::text() const { return to_text(parts_->timeline, Colour::off); }
std::string Fight::csv() const { return to_csv(parts_->timeline); }

struct Scenario::Parts {
    rollscope::Scenario scenario;
};

Scenario::Scenario(std::shared_ptr<const Parts> parts) : parts_(std::move(parts)) {}

Scenario Scenario::load(const std::string& path_or_name, const std::vector<std::string>& settings) {
    return Scenario{std::make_shared<const Parts>(or_throw(load_scenario(path_or_name, settings)))};
}

Scenario Scenario::parse(const std::string& toml, const std::vector<std::string>& settings) {
    return Scenario{
        std::make_shared<const Parts>(or_throw(parse_scenario(toml, "scenario", settings)))};
}

std::string Scenario::game() const { return std::string{parts_->scenario.game->key}; }
std::string Scenario::title() const { return parts_->scenario.title(); }

Fight Scenario::play(std::uint64_t seed, const std::vector<std::string>& forces) const {
    check_seeds(seed, 1);
    return Fight{std::make_shared<const Fight::Parts>(
        or_throw(rollscope::play(parts_->scenario, seed, forces)))};
}

Odds Scenario::odds(std::int64_t fights, std::uint64_t first_seed, const std::string& goal) const {
    check_seeds(first_seed, fights);
    const Game& rules = *parts_->scenario.game;
    const Matchup& matchup = *parts_->scenario.matchup;
    const Goal wanted = goal.empty() ? Goal{} : or_throw(Goal::parse(goal, "goal", rules, matchup));
    const auto batch =
        or_throw(analyse(OddsRequest{parts_->scenario, wanted, {first_seed, fights}}));
    const Share share = batch.goal_share();
    return {share.value, share.low, share.high,
            to_json(odds_report(batch, legend_of(parts_->scenario, wanted)), JsonLayout::indented)};
}

Measured Scenario::measure(const std::string& term, std::int64_t fights,
                           std::uint64_t first_seed) const {
    check_seeds(first_seed, fights);
    const rollscope::Scenario& scenario = parts_->scenario;
    const Goal goal = or_throw(
        Goal{}.with_measure(term, Better::higher, "measure", *scenario.game, *scenario.matchup));
    const auto batch = or_throw(analyse(OddsRequest{scenario, goal, {first_seed, fights}}));
    const auto [mean, low, high] = mean_of(batch.spread, *goal.measure());
    return {mean, low, high,
            to_json(odds_report(batch, legend_of(scenario, goal)), JsonLayout::indented)};
}

} // namespace rollscope::engine
