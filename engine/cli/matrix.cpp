#include "engine/base/figures.hpp"
#include "engine/base/text.hpp"
#include "engine/cli/commands.hpp"
#include "engine/cli/output.hpp"
#include "engine/cli/progress.hpp"
#include "engine/platform/terminal.hpp"
#include "engine/report/compare_report.hpp"
#include "engine/scenario/file_kinds.hpp"

#include <fmt/format.h>

#include <cmath>

namespace rollscope::cli {
namespace {

// From the right side's blue through grey to the left side's orange.
std::string heated(const std::string& text, double share) {
    if (terminal_colour() == Colour::off) return text;
    const auto channel = [&](double low, double high) {
        return std::lround(std::lerp(60.0, share < 0.5 ? low : high, std::abs(2 * share - 1)));
    };
    return on_background(text, channel(30, 190), channel(100, 95), channel(190, 25));
}

// The columns go by number, since their names would not fit.
void print_matrix(const Matrix& matrix, const MatrixRequest& request) {
    constexpr std::size_t cell_width = 5;
    print(printable(fmt::format("{}, in % · {} in each cell, so {} at most",
                                request.goal.is_left_win()
                                    ? "The row's wins on the left against the column"
                                    : request.goal.text(),
                                counted(request.fights, "fight"),
                                margin_text(share_of(request.fights / 2, request.fights)))) +
          "\n");
    if (request.scenario.matchup->header().fighters.size() > 2)
        print(request.teammates == Teammates::kept
                  ? "Each takes the place of its side's first fighter\n"
                  : "They fight one against one; --teams keeps the scenario's other fighters\n");
    print("\n");
    std::size_t width = 0;
    for (const Matrix::Preset& preset : matrix.left)
        width = std::max(width, columns(printable(preset.name)));
    std::string line(width + 1, ' ');
    for (std::size_t column = 1; column <= matrix.right.size(); ++column)
        line += fmt::format("{:>{}} ", column, cell_width - 1);
    print(line + " Mean\n");
    for (std::size_t row = 0; row < matrix.left.size() && matrix.at(row, 0).fights > 0; ++row) {
        line = pad_right(printable(matrix.left[row].name), width + 1);
        for (std::size_t column = 0; column < matrix.right.size(); ++column) {
            const Matrix::Tile& cell = matrix.at(row, column);
            line += cell.fights < request.fights
                        ? std::string(cell_width, ' ')
                        : heated(fmt::format("{:>{}} ", whole_points(cell.share().value),
                                             cell_width - 1),
                                 cell.share().value);
        }
        print(fmt::format("{}{:>5}\n", line,
                          matrix.mean_of_row(row).transform(whole_points).value_or("")));
    }
    if (!matrix.finished) {
        const auto last = std::ranges::find(matrix.cells, 0, &Matrix::Tile::fights) - 1;
        if (last->fights < request.fights)
            print_remark(fmt::format("The first empty cell has only {}: {}.",
                                     counted(last->fights, "fight"), share_text(last->share())));
        print_remark("The rest were not measured.");
    }
    print("\n");
    for (int number = 0; const Matrix::Preset& preset : matrix.right)
        print(fmt::format("{:>3}  {}\n", ++number, printable(preset.name)));
}

Checked<Exit> run_matrix(const Arguments& arguments) {
    const auto scenario = scenario_from(arguments);
    if (!scenario) return std::unexpected{scenario.error()};
    const auto goal = goal_from(arguments, *scenario);
    if (!goal) return std::unexpected{goal.error()};
    const auto fights = fights_from(arguments, MatrixRequest{}.fights);
    if (!fights) return std::unexpected{fights.error()};
    const MatrixRequest request{*scenario,
                                *goal,
                                list_from(arguments, "--preset"),
                                arguments.number("--seed", 1),
                                *fights,
                                arguments.has("--teams") ? Teammates::kept : Teammates::dropped};
    const auto matrix = analyse_in_terminal(request, arguments);
    if (!matrix) return std::unexpected{matrix.error()};

    const std::string csv = to_csv(*matrix, *scenario->game);
    const Trust trust = with_unfinished(matrix->trust, matrix->unfinished);
    if (arguments.has("--json")) {
        print_answer(
            *scenario, *goal, Value::Table{{"seed", request.first_seed}},
            with_trust(report_of(*matrix, *scenario->game), matrix->trust, matrix->unfinished));
    } else if (arguments.text("--format") == "csv") {
        print(csv);
        print_trust_aside(trust, arguments);
    } else {
        print_matrix(*matrix, request);
        print_trust(trust, arguments);
    }
    if (!matrix->finished || !arguments.has("--output")) return unless_interrupted();
    return save_file(arguments.text("--output"), FileKind::exported, csv).transform([] {
        return Exit::done;
    });
}

} // namespace

Subcommand matrix_command() {
    return {
        .name = "matrix",
        .summary = "Play every preset against every other, under a scenario's rules",
        .options = {option::scenario(),
                    {.name = "--preset",
                     .help = "Only these",
                     .value_name = "NAME,...",
                     .takes = Takes::many},
                    {.name = "--teams",
                     .help =
                         "Put each preset in place of its side's first fighter, and keep the rest"},
                    option::fights("In each cell; the default is 1,000"),
                    option::first_seed(),
                    {.name = "--format",
                     .help = "text (the default) or csv",
                     .value_name = "FORMAT",
                     .choices = {"text", "csv"}},
                    {.name = "--output",
                     .help = "Also write the CSV here",
                     .value_name = "F.csv",
                     .alias = "-o",
                     .writes = FileKind::exported},
                    option::goal(),
                    option::threads(),
                    option::set(),
                    option::assumptions(),
                    option::json()},
        .examples = {"matrix sxs-duel", "matrix dofus-duel --fights 5000 -o balance.csv"},
        .run = run_matrix};
}

} // namespace rollscope::cli
