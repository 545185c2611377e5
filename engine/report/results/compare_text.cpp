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
                      const auto& answer) {
    return printable(fmt::format("{} · {} · {}", scenario.title(), what,
                                 base_figures(measured_name(scenario, goal), answer.gauge,
                                              answer.base, answer.base_values))) +
           '\n' + remark_text(saturation_remark(answer));
}

// After a bar: whether it is for the worse, and what a stand-in must not hide.
std::string aside_of(const Comparison& comparison) {
    const Gauge& gauge = comparison.gauge;
    const bool wins = gauge.stands_in() && comparison.difference().told_from_zero();
    return (gauge.measure && comparison.gain().high < 0 ? " worse" : "") +
           (wins ? " (" + with_margin(comparison.difference()) + " points of win chance)" : "");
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
    const Gauge& gauge = comparison.gauge;
    text +=
        table_text(std::array{TextRow{"", "", followed_name(gauge, measured_name(a, b, goal))},
                              TextRow{"A", a.title(), level_text(gauge, comparison.level_before())},
                              TextRow{"B", b.title(), level_text(gauge, comparison.level_after())}},
                   "llr");
    text += remark_text(verdict_on(comparison));
    text += remark_text(left_out_remark(comparison));
    text += remark_text(comparison.same ? std::nullopt : saturation_remark(comparison));
    text += remark_text(pairing_remark(comparison));

    const auto edits = edits_between(a, b);
    if (!edits.empty()) text += "\nFrom A to B\n";
    text += edits_text(std::span{edits}.first(std::min(edits.size(), most_rows)));
    if (edits.size() > most_rows) text += fmt::format("  and {} more\n", edits.size() - most_rows);
    if (!seeds_to_watch(comparison).empty()) text += turned_text(comparison, a, b, goal, most_rows);
    return text;
}

std::span<const Turned> seeds_to_watch(const Comparison& comparison) {
    return comparison.gauge.measure ? comparison.widest : comparison.turned;
}

std::string turned_text(const Comparison& comparison, const Scenario& a, const Scenario& b,
                        const Goal& goal, std::size_t most_rows) {
    const auto& measure = comparison.gauge.measure;
    std::string text = measure ? fmt::format("\n{} had another value. Those that differ most:\n",
                                             counted(comparison.differing(), "fight"))
                               : fmt::format("\n{} ended otherwise. The first:\n",
                                             counted(comparison.turned_count, "fight"));
    std::vector<TextRow> rows{{"Seed", "In A", "In B"}};
    if (measure) rows.back().emplace_back("B less A");
    const auto seeds = seeds_to_watch(comparison);
    for (const auto& [seed, before, after] : seeds.first(std::min(seeds.size(), most_rows))) {
        rows.push_back(
            {std::to_string(seed), verdict_text(a, goal, before), verdict_text(b, goal, after)});
        if (measure) rows.back().push_back(fight_change_text(*measure, after.ticks - before.ticks));
    }
    text += table_text(rows, "rllr");
    return text;
}

std::string weights_text(const Weights& weights, const Scenario& scenario, const Goal& goal,
                         std::size_t fighter) {
    std::string text;
    text += base_text(scenario, goal,
                      "the stats of " + scenario.matchup->header().fighters[fighter].name, weights);
    double largest = 0;
    for (const Weight& weight : weights.stats)
        largest = std::max(largest, std::abs(weight.comparison.change().value));
    std::vector<TextRow> rows{{"Stat", "Now", "Step", change_heading(weights.gauge)}};
    std::vector<std::string> idle;
    for (const Weight& weight : weights.stats) {
        const auto& [tunable, step, comparison] = weight;
        const Change gain = comparison.change();
        if (!weight.turned_a_fight())
            idle.push_back(tunable.field.label);
        else
            rows.push_back(
                {tunable.field.label, tunable.text(tunable.value), tunable.step_text(step),
                 with_margin(weights.gauge, gain),
                 gain.told_from_zero()
                     ? bar_of(chart_width * std::abs(gain.value) / largest) + aside_of(comparison)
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
    text += base_text(scenario, goal,
                      fmt::format("{} is {}", tunable.path, tunable.text(tunable.value)), result);
    const Gauge& gauge = result.gauge;
    // The bars of a chance go from 0 to 100%; those of a mean, from the least that can be.
    const double least = gauge.measure && gauge.measure->is_signed ? -1 : 0;
    double most = gauge.measure ? least : 1;
    for (const Sweep::Point& point : result.points)
        most = std::max(most, point.comparison.level_after().value);
    std::vector<TextRow> rows{{tunable.field.label, level_heading(gauge), change_heading(gauge)}};
    for (const auto& [value, comparison] : result.points) {
        const Estimate level = comparison.level_after();
        rows.push_back(
            {tunable.text(value), level_text(gauge, level),
             comparison.same ? "now" : with_margin(gauge, comparison.change()),
             bar_of(most > least ? chart_width * (level.value - least) / (most - least) : 0)});
    }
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
        fmt::format("Measured again on {} · {} now",
                    counted(best.finalists.front().comparison.pairs.count, "fresh seed"),
                    base_figures(measured_name(request.scenario, request.goal), best.gauge,
                                 best.base, best.base_values)));
    for (int rank = 0; const Finalist& finalist : best.finalists) {
        const Comparison& comparison = finalist.comparison;
        text += fmt::format("\n{}. {}{}, {}\n", ++rank,
                            best.gauge.stands_in()
                                ? fmt::format("Wins {} · {} ", value_text(comparison.after()),
                                              level_heading(best.gauge))
                                : "",
                            value_text(best.gauge, comparison.level_after()),
                            finalist.edits.empty() ? "the present loadout" : gain_text(comparison));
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
