// Characters between the library and a scenario, a change of class, and where the window was left.
#include "engine/games/registry.hpp"
#include "tests/support/fights.hpp"
#include "tests/support/process.hpp"
#include "viewer/model/document/left_off.hpp"
#include "viewer/model/document/my_characters.hpp"
#include "viewer/model/document/newcomer.hpp"
#include "viewer/model/document/offers.hpp"
#include "viewer/model/document/refit.hpp"

using namespace rollscope;
using namespace rollscope::test;
using namespace rollscope::viewer;

namespace {

Value first_fighter_of(const Scenario& scenario) {
    return scenario.resolved["fighters"].items().front();
}

LeftOff closed_and_opened(const Session& session, UnsavedWork unsaved, const Scratch& home) {
    must(save_left_off(session, "odds", unsaved, home / "config/left-off.json"));
    return must(load_left_off(home / "config/left-off.json"));
}

} // namespace

TEST_CASE("any other class keeps the level and the sheet, and names what it drops") {
    for (const char* name : {"sxs-grid-duel", "dofus-duel"}) {
        const Scenario before = shipped(name);
        const Value was = first_fighter_of(before);
        const Field& field = *kind_field_of(*before.game, was);
        for (const Member& kind : (*before.content)[field.collection].members()) {
            INFO(kind.key);
            const Refit refit = must(refit_as_kind(before, 0, field, kind.key));
            const Value is = first_fighter_of(refit.scenario);
            CHECK(is[field.key].text() == kind.key);
            CHECK(is["level"] == was["level"]);
            CHECK(is["stats"] == was["stats"]);
            std::size_t lost = 0;
            for (const char* list : {"techniques", "charms", "spells"})
                lost += was[list].items().size() - is[list].items().size();
            CHECK(refit.dropped.size() >= lost);
        }
    }
}

TEST_CASE("a blank character's stand-ins are marked until they are typed over") {
    const Game& game = *find_game("sword-x-staff");
    Scenario fight = must(first_fight(game, must(blank_fighter(game, "Zoe"))));
    fight = must(with_value(fight, "fighters.0.stats.atk", 265'358));
    const Borrowed borrowed{fight, 0};
    CHECK(borrowed.in_words().starts_with("HP, DEF and SPD are stand-ins."));
    CHECK(borrowed.in_words().ends_with("It has no Techniques or Charms."));
    CHECK(borrowed.paths.contains("fighters.0.stats.crit_rate"));
    CHECK_FALSE(borrowed.paths.contains("fighters.0.stats.atk"));

    fight = must(keep_as_new(fight, 0)).scenario;
    CHECK(stand_in_warnings(fight).size() == 1);
    for (const char* stat : {"hp", "def", "spd"})
        fight = must(with_value(fight, std::string{"fighters.0.stats."} + stat, 241'984));
    CHECK(stand_in_warnings(fight).size() == 1);
    fight = must(with_value(fight, "fighters.0.techniques", Value::List{"fire-blast"}));
    CHECK(stand_in_warnings(fight).empty());
    CHECK(Borrowed{fight, 0}.paths.contains("fighters.0.stats.crit_rate"));
}

TEST_CASE("keeping any shipped fighter changes no fight, and leaves no difference") {
    for (const ShippedScenario& one : shipped_scenarios()) {
        const Scenario before = shipped(one.name);
        for (const std::size_t i : {0UZ, before.resolved["fighters"].items().size() - 1}) {
            INFO(one.name << ", fighter " << i);
            const Scenario after = must(keep_as_new(before, i)).scenario;
            CHECK(edits_between(before, after).empty());
            const LibraryItem* character = character_behind(after, i);
            REQUIRE(character);
            CHECK(edits_since(*character, after, i).empty());
            CHECK(fight_of(*character).has_value());
        }
    }
}

TEST_CASE("a character comes first among the presets, and stays itself in another class") {
    const Scenario duel = shipped("sxs-duel");
    const Scenario kept = must(keep_as_new(duel, 1)).scenario;
    CHECK(preset_offers(duel, Side::left, Incomplete::offered).all.front().key == "my/Archmage");

    const Field& field = *kind_field_of(*duel.game, first_fighter_of(duel));
    const Scenario changed = must(refit_as_kind(kept, 1, field, "paladin")).scenario;
    CHECK(edits_since(*character_behind(changed, 1), changed, 1).front() ==
          Edit{"Class", "Archmage", "Paladin"});
}

TEST_CASE("the window opens where it was left, with edits only if nobody discarded them") {
    const Scratch home;
    Session session{must(open_file({.name = "sxs-duel", .seed = 42}))};
    session.edit(must(with_value(*session.scenario(), "fighters.0.stats.atk", 540'000)));
    for (const auto& [unsaved, atk] :
         {std::pair{UnsavedWork::discarded, 515'000}, {UnsavedWork::kept, 540'000}}) {
        const LeftOff left = closed_and_opened(session, unsaved, home);
        CHECK(left.tab == "odds");
        CHECK(left.session.seed() == 42);
        CHECK(left.session.unsaved() == (unsaved == UnsavedWork::kept));
        CHECK(first_fighter_of(*left.session.scenario())["stats"]["atk"].integer() == atk);
    }

    session.start(must(starter_of(*find_game("dofus"))));
    const LeftOff left = closed_and_opened(session, UnsavedWork::discarded, home);
    CHECK(left.session.scenario()->title() == "My fight");
    CHECK(left.session.opened().file.empty());

    for (const char* damaged : {"", "[]", "{}", R"({"name": "/gone.toml"})", R"({"draft": {}})"})
        CHECK_FALSE(load_left_off(home.write("damaged.json", damaged)).has_value());
}
