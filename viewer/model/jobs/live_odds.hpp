// The odds of the open scenario, worked out in the background and again after every edit.
#pragma once

#include "engine/analysis/odds/odds.hpp"
#include "viewer/model/jobs/job.hpp"

namespace rollscope::viewer {

class LiveOdds {
public:
    // Starts again if the matchup, the goal or the count is new, and takes what has come in.
    // `edited` says that a new matchup is a version of the last, and worth comparing with it.
    void follow(const std::shared_ptr<const Matchup>& matchup, bool edited, const Goal& goal = {});

    // Of the fights played so far; null until there are some.
    const Odds* odds() const { return odds_ ? &*odds_ : nullptr; }

    const Goal& goal() const { return goal_; }

    // The goal's share in the matchup before this one.
    std::optional<double> before() const { return before_; }

    std::int64_t fights() const { return fights_; }
    void set_fights(std::int64_t fights);

    bool busy() const { return job_.busy(); }
    double progress() const { return job_.done(); }
    void cancel() { job_.cancel(); }

    // For when nothing shows the odds: stops unfinished work, which the next `follow` does again.
    void rest();

private:
    std::shared_ptr<const Matchup> matchup_;
    Goal goal_;
    std::int64_t fights_ = 100'000;
    bool due_ = false;
    std::optional<Odds> odds_;
    std::optional<double> before_;
    Job<Odds> job_;
};

} // namespace rollscope::viewer
