// The playhead: playing, seeking, stepping and selecting.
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

TEST_CASE("stepping visits every roll, action or turn, both ways") {
    Playback playback = duel_playback();
    const Timeline& timeline = playback.timeline();
    for (const auto& [stride, stops] : {std::pair{Stride::roll, indices_of<event::Roll>(timeline)},
                                        {Stride::action, indices_of<event::Action>(timeline)},
                                        {Stride::turn, indices_of<event::Turn>(timeline)}}) {
        playback.to_start();
        for (const EventIndex stop : stops) {
            playback.step(stride, Direction::forward);
            REQUIRE(playback.playhead().event == stop);
        }
        playback.step(stride, Direction::forward);
        CHECK(playback.playhead().event == timeline.size() - 1);
        for (std::size_t i = stops.size(); i-- > 0;) {
            playback.step(stride, Direction::back);
            REQUIRE(playback.playhead().event == stops[i]);
        }
        playback.step(stride, Direction::back);
        CHECK(playback.playhead().event == 0);
    }
}

TEST_CASE("a step back from inside an action goes to its start, and pauses") {
    Playback playback = bare_playback();
    const Block block = first_block(playback, "eclipse-slash");
    playback.seek(block.start + Seconds{0.1});
    playback.play();
    playback.step(Stride::action, Direction::back);
    CHECK(playback.playhead() == Playhead{block.event, block.start});
    CHECK_FALSE(playback.playing());
}

TEST_CASE("inspecting damage selects the roll that decided it") {
    Playback playback = bare_playback({{"block", 1}});
    const Timeline& timeline = playback.timeline();
    const auto damages = indices_of<event::Damage>(timeline);
    const auto selected_rule = [&](EventIndex damage) {
        playback.inspect(damage);
        CHECK(playback.playhead().event == damage);
        return timeline[playback.selected_event().value()].as<event::Roll>()->rule;
    };
    CHECK(selected_rule(damages[0]) == "block");
    CHECK(fellow_rolls(timeline, *playback.selected_event()).size() == 3); // blind, dodge, block
    CHECK(selected_rule(damages[1]) == "critical");
    CHECK(fellow_rolls(timeline, *playback.selected_event()).size() == 4);

    playback.select(FighterId{1});
    CHECK_FALSE(playback.selected_event());
    CHECK(timeline[playback.inspected().value()].as<event::Roll>()->rule == "critical");
}
