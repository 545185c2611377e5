#include "engine/analysis/odds/odds_report.hpp"
#include "engine/analysis/odds/shards.hpp"
#include "engine/base/figures.hpp"
#include "engine/base/log.hpp"
#include "engine/cli/commands.hpp"
#include "engine/cli/output.hpp"
#include "engine/cli/progress.hpp"
#include "engine/platform/growing_file.hpp"
#include "engine/report/results/measure_text.hpp"
#include "engine/scenario/file_kinds.hpp"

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

// Odds whose fights are also written to a file, as they come.
struct PerFightRequest {
    using Answer = Odds;

    const OddsRequest& odds;
    GrowingFile& file;
};

Checked<Odds> analyse(const PerFightRequest& request, const Workers& workers,
                      const SoFar<Odds>& so_far) {
    const Goal& goal = request.odds.goal;
    const auto write = [&](const FightRows& rows) {
        return request.file.append(per_fight_csv(rows, goal));
    };
    return request.file.append(per_fight_heading(request.odds.scenario.matchup->header(), goal))
        .and_then([&] { return analyse_fight_by_fight(request.odds, write, workers, so_far); });
}

Checked<Exit> run_odds(const Arguments& arguments) {
    if (arguments.all("--measure").size() > 1 && !arguments.has("--per-fight"))
        return refuse(Origin::named("--measure"),
                      "can be repeated only with --per-fight, where each is a column");
    const auto shard = shard_from(arguments);
    if (!shard) return std::unexpected{shard.error()};
    const auto sampling = sampling_from(arguments, OddsRequest{}.sampling, most_fights);
    if (!sampling) return std::unexpected{sampling.error()};
    const auto scenario = scenario_from(arguments);
    if (!scenario) return std::unexpected{scenario.error()};
    const auto goal = goal_from(arguments, *scenario);
    if (!goal) return std::unexpected{goal.error()};

    const OddsRequest request{*scenario, *goal, shard->value_or(Shard{}).part_of(*sampling)};
    bool rows_are_the_output = false;
    const auto with_rows = [&](GrowingFile&& file) -> Checked<Odds> {
        rows_are_the_output = file.is_standard_output();
        if (rows_are_the_output && (*shard || arguments.has("--json")))
            return refuse(Origin::named("--per-fight"),
                          "cannot share the standard output with JSON; name a file");
        return analyse_in_terminal(PerFightRequest{request, file}, arguments, fights_played);
    };
    const auto answer = arguments.has("--per-fight")
                            ? GrowingFile::start(arguments.text("--per-fight")).and_then(with_rows)
                            : analyse_in_terminal(request, arguments, fights_played);
    if (!answer) return std::unexpected{answer.error()};
    const Odds& odds = *answer;
    if (interrupted()) log::warn("interrupted after " + counted(odds.fights, "fight"));
    if (*shard)
        print_json(shard_report(odds, {*scenario, *goal, *sampling}, **shard, interruption()),
                   JsonLayout::one_line);
    else if (arguments.has("--json"))
        print_json(odds_report(odds, legend_of(*scenario, *goal)));
    else if (rows_are_the_output)
        print_trust_aside(with_unfinished(legend_of(*scenario).trust, odds.unfinished()),
                          arguments);
    else
        print_odds(odds, legend_of(*scenario, *goal), arguments);
    return interrupted() ? Exit::interrupted : Exit::done;
}

} // namespace

Subcommand odds_command() {
    Option measures = option::measure();
    measures.help =
        "Also measure a number: margin, \"damage(left)\". With --per-fight, may be repeated";
    measures.takes = Takes::many;
    return {.name = "odds",
            .summary = "Play many fights and report each outcome's share",
            .options =
                {option::scenario(),
                 option::fights("How many; the default is 1,000. With --precision, the most"),
                 option::first_seed(),
                 option::precision(
                     "Stop once every share, and any mean, is known to within this: 0.005 or 0.5%"),
                 {.name = "--shard",
                  .help = "Play one of N parts, and print it as JSON for `merge`",
                  .value_name = "I/N"},
                 option::goal(),
                 measures,
                 option::lowest(),
                 {.name = "--per-fight",
                  .help = "Write a row for each fight to this CSV file",
                  .value_name = "FILE",
                  .writes = FileKind::exported},
                 option::threads(),
                 option::set(),
                 option::assumptions(),
                 option::json()},
            .examples = {"odds sxs-duel --fights 100000",
                         "odds sxs-plain --set rules.stage=false --precision 0.5%",
                         R"x(odds dofus-slow-down --measure "removed(ap, left)")x",
                         "odds dq9-boss --measure margin --per-fight fights.csv",
                         "odds sxs-duel --fights 1000000 --shard 1/8 > part-1.json"},
            .run = run_odds};
}

} // namespace rollscope::cli
