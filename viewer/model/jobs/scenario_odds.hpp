// The odds of the open scenario, which the Builds and Odds tabs share, and what an edit did to
// them.
#pragma once

#include "engine/analysis/odds/odds.hpp"
#include "viewer/model/document/session.hpp"

namespace rollscope::viewer {

class ScenarioOdds {
public:
    Job<Odds> job;
    std::int64_t fights = 100'000;

    // Asks again if the scenario, the goal or the count is new. The session must have a scenario.
    void follow(const Session& session);

    // The goal's share before the last edit.
    std::optional<double> before() const { return before_; }

private:
    Question measured_; // but for the count
    std::optional<double> before_;
};

} // namespace rollscope::viewer
