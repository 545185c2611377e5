// A fight on a grid in the real window, and teams, maps and orders in the Builds tab.
#include "engine/formats/json.hpp"
#include "tests/viewer/window/driver.hpp"

using namespace rollscope;
using namespace rollscope::test;

TEST_CASE("the stage shows a walk's path, a cast's area and a glyph while they last") {
    const Timeline timeline = play(shipped("dofus-glyphs"), 1);
    const Scratch home;
    const auto shown_at = [&](EventIndex event) {
        const Driver window{{"dofus-glyphs", "--at", std::to_string(event), "--size", "1280x720"},
                            home};
        return window.await(
            [](const Value& now) { return now["boxes"]["stage"].is_list(); })["boxes"];
    };
    const Value walking = shown_at(indices_of<event::Move>(timeline).at(0));
    CHECK(walking["path"].is_list());

    const EventIndex laid = indices_of<event::Battlefield>(timeline).at(0);
    const std::string glyph =
        "glyph." + std::to_string(timeline[laid].as<event::Battlefield>()->instance);
    const Value casting = shown_at(laid);
    CHECK(casting["area"].is_list());
    CHECK(casting[glyph].is_list());
    CHECK(casting["path"].is_null());
    CHECK(walking[glyph].is_null());
}

TEST_CASE("fighters are added, placed, given priorities and removed, and the map is painted") {
    const Scratch home;
    const Driver window{{"dofus-duel", "--tab", "builds", "--size", "1600x900"}, home};
    const auto fighter = [&](std::size_t i) { return window.state()["fighters"].items()[i]; };
    const auto cell = [&](int x, int y) {
        return window.point_of("map", (x + 0.5) / 11, (y + 0.5) / 9);
    };

    window.click("lineup.left.add");
    window.click("option.xelor");
    CHECK(fighter(2)["name"].text() == "Xelor");
    window.drag(window.point_of("map.fighter.2"), cell(2, 8));
    CHECK(cell_of(fighter(2)["cell"]) == Cell{2, 8});
    window.drag(window.point_of("map.fighter.2"), cell(3, 1)); // a wall
    CHECK(cell_of(fighter(2)["cell"]) == Cell{2, 8});

    window.drag(cell(0, 0), cell(0, 0));
    CHECK(window.state()["rules"]["map"].text().starts_with("# . ."));

    for (const char* id : {"fighters.2.priorities.edit", "orders.add", "option.cast.time-theft"})
        window.click(id);
    for (const char* condition : {"target.ap > 3", " and target.hq"}) {
        window.click("order.when");
        window.type(condition);
        window.key("Return");
    }
    for (const char* id : {"orders.add", "option.approach", "priority.1.up", "orders.close"})
        window.click(id);
    const Value priorities = fighter(2)["priorities"];
    REQUIRE(priorities.items().size() == 2);
    CHECK(priorities.items()[0]["do"].text() == "approach");
    CHECK(priorities.items()[1]["spell"].text() == "time-theft");
    CHECK(priorities.items()[1]["when"].text() == "target.ap > 3");

    window.click("lineup.0");
    window.click("lineup.left.remove");
    CHECK(fighter(0)["name"].text() == "Cra");
    window.click("builds.save");
    window.type(home / "mine.toml");
    window.key("Return");
    const Value shown = window.await("unsaved", false);
    const Scenario saved = must(load_scenario(home / "mine.toml"));
    CHECK(saved.resolved["fighters"] == shown["fighters"]);
    CHECK(saved.resolved["rules"] == shown["rules"]);
    CHECK(home.read("mine.toml").contains("\n# . ."));
}

TEST_CASE("an item that is written in shorthand can have its quality changed") {
    const Scratch home;
    const Driver window{{"bloodwars-duel", "--set", "fighters.0.weapons=[sword]", "--tab", "builds",
                         "--size", "1280x720"},
                        home};
    window.click("fighters.0.weapons.0.quality");
    window.click("option.epic");
    window.click("fighters.0.weapons.add");
    window.click("option.knife");
    const Value weapons = window.state()["fighters"].items()[0]["weapons"];
    REQUIRE(weapons.items().size() == 2);
    CHECK(weapons.items()[0]["quality"].text() == "epic");
    CHECK(weapons.items()[1]["item"].text() == "knife");
}
