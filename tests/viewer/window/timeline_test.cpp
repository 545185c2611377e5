// The timeline by mouse: its ruler, spans, folds, marks and curves.
#include "tests/support/display.hpp"
#include "tests/viewer/window/headless.hpp"
#include "viewer/ui/probe.hpp"

#include <fmt/format.h>

#include <map>

using namespace rollscope;
using namespace rollscope::test;

namespace {

class TimelineWindow : public Headless {
public:
    explicit TimelineWindow(const std::string& scenario, ImVec2 size = {1280, 720})
        : Headless(scenario, "replay", size) {}

    const Timeline& timeline() { return playback().timeline(); }

    void click_on(const std::string& id) {
        click(id);
        settle();
    }

    // Where a time is in the ruler.
    ImVec2 ruler_at(double seconds) {
        const Value now = state();
        const double from = now["view_from"].number();
        return box_of("ruler").point(
            static_cast<float>((seconds - from) / (now["view_to"].number() - from)), 0.5F);
    }

    void drag_mouse(ImVec2 from, ImVec2 to) {
        ImGuiIO& io = ImGui::GetIO();
        for (const auto& [place, down] : {std::pair{from, true}, {to, false}}) {
            io.AddMousePosEvent(place.x, place.y);
            settle();
            io.AddMouseButtonEvent(0, down);
            settle();
        }
        for (int i = 0; i < 20; ++i) frame(); // so that the next press is no double click
    }

    static std::vector<std::string> ids_from(std::string_view start) {
        std::vector<std::string> ids;
        const Value marks = viewer::probe::marks();
        for (const Member& mark : marks.members())
            if (mark.key.starts_with(start)) ids.push_back(mark.key);
        return ids;
    }
};

} // namespace

TEST_CASE("the ruler reads as the clock does, and a click on it moves the playhead") {
    TimelineWindow window{"sxs-duel"};
    CHECK(Headless::box_of("ruler.0:10.0").min.x ==
          doctest::Approx(window.ruler_at(10).x + 4).epsilon(0.005));
    window.drag_mouse(window.ruler_at(7), window.ruler_at(7));
    CHECK(window.playback().playhead().time.count() == doctest::Approx(7).epsilon(0.01));
    CHECK_FALSE(window.playback().selected_span());
    window.click_on("legend");
    CHECK(Headless::shows("legend.marks"));
}

TEST_CASE("a double click in the ruler selects a round, however slowly the window draws") {
    TimelineWindow window{"sxs-duel"};
    ImGuiIO& io = ImGui::GetIO();
    const ImVec2 place = window.ruler_at(7);
    io.AddMousePosEvent(place.x, place.y);
    window.settle();
    io.DeltaTime = 0.25F;
    for (const bool down : {true, false, true, false}) io.AddMouseButtonEvent(0, down);
    window.settle();
    const auto span = window.playback().selected_span();
    REQUIRE(span);
    CHECK(window.timeline()[span->first].is<event::Round>());
}

TEST_CASE("a span is dragged in the ruler, added up, adjusted, zoomed to and cleared") {
    TimelineWindow window{"sxs-duel"};
    const auto ends = [&] {
        const EventSpan span = window.playback().selected_span().value();
        return std::pair{Seconds{window.timeline()[span.first].time}.count(),
                         Seconds{window.timeline()[span.last].time}.count()};
    };
    window.drag_mouse(window.ruler_at(15), window.ruler_at(3));
    const EventSpan span = window.playback().selected_span().value();
    CHECK(ends().first > 2.95);
    CHECK(window.timeline()[span.first - 1].time < Seconds{3.05});
    CHECK(ends().second < 15.05);
    CHECK(window.timeline()[span.last + 1].time > Seconds{14.95});

    std::map<std::string, Hp> dealt;
    for (EventIndex i = span.first; i <= span.last; ++i)
        if (const auto* damage = window.timeline()[i].as<event::Damage>())
            dealt[window.timeline().fighter(damage->source.value()).name] +=
                damage->amount + damage->absorbed;
    REQUIRE(dealt.size() == 2);
    REQUIRE(eventually([&] {
        window.frame();
        return window.state()["span_totals"].is_list();
    }));
    const Value totals = window.state()["span_totals"];
    for (const Value& row : totals.items())
        if (const auto fighter = dealt.extract(row.items()[0].text()))
            CHECK(row.items()[1].integer() == fighter.mapped());
    CHECK(dealt.empty());

    window.drag_mouse(Headless::box_of("span.to").centre(), window.ruler_at(10));
    CHECK(window.playback().selected_span()->first == span.first);
    CHECK(ends().second < 10.05);

    window.click_on("span.zoom");
    const double margin = (ends().second - ends().first) * 0.05;
    CHECK(window.state()["view_from"].number() == doctest::Approx(ends().first - margin));
    CHECK(window.state()["view_to"].number() == doctest::Approx(ends().second + margin));
    window.click_on("span.clear");
    CHECK_FALSE(window.playback().selected_span());
    CHECK_FALSE(Headless::shows("span.totals"));
}

