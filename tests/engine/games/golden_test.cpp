// What is kept under tests/golden: digests of a few replays.
#include "engine/formats/json.hpp"
#include "engine/platform/files.hpp"
#include "engine/replay/codec.hpp"
#include "engine/replay/replay.hpp"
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

} // namespace
} // namespace rollscope::test
