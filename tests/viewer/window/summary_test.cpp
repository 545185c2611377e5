// The summary and the three forms of the log, worked with the mouse and keys.
#include "engine/report/results/text_parts.hpp"
#include "engine/report/story/summary_report.hpp"
#include "tests/support/display.hpp"
#include "tests/viewer/window/headless.hpp"

namespace rollscope::test {
namespace {

EventIndex first_moment(Headless& window, MomentKind kind) {
    const auto moments = window.playback().moments();
    const auto found = std::ranges::find(moments, kind, &Moment::kind);
    REQUIRE(found != moments.end());
    return found->event;
}

TEST_CASE("the summary comes forward at the end, and gives way when the fight plays again") {
    for (const char* scenario : {"sxs-duel", "dq9-boss", "dofus-duel", "bloodwars-siege"}) {
        CAPTURE(scenario);
        Headless window{scenario, "replay", {1280, 720}};
        CHECK_FALSE(Headless::shows("summary"));
        Headless::press(ImGuiKey_End);
        window.settle();
        CHECK(Headless::shows("summary"));
        Headless::press(ImGuiKey_Space);
        window.settle();
        CHECK_FALSE(Headless::shows("summary"));
        click_and_settle(window, "inspector.4");
        CHECK(Headless::shows("summary"));
    }
}

TEST_CASE("a click on a moment, a fall or a blow goes there, and the summary stays") {
    Headless window{"sxs-duel", "summary"};
    click_and_settle(window, "summary.moment.0");
    CHECK(window.playback().selected_event() == first_moment(window, MomentKind::save));
    CHECK(window.playback().scene().fighters[0].hp == 1);

    Headless::press(ImGuiKey_3);
    window.settle();
    CHECK(Headless::box_of("summary.sources").min.x > Headless::box_of("summary").max.x);
    click_and_settle(window, "summary.fall.0");
    CHECK(window.playback().scene().fighters[1].presence == Presence::defeated);
    const RecapBlow& blow = window.playback().recording()->summary.falls[0].blows.front();
    click_and_settle(window, "summary.blow." + std::to_string(blow.event));
    CHECK(window.playback().scene().fighters[1].hp == blow.hp_after);
}

TEST_CASE("the summary is copied as the text that the terminal prints") {
    Headless window{"dq9-boss", "summary"};
    Headless::press(ImGuiKey_3);
    window.settle();
    click_and_settle(window, "summary.copy");
    const viewer::Recording& recording = *window.playback().recording();
    CHECK(ImGui::GetClipboardText() ==
          summary_text(recording.timeline, recording.summary, recording.moments) +
              assumptions_text(recording.trust));
}

TEST_CASE("turning points join the moments once they are measured, and leave with their goal") {
    Headless window{"bloodwars-duel", "summary", {1600, 900}, 500};
    const auto turning_points = [&] {
        return std::ranges::count(window.playback().moments(), MomentKind::turning_point,
                                  &Moment::kind);
    };
    REQUIRE(eventually([&] {
        window.frame();
        return turning_points() > 0;
    }));
    CHECK(std::cmp_equal(turning_points(), window.state()["turning_points"].items().size()));
    CHECK(Headless::shows("summary.moment.0"));
    must(window.app().session().set_goal("rounds > 1000"));
    window.frame();
    CHECK(turning_points() == 0);
}

TEST_CASE(
    "the log's table has a row for a heal, and its story a sentence, and a click goes there") {
    Headless window{"sxs-duel", "replay"};
    const viewer::Recording& recording = *window.playback().recording();
    const EventIndex save = first_moment(window, MomentKind::save);
    window.playback().inspect(save);
    click_and_settle(window, "log.form.1");
    const auto heal = std::ranges::find(recording.rows, "Indomitable Will", &TableRow::skill);
    REQUIRE(heal != recording.rows.end());
    click_and_settle(window, "row." + std::to_string(heal->event));
    CHECK(window.playback().scene().fighters[0].hp == 1 + heal->change->amount);

    click_and_settle(window, "log.form.2");
    click_and_settle(window, "log.filter");
    Headless::type("survives");
    window.settle();
    const Passage* passage = passage_with(recording.commentary, save);
    CHECK_FALSE(Headless::shows("passage." + std::to_string((passage + 1)->first)));
    click_and_settle(window, "passage." + std::to_string(passage->first));
    CHECK(window.playback().selected_event() == passage->first);
}

} // namespace
} // namespace rollscope::test
