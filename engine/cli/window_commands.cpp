#include "engine/cli/window_commands.hpp"

#include "engine/analysis/luck/luck.hpp"
#include "engine/cli/options.hpp"

namespace rollscope::cli {
namespace {

Option rollouts_option(std::string help) {
    return {.name = "--rollouts",
            .help = std::move(help),
            .value_name = "N",
            .range = Range{0, most_play_outs}};
}

Option pin_option() {
    return {.name = "--pin",
            .help = "Draw this seed, replay or share code dashed on the timeline",
            .value_name = "SEED|FILE"};
}

} // namespace

Subcommand view_command(Checked<Exit> (*run)(const Arguments&)) {
    return {
        .name = "view",
        .summary = "Watch a fight in the window",
        .options = {{.name = "FILE",
                     .help = "A scenario, a replay or a share code; the default is what was open "
                             "last, at first sxs-duel"},
                    option::seed("The fight to play; the default is 1"),
                    option::set(),
                    option::force(),
                    option::goal(),
                    rollouts_option("Play-outs at each action for the win chance; 0 for none"),
                    option::at("Open paused on this event"),
                    pin_option(),
                    {.name = "--tab",
                     .help =
                         "replay, luck, summary, builds, odds, compare, weights, loadout or matrix",
                     .value_name = "NAME"},
                    {.name = "--size", .help = "The window's size in pixels", .value_name = "WxH"},
                    {.name = "--scale",
                     .help = "The interface's scale in percent",
                     .value_name = "N",
                     .range = Range{50, 400}},
                    {.name = "--screenshot",
                     .help = "Save one frame and exit",
                     .value_name = "F.png",
                     .writes = FileKind::exported},
                    {.name = "--probe",
                     .help = "Keep the window's state in this JSON file, for tests",
                     .value_name = "FILE",
                     .writes = FileKind::exported}},
        .examples = {"view sxs-duel --seed 42", "view duel.replay --at 300",
                     "view --size 1920x1080 --at 300 --screenshot frame.png"},
        .run = run};
}

Subcommand clip_command(Checked<Exit> (*run)(const Arguments&)) {
    return {
        .name = "clip",
        .summary = "Save a clip or a picture of a fight's stage",
        .options =
            {option::scenario_or_replay(),
             {.name = "--output",
              .help = "A .gif or an .mp4, which need ffmpeg, or a .png for a picture",
              .value_name = "FILE",
              .required = true,
              .alias = "-o",
              .writes = FileKind::exported},
             option::seed("The fight to play; the default is 1"),
             option::set(),
             option::force(),
             {.name = "--from",
              .help = "The first event, or a time such as 1:24.0; the default is the start",
              .value_name = "EVENT"},
             {.name = "--to",
              .help = "The last, and the one that a picture shows; the default is the end",
              .value_name = "EVENT"},
             {.name = "--speed",
              .help = "0.25, 0.5, 1 (the default), 2, 4, 8 or 16",
              .value_name = "X"},
             {.name = "--size",
              .help = "The default is 800x450 for a GIF, 1280x720 for an MP4, 1600x900 for a PNG",
              .value_name = "WxH"},
             {.name = "--no-holds",
              .help = "Do not rest on moments and notes",
              .takes = Takes::nothing},
             {.name = "--whole-window",
              .help = "With the log, the inspector and the timeline",
              .takes = Takes::nothing},
             rollouts_option("Play-outs at each action for the turning points; the default is "
                             "none, but for --whole-window"),
             pin_option()},
        .examples = {"clip sxs-duel --from 1:15 --to 1:20 -o duel.gif",
                     "clip duel.replay --speed 2 -o duel.mp4",
                     "clip duel.replay --to 300 -o hit.png"},
        .run = run};
}

} // namespace rollscope::cli
