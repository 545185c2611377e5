// The Odds tab: outcomes, the goal, seed search, histograms, damage by source and rules' rates.
#pragma once

#include "engine/analysis/odds/find.hpp"
#include "viewer/model/jobs/scenario_odds.hpp"
#include "viewer/odds/measure_panel.hpp"
#include "viewer/odds/why_panel.hpp"
#include "viewer/ui/condition_field.hpp"
#include "viewer/ui/wish.hpp"

namespace rollscope::viewer {

class OddsTab {
public:
    Wish draw(Box box, Session& session, ScenarioOdds& odds); // the session must have a scenario

    // For every frame, as a search goes on while other tabs are shown. Seeds that were found for
    // another scenario are dropped.
    void poll(const Scenario* scenario);
    const Job<Found>& search() const { return search_; }
    const WhyPanel& why() const { return why_; }

private:
    // Each gives a seed that the user asked to watch.
    std::optional<Seed> draw_side_by_side(Box box, Session& session, ScenarioOdds& odds);
    std::optional<Seed> draw_in_one_column(Box box, Session& session, ScenarioOdds& odds);

    void draw_goal(Box box, Session& session, const Odds* odds);
    std::optional<Seed> draw_search(Box box, const Scenario& scenario);
    void find(const Scenario& scenario, Seed first_seed);

    ConditionField goal_;
    ConditionField wanted_;
    Goal condition_; // of the last search
    Seed first_seed_ = 1;
    Job<Found> search_;
    MeasurePanel measure_;
    WhyPanel why_;
};

} // namespace rollscope::viewer
