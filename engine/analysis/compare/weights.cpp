#include "engine/analysis/compare/weights.hpp"

#include <cmath>

namespace rollscope {
namespace {

std::vector<double> values_of(const SweepPlan& plan) {
    const Tunable& tunable = plan.tunable;
    const double reach = 10 * tunable.step();
    const double from = plan.from.value_or(std::max(
        tunable.field.min, std::min(tunable.value, plan.to.value_or(tunable.value)) - reach));
    const double to =
        plan.to.value_or(std::min(tunable.field.max, std::max(from, tunable.value) + reach));
    std::vector<double> values(plan.points);
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] =
            rounded_for(tunable.field,
                        std::lerp(std::min(from, to), std::max(from, to),
                                  static_cast<double>(i) / static_cast<double>(values.size() - 1)));
    values.erase(std::ranges::unique(values).begin(), values.end());
    return values;
}

} // namespace

double usual_step(const Scenario& scenario, const Tunable& tunable) {
    return with_number(scenario, tunable, tunable.value + tunable.step()) ? tunable.step()
                                                                          : -tunable.step();
}

std::vector<Weight> usual_steps(const Scenario& scenario, std::size_t fighter) {
    std::vector<Weight> stats;
    for (const Tunable& tunable : stats_of(scenario, fighter))
        if (const double step = usual_step(scenario, tunable);
            with_number(scenario, tunable, tunable.value + step))
            stats.emplace_back(tunable, step);
    return stats;
}

Checked<Weights> weigh(const Scenario& scenario, std::vector<Weight> stats, const Goal& goal,
                       const Sampling& sampling, const Workers& workers,
                       const Sharpened<Weights>& sharpened) {
    std::vector<Variant> variants;
    variants.emplace_back(scenario, goal);
    std::vector<Pairing> pairings;
    for (const auto& [tunable, step, unmeasured] : stats) {
        const auto after = with_number(scenario, tunable, tunable.value + step);
        if (!after) return std::unexpected{after.error()};
        pairings.emplace_back(0, variants.size());
        variants.emplace_back(*after, goal);
        // Writing down a number that was left out can itself change the fight: a monster's HP are
        // then no longer rolled. That change is kept out of the weight.
        const auto before = with_number(scenario, tunable, tunable.value);
        if (!before || before->resolved == scenario.resolved) continue;
        pairings.back().before = variants.size();
        variants.emplace_back(*before, goal);
    }
    const auto weights_of = [&](const Comparisons& so_far) {
        Weights weights{so_far.first, stats, so_far.finished, so_far.unfinished};
        for (std::size_t i = 0; i < stats.size(); ++i) weights.stats[i].comparison = so_far.all[i];
        std::ranges::stable_sort(weights.stats, std::greater{}, [](const Weight& weight) {
            const Comparison& one = weight.comparison;
            return std::pair{one.pairs.gained + one.pairs.lost > 0,
                             one.difference().value * (weight.step < 0 ? -1 : 1)};
        });
        return weights;
    };
    return weights_of(
        compare_all(variants, pairings, sampling, workers, [&](const Comparisons& so_far) {
            if (sharpened) sharpened(weights_of(so_far));
        }));
}

Checked<Sweep> sweep(const Scenario& scenario, const SweepPlan& plan, const Goal& goal,
                     const Sampling& sampling, const Workers& workers,
                     const Sharpened<Sweep>& sharpened) {
    for (const auto& end : {plan.from, plan.to})
        if (const auto version = end ? with_number(scenario, plan.tunable, *end) : scenario;
            !version)
            return std::unexpected{version.error()};
    Sweep result{plan.tunable};
    std::vector<Variant> variants;
    variants.emplace_back(scenario, goal);
    std::vector<Pairing> pairings;
    Problems problems;
    for (const double value : values_of(plan)) {
        const auto version = with_number(scenario, plan.tunable, value);
        if (!version) {
            problems = version.error();
            continue;
        }
        result.points.emplace_back(value);
        pairings.emplace_back(0, variants.size(), version->resolved == scenario.resolved);
        variants.emplace_back(*version, goal);
    }
    if (pairings.empty()) return std::unexpected{std::move(problems)};

    const auto take = [&](const Comparisons& so_far) {
        result.base = so_far.first;
        result.finished = so_far.finished;
        result.unfinished = so_far.unfinished;
        for (std::size_t i = 0; i < result.points.size(); ++i)
            result.points[i].comparison = so_far.all[i];
    };
    take(compare_all(variants, pairings, sampling, workers, [&](const Comparisons& so_far) {
        take(so_far);
        if (sharpened) sharpened(result);
    }));
    return result;
}

} // namespace rollscope
