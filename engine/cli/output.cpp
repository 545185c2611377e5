#include "engine/cli/output.hpp"

#include "engine/base/figures.hpp"
#include "engine/base/log.hpp"
#include "engine/base/text.hpp"
#include "engine/replay/codec.hpp"
#include "engine/replay/replay.hpp"
#include "engine/report/timeline_csv.hpp"
#include "engine/scenario/library/copies.hpp"

#include <fmt/format.h>

#include <cstdio>

namespace rollscope::cli {
namespace {

// Event by event, since a long fight as one Value would take gigabytes.
void print_fight_as_json(const Timeline& timeline, const Trust* trust) {
    Value before = encode(timeline.header());
    if (const event::End* end = timeline.end()) before.set("outcome", end->outcome);
    std::string opening = to_json(before);
    opening.pop_back();
    print(opening + R"(,"events":[)");
    for (EventIndex i = 0; i < timeline.size(); ++i)
        print((i > 0 ? "," : "") + to_json(encode(timeline[i], i)));
    print(trust ? "]," + to_json(report_of(*trust)).substr(1) + '\n' : "]}\n");
}

std::string assumptions_line(const Trust& trust) {
    return fmt::format("This rests on {}; --assumptions lists {}.",
                       counted(std::ssize(trust.assumptions), "assumption"),
                       trust.assumptions.size() == 1 ? "it" : "them");
}

} // namespace

void print(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stdout); }

void print_json(const Value& report, JsonLayout layout) { print(to_json(report, layout) + '\n'); }

void print_remark(const std::optional<std::string>& remark) { print(remark_text(remark)); }

void print_answer(const Scenario& scenario, const Goal& goal, Value question, const Value& report) {
    question.set("game", scenario.game->key);
    if (!goal.is_left_win()) question.set("goal", goal.text());
    question.overlay(report);
    print_json(with_copies_listed(std::move(question), scenario));
}

void print_warnings(const Warnings& warnings) {
    std::fflush(stdout); // on a terminal they then come after the report
    for (const Warning& warning : warnings) log::warn(warning.text);
}

void print_trust(const Trust& trust, const Arguments& arguments) {
    if (trust.assumptions.empty()) {
        if (arguments.has("--assumptions")) print_remark("Nothing is assumed.");
    } else if (arguments.has("--assumptions")) {
        print(assumptions_text(trust));
    } else {
        print_remark(assumptions_line(trust));
    }
    print_warnings(trust.warnings);
}

void print_trust_aside(const Trust& trust, const Arguments& arguments) {
    print_warnings(trust.warnings);
    if (arguments.has("--assumptions"))
        for (const Assumption& one : trust.assumptions)
            log::info(fmt::format("{}: {}", one.name, one.note));
    else if (!trust.assumptions.empty())
        log::info(assumptions_line(trust));
}

void print_odds(const Odds& odds, const Legend& legend, const Arguments& arguments) {
    print(odds_text(odds, legend));
    print_trust(with_unfinished(legend.trust, odds.unfinished()), arguments);
}

void print_table(std::span<const Row> rows, std::string_view alignment) {
    print(table_text(rows, alignment));
}

Checked<Exit> print_fight(const Timeline& timeline, const Arguments& arguments,
                          const Trust* trust) {
    const std::string format = arguments.text("--format", "text");
    if (arguments.has("--json")) {
        print_fight_as_json(timeline, trust);
    } else if (format == "jsonl") {
        const auto replay = to_replay(timeline);
        if (!replay) return std::unexpected{replay.error()};
        print(*replay);
    } else {
        print(format == "csv" ? to_csv(timeline) : to_text(timeline, terminal_colour()));
    }
    if (trust && !arguments.has("--json")) print_trust_aside(*trust, arguments);
    return Exit::done;
}

} // namespace rollscope::cli
