// Logs as real scripts write them, their errors, their limits, and notes saved into them.
#include "engine/scenario/file_kinds.hpp"
#include "tests/engine/replay/logs.hpp"
#include "tests/support/process.hpp"

#include <fmt/format.h>

namespace rollscope::test {
namespace {

const std::string plain_log =
    R"({"format":1,"game":"G","fighters":[{"name":"A","side":"left","hp":9,"max_hp":12},{"name":"B","side":"right","hp":9}]}
{"type":"action","actor":"A","key":"7"}
{"type":"damage","target":"B","amount":9,"critical":true}
{"type":"end","outcome":"left"}
)";

Problems log_errors(const std::string& text) {
    const auto read = parse_replay(text, "a.log");
    REQUIRE_FALSE(read.has_value());
    CHECK_FALSE(awaits_events(read.error()));
    return read.error();
}

std::string log_lines(std::size_t count, std::string_view line) {
    std::string text = three_fighters;
    for (std::size_t i = 0; i < count; ++i) (text += '\n') += fmt::format(fmt::runtime(line), i);
    return text;
}

TEST_CASE("a log reads the same as Windows, C#, Lua or JSON.stringify writes it") {
    const Timeline plain = whole_log(plain_log);
    const Scratch folder;
    using Lines = std::vector<std::uint32_t>;
    const std::vector<std::pair<std::string, Lines>> forms{
        {"\uFEFF\r\n" + plain_log.substr(0, plain_log.find('\n')) +
             "\r\n\r\n"
             R"({"type":"action","actor":0,"key":7,"target":null,"mine":[1]})"
             "\r\n"
             R"({"type":"damage","target":1.0,"amount":9.0,"critical":1,"steps":{},"_crit":0})"
             "\r\n"
             R"({"type":"end"})",
         {4, 5, 6}},
        {R"([
  {
    "Format": 1, "Game": "G",
    "Fighters": [
      {"Id": 1, "Name": "A", "Side": "Left", "Hp": 9, "MaxHp": 12},
      {"Id": "p2", "Name": "B", "Side": "Right", "Hp": 9}
    ]
  },
  {"I": 1, "Type": "Action", "Actor": 1, "Key": "7"},
  {"I": 2, "Type": "Damage", "Cause": 1, "Target": "p2", "Amount": 9, "Critical": true},
  {
    "Type": "End"
  }
])",
         {9, 10, 11}}};
    for (const auto& [text, lines] : forms) {
        const Replay read = must(parse_replay(text, "a.log"));
        CHECK(read.timeline.header() == plain.header());
        CHECK(std::ranges::equal(read.timeline.events(), plain.events()));
        CHECK(read.lines == lines);
        CHECK(is_replay_file(folder.write("fight.txt", text)));
    }
}

TEST_CASE("each mistake in a log is one error that says what to write") {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {R"({"type":"dammage"})", R"(did you mean "damage"?)"},
        {R"({"event":"damage"})", R"(did you mean "type"?)"},
        {R"({"type":"damage","targt":"Bob","amount":1})", R"(did you mean "target"?)"},
        {R"({"type":"damage","target":"Bob","amount":1,"critcal":true})", R"(mean "critical"?)"},
        {R"({"type":"damage","target":"Bob","dmg":1})", R"(did you mean "amount"?)"},
        {R"({"type":"damage","target":"Bobb","amount":1})", R"(did you mean "Bob"?)"},
        {R"({"type":"damage","target":3,"amount":1})", "they count from 0"},
        {R"({"type":"damage","target":"Bob","amount":1.5})", "a whole number; round it"},
        {R"({"type":"damage","target":"Bob","amount":"1"})", "with no quotes"},
        {R"({"type":"damage","target":"Bob","amount":-1})", "from 0 to 10000000000"},
        {R"({"type":"damage","target":"Bob","amount":NaN})", "NaN"},
        {R"({"type":"damage","target":"Bob","amount":1,5})", "decimal mark"},
        {R"({"type":"damage","target":"Bob","amount":1,"amount":2})", "given twice"},
        {R"({"type":"damage","target":"Bob"})", R"("amount" is missing)"},
        {R"({"type":"damage","amount":1})", R"("target" is missing)"},
        {R"({"type":"roll","rule":"hit","actor":0,"chance":75,"outcome":true})", "75% is 0.75"},
        {R"({"type":"roll","rule":"hit","actor":0,"chance":0.5,"draw":43})", "(die - 1) / 100"},
        {R"({"type":"roll","rule":"a","actor":0,"choices":["x"],"outcome":1})", "position from 0"},
        {R"({"type":"stat","target":0,"key":"atack","value":1})", R"(did you mean "attack"?)"},
        {R"({"type":"status","target":0,"key":"a","change":"gone"})", "one of applied, renewed"},
        {R"({"type":"round","time":1.8e9})", "seconds of playback"},
        {R"({"type":"round","cause":0})", "an earlier event"},
        {R"({"type":"round","i":5})", "the next in order"},
        {R"({"type":"miss","evaded":True})", "true, false and null"},
        {"{'type': 'round'}", "json.dumps"},
        {R"({"type":"round")", "not valid JSON"},
        {R"({"type":"round",)", "not valid JSON"},
        {"{\"type\":\"note\",\"text\":\"\xE9\"}", "UTF-8"},
        {"Ann attacks!", "not a JSON object"},
        {three_fighters, "a second header"}};
    for (const auto& [line, advice] : mistakes) {
        const Problems errors = log_errors(
            fmt::format("{}\n{}\n{}\n", three_fighters, line, R"({"type":"turn","actor":"Cy"})"));
        INFO(line, " gives ", text_of(errors));
        CHECK((errors.size() == 1 && errors[0].where.line == 2 && errors[0].what.contains(advice)));
    }
}

