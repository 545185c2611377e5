// Cells that burn: whom they hit and when, and how long they last.
#include "tests/engine/games/sword_x_staff/skirmish.hpp"

#include <fmt/format.h>

namespace rollscope::test {
namespace {

constexpr auto lay_coals = "{ do = 'apply', status = 'coals', turns = 3 }";

// A status like Burn, whose hit is 100%.
void define_coals(Duel& duel) {
    std::string triggers;
    for (const char* moment : {"applied", "turn-start", "moved"})
        triggers += fmt::format(R"({{ on = '{}', effects = [{{ do = 'strike', coefficient = 1,
            chains = false, falloff = 0.35, falloff_steps = 3 }}] }},)",
                                moment);
    duel.status("coals", fmt::format("kind = 'neutral', ground = true, triggers = [{}]", triggers));
}

void kindles(Duel& duel, FighterId who, std::string_view key,
             std::string_view effects = lay_coals) {
    duel.support(who, key,
                 "aim = { at = 'unit', range = 9 }, area = 'diamond', targets = 'foes', uses = 1",
                 effects);
}

// On its first turn the left fighter sets fire to the right one's cell and the four around it.
Skirmish on_coals(std::string_view effects = lay_coals) {
    Skirmish skirmish{{10, 14}, {10, 10}};
    define_coals(skirmish);
    kindles(skirmish, left, "kindle", effects);
    return skirmish;
}

TEST_CASE("a cell burns as it appears and as a turn starts there, for three of its maker's turns") {
    Skirmish skirmish = on_coals();
    CHECK(ground_of(play_checked(skirmish, 3), "coals") ==
          Cells{{10, 9}, {9, 10}, {10, 10}, {11, 10}, {10, 11}});
    const auto fight = play_checked(skirmish, 5);
    CHECK(damage_from(fight, "kindle") == Amounts{1000, 1000, 1000, 1000});
    CHECK(ground_of(fight, "coals").empty());
}

TEST_CASE("only the cell where a move ends burns") {
    Skirmish across = on_coals();
    CHECK(damage_from(play_checked(across.attack(right, "jab"), 1), "kindle") ==
          Amounts{1000, 1000});
    Skirmish onto = on_coals();
    CHECK(damage_from(play_checked(onto.bolt(right, "bolt", 3), 1), "kindle") ==
          Amounts{1000, 1000, 650});
}

TEST_CASE("a push onto a burning cell burns, and repeats in a turn lose 35% three times at most") {
    Skirmish skirmish = on_coals();
    skirmish.technique(left, "rattle", R"(aim = { at = 'unit', range = 9 }, area = 'diamond',
        hits = [{ at = [0, 2], effects = [{ do = 'push' }] },
                { at = [1, 3], effects = [{ do = 'push', way = 'toward-caster' }] }])");
    CHECK(damage_from(play_checked(skirmish, 1), "kindle") ==
          Amounts{1000, 650, 422, 274, 274, 1000});
}

TEST_CASE("a cell spares its maker's side, and lies on no blocked cell") {
    Skirmish skirmish = on_coals();
    const auto fight = play_checked(skirmish.join(Side::left, {9, 10}).block({{11, 10}}), 1);
    CHECK(blows_of(fight, "kindle") == Texts{"0>1", "0>1"});
    CHECK(ground_of(fight, "coals") == Cells{{10, 9}, {9, 10}, {10, 10}, {10, 11}});
}

TEST_CASE("each cell is rolled for, and Effect RES does not count") {
    Skirmish skirmish = on_coals("{ do = 'apply', status = 'coals', turns = 3, chance = 0.4 }");
    const auto fight = play_checked(skirmish.stats(right, "effect_res = 1000"), 1,
                                    {{"ground", 0}, {"ground", 1}, {"ground", 1}});
    CHECK(chances_of(fight, "ground") == std::vector(5, 0.4));
    CHECK(ground_of(fight, "coals").size() == 2);
    CHECK(damage_from(fight, "kindle").empty());
}

TEST_CASE("a new cell replaces the old one") {
    Skirmish skirmish = on_coals();
    kindles(skirmish.join(Side::left, {10, 6}), third, "rekindle");
    const auto fight = play_checked(skirmish, 2);
    CHECK(blows_of(fight, "kindle") == Texts{"0>1", "0>1"});
    CHECK(blows_of(fight, "rekindle") == Texts{"2>1", "2>1"});
    CHECK(ground_of(fight, "coals").size() == 5);
}

TEST_CASE("the cells go out when their maker falls") {
    Skirmish skirmish = on_coals();
    skirmish.join(Side::left, {0, 0}).bolt(right, "bolt", 4).stats(left, "hp = 1000");
    const auto fight = play_checked(skirmish, 2);
    CHECK(damage_from(fight, "kindle") == Amounts{1000, 1000});
    CHECK(ground_of(fight, "coals").empty());
}

TEST_CASE("a fighter that a cell fells on its way casts nothing") {
    Skirmish skirmish = on_coals();
    skirmish.bolt(right, "bolt", 3).stats(right, "hp = 2500");
    const auto alone = play_checked(skirmish, 2);
    CHECK(casts_of(alone, right).empty());
    CHECK(alone.end()->outcome == Outcome::left);
    CHECK(casts_of(play_checked(skirmish.join(Side::right, {0, 0}), 2), right).empty());
}

} // namespace
} // namespace rollscope::test
