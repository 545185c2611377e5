#include "engine/replay/verify.hpp"

#include "engine/base/figures.hpp"
#include "engine/base/text.hpp"
#include "engine/cli/commands.hpp"
#include "engine/cli/output.hpp"
#include "engine/play/play.hpp"
#include "engine/replay/replay.hpp"

#include <fmt/format.h>

namespace rollscope::cli {
namespace {

Checked<Exit> run_verify(const Arguments& arguments) {
    const std::string file = arguments.text("REPLAY");
    const auto replay = load_replay(file);
    if (!replay) return std::unexpected{replay.error()};
    if (replay->integrity == Integrity::broken) return std::unexpected{Problems{replay->flaw}};

    const Timeline& timeline = replay->timeline;
    Problem finding = replay->flaw;
    auto difference = verify(timeline);
    if (!difference) {
        for (Problem& problem : difference.error()) problem.where = {finding.where.source, 1};
        return std::unexpected{difference.error()};
    }

    const bool same = !*difference && replay->integrity == Integrity::whole;
    Value report = Value::Table{{"verified", same}, {"events", timeline.size()}};
    if (same) {
        finding.where.line = 0;
        finding.what = fmt::format("verified, all {} are the same when played again",
                                   counted(std::ssize(timeline), "event"));
    } else if (*difference) {
        const auto& [event, what] = **difference;
        if (event) report.set("event", *event);
        finding.where.line = (*difference)->line();
        finding.what = event ? fmt::format("event {} differs: {}", *event, what)
                             : "the header differs: " + what;
    }
    if (!same) report.set("line", finding.where.line).set("difference", finding.what);
    if (arguments.has("--json"))
        print_json(report);
    else
        print(printable(finding.text()) + '\n');
    return same ? Exit::done : Exit::negative;
}

} // namespace

Subcommand verify_command() {
    return {.name = "verify",
            .summary = "Play a replay again and name the first event that differs",
            .options = {option::replay(), option::json()},
            .examples = {"verify duel.replay"},
            .run = run_verify};
}

} // namespace rollscope::cli