TEST_CASE("all of a log's errors come at once, with repeats folded and no cascade") {
    const Problems errors = log_errors(
        R"({"format":1,"fighters":[{"name":"A","side":"red","hp":9},{"nme":"B","side":"left","hp":1}]}
{"type":"acton","actor":"A","target":"B"}
{"type":"damage","amount":0.5}
{"type":"damage","target":"B","amount":12.25}
{"type":"round","time":2}
{"type":"round","time":1}
{"type":"round","time":1.5}
{"type":"end"})");
    INFO(text_of(errors));
    std::vector<std::uint32_t> lines;
    lines.reserve(errors.size());
    for (const Problem& error : errors) lines.push_back(error.where.line);
    REQUIRE(lines == std::vector<std::uint32_t>{1, 1, 1, 2, 3, 6});
    CHECK(errors[4].what.ends_with("(also on line 4)"));
    CHECK(log_errors(log_lines(100, R"({{"type":"heal","target":0,"amount":{}.5}})"))
              .at(0)
              .what.ends_with("(also on lines 3, 4, 5 and 96 more)"));
}

TEST_CASE("a log's own scenario key is one error among the others") {
    const Problems errors = log_errors(R"({"scenario":{"map":"cave"},)" + three_fighters.substr(1) +
                                       R"({"type":"dance"})");
    REQUIRE(errors.size() == 2);
    CHECK(errors[0].what.contains(R"(call yours "title")"));
}

TEST_CASE("a log may give two fighters one name, but not use it") {
    const std::string twins =
        R"({"format":1,"game":"G","fighters":[{"name":"A","side":"left","hp":9},{"name":"A","side":"right","hp":9}]}
{"type":"turn","actor":)";
    CHECK(all<event::Turn>(whole_log(twins + "1}")).at(0).actor == FighterId{1});
    CHECK(log_errors(twins + R"("A"})").at(0).what.contains("several fighters"));
}

TEST_CASE("a log past a limit is refused") {
    const auto refused = [](const std::string& text) { return log_errors(text).back().what; };
    std::string endless = three_fighters;
    for (int i = 0; i < 1'000'002; ++i) endless += "\n{}";
    CHECK(refused(endless).contains("limit of 1000000 events"));
    CHECK(
        refused(log_lines(
                    30, R"({{"type":"arrival","fighter":{{"name":"N{}","side":"left","hp":1}}}})"))
            .contains("limit of 32 fighters"));
    CHECK(refused(log_lines(201, R"({{"type":"status","target":0,"key":"s{}"}})"))
              .contains("limit of 200 statuses"));
    CHECK(refused(log_lines(2001, R"({{"type":"action","actor":0,"key":"s{}"}})"))
              .contains("limit of 2000 keys"));
    CHECK(refused(three_fighters + "\n{\"text\":\"" + std::string(limit::replay_line_bytes, 'a'))
              .contains("limit of 8 MiB"));
}

TEST_CASE("notes go into a log that has ended, and change no other byte") {
    const Scratch folder;
    std::string text = "\uFEFF" + plain_log;
    text.insert(text.find("\"game\""), R"( "mine" : [1.50, "\"notes\",}"],  )");
    text.insert(text.find('\n'), "\r");
    const std::string path = folder.write("a.log", text);
    must(save_notes(path, {{1, "First"}}));
    must(save_notes(path, {{2, "A \"b\"\nc"}}));
    CHECK(must(load_replay(path)).timeline.header().notes == EventNotes{{2, "A \"b\"\nc"}});
    must(save_notes(path, {}));
    CHECK(folder.read("a.log") == text);

    text.erase(text.rfind('{'));
    CHECK(refusal(save_notes(folder.write("a.log", text), {{1, "Lost?"}}))
              .contains("still be writing"));
    CHECK(folder.read("a.log") == text);
}

} // namespace
} // namespace rollscope::test
