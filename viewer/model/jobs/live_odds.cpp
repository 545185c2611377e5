#include "viewer/model/jobs/live_odds.hpp"

namespace rollscope::viewer {

void LiveOdds::follow(const std::shared_ptr<const Matchup>& matchup, bool edited,
                      const Goal& goal) {
    if (const bool other_goal = goal.text() != goal_.text(); other_goal || matchup != matchup_) {
        if (!edited || other_goal) odds_.reset();
        before_ = odds_.transform([](const Odds& odds) { return odds.goal_share().value; });
        odds_.reset();
        matchup_ = matchup;
        goal_ = goal;
        due_ = true;
    }
    if (std::exchange(due_, false)) {
        job_.start([matchup, batch = Batch{.fights = fights_, .goal = goal_}](
                       const KeepGoing& keep_going, const auto& deliver) {
            const Workers workers = workers_for(keep_going);
            run_batch(*matchup, batch, {workers.stopped, [&](const Odds& so_far, double done) {
                                            workers.progress(done);
                                            if (so_far.fights > 0) deliver(so_far);
                                        }});
        });
    }
    if (auto latest = job_.take()) odds_ = std::move(latest);
}

void LiveOdds::set_fights(std::int64_t fights) {
    fights_ = fights;
    due_ = true;
}

void LiveOdds::rest() {
    if (!job_.busy()) return;
    job_.abandon();
    due_ = true;
}

} // namespace rollscope::viewer
