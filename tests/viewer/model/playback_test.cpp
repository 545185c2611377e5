// The playhead: playing and seeking.
#include "tests/viewer/model/fixture.hpp"

using namespace rollscope;
using namespace rollscope::test;
using namespace rollscope::viewer;

namespace {

// Plays the cast at 1× in steps of 10 ms, and gives the hundredths at which the target lost HP.
std::vector<int> hundredths_of_hits(Playback playback, std::string_view key) {
    const Block block = first_block(playback, key);
    playback.seek(block.start + Seconds{0.0005});
    playback.play();
    std::vector<int> hits;
    for (int hundredth = 1; playback.playhead().time < block.end; ++hundredth) {
        const Hp before = playback.scene()[*block.target].hp;
        playback.advance(Seconds{0.01});
        if (playback.scene()[*block.target].hp < before) hits.push_back(hundredth);
    }
    return hits;
}

} // namespace

TEST_CASE("at 1× each hit lands at its own time") {
    CHECK(hundredths_of_hits(bare_playback(), "eclipse-slash") ==
          std::vector{30, 40, 78, 90, 104, 148});
    CHECK(
        hundredths_of_hits(bare_playback(), "divine-wrath") ==
        std::vector{85, 99, 112, 123, 132, 140, 147, 152, 156, 163, 171, 180, 191, 202, 214, 224});
}

TEST_CASE("the speed runs from 0.25× to 16×, and time follows it") {
    Playback playback = duel_playback();
    playback.change_speed(-10);
    CHECK(playback.speed() == 0.25);
    playback.change_speed(10);
    CHECK(playback.speed() == 16);
    playback.advance(Seconds{1});
    CHECK(playback.playhead().time == Seconds{});
    playback.play();
    playback.advance(Seconds{0.5});
    CHECK(playback.playhead().time == Seconds{8});
}

TEST_CASE("playback stops at the end, and plays again from the start") {
    Playback playback = duel_playback();
    playback.play();
    playback.advance(Seconds{1e6});
    CHECK_FALSE(playback.playing());
    CHECK(playback.playhead().event == playback.timeline().size() - 1);
    CHECK(playback.scene().outcome.has_value());
    playback.play();
    CHECK(playback.playhead().time == Seconds{});
    CHECK_FALSE(playback.scene().outcome.has_value());
}
