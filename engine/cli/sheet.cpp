#include "engine/scenario/sheet/sheet.hpp"

#include "engine/base/text.hpp"
#include "engine/cli/commands.hpp"
#include "engine/cli/output.hpp"
#include "engine/formats/toml.hpp"
#include "engine/platform/files.hpp"

#include <fmt/format.h>

namespace rollscope::cli {
namespace {

Checked<std::string> text_of_sheet(const std::string& file, const Origin& where) {
    if (file != "-") return read_file(file, limit::sheet_bytes, "a sheet");
    std::string text;
    return read_standard_input([&](std::string_view piece) -> Checked<void> {
               text += piece;
               if (text.size() <= limit::sheet_bytes) return {};
               return refuse(where, "is over the limit of 16 KiB for a sheet");
           })
        .transform([&] { return std::move(text); });
}

Warnings warnings_of_sheet(const SheetReading& reading) {
    Warnings warnings;
    for (const std::string& note : reading.notes) warnings.emplace_back("sheet", note);
    std::string stand_ins;
    for (const SheetFigure& figure : stand_ins_of(reading))
        stand_ins +=
            fmt::format("{}{} {}", stand_ins.empty() ? "" : "; ", figure.label, figure.shown);
    if (!stand_ins.empty())
        warnings.emplace_back(
            "stand_in", "These are stand-ins, since the sheet does not give them: " + stand_ins);
    return warnings;
}

Value sheet_report(const SheetReading& reading) {
    const auto listed = [](std::span<const SheetFigure> figures) {
        Value::List list;
        for (const SheetFigure& one : figures)
            list.emplace_back(
                Value::Table{{"key", one.key}, {"label", one.label}, {"shown", one.shown}});
        return list;
    };
    Value::List unread;
    for (const UnreadText& one : reading.unread)
        unread.emplace_back(Value::Table{{"line", one.line}, {"text", one.text}, {"why", one.why}});
    return Value::Table{{"fighter", reading.fighter},
                        {"read", listed(reading.read)},
                        {"unread", std::move(unread)},
                        {"defaults", listed(reading.defaults)},
                        {"warnings", report_of(Trust{warnings_of_sheet(reading)})["warnings"]}};
}

// Comments keep the doubts with the fighter, once it is in a file.
void print_sheet(const SheetReading& reading) {
    Warnings warnings = warnings_of_sheet(reading);
    for (const UnreadText& one : reading.unread)
        warnings.emplace_back("unread", fmt::format("Line {}, {}, is not read: {}", one.line,
                                                    in_quotes(one.text), one.why));
    std::string comments;
    for (const Warning& one : warnings)
        if (one.kind != "sheet") comments += "# " + printable(one.text) + "\n";
    std::string left;
    for (const SheetFigure& figure : reading.defaults)
        left += (left.empty() ? "" : ", ") + figure.label;
    if (!left.empty()) comments += "# Not given: " + left + "\n";
    print(comments + to_toml(Value::Table{{"fighters", Value::List{reading.fighter}}}));
    print_warnings(warnings);
}

Checked<Exit> run_sheet(const Arguments& arguments) {
    const auto blank = game_named(arguments.text("GAME")).and_then([](const Game* game) {
        return blank_scenario(*game);
    });
    if (!blank) return std::unexpected{blank.error()};
    const std::string file = arguments.text("FILE", "-");
    const Origin where = Origin::named(file == "-" ? "standard input" : file);
    const auto reading = text_of_sheet(file, where).and_then([&](const std::string& text) {
        return read_sheet(text, *blank, 0, where);
    });
    if (!reading) return std::unexpected{reading.error()};
    if (!reading->scenario) return refuse(where, reading->scenario.error().front().what);

    if (arguments.has("--json")) {
        print_json(sheet_report(*reading));
        return reading->read.empty() ? Exit::negative : Exit::done;
    }
    if (!reading->read.empty()) {
        print_sheet(*reading);
        return Exit::done;
    }
    Problems problems{
        {where, "nothing in it reads as a stat of " + std::string{blank->game->name}}};
    for (const UnreadText& one : reading->unread)
        problems.emplace_back(Origin{where.source, one.line}, in_quotes(one.text) + ": " + one.why);
    return std::unexpected{std::move(problems)};
}

} // namespace

Subcommand sheet_command() {
    return {.name = "sheet",
            .summary = "Read a character's stats from pasted text, and print it as a fighter",
            .options = {{.name = "GAME", .help = "Such as sword-x-staff", .required = true},
                        {.name = "FILE", .help = "The text; by default, standard input"},
                        option::json()},
            .examples = {"sheet sword-x-staff stats.txt > me.toml"},
            .run = run_sheet};
}

} // namespace rollscope::cli
