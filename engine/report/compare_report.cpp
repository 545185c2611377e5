#include "engine/report/compare_report.hpp"

#include "engine/base/figures.hpp"
#include "engine/formats/csv.hpp"
#include "engine/report/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace rollscope {
namespace {

constexpr double too_few_fights = 0.1; // to say so, where the margin is wider than this

Value share_report(const Share& share) {
    return Value::Table{{"share", share.value}, {"low", share.low}, {"high", share.high}};
}

// With no finished fight there is no mean.
Value mean_report(const Gauge& gauge, const Spread& values) {
    const Estimate mean = gauge.level({}, values);
    const auto known = [&](double figure) { return values.fights > 0 ? Value{figure} : Value{}; };
    return Value::Table{
        {"mean", known(mean.value)}, {"low", known(mean.low)}, {"high", known(mean.high)}};
}

// A measure that was asked for takes the share's place. A stand-in never does: it has keys of its
// own, under "stand_in".
Value level_report(const Gauge& gauge, const Share& chance, const Spread& values) {
    if (gauge.is_asked_for()) return mean_report(gauge, values);
    Value report = share_report(chance);
    if (gauge.stands_in()) report.set("stand_in", mean_report(gauge, values));
    return report;
}

Value with_change(Value report, const char* key, const Change& change, std::int64_t fights) {
    report.set(key, change.value).set("low", change.low).set("high", change.high);
    return std::move(report.set("told_from_zero", change.told_from_zero()).set("fights", fights));
}

Value with_difference(Value report, const char* key, const Comparison& comparison) {
    const Gauge& gauge = comparison.gauge;
    const std::int64_t finished = comparison.values.count();
    if (gauge.is_asked_for())
        return with_change(std::move(report), key, comparison.change(), finished);
    report = with_change(std::move(report), key, comparison.difference(), comparison.pairs.count);
    if (gauge.stands_in())
        report.set("stand_in", with_change(Value::Table{{"mean", comparison.level_after().value}},
                                           key, comparison.change(), finished));
    return report;
}

Value with_gauge(Value report, const Gauge& gauge) {
    if (!gauge.measure) return report;
    Value about = Value::Table{{"term", gauge.measure->term},
                               {"label", gauge.measure->label},
                               {"unit", gauge.measure->unit},
                               {"lowest", gauge.direction() < 0}};
    if (gauge.stands_in()) about.set("side", gauge.side).set("why", *stand_in_remark(gauge));
    return std::move(report.set(gauge.stands_in() ? "stand_in" : "measure", std::move(about)));
}

Value with_remark(Value report, const auto& answer) {
    report.set("saturated", saturation_remark(answer).has_value());
    return with_gauge(std::move(report), answer.gauge);
}

Value edits_report(std::span<const Edit> edits) {
    Value::List list;
    for (const auto& [label, before, after] : edits)
        list.emplace_back(Value::Table{{"what", label}, {"before", before}, {"after", after}});
    return list;
}

std::optional<std::string> saturation_of_finalists(const BestLoadouts& best) {
    std::vector<Share> chances;
    for (const Finalist& finalist : best.finalists)
        if (!finalist.edits.empty()) chances.push_back(finalist.comparison.after());
    if (best.gauge.is_asked_for() || chances.size() < 2 || !saturation_remark(chances))
        return std::nullopt;
    return fmt::format(
        "These are all near {}, where wins hardly tell loadouts apart; the HP left break the ties.",
        chances.front().value < 0.5 ? "0%" : "100%");
}

Value cell_report(const Matrix& matrix, std::size_t i, const Game& game) {
    const Matrix::Tile& cell = matrix.cells[i];
    Value report = Value::Table{{"left", matrix.left[i / matrix.right.size()].key},
                                {"right", matrix.right[i % matrix.right.size()].key},
                                {"fights", cell.fights}};
    report.overlay(share_report(cell.share()));
    report.set("mean_rounds", cell.mean_rounds);
    for (const Outcome outcome : game.outcomes) {
        const Bin& bin = cell.outcomes[index(outcome)];
        report.slot("outcomes")
            .set(name_of(outcome),
                 Value::Table{{"count", bin.count}, {"seed", bin.seed() ? bin.first : Value{}}});
    }
    return report;
}

} // namespace

std::string stock_remark(const BestLoadouts& best) {
    if (best.stock == Stock::owned) return "It kept to what the character owns.";
    if (best.stock == Stock::given) return "It kept to the pieces given for this search.";
    return "It chose among all that the fighter may use, since nothing says what it owns.";
}

std::optional<std::string> typing_remark(const BestLoadouts& best) {
    if (best.typed_over.empty()) return std::nullopt;
    return fmt::format(
        "No gear can change what is typed in: {}. A gain leaves out what a new piece would add to "
        "those or take from them. Leave them out for gear to count in full.",
        fmt::join(best.typed_over, ", "));
}

