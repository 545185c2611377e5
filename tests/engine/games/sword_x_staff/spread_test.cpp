// Hits that go from one unit to others: chains, bounces, scatter and waves.
#include "tests/engine/games/sword_x_staff/skirmish.hpp"

namespace rollscope::test {
namespace {

// The left fighter aims at the right one, on [10, 10], with others of its side on `cells`.
Skirmish spreading(std::string_view fields, const Cells& cells) {
    Skirmish skirmish{{10, 14}, {10, 10}};
    for (const Cell cell : cells) skirmish.join(Side::right, cell);
    skirmish.holds(left, "planted", "control = 'root'")
        .attack(left, "arc", "aim = { at = 'unit', range = 4 }")
        .define("techniques", "arc", fields);
    return skirmish;
}

Texts arcs_of(Skirmish skirmish, Script script = {}) {
    return blows_of(play_checked(skirmish, 1, std::move(script)), "arc");
}

TEST_CASE("a chain jumps to an enemy within reach of the last, never twice, and ends with none") {
    constexpr auto chain = "spread = { kind = 'chain', jumps = 5, reach = 2 }";
    CHECK(arcs_of(spreading(chain, {{10, 6}, {10, 8}, {10, 3}})) == Texts{"0>1", "0>3", "0>2"});
    CHECK(arcs_of(spreading(chain, {})) == Texts{"0>1"});
}

TEST_CASE("a chain picks evenly, and makes no more than its jumps") {
    Skirmish skirmish = spreading("spread = { kind = 'chain', reach = 2 }", {{9, 9}, {11, 9}});
    const auto fight = play_checked(skirmish, 1, {{"target", 1}});
    CHECK(rolls_of(fight, "target").at(0).choices ==
          std::vector<Choice>{{"Fighter 2", 1}, {"Fighter 3", 1}});
    CHECK(blows_of(fight, "arc") == Texts{"0>1", "0>3"});
}

TEST_CASE("a chain's forks go to different enemies") {
    CHECK(arcs_of(spreading("spread = { kind = 'chain', reach = 2, forks = 2 }",
                            {{9, 9}, {11, 9}})) == Texts{"0>1", "0>2", "0>3"});
}

TEST_CASE("a chain goes on from an enemy that it has felled, but not past the fight's end") {
    Skirmish skirmish = spreading("spread = { kind = 'chain', jumps = 3, reach = 2 }", {{10, 8}});
    skirmish.stats(right, "hp = 1000").stats(third, "hp = 1000");
    const auto fight = play_checked(skirmish, 1);
    CHECK(blows_of(fight, "arc") == Texts{"0>1", "0>2"});
    CHECK(fight.end()->outcome == Outcome::left);
}

TEST_CASE("a bounce prefers an enemy that it has not hit, then comes back, but never stays") {
    constexpr auto bounce = "spread = { kind = 'bounce', jumps = 4, reach = 2 }";
    CHECK(arcs_of(spreading(bounce, {{9, 9}, {11, 9}})) ==
          Texts{"0>1", "0>2", "0>3", "0>1", "0>2"});
    CHECK(arcs_of(spreading(bounce, {{9, 9}})) == Texts{"0>1", "0>2", "0>1", "0>2", "0>1"});
    CHECK(arcs_of(spreading(bounce, {{10, 7}})) == Texts{"0>1"});
}

TEST_CASE("falloff counts for each target apart") {
    Skirmish skirmish =
        spreading("spread = { kind = 'bounce', jumps = 3, reach = 2 }, falloff = 0.5", {{9, 9}});
    CHECK(damage_from(play_checked(skirmish, 1), "arc") == Amounts{1000, 1000, 500, 500});
}

TEST_CASE("a scatter's first hits are sure, and each other falls on any cell of the area") {
    Skirmish skirmish = spreading(R"(area = { shape = 'diamond', size = 2 }, random = { sure = 2 },
        hits = [{ at = [0, 1, 2, 3, 4], coefficient = 1 }])",
                                  {{9, 9}});
    const auto fight = play_checked(
        skirmish, 1, {{"target", 1}, {"target", 0}, {"scatter", 0}, {"scatter", 1}, {"target", 1}});
    CHECK(chances_of(fight, "scatter") == std::vector(3, 2.0 / 13));
    CHECK(blows_of(fight, "arc") == Texts{"0>2", "0>1", "0>2"});
    REQUIRE(all<event::Impact>(fight).size() == 5);
    for (const auto& impact : all<event::Impact>(fight)) CHECK(impact.cells.size() == 1);
}

TEST_CASE("a sure hit of a scatter finds nobody once its area is empty") {
    Skirmish skirmish = spreading(
        "area = 'diamond', random = { sure = 3 }, hits = [{ at = [0, 1, 2], coefficient = 1 }]",
        {{0, 0}});
    skirmish.stats(right, "hp = 1000");
    CHECK(arcs_of(skirmish) == Texts{"0>1"});
}

TEST_CASE("each wave picks an enemy in the area and hits those around it, even outside the area") {
    const Skirmish skirmish = spreading(R"(area = { shape = 'diamond', size = 2 },
        spread = { kind = 'waves', reach = 1 }, hits = [{ at = [0, 1], coefficient = 1 }])",
                                        {{10, 8}, {10, 7}});
    CHECK(arcs_of(skirmish, {{"target", 0}, {"target", 1}}) == Texts{"0>1", "0>2", "0>3"});
}

TEST_CASE("each target of an area has its own rolls") {
    Skirmish skirmish = spreading("area = 'diamond'", {{10, 9}});
    const auto fight = play_checked(skirmish, 1, {{"critical", 0}, {"critical", 1}});
    const auto damages = all<event::Damage>(fight);
    REQUIRE(damages.size() == 2);
    CHECK_FALSE(damages[0].critical);
    CHECK(damages[1].critical);
}

TEST_CASE("a Technique for one target in its area hits the one with the lowest share of HP") {
    Skirmish skirmish = spreading("area = 'diamond', one_target = true", {{10, 9}});
    CHECK(arcs_of(skirmish.wounded(third, 0.5)) == Texts{"0>2"});
}

} // namespace
} // namespace rollscope::test
