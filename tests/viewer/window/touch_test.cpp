// The interface on a phone, worked by fingers alone.
#include "tests/support/display.hpp"
#include "tests/viewer/window/headless.hpp"

#include <imgui_internal.h>

using namespace rollscope;
using namespace rollscope::test;
using rollscope::viewer::Box;
using rollscope::viewer::TouchPhase;

namespace {

constexpr ImVec2 phone_screen{390, 844};

double seconds_at_playhead(const Headless& window) { return window.state()["time"].number(); }

std::pair<double, double> seconds_in_view(const Headless& window) {
    return {window.state()["view_from"].number(), window.state()["view_to"].number()};
}

void draw_frames(Headless& window, int count) {
    for (int i = 0; i < count; ++i) window.frame();
}

void open_odds_by_touch(Headless& window) {
    window.tap("tab.odds");
    window.tap("odds.fights.0");
    REQUIRE(eventually([&] {
        window.frame();
        return window.state()["fights"] == Value{1'000};
    }));
    window.settle();
}

} // namespace

TEST_CASE("by touch, one watches, steps, inspects a roll, flips it and reads the odds") {
    Headless window{"sxs-plain", "replay", phone_screen};
    window.tap("play");
    CHECK(window.playback().playing());
    window.tap("play");
    CHECK(!window.playback().playing());

    window.tap("transport.more");
    window.tap("stride.0");
    CHECK(window.playback().stride() == viewer::Stride::roll);
    window.tap("stage"); // closes the menu, and does no more
    CHECK(!Headless::shows("popup"));
    CHECK(!window.playback().selected_fighter());
    window.tap("forward");
    window.playback().advance(Seconds{30});
    window.settle();
    const auto selected = window.playback().selected_event();
    REQUIRE(selected);
    const auto* roll = window.playback().timeline()[*selected].as<event::Roll>();
    REQUIRE(roll);
    const std::string row = "roll." + std::to_string(index(roll->id));
    const double outcome = roll->outcome;

    window.tap("start");
    window.tap("inspector.2");
    window.tap(row);
    CHECK(window.playback().selected_event() == selected);
    window.tap("what_if");
    CHECK(window.state()["branches"].integer() == 2);
    CHECK(window.playback().timeline()[*selected].as<event::Roll>()->outcome == 1 - outcome);
    window.tap("branch.parent");
    CHECK(window.state()["forced"].integer() == 0);

    open_odds_by_touch(window);
    CHECK(Headless::box_of("odds.summary").min.y < 60);
    window.tap("odds.median");
    CHECK(window.state()["tab"].text() == "replay");
}

TEST_CASE("one finger scrubs the timeline, and two zoom and pan it") {
    Headless window{"sxs-duel", "replay", phone_screen};
    const Box tracks = Headless::box_of("timeline");
    REQUIRE(seconds_in_view(window) == std::pair{0.0, 10.0});
    for (const auto& [id, to] : {std::pair{"timeline", 0.5F}, {"ruler", 0.6F}}) {
        window.drag(Headless::box_of(id).point(0.1F, 0.9F), {tracks.width() * (to - 0.1F), 0});
        CHECK(seconds_at_playhead(window) == doctest::Approx(10 * to).epsilon(0.01));
        CHECK(!window.playback().selected_span());
    }

    // Twice as far apart about 5 s, and then a fifth of the width to the left.
    const double playhead = seconds_at_playhead(window);
    window.pinch(tracks.centre(), 60, 120);
    CHECK(seconds_in_view(window).first == doctest::Approx(2.5).epsilon(0.01));
    CHECK(seconds_in_view(window).second == doctest::Approx(7.5).epsilon(0.01));
    window.pinch(tracks.centre(), 80, 80, {-tracks.width() / 5, 0});
    CHECK(seconds_in_view(window).first == doctest::Approx(3.5).epsilon(0.01));
    CHECK(seconds_in_view(window).second == doctest::Approx(8.5).epsilon(0.01));
    CHECK(seconds_at_playhead(window) == playhead);

    window.tap("ruler");
    window.tap("ruler");
    CHECK(window.playback().selected_span());
    window.tap("span.clear");
    CHECK(Headless::shows("panel"));
}

TEST_CASE("two fingers zoom a grid") {
    Headless window{"dofus-duel", "replay", phone_screen};
    const float cell = Headless::box_of("origin").width();
    window.pinch(Headless::box_of("board").centre(), 80, 120);
    CHECK(std::abs(Headless::box_of("origin").width() - cell * 1.5F) < 3);
}

TEST_CASE("a drag scrolls and clicks nothing, a flick rolls on, and a touch stops it") {
    Headless window{"sxs-plain", "replay", phone_screen};
    open_odds_by_touch(window);
    const auto scrolled = [start = Headless::box_of("odds.summary").min.y] {
        return start - Headless::box_of("odds.summary").min.y;
    };
    window.drag(Headless::box_of("odds.median").centre(), {3, -100});
    CHECK(scrolled() == 100);
    CHECK(window.state()["tab"].text() == "odds");

    const auto flick = [&] {
        window.gui().touch(0, TouchPhase::down, {200, 600});
        for (const float y : {590.0F, 580.0F, 570.0F, 560.0F}) {
            window.gui().touch(0, TouchPhase::move, {200, y});
            window.frame();
        }
        window.gui().touch(0, TouchPhase::up, {200, 560});
        draw_frames(window, 3);
    };
    flick();
    CHECK(viewer::Gui::has_waiting_input());
    window.settle();
    CHECK(scrolled() > 200);

    window.drag({200, 300}, {0, 400});
    REQUIRE(scrolled() == 0);
    flick();
    const float before = scrolled();
    window.tap("odds.median");
    CHECK(scrolled() == before);
    CHECK(window.state()["tab"].text() == "odds");
    flick();
    window.tap("tab.replay"); // which is no part of what rolls
    CHECK(window.state()["tab"].text() == "replay");
}

TEST_CASE("a long press explains and clicks nothing, and a tap leaves no hover behind") {
    Headless window{"sxs-plain", "replay", phone_screen};
    const ImVec2 button = Headless::box_of("end").centre();
    window.gui().touch(0, TouchPhase::down, button);
    draw_frames(window, 20); // a third of a second
    CHECK(viewer::Gui::has_waiting_input());
    CHECK(!Headless::shows("tooltip"));
    draw_frames(window, 20);
    const Box tooltip = Headless::box_of("tooltip");
    CHECK(tooltip.max.y < button.y - 20);
    window.gui().touch(0, TouchPhase::up, button);
    window.settle();
    CHECK(!Headless::shows("tooltip"));
    CHECK(seconds_at_playhead(window) == 0);

    for (const TouchPhase phase : {TouchPhase::down, TouchPhase::cancel})
        window.gui().touch(0, phase, button);
    window.settle();
    CHECK(seconds_at_playhead(window) == 0);

    window.tap("end");
    draw_frames(window, 40);
    CHECK(seconds_at_playhead(window) > 0);
    CHECK(ImGui::GetCurrentContext()->HoveredId == 0);
    CHECK(!Headless::shows("tooltip"));
    CHECK(!viewer::Gui::has_waiting_input());
}

TEST_CASE("taps that come between two frames all count, in their order") {
    Headless window{"sxs-plain", "replay", phone_screen};
    for (const char* id : {"end", "inspector.3", "start", "play"})
        for (const TouchPhase phase : {TouchPhase::down, TouchPhase::up})
            window.gui().touch(7, phase, Headless::box_of(id).centre());
    window.settle();
    CHECK(window.playback().playing());
    CHECK(seconds_at_playhead(window) == 0);
    CHECK(Headless::shows("luck"));
}

TEST_CASE("on a desktop's layout a finger drags a splitter") {
    Headless window{"sxs-plain", "replay"};
    const Box before = Headless::box_of("split.log");
    window.drag(before.centre(), {60, 0});
    CHECK(std::abs(Headless::box_of("split.log").centre().x - before.centre().x - 60) <= 1);
}
