#include "engine/io/play.hpp"

#include "engine/cli/commands.hpp"
#include "engine/cli/output.hpp"
#include "engine/io/replay.hpp"

namespace rollscope::cli {
namespace {

Checked<Exit> run(const Arguments& arguments) {
    const std::filesystem::path output = arguments.text("--output");
    std::error_code missing;
    if (output.extension() == ".toml" ||
        std::filesystem::equivalent(output, arguments.text("SCENARIO"), missing))
        return refuse(Origin::named(output.string()),
                      "a replay is not written over a scenario; give it the ending .replay");
    const auto timeline = scenario_from(arguments).and_then([&](const Scenario& scenario) {
        return play(scenario, arguments.number("--seed", 1), arguments.all("--force"));
    });
    if (!timeline) return std::unexpected{timeline.error()};
    if (arguments.has("--output"))
        if (const auto saved = save_replay(*timeline, output); !saved)
            return std::unexpected{saved.error()};
    return print_fight(*timeline, arguments);
}

} // namespace

Command play_command() {
    return {.name = "play",
            .summary = "Play one fight and print it",
            .options = {option::scenario(),
                        option::seed("The fight to play; the default is 1"),
                        option::set(),
                        {.name = "--force",
                         .help = "Give a roll another outcome; may be repeated",
                         .value_name = "ROLL=OUTCOME",
                         .takes = Takes::many},
                        option::format(),
                        option::json(),
                        {.name = "--output",
                         .help = "Also save the fight as a replay",
                         .value_name = "F.replay",
                         .alias = "-o"}},
            .examples = {"play sxs-duel --seed 42 -o duel.replay",
                         "play sxs-plain --set rules.stage=false --set fighters.0.stats.atk=470000",
                         "play sxs-duel --format csv"},
            .run = run};
}

} // namespace rollscope::cli
