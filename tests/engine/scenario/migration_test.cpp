// Scenarios of format 1.
#include "engine/formats/assets.hpp"
#include "engine/games/registry.hpp"
#include "engine/scenario/saving.hpp"
#include "tests/engine/scenario/small_duel.hpp"
#include "tests/support/reading.hpp"

#include <algorithm>

namespace rollscope::test {
namespace {

Scenario opened(const std::string& file, const Texts& settings = {}) {
    return must(load_scenario(ROLLSCOPE_SOURCE_DIR "/tests/" + file + ".toml", settings));
}

std::string migrated(const Scenario& scenario) {
    std::string texts;
    for (const Warning& warning : scenario.warnings)
        if (warning.kind == "migrated") texts += warning.text + '\n';
    return texts;
}

const Value& fighter(const Scenario& scenario, std::size_t i) {
    return scenario.resolved["fighters"].items()[i];
}

std::string old_duel() { return replaced(small_duel, "format = 2", "format = 1"); }

// A warrior with `keys`, against a slime.
Scenario old_battle(const std::string& keys, const std::string& content = "") {
    return must(parse_scenario("format = 1\ngame = 'dq9'\n" + content +
                                   "\n[[fighters]]\nside = 'right'\npreset = 'slime'\n"
                                   "[[fighters]]\nname = 'Hero'\nside = 'left'\n"
                                   "vocation = 'warrior'\n" +
                                   keys,
                               "old.toml"));
}

TEST_CASE("every key that shipped with format 1 still ships") {
    const Value then = must(read_asset(ROLLSCOPE_SOURCE_DIR "/assets/format-1.toml"));
    CHECK(then.members().size() == 4);
    for (const auto& [game, collections] : then.members()) {
        const Content now = must(shipped_content(*find_game(game)));
        for (const auto& [collection, entries] : collections.members())
            for (const Member& entry : entries.members())
                CHECK_MESSAGE(!(*now)[collection][entry.key].is_null(), entry.key);
    }
}

TEST_CASE("a file's own entry takes nothing from one of its key that has shipped since") {
    // The game's iron shield blocks, and lessens fire and ice.
    const std::string own = "[content.gear.iron-shield]\nname = 'Lid'\nslot = 'shield'\n"
                            "stats = { agility = 3 }";
    const Scenario old = old_battle("gear = ['iron-shield']", own);
    const Value& shield = old.resolved["content"]["gear"]["iron-shield"];
    CHECK(shield["stats"] == Value{Value::Table{{"agility", 3}}});
    CHECK(shield["elements"].members().empty());
    CHECK(same_fight(must(parse_scenario(scenario_toml(old), "saved.toml")), old));

    const Scenario changed =
        old_battle("gear = ['copper-sword']", "[content.gear.copper-sword]\nname = 'Mine'");
    CHECK(changed.resolved["content"]["gear"]["copper-sword"]["stats"]["attack"] == Value{7});
}

TEST_CASE("a vocation's preset is what it was in format 1, under the file's changes") {
    const Scenario old = old_battle("preset = 'warrior'", "[content.presets.warrior]\nlevel = 3");
    CHECK(fighter(old, 1)["level"] == Value{3});
    CHECK(fighter(old, 1)["gear"] == Value{Value::List{"sword", "shield", "heavy-armour"}});
    CHECK(fighter(old, 1)["skill_points"].is_null());
    CHECK(fighter(old_battle("preset = 'Guerrier'"), 1)["skill_points"].is_null());
    CHECK(same_fight(must(parse_scenario(scenario_toml(old), "saved.toml")), old));
}

TEST_CASE("a name means the entry that had it in format 1") {
    const std::string own = "[content.gear.mine]\nname = 'Iron shield'\nslot = 'shield'";
    CHECK(fighter(old_battle("gear = ['Iron shield']", own), 1)["gear"] ==
          Value{Value::List{"mine"}});
    CHECK(fighter(old_battle("gear = ['Armure à pointes', 'Bouclier']"), 1)["gear"] ==
          Value{Value::List{"spiked-armour", "shield"}});
}

TEST_CASE("a file with nothing doubtful is the same fight in both formats, with no warning") {
    const Scenario old = must(parse_scenario(old_duel(), "duel.toml"));
    CHECK(old.warnings.empty());
    const Texts as_it_was{"rules.field=none", "rules.at_cap=draw"};
    CHECK(old.resolved == must(parse_scenario(small_duel, "duel.toml", as_it_was)).resolved);
}

TEST_CASE(
    "a duel of format 1 is on the grid only if it says so, and then has today's rule at the cap") {
    const Value rules =
        must(parse_scenario(old_duel() + "[rules]\nfield = 'grid'", "duel.toml")).resolved["rules"];
    CHECK(rules["field"].text() == "grid");
    CHECK(rules["at_cap"].text() == "standing");
    check_has(refusal(parse_scenario("rules = 5\n" + old_duel(), "duel.toml")),
              {"a table of keys"});
}

TEST_CASE(
    "random_hits and taunt are dropped with a warning, and a skill's count of cells without") {
    const std::string tail = R"([rules]
"Coups aléatoires" = "cells"
taunt = "blocks-support"
[content.techniques.divine-wrath]
random = { sure = 2, cells = 25 })";
    const Scenario scenario = must(parse_scenario(old_duel() + tail, "duel.toml"));
    CHECK(scenario.warnings.size() == 2);
    check_has(migrated(scenario),
              {"duel.toml:19: random_hits", "duel.toml:20: taunt", "field = \"grid\""});
    CHECK(scenario.resolved["rules"]["field"].text() == "none");
    CHECK((*scenario.content)["techniques"]["divine-wrath"]["random"] == table("sure = 2"));
    check_has(refusal(parse_scenario(small_duel + tail, "duel.toml")), {"\"taunt\"", "\"cells\""});
}

TEST_CASE("a level in a file of format 1 gives the rank, and is held to it as in format 2") {
    const std::string bare =
        replaced(old_duel(), "preset = \"berserker\"",
                 "class = 'mage'\nstats = { hp = 9, atk = 9, def = 9, spd = 9 }");
    const Scenario scenario = must(parse_scenario(bare + "level = 64", "duel.toml"));
    CHECK(fighter(scenario, 1)["rank"].text() == "elite-3");
    CHECK(scenario.warnings.empty());
    check_has(refusal(parse_scenario(bare + "level = 64\nrank = 'saint-1'", "duel.toml")),
              {"has levels 190 to 200"});
}

TEST_CASE("options that are gone are dropped however they were spelled, and the others stay") {
    const Scenario scenario = opened("stored/1.0.0/scenarios/options-that-are-gone");
    check_has(migrated(scenario), {"gone.toml:7", "skill_factor", "criticals", "defend",
                                   "pincushion", "combo", "tension_guard"});
    CHECK(scenario.resolved["rules"]["poison"].text() == "decompiled");
    CHECK(scenario.resolved["rules"]["round_cap"] == Value{3});
}

TEST_CASE("--set comes after the migration, so it speaks format 2") {
    const Texts gone{"rules.combo=guide"};
    check_has(refusal(load_scenario(ROLLSCOPE_SOURCE_DIR "/tests/faults/dq9/combo.toml", gone)),
              {"unknown key \"combo\""});
    check_has(
        refusal(parse_scenario(old_duel(), "duel.toml", Texts{"fighters.0.stats.crit_res=2.5"})),
        {"ambiguous"});
}

TEST_CASE("a sheet keeps its rates, rank and skill level, and loses stats_include") {
    const Scenario scenario = opened("stored/1.0.0/scenarios/sheets");
    for (const std::size_t i : {0, 1}) {
        CHECK(fighter(scenario, i)["rank"].text() == "champion-3");
        CHECK(fighter(scenario, i)["skill_level"] == Value{127});
    }
    CHECK(fighter(scenario, 0)["stats"]["crit_res"] == Value{2.5});
    CHECK(fighter(scenario, 0)["stats"]["crit_dmg"] == Value{1.2});
    CHECK(fighter(scenario, 1)["stats"]["accuracy"] == Value{1.1});
    check_has(migrated(scenario), {"stats_include", "rank", "skill_level", "250%", "110%"});
    CHECK_FALSE(migrated(scenario).contains("crit_dmg"));
}

TEST_CASE("a scenario's own Charms and statuses keep their amounts and their triggers") {
    const Scenario scenario = must(parse_scenario(old_duel() + R"(skill_rank = 5
skill_level = 102
[rules]
counters = "any-damage"
[content.charms.mine]
name = "Mine"
modifiers = [{ stat = "atk", flat = 0.3, add = 12 }]
triggers = [{ on = "hit-taken", effects = [{ do = "apply", status = "wall" }] }]
[content.statuses.wall]
name = "Wall"
kind = "buff"
shield = { coefficient = "10%", flat = 5 })",
                                                  "duel.toml"));
    CHECK((*scenario.content)["statuses"]["wall"]["shield"]["flat"] == Value{0.1}); // Ann's Divine
    CHECK((*scenario.content)["charms"]["mine"]["triggers"].items()[0]["on"].text() ==
          "damage-taken");

