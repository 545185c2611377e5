// The moves that a Technique gives its own caster: leaps, dashes and retreats.
#include "tests/engine/games/sword_x_staff/skirmish.hpp"

namespace rollscope::test {
namespace {

constexpr auto pounce = "aim = { at = 'free', range = 4 }, area = 'diamond', approach = 'leap'";
constexpr auto charge = "area = { shape = 'front', size = 5 }, approach = 'dash'";

TEST_CASE("a leap lands on its aim, over anything, and then hits") {
    Skirmish skirmish{{10, 14}, {10, 9}};
    for (std::int16_t x = 0; x <= 20; ++x) skirmish.block({{x, 12}});
    const auto fight = play_checked(skirmish.attack(left, "pounce", pounce), 1);
    CHECK(moves_of(fight, left) == Texts{"jump 10,10"});
    CHECK(damage_to(fight, right) == Amounts{1000});
    CHECK(indices_of<event::Move>(fight).at(0) < indices_of<event::Hit>(fight).at(0));
}

TEST_CASE("a leap costs no move, whether the walk comes before it or after") {
    CHECK(moves_of(play_checked(Skirmish{{10, 14}, {10, 5}}.attack(left, "pounce", pounce), 1),
                   left) == Texts{"walk 10,10", "jump 10,6"});

    Skirmish skirmish{{10, 14}, {10, 9}};
    skirmish.join(Side::right, {15, 10}).stats(right, "hp = 1000");
    const auto fight = play_checked(skirmish.attack(left, "pounce", pounce).attack(left, "jab"), 1);
    CHECK(moves_of(fight, left).at(0) == "jump 10,10");
    CHECK(moves_of(fight, left).at(1) == "walk 14,10");
}

TEST_CASE("a leap to a target lands on the nearest free cell beside it, and needs one") {
    Skirmish skirmish{{10, 14}, {10, 9}};
    skirmish.attack(left, "spring", "aim = { at = 'unit', range = 5 }, approach = 'leap-beside'");
    CHECK(moves_of(play_checked(skirmish, 1), left) == Texts{"jump 10,10"});
    CHECK(moves_of(play_checked(skirmish.block({{10, 10}, {9, 9}, {11, 9}}), 1), left) ==
          Texts{"jump 10,8"});
    CHECK(casts_of(play_checked(skirmish.block({{10, 8}}), 1), left).empty());
}

TEST_CASE("a dash goes through units to its fifth cell, and hits the strip that it crossed") {
    Skirmish skirmish{{10, 14}, {10, 12}};
    skirmish.join(Side::right, {10, 10}).attack(left, "charge", charge);
    const auto fight = play_checked(skirmish, 1);
    CHECK(moves_of(fight, left) == Texts{"jump 10,9"});
    CHECK(blows_of(fight, "charge") == Texts{"0>1", "0>2"});

    // Of the cells around the fifth, the one below is taken, and the left one is tried next.
    CHECK(moves_of(play_checked(skirmish.join(Side::left, {10, 9}), 1), left) == Texts{"jump 9,9"});
}

TEST_CASE("a dash that would leave the map ends on it") {
    CHECK(moves_of(play_checked(Skirmish{{10, 2}, {10, 1}}.attack(left, "charge", charge), 1),
                   left) == Texts{"jump 10,0"});
}

TEST_CASE("a retreat goes straight back after the hit, and stops when it is blocked") {
    Skirmish skirmish{{10, 14}, {10, 13}};
    skirmish.attack(left, "jab", "", "{ do = 'retreat', cells = 3 }");
    const auto fight = play_checked(skirmish, 1);
    CHECK(moves_of(fight, left) == Texts{"jump 10,17"});
    CHECK(indices_of<event::Damage>(fight).at(0) < indices_of<event::Move>(fight).at(0));
    CHECK(moves_of(play_checked(skirmish.block({{10, 16}}), 1), left) == Texts{"jump 10,15"});
    CHECK(moves_of(play_checked(skirmish.block({{10, 15}}), 1), left).empty());
}

TEST_CASE("a retreat in answer to a hit goes by its own fighter's facing, not the attacker's") {
    Skirmish skirmish{{10, 14}, {10, 11}};
    skirmish.bolt(left, "bolt", 5)
        .when(right, "flinch", "on = 'hit-taken'", "{ do = 'retreat', cells = 2 }");
    CHECK(moves_of(play_checked(skirmish, 1), right) == Texts{"jump 10,9"});
}

} // namespace
} // namespace rollscope::test
