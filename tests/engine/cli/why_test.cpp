// The command why.
#include "tests/engine/cli/command.hpp"

namespace rollscope::test {
namespace {

// A Hero who may only attack has no way to heal, and loses.
TEST_CASE("why gives causes with seeds, and break-even settings that can be applied") {
    const std::string only_attacks = R"(fighters.0.priorities=["attack"])";
    const Value report = json_of({"why", "dq9-boss", "--set", only_attacks, "--fights", "100"});
    CHECK(report["fights"].integer() == 100);
    CHECK(report["outcomes"]["unfinished"]["count"].integer() == 0);
    std::string texts;
    for (const Value& cause : report["causes"].items()) {
        CHECK(cause["seed"].integer() >= 1);
        CHECK(cause["seed"].integer() <= 100);
        CHECK_FALSE(cause["figures"].items().empty());
        texts += cause["key"].text() + ": " + cause["text"].text() + '\n';
    }
    check_has(texts, {"unused_skills: In 100 fights, Hero never uses Heal, Crack", "last_blow: "});

    REQUIRE_FALSE(report["break_even"].items().empty());
    const Value& even = report["break_even"].items().front();
    CHECK(even["to"].number() > even["from"].number());
    const Value odds =
        json_of({"odds", "dq9-boss", "--set", only_attacks, "--set", even["set"].text()});
    CHECK(std::abs(odds["outcomes"]["left"]["share"].number() - even["chance"]["share"].number()) <
          0.05);
}

TEST_CASE("why finds the break-even value of the stat that is asked for") {
    const Value report = json_of({"why", "dq9-boss", "--fights", "20", "--stat", "defence", "--set",
                                  "fighters.0.stats.hp=40"});
    REQUIRE(report["break_even"].items().size() == 1);
    CHECK(report["break_even"].items().front()["stat"].text() == "defence");
    check_has(complaint_of({"why", "dq9-boss", "--stat", "defxnce"}), {"--stat", "defence"});
    check_has(complaint_of({"why", "dq9-boss", "--stat", "fighters.0.level"}),
              {"not a stat of this fighter"});
}

// A Hero who cannot be hurt fails to win only where the fight meets the limit of rounds.
TEST_CASE("why warns of the unfinished fights behind a break-even value") {
    const Value report =
        json_of({"why", "dq9-boss", "--fights", "20", "--stat", "attack", "--set",
                 "fighters.0.stats.defence=999", "--set", "fighters.0.stats.hp=999"});
    REQUIRE(report["warnings"].items().size() == 1);
    check_has(report["warnings"].items().front()["text"].text(),
              {"behind the break-even values", "limit of the engine"});
}

TEST_CASE("why names a fighter on the right, and refuses one that is not there") {
    check_has(output_of({"why", "dq9-boss", "--fighter", "Wight knight", "--fights", "20",
                         "--no-break-even"}),
              {"Wight knight wins ", " of 20 fights.", "[seed "});
    check_has(complaint_of({"why", "dq9-boss", "--fighter", "2"}), {"--fighter", "2 fighters"});
    check_has(complaint_of({"why", "dq9-boss", "--fights", "1M"}), {"--fights"});
}

} // namespace
} // namespace rollscope::test
