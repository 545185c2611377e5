// The CSV of comparisons, weights, sweeps and loadouts.
#include "engine/formats/csv.hpp"
#include "engine/report/results/compare_text.hpp"

namespace rollscope {

std::string comparison_csv(const Comparison& comparison, const Scenario& a, const Scenario& b) {
    const auto row = [&](const char* build, const std::string& title, const auto& figure) {
        return csv_row(Value::List{build, title, comparison.pairs.count, figure.value, figure.low,
                                   figure.high});
    };
    return csv_row(Value::List{"build", "title", "fights", "share", "low", "high"}) +
           row("A", a.title(), comparison.before()) + row("B", b.title(), comparison.after()) +
           row("B less A", "", comparison.difference());
}

std::string turned_csv(const Comparison& comparison, const Scenario& a, const Scenario& b,
                       const Goal& goal) {
    std::string text = csv_row(Value::List{"seed", "a", "b"});
    for (const auto& [seed, before, after] : comparison.turned)
        text +=
            csv_row(Value::List{seed, verdict_text(a, goal, before), verdict_text(b, goal, after)});
    return text;
}

std::string to_csv(const Weights& weights) {
    std::string text =
        csv_row(Value::List{"stat", "path", "value", "step", "gain", "low", "high", "fights"});
    for (const auto& [tunable, step, comparison] : weights.stats) {
        const Change gain = comparison.difference();
        text += csv_row(Value::List{tunable.field.label, tunable.path, tunable.value, step,
                                    gain.value, gain.low, gain.high, comparison.pairs.count});
    }
    return text;
}

std::string to_csv(const Sweep& sweep) {
    std::string text = csv_row(Value::List{"path", "value", "share", "low", "high", "gain",
                                           "gain_low", "gain_high", "fights"});
    for (const auto& [value, comparison] : sweep.points) {
        const Share share = comparison.after();
        const Change gain = comparison.difference();
        text += csv_row(Value::List{sweep.tunable.path, value, share.value, share.low, share.high,
                                    gain.value, gain.low, gain.high, comparison.pairs.count});
    }
    return text;
}

std::string to_csv(const BestLoadouts& best) {
    std::string text =
        csv_row(Value::List{"rank", "share", "gain", "low", "high", "fights", "changes"});
    for (int rank = 0; const Finalist& finalist : best.finalists) {
        std::string changes;
        for (const Edit& edit : finalist.edits)
            changes += (changes.empty() ? "" : "; ") + edit.label + ": " + edit.after;
        const Change gain = finalist.comparison.difference();
        text += csv_row(Value::List{++rank, finalist.comparison.after().value, gain.value, gain.low,
                                    gain.high, finalist.comparison.pairs.count, changes});
    }
    return text;
}

} // namespace rollscope
