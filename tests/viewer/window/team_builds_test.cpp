// A team on Sword x Staff's map in the Builds tab: cells, the line-up, Fantomon and skills' levels.
#include "tests/support/process.hpp"
#include "tests/support/teams.hpp"
#include "tests/viewer/window/headless.hpp"
#include "viewer/model/document/editor.hpp"

using namespace rollscope;
using namespace rollscope::test;

namespace {

class TeamBuilds : public Headless {
public:
    explicit TeamBuilds(const Scratch& home)
        : Headless(home.write("teams.toml", two_a_side), "builds", {1600, 1800}) {}

    const Scenario& scenario() { return *app().session().scenario(); }
    Value fighter(std::size_t i) { return scenario().resolved["fighters"].items()[i]; }
    Cell cell_of(std::size_t i) { return *scenario().matchup->header().fighters[i].cell; }

    void use(std::initializer_list<std::string> ids) {
        for (const std::string& id : ids) {
            click(id);
            settle();
        }
    }

    void enter(const std::string& id, std::string_view text) {
        use({id});
        press(ImGuiKey_Backspace);
        type(text);
        press(ImGuiKey_Enter);
        settle();
    }

    void drag(std::size_t fighter, ImVec2 cells) {
        const viewer::Box from = box_of("map.fighter." + std::to_string(fighter));
        for (const bool down : {true, false}) {
            const ImVec2 at = from.centre() + cells * (down ? 0 : from.width());
            ImGui::GetIO().AddMousePosEvent(at.x, at.y);
            settle();
            ImGui::GetIO().AddMouseButtonEvent(0, down);
            settle();
        }
    }
};

} // namespace

TEST_CASE("a fighter with no cell is dragged within its box, and not out of it") {
    const Scratch home;
    TeamBuilds window{home};
    REQUIRE(window.cell_of(0) == Cell{10, 10});
    window.drag(0, {2, 3});
    CHECK(window.cell_of(0) == Cell{12, 13});
    CHECK(window.cell_of(1) == Cell{9, 10});
    CHECK_FALSE(Headless::shows("refusal"));
    window.drag(0, {1, 0});
    CHECK(window.cell_of(0) == Cell{12, 13});
    CHECK(Headless::shows("refusal"));
    window.drag(0, {-3, -3});
    CHECK(window.cell_of(0) == Cell{9, 10});
    CHECK(window.cell_of(1) == Cell{12, 13});
}

TEST_CASE("the real map is painted only once it is opened, and Reset brings it back") {
    const Scratch home;
    TeamBuilds window{home};
    const Terrain real = window.scenario().matchup->header().map;
    window.drag(0, {0, 2});
    window.use({"map"});
    CHECK(window.scenario().matchup->header().map == real);
    window.use({"map.whole", "map.width.more"});
    CHECK(window.scenario().matchup->header().map.width() == 22);
    window.drag(0, {-8, 0});
    CHECK(window.cell_of(0) == Cell{2, 12});
    window.use({"map.reset"});
    CHECK(window.scenario().matchup->header().map == real);
    CHECK(window.cell_of(0) == Cell{10, 10});
}

TEST_CASE("a side takes four fighters, and with no field there is no map and nobody has a cell") {
    const Scratch home;
    TeamBuilds window{home};
    window.use({"lineup.left.add", "option.archmage", "lineup.left.add", "option.paladin"});
    CHECK(names_in(window.scenario()).size() == 6);
    CHECK_FALSE(Headless::shows("lineup.left.add"));

    window.use({"rules.field", "option.none"});
    CHECK_FALSE(Headless::shows("map"));
    CHECK_FALSE(Headless::shows("fighters.5.cell"));
    window.use({"lineup.left.remove", "rules.field", "option.grid"});
    CHECK(names_in(window.scenario()).size() == 5);
    CHECK(window.fighter(0)["cell"].is_null());
    CHECK(Headless::shows("map.fighter.4"));
}

TEST_CASE("a Fantomon is picked, grown, given figures, exchanged and sent away") {
    const Scratch home;
    TeamBuilds window{home};
    window.use({"fighters.2.fantomon", "option.aegiswing", "fighters.2.fantomon.adult",
                "fighters.2.fantomon.group.Rank, level and stats"});
    window.enter("fighters.2.fantomon.level", "90");
    window.enter("fighters.2.fantomon.stats.atk", "250K");
    const Value grown = window.fighter(2)["fantomon"];
    CHECK(grown["kind"].text() == "aegiswing");
    CHECK(grown["adult"].flag());
    CHECK(grown["level"].integer() == 90);
    CHECK(grown["stats"] == Value::Table{{"atk", 250'000}});
    window.enter("fighters.2.fantomon.stats.atk", "");
    CHECK(window.fighter(2)["fantomon"]["stats"].members().empty());

    window.use({"fighters.2.fantomon", "option.chomusuke"}); // which has no adult form
    CHECK(window.fighter(2)["fantomon"]["kind"].text() == "chomusuke");
    CHECK_FALSE(window.fighter(2)["fantomon"]["adult"].flag());

    window.use({"fighters.2.fantomon", "picker.empty", "fighters.0.fantomon", "picker.empty"});
    CHECK(window.fighter(2)["fantomon"].is_null());
    CHECK(window.fighter(0)["fantomon"]["kind"].text() == "none"); // its preset has one
}

TEST_CASE("an equipped skill gets its own level, and loses the rank that its preset gave") {
    const Scratch home;
    TeamBuilds window{home};
    window.use({"fighters.0.technique_levels.add"});
    CHECK_FALSE(Headless::shows("option.divine-wrath"));
    window.use({"option.fireball"});
    CHECK(window.fighter(0)["technique_levels"] == Value::Table{{"fireball", 127}});

    window.use({"fighters.0.technique_ranks.fireball.remove"});
    CHECK(window.fighter(0)["technique_ranks"] == Value::Table{{"fire-blast", 12}});
    CHECK(window.fighter(0)["technique_levels"] == Value::Table{{"fireball", 127}});
}

TEST_CASE("a player whose skills have their own ranks shows their range, until one rank is typed") {
    const Scenario team = shipped("sxs-team");
    CHECK(viewer::excepted_text(team, "fighters.0.skill_rank") == "19–25");
    CHECK_FALSE(viewer::excepted_text(team, "fighters.0.skill_level"));
    CHECK_FALSE(viewer::excepted_text(must(with_value(team, "fighters.0.skill_rank", 22)),
                                      "fighters.0.skill_rank"));
}
