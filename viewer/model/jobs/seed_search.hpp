// The search for seeds that meet a condition, in the background.
#pragma once

#include "engine/analysis/odds/find.hpp"
#include "engine/scenario/scenario.hpp"
#include "viewer/model/jobs/job.hpp"

namespace rollscope::viewer {

class SeedSearch {
public:
    // Refuses a bad condition, and then keeps what it had.
    Checked<void> start(const Scenario& scenario, std::string_view condition);
    void find_more(); // from where the last search ended

    // Takes what has come in. Seeds that were found for another matchup are dropped.
    void follow(const std::shared_ptr<const Matchup>& matchup);

    const Found* found() const { return found_ ? &*found_ : nullptr; }
    Seed first_seed() const { return search_.first_seed; }
    bool busy() const { return job_.busy(); }
    double progress() const { return job_.done(); }
    void cancel() { job_.cancel(); }

private:
    void run();

    std::shared_ptr<const Matchup> matchup_;
    Goal condition_;
    Search search_{.wanted = 6};
    std::optional<Found> found_;
    Job<Found> job_;
};

} // namespace rollscope::viewer
