// Gold, drops and thefts: in one fight, in its summary, and over many.
#include "engine/analysis/odds/shards.hpp"
#include "engine/report/story/summary_report.hpp"
#include "tests/engine/games/dq9/shorthand.hpp"

#include <fmt/format.h>

namespace rollscope::test {
namespace {

using namespace shorthand;

Encounter about_to_fall(std::string_view monster, std::string_view member = "") {
    Encounter encounter;
    encounter.member(member).monster(fmt::format("hp = 1, {}", monster));
    return encounter;
}

Texts told_rewards(const Timeline& fight) {
    return reward_lines(fight, summary_of(fight, moments_of(fight)).rewards);
}

TEST_CASE("a win gives the gold of the monsters that fell, and further players add none") {
    Encounter encounter = about_to_fall("monster = 'slime', actions = ['laugh']");
    encounter.rules("players = 4")
        .monster("monster = 'dracky', hp = 1, actions = ['laugh']")
        .monster("monster = 'metal-slime', actions = ['flee']")
        .rules("scripted = false");
    // 4 + 10 gold, and (2 + 10) × 1.3 experience.
    CHECK(told_rewards(encounter.play(3)) == Texts{"Ann: 15 experience, 14 gold"});
}

TEST_CASE("only a multiplier that says so raises the gold") {
    const auto rewards = [](bool gold) {
        return told_rewards(
            about_to_fall("group = 1", plan({"boon"}))
                .define("monsters", "dummy", "experience = 100, gold = 33")
                .define("skills", "boon",
                        fmt::format("name = 'Boon', reach = 'self', effects = [{{ type = "
                                    "'experience', least = 1.5, most = 1.5, gold = {} }}]",
                                    gold))
                .play(2));
    };
    CHECK(rewards(true) == Texts{"Ann: 150 experience, 49 gold"});
    CHECK(rewards(false) == Texts{"Ann: 150 experience, 33 gold"});
    CHECK((*shipped("dq9-solo").content)["skills"]["haulellujah"]["effects"]
              .items()[1]["gold"]
              .flag());
}

TEST_CASE("a boss's third item is rolled apart from its other two") {
    const Timeline fight =
        about_to_fall("monster = 'nemean', stats.defence = 0").play(1, {{"drop", 1}, {"drop", 1}});
    CHECK(permilles_of(fight, "drop") == Amounts{20, 31});
    CHECK(told_rewards(fight) ==
          Texts{"Ann: 15,000 experience, 967 gold, Invincible trousers, White tights"});
}

TEST_CASE("a legacy boss's drops go by its level") {
    const auto rolls = [](int level) {
        const Timeline fight =
            about_to_fall(fmt::format("monster = 'dragonlord', actions = ['laugh'], boss_level = "
                                      "{}, stats.defence = 0",
                                      level))
                .play();
        Texts found;
        for (const event::Roll& roll : rolls_of(fight, "drop"))
            found.push_back(fmt::format("{} {:.3f}", roll.about, roll.chance.value));
        return found;
    };
    CHECK(rolls(1) == Texts{"Red orb 0.050", "Alefgard boots 0.150", "Mini medal 1.000"});
    CHECK(rolls(50) == Texts{"Red orb 0.075", "Psaro's map 0.200", "Mini medal 1.000"});
    CHECK(rolls(99) == Texts{"Red orb 0.100", "Psaro's map 0.400", "Mini medal 1.000"});
    CHECK(refusal(about_to_fall("boss_level = 2").checked()).contains("for a legacy boss"));
}

TEST_CASE("odds give the mean of each reward, and shards add up to the same") {
    const OddsRequest request{about_to_fall("monster = 'slime'").scenario(), {}, {1, 20'000}};
    const Odds odds = must(analyse(request));
    const auto rows = reward_rows(odds, request.scenario.matchup->accounts());
    REQUIRE(rows.size() == 4);
    CHECK(rows[0].mean == 2);
    CHECK(rows[1].mean == 4);
    // The rare item is 1 in 16, and the common one 1 in 8 of the rest: each to four deviations.
    CHECK(rows[2].name == "Medicinal herb");
    CHECK(std::abs(rows[2].mean - 15.0 / 128) < 0.0091);
    CHECK(rows[3].name == "Slimedrop");
    CHECK(std::abs(rows[3].mean - 1.0 / 16) < 0.0069);

    ShardMerger merger;
    for (const std::int64_t number : {2, 1}) {
        const Shard shard{number, 2};
        const Odds part =
            must(analyse(OddsRequest{request.scenario, {}, shard.part_of(request.sampling)}));
        must(merger.add(shard_report(part, request, shard)));
    }
    const Merged merged = must(std::move(merger).finish());
    CHECK(odds_report(merged.odds, merged.legend)["rewards"] ==
          odds_report(odds, legend_of(request.scenario))["rewards"]);
}

TEST_CASE("a theft is counted apart from a drop") {
    // Six times 1 in 8 is over the cap of a half, and the rare item is 6 in 16 of the rest.
    const Scenario scenario = Encounter{}
                                  .rules("round_cap = 1")
                                  .member(plan({"half-inch"}, "stats.deftness = 999"))
                                  .monster("monster = 'slime'")
                                  .scenario();
    const auto rows = reward_rows(must(analyse(OddsRequest{scenario, {}, {1, 10'000}})),
                                  scenario.matchup->accounts());
    REQUIRE(rows.size() == 4);
    CHECK(rows[2].label() == "Medicinal herb (stolen)");
    CHECK(std::abs(rows[2].mean - 0.5) < 0.02);
    CHECK(std::abs(rows[3].mean - 3.0 / 16) < 0.016);
}

} // namespace
} // namespace rollscope::test
