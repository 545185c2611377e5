#include "engine/cli/options.hpp"

#include <limits>

namespace rollscope::cli {
namespace option {

Option scenario() {
    return {
        .name = "SCENARIO", .help = "A file, or a name from `list scenarios`", .required = true};
}

Option replay() { return {.name = "REPLAY", .help = "A saved fight", .required = true}; }

Option set() {
    return {.name = "--set",
            .help = "Change one value of the scenario; may be repeated",
            .value_name = "PATH=VALUE",
            .takes = Takes::many};
}

Option seed(std::string help) {
    return {.name = "--seed",
            .help = std::move(help),
            .value_name = "N",
            .range = Range{0, limit::seed}};
}

Option json() { return {.name = "--json", .help = "Print JSON", .takes = Takes::nothing}; }

Option format() {
    return {.name = "--format",
            .help = "text (the default), jsonl or csv",
            .value_name = "FORMAT",
            .choices = {"text", "jsonl", "csv"}};
}

} // namespace option

Checked<Scenario> scenario_from(const Arguments& arguments) {
    return load_scenario(arguments.text("SCENARIO"), arguments.all("--set"));
}

Command view_command(Checked<Exit> (*run)(const Arguments&)) {
    return {.name = "view",
            .summary = "Watch a fight in the window",
            .options =
                {{.name = "FILE", .help = "A scenario or a replay; the default is sxs-duel"},
                 option::seed("The fight to play; the default is 1"),
                 option::set(),
                 {.name = "--at",
                  .help = "Open paused on this event",
                  .value_name = "EVENT",
                  .range = Range{0, std::numeric_limits<std::uint32_t>::max()}},
                 {.name = "--tab", .help = "replay, builds or odds", .value_name = "NAME"},
                 {.name = "--size", .help = "The window's size in pixels", .value_name = "WxH"},
                 {.name = "--scale",
                  .help = "The interface's scale in percent",
                  .value_name = "N",
                  .range = Range{50, 400}},
                 {.name = "--screenshot", .help = "Save one frame and exit", .value_name = "F.png"},
                 {.name = "--probe",
                  .help = "Keep the window's state in this JSON file, for tests",
                  .value_name = "FILE"}},
            .examples = {"view sxs-duel --seed 42", "view duel.replay --at 300",
                         "view --size 1920x1080 --at 300 --screenshot frame.png"},
            .run = run};
}

} // namespace rollscope::cli
