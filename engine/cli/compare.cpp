#include "engine/cli/commands.hpp"
#include "engine/cli/output.hpp"
#include "engine/cli/progress.hpp"
#include "engine/report/results/compare_text.hpp"
#include "engine/scenario/library/copies.hpp"

namespace rollscope::cli {
namespace {

Checked<Exit> run_compare(const Arguments& arguments) {
    if (!arguments.has("B") && !arguments.has("--with") && !arguments.has("--set"))
        return refuse(
            {}, "compare needs a second scenario, or an edit of the first: --with PATH=VALUE");
    const auto sampling = sampling_from(arguments, {}, most_fights);
    if (!sampling) return std::unexpected{sampling.error()};

    std::vector<std::string> settings{arguments.all("--set").begin(), arguments.all("--set").end()};
    const bool set_is_the_edit = !arguments.has("B") && !arguments.has("--with");
    const auto a = load_scenario(arguments.text("A"),
                                 std::span{settings}.first(set_is_the_edit ? 0 : settings.size()));
    if (!a) return std::unexpected{a.error()};
    std::ranges::copy(arguments.all("--with"), std::back_inserter(settings));
    const auto b = load_scenario(arguments.text("B", arguments.text("A")), settings);
    if (!b) return std::unexpected{b.error()};
    const auto goal =
        goal_from(arguments, *a).or_else([&](const Problems&) { return goal_from(arguments, *b); });
    if (!goal) return std::unexpected{goal.error()};

    return analyse_in_terminal(CompareRequest{*a, *b, *goal, *sampling}, arguments)
        .transform([&](const Comparison& comparison) {
            Trust trust = trust_in(*a);
            trust.add(trust_in(*b));
            if (arguments.has("--json")) {
                print_answer(*a, *goal,
                             with_copies_listed(Value::Table{{"seed", sampling->first_seed}}, *b),
                             with_trust(report_of(comparison, edits_between(*a, *b)), trust,
                                        comparison.unfinished));
            } else {
                print(comparison_text(comparison, *a, *b, *goal, sampling->first_seed));
                print_trust(with_unfinished(trust, comparison.unfinished), arguments);
            }
            return unless_interrupted();
        });
}

} // namespace

Subcommand compare_command() {
    return {
        .name = "compare",
        .summary = "Play two scenarios on the same seeds and report the difference",
        .options = {{.name = "A", .help = "A scenario", .required = true},
                    {.name = "B", .help = "Another; the default is A again, to be edited"},
                    {.name = "--with",
                     .help = "Change one value of B alone; may be repeated",
                     .value_name = "PATH=VALUE",
                     .takes = Takes::many},
                    {.name = "--set",
                     .help = "Change one value of both; with neither B nor --with, it is the edit",
                     .value_name = "PATH=VALUE",
                     .takes = Takes::many},
                    option::fights(
                        "How many of each; the default is 10,000. With --precision, the most"),
                    option::first_seed(),
                    option::precision("Stop once the difference is known to within this: 0.5%, in "
                                      "points or of a measure's mean"),
                    option::goal(),
                    option::measure(),
                    option::lowest(),
                    option::threads(),
                    option::assumptions(),
                    option::json()},
        .examples = {"compare sxs-duel --with fighters.0.stats.atk=530000",
                     "compare sxs-duel --with fighters.0.stats.atk=530000 --measure margin",
                     "compare mine.toml better.toml --precision 0.2%"},
        .run = run_compare};
}

} // namespace rollscope::cli
