// The Compare tab in the real window.
#include "engine/formats/json.hpp"
#include "tests/viewer/window/driver.hpp"

using namespace rollscope;
using namespace rollscope::test;

namespace {

Value report_from(Words command) {
    command.emplace_back("--json");
    return parse_json(run_rollscope(std::move(command)).out).value();
}

// The page's report, once it has settled and has this key.
Value settled(const Driver& window, const char* key) {
    return window.await(
        [&](const Value& now) { return !now["compared"][key].is_null(); })["compared"];
}

} // namespace

TEST_CASE("a loadout is found, applied and compared, and a seed that changed is watched") {
    const Scratch home;
    const Driver window{{"bloodwars-duel", "--tab", "loadout", "--size", "1280x720"}, home};
    window.click("lock.weapons.1");
    window.click("loadout.effort.0");
    window.click("loadout.search");
    const Value best = settled(window, "finalists");
    CHECK(best["finalists"] == report_from({"optimize", "bloodwars-duel", "--lock", "weapons.1",
                                            "--fights", "200000"})["finalists"]);

    window.click("finalist.0.save");
    window.type(home / "better.toml");
    window.key("Return");
    window.click("finalist.0.apply");
    window.await("unsaved", true);
    window.click("compare.page.0");
    const Value expected = report_from({"compare", "bloodwars-duel", home / "better.toml"});
    CHECK(settled(window, "difference")["difference"] == expected["difference"]);

    const Value& turned = expected["changed_seeds"].items().front();
    for (const auto& [letter, key] : {std::pair{"A", "a"}, {"B", "b"}}) {
        window.click("tab.compare");
        window.click("pair." + to_json(turned["seed"]) + "." + letter);
        window.await([&](const Value& now) {
            return now["seed"] == turned["seed"] && now["outcome"] == turned[key] &&
                   now["tab"].text() == "replay";
        });
    }
    CHECK(window.state()["unsaved"].flag());
}

TEST_CASE("the weights are those of the command, and a click on a bar sweeps its stat") {
    const Scratch home;
    const Driver window{{"bloodwars-duel", "--tab", "weights", "--size", "1280x720"}, home};
    CHECK(settled(window, "weights")["weights"] ==
          report_from({"weights", "bloodwars-duel"})["weights"]);
    window.click("weight.strength");
    const Value points =
        report_from({"weights", "bloodwars-duel", "--sweep", "strength"})["points"];
    window.await([&](const Value& now) { return now["compared"]["sweep"]["points"] == points; });
}

TEST_CASE("a cell of the matrix gives its fights and its odds, and the matrix is exported") {
    const Scratch home;
    const Driver window{{"bloodwars-duel", "--tab", "matrix", "--size", "1280x720"}, home};
    const Value cell = settled(window, "cells")["cells"].items()[5];
    window.click("matrix.csv");
    window.type(home / "m.csv");
    window.key("Return");
    CHECK(home.read("m.csv") == run_rollscope({"matrix", "bloodwars-duel", "--format", "csv"}).out);

    window.click("cell.1.2");
    window.click("matrix.watch.right");
    CHECK(window.await("title", "Gunner against Archer")["seed"] ==
          cell["outcomes"]["right"]["seed"]);
    window.click("tab.compare");
    window.click("matrix.odds");
    window.click("odds.fights.0");
    CHECK(window.await("fights", 1'000)["left_wins"] == cell["outcomes"]["left"]["count"]);
}

TEST_CASE("a search is cancelled, and the window goes on") {
    const Scratch home;
    const Driver window{{"dq9-tactics", "--tab", "loadout", "--size", "1280x720"}, home};
    window.click("loadout.effort.2");
    window.click("loadout.search");
    window.click("loadout.cancel");
    CHECK(window.await("asleep", true)["compared"].is_null());
}
