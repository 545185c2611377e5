// docs/your-engine.md and the JSON Schema are true to the code.
#include "engine/analysis/audit/contradictions.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/json.hpp"
#include "engine/formats/toml.hpp"
#include "engine/replay/codec.hpp"
#include "engine/replay/replay.hpp"
#include "tests/support/fights.hpp"
#include "tests/support/process.hpp"

#include <fmt/format.h>

#include <set>

namespace rollscope::test {
namespace {

const std::string schema_path = ROLLSCOPE_SOURCE_DIR "/docs/replay.schema.json";
const std::string system_python = "/usr/bin/python3";

std::string source_text(const std::filesystem::path& path) {
    return must(read_file(path, limit::scenario_bytes, "a file"));
}

const std::string& engine_page() {
    static const std::string page = source_text(ROLLSCOPE_SOURCE_DIR "/docs/your-engine.md");
    return page;
}

Words engine_page_blocks(const std::string& language) {
    const std::string& page = engine_page();
    const std::string fence = "```" + language + "\n";
    Words blocks;
    for (std::size_t at = page.find(fence); at != std::string::npos; at = page.find(fence, at)) {
        at += fence.size();
        blocks.push_back(page.substr(at, page.find("```", at) - at));
    }
    return blocks;
}

// What the manual's writer prints, and then each example, under the first one's header if need be.
Words manual_logs() {
    const Finished run =
        Process{{system_python, "-c", engine_page_blocks("python").at(0), "1"}}.wait();
    REQUIRE_MESSAGE(run.status == 0, run.err);
    Words logs{run.out};
    const Words examples = engine_page_blocks("jsonl");
    const std::string header = examples.at(0).substr(0, examples[0].find('\n') + 1);
    for (const std::string& example : examples)
        logs.push_back(example.starts_with(R"({"format")") ? example : header + example);
    return logs;
}

// The words in backquotes in the second cell of the table's row that begins so.
Words listed_values(const std::string& first_cell) {
    const std::size_t row = engine_page().rfind("\n| " + first_cell + " |");
    REQUIRE_MESSAGE(row != std::string::npos, first_cell);
    const std::size_t start = row + first_cell.size() + 5;
    const std::string cell = engine_page().substr(start, engine_page().find('\n', start) - start);
    const auto pieces = split(cell, '`');
    Words values;
    for (std::size_t i = 1; i < pieces.size(); i += 2) values.emplace_back(pieces[i]);
    return values;
}

// The validator takes half a millisecond a line, and most lines differ only in their digits.
std::string one_of_each_form(const std::string& replay) {
    std::set<std::string> forms;
    std::string kept;
    for (const std::string_view line : split(replay, '\n')) {
        std::string form{line};
        std::erase_if(form, [](char c) { return c >= '0' && c <= '9'; });
        if (!line.empty() && forms.insert(std::move(form)).second) kept.append(line) += '\n';
    }
    return kept;
}

std::string schema_failures(Words files) {
    files.insert(
        files.begin(),
        {system_python, ROLLSCOPE_SOURCE_DIR "/tests/support/validate_lines.py", schema_path});
    const Finished run = Process{std::move(files)}.wait();
    REQUIRE_MESSAGE(run.status == 0, run.err);
    return run.out;
}

TEST_CASE("the manual's writer is under 30 lines, and its log plays and passes the check") {
    CHECK(std::ranges::count(engine_page_blocks("python").at(0), '\n') < 30);
    const Scratch folder;
    const std::string log = folder.write("fight.txt", manual_logs().at(0));
    const Finished shown = run_rollscope({"show", log});
    CHECK_MESSAGE((shown.status == 0 && shown.out.contains("Sword")), shown.err);
    CHECK(run_rollscope({"check", log}).status == 0);
}

TEST_CASE("each log in the manual reads, and has no contradiction") {
    const Words logs = manual_logs();
    CHECK(logs.size() > 8);
    for (const std::string& log : logs) {
        CAPTURE(log);
        CHECK(contradictions_in(must(parse_replay(log, "a.log")).timeline).empty());
    }
}

TEST_CASE("the manual and the schema list the values that the code has") {
    const std::string schema = to_json(*parse_json(source_text(schema_path)));
    const auto check_row = [&](const std::string& row, std::span<const std::string_view> names) {
        const Words values(names.begin(), names.end());
        CHECK_MESSAGE(listed_values(row) == values, row);
        CHECK_MESSAGE(schema.contains(to_json(Value::list_of(values))), row);
    };
    check_row("`side`", all_names<Side>);
    check_row("`outcome` of the end", all_names<Outcome>);
    check_row("`kind` of action", all_names<ActionKind>);
    check_row("`kind` of roll", all_names<RollKind>);
    check_row("`kind` of card or trigger", all_names<EntryKind>);
    check_row("`kind` of move", all_names<MoveKind>);
    check_row("`change`", all_names<StatusChange>);
    check_row("`op`", all_names<Op>);
    check_row("`unit`", all_names<Unit>);
    check_row("`motion`", all_names<Motion>);
    check_row("`tone`", all_names<Tone>);
    check_row("`basis`", all_names<Basis>);
    check_row("`phrasing`", all_names<Phrasing>);
    for (const std::string_view type : event_types()) {
        CHECK_MESSAGE((engine_page().contains(fmt::format("\n| `{}`", type)) ||
                       engine_page().contains(fmt::format("`, `{}` |", type))),
                      type);
        CHECK_MESSAGE(schema.contains(fmt::format(R"("{}_event":)", type)), type);
    }
}

TEST_CASE(
    "the manual lists every element's colour, and looks that exist and that a name can give") {
    std::set<std::string> elements;
    std::set<std::string> looks;
    Words everyday;
    for (const auto& file : files_in(ROLLSCOPE_SOURCE_DIR "/assets/looks", ".toml")) {
        const Value read = must(parse_toml(source_text(file), file.string()));
        for (const Member& element : read["elements"].members()) elements.insert(element.key);
        for (const Member& look : read["looks"].members()) {
            looks.insert(look.key);
            if (file.stem() == "general" || file.stem() == "looks") everyday.push_back(look.key);
        }
    }
    const Words coloured = listed_values("`element` with a colour");
    CHECK(std::set(coloured.begin(), coloured.end()) == elements);
    Words listed = listed_values("`look` of a person");
    for (const std::string& look : listed_values("`look` of a creature")) listed.push_back(look);
    for (const std::string& look : everyday)
        CHECK_MESSAGE(std::ranges::contains(listed, look), look);
    for (const std::string& look : listed) {
        CHECK_MESSAGE(looks.contains(look), look);
        const std::string log = fmt::format(
            R"({{"format":1,"game":"G","fighters":[{{"name":"Old {}","side":"left","hp":1}}]}}{{"type":"round"}})",
            look);
        if (look != "plain")
            CHECK(must(parse_replay(log, "a.log")).timeline.fighters()[0].look == look);
    }
}

TEST_CASE(
    "the schema holds every shipped scenario's replay, the stored ones and the manual's logs") {
    const Scratch folder;
    Words files;
    const auto add = [&](const std::string& text) {
        files.push_back(folder.write(std::to_string(files.size()), text));
    };
    for (const ShippedScenario& scenario : shipped_scenarios())
        add(one_of_each_form(must(to_replay(play(shipped(scenario.name), 1)))));
    for (const std::string& log : manual_logs()) {
        add(log);
        add(must(to_replay(must(parse_replay(log, "a.log")).timeline)));
    }
    for (const auto& file : files_in(ROLLSCOPE_SOURCE_DIR "/tests/stored/1.0.0/replays", ".replay"))
        files.push_back(file.string());
    CHECK(schema_failures(files) == "");
}

TEST_CASE("the schema refuses bad lines") {
    const std::string lines = R"({"format":1,"game":"G"}
{"format":2,"game":"G","fighters":[{"name":"A","side":"left","hp":1}]}
{"format":1,"game":"G","fighters":[{"name":"A","side":"red","hp":1}]}
{"format":1,"game":"G","fighters":[{"name":"A","side":"left"}]}
{"type":"hug"}
{"type":"turn"}
{"type":"round","time":-1}
{"type":"damage","target":0}
{"type":"damage","target":0,"amount":1.5}
{"type":"damage","target":0,"amount":1,"steps":[{"op":"times"}]}
{"type":"roll","rule":"hit","chance":75,"outcome":true}
{"type":"roll","rule":"hit","chance":0.5}
{"type":"move","target":0,"path":[[1]]}
{"digest":"xyz"}
[]
)";
    const Scratch folder;
    const std::string failures = schema_failures({folder.write("bad", lines)});
    CHECK_MESSAGE(std::ranges::count(failures, '\n') == std::ranges::count(lines, '\n'), failures);
}

} // namespace
} // namespace rollscope::test
