// The CSV of comparisons, weights, sweeps and loadouts.
#include "engine/formats/csv.hpp"
#include "engine/report/results/compare_text.hpp"

namespace rollscope {
namespace {

// A measure that was asked for takes the place of the share in the usual columns. A stand-in
// leaves them to the chance.
const char* level_column(const Gauge& gauge) { return gauge.is_asked_for() ? "mean" : "share"; }

Estimate usual_level(const Comparison& comparison) {
    return comparison.gauge.stands_in() ? Gauge{}.level(comparison.after(), {})
                                        : comparison.level_after();
}

Change usual_change(const Comparison& comparison) {
    return comparison.gauge.stands_in() ? comparison.difference() : comparison.change();
}

std::int64_t usual_fights(const Comparison& comparison) {
    return comparison.gauge.is_asked_for() ? comparison.values.count() : comparison.pairs.count;
}

// These two add the columns that name a measure, and those of a stand-in.
std::string csv_head(Value::List row, const Gauge& gauge) {
    if (gauge.is_asked_for()) row.insert(row.end(), {"measure", "unit"});
    if (gauge.stands_in())
        for (const char* ending : {"", "_gain", "_gain_low", "_gain_high"})
            row.emplace_back(gauge.measure->term + ending);
    return csv_row(row);
}

std::string csv_body(Value::List row, const Comparison& comparison) {
    const Gauge& gauge = comparison.gauge;
    const Change change = comparison.change();
    if (gauge.is_asked_for()) row.insert(row.end(), {gauge.measure->term, gauge.measure->unit});
    if (gauge.stands_in())
        row.insert(row.end(),
                   {comparison.level_after().value, change.value, change.low, change.high});
    return csv_row(row);
}

} // namespace

std::string comparison_csv(const Comparison& comparison, const Scenario& a, const Scenario& b) {
    const auto row = [&](const char* build, const std::string& title, const auto& figure) {
        return csv_body(
            {build, title, usual_fights(comparison), figure.value, figure.low, figure.high},
            comparison);
    };
    const Gauge& gauge = comparison.gauge;
    return csv_head({"build", "title", "fights", level_column(gauge), "low", "high"}, gauge) +
           row("A", a.title(), comparison.level_before()) +
           row("B", b.title(), comparison.level_after()) + row("B less A", "", comparison.change());
}

std::string turned_csv(const Comparison& comparison, const Scenario& a, const Scenario& b,
                       const Goal& goal) {
    const auto& measure = comparison.gauge.measure;
    const auto cell = [&](const Scenario& scenario, const Verdict& verdict) {
        return measure ? Value{measure->value_of(verdict.ticks)}
                       : Value{verdict_text(scenario, goal, verdict)};
    };
    std::string text = csv_head({"seed", "a", "b"}, comparison.gauge);
    for (const auto& [seed, before, after] : seeds_to_watch(comparison))
        text += csv_body({seed, cell(a, before), cell(b, after)}, comparison);
    return text;
}

std::string to_csv(const Weights& weights) {
    std::string text =
        csv_head({"stat", "path", "value", "step", "gain", "low", "high", "fights"}, weights.gauge);
    for (const auto& [tunable, step, comparison] : weights.stats) {
        const Change gain = usual_change(comparison);
        text += csv_body({tunable.field.label, tunable.path, tunable.value, step, gain.value,
                          gain.low, gain.high, usual_fights(comparison)},
                         comparison);
    }
    return text;
}

std::string to_csv(const Sweep& sweep) {
    std::string text = csv_head({"path", "value", level_column(sweep.gauge), "low", "high", "gain",
                                 "gain_low", "gain_high", "fights"},
                                sweep.gauge);
    for (const auto& [value, comparison] : sweep.points) {
        const Estimate level = usual_level(comparison);
        const Change gain = usual_change(comparison);
        text += csv_body({sweep.tunable.path, value, level.value, level.low, level.high, gain.value,
                          gain.low, gain.high, usual_fights(comparison)},
                         comparison);
    }
    return text;
}

std::string to_csv(const BestLoadouts& best) {
    std::string text = csv_head(
        {"rank", level_column(best.gauge), "gain", "low", "high", "fights", "changes"}, best.gauge);
    for (int rank = 0; const auto& [fields, edits, comparison] : best.finalists) {
        std::string changes;
        for (const Edit& edit : edits)
            changes += (changes.empty() ? "" : "; ") + edit.label + ": " + edit.after;
        const Change gain = usual_change(comparison);
        text += csv_body({++rank, usual_level(comparison).value, gain.value, gain.low, gain.high,
                          usual_fights(comparison), changes},
                         comparison);
    }
    return text;
}

} // namespace rollscope
