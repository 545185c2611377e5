// The Compare tab with a measure.
#include "engine/scenario/edit.hpp"
#include "tests/support/display.hpp"
#include "tests/viewer/window/headless.hpp"

using namespace rollscope;
using namespace rollscope::test;

namespace {

Value compared_in(Headless& window) {
    REQUIRE(eventually([&] {
        window.settle();
        return !window.app().working();
    }));
    return window.state()["compared"];
}

} // namespace

TEST_CASE("Compare follows the measure that is picked, and a bar of its differences opens a seed") {
    Headless window{"bloodwars-duel", "compare"};
    viewer::Session& session = window.app().session();
    session.edit(must(with_value(*session.scenario(), "fighters.0.stats.strength", 1)));
    click_and_settle(window, "pair.fights.0");
    click_and_settle(window, "measure");
    click_and_settle(window, "measure.damage(left)");
    const Value report = compared_in(window);
    CHECK(report["measure"]["term"] == Value{"damage(left)"});
    CHECK(report["verdict"].text().starts_with("B is worse"));
    click_and_settle(window, "measure.best.1");
    CHECK(compared_in(window)["verdict"].text().starts_with("B is better"));

    const Value widest = report["differing_seeds"].items().front();
    CHECK(Headless::shows(fmt::format("pair.{}.A", widest["seed"].integer())));
    click_and_settle(window, "pair.bar.0");
    REQUIRE(window.state()["tab"] == Value{"replay"});
    const auto seed = static_cast<Seed>(window.state()["seed"].integer());
    const auto damage_in = [&](const Scenario& build) {
        return Judge{*build.matchup, session.goal()}.play(seed).ticks;
    };
    CHECK(damage_in(*session.scenario()) < damage_in(*session.baseline()));
}

TEST_CASE("the weights of a hopeless fight follow the margin in the window") {
    Headless window{"bloodwars-duel", "compare"};
    viewer::Session& session = window.app().session();
    session.edit(must(with_value(*session.scenario(), "fighters.1.stats.hp", 9'000)));
    must(window.app().turn_to("weights"));
    window.settle();
    click_and_settle(window, "weights.precision.0");
    const Value report = compared_in(window);
    CHECK(report["stand_in"]["term"] == Value{"margin"});
    CHECK(report["weights"].items().front()["stand_in"]["low"].number() > 0);
    CHECK(report["sweep"]["stand_in"]["term"] == Value{"margin"});
}
