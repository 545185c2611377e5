// What one step of each stat is worth, and the win chance along the range of one number.
#pragma once

#include "engine/analysis/compare/compare.hpp"
#include "engine/scenario/tunable.hpp"

namespace rollscope {

constexpr double usual_weight_precision = 0.005;
constexpr std::int64_t most_fights_for_a_weight = 1'000'000;

struct Weight {
    Tunable tunable;
    double step = 0; // downward for a stat that is at its limit
    Comparison comparison;
};

struct Weights {
    Share base;
    std::vector<Weight> stats; // the greatest gain first
    bool finished = false;
    Unfinished unfinished;
};

double usual_step(const Scenario& scenario, const Tunable& tunable);

// Every stat of the fighter, each with its usual step.
std::vector<Weight> usual_steps(const Scenario& scenario, std::size_t fighter);

// Fills in the comparisons. Refuses a step that the scenario cannot take.
Checked<Weights> weigh(const Scenario& scenario, std::vector<Weight> stats, const Goal& goal,
                       const Sampling& sampling, const Workers& workers = {},
                       const Sharpened<Weights>& sharpened = {});

struct SweepPlan {
    static constexpr std::size_t most_points = 101;

    Tunable tunable;
    std::optional<double> from; // ten steps down, if it is left out
    std::optional<double> to;
    std::size_t points = 11;
};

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
};

// Refuses an end that was given and that the scenario cannot take.
Checked<Sweep> sweep(const Scenario& scenario, const SweepPlan& plan, const Goal& goal,
                     const Sampling& sampling, const Workers& workers = {},
                     const Sharpened<Sweep>& sharpened = {});

} // namespace rollscope
