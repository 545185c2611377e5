// Characters from scenarios and into them.
#include "engine/scenario/edit.hpp"
#include "engine/scenario/library/backup.hpp"
#include "engine/scenario/library/characters.hpp"
#include "engine/scenario/library/copies.hpp"
#include "engine/scenario/saving.hpp"
#include "engine/scenario/shared_fight.hpp"
#include "tests/engine/scenario/small_duel.hpp"
#include "tests/support/library.hpp"
#include "tests/support/reading.hpp"

namespace rollscope::test {
namespace {

LibraryItem keep_fighter(const Scenario& scenario, std::size_t fighter, const std::string& name,
                         Warnings* left_out = nullptr) {
    LibraryItem character = character_from(scenario, fighter, left_out);
    character.entry.set("name", name);
    return *must(change_library(adding({character}), IfTaken::replace)).front().after;
}

std::string refusal_with(const std::string& scenario, const std::string& setting) {
    return refusal(load_scenario(scenario, {&setting, 1}));
}

TEST_CASE("a character is the fighter that it was taken from, in every game") {
    for (const char* name : {"sxs-duel", "sxs-team", "dofus-duel", "bloodwars-duel", "dq9-boss"}) {
        const Scenario scenario = shipped(name);
        const std::size_t last = scenario.resolved["fighters"].items().size() - 1;
        for (const std::size_t fighter : {std::size_t{0}, last}) {
            CAPTURE(name);
            CAPTURE(fighter);
            Warnings left_out;
            Value was = scenario.resolved["fighters"].items()[fighter];
            const LibraryItem character =
                keep_fighter(scenario, fighter, was["name"].text(), &left_out);
            CHECK(character.entry["side"].is_null());
            CHECK(character.entry["cell"].is_null());
            Value now = must(with_preset(scenario, fighter, character.key))
                            .resolved["fighters"]
                            .items()[fighter];
            was.erase("assumed");
            for (const char* orders : {"plan", "priorities"})
                if (!left_out.empty()) now.set(orders, was[orders]);
            CHECK(same_in_any_order(now, was));
        }
    }
}

TEST_CASE("what follows from a character's level is not frozen") {
    const std::string priest = R"(format = 2
game = "dq9"
fighters = [{ side = "left", name = "Pia", vocation = "priest", level = 1 },
            { side = "right", preset = "slime" }])";
    const Scenario novice = must(parse_scenario(priest, "novice"));
    const Scenario grown =
        must(parse_scenario(replaced(priest, "level = 1", "level = 40"), "grown"));
    const LibraryItem pia = keep_fighter(novice, 0, "Pia");
    const Scenario levelled =
        must(with_value(must(with_preset(novice, 0, pia.key)), "fighters.0.level", 40));
    CHECK(same_fight(levelled, grown));
}

TEST_CASE("a character leaves behind the orders that are tied to one fight") {
    const Scenario scenario = shipped(
        "dofus-duel",
        {R"(fighters.1.script=[{ do = "cast", spell = "magic-arrow", on = "Iop" }, { do = "strike" }])",
         R"(fighters.1.priorities=[{ do = "approach", when = "target.has(pressure) == 0" }, "retreat"])"});
    Warnings left_out;
    const LibraryItem archer = keep_fighter(scenario, 1, "Archer", &left_out);
    CHECK(archer.entry["script"].is_null());
    CHECK(archer.entry["priorities"].items().size() == 1);
    CHECK(left_out.size() == 2);
    CHECK(play(shipped("dofus-duel", {"fighters.0.preset=my/Archer"}), 1).end());
}

TEST_CASE("a character carries the scenario's own content that it uses") {
    const Scenario duel = must(parse_scenario(small_duel, "duel.toml"));
    const LibraryItem taken = keep_fighter(duel, 0, "Ann");
    CHECK(taken.content["techniques"]["jab"]["name"] == Value{"Jab"});
    const Scenario other = must(with_preset(shipped("sxs-duel"), 1, "my/Ann"));
    CHECK(other.resolved["content"]["techniques"]["jab"]["name"] == Value{"Jab"});
    CHECK(with_preset(duel, 1, "my/Ann"));
    const Scenario rival = must(parse_scenario(replaced(small_duel, "100%", "90%"), "duel.toml"));
    CHECK(refusal(with_preset(rival, 1, "my/Ann")).contains("defines otherwise"));
}

TEST_CASE("an entry of the library serves in any scenario, and --set changes only the copy") {
    const Scenario duel = must(parse_scenario(small_duel, "duel.toml"));
    must(change_library(adding({entry_from(duel, "techniques", "jab")})));
    const Scenario with = shipped(
        "sxs-duel", {"fighters.0.techniques=[my/jab]", "content.techniques.my/jab.name=Poke"});
    const Value& copy = with.resolved["content"]["techniques"]["my/jab"];
    CHECK(copy["name"] == Value{"Poke"});
    CHECK(copy["hits"] == duel.resolved["content"]["techniques"]["jab"]["hits"]);
    const LibraryItem jab = read_library().items.at(0);
    CHECK(jab.name() == "Jab");
    CHECK(has_stale_copy(with, jab));
    CHECK(character_from(shipped("sxs-duel", {"fighters.0.techniques=[my/jab]"}), 0)
              .content.is_null());
    CHECK(character_from(with, 0).content["techniques"]["my/jab-2"]["name"] == Value{"Poke"});
}

TEST_CASE("a scenario keeps its copy of a character until that leaves the fight") {
    const Scenario duel = shipped("bloodwars-duel");
    keep_fighter(duel, 0, "Ann");
    const Scenario with = must(with_preset(duel, 1, "my/Ann"));
    keep_fighter(shipped("bloodwars-duel", {"fighters.0.stats.hp=7"}), 0, "Ann");
    const auto hp_in = [](const Scenario& scenario) {
        return scenario.resolved["fighters"].items()[1]["stats"]["hp"].integer();
    };
    CHECK(hp_in(must(with_value(with, "fighters.1.stats.luck", 3))) == 900);
    const Scenario without = must(with_preset(with, 1, "gun"));
    CHECK(without.written["content"].is_null());
    CHECK(hp_in(must(with_preset(without, 1, "my/Ann"))) == 7);

    Value bare = with.written;
    bare.erase("content");
    CHECK_FALSE(resolve(bare, Shipped::used, FromLibrary::no));
}

TEST_CASE("an unknown character is refused with the nearest name, or its game") {
    CHECK(refusal_with("dofus-duel", "fighters.0.preset=my/Aria").contains("it has none of Dofus"));
    keep_fighter(shipped("bloodwars-duel"), 0, "Arianne");
    CHECK(refusal_with("bloodwars-duel", "fighters.0.preset=my/Ariane")
              .contains("did you mean \"my/Arianne\""));
    CHECK(refusal_with("dofus-duel", "fighters.0.preset=my/arianne")
              .contains("is of BloodWars, not of Dofus"));
}

// An Iop whose one spell has this key, and costs this much in the scenario.
Scenario duel_with_cost(const std::string& key, int ap) {
    return shipped("dofus-duel", {"fighters.0.spells=[\"" + key + "\"]",
                                  "content.spells." + key + ".ap=" + std::to_string(ap)});
}

TEST_CASE("what one character carries never stands in for what another uses") {
    must(change_library(adding({entry_from(duel_with_cost("pressure", 3), "spells", "pressure")})));
    keep_fighter(shipped("dofus-duel", {R"(fighters.0.spells=["my/pressure"])"}), 0, "Mine");
    LibraryItem strong = keep_fighter(duel_with_cost("my/pressure", 1), 0, "Strong");
    keep_fighter(duel_with_cost("my/pressure", 5), 0, "Weak");
    const auto with_all = [](const Value::List& keys) {
        return with_copies(shipped("dofus-duel"), character_collection, keys);
    };
    const Scenario all = must(with_all({"my/Strong", "my/Mine", "my/Weak"}));
    const auto cost_for = [&](const char* key) {
        const Value& content = all.written["content"];
        return content["spells"][content["presets"][key]["spells"].items()[0].text()]["ap"]
            .integer();
    };
    CHECK(cost_for("my/Mine") == 3);
    CHECK(cost_for("my/Strong") == 1);
    CHECK(cost_for("my/Weak") == 5);

    // As a file that was written by hand may have it.
    strong.entry.set("name", "Old").set("spells", Value::List{Value{"my/pressure"}});
    strong.content.slot("spells").as_table().front().key = "my/pressure";
    strong.text.clear();
    must(change_library(adding({strong})));
    CHECK(refusal(with_all({"my/Mine", "my/Old"})).contains("share one content"));
    CHECK(refusal(with_all({"my/Old", "my/Mine"})).contains("share one content"));
}

TEST_CASE("a backup restores a character that differs only in what it carries") {
    const Scratch scratch;
    keep_fighter(duel_with_cost("pressure", 1), 0, "Ann");
    must(save_backup(scratch / "backup.toml"));
    keep_fighter(duel_with_cost("pressure", 5), 0, "Ann");
    CHECK(must(restore_backup(scratch / "backup.toml")).added.size() == 1);
    CHECK(must(restore_backup(scratch / "backup.toml")).already_there == 1);
}

TEST_CASE("what a character carried leaves with it, unless it was edited") {
    keep_fighter(duel_with_cost("pressure", 1), 0, "Ann");
    const Scenario with = must(with_preset(shipped("dofus-duel"), 0, "my/Ann"));
    CHECK(must(with_preset(with, 0, "iop")).written["content"].is_null());
    const Scenario edited = must(with_value(with, "content.spells.pressure.ap", 5));
    CHECK(must(with_preset(edited, 0, "iop")).written["content"]["spells"]["pressure"]["ap"] ==
          Value{5});
}

TEST_CASE("a code has a character's exact key, and neither its note nor what it owns") {
    LibraryItem aria = character_from(shipped("bloodwars-duel"), 0);
    aria.entry.set("name", " Aria ").set("note", "Private");
    aria.entry.set("owns", table("weapons = [\"katana\"]"));
    CHECK(must(change_library(adding({aria}))).front().after->key == "my/Aria");
    SharedFight fight;
    put_scenario(fight, shipped("bloodwars-duel", {"fighters.0.preset=my/aria"}));
    CHECK(fight.scenario["fighters"].items()[0]["preset"] == Value{"my/Aria"});
    const Value& copy = fight.scenario["content"]["presets"]["my/Aria"];
    CHECK(copy["name"] == Value{"Aria"});
    CHECK(copy["note"].is_null());
    CHECK(copy["owns"].is_null());

    const OwnLibrary of_recipient;
    keep_fighter(shipped("bloodwars-duel"), 1, "aria");
    fight.scenario.slot("fighters").as_list()[0].set("preset", "my/aria");
    CHECK(character_key(must(resolve(fight.scenario)), 0) == "my/Aria");
}

} // namespace
} // namespace rollscope::test
