#include "engine/replay/verify.hpp"

#include "engine/base/figures.hpp"
#include "engine/base/text.hpp"
#include "engine/cli/commands.hpp"
#include "engine/cli/output.hpp"
#include "engine/play/play.hpp"
#include "engine/play/share.hpp"
#include "engine/replay/replay.hpp"

#include <fmt/format.h>

namespace rollscope::cli {
namespace {

std::string all_the_same(const Timeline& timeline) {
    return fmt::format("verified, all {} are the same when played again",
                       counted(std::ssize(timeline), "event"));
}

Exit print_verdict(const Value& report, const Problem& finding, const Arguments& arguments) {
    if (arguments.has("--json"))
        print_json(report);
    else
        print(printable(finding.text()) + '\n');
    return report["verified"].flag() ? Exit::done : Exit::negative;
}

// A code has a digest in place of its events, so it cannot tell which of them differs.
Checked<Exit> verify_code(const std::string& name, const Arguments& arguments) {
    return load_fight(name).transform([&](const LoadedFight& fight) {
        const Warning* changed = changed_fight_in(fight.source.scenario.warnings);
        Value report =
            Value::Table{{"verified", changed == nullptr}, {"events", fight.timeline.size()}};
        if (changed) report.set("difference", changed->text);
        return print_verdict(report,
                             {Origin::named(name_to_show(name)),
                              changed ? changed->text : all_the_same(fight.timeline)},
                             arguments);
    });
}

Checked<Exit> run_verify(const Arguments& arguments) {
    const std::string file = arguments.text("REPLAY");
    if (leads_to_code(file)) return verify_code(file, arguments);
    if (is_log_file(file)) return refuse(Origin::named(file), std::string{file_has_no_rules});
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
        finding.what = all_the_same(timeline);
    } else if (*difference) {
        const auto& [event, what] = **difference;
        if (event) report.set("event", *event);
        finding.where.line = (*difference)->line();
        finding.what = event ? fmt::format("event {} differs: {}", *event, what)
                             : "the header differs: " + what;
    }
    if (!same) report.set("line", finding.where.line).set("difference", finding.what);
    return print_verdict(report, finding, arguments);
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
