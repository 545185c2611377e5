// Files that a released version wrote or played, kept under tests/stored. They never change.
#include "engine/formats/toml.hpp"
#include "engine/platform/files.hpp"
#include "engine/play/play.hpp"
#include "engine/replay/verify.hpp"
#include "engine/report/text_log.hpp"
#include "tests/engine/cli/command.hpp"

namespace rollscope::test {
namespace {

std::vector<std::filesystem::path> stored(const std::string& folder, std::string_view ending) {
    auto files = files_in(ROLLSCOPE_SOURCE_DIR "/tests/" + folder, ending);
    REQUIRE_FALSE(files.empty());
    return files;
}

std::string bytes_of(const std::filesystem::path& path) {
    return must(read_file(path, limit::replay_bytes, "a stored file"));
}

TEST_CASE("every scenario of format 1 opens and plays, is left as it was, and saves as format 2") {
    for (const char* folder : {"stored/1.0.0/scenarios", "faults", "faults/dq9", "faults/dofus"}) {
        for (const auto& file : stored(folder, ".toml")) {
            CAPTURE(file);
            const std::string before = bytes_of(file);
            const Scenario scenario = must(load_scenario(file.string()));
            CHECK(scenario.matchup->play_out(1, nullptr)->progress().outcome);
            CHECK(bytes_of(file) == before);
            CHECK(scenario.written["format"] == Value{2});
            const Scenario saved = must(parse_scenario(to_toml(scenario.written), "saved.toml"));
            CHECK(saved.resolved == scenario.resolved);
            CHECK_FALSE(std::ranges::contains(saved.warnings, "migrated", &Warning::kind));
        }
    }
}

TEST_CASE("every replay of 1.0.0 opens whole, as it was saved, and its scenario plays") {
    for (const auto& file : stored("stored/1.0.0/replays", ".replay")) {
        CAPTURE(file);
        const Replay replay = must(load_replay(file));
        CHECK(replay.integrity == Integrity::whole);
        CHECK(replay.timeline.end());
        CHECK(must(to_replay(replay.timeline)) == bytes_of(file));
        CHECK(to_text(replay.timeline, Colour::off).contains(replay.timeline.header().title));
        // The window lays it over today's content, so that it can be edited.
        CHECK(play(must(resolve(replay.timeline.header().scenario)), 1).end());
        // Rules may have been corrected, and the first difference is then named.
        if (const auto difference = must(verify(replay.timeline)))
            check_has(difference->what, {" the file ", " played again"});
    }
}

TEST_CASE("a replay of 1.0.0 that no correction touches still verifies") {
    for (const char* name : {"plain", "forced"})
        CHECK(json_of({"verify", ROLLSCOPE_SOURCE_DIR "/tests/stored/1.0.0/replays/" +
                                     std::string{name} + ".replay"})["verified"]
                  .flag());
}

TEST_CASE("shards of 1.0.0 merge to every figure that 1.0.0 gave for the whole batch") {
    for (auto file : stored("stored/1.0.0/shards", ".jsonl")) {
        CAPTURE(file);
        Value merged = json_of({"merge", file.string()});
        check_has(output_of({"merge", file.string(), "--format", "text"}),
                  {"300 fights", "Per fight"});
        CHECK(merged["warnings"].items()[0]["kind"].text() == "migrated");
        merged.slot("outcomes").erase("unfinished");
        const Value whole = parse_json(bytes_of(file.replace_extension(".whole.json"))).value();
        for (const auto& [key, figures] : whole.members())
            CHECK_MESSAGE(merged[key] == figures, key);
    }
}

TEST_CASE("a shard of 1.0.0 that was altered is refused") {
    const Scratch folder;
    const std::string text = bytes_of(ROLLSCOPE_SOURCE_DIR "/tests/stored/1.0.0/shards/dq9.jsonl");
    for (const std::string key : {"\"count\":", "\"totals\":[", "\"uses\":"})
        check_has(complaint_of({"merge", folder.write("parts", replaced(text, key, key + "1"))}),
                  {"parts:1"});
}

} // namespace
} // namespace rollscope::test
