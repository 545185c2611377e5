// What is kept under tests/golden: digests of a few replays, and files of format 1.
#include "engine/games/registry.hpp"
#include "engine/io/codec.hpp"
#include "engine/io/files.hpp"
#include "engine/io/json.hpp"
#include "engine/io/replay.hpp"
#include "engine/io/text_log.hpp"
#include "tests/support/fights.hpp"

#include <fmt/format.h>

namespace rollscope::test {
namespace {

// The digests say nothing of whether the rules are right. After a change to the events that is
// meant, put the text that this test shows into the file.
TEST_CASE("the events of the plain duel have their golden digests") {
    const Scenario scenario = shipped("sxs-plain");
    std::string digests;
    for (const Seed seed : {Seed{0}, Seed{1}, Seed{2}, Seed{42}, Seed{1} << 32, limit::seed}) {
        const Timeline timeline = play(scenario, seed);
        std::string events;
        for (EventIndex i = 0; i < timeline.size(); ++i)
            events += to_json(encode(timeline[i], i)) + '\n';
        digests += fmt::format("{} {}\n", digest_of(events), seed);
    }
    CHECK(digests == must(read_file(ROLLSCOPE_SOURCE_DIR "/tests/golden/sxs-plain.txt",
                                    limit::scenario_bytes, "a golden file")));
}

std::string format_1(const Game& game, const char* ending) {
    return fmt::format(ROLLSCOPE_SOURCE_DIR "/tests/stored/1.0.0/{}/{}{}",
                       ending == std::string_view{".toml"} ? "scenarios" : "replays", game.key,
                       ending);
}

// Whether they still verify is not asked, since rules may be corrected.
TEST_CASE("each game's scenario and replay of format 1 open whole") {
    for (const Game* game : games()) {
        CAPTURE(game->key);
        const Scenario scenario = must(load_scenario(format_1(*game, ".toml")));
        CHECK(play(scenario, 1).end());
        const Replay replay = must(load_replay(format_1(*game, ".replay")));
        CHECK(replay.integrity == Integrity::whole);
        CHECK(replay.timeline.end());
        CHECK(to_text(replay.timeline, Colour::off).contains(scenario.title()));
        CHECK(verify(replay.timeline).has_value());
    }
}

// Other HP stand for changed rules: the file stays sound, and plays otherwise.
TEST_CASE(
    "a replay of format 1 whose rules have changed opens, and verify names the first difference") {
    for (const Game* game : games()) {
        CAPTURE(game->key);
        const Timeline saved = must(load_replay(format_1(*game, ".replay"))).timeline;
        Header header = saved.header();
        header.scenario.slot("fighters")
            .as_list()[1]
            .slot("stats")
            .set(game->key == "dofus" ? "vitality" : "hp", 999);
        const Replay changed = must(
            parse_replay(must(to_replay({header, {saved.events().begin(), saved.events().end()}})),
                         "old.replay"));
        CHECK(changed.integrity == Integrity::whole);
        const auto difference = must(verify(changed.timeline));
        REQUIRE(difference);
        CHECK(difference->what.contains(" in the file and "));
    }
}

} // namespace
} // namespace rollscope::test
