// A party against monsters in the real window.
#include "engine/formats/json.hpp"
#include "tests/viewer/window/driver.hpp"

using namespace rollscope;
using namespace rollscope::test;

TEST_CASE("a boss plan is edited in Builds, and the odds shown are those of the saved plan") {
    const Scratch home;
    const Driver window{{"dq9-boss", "--tab", "odds", "--size", "1280x1080"}, home};
    window.click("odds.fights.0");
    const Value before = window.await("fights", 1000);
    window.click("tab.builds");

    for (const char* id : {"fighters.0.plan.0", "order.what", "option.skill.crack", "plan.0.2.0",
                           "option.defend", "orders.round.1", "round.remove"})
        window.click(id);
    const Value plan = window.state()["fighters"].items()[0]["plan"];
    REQUIRE(plan.items().size() == 2);
    CHECK(plan.items()[0]["skill"].text() == "crack");
    CHECK(plan.items()[1]["do"].text() == "defend");

    const Value shown = window.await("fights", 1000);
    CHECK(shown["left_wins"] != before["left_wins"]);
    window.click("builds.save");
    window.type(home / "plan.toml");
    window.key("Return");
    window.await("unsaved", false);
    const Value odds =
        parse_json(run_rollscope({"odds", home / "plan.toml", "--json"}).out).value();
    CHECK(odds["outcomes"]["left"]["count"] == shown["left_wins"]);
}

TEST_CASE("slimes that fuse leave the stage to the king slime") {
    const Timeline timeline = play(shipped("dq9-slimes"), 1);
    const EventIndex last_arrival = indices_of<event::Arrival>(timeline).back();
    const Fighter& king = timeline[last_arrival].as<event::Arrival>()->fighter;
    REQUIRE(king.name == "King slime");

    const Scratch home;
    const Driver window{{"dq9-slimes", "--at", std::to_string(last_arrival), "--size", "1280x720"},
                        home};
    const std::string figure = "figure." + std::to_string(index(king.id));
    const Value boxes =
        window.await([&](const Value& now) { return now["boxes"][figure].is_list(); })["boxes"];
    CHECK(boxes["figure.4"].is_null());
    window.key("Left");
    CHECK(window.state()["boxes"]["figure.11"].is_list());
    CHECK(window.state()["boxes"][figure].is_null());
}
