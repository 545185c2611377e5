// The fuzzers' seeds and findings, under tests/fuzz/inputs. Each name says how it must end.
#include "engine/platform/files.hpp"
#include "engine/replay/replay.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/fights.hpp"
#include "tests/support/odd_fight.hpp"

#include <numeric>

using namespace rollscope;
using namespace rollscope::test;

TEST_CASE("each kept input is accepted or refused, as its name says") {
    for (const auto& [folder, target] : {std::pair{"scenario", &fuzz::scenario},
                                         {"replay", &fuzz::replay},
                                         {"condition", &fuzz::condition},
                                         {"share", &fuzz::share},
                                         {"sheet", &fuzz::sheet}}) {
        int count = 0;
        for (const std::string ending : {".accepted", ".refused"}) {
            for (const auto& file :
                 files_in(std::filesystem::path{ROLLSCOPE_SOURCE_DIR "/tests/fuzz/inputs"} / folder,
                          ending)) {
                CAPTURE(file.string());
                CHECK(target(must(read_file(file, limit::replay_bytes, "an input"))) ==
                      (ending == ".accepted"));
                ++count;
            }
        }
        CHECK(count > 0);
    }
}

TEST_CASE("each stored replay can be watched, and so can the first half of it") {
    const auto files = files_in(ROLLSCOPE_SOURCE_DIR "/tests/stored/1.0.0/replays", ".replay");
    REQUIRE_FALSE(files.empty());
    for (const auto& file : files) {
        CAPTURE(file.string());
        const std::string text = must(read_file(file, limit::replay_bytes, "a replay"));
        CHECK(fuzz::replay(text));
        CHECK_FALSE(fuzz::replay(text.substr(0, std::midpoint(text.find('\n'), text.size()))));
    }
}

TEST_CASE("a valid replay of random events can be watched") {
    for (Seed seed = 0; seed < 600; ++seed) {
        CAPTURE(seed);
        CHECK(fuzz::replay(must(to_replay(odd_fight(seed)))));
    }
}
