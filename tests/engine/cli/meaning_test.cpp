// Names and numbers in goals and orders that could be taken in two ways.
#include "tests/engine/cli/command.hpp"

namespace rollscope::test {
namespace {

Value met(const std::string& scenario, const std::string& goal) {
    return json_of({"odds", scenario, "--goal", goal})["goal"]["count"];
}

TEST_CASE("against HP or MP a number between 0 and 1 is a share, in orders and in goals") {
    const auto wins = [](const std::string& condition) {
        return json_of({"odds", fault_file("hp-fraction"), "--set",
                        "fighters.0.priorities.0.when=" + condition})["outcomes"];
    };
    CHECK(wins("self.hp < 0.5") == wins("self.hp < 50%"));
    CHECK(wins("0.5 > self.hp") == wins("self.hp < 50%"));
    CHECK(wins("self.hp < 0.5") != wins("self.hp < 1"));
    CHECK(wins("self.mp > 0.5 and self.hp < 30") == wins("self.mp > 50% and self.hp < 30"));
    CHECK(met("sxs-plain", "left.hp > 0.25") == met("sxs-plain", "left.hp > 25%"));
    CHECK(met("sxs-plain", "left.hp > 0.25") != met("sxs-plain", "left.hp > 0"));
    // The winner's HP is a share, so beside it a side's is one too.
    CHECK(met("sxs-plain", "left.hp == winner.hp") == met("sxs-plain", "winner == left"));
}

TEST_CASE("a bare rate over 1 is refused for a stat's step and its sweep too") {
    check_has(complaint_of({"weights", "sxs-duel", "--stat", "crit_res=2"}),
              {"\"2%\"", "\"200%\""});
    check_has(complaint_of({"weights", "sxs-duel", "--stat", "crit_res=1"}),
              {"\"1%\"", "\"100%\""});
    check_has(complaint_of({"weights", "sxs-duel", "--sweep", "crit_res", "--to", "2.5"}),
              {"\"2.5%\"", "\"250%\""});
}

TEST_CASE("a number that another hides is not passed off as counting") {
    const Value hidden = json_of(
        {"check", fault_file("dofus/sheet-totals"), "--set", "fighters.0.stats.ap=0"})["warnings"];
    CHECK(hidden.items().back()["kind"].text() == "unused");
    const Words player{"--set", "fighters.0={side='left',preset='archmage-102'}"};
    check_has(complaint_of(
                  {"weights", "sxs-duel", player[0], player[1], "--stat", "fighters.0.skill_rank"}),
              {"the preset gives technique_ranks"});
    const Value fighters =
        json_of({"check", "sxs-duel", player[0], player[1], "--set",
                 "content.presets.archmage-102.skill_rank=1"})["scenario"]["fighters"];
    CHECK(fighters.items()[0]["technique_ranks"].members().empty());
}

TEST_CASE("an exact name wins, and a doubtful one is refused") {
    const Value outcomes = json_of({"odds", fault_file("bob")})["outcomes"];
    REQUIRE(outcomes["left"]["count"] != outcomes["right"]["count"]);
    CHECK(met(fault_file("bob"), "winner == bob") == outcomes["left"]["count"]);
    CHECK(met(fault_file("bob"), "winner == Bob") == outcomes["right"]["count"]);
    CHECK(met(fault_file("bob"), "falls(Bob) > 0") == outcomes["left"]["count"]);
    for (const char* goal : {"winner == BOB", "hp(BOB) > 0"})
        check_has(complaint_of({"odds", fault_file("bob"), "--goal", goal}), {R"("bob" or "Bob")"});
    check_has(complaint_of({"weights", fault_file("bob"), "--fighter", "BOB"}),
              {R"("bob" or "Bob")"});
    const auto fighter = [](const char* name, const char* typed) {
        return json_of({"weights", fault_file("bob"), "--set",
                        std::string{"fighters.1.name="} + name, "--fighter", typed, "--fights",
                        "1"})["fighter"];
    };
    CHECK(fighter("Bob", "Bob") == Value{1});
    CHECK(fighter("'0'", "0") == Value{1});
}

TEST_CASE("a fighter that is called after the other side makes that word doubtful") {
    const auto with = [](const char* setting, const char* goal) {
        return Words{"odds", fault_file("bob"), "--fights", "10", "--set", setting, "--goal", goal};
    };
    for (const char* goal : {"winner == left", "hp(left) > 0"}) {
        check_has(complaint_of(with("fighters.1.name=left", goal)),
                  {"a fighter has that name too"});
        check_has(output_of(with("fighters.0.name=left", goal)), {"Goal"});
    }
}

TEST_CASE("a goal cannot count what the game does not have") {
    for (const char* scenario : {"sxs-duel", "dofus-duel", "bloodwars-duel"})
        check_has(complaint_of({"odds", scenario, "--goal", "thefts > 0"}), {"has no thefts"});
    check_has(complaint_of({"find", "sxs-duel", "--where", "experience > 0"}),
              {"has no experience"});
    CHECK(met("dq9-metal-hunt", "thefts > 0").number() > 0);
    CHECK(met("dofus-duel", "experience > 0").number() > 0);
}

TEST_CASE("a written name is kept, and a namesake takes the next number that is free") {
    const Timeline fight = play(must(load_scenario(fault_file("numbered-name-taken"))), 1);
    const auto& fighters = fight.header().fighters;
    CHECK(fighters[2].name == "Slime 3");
    CHECK(fighters[3].name == "Slime 2");
    CHECK(all<event::Action>(fight).front().target == fighters[3].id);
}

} // namespace
} // namespace rollscope::test
