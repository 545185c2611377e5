#include "engine/cli/commands.hpp"
#include "engine/cli/output.hpp"
#include "engine/play/play.hpp"
#include "engine/replay/codec.hpp"
#include "engine/replay/verify.hpp"
#include "engine/report/story/summary_data.hpp"
#include "engine/report/story/summary_report.hpp"
#include "engine/report/text_log.hpp"
#include "engine/scenario/loading.hpp"

#include <fmt/format.h>

namespace rollscope::cli {
namespace {

Checked<Exit> show_roll(const Timeline& timeline, const Arguments& arguments) {
    const std::uint64_t id = arguments.number("--roll", 0);
    if (id >= timeline.rolls().size())
        return refuse(Origin::named(name_to_show(arguments.text("REPLAY"))),
                      fmt::format("there is no roll {}: the fight has {}, counted from 0", id,
                                  timeline.rolls().size()));
    if (arguments.text("--format") == "csv") return refuse({}, "one roll has no CSV form");
    const bool one_line = arguments.text("--format") == "jsonl";
    if (!arguments.has("--json") && !one_line) {
        print(roll_text(timeline, static_cast<RollId>(id)));
        return Exit::done;
    }
    const EventIndex at = timeline.rolls()[id];
    Value report = encode(timeline[at], at);
    if (const RuleEntry* rule = timeline.rule(report["rule"].text()))
        report.set("rulebook", encode(*rule));
    if (const auto result = timeline.result_of(at))
        report.set("result", encode(timeline[*result], *result));
    print_json(report, one_line ? JsonLayout::one_line : JsonLayout::indented);
    return Exit::done;
}

Exit show_summary(const Timeline& timeline, const Arguments& arguments) {
    const std::vector<Moment> moments = moments_of(timeline);
    const Summary summary = summary_of(timeline, moments);
    const std::string format = arguments.text("--format", "text");
    if (arguments.has("--json") || format == "jsonl")
        print_json(summary_report(timeline, summary, moments),
                   format == "jsonl" ? JsonLayout::one_line : JsonLayout::indented);
    else
        print(format == "csv" ? sources_csv(timeline, summary)
                              : summary_text(timeline, summary, moments, timeline.header().notes));
    return Exit::done;
}

Checked<Exit> run_show(const Arguments& arguments) {
    if (arguments.has("--summary") && arguments.has("--roll"))
        return refuse({},
                      "--summary is of the whole fight and --roll of one roll: give one of them");
    const auto replay = replay_or_code(arguments.text("REPLAY"));
    if (!replay) return std::unexpected{replay.error()};
    if (replay->integrity != Integrity::whole) return std::unexpected{Problems{flaw_of(*replay)}};
    if (arguments.has("--summary")) return show_summary(replay->timeline, arguments);
    return arguments.has("--roll") ? show_roll(replay->timeline, arguments)
                                   : print_fight(replay->timeline, arguments);
}

} // namespace

Subcommand show_command() {
    return {.name = "show",
            .summary = "Print a saved fight, its summary, or one of its rolls with its derivation",
            .options = {option::replay(),
                        {.name = "--roll",
                         .help = "Explain the roll with this id",
                         .value_name = "ID",
                         .range = Range{0, limit::seed}},
                        {.name = "--summary",
                         .help = "Say who won and why, with totals, falls, moments and luck",
                         .takes = Takes::nothing},
                        option::format(),
                        option::json()},
            .examples = {"show duel.replay --summary", "show duel.replay --roll 187",
                         "show duel.replay --format csv"},
            .run = run_show};
}

} // namespace rollscope::cli
