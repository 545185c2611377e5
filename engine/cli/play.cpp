#include "engine/play/play.hpp"

#include "engine/cli/commands.hpp"
#include "engine/cli/output.hpp"
#include "engine/replay/replay.hpp"
#include "engine/scenario/file_kinds.hpp"

namespace rollscope::cli {
namespace {

Checked<Exit> run_play(const Arguments& arguments) {
    // `play` takes a replay only with --force. Otherwise the scenario loader refuses it.
    if (!arguments.has("--force") && is_replay_file(arguments.text("SCENARIO")))
        return std::unexpected{scenario_from(arguments).error()};
    const auto fight = fight_from(arguments);
    if (!fight) return std::unexpected{fight.error()};
    if (arguments.has("--output"))
        if (const auto saved = save_replay(fight->timeline, arguments.text("--output")); !saved)
            return std::unexpected{saved.error()};
    Unfinished unfinished;
    unfinished.add(fight->timeline.header().seed, fight->timeline.end()->outcome);
    const Trust trust = with_unfinished(trust_in(fight->scenario), unfinished);
    return print_fight(fight->timeline, arguments, &trust);
}

} // namespace

Subcommand play_command() {
    return {.name = "play",
            .summary = "Play one fight and print it",
            .options = {{.name = "SCENARIO",
                         .help = "A file, a name from `list scenarios` or a share code; with "
                                 "--force also a replay",
                         .required = true},
                        option::seed("The fight to play; the default is 1"),
                        option::set(),
                        option::force(),
                        option::format(),
                        option::assumptions(),
                        option::json(),
                        {.name = "--output",
                         .help = "Also save the fight as a replay",
                         .value_name = "F.replay",
                         .alias = "-o",
                         .writes = FileKind::replay}},
            .examples = {"play sxs-duel --seed 42 -o duel.replay",
                         "play sxs-plain --set rules.stage=false --set fighters.0.stats.atk=470000",
                         "play sxs-duel --format csv"},
            .run = run_play};
}

} // namespace rollscope::cli
