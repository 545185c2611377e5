// Walking to cast, and closing in when nothing is in reach.
#include "tests/engine/games/sword_x_staff/skirmish.hpp"

namespace rollscope::test {
namespace {

TEST_CASE("a fighter walks as far as its Technique needs, and one with nothing ready stays") {
    const auto fight = play_checked(Skirmish{{10, 14}, {10, 10}}.attack(left, "jab"), 2);
    CHECK(moves_of(fight, left) == Texts{"walk 10,11"});
    CHECK(all<event::Move>(fight).at(0).path == Cells{{10, 13}, {10, 12}, {10, 11}});
    CHECK(turns_of(fight, "jab") == Turns{1, 2});
    CHECK(moves_of(fight, right).empty());
}

TEST_CASE("with nothing in reach it closes in, and its Technique stays ready") {
    Skirmish skirmish{{10, 14}, {10, 4}};
    skirmish.attack(left, "jab", "cooldown = 5, zero_initial_cd = true");
    const auto fight = play_checked(skirmish, 4);
    CHECK(moves_of(fight, left) == Texts{"walk 10,10", "walk 10,6", "walk 10,5"});
    CHECK(turns_of(fight, "jab") == Turns{3});
    CHECK(decisions_of(fight, left).at(0).choice == "Keep jab ready");
    CHECK(first_reason(fight, left) == "No target is in reach");
}

TEST_CASE("a turn has four moves in all, whatever is cast between them") {
    Skirmish skirmish{{10, 14}, {10, 6}};
    const auto fight = play_checked(skirmish.bolt(left, "bolt", 5).attack(left, "jab"), 1);
    CHECK(moves_of(fight, left) == Texts{"walk 10,11", "walk 10,10"});
    CHECK(casts_of(fight, left) == Texts{"bolt"});
}

TEST_CASE("a Technique out of reach holds back no later one, and the closing in comes last") {
    Skirmish skirmish{{10, 14}, {10, 6}};
    skirmish.attack(left, "jab");
    const auto fight = play_checked(skirmish.bolt(left, "bolt", 8), 1);
    CHECK(casts_of(fight, left) == Texts{"bolt"});
    CHECK(moves_of(fight, left) == Texts{"walk 10,10"});
    CHECK(indices_of<event::Damage>(fight).at(0) < indices_of<event::Move>(fight).at(0));
}

TEST_CASE("a wall is walked around, and stops no aim") {
    Skirmish walker{{10, 13}, {10, 11}};
    walker.block({{8, 12}, {9, 12}, {10, 12}, {11, 12}, {12, 12}});
    Skirmish caster = walker;
    CHECK(moves_of(play_checked(walker.attack(left, "jab"), 2), left) ==
          Texts{"walk 7,12", "walk 9,11"});

    const auto fight = play_checked(caster.bolt(left, "bolt", 2), 1);
    CHECK(moves_of(fight, left).empty());
    CHECK(damage_to(fight, right) == Amounts{1000});
}

TEST_CASE("an enemy that is walled in is approached as the crow flies") {
    Skirmish skirmish{{10, 14}, {10, 5}};
    skirmish.block({{10, 4}, {10, 6}, {9, 5}, {11, 5}}).attack(left, "jab");
    CHECK(moves_of(play_checked(skirmish, 4), left) == Texts{"walk 10,10", "walk 10,7"});
}

TEST_CASE("it closes in on the nearest enemy") {
    Skirmish skirmish{{10, 14}, {10, 4}};
    skirmish.join(Side::right, {2, 14}).attack(left, "jab");
    CHECK(moves_of(play_checked(skirmish, 1), left) == Texts{"walk 6,14"});
}

TEST_CASE("a fallen character still blocks its cell") {
    Skirmish skirmish{{10, 14}, {10, 13}};
    skirmish.join(Side::right, {10, 11}).stats(right, "hp = 1000").attack(left, "jab");
    const auto fight = play_checked(skirmish, 1);
    CHECK(blows_of(fight, "jab") == Texts{"0>1", "0>2"});
    CHECK(all<event::Move>(fight).at(0).path.size() == 4); // 2 in a straight line
}

TEST_CASE("a buff adds moves, Immobilize leaves none, and a stunned fighter stays") {
    const auto moves_with = [](std::string_view status) {
        Skirmish skirmish{{10, 14}, {10, 2}};
        return moves_of(play_checked(skirmish.attack(left, "jab").holds(left, "it", status), 1),
                        left);
    };
    CHECK(moves_with("modifiers = [{ stat = 'move', add = 2, scaled = false }]") ==
          Texts{"walk 10,8"});
    CHECK(moves_with("control = 'root'").empty());
    CHECK(moves_with("control = 'stun'").empty());
}

TEST_CASE("a heal needs someone who is hurt, and nobody closes in for one") {
    Skirmish skirmish{{10, 14}, {10, 2}};
    skirmish.support(left, "mend", "", "{ do = 'heal', coefficient = 0.01 }");
    const auto whole = play_checked(skirmish, 1);
    CHECK(casts_of(whole, left).empty());
    CHECK(moves_of(whole, left).empty());
    CHECK(first_reason(whole, left) == "Nobody in reach is hurt");
    CHECK(casts_of(play_checked(skirmish.wounded(left, 0.5), 1), left) == Texts{"mend"});
}

TEST_CASE("a Technique with a least range makes its caster step back") {
    Skirmish skirmish{{10, 14}, {10, 13}};
    skirmish.attack(left, "lob", "aim = { at = 'unit', range = 5, least = 3 }");
    CHECK(moves_of(play_checked(skirmish, 1), left) == Texts{"walk 10,16"});
}

TEST_CASE("a walker whose walk has stunned it casts nothing") {
    Skirmish skirmish{{10, 14}, {10, 10}};
    skirmish.status("dazed", "control = 'stun'").attack(left, "jab");
    skirmish.when(left, "clumsy", "on = 'moved'",
                  "{ do = 'apply', on = 'self', status = 'dazed', turns = 1 }");
    const auto fight = play_checked(skirmish, 2);
    CHECK(moves_of(fight, left) == Texts{"walk 10,11"});
    CHECK(turns_of(fight, "jab") == Turns{2});
}

} // namespace
} // namespace rollscope::test
