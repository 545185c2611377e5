// Luck, what-ifs and the search for seeds in the real window.
#include "engine/formats/json.hpp"
#include "tests/viewer/window/driver.hpp"

using namespace rollscope;
using namespace rollscope::test;

TEST_CASE("the largest turning point is flipped by mouse, and the branch named and saved") {
    const Scenario scenario = shipped("bloodwars-duel");
    const Timeline fight = play(scenario, 1);
    const Scratch home;
    const Driver window{{"bloodwars-duel", "--at", "0", "--size", "1280x720", "--rollouts", "300"},
                        home};
    const Value lucky =
        window.await([](const Value& now) { return now["turning_points"].is_list(); });
    const auto turning = lucky["turning_points"].items();
    const auto roll_of = [&](const Value& id) {
        return fight.roll(static_cast<RollId>(id.integer()));
    };
    const auto flippable = std::ranges::find(turning, RollKind::chance,
                                             [&](const Value& id) { return roll_of(id).kind; });
    REQUIRE(flippable != turning.end());
    const event::Roll roll = roll_of(*flippable);

    window.click("fit");
    window.click("turning." + std::to_string(flippable - turning.begin()));
    window.await("selected_event", fight.rolls()[index(roll.id)]);
    window.click("what_if");
    const Timeline expected = must(branch(scenario, fight, Force{roll.id, 1 - roll.outcome}));
    CHECK(window.await("forced", 1)["outcome"] == Value{expected.end()->outcome});

    window.click("branch.name");
    window.type("Mine");
    window.key("Return");
    window.await("branch", "Mine");
    window.click("branch.save");
    window.type(home / "mine.replay");
    window.key("Return");
    window.await([&](const Value&) { return !home.read("mine.replay").empty(); });
    const Replay saved = must(load_replay(home / "mine.replay"));
    CHECK(saved.timeline.header().branch == "Mine");
    CHECK(std::ranges::equal(saved.timeline.events(), expected.events()));

    window.click("branch.parent");
    window.await("forced", 0);
    window.click("branches");
    window.click("branch.1");
    window.await("branch", "Mine");
    window.click("branch.remove");
    CHECK(window.await("branches", 1)["forced"] == Value{0});
}

TEST_CASE("a goal is typed for the odds, and a seed that was found is watched") {
    const std::string condition = "winner == right and rounds <= 15";
    const Value odds =
        parse_json(run_rollscope({"odds", "sxs-duel", "--goal", condition, "--json"}).out).value();
    const Scratch home;
    const Driver window{{"--tab", "odds", "--size", "1280x720"}, home};
    window.click("odds.fights.0");
    for (const char* field : {"goal", "find"}) {
        window.click(field);
        window.type(condition);
        window.key("Return");
    }
    window.await("goals_met", odds["goal"]["count"]);
    window.click("find." + to_json(odds["goal"]["seed"]));
    window.await("tab", "replay");
    CHECK(window.await("seed", odds["goal"]["seed"])["outcome"].text() == "right");
}

TEST_CASE("a search for seeds goes on from where it ended, and is dropped with its scenario") {
    const Scratch home;
    const Driver window{{"bloodwars-duel", "--tab", "odds", "--size", "1280x720"}, home};
    window.click("find");
    window.type("rounds >= 1");
    window.key("Return");
    window.await("found", Value::List{1, 2, 3, 4, 5, 6});
    window.click("find.more");
    window.await("found", Value::List{7, 8, 9, 10, 11, 12});
    window.click("scenario");
    window.click("scenario.sxs-plain");
    window.await("found", Value{});
}
