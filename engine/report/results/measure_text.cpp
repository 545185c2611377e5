#include "engine/report/results/measure_text.hpp"

#include "engine/base/figures.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/csv.hpp"
#include "engine/report/points.hpp"
#include "engine/report/results/text_parts.hpp"

#include <fmt/format.h>

#include <cmath>

namespace rollscope {
namespace {

// Of such a count, nothing shows how much a fight that gives any would give.
bool is_always_zero(const MeanOfMeasure& mean, const Measure& measure) {
    return !measure.is_share && mean.value == 0;
}

std::string bars_text(const Spread& spread, const Measure& measure) {
    constexpr double longest_bar = 36;
    const std::vector<MeasureBar> bars = bars_of(spread, measure);
    double tallest = 1;
    for (const MeasureBar& bar : bars)
        tallest = std::max(tallest, static_cast<double>(bar.fights.count));
    std::vector<TextRow> rows{{measure.term, "Share", "First seed"}};
    for (const MeasureBar& bar : bars)
        rows.push_back({bar.label(measure), value_text(share_of(bar.fights.count, spread.fights)),
                        bar.fights.seed() ? std::to_string(bar.fights.first) : "",
                        bar_of(longest_bar * static_cast<double>(bar.fights.count) / tallest)});
    return table_text(rows, "rrr");
}

} // namespace

std::string figure_of_mean(double figure, Rounding rounding, double margin,
                           const Measure& measure) {
    constexpr int most_decimals = 6;
    const double shown = measure.is_share ? 100 : 1;
    int decimals = 0;
    std::int64_t parts = 1;
    for (;
         decimals < most_decimals && margin > 0 && margin * shown * static_cast<double>(parts) < 10;
         ++decimals)
        parts *= 10;
    const double exact = figure * shown * static_cast<double>(parts);
    const std::int64_t rounded = std::llround(rounding == Rounding::down ? std::floor(exact)
                                              : rounding == Rounding::up ? std::ceil(exact)
                                                                         : exact);
    std::string text = (rounded < 0 ? "−" : "") + grouped(std::abs(rounded) / parts);
    if (decimals > 0) text += fmt::format(".{:0{}}", std::abs(rounded) % parts, decimals);
    return text;
}

std::string value_text(const MeanOfMeasure& mean, const Measure& measure) {
    if (is_always_zero(mean, measure)) return "0";
    return figure_of_mean(mean.value, Rounding::nearest, mean.margin(), measure) +
           (measure.is_share ? "%" : "");
}

std::string interval_text(const MeanOfMeasure& mean, const Measure& measure) {
    if (is_always_zero(mean, measure)) return "0 or more, since no fight gave any";
    return fmt::format("{0}{2} to {1}{2}",
                       figure_of_mean(mean.low, Rounding::down, mean.margin(), measure),
                       figure_of_mean(mean.high, Rounding::up, mean.margin(), measure),
                       measure.is_share ? "%" : "");
}

std::string measure_text(const Odds& odds, const Legend& legend) {
    const Spread& spread = odds.spread;
    if (!legend.measure || spread.fights == 0) return "";
    const Measure& measure = *legend.measure;
    const MeanOfMeasure mean = mean_of(spread, measure);
    const auto extreme = [&](const Spread::Extreme& end) {
        return fmt::format("{} (seed {})", measure.text_of(measure.value_of(end.ticks)), end.seed);
    };
    const bool lower = measure.better == Better::lower;
    std::string text =
        fmt::format("\n{}: {} on average (95% interval: {})\nBest {}, worst {}\n",
                    printable(measure.label), value_text(mean, measure),
                    interval_text(mean, measure), extreme(lower ? spread.least : spread.greatest),
                    extreme(lower ? spread.greatest : spread.least));
    if (const std::int64_t unfinished = odds.unfinished().count; unfinished > 0)
        text +=
            fmt::format("This includes {}, as far as {} went.\n",
                        counted(unfinished, "unfinished fight"), unfinished == 1 ? "it" : "they");
    return text + '\n' + bars_text(spread, measure);
}

std::string measure_csv(const Odds& odds, const Legend& legend) {
    std::string text = csv_row(Value::List{"from", "to", "fights", "share", "first_seed"});
    if (!legend.measure) return text;
    for (const auto& [from, to, bin] : bars_of(odds.spread, *legend.measure))
        if (bin.count > 0)
            text += csv_row(Value::List{from, to, bin.count, share_of(bin.count, odds.fights).value,
                                        bin.first});
    return text;
}

std::string per_fight_heading(const Header& header, const Goal& goal) {
    Value::List row{"seed", "outcome", "rounds"};
    for (const Fighter& fighter : header.fighters) row.emplace_back("hp(" + fighter.name + ")");
    for (const Measure& measure : goal.measures()) row.emplace_back(measure.term);
    return csv_row(row);
}

std::string per_fight_csv(const FightRows& rows, const Goal& goal) {
    std::string text;
    Value::List row;
    for (std::size_t fight = 0, next = 0; fight < rows.results.size(); ++fight) {
        row.clear();
        row.emplace_back(rows.first_seed + fight);
        row.emplace_back(rows.results[fight].outcome);
        row.emplace_back(rows.results[fight].rounds);
        for (std::size_t i = 0; i < rows.fighters; ++i) row.emplace_back(rows.figures[next++]);
        for (const Measure& measure : goal.measures())
            row.emplace_back(measure.value_of(rows.figures[next++]));
        text += csv_row(row);
    }
    return text;
}

} // namespace rollscope
