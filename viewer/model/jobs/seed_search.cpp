#include "viewer/model/jobs/seed_search.hpp"

namespace rollscope::viewer {

Checked<void> SeedSearch::start(const Scenario& scenario, std::string_view condition) {
    return Goal::parse(condition, "Find", *scenario.game, *scenario.matchup)
        .transform([&](Goal&& parsed) {
            matchup_ = scenario.matchup;
            condition_ = std::move(parsed);
            search_.first_seed = Search{}.first_seed;
            run();
        });
}

void SeedSearch::find_more() {
    if (!found_) return;
    search_.first_seed += static_cast<Seed>(found_->searched);
    run();
}

void SeedSearch::run() {
    found_.reset();
    job_.start([matchup = matchup_, condition = condition_,
                search = search_](const KeepGoing& keep_going, const auto& deliver) {
        deliver(find_seeds(*matchup, condition, search, workers_for(keep_going)));
    });
}

void SeedSearch::follow(const std::shared_ptr<const Matchup>& matchup) {
    if (matchup != matchup_) {
        job_.abandon();
        found_.reset();
    }
    if (auto latest = job_.take()) found_ = std::move(latest);
}

} // namespace rollscope::viewer
