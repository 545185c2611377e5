#include "engine/report/results/compare_text.hpp"

#include "engine/base/figures.hpp"
#include "engine/base/text.hpp"
#include "engine/report/results/text_parts.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace rollscope {
namespace {

constexpr double chart_width = 30;

std::string base_text(const Scenario& scenario, const Goal& goal, const std::string& what,
                      const Share& base) {
    return printable(fmt::format("{} · {} · {}: {}", scenario.title(), what,
                                 measured_name(scenario, goal), share_text(base))) +
           '\n';
}

// From the right side's blue through grey to the left side's orange.
std::string heated(const std::string& text, double share, Colour colour) {
    if (colour == Colour::off) return text;
    const auto channel = [&](double low, double high) {
        return std::lround(std::lerp(60.0, share < 0.5 ? low : high, std::abs(2 * share - 1)));
    };
    return on_background(text, channel(30, 190), channel(100, 95), channel(190, 25));
}

} // namespace

std::string comparison_text(const Comparison& comparison, const Scenario& a, const Scenario& b,
                            const Goal& goal, Seed first_seed) {
    std::string text;
    constexpr std::size_t most_rows = 10;
    text += fmt::format("{} on the same seeds, from seed {}\n\n",
                        counted(comparison.pairs.count, "fight"), first_seed);
    text += table_text(std::array{TextRow{"", "", measured_name(a, b, goal)},
                                  TextRow{"A", a.title(), share_text(comparison.before())},
                                  TextRow{"B", b.title(), share_text(comparison.after())}},
                       "llr");
    text += remark_text(verdict_on(comparison));
    text += remark_text(comparison.same ? std::nullopt : saturation_remark(comparison));
    text += remark_text(pairing_remark(comparison));

    const auto edits = edits_between(a, b);
    if (!edits.empty()) text += "\nFrom A to B\n";
    text += edits_text(std::span{edits}.first(std::min(edits.size(), most_rows)));
    if (edits.size() > most_rows) text += fmt::format("  and {} more\n", edits.size() - most_rows);
    return comparison.turned.empty() ? text : text + turned_text(comparison, a, b, goal, most_rows);
}

std::string turned_text(const Comparison& comparison, const Scenario& a, const Scenario& b,
                        const Goal& goal, std::size_t most_rows) {
    std::string text = fmt::format("\n{} ended otherwise. The first:\n",
                                   counted(comparison.turned_count, "fight"));
    std::vector<TextRow> rows{{"Seed", "In A", "In B"}};
    for (const auto& [seed, before, after] :
         std::span{comparison.turned}.first(std::min(comparison.turned.size(), most_rows)))
        rows.push_back(
            {std::to_string(seed), verdict_text(a, goal, before), verdict_text(b, goal, after)});
    text += table_text(rows, "r");
    return text;
}

std::string weights_text(const Weights& weights, const Scenario& scenario, const Goal& goal,
                         std::size_t fighter) {
    std::string text;
    text += base_text(scenario, goal,
                      "the stats of " + scenario.matchup->header().fighters[fighter].name,
                      weights.base);
    text += remark_text(saturation_remark(weights));
    double largest = 0;
    for (const Weight& weight : weights.stats)
        largest = std::max(largest, std::abs(weight.comparison.difference().value));
    std::vector<TextRow> rows{{"Stat", "Now", "Step", "Points gained"}};
    std::vector<std::string> idle;
    for (const Weight& weight : weights.stats) {
        const auto& [tunable, step, comparison] = weight;
        const Change gain = comparison.difference();
        if (!weight.turned_a_fight())
            idle.push_back(tunable.field.label);
        else
            rows.push_back({tunable.field.label, tunable.text(tunable.value),
                            tunable.step_text(step), with_margin(gain),
                            gain.told_from_zero()
                                ? bar_of(chart_width * std::abs(gain.value) / largest)
                                : "within noise"});
    }
    if (rows.size() > 1) {
        text += '\n';
        text += table_text(rows, "lrrr");
    }
    if (!idle.empty())
        text += remark_text(
            fmt::format("{}: {}.",
                        weights.finished ? "One step changed no fight"
                                         : "Not measured, since no fight differed before the stop",
                        fmt::join(idle, ", ")));
    return text;
}

