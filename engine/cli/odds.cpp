#include "engine/analysis/odds/odds_report.hpp"
#include "engine/analysis/odds/shards.hpp"
#include "engine/base/figures.hpp"
#include "engine/base/log.hpp"
#include "engine/cli/commands.hpp"
#include "engine/cli/output.hpp"
#include "engine/cli/progress.hpp"

namespace rollscope::cli {
namespace {

Checked<std::optional<Shard>> shard_from(const Arguments& arguments) {
    if (!arguments.has("--shard")) return std::nullopt;
    if (arguments.has("--precision"))
        return refuse(Origin::named("--shard"),
                      "does not go with --precision, since no shard knows when the whole is "
                      "precise enough; give --fights");
    return Shard::parse(as_typed("--shard", arguments.text("--shard")));
}

std::string fights_played(const Odds& so_far) {
    log::debug("played " + counted(so_far.fights, "fight"));
    return counted(so_far.fights, "fight");
}

Checked<Exit> run_odds(const Arguments& arguments) {
    const auto shard = shard_from(arguments);
    if (!shard) return std::unexpected{shard.error()};
    const auto sampling = sampling_from(arguments, OddsRequest{}.sampling, most_fights);
    if (!sampling) return std::unexpected{sampling.error()};
    const auto scenario = scenario_from(arguments);
    if (!scenario) return std::unexpected{scenario.error()};
    const auto goal = goal_from(arguments, *scenario);
    if (!goal) return std::unexpected{goal.error()};

    const auto answer = analyse_in_terminal(
        OddsRequest{*scenario, *goal, shard->value_or(Shard{}).part_of(*sampling)}, arguments,
        fights_played);
    if (!answer) return std::unexpected{answer.error()};
    const Odds& odds = *answer;
    if (interrupted()) log::warn("interrupted after " + counted(odds.fights, "fight"));
    if (*shard)
        print_json(shard_report(odds, {*scenario, *goal, *sampling}, **shard, interruption()),
                   JsonLayout::one_line);
    else if (arguments.has("--json"))
        print_json(odds_report(odds, legend_of(*scenario, *goal)));
    else
        print_odds(odds, legend_of(*scenario, *goal), arguments);
    return interrupted() ? Exit::interrupted : Exit::done;
}

} // namespace

Subcommand odds_command() {
    return {
        .name = "odds",
        .summary = "Play many fights and report each outcome's share",
        .options = {option::scenario(),
                    option::fights("How many; the default is 1,000. With --precision, the most"),
                    option::first_seed(),
                    option::precision(
                        "Stop once every share is known to within this: 0.005 or 0.5%"),
                    {.name = "--shard",
                     .help = "Play one of N parts, and print it as JSON for `merge`",
                     .value_name = "I/N"},
                    option::goal(),
                    option::threads(),
                    option::set(),
                    option::assumptions(),
                    option::json()},
        .examples = {"odds sxs-duel --fights 100000",
                     "odds sxs-plain --set rules.stage=false --precision 0.5%",
                     "odds sxs-duel --fights 1000000 --shard 1/8 > part-1.json"},
        .run = run_odds};
}

} // namespace rollscope::cli
