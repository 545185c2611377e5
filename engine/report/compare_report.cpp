#include "engine/report/compare_report.hpp"

#include "engine/base/figures.hpp"
#include "engine/formats/csv.hpp"
#include "engine/report/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace rollscope {
namespace {

constexpr double saturated = 0.02;     // from either end
constexpr double too_few_fights = 0.1; // to say so, where the margin is wider than this

Value share_report(const Share& share) {
    return Value::Table{{"share", share.value}, {"low", share.low}, {"high", share.high}};
}

Value with_difference(Value report, const char* key, const Comparison& comparison) {
    const Change change = comparison.difference();
    report.set(key, change.value).set("low", change.low).set("high", change.high);
    return std::move(report.set("told_from_zero", change.told_from_zero())
                         .set("fights", comparison.pairs.count));
}

Value with_remark(Value report, const std::optional<std::string>& remark) {
    return std::move(report.set("saturated", remark.has_value()));
}

Value edits_report(std::span<const Edit> edits) {
    Value::List list;
    for (const auto& [label, before, after] : edits)
        list.emplace_back(Value::Table{{"what", label}, {"before", before}, {"after", after}});
    return list;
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

std::string measured_name(const Scenario& scenario, const Goal& goal) {
    const auto& fighters = scenario.matchup->header().fighters;
    if (goal.is_left_win()) return outcome_name(fighters, Outcome::left);
    return goal.text() == Goal::right_win ? outcome_name(fighters, Outcome::right) : goal.text();
}

std::string measured_name(const Scenario& a, const Scenario& b, const Goal& goal) {
    if (measured_name(a, goal) == measured_name(b, goal)) return measured_name(a, goal);
    return goal.is_left_win() ? "The left side wins" : goal.text();
}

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
    const Change change = comparison.difference();
    if (comparison.same) return "A and B are the same fight, so the difference is exactly zero.";
    if (change.told_from_zero())
        return fmt::format("B is {} by {} points ({}).", change.value > 0 ? "better" : "worse",
                           size_in_points(change), interval_text(change));
    if (comparison.pairs.gained + comparison.pairs.lost == 0)
        return fmt::format(
            "Not one of {} went the other way, so the difference cannot be told from zero ({}).",
            counted(comparison.pairs.count, "fight"), interval_text(change));
    return fmt::format(
        "The difference cannot be told from zero ({} points). More fights would narrow it.",
        interval_text(change));
}

std::string verdict_on(const BestLoadouts& best) {
    if (best.finalists.empty()) return "The search was stopped before it had a result.";
    const Finalist& first = best.finalists.front();
    const Change gain = first.comparison.difference();
    if (first.edits.empty()) return "The present loadout is the best that was found.";
    if (gain.low > 0)
        return fmt::format("The best loadout found gains {} points ({}).", size_in_points(gain),
                           interval_text(gain));
    return fmt::format(
        "No loadout was found that is surely better than the present one ({} points).",
        interval_text(gain));
}

std::string effort_text(const BestLoadouts& best) {
    return fmt::format("{}{} raced in {}", best.in_full ? "all " : "",
                       counted(best.tried, "loadout"), counted(best.fights, "fight"));
}

std::optional<std::string> pairing_remark(const Comparison& comparison) {
    return comparison.pairs.saving().transform([](double times) {
        return fmt::format(
            "Independent seeds would need {:.1f} times as many fights for this interval.", times);
    });
}

std::optional<std::string> saturation_remark(std::span<const Share> chances) {
    const auto [least, most] = std::ranges::minmax(chances, {}, &Share::value);
    if (least.margin() > too_few_fights ||
        (most.value >= saturated && least.value <= 1 - saturated))
        return std::nullopt;
    const bool lost = most.value < saturated;
    return fmt::format("The odds are too near {} to tell anything. Try {} opponent, or {} goal.",
                       lost ? "0%" : "100%", lost ? "a weaker" : "a stronger",
                       lost ? "an easier" : "a harder");
}

std::optional<std::string> saturation_remark(const Comparison& comparison) {
    return saturation_remark(std::array{comparison.before(), comparison.after()});
}

std::optional<std::string> saturation_remark(const Weights& weights) {
    return saturation_remark(std::array{weights.base});
}

std::optional<std::string> saturation_remark(const Sweep& sweep) {
    std::vector<Share> chances(sweep.points.size());
    std::ranges::transform(sweep.points, chances.begin(),
                           [](const Sweep::Point& point) { return point.comparison.after(); });
    return saturation_remark(chances);
}

std::optional<std::string> saturation_remark(const BestLoadouts& best) {
    std::vector<Share> chances;
    for (const Finalist& finalist : best.finalists)
        if (!finalist.edits.empty()) chances.push_back(finalist.comparison.after());
    if (chances.size() < 2 || !saturation_remark(chances)) return std::nullopt;
    return fmt::format(
        "These are all near {}, where wins hardly tell loadouts apart; the HP left break the ties.",
        chances.front().value < 0.5 ? "0%" : "100%");
}

std::string verdict_text(const Scenario& scenario, const Goal& goal, const Verdict& verdict) {
    return outcome_name(scenario.matchup->header().fighters, verdict.outcome) +
           (goal.is_left_win() ? ""
            : verdict.met      ? ", goal met"
                               : ", goal missed");
}

Value report_of(const Comparison& comparison, std::span<const Edit> edits) {
    Value::List seeds;
    for (const auto& [seed, before, after] : comparison.turned)
        seeds.emplace_back(Value::Table{{"seed", seed},
                                        {"a", before.outcome},
                                        {"b", after.outcome},
                                        {"a_met", before.met},
                                        {"b_met", after.met}});
    const auto saving = comparison.pairs.saving();
    Value report =
        with_remark(with_difference({}, "difference", comparison), saturation_remark(comparison));
    report.overlay(Value::Table{{"verdict", verdict_on(comparison)},
                                {"a", share_report(comparison.before())},
                                {"b", share_report(comparison.after())},
                                {"gained", comparison.pairs.gained},
                                {"lost", comparison.pairs.lost},
                                {"pairing_saves", saving ? *saving : Value{}},
                                {"edits", edits_report(edits)},
                                {"changed", comparison.turned_count},
                                {"changed_seeds", std::move(seeds)}});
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
    return with_remark(Value::Table{{"finished", weights.finished},
                                    {"base", share_report(weights.base)},
                                    {"weights", std::move(stats)}},
                       saturation_remark(weights));
}

Value report_of(const Sweep& sweep) {
    Value::List points;
    for (const auto& [value, comparison] : sweep.points) {
        points.emplace_back().set("value", value);
        points.back().overlay(share_report(comparison.after()));
        points.back().set("change", with_difference({}, "difference", comparison));
    }
    return with_remark(Value::Table{{"finished", sweep.finished},
                                    {"path", sweep.tunable.path},
                                    {"value", sweep.tunable.value},
                                    {"base", share_report(sweep.base)},
                                    {"points", std::move(points)}},
                       saturation_remark(sweep));
}

Value report_of(const BestLoadouts& best) {
    Value::List finalists;
    for (const auto& [fields, edits, comparison] : best.finalists)
        finalists.push_back(with_difference(Value::Table{{"fields", fields},
                                                         {"edits", edits_report(edits)},
                                                         {"share", comparison.after().value}},
                                            "gain", comparison));
    return Value::Table{{"finished", best.finished},
                        {"in_full", best.in_full},
                        {"stock", best.stock},
                        {"tried", best.tried},
                        {"fights", best.fights},
                        {"verdict", verdict_on(best)},
                        {"saturated", saturation_remark(best).has_value()},
                        {"typed_over", Value::list_of(best.typed_over)},
                        {"base", best.finished ? share_report(best.base) : Value{}},
                        {"leading", edits_report(best.leading)},
                        {"finalists", std::move(finalists)}};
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
