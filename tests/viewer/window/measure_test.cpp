// A measure in the Odds tab, and a break-even value tried in Compare.
#include "tests/support/display.hpp"
#include "tests/support/process.hpp"
#include "tests/viewer/window/headless.hpp"
#include "viewer/model/document/draft.hpp"

namespace rollscope::test {
namespace {

void await_answers(Headless& window) {
    REQUIRE(eventually([&] {
        window.settle();
        return !window.app().working();
    }));
}

void enter_in_measure_picker(Headless& window, std::string_view text) {
    click_and_settle(window, "measure");
    Headless::type(text);
    window.settle();
    Headless::press(ImGuiKey_Enter);
    window.settle();
}

TEST_CASE("a measure is picked, a bar's seed is opened, and a break-even value is applied") {
    Headless window{"dq9-solo", "odds", {1280, 900}};
    viewer::Session& session = window.app().session();
    window.settle();
    click_and_settle(window, "odds.fights.0");
    click_and_settle(window, "measure");
    Headless::type("round");
    window.settle();
    CHECK_FALSE(Headless::shows("measure.margin"));
    click_and_settle(window, "measure.rounds");
    await_answers(window);
    CHECK(window.state()["measure"].text() == "rounds");

    // The first bar has the shortest fights, of which one is the worst.
    const Odds odds = must(analyse(OddsRequest{*session.scenario(), session.goal()}));
    const MeasureBar first = bars_of(odds.spread, *session.goal().measure()).front();
    click_and_settle(window, "odds.bar.0");
    CHECK(window.state()["tab"].text() == "replay");
    CHECK(session.seed() == first.fights.first);
    Result result;
    session.scenario()->matchup->play(session.seed(), {&result, 1}, nullptr);
    CHECK(result.rounds <= first.to);

    session.undo();
    CHECK_FALSE(session.goal().measure());
    must(window.app().turn_to("odds"));
    window.settle();
    click_and_settle(window, "why.open");
    REQUIRE(eventually([&] {
        window.settle();
        return Headless::shows("even.hp") && !window.app().working();
    }));
    const Value open = session.scenario()->written;
    click_and_settle(window, "even.hp");
    await_answers(window);
    CHECK(window.state()["tab"].text() == "compare");
    CHECK(session.scenario()->written == open);
    const Value compared = window.state()["compared"];
    CHECK(compared["a"]["share"].number() > 0.65);
    CHECK(std::abs(compared["b"]["share"].number() - 0.5) < 0.03);

    const Value tried = session.tried_build()->written;
    click_and_settle(window, "pair.keep");
    CHECK(session.scenario()->written == tried);
    CHECK_FALSE(session.tried_build());
}

TEST_CASE(
    "a typed measure is refused in place, or kept through a new goal, a new name and a draft") {
    Headless window{"bloodwars-duel", "odds", {1280, 720}};
    viewer::Session& session = window.app().session();
    window.settle();
    click_and_settle(window, "odds.fights.0");
    enter_in_measure_picker(window, "mana(left)");
    CHECK(Headless::shows("measure.search"));
    CHECK_FALSE(session.goal().measure());
    Headless::press(ImGuiKey_Escape);
    window.settle();

    enter_in_measure_picker(window, "hp(Blade)");
    click_and_settle(window, "measure.best.1");
    must(session.edit_goal("rounds < 5"));
    session.edit(must(with_value(*session.scenario(), "fighters.0.name", "Edge")));
    window.settle();
    const viewer::Session restored = must(viewer::restore_draft(viewer::draft_of(session)));
    REQUIRE(restored.goal().measure());
    CHECK(restored.goal().measure()->term == "hp(Edge)");
    CHECK(restored.goal().measure()->better == Better::lower);
    CHECK(restored.goal().text() == "rounds < 5");
}

} // namespace
} // namespace rollscope::test
