// The odds of the open scenario, which the Builds and Odds tabs share, and what an edit did to
// them.
#pragma once

#include "engine/analysis/odds/odds.hpp"
#include "viewer/model/document/session.hpp"

namespace rollscope::viewer {

class ScenarioOdds {
public:
    Job<Odds> job;                      // its answers are read through `so_far`
    std::optional<std::int64_t> fights; // as the user chose

    std::int64_t fights_of(const Scenario& scenario) const {
        return fights.value_or(is_large_fight(scenario.matchup->header()) ? 10'000 : 100'000);
    }

    // Asks again if the scenario, the goal or the count is new. The session must have a scenario.
    void follow(const Session& session);

    // Null until some fights are played. A new count keeps the old odds until it has its own.
    const Odds* so_far() const { return odds_ ? &*odds_ : nullptr; }

    // The goal's share before the last edit.
    std::optional<double> before() const { return before_; }

private:
    JobQuestion measured_; // the scenario and the goal that `odds_` is about
    std::optional<Odds> odds_;
    std::optional<double> before_;
};

} // namespace rollscope::viewer
