#include "engine/analysis/compare/weights.hpp"

#include <cmath>

namespace rollscope {
namespace {

std::vector<double> values_of(const SweepRequest& request, const Tunable& tunable) {
    const double reach = 10 * tunable.step();
    const double from = request.from.value_or(std::max(
        tunable.field.min, std::min(tunable.value, request.to.value_or(tunable.value)) - reach));
    const double to =
        request.to.value_or(std::min(tunable.field.max, std::max(from, tunable.value) + reach));
    std::vector<double> values(request.points);
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] =
            rounded_for(tunable.field,
                        std::lerp(std::min(from, to), std::max(from, to),
                                  static_cast<double>(i) / static_cast<double>(values.size() - 1)));
    values.erase(std::ranges::unique(values).begin(), values.end());
    return values;
}

// For the versions of a scenario that differ in one number.
class Tuner {
public:
    explicit Tuner(const Scenario& scenario) : whole_(scenario), lean_(lean_copy(scenario)) {}

    Checked<Scenario> with(const Tunable& tunable, double number) const {
        return with_number(tunable.path.starts_with("content.") ? whole_ : lean_, tunable, number);
    }

private:
    const Scenario& whole_;
    Scenario lean_;
};

std::vector<const Variant*> addresses_of(std::span<const Variant> variants) {
    std::vector<const Variant*> addresses;
    addresses.reserve(variants.size());
    for (const Variant& variant : variants) addresses.push_back(&variant);
    return addresses;
}

} // namespace

double usual_precision_of_weights(const Scenario& scenario, const Goal& goal) {
    return usual_weight_precision * (is_large_fight(scenario.matchup->header()) ? 2 : 1) /
           (goal.measure() ? finer_for_a_mean : 1);
}

double usual_step(const Scenario& scenario, const Tunable& tunable) {
    const double step = tunable.step() * (is_large_fight(scenario.matchup->header()) ? 5 : 1);
    return with_number(scenario, tunable, tunable.value + step) ? step : -step;
}

std::vector<Weight> usual_steps(const Scenario& scenario, std::size_t fighter) {
    std::vector<Weight> stats;
    for (const Tunable& tunable : stats_of(scenario, fighter))
        if (const double step = usual_step(scenario, tunable);
            with_number(scenario, tunable, tunable.value + step))
            stats.emplace_back(tunable, step);
    return stats;
}

Checked<Weights> analyse(const WeightsRequest& request, const Workers& workers,
                         const SoFar<Weights>& so_far) {
    const auto& [scenario, goal, sampling, fighter, steps] = request;
    auto stats = steps.empty() ? usual_steps(lean_copy(scenario), fighter) : std::vector<Weight>{};
    for (const auto& [stat, step] : steps) {
        const auto tunable = tunable_named(scenario, fighter, stat);
        if (!tunable) return std::unexpected{tunable.error()};
        stats.emplace_back(*tunable, step);
    }
    const Tuner tuner{scenario};
    std::vector<Variant> variants;
    variants.emplace_back(scenario, goal);
    std::vector<Pairing> pairings;
    for (const auto& [tunable, step, unmeasured] : stats) {
        const auto after = tuner.with(tunable, tunable.value + step);
        if (!after) return std::unexpected{after.error()};
        pairings.emplace_back(0, variants.size());
        variants.emplace_back(*after, goal);
        // Writing down a number that was left out can itself change the fight: a monster's HP are
        // then no longer rolled. That change is kept out of the weight.
        const auto before = tuner.with(tunable, tunable.value);
        if (!before || before->resolved == scenario.resolved) continue;
        pairings.back().before = variants.size();
        variants.emplace_back(*before, goal);
    }
    const Gauge gauge = gauge_for(goal, addresses_of(variants), 1, workers);
    const auto weights_of = [&](const Comparisons& measured) {
        Weights weights{measured.first,      stats, measured.finished,
                        measured.unfinished, gauge, measured.first_values};
        for (std::size_t i = 0; i < stats.size(); ++i)
            weights.stats[i].comparison = measured.all[i];
        std::ranges::stable_sort(weights.stats, std::greater{}, [](const Weight& weight) {
            return std::pair{weight.turned_a_fight(),
                             weight.comparison.gain().value * (weight.step < 0 ? -1 : 1)};
        });
        return weights;
    };
    return weights_of(
        compare_all(variants, pairings, gauge, sampling, workers, [&](const Comparisons& measured) {
            if (so_far) so_far(weights_of(measured));
        }));
}

Checked<Sweep> analyse(const SweepRequest& request, const Workers& workers,
                       const SoFar<Sweep>& so_far) {
    const Scenario& scenario = request.scenario;
    const Goal& goal = request.goal;
    const auto tunable = tunable_named(scenario, request.fighter, request.stat);
    if (!tunable) return std::unexpected{tunable.error()};
    const Tuner tuner{scenario};
    for (const auto& end : {request.from, request.to})
        if (const auto version = end ? tuner.with(*tunable, *end) : scenario; !version)
            return std::unexpected{version.error()};
    Sweep result{*tunable};
    std::vector<Variant> variants;
    variants.emplace_back(scenario, goal);
    std::vector<Pairing> pairings;
    Problems problems;
    for (const double value : values_of(request, *tunable)) {
        const auto version = tuner.with(*tunable, value);
        if (!version) {
            problems = version.error();
            continue;
        }
        result.points.emplace_back(value);
        pairings.emplace_back(0, variants.size(), version->resolved == scenario.resolved);
        variants.emplace_back(*version, goal);
    }
    if (pairings.empty()) return std::unexpected{std::move(problems)};

    const std::array<const Variant*, 3> ends{variants.data(), &variants[1], &variants.back()};
    result.gauge = gauge_for(goal, ends, ends.size(), workers);
    const auto take = [&](const Comparisons& measured) {
        result.base = measured.first;
        result.base_values = measured.first_values;
        result.finished = measured.finished;
        result.unfinished = measured.unfinished;
        for (std::size_t i = 0; i < result.points.size(); ++i)
            result.points[i].comparison = measured.all[i];
    };
    take(compare_all(variants, pairings, result.gauge, request.sampling, workers,
                     [&](const Comparisons& measured) {
                         take(measured);
                         if (so_far) so_far(result);
                     }));
    return result;
}

} // namespace rollscope