    // Worn by Bob: 0.3 × 25/12 × 17,218 × 14,930/22,595 = 7,110.6, and 12 at half of Divine's.
    std::string text = old_duel() +
                       "skill_rank = 5\nskill_level = 102\n[content.charms.mine]\nname = 'Mine'\n"
                       "modifiers = [{ stat = 'atk', flat = 0.3, add = 12 }]";
    text.replace(text.rfind("charms = []"), 11, "charms = ['mine']");
    const Scenario wearing = must(parse_scenario(text, "duel.toml"));
    double added = 0;
    for (const StatValue& stat : wearing.matchup->header().fighters[1].stats)
        for (const StatModifier& modifier : stat.modifiers) added += modifier.amount;
    CHECK(added == doctest::Approx(7'110.6 + 6).epsilon(1e-4));
    check_has(migrated(wearing), {"7,111"});
}

TEST_CASE("what format 1 refused stays refused") {
    check_has(refusal(parse_scenario(old_duel() + "stats.crit_dmg = 4", "duel.toml")),
              {"ambiguous"});
    check_has(
        refusal(parse_scenario(replaced(old_duel(), "[\"jab\"]", "['doom-blade']"), "duel.toml")),
        {"Doom Blade"});
}

TEST_CASE("a Dofus sheet's totals stay added to the base, as format 1 read them") {
    const Scenario scenario = opened("faults/dofus/sheet-totals");
    CHECK(fighter(scenario, 0)["totals"]["ap"] == Value{15}); // 8 + 7
    CHECK(fighter(scenario, 0)["totals"]["mp"] == Value{7});  // 4 + 3
    check_has(migrated(scenario), {"15 AP and 7 MP", "totals = { ap = 8, mp = 4 }"});
}

TEST_CASE("a fighter that has what it cannot becomes unrestricted, and no other does") {
    for (const char* file :
         {"faults/same-affix-twice", "stored/1.0.0/scenarios/options-that-are-gone"}) {
        const Scenario scenario = opened(file);
        CHECK(fighter(scenario, 0)["unrestricted"].flag());
        CHECK_FALSE(fighter(scenario, 1)["unrestricted"].flag());
        check_has(migrated(scenario), {"unrestricted = true"});
    }
}

TEST_CASE("an omitted option takes its corrected default") {
    const Scenario scenario =
        must(parse_scenario("format = 1\ngame = 'dofus'\nfighters = [{ side = 'left', preset = "
                            "'iop' }, { side = 'right', preset = 'cra' }]",
                            "duel.toml"));
    CHECK(scenario.matchup->header().round_cap == 0);
    CHECK(scenario.warnings.empty());
}

TEST_CASE("a doubtful name is refused in format 2, and in format 1 stays the first") {
    const std::string orders = R"(game = "dq9"
fighters = [{ side = "left", preset = "warrior", plan = [{ do = "attack", who = "BOB" }] },
            { side = "right", preset = "slime", name = "bob" },
            { side = "right", preset = "slime", name = "Bob" }])";
    check_has(refusal(parse_scenario("format = 2\n" + orders, "a.toml")), {R"("bob" or "Bob")"});
    CHECK(fighter(must(parse_scenario("format = 1\n" + orders, "a.toml")), 0)["plan"]
              .items()[0]["who"]
              .text() == "bob");

    const std::string entries = R"(game = "bloodwars"
content.armour.a = { name = "Odd hat", slot = "head" }
content.armour.b = { name = "Odd hat", slot = "head" }
fighters = [{ side = "left", preset = "gun", armour = ["Odd hat"] }, { side = "right", preset = "gun" }])";
    check_has(refusal(parse_scenario("format = 2\n" + entries, "a.toml")), {"a or b"});
    CHECK(fighter(must(parse_scenario("format = 1\n" + entries, "a.toml")), 0)["armour"]
              .items()[0]["item"]
              .text() == "a");
}

} // namespace
} // namespace rollscope::test