std::string verdict_on(const Comparison& comparison) {
    const Gauge& gauge = comparison.gauge;
    const Change change = comparison.change();
    const std::string interval = interval_text(gauge, change);
    const std::string unit = unit_of_change(gauge);
    const std::int64_t pairs = gauge.measure ? comparison.values.count() : comparison.pairs.count;
    if (comparison.same) return "A and B are the same fight, so the difference is exactly zero.";
    if (gauge.measure && pairs == 0) return "No pair of fights finished, so nothing was measured.";
    if (change.told_from_zero())
        return fmt::format("B is {} by {}{} ({}).",
                           comparison.gain().value > 0 ? "better" : "worse",
                           size_text(gauge, change), unit, interval);
    if (comparison.differing() == 0)
        return fmt::format("Not one of {} {}, so the difference cannot be told from zero ({}).",
                           counted(pairs, "fight"),
                           gauge.measure ? "had another value" : "went the other way", interval);
    return fmt::format(
        "The difference cannot be told from zero ({}{}). More fights would narrow it.", interval,
        unit);
}

std::string verdict_on(const BestLoadouts& best) {
    if (best.finalists.empty()) return "The search was stopped before it had a result.";
    const Finalist& first = best.finalists.front();
    if (first.edits.empty()) return "The present loadout is the best that was found.";
    // Once there are wins to tell of, they matter more than their stand-in.
    const bool by_wins = best.gauge.stands_in() && first.comparison.difference().low > 0;
    const Gauge gauge = by_wins ? Gauge{} : best.gauge;
    const Change change = by_wins ? first.comparison.difference() : first.comparison.change();
    const std::string unit =
        unit_of_change(gauge) + (gauge.stand_in == StandIn::margin ? " of margin" : "");
    if (change.times(gauge.direction()).low > 0)
        return fmt::format("The best loadout found {} {}{} ({}).",
                           gauge.direction() > 0 ? "gains" : "is lower by",
                           size_text(gauge, change), unit, interval_text(gauge, change));
    return fmt::format("No loadout was found that is surely better than the present one ({}{}).",
                       interval_text(gauge, change), unit);
}

std::string gain_text(const Comparison& comparison) {
    return with_margin(comparison.gauge, comparison.change()) + unit_of_change(comparison.gauge);
}

std::optional<std::string> left_out_remark(const Comparison& comparison) {
    const std::int64_t left_out = comparison.pairs.count - comparison.values.count();
    if (!comparison.gauge.measure || left_out == 0) return std::nullopt;
    return fmt::format("The means leave out {} with an unfinished fight.",
                       counted(left_out, "pair"));
}

std::string effort_text(const BestLoadouts& best) {
    return fmt::format("{}{} raced in {}", best.in_full ? "all " : "",
                       counted(best.tried, "loadout"), counted(best.fights, "fight"));
}

std::optional<std::string> pairing_remark(const Comparison& comparison) {
    return comparison.saving().transform([](double times) {
        return fmt::format(
            "Independent seeds would need {:.1f} times as many fights for this interval.", times);
    });
}

std::optional<std::string> saturation_remark(std::span<const Share> chances) {
    const auto [least, most] = std::ranges::minmax(chances, {}, &Share::value);
    if (least.margin() > too_few_fights ||
        (most.value >= lopsided_chance && least.value <= 1 - lopsided_chance))
        return std::nullopt;
    const bool lost = most.value < lopsided_chance;
    return fmt::format("The odds are too near {} to tell anything. Try {} opponent, or {} goal.",
                       lost ? "0%" : "100%", lost ? "a weaker" : "a stronger",
                       lost ? "an easier" : "a harder");
}

std::optional<std::string> saturation_remark(const Comparison& comparison) {
    if (comparison.gauge.measure) return stand_in_remark(comparison.gauge);
    return saturation_remark(std::array{comparison.before(), comparison.after()});
}

std::optional<std::string> saturation_remark(const Weights& weights) {
    if (weights.gauge.measure) return stand_in_remark(weights.gauge);
    return saturation_remark(std::array{weights.base});
}

std::optional<std::string> saturation_remark(const Sweep& sweep) {
    if (sweep.gauge.measure) return stand_in_remark(sweep.gauge);
    std::vector<Share> chances(sweep.points.size());
    std::ranges::transform(sweep.points, chances.begin(),
                           [](const Sweep::Point& point) { return point.comparison.after(); });
    return saturation_remark(chances);
}

std::optional<std::string> saturation_remark(const BestLoadouts& best) {
    if (best.gauge.measure) return stand_in_remark(best.gauge);
    return saturation_of_finalists(best);
}

std::string verdict_text(const Scenario& scenario, const Goal& goal, const Verdict& verdict) {
    const std::string outcome = outcome_name(scenario.matchup->header().fighters, verdict.outcome);
    if (goal.measure()) return fight_value_text(*goal.measure(), verdict.ticks) + " · " + outcome;
    return outcome + (goal.is_left_win() ? "" : verdict.met ? ", goal met" : ", goal missed");
}

