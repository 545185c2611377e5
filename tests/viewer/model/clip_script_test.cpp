// Which frames a clip has.
#include "tests/viewer/model/fixture.hpp"
#include "viewer/model/jobs/clip_script.hpp"

namespace rollscope::viewer {
namespace {

// Rounds that begin at these times, in milliseconds.
Playback rounds_at(std::initializer_list<int> times) {
    std::vector<Event> events;
    for (const int time : times) events.push_back({Time{time}, {}, event::Round{1}});
    return test::playback_of({test::shipped("sxs-plain").matchup->header(), std::move(events)});
}

TEST_CASE("a clip plays its span at its own speed, and its last frame lingers") {
    const Playback playback = rounds_at({0, 1000, 5000, 9000});
    ClipScript script{playback, {.span = {1, 2}, .speed = 2}};
    // Four seconds at 2×, and one and a half more, at 20 frames a second.
    REQUIRE(script.frames() == 70);
    std::vector<double> times;
    for (; !script.ended(); script.next_frame())
        times.push_back(script.playback().playhead().time.count());
    CHECK(times[0] == 1);
    CHECK(times[10] == doctest::Approx(2));
    CHECK(std::ranges::count(times, 5.0) == 30);
}

TEST_CASE("a clip rests on a note, unless holds are off") {
    Playback playback = rounds_at({0, 1000, 2000});
    playback.set_notes({{1, "Look here"}});
    const ClipPlan plan{.span = {0, 2}};
    CHECK(ClipScript{playback, plan}.length() > Seconds{4.5});
    playback.set_holds(false);
    CHECK(ClipScript{playback, plan}.length() == Seconds{3.5});
}

TEST_CASE("a clip of over ten minutes is refused") {
    const Playback playback = rounds_at({0, 700'000});
    CHECK(ClipScript{playback, {.span = {0, 1}}}.objection());
    CHECK_FALSE(ClipScript{playback, {.span = {0, 1}, .speed = 2}}.objection());
}

TEST_CASE("typed times give the shortest span that has them") {
    const Playback playback = rounds_at({0, 1050, 1050, 2000, 3020, 3090, 4000});
    const Timeline& timeline = playback.timeline();
    CHECK(first_event_for(timeline, Seconds{1.0}) == 1);
    CHECK(first_event_for(timeline, Seconds{1.5}) == 1);
    CHECK(first_event_for(timeline, Seconds{2.0}) == 3);
    CHECK(last_event_for(timeline, Seconds{0.5}) == 2);
    CHECK(last_event_for(timeline, Seconds{3.0}) == 5);
    CHECK(last_event_for(timeline, Seconds{99}) == 6);
}

TEST_CASE("a time is typed as the clock shows it, or in seconds") {
    CHECK(read_clock("1:24.5") == Seconds{84.5});
    CHECK(read_clock(" 0:07 ") == Seconds{7});
    CHECK(read_clock("84,5") == Seconds{84.5});
    for (const char* text : {"", ":", "1:", "1:60", "-3", "1.5:00", "1:2:3", "nan", "1e3", "1..2"})
        CHECK_MESSAGE(!read_clock(text), text);
}

} // namespace
} // namespace rollscope::viewer
