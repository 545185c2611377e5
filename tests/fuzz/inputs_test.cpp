// The fuzzers' seeds and findings, under tests/fuzz/inputs. Each name says how it must end.
#include "engine/platform/files.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/fights.hpp"

using namespace rollscope;
using namespace rollscope::test;

TEST_CASE("each kept input is accepted or refused, as its name says") {
    for (const auto& [folder, target] : {std::pair{"scenario", &fuzz::scenario},
                                         {"replay", &fuzz::replay},
                                         {"condition", &fuzz::condition}}) {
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