std::string sweep_text(const Sweep& result, const Scenario& scenario, const Goal& goal) {
    std::string text;
    const Tunable& tunable = result.tunable;
    text +=
        base_text(scenario, goal,
                  fmt::format("{} is {}", tunable.path, tunable.text(tunable.value)), result.base);
    text += remark_text(saturation_remark(result));
    std::vector<TextRow> rows{{tunable.field.label, "Chance", "Points gained"}};
    for (const auto& [value, comparison] : result.points)
        rows.push_back({tunable.text(value), share_text(comparison.after()),
                        comparison.same ? "now" : with_margin(comparison.difference()),
                        bar_of(chart_width * comparison.after().value)});
    text += '\n';
    text += table_text(rows, "rrr");
    return text;
}

std::string loadouts_text(const BestLoadouts& best, const OptimizeRequest& request) {
    std::string text;
    const auto& fighters = request.scenario.matchup->header().fighters;
    text += printable(fmt::format("The loadout of {} · {}", fighters[request.fighter].name,
                                  effort_text(best))) +
            '\n';
    for (const Opposition& opposition : request.oppositions)
        text += "  " + printable(opposition.scenario.title()) + '\n';
    text += remark_text(verdict_on(best));
    if (!best.leading.empty())
        text += remark_text("In the lead, with a gain that was not measured:");
    text += edits_text(best.leading);
    if (best.finalists.empty()) return text;
    text += remark_text(stock_remark(best));
    text += remark_text(saturation_remark(best));
    text += remark_text(typing_remark(best));
    text += remark_text(
        fmt::format("Measured again on {} · {}: {} now",
                    counted(best.finalists.front().comparison.pairs.count, "fresh seed"),
                    measured_name(request.scenario, request.goal), share_text(best.base)));
    for (int rank = 0; const Finalist& finalist : best.finalists) {
        text += fmt::format("\n{}. {}, {}\n", ++rank, value_text(finalist.comparison.after()),
                            finalist.edits.empty()
                                ? "the present loadout"
                                : with_margin(finalist.comparison.difference()) + " points");
        for (const Edit& edit : finalist.edits)
            text += printable(fmt::format("   {}: {}", edit.label, edit.after)) + '\n';
    }
    return text;
}

// The columns go by number, since their names would not fit.
std::string matrix_text(const Matrix& matrix, const MatrixRequest& request, Colour colour) {
    std::string text;
    constexpr std::size_t cell_width = 5;
    text += printable(fmt::format("{}, in % · {} in each cell, so {} at most",
                                  request.goal.is_left_win()
                                      ? "The row's wins on the left against the column"
                                      : request.goal.text(),
                                  counted(request.fights, "fight"),
                                  margin_text(share_of(request.fights / 2, request.fights)))) +
            "\n";
    if (request.scenario.matchup->header().fighters.size() > 2)
        text += request.teammates == Teammates::kept
                    ? "Each takes the place of its side's first fighter\n"
                    : "They fight one against one; --teams keeps the scenario's other fighters\n";
    text += '\n';
    std::size_t width = 0;
    for (const Matrix::Preset& preset : matrix.left)
        width = std::max(width, columns(printable(preset.name)));
    std::string line(width + 1, ' ');
    for (std::size_t column = 1; column <= matrix.right.size(); ++column)
        line += fmt::format("{:>{}} ", column, cell_width - 1);
    text += line + " Mean\n";
    for (std::size_t row = 0; row < matrix.left.size() && matrix.at(row, 0).fights > 0; ++row) {
        line = pad_right(printable(matrix.left[row].name), width + 1);
        for (std::size_t column = 0; column < matrix.right.size(); ++column) {
            const Matrix::Tile& cell = matrix.at(row, column);
            line += cell.fights < request.fights
                        ? std::string(cell_width, ' ')
                        : heated(fmt::format("{:>{}} ", whole_points(cell.share().value),
                                             cell_width - 1),
                                 cell.share().value, colour);
        }
        text += fmt::format("{}{:>5}\n", line,
                            matrix.mean_of_row(row).transform(whole_points).value_or(""));
    }
    if (!matrix.finished) {
        const auto last = std::ranges::find(matrix.cells, 0, &Matrix::Tile::fights) - 1;
        if (last->fights < request.fights)
            text +=
                remark_text(fmt::format("The first empty cell has only {}: {}.",
                                        counted(last->fights, "fight"), share_text(last->share())));
        text += remark_text("The rest were not measured.");
    }
    text += '\n';
    for (int number = 0; const Matrix::Preset& preset : matrix.right)
        text += fmt::format("{:>3}  {}\n", ++number, printable(preset.name));
    return text;
}

} // namespace rollscope
