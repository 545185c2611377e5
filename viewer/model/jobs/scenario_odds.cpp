#include "viewer/model/jobs/scenario_odds.hpp"

namespace rollscope::viewer {

void ScenarioOdds::follow(const Session& session) {
    const Scenario& scenario = *session.scenario();
    JobQuestion question{{scenario.matchup}, {session.goal().identity()}};
    if (const JobQuestion last = std::exchange(measured_, question); last != question) {
        const bool edited = last.options == question.options &&
                            (session.history().can_undo() || session.history().can_redo());
        before_.reset();
        if (edited && odds_) before_ = odds_->goal_share().value;
        odds_.reset();
    }
    question.options.emplace_back(fights_of(scenario));
    job.follow(std::move(question), [&]() -> Checked<OddsRequest> {
        return OddsRequest{scenario, session.goal(), {.fights = fights_of(scenario)}};
    });
    if (auto latest = job.take(); latest && *latest) odds_ = std::move(**latest);
}

} // namespace rollscope::viewer
