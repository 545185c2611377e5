// HP, AP and MP as the game's screen shows them.
#include "engine/platform/files.hpp"
#include "engine/scenario/tunable.hpp"
#include "tests/engine/games/dofus/arena.hpp"

namespace rollscope::test {
namespace {

TEST_CASE("each total stands in place of the base and of every bonus") {
    Arena arena;
    arena.define("weapons", "rod",
                 "type = 'wand', ap = 1, life = 40, stats = { ap = 1, mp = 1 }, effects = [" +
                     damage(1) + "]");
    arena.fighter(ann, "weapon = 'rod'").stats(ann, "ap = 2, mp = 1");
    const Timeline bonuses = arena.play();
    CHECK(bonuses.fighter(ann).max_hp == 1040);
    CHECK(points_at_start(bonuses, ann) == Texts{"9/5"});
    CHECK(points_at_start(arena.fighter(ann, "totals.ap = 8").play(), ann) == Texts{"8/5"});
    const Timeline totals = arena.fighter(ann, "totals = { hp = 2000, mp = 0 }").play(2);
    CHECK(totals.fighter(ann).max_hp == 2000);
    CHECK(points_at_start(totals, ann) == Texts{"8/0", "8/0"});
}

TEST_CASE("totals count for initiative, for removal and for the HP at the start") {
    Arena arena = Arena{}.fighter(bob, "totals = { hp = 2000, ap = 10 }");
    arena.spell(ann, "drain", loss(2, "ap")).casts(ann, "drain", "Bob");
    const Timeline fight = arena.play(1, {{"removal", 1}});
    CHECK(opening_stat(fight, bob, "initiative") == 500);
    CHECK(permilles_of(fight, "removal") == Amounts{500, 450});
    CHECK(refusal(arena.fighter(bob, "hp = 2001").checked()).contains("its maximum of 2000"));
}

TEST_CASE("stats of 8 AP and 4 MP are refused, with both readings as totals") {
    std::string text =
        must(read_file(fault_file("dofus/sheet-totals"), limit::scenario_bytes, "a file"));
    text.replace(0, text.find('\n'), "format = 2");
    const std::string why = refusal(parse_scenario(text, "sheet.toml"));
    CHECK(why.starts_with("sheet.toml:9:"));
    CHECK(why.contains("totals = { ap = 8, mp = 4 }"));
    CHECK(why.contains("totals = { ap = 15, mp = 7 }"));
}

TEST_CASE("stats are taken for totals from 6 AP and 3 MP, unless totals gives both") {
    CHECK(Arena{}.stats(ann, "ap = 5, mp = 9").checked());
    CHECK(Arena{}.stats(ann, "ap = 9, mp = 2").checked());
    Arena arena = Arena{}.stats(ann, "ap = 6, mp = 3");
    CHECK_FALSE(arena.checked());
    CHECK_FALSE(arena.fighter(ann, "unrestricted = true").checked());
    CHECK_FALSE(arena.fighter(ann, "totals.ap = 6").checked());
    CHECK(arena.fighter(ann, "totals.mp = 3").checked());
}

TEST_CASE("a file of format 1 keeps the points that it had, however many") {
    const Scenario scenario = fault("sheet-totals");
    CHECK(scenario.warnings.at(0).kind == "migrated");
    CHECK(points_at_start(play(scenario, 1), ann).at(0) == "15/7");
    const Scenario most = must(parse_scenario(R"(format = 1
game = "dofus"
fighters = [{ name = "A", side = "left", weapon = "rod", stats = { ap = 24, mp = 24 } },
            { side = "right", preset = "cra" }]
[content.weapons.rod]
name = "Rod"
type = "wand"
ap = 1
stats = { ap = 24, mp = 24 }
effects = [{ type = "damage", element = "air", min = 1 }])",
                                              "old.toml"));
    CHECK(opening_stat(play(most, 1), ann, "ap") == 55);
    CHECK(opening_stat(play(most, 1), ann, "mp") == 51);
}

TEST_CASE("a total is weighed in place of the stat that it replaces") {
    const Scenario scenario = Arena{}.fighter(ann, "totals.ap = 8").scenario();
    const Tunable tunable = must(tunable_named(scenario, 0, "ap"));
    CHECK(tunable.path == "fighters.0.totals.ap");
    CHECK(must(tunable_named(scenario, 0, "mp")).path == "fighters.0.stats.mp");
    const Scenario raised = must(with_number(scenario, tunable, tunable.value + tunable.step()));
    CHECK(opening_stat(play(raised, 1), ann, "ap") == 9);
}

} // namespace
} // namespace rollscope::test
