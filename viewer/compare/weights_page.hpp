// The weight of each stat as a bar chart, and the sweep of one number as a curve.
#pragma once

#include "viewer/compare/parts.hpp"

namespace rollscope::viewer {

class WeightsPage {
public:
    Wish draw(const PageRoom& room);

    void suspend();
    bool busy() const { return weights_.busy() || sweep_.busy(); }
    const Weights* weights() const { return weights_.answer(); }
    const Sweep* swept() const { return sweep_.answer(); }

private:
    struct SweepRange {
        std::string stat; // or path; with none, the stat that weighs the most
        std::string from;
        std::string to;
    };

    void show_settings(const Scenario& scenario, const Measure* measure);
    void follow(const Session& session);
    void show_bars();

    std::size_t fighter_ = 0;
    Effort precision_;
    const Game* game_ = nullptr;
    SweepRange typed_;
    SweepRange entered_;
    Job<Weights> weights_;
    Job<Sweep> sweep_;
};

} // namespace rollscope::viewer
