// How a log plays that has nothing but damage.
#include "tests/support/logs.hpp"
#include "tests/viewer/model/fixture.hpp"
#include "viewer/model/playback/cues.hpp"
#include "viewer/model/playback/lane_layout.hpp"
#include "viewer/model/playback/numbers.hpp"

using namespace rollscope;
using namespace rollscope::test;
using namespace rollscope::viewer;

TEST_CASE("a bare log's damage has a run up to it, a flinch and a number of its own") {
    Playback playback = playback_of(barest_log());
    const FighterId ann{0};
    const FighterId bob{1};
    const Seconds struck = playback.timeline()[1].time;
    playback.seek(struck - Seconds{0.01});
    CHECK(pose_of(playback, bob).advance > 0.9);
    CHECK(pose_of(playback, bob).target == ann);

    playback.seek(struck + Seconds{0.01});
    CHECK(pose_of(playback, ann).recoil > 0);
    const ShownNumbers shown = numbers_at(playback);
    REQUIRE(shown.on[0].own.size() == 1);
    CHECK(shown.on[0].own[0].text() == "4");
    CHECK(shown.on[1].own.empty());
    CHECK(playback.inspected() == 1);
}

TEST_CASE("a bare log's fighter lies fallen at 0 HP, and nobody is said to be due") {
    Playback playback = playback_of(barest_log());
    CHECK(playback.recording()->stage.turn_order.after(0, playback.scene(), 8).next.empty());
    playback.to_end();
    CHECK(pose_of(playback, FighterId{1}).fallen == 1);
}

TEST_CASE("a bare log's fallen leave the stage to whoever comes in for them") {
    Playback playback = playback_of(log_of_ann_and_bob(R"(
{"type":"damage","source":"Ann","target":"Bob","amount":20,"time":1}
{"type":"arrival","fighter":{"name":"Wolf","side":"right","hp":5,"owner":"Bob"},"time":2}
{"type":"arrival","fighter":{"name":"Cy","side":"right","hp":20},"time":3}
{"type":"departure","target":"Cy","time":4}
{"type":"revival","target":"Bob","hp":5,"time":5})"));
    const auto shows_bob_at = [&](double time) {
        playback.seek(Seconds{time});
        return std::ranges::contains(fighters_on_stage(playback, Side::right), FighterId{1});
    };
    CHECK(shows_bob_at(2.5));
    CHECK_FALSE(shows_bob_at(3.5));
    CHECK_FALSE(shows_bob_at(4.5));
    CHECK(shows_bob_at(5));
}

TEST_CASE("a bare log opens before its first blow, and steps to it and back") {
    Playback playback = playback_of(barest_log());
    const auto bobs_hp = [&] { return playback.scene().fighters[1].hp; };
    CHECK(bobs_hp() == 20);
    CHECK(numbers_at(playback).volley == nullptr);
    playback.step(Stride::hit, Direction::forward);
    playback.advance(Seconds{60});
    CHECK(playback.playhead().event == 0);
    CHECK(bobs_hp() == 13);
    playback.step(Stride::hit, Direction::back);
    CHECK(bobs_hp() == 20);
}

TEST_CASE("a bare log's benches are folded on both sides, if one side must be") {
    std::string arrivals;
    for (const char* side : {"left", "right"})
        for (const char* name : {"C", "D", "E", "F", "G"})
            arrivals += std::string{R"(
{"type":"arrival","fighter":{"hp":1,"name":")"} +
                        name + R"(","side":")" + side + R"("}})";
    const Playback playback = playback_of(log_of_ann_and_bob(arrivals));
    const auto lanes_in = [&](float room) {
        return lay_out_lanes(playback.timeline(), playback.recording()->lanes, {}, {room, room})
            .slots.size();
    };
    CHECK(lanes_in(12 * LaneLayout::lowest_lane) == 12);
    CHECK(lanes_in(8 * LaneLayout::lowest_lane) == 2);
}
