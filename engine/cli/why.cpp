#include "engine/cli/commands.hpp"
#include "engine/cli/output.hpp"
#include "engine/cli/progress.hpp"
#include "engine/report/why/why_report.hpp"

#include <algorithm>
#include <cstdio>

namespace rollscope::cli {
namespace {

Checked<std::vector<std::string>> stats_asked_for(const Scenario& scenario, std::size_t fighter,
                                                  const Arguments& arguments) {
    std::vector<std::string> keys;
    if (!arguments.has("--stat")) return keys;
    if (arguments.has("--no-break-even"))
        return refuse(Origin::named("--stat"), "does not go with --no-break-even");
    const std::vector<Tunable> stats = stats_of(scenario, fighter);
    for (const Value& name : list_from(arguments, "--stat")) {
        const auto stat = tunable_named(scenario, fighter, name);
        if (!stat) return std::unexpected{stat.error()};
        if (!std::ranges::contains(stats, stat->path, &Tunable::path))
            return refuse(name.origin(), "is not a stat of this fighter; `weights --sweep` "
                                         "follows any number");
        keys.emplace_back(stat->field.key);
    }
    return keys;
}

// The causes are worth printing even if a stop comes before any of this is measured.
Checked<BreakEven> break_even_for(const WhyRequest& request, const std::vector<std::string>& stats,
                                  const Arguments& arguments) {
    if (interrupted()) return BreakEven{};
    if (arguments.has("--no-break-even")) return BreakEven{.finished = true};
    try {
        return analyse_in_terminal(
            BreakEvenRequest{request.scenario, {}, request.fighter, request.first_seed, stats},
            arguments);
    } catch (const Stopped&) {
        return BreakEven{};
    }
}

Checked<Exit> run_why(const Arguments& arguments) {
    const auto scenario = scenario_from(arguments);
    if (!scenario) return std::unexpected{scenario.error()};
    const auto fighter = fighter_from(arguments, scenario->matchup->header(), "--fighter");
    if (!fighter) return std::unexpected{fighter.error()};
    const auto fights = fights_from(arguments, 1);
    if (!fights) return std::unexpected{fights.error()};
    const auto stats = stats_asked_for(*scenario, *fighter, arguments);
    if (!stats) return std::unexpected{stats.error()};

    WhyRequest request{*scenario, *fighter, arguments.number("--seed", 1)};
    if (arguments.has("--fights")) request.fights = *fights;
    const auto why = analyse_in_terminal(request, arguments);
    if (!why) return std::unexpected{why.error()};
    const WhyWords words = words_for(*why, *scenario, *fighter);
    if (!arguments.has("--json")) {
        print(why_text(*why, words));
        std::fflush(stdout); // to be read while the rest is worked out
    }
    const auto even = break_even_for(request, *stats, arguments);
    if (!even) return std::unexpected{even.error()};

    Trust trust = trust_in(*scenario);
    for (const Warning& warning : with_unfinished({}, even->unfinished).warnings)
        trust.warnings.emplace_back(warning.kind, "behind the break-even values, " + warning.text);
    if (arguments.has("--json")) {
        print_answer(*scenario, {},
                     Value::Table{{"seed", request.first_seed}, {"fighter", *fighter}},
                     with_trust(why_report(*why, words, *even), trust, why->unfinished));
    } else {
        if (even->measured()) print(break_even_text(*even));
        print_trust(with_unfinished(trust, why->unfinished), arguments);
    }
    return unless_interrupted();
}

} // namespace

Subcommand why_command() {
    Option fights = option::fights("To count the causes in; the default is a few seconds' work");
    fights.range = Range{1, WhyRequest::most_fights};
    return {.name = "why",
            .summary = "Say why a fighter loses, and what would make the fight even",
            .options = {option::scenario(),
                        option::fighter(),
                        std::move(fights),
                        {.name = "--stat",
                         .help = "Find the break-even value of only this stat; may be repeated",
                         .value_name = "STAT",
                         .takes = Takes::many},
                        {.name = "--no-break-even",
                         .help = "Give only the causes",
                         .takes = Takes::nothing},
                        option::first_seed(),
                        option::threads(),
                        option::set(),
                        option::assumptions(),
                        option::json()},
            .examples = {"why dq9-boss",
                         "why sxs-duel --fighter Archmage --fights 200 --no-break-even"},
            .run = run_why};
}

} // namespace rollscope::cli
