// The Odds tab: outcomes, the goal, seed search, histograms, damage by source and rules' rates.
#pragma once

#include "viewer/model/jobs/live_odds.hpp"
#include "viewer/model/jobs/seed_search.hpp"
#include "viewer/ui/condition_field.hpp"

namespace rollscope::viewer {

class OddsTab {
public:
    // The session must have a scenario. Returns the seed of a fight that the user asked to watch.
    std::optional<Seed> draw(Box box, Session& session, LiveOdds& live, SeedSearch& search);

private:
    void draw_goal(Box box, Session& session, const LiveOdds& live);
    std::optional<Seed> draw_search(Box box, const Scenario& scenario, SeedSearch& search);

    ConditionField goal_;
    ConditionField wanted_;
};

} // namespace rollscope::viewer
