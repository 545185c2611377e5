// What every report says of how far to trust it: unfinished fights, warnings and assumptions.
#include "tests/engine/cli/command.hpp"

#include <algorithm>

namespace rollscope::test {
namespace {

bool has(const Value& list, const char* key, std::string_view wanted) {
    return std::ranges::any_of(list.items(),
                               [&](const Value& one) { return one[key].text() == wanted; });
}

// Every command that plays many fights, kept short.
std::vector<Words> analyses_of(const std::string& scenario) {
    return {{"odds", scenario, "--fights", "20"},
            {"luck", scenario, "--rollouts", "2"},
            {"find", scenario, "--where", "rounds > 0 or winner == unfinished", "--fights", "20"},
            {"compare", scenario, scenario, "--fights", "20"},
            {"why", scenario, "--fights", "5", "--no-break-even"},
            {"weights", scenario, "--stat", "atk", "--fights", "20"},
            {"weights", scenario, "--sweep", "atk", "--points", "2", "--fights", "20"},
            {"optimize", scenario, "--fights", "10000", "--lock", "techniques,charms"}};
}

TEST_CASE("a fight that meets a limit is unfinished, with a seed, and is never a draw or a win") {
    for (const char* name : {"roll-limit", "overflow"}) {
        CAPTURE(name);
        const Value outcomes =
            json_of({"odds", fault_file(name), "--fights", "20", "--seed", "5"})["outcomes"];
        for (const char* other : {"left", "right", "draw"})
            CHECK(outcomes[other]["count"] == Value{0});
        CHECK(outcomes["unfinished"]["count"] == Value{20});
        CHECK(outcomes["unfinished"]["share"] == Value{1});
        CHECK(outcomes["unfinished"]["seed"] == Value{5});
        check_has(output_of({"odds", fault_file(name), "--fights", "20"}), {"Unfinished"});
        check_has(output_of({"play", fault_file(name), "--seed", "5"}), {"Unfinished"});
    }
}

TEST_CASE("an unfinished fight meets only a goal that asks for one") {
    const auto met = [](const char* goal) {
        return json_of(
            {"odds", fault_file("overflow"), "--fights", "10", "--goal", goal})["goal"]["count"];
    };
    CHECK(met("rounds > 0") == Value{0});
    CHECK(met("winner != right") == Value{0});
    CHECK(met("winner == unfinished") == Value{10});
}

TEST_CASE("a game with no round cap plays on, until the limit of 1,000 rounds") {
    const Scratch folder;
    const std::string dq9 = folder.write("dq9.toml", R"(format = 2
game = "dq9"
content.monsters.rock = { name = "Rock", look = "slime", level = 1, stats = { hp = 9, attack = 1, defence = 1, agility = 1 }, lists = [{ moves = ["laugh"] }] }
fighters = [{ side = "left", name = "Hero", vocation = "warrior", priorities = ["defend"] },
            { side = "right", name = "Rock", monster = "rock" }])");
    const std::string dofus = folder.write("dofus.toml", R"(format = 2
game = "dofus"
fighters = [{ side = "left", preset = "iop", priorities = ["end-turn"] },
            { side = "right", preset = "cra", priorities = ["end-turn"] }])");
    for (const std::string& file : {dq9, dofus}) {
        CAPTURE(file);
        const Value endless = json_of({"odds", file, "--fights", "3"});
        CHECK(endless["outcomes"]["unfinished"]["count"] == Value{3});
        CHECK(endless["mean_rounds"] == Value{1'000});
        check_has(output_of({"play", file}), {"the limit of 1,000 rounds"});
        const Value capped =
            json_of({"odds", file, "--fights", "3", "--set", "rules.round_cap=1000"});
        CHECK(capped["outcomes"]["draw"]["count"] == Value{3});
    }
}

TEST_CASE("every report counts its unfinished fights, and warns of them") {
    for (const Words& command : analyses_of(fault_file("overflow"))) {
        CAPTURE(command.front());
        const Value report = json_of(command);
        CHECK(report["outcomes"]["unfinished"]["share"] == Value{1});
        CHECK(has(report["warnings"], "kind", "unfinished"));
        check_has(run_rollscope(command).err, {"warning", "met a limit of the engine"});
    }
}

TEST_CASE("every report has the scenario's warnings and assumptions") {
    auto commands = analyses_of(fault_file("crit-res"));
    commands.push_back({"check", fault_file("crit-res")});
    commands.push_back(
        {"matrix", fault_file("crit-res"), "--fights", "2", "--preset", "berserker"});
    for (Words command : commands) {
        CAPTURE(command.front());
        const Value report = json_of(command);
        CHECK(has(report["warnings"], "kind", "migrated"));
        CHECK(has(report["assumptions"], "key", "berserker"));
        const Finished text = run_rollscope(command);
        check_has(text.err, {"warning", "crit-res.toml:13", "250%"});
        CHECK_FALSE(text.out.contains("250%"));
        CHECK((command.front() == "find" ? text.err : text.out)
                  .ends_with("--assumptions lists them.\n"));
        command.emplace_back("--assumptions");
        const Finished listed = run_rollscope(command);
        check_has(listed.out + listed.err, {"The preset berserker: "});
    }
    CHECK(has(json_of({"play", fault_file("crit-res")})["warnings"], "kind", "migrated"));
    check_has(run_rollscope({"play", fault_file("crit-res")}).err, {"250%", "--assumptions"});
    CHECK(has(json_of({"play", fault_file("overflow")})["warnings"], "kind", "unfinished"));
}

TEST_CASE("the assumptions are those of these fighters, and no others") {
    const Scratch folder;
    const std::string file = folder.write("duel.toml", small_duel + R"(
[content.techniques.idle]
name = "Idle"
hits = [{ at = [0.5], coefficient = "100%" }])");
    const Value assumed = json_of({"check", file})["assumptions"];
    CHECK(has(assumed, "key", "jab"));
    CHECK_FALSE(has(assumed, "key", "idle"));
    CHECK_FALSE(has(assumed, "key", "critical")); // the guide's
    CHECK_FALSE(has(assumed, "note", ""));
    CHECK_FALSE(has(
        json_of({"check", file, "--set", "content.techniques.jab.basis=community"})["assumptions"],
        "key", "jab"));
}

TEST_CASE("no shipped scenario or starter has a warning or an unfinished fight") {
    const Scratch folder;
    Words names;
    for (const ShippedScenario& scenario : shipped_scenarios()) {
        names.push_back(scenario.name);
        const std::string starter =
            folder.write(scenario.game + ".toml", output_of({"new", scenario.game}));
        if (!std::ranges::contains(names, starter)) names.push_back(starter);
    }
    for (const std::string& name : names) {
        CAPTURE(name);
        const Value report = json_of({"odds", name, "--fights", "5000"});
        CHECK(report["warnings"] == Value{Value::List{}});
        CHECK(report["outcomes"]["unfinished"]["count"] == Value{0});
        CHECK(report["outcomes"]["unfinished"]["seed"].is_null());
    }
}

} // namespace
} // namespace rollscope::test
