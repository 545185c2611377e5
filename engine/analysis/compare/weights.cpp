#include "engine/analysis/compare/weights.hpp"

#include <cmath>

namespace rollscope {
namespace {

std::vector<double> values_of(const SweepPlan& plan) {
    const Dial& dial = plan.dial;
    const double reach = 10 * dial.step();
    const double from = plan.from.value_or(
        std::max(dial.field.min, std::min(dial.value, plan.to.value_or(dial.value)) - reach));
    const double to =
        plan.to.value_or(std::min(dial.field.max, std::max(from, dial.value) + reach));
    std::vector<double> values(plan.points);
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = rounded_for(
            dial.field, std::lerp(std::min(from, to), std::max(from, to),
                                  static_cast<double>(i) / static_cast<double>(values.size() - 1)));
    values.erase(std::ranges::unique(values).begin(), values.end());
    return values;
}

} // namespace

double usual_step(const Scenario& scenario, const Dial& dial) {
    return turned_to(scenario, dial, dial.value + dial.step()) ? dial.step() : -dial.step();
}

std::vector<Weight> usual_steps(const Scenario& scenario, std::size_t fighter) {
    std::vector<Weight> stats;
    for (const Dial& dial : stats_of(scenario, fighter))
        if (const double step = usual_step(scenario, dial);
            turned_to(scenario, dial, dial.value + step))
            stats.emplace_back(dial, step);
    return stats;
}

Checked<Weights> weigh(const Scenario& scenario, std::vector<Weight> stats, const Goal& goal,
                       const Sampling& sampling, const Crew& crew,
                       const Sharpened<Weights>& sharpened) {
    std::vector<Entrant> entrants;
    entrants.emplace_back(scenario, goal);
    std::vector<Pairing> pairings;
    for (const auto& [dial, step, unmeasured] : stats) {
        const auto after = turned_to(scenario, dial, dial.value + step);
        if (!after) return std::unexpected{after.error()};
        pairings.emplace_back(0, entrants.size());
        entrants.emplace_back(*after, goal);
        // Writing down a number that was left out can itself change the fight: a monster's HP are
        // then no longer rolled. That change is kept out of the weight.
        const auto before = turned_to(scenario, dial, dial.value);
        if (!before || before->resolved == scenario.resolved) continue;
        pairings.back().before = entrants.size();
        entrants.emplace_back(*before, goal);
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
        compare_all(entrants, pairings, sampling, crew, [&](const Comparisons& so_far) {
            if (sharpened) sharpened(weights_of(so_far));
        }));
}

Checked<Sweep> sweep(const Scenario& scenario, const SweepPlan& plan, const Goal& goal,
                     const Sampling& sampling, const Crew& crew,
                     const Sharpened<Sweep>& sharpened) {
    for (const auto& end : {plan.from, plan.to})
        if (const auto version = end ? turned_to(scenario, plan.dial, *end) : scenario; !version)
            return std::unexpected{version.error()};
    Sweep result{plan.dial};
    std::vector<Entrant> entrants;
    entrants.emplace_back(scenario, goal);
    std::vector<Pairing> pairings;
    Problems problems;
    for (const double value : values_of(plan)) {
        const auto version = turned_to(scenario, plan.dial, value);
        if (!version) {
            problems = version.error();
            continue;
        }
        result.points.emplace_back(value);
        pairings.emplace_back(0, entrants.size(), version->resolved == scenario.resolved);
        entrants.emplace_back(*version, goal);
    }
    if (pairings.empty()) return std::unexpected{std::move(problems)};

    const auto take = [&](const Comparisons& so_far) {
        result.base = so_far.first;
        result.finished = so_far.finished;
        result.unfinished = so_far.unfinished;
        for (std::size_t i = 0; i < result.points.size(); ++i)
            result.points[i].comparison = so_far.all[i];
    };
    take(compare_all(entrants, pairings, sampling, crew, [&](const Comparisons& so_far) {
        take(so_far);
        if (sharpened) sharpened(result);
    }));
    return result;
}

} // namespace rollscope
