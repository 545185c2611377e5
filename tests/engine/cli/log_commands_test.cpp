// The commands on another engine's log: `diff`, `share`, `show`, and those that need rules.
#include "tests/engine/cli/command.hpp"

#include <fmt/format.h>

#include <sstream>

namespace rollscope::test {
namespace {

std::string dungeon_log(const std::string& events, const std::string& game = "Dungeon") {
    return R"({"format":1,"game":")" + game +
           R"(","fighters":[{"name":"Ann","side":"left","hp":30},)"
           R"({"name":"Bob","side":"right","hp":30}]})"
           "\n" +
           events;
}

// Two lines. `more` goes into that of the damage.
std::string dungeon_blow(std::string_view skill, int amount, std::string_view more = "") {
    return fmt::format(R"({{"type":"action","actor":"Ann","key":"{}","target":"Bob"}})"
                       "\n"
                       R"({{"type":"damage","target":"Bob","amount":{}{}}})"
                       "\n",
                       skill, amount, more);
}

TEST_CASE("diff of two logs names the first thing that they say otherwise, with both lines") {
    const Scratch folder;
    const auto diff = [&](const std::string& a, const std::string& b, int status) {
        return json_of({"diff", folder.write("a.jsonl", dungeon_log(a)),
                        folder.write("b.jsonl", dungeon_log(b))},
                       status);
    };
    const std::string start = dungeon_blow("slash", 5);

    // Only B ever kicks, which the reader adds to Ann's skills from the start.
    const Value desync = diff(start + dungeon_blow("slash", 6),
                              "\n" + start + dungeon_blow("slash", 7) + dungeon_blow("kick", 1), 1);
    CHECK(desync["event"] == Value{3});
    CHECK(desync["field"].text() == "amount");
    CHECK(desync["a"]["line"] == Value{5});
    CHECK(desync["b"]["line"] == Value{6});
    CHECK(desync["lineup"].is_null());
    check_has(output_of({"diff", folder / "a.jsonl", folder / "b.jsonl"}, 1),
              {"amount is 6 in A and 7 in B", "line 5", "line 6"});

    CHECK(diff(dungeon_blow("slash", 5, R"(,"time":3.25)"),
               dungeon_blow("slash", 5, R"(,"time":9.5,"hp":25,"source":"Ann")"), 0)["same"]
              .flag());
    CHECK(diff(start, dungeon_blow("slash", 5, R"(,"critical":true)"), 1)["field"].text() ==
          "critical");
    CHECK(diff(start, dungeon_blow("slash", 5, R"(,"hp":24)"), 1)["field"].text() == "hp");

    // The reader counts the hits of an action, so the first would be one of 1 in A and of 2 in B.
    const std::string hit = start + R"({"type":"hit"})" + '\n';
    const Value longer = diff(hit, hit + R"({"type":"hit"})" + '\n', 1);
    CHECK(longer["event"] == Value{3});
    CHECK(longer["a"]["line"].is_null());
    CHECK(longer["b"]["line"] == Value{5});
    // A log that Rollscope has saved states that count.
    const std::string first_of = start + R"({"type":"hit","of":)";
    CHECK(diff(first_of + "1}\n", first_of + "2}\n" + R"({"type":"hit"})", 1)["event"] == Value{3});
    CHECK(diff(first_of + "1}\n", first_of + "2}\n", 1)["field"].text() == "of");

    // Only B shows that Ann began wounded.
    const std::string heal = R"({"type":"heal","target":"Ann","hp":)";
    CHECK(diff(heal + "30}\n", heal + "35}\n", 1)["lineup"].is_null());
}

TEST_CASE("a log that is one indented list is compared and refused as any other") {
    const Scratch folder;
    const std::string lines = dungeon_log(dungeon_blow("slash", 5, R"(,"critical":true)"));
    Value::List records;
    std::istringstream stream{lines};
    for (std::string line; std::getline(stream, line);) records.push_back(parse_json(line).value());
    const std::string list = folder.write("a.json", to_json(records, JsonLayout::indented));
    const std::string plain = folder.write("b.jsonl", dungeon_log(dungeon_blow("slash", 5)));
    CHECK(json_of({"diff", list, plain}, 1)["field"].text() == "critical");
    check_has(complaint_of({"odds", list}), {"has no rules"});
}

TEST_CASE("a log that says less of one of our fights does not differ from its replay") {
    const Scratch folder;
    output_of({"play", "sxs-plain", "-o", folder / "ours.replay"});
    std::string log;
    std::istringstream replay{folder.read("ours.replay")};
    for (std::string text; std::getline(replay, text) && !text.starts_with(R"({"digest")");) {
        Value line = parse_json(text).value();
        for (const char* key : {"scenario", "cards", "i", "time", "cause", "duration", "steps"})
            line.erase(key);
        log += to_json(line) + '\n';
    }
    const std::string file = folder.write("theirs.jsonl", log);
    CHECK(json_of({"diff", folder / "ours.replay", file})["same"].flag());
    output_of({"play", "sxs-plain", "--seed", "2", "-o", folder / "ours.replay"});
    CHECK(json_of({"diff", file, folder / "ours.replay"}, 1)["field"].text() == "draw");
}

TEST_CASE("a log is shown in every format, and what needs rules refuses it in one line") {
    const Scratch folder;
    const std::string log = folder.write("a.jsonl", dungeon_log(dungeon_blow("slash", 5)));
    for (const char* format : {"text", "csv", "jsonl"})
        check_has(output_of({"show", log, "--format", format}), {"Bob"});
    for (const Words& command : {Words{"odds", log},
                                 {"luck", log},
                                 {"verify", log},
                                 {"play", log},
                                 {"play", log, "--force", "0=true"},
                                 {"share", log},
                                 {"weights", log}}) {
        const std::string complaint = complaint_of(command);
        check_has(complaint, {"a.jsonl", "has no rules"});
        CHECK(std::ranges::count(complaint, '\n') == 1);
    }
}

TEST_CASE("a page carries a log as letters alone, up to a limit") {
    const Scratch folder;
    std::filesystem::create_directory_symlink(ROLLSCOPE_SOURCE_DIR "/assets", folder / "assets");
    const std::string before = R"(<meta name="rollscope-fight" content=")";
    folder.write("rollscope.html", before + "\">");
    const auto share = [&](const std::string& log) {
        return run_rollscope({"share", folder.write("a.jsonl", log), "-o", folder / "a.html"},
                             {"ROLLSCOPE_DATA=" + folder / ""});
    };
    REQUIRE(share(dungeon_log(dungeon_blow("slash", 5), "</script>&")).status == 0);
    const std::string page = folder.read("a.html");
    CHECK(page.find_first_of("<>&\" ", before.size()) == page.size() - 2);
    CHECK(json_of({"show", folder / "a.html"})["game"].text() == "</script>&");
    CHECK(json_of({"diff", folder / "a.html", folder / "a.jsonl"})["same"].flag());
    check_has(complaint_of({"odds", folder / "a.html"}), {"has no rules"});

    const std::string padding = R"(,"_mine":")" + std::string(2 << 20, 'x') + '"';
    check_has(share(dungeon_log(dungeon_blow("slash", 5, padding))).err,
              {"2 MiB", "send its file"});
    CHECK(folder.read("a.html") == page);
}

} // namespace
} // namespace rollscope::test
