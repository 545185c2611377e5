// Two builds on the same seeds: the open scenario against an earlier version or another file.
#pragma once

#include "viewer/compare/parts.hpp"

namespace rollscope::viewer {

class PairPage {
public:
    Wish draw(const PageRoom& room);

    void suspend() {
        job_.suspend();
        loading_.suspend();
    }
    bool busy() const { return job_.busy() || loading_.busy(); }
    const Comparison* comparison() const { return job_.answer(); }

private:
    void choose(const std::string& file);
    void take_chosen(Session& session);
    void show_sources(const PageRoom& room);
    Wish show_settings(const PageRoom& room);
    void show_verdict(const Scenario& a, const Session& session) const;
    Wish draw_turned(Box box, const Scenario& a, Session& session) const;
    Wish draw_spread(Box box, const Scenario& a, Session& session);

    std::optional<Scenario> chosen_; // for A, in place of the scenario as it was saved
    std::string chosen_name_;
    std::vector<ShippedScenario> shipped_ = shipped_scenarios();
    std::size_t fights_ = 1; // an index into the choices shown
    std::size_t spread_ = 0; // likewise
    std::vector<Edit> edits_;
    Trust trust_; // in both
    Job<Comparison> job_;
    Job<std::pair<Scenario, std::string>> loading_; // A, and its name
};

} // namespace rollscope::viewer
