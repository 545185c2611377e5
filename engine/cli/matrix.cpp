#include "engine/base/text.hpp"
#include "engine/cli/commands.hpp"
#include "engine/cli/output.hpp"
#include "engine/cli/progress.hpp"
#include "engine/platform/terminal.hpp"
#include "engine/report/results/compare_text.hpp"
#include "engine/scenario/file_kinds.hpp"
#include "engine/scenario/library/copies.hpp"
#include "engine/scenario/library/folder.hpp"

#include <algorithm>

namespace rollscope::cli {
namespace {

// A comma separates presets, unless the whole text is the key of a character that has one.
Value::List presets_from(const Arguments& arguments) {
    Value::List presets = list_from(arguments, "--preset");
    for (const std::string& text : arguments.all("--preset")) {
        if (!is_own_key(text) || !text.contains(',')) continue;
        const Library library = read_unchecked_library();
        if (!std::ranges::contains(library.items, text, &LibraryItem::key)) continue;
        std::vector<std::string_view> pieces;
        for (const std::string_view piece : split(text, ','))
            if (!trimmed(piece).empty()) pieces.push_back(trimmed(piece));
        const auto run = std::ranges::search(presets, pieces, {},
                                             [](const Value& one) { return trimmed(one.text()); });
        if (!run.empty())
            presets.insert(presets.erase(run.begin(), run.end()), as_typed("--preset", text));
    }
    return presets;
}

Checked<Exit> run_matrix(const Arguments& arguments) {
    const Value::List presets = presets_from(arguments);
    const auto scenario = scenario_from(arguments).and_then(
        [&](const Scenario& given) { return with_copies(given, character_collection, presets); });
    if (!scenario) return std::unexpected{scenario.error()};
    const auto goal = goal_from(arguments, *scenario);
    if (!goal) return std::unexpected{goal.error()};
    const auto fights = fights_from(arguments, MatrixRequest{}.fights);
    if (!fights) return std::unexpected{fights.error()};
    const MatrixRequest request{
        *scenario, *goal,
        presets,   arguments.number("--seed", 1),
        *fights,   arguments.has("--teams") ? Teammates::kept : Teammates::dropped};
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
        print(matrix_text(*matrix, request, terminal_colour()));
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
                     .help = "Only these; my/NAME is a character of yours",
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