Value report_of(const Comparison& comparison, std::span<const Edit> edits) {
    Value::List seeds;
    for (const auto& [seed, before, after] : comparison.turned)
        seeds.emplace_back(Value::Table{{"seed", seed},
                                        {"a", before.outcome},
                                        {"b", after.outcome},
                                        {"a_met", before.met},
                                        {"b_met", after.met}});
    const auto saving = comparison.saving();
    const Gauge& gauge = comparison.gauge;
    Value report = with_remark(with_difference({}, "difference", comparison), comparison);
    report.overlay(
        Value::Table{{"verdict", verdict_on(comparison)},
                     {"a", level_report(gauge, comparison.before(), comparison.values.before)},
                     {"b", level_report(gauge, comparison.after(), comparison.values.after)},
                     {"gained", comparison.pairs.gained},
                     {"lost", comparison.pairs.lost},
                     {"pairing_saves", saving ? *saving : Value{}},
                     {"edits", edits_report(edits)},
                     {"changed", comparison.turned_count},
                     {"changed_seeds", std::move(seeds)}});
    if (!gauge.measure) return report;

    Value::List widest;
    for (const auto& [seed, before, after] : comparison.widest)
        widest.emplace_back(Value::Table{{"seed", seed},
                                         {"a", gauge.measure->value_of(before.ticks)},
                                         {"b", gauge.measure->value_of(after.ticks)}});
    report.set("differing", comparison.differing()).set("differing_seeds", std::move(widest));
    return report;
}

Value report_of(const Weights& weights) {
    Value::List stats;
    for (const auto& [tunable, step, comparison] : weights.stats)
        stats.push_back(with_difference(Value::Table{{"stat", tunable.field.key},
                                                     {"label", tunable.field.label},
                                                     {"path", tunable.path},
                                                     {"value", tunable.value},
                                                     {"step", step}},
                                        "gain", comparison));
    return with_remark(
        Value::Table{{"finished", weights.finished},
                     {"base", level_report(weights.gauge, weights.base, weights.base_values)},
                     {"weights", std::move(stats)}},
        weights);
}

Value report_of(const Sweep& sweep) {
    Value::List points;
    for (const auto& [value, comparison] : sweep.points) {
        points.emplace_back().set("value", value);
        points.back().overlay(
            level_report(sweep.gauge, comparison.after(), comparison.values.after));
        points.back().set("change", with_difference({}, "difference", comparison));
    }
    return with_remark(
        Value::Table{{"finished", sweep.finished},
                     {"path", sweep.tunable.path},
                     {"value", sweep.tunable.value},
                     {"base", level_report(sweep.gauge, sweep.base, sweep.base_values)},
                     {"points", std::move(points)}},
        sweep);
}

Value report_of(const BestLoadouts& best) {
    const bool asked = best.gauge.is_asked_for();
    Value::List finalists;
    for (const auto& [fields, edits, comparison] : best.finalists)
        finalists.push_back(with_difference(
            Value::Table{{"fields", fields},
                         {"edits", edits_report(edits)},
                         {asked ? "mean" : "share",
                          asked ? comparison.level_after().value : comparison.after().value}},
            "gain", comparison));
    return with_gauge(
        Value::Table{{"finished", best.finished},
                     {"in_full", best.in_full},
                     {"stock", best.stock},
                     {"tried", best.tried},
                     {"fights", best.fights},
                     {"verdict", verdict_on(best)},
                     {"saturated", saturation_of_finalists(best).has_value()},
                     {"typed_over", Value::list_of(best.typed_over)},
                     {"base", best.finished ? level_report(best.gauge, best.base, best.base_values)
                                            : Value{}},
                     {"leading", edits_report(best.leading)},
                     {"finalists", std::move(finalists)}},
        best.gauge);
}

Value report_of(const Matrix& matrix, const Game& game) {
    Value report = Value::Table{{"finished", matrix.finished}};
    for (const auto& [side, presets] : {std::pair{"left", &matrix.left}, {"right", &matrix.right}})
        for (const auto& [key, name] : *presets)
            report.slot(side).as_list().emplace_back(Value::Table{{"key", key}, {"name", name}});
    Value::List& cells = report.slot("cells").as_list();
    for (std::size_t i = 0; i < matrix.cells.size() && matrix.cells[i].fights > 0; ++i)
        cells.push_back(cell_report(matrix, i, game));
    return report;
}

std::string to_csv(const Matrix& matrix, const Game& game) {
    const Value::List shared{"left", "right", "fights", "share", "low", "high", "mean_rounds"};
    Value::List row = shared;
    for (const Outcome outcome : game.outcomes)
        row.emplace_back(fmt::format("outcome_{}", name_of(outcome)));
    std::string text = csv_row(row);
    const Value report = report_of(matrix, game);
    for (const Value& cell : report["cells"].items()) {
        row.clear();
        for (const Value& column : shared) row.push_back(cell[column.text()]);
        for (const Member& outcome : cell["outcomes"].members())
            row.push_back(outcome.value["count"]);
        text += csv_row(row);
    }
    return text;
}

} // namespace rollscope
