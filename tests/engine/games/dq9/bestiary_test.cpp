// The whole bestiary: who can play, and the moves that a user gives.
#include "engine/platform/files.hpp"
#include "engine/scenario/trust.hpp"
#include "engine/schema/checker.hpp"
#include "tests/engine/games/dq9/shorthand.hpp"
#include "tests/engine/games/invariants.hpp"

#include <fmt/format.h>

namespace rollscope::test {
namespace {

using namespace shorthand;

Encounter facing(std::string_view monster, std::string_view member = wary) {
    Encounter encounter;
    encounter.member(member).monster(monster);
    return encounter;
}

// Empty if it does not apply.
std::string guess_about(const Encounter& encounter, std::string_view rule) {
    const auto guesses = trust_in(encounter.scenario()).assumptions;
    const auto found = std::ranges::find(guesses, rule, &Assumption::key);
    return found == guesses.end() ? "" : found->note;
}

std::string line_to_paste(const std::string& refusal) {
    constexpr std::string_view lead = "this guess: ";
    REQUIRE(refusal.contains(lead));
    const std::string rest = refusal.substr(refusal.find(lead) + lead.size());
    return rest.substr(0, rest.find('\n'));
}

TEST_CASE("moves that no source gives are reported as a guess") {
    CHECK(guess_about(facing("monster = 'golem', actions = ['attack']"), "given-moves")
              .contains("Golem"));
    CHECK(guess_about(facing("monster = 'dracky'"), "given-moves").empty());
}

// Two who are strong enough to end a fight soon, and slow enough to let the monster act.
constexpr const char* bestiary_party =
    "format = 2, game = 'dq9', fighters = ["
    "{ side = 'left', vocation = 'warrior', level = 99, skills = [], stats = { attack = 999, "
    "agility = 1 } }, { side = 'left', vocation = 'thief', level = 20, skills = [] }]";

TEST_CASE("every monster fights a party to an end, once given moves where it lacks them") {
    const Scenario model = shipped("dq9-solo");
    const Value party = table(bestiary_party);
    std::size_t complete = 0;
    Seed seed = 0;
    for (const std::string& key : keys_of((*model.content)["monsters"])) {
        CAPTURE(key);
        const auto gap = model.game->gap_in(*model.content, "monsters", key);
        CHECK(gap.has_value() == model.game->gap_in(*model.content, "presets", key).has_value());
        complete += gap ? 0 : 1;
        Value monster = gap ? gap->start : Value{};
        Value written = party;
        written.slot("fighters")
            .as_list()
            .push_back(monster.set("side", "right").set("preset", key));
        const Scenario scenario = must(resolve(std::move(written)));
        CHECK(scenario.warnings.empty());
        CHECK(recorders_differ(scenario, ++seed) == "");
        Result result;
        scenario.matchup->play(seed, {&result, 1}, nullptr);
        CHECK(is_one_of(result.outcome, Outcome::left, Outcome::right));
    }
    CHECK(seed == 315);
    CHECK(complete == 55 + 6); // and those whose moves are assumed
}

TEST_CASE("the manual lists the monsters that are complete, and no others") {
    const std::string page = must(
        read_file(ROLLSCOPE_SOURCE_DIR "/docs/dq9-monsters.md", limit::scenario_bytes, "a page"));
    const std::size_t from = page.find("## Complete monsters");
    REQUIRE(from != std::string::npos);
    const std::string section = page.substr(from, page.find("\n## ", from) - from);
    const Scenario model = shipped("dq9-solo");
    for (const std::string& key : keys_of((*model.content)["monsters"]))
        CHECK_MESSAGE(section.contains('`' + key + '`') !=
                          model.game->gap_in(*model.content, "monsters", key).has_value(),
                      key);
}

TEST_CASE("a monster without moves is refused, with a line that works when it is pasted") {
    const std::string why = refusal(facing("monster = 'golem', unrestricted = true").checked());
    CHECK(why.contains("the moves of Golem are not known"));
    CHECK(facing("monster = 'golem', " + line_to_paste(why)).checked().has_value());
    CHECK_FALSE(facing("monster = 'golem', actions = []").checked().has_value());
}

TEST_CASE("a fighter's actions are drawn by their weights, in place of its entry's lists") {
    for (const char* key : {"golem", "slime"}) {
        const Timeline fight =
            facing(
                fmt::format("monster = '{}', actions = ['laugh', {{ skill = 'claw', weight = 3 }}]",
                            key))
                .play(1, {{"move", 1}});
        CHECK(weights_of(fight, "move") == Amounts{1, 3});
        CHECK(casts_of(fight, imp) == Texts{"claw"});
    }
}

TEST_CASE("lists in the content complete a monster, and one's own with none attacks") {
    CHECK(casts_of(facing("monster = 'golem'")
                       .define("monsters", "golem", "lists = [{ moves = ['laugh'] }]")
                       .play(),
                   imp) == Texts{"laugh"});
    CHECK(casts_of(
              Encounter{}.define("monsters", "dummy", "lists = []").member(wary).monster().play(),
              imp) == Texts{"attack"});
}

TEST_CASE("the moves and the count of actions are told apart") {
    CHECK(refusal(facing("actions = 2").checked()).contains("actions_per_round"));
    CHECK(refusal(facing("").define("monsters", "dummy", "actions = ['attack']").checked())
              .contains("its moves go in lists"));
    CHECK(refusal(facing("", "actions = ['attack']").checked()).contains("for monsters only"));
    CHECK(casts_of(facing("actions_per_round = 3").play(), imp).size() == 3);
}

TEST_CASE("backup has the moves of its caller, and each caller may have its own") {
    const Timeline fight = facing("monster = 'golem', actions = ['call-for-backup']")
                               .monster("monster = 'golem', actions = ['laugh']")
                               .play(2);
    CHECK(casts_of(fight, FighterId{2}) == Texts{"laugh", "laugh"});
    CHECK(casts_of(fight, FighterId{3}) == Texts{"call-for-backup"});
    CHECK(fight.fighter(FighterId{3}).name == "Golem 3");
}

TEST_CASE("a call brings another kind, which must have moves") {
    CHECK(facing("actions = ['call-winkster']").play().fighter(FighterId{2}).name == "Winkster");

    Encounter encounter = facing("actions = ['call-winkster']");
    encounter.define("skills", "call-winkster",
                     "effects = [{ type = 'call', most = 8, monster = 'golem' }]");
    const std::string why = refusal(encounter.checked());
    CHECK(why.contains("[content.monsters.golem]"));
    CHECK(encounter.define("monsters", "golem", line_to_paste(why)).checked().has_value());
}

TEST_CASE("a move that costs more than all of a monster's MP gets a warning") {
    CHECK(facing("actions = ['frizzle'], stats.mp = 6").scenario().warnings.empty());
    const Warnings warnings = facing("actions = ['frizzle'], stats.mp = 5").scenario().warnings;
    REQUIRE(warnings.size() == 1);
    CHECK(warnings[0].text.contains("can never use Frizzle, which costs 6 MP"));
}

TEST_CASE("a guess about a monster is reported when it can bear on the fight") {
    const char* golem = "monster = 'golem', actions = ['attack']";
    CHECK(guess_about(facing(golem), "unknown-resistances") == "");
    CHECK(guess_about(facing(golem, plan({"snooze"})), "unknown-resistances").ends_with("Golem."));
    CHECK(guess_about(facing("monster = 'slime'", plan({"snooze"})), "unknown-resistances") == "");

    CHECK(guess_about(facing(golem), "unknown-actions") != "");
    CHECK(guess_about(facing(fmt::format("{}, actions_per_round = 1", golem)), "unknown-actions") ==
          "");

    CHECK(guess_about(facing("monster = 'zoma', actions = ['attack']"), "unknown-level") == "");
    CHECK(guess_about(facing("monster = 'zoma', actions = ['kacrackle']"), "unknown-level") != "");

    CHECK(guess_about(facing("actions = ['crack', 'heal']"), "party-figures") == "");
    CHECK(guess_about(facing("actions = ['crack', 'boom']"), "party-figures").ends_with("Boom."));
}

TEST_CASE("a monster's card tells it from its namesakes, and gives its moves") {
    const Scenario model = shipped("dq9-solo");
    const auto card = [&](const char* key) {
        return model.game->card({*model.content, Value{}, "monsters", key}).value_or(Card{});
    };
    CHECK(card("slime").subtitle == "No. 1a · level 1 · slime · Gluant");
    CHECK(card("alltrades-slime").subtitle.starts_with("No. 1b · level 13"));
    // 172 and 84 of 256.
    CHECK(std::ranges::contains(card("slime").lines, "Moves: Attack 67%, Flee 33%"));
    CHECK(std::ranges::contains(card("golem").lines, "Its moves are not known"));
    // Its slots of 43, 43, 42 and 43, and of 42 and 43.
    CHECK(
        model.game->spelled_out(*model.content, "monsters", "hexagoon") ==
        table("actions = [{ skill = 'attack', weight = 171 }, { skill = 'rubble', weight = 85 }]"));
}

TEST_CASE("a fighter with no name takes its monster's, and the guide's monsters are there") {
    const Scenario scenario = must(
        resolve(table("format = 2, game = 'dq9', fighters = [{ side = 'left', vocation = 'mage' }, "
                      "{ side = 'right', monster = 'dracarapace', actions = ['pincushion'] }]")));
    CHECK(scenario.title() == "Mage against Wyrtoise");
}

} // namespace
} // namespace rollscope::test
