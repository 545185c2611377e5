#include "engine/base/figures.hpp"
#include "engine/base/log.hpp"
#include "engine/base/text.hpp"
#include "engine/cli/commands.hpp"
#include "engine/cli/output.hpp"
#include "engine/play/log_text.hpp"
#include "engine/replay/codec.hpp"
#include "engine/replay/replay.hpp"
#include "engine/report/divergence.hpp"
#include "engine/report/wording.hpp"
#include "engine/scenario/loading.hpp"
#include "engine/timeline/unstated.hpp"

#include <fmt/format.h>

namespace rollscope::cli {
namespace {

constexpr auto side_keys = names("a", "b");
constexpr auto side_letters = names("A", "B");

struct ComparedFile {
    Replay replay;
    std::string log; // its text, if it is another engine's

    // Null for a code, which has no lines, and past the last event.
    Value line_of(EventIndex event) const {
        return event < replay.lines.size() ? Value{replay.lines[event]} : Value{};
    }
};

using TwoFights = std::array<ComparedFile, 2>;

// One that is cut short or altered is compared as far as it reads, since that is what a user who
// wonders what became of it wants to know.
Checked<ComparedFile> file_to_compare(const std::string& file) {
    if (kind_by_ending(file) == FileKind::scenario)
        return refuse(Origin::named(file),
                      "is a scenario, and diff takes replays; `play -o` saves a fight as one");
    if (leads_to_code(file) && !is_page_of_log(file))
        return replay_or_code(file).transform(
            [](Replay&& replay) { return ComparedFile{std::move(replay)}; });
    auto read = read_replay_text(file);
    if (!read) return std::unexpected{std::move(read.error())};
    auto replay = parse_replay(read->text, file);
    if (!replay) return std::unexpected{std::move(replay.error())};
    if (replay->integrity != Integrity::whole) log::warn(replay->flaw.text());
    const bool is_log = replay->timeline.header().is_from_another_engine();
    return ComparedFile{std::move(*replay), is_log ? std::move(read->text) : ""};
}

Value report_of(const FieldDifference& difference) {
    return Value::Table{
        {"field", difference.field}, {"a", difference.one}, {"b", difference.other}};
}

Value report_of(const Parting& parting, const TwoFights& fights) {
    const auto& [at, field] = parting.difference;
    Value report = Value::Table{{"event", at}, {"field", field ? Value{field->field} : Value{}}};
    for (std::size_t side = 0; side < fights.size(); ++side) {
        const Timeline& fight = fights[side].replay.timeline;
        report.slot(side_keys[side])
            .set("line", fights[side].line_of(at))
            .set("text", parting.words[side])
            .set("value", !field      ? Value{}
                          : side == 0 ? field->one
                                      : field->other)
            .set("event", at < fight.size() ? encode(fight[at], at) : Value{});
    }
    return report;
}

Value report_of(const Divergence& divergence, const TwoFights& fights) {
    Value report = Value::Table{{"same", divergence.same()}, {"event", Value{}}};
    if (divergence.first) report.overlay(report_of(*divergence.first, fights));
    if (divergence.beyond_draws)
        report.set("beyond_draws", report_of(*divergence.beyond_draws, fights));
    if (divergence.lineup) report.set("lineup", report_of(*divergence.lineup));
    for (std::size_t side = 0; side < fights.size(); ++side)
        report.slot(side_keys[side])
            .set("events", fights[side].replay.timeline.size())
            .set("ending", ending_of(fights[side].replay.timeline));
    return report;
}

std::string in_both(const FieldDifference& difference) {
    return printable(fmt::format("{} is {} in A and {} in B", difference.field,
                                 briefly(difference.one), briefly(difference.other)));
}

void print_parting(std::string_view heading, const Parting& parting, const TwoFights& fights) {
    const auto& [at, field] = parting.difference;
    print(fmt::format(
        "\n{} event {}: {}\n", heading, at,
        field ? in_both(*field)
              : fmt::format("{} has no more events",
                            side_letters[at < fights[0].replay.timeline.size() ? 1 : 0])));
    std::vector<Row> rows;
    for (std::size_t side = 0; side < fights.size(); ++side) {
        const Timeline& fight = fights[side].replay.timeline;
        rows.push_back({fmt::format("  {}", side_letters[side]),
                        clock_text(at < fight.size() ? fight[at].time : fight.length()),
                        parting.words[side]});
        if (fights[0].log.empty() && fights[1].log.empty()) continue;
        const Value line = fights[side].line_of(at);
        rows.back().insert(rows.back().begin() + 1, line.is_null() ? "" : "line " + to_json(line));
    }
    print_table(rows);
}

void print_divergence(const Divergence& divergence, const TwoFights& fights,
                      const Arguments& arguments) {
    std::vector<Row> rows;
    for (std::size_t side = 0; side < fights.size(); ++side) {
        const Header& header = fights[side].replay.timeline.header();
        const std::string letter{side_letters[side]};
        rows.push_back(
            {letter, name_to_show(arguments.text(letter)),
             seed_of(header) ? fmt::format("{}, seed {}", header.title, header.seed) : header.title,
             ending_of(fights[side].replay.timeline)});
    }
    print_table(rows);
    if (divergence.lineup)
        print("\nThey do not begin alike: " + in_both(*divergence.lineup) + '\n');
    if (divergence.first)
        print_parting("They first differ at", *divergence.first, fights);
    else
        print_remark(fmt::format("All {} are the same.",
                                 counted(std::ssize(fights[0].replay.timeline), "event")));
    if (divergence.beyond_draws)
        print_parting("More than a draw first differs at", *divergence.beyond_draws, fights);
}

Checked<Exit> run_diff(const Arguments& arguments) {
    auto one = file_to_compare(arguments.text("A"));
    if (!one) return std::unexpected{one.error()};
    auto other = file_to_compare(arguments.text("B"));
    if (!other) return std::unexpected{other.error()};

    const TwoFights fights{std::move(*one), std::move(*other)};
    const auto& [a, b] = fights;
    const Divergence divergence =
        divergence_of(a.replay.timeline, b.replay.timeline,
                      {LogLines{a.log, a.replay.lines}, LogLines{b.log, b.replay.lines}});
    if (arguments.has("--json"))
        print_json(report_of(divergence, fights));
    else
        print_divergence(divergence, fights, arguments);
    return divergence.same() ? Exit::done : Exit::negative;
}

} // namespace

Subcommand diff_command() {
    return {.name = "diff",
            .summary = "Name the first event in which two replays differ",
            .options = {{.name = "A",
                         .help = "A saved fight, another engine's log or a share code",
                         .required = true},
                        {.name = "B", .help = "Another", .required = true},
                        option::json()},
            .examples = {"diff duel.replay what-if.replay"},
            .run = run_diff};
}

} // namespace rollscope::cli
