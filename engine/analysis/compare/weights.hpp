// What one step of each stat is worth, and the chance or the mean along the range of one number.
#pragma once

#include "engine/analysis/compare/compare.hpp"
#include "engine/scenario/tunable.hpp"

namespace rollscope {

constexpr double usual_weight_precision = 0.005;
constexpr std::int64_t most_fights_for_a_weight = 1'000'000;

double usual_precision_of_weights(const Scenario& scenario, const Goal& goal = {});

struct Weight {
    Tunable tunable;
    double step = 0; // downward for a stat that is at its limit
    Comparison comparison;

    bool turned_a_fight() const { return comparison.differing() > 0; }
};

struct Weights {
    Share base;
    std::vector<Weight> stats; // the greatest gain first
    bool finished = false;
    Unfinished unfinished;
    Gauge gauge;
    Spread base_values;

    bool measured() const { return base.measured(); }
};

double usual_step(const Scenario& scenario, const Tunable& tunable);

// Every stat of the fighter, each with its usual step.
std::vector<Weight> usual_steps(const Scenario& scenario, std::size_t fighter);

struct StatStep {
    Value stat; // a stat's name or any number's path, with where it was typed
    double step = 0;
};

struct WeightsRequest {
    using Answer = Weights;
    static constexpr std::string_view key = "weights";

    Scenario scenario;
    Goal goal;
    Sampling sampling{1, most_fights_for_a_weight, usual_weight_precision};
    std::size_t fighter = 0;
    std::vector<StatStep> steps; // with none, the fighter's usual steps
};

// In a lopsided fight it follows a stand-in. Refuses a step that the scenario cannot take.
Checked<Weights> analyse(const WeightsRequest& request, const Workers& workers = {},
                         const SoFar<Weights>& so_far = {});

struct Sweep {
    struct Point {
        double value = 0;
        Comparison comparison; // with the scenario as it is
    };

    Tunable tunable;
    Share base;
    std::vector<Point> points; // rising
    bool finished = false;
    Unfinished unfinished;
    Gauge gauge;
    Spread base_values;

    bool measured() const { return base.measured(); }
};

struct SweepRequest {
    using Answer = Sweep;
    static constexpr std::string_view key = "sweep";
    static constexpr std::size_t most_points = 101;

    Scenario scenario;
    Goal goal;
    Sampling sampling;
    std::size_t fighter = 0;
    Value stat;                 // as in StatStep
    std::optional<double> from; // ten steps down, if it is left out
    std::optional<double> to;
    std::size_t points = 11;
};

// It follows a stand-in if the fight is lopsided at both ends and as it is.
// Refuses an end that was given and that the scenario cannot take.
Checked<Sweep> analyse(const SweepRequest& request, const Workers& workers = {},
                       const SoFar<Sweep>& so_far = {});

} // namespace rollscope