TEST_CASE("I and O put the ends of the span at the playhead") {
    TimelineWindow window{"sxs-duel"};
    for (const auto& [event, key] : {std::pair{EventIndex{100}, ImGuiKey_I}, {300, ImGuiKey_O}}) {
        window.playback().seek(event);
        Headless::press(key);
        window.settle();
    }
    CHECK(window.playback().selected_span() == EventSpan{100, 300});
}

TEST_CASE("a side and a fighter fold and unfold, and an unfolded lane names its statuses") {
    TimelineWindow window{"dofus-glyphs"};
    for (int id = 0; id < 6; ++id)
        CHECK(Headless::box_of(fmt::format("lane.{}", id)).height() >= 18);
    CHECK_FALSE(TimelineWindow::ids_from("name.").empty());
    CHECK(TimelineWindow::ids_from("lane.0.status").empty());

    window.click_on("lane.0.fold");
    CHECK(Headless::box_of("lane.0.status.Earth Armour").height() >= 12);
    window.click_on("lane.0.fold");
    CHECK(TimelineWindow::ids_from("lane.0.status").empty());
    window.click_on("lane.right.fold");
    CHECK_FALSE(Headless::shows("lane.3"));
    window.click_on("lane.right.fold");
    CHECK(Headless::shows("lane.3"));
}

TEST_CASE("a moment and a note are marked with their words, and a click goes there") {
    TimelineWindow window{"sxs-duel"};
    const auto moments = window.playback().moments();
    const auto save = std::ranges::find(moments, MomentKind::save, &Moment::kind);
    REQUIRE(save != moments.end());
    const EventIndex saved = save->event;
    window.app().session().set_note(500, "100% ##mine");
    window.click_on("fit");
    CHECK(Headless::shows("timeline.caption.500"));
    for (const auto& [kind, event] : {std::pair{"save", saved}, {"note", 500}}) {
        window.click_on(fmt::format("timeline.{}.{}", kind, event));
        CHECK(window.playback().playhead().time == window.timeline()[event].time);
    }
}

TEST_CASE("after thousands of pinpricks and one blow, the loser's curve ends at 0") {
    TimelineWindow window{ROLLSCOPE_SOURCE_DIR "/tests/faults/long-then-sudden.toml"};
    window.click_on("fit");
    REQUIRE(window.timeline().end()->outcome == Outcome::left);
    const viewer::Box chart = Headless::box_of("hp");
    CHECK(Headless::box_of("hp.right.end").min.y >= chart.max.y - 3);
    CHECK(Headless::box_of("hp.right.end").min.x >= chart.max.x - 1);
    // Its marks are no more than the pixels allow.
    CHECK(static_cast<float>(TimelineWindow::ids_from("mark.").size()) < chart.width() / 2);
}

TEST_CASE("a pinned fight that is longer and has other fighters is dashed to its end") {
    TimelineWindow window{"dq9-solo"};
    window.app().session().pin_file("dq9-tactics");
    window.settle();
    const Timeline& pinned = window.app().session().pin()->recording->timeline;
    REQUIRE(pinned.length() > window.timeline().length());
    window.click_on("fit");
    CHECK(window.state()["view_to"].number() == doctest::Approx(Seconds{pinned.length()}.count()));
    CHECK(Headless::box_of("hp.right.dashed_end").min.x >= Headless::box_of("hp").max.x - 1);
    CHECK(Headless::shows("fork"));

    window.app().session().unpin();
    window.settle();
    CHECK_FALSE(Headless::shows("fork"));
    CHECK(window.state()["view_to"].number() ==
          doctest::Approx(Seconds{window.timeline().length()}.count()));
}
