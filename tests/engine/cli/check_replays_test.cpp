// `check` on the logs of another engine.
#include "tests/engine/cli/command.hpp"

namespace rollscope::test {
namespace {

std::string log_with(const std::string& events) {
    return R"({"format":1,"game":"mine","fighters":[{"name":"Ann","side":"left","hp":30},)"
           R"({"name":"Bob","side":"right","hp":30}]})"
           "\n" +
           events + "\n";
}

const std::string sound_blow = R"({"type":"damage","target":"Bob","amount":7,"hp":23})";
const std::string wrong_blow = R"({"type":"damage","target":"Bob","amount":3,"hp":21})";

TEST_CASE("check gives the file, line and event of a log's contradiction, and status 1") {
    const Scratch folder;
    const std::string good = folder.write("good.jsonl", log_with(sound_blow));
    const std::string bad = folder.write("bad.jsonl", log_with(sound_blow + "\n\n" + wrong_blow));
    CHECK(output_of({"check", good}).contains("1 file, 1 event: no contradiction"));
    CHECK(output_of({"check", good, bad}, 1).starts_with(bad + ":4: Bob is left with 21 HP"));
    const Value report = json_of({"check", folder / "", bad}, 1);
    CHECK_FALSE(report["valid"].flag());
    CHECK(report["files"] == Value{2});
    REQUIRE(report["problems"].items().size() == 1);
    const Value& problem = report["problems"].items()[0];
    CHECK(problem["file"].text() == bad);
    CHECK(problem["line"] == Value{4});
    CHECK(problem["event"] == Value{1});
}

TEST_CASE("check goes on past logs that do not read, and then has status 2") {
    const Scratch folder;
    const Value report =
        json_of({"check", folder.write("a.jsonl", log_with(R"({"type":"dammage"})")),
                 folder / "missing.jsonl", folder.write("c.jsonl", log_with(wrong_blow))},
                2);
    std::string kinds;
    for (const Value& problem : report["problems"].items()) kinds += problem["kind"].text() + ' ';
    CHECK(kinds == "unreadable unreadable hp ");
    CHECK(complaint_of({"check", Scratch{} / ""}) != "");
}

TEST_CASE("check finds a loaded die over several logs, none of which shows it") {
    const Scratch folder;
    for (int file = 0; file < 10; ++file) {
        std::string events;
        for (int i = 0; i < 500; ++i)
            events += R"({"type":"roll","rule":"hit","actor":"Ann","chance":0.75,"outcome":)" +
                      std::string{(i + file) % 10 < 7 ? "true}\n" : "false}\n"};
        folder.write(std::to_string(file) + ".jsonl", log_with(events));
    }
    CHECK(json_of({"check", folder / "0.jsonl"})["valid"].flag());
    const Value rule = json_of({"check", folder / ""}, 1)["rules"].items()[0];
    CHECK(rule["key"].text() == "hit");
    CHECK(rule["suspect"].flag());
    CHECK(output_of({"check", folder / ""}, 1)
              .contains("Of 5,000 rolls, 70.0% succeeded, where the stated odds give 75.0%"));
}

} // namespace
} // namespace rollscope::test
