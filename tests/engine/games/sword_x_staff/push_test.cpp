// The moves that are forced on a fighter: pushes, collisions, pulls and Repelling Wind.
#include "tests/engine/games/sword_x_staff/skirmish.hpp"

namespace rollscope::test {
namespace {

constexpr auto shove_two = "{ do = 'push', cells = 2 }";

Skirmish shoving(Cell victim, std::string_view effects = shove_two) {
    Skirmish skirmish{{10, 14}, victim};
    skirmish.bolt(left, "shove", 5, effects);
    return skirmish;
}

Texts victims_moves(Skirmish skirmish, Script script = {}) {
    return moves_of(play_checked(skirmish, 1, std::move(script)), right);
}

// The right fighter wears it, 4 cells from the left one.
Skirmish against_repelling_wind() {
    Skirmish skirmish{{10, 14}, {10, 10}, Shipped::used};
    skirmish.fighter(right, "class = 'archmage', charms = ['repelling-wind']");
    skirmish.stats(left, "hp = 100000000");
    return skirmish;
}

TEST_CASE("a push goes away from its caster along the longer axis, and sideways on a diagonal") {
    CHECK(victims_moves(shoving({10, 13})) == Texts{"push 10,11"});
    CHECK(victims_moves(shoving({9, 17})) == Texts{"push 9,19"});
    CHECK(victims_moves(shoving({8, 12})) == Texts{"push 6,12"});
    CHECK(victims_moves(shoving({10, 10}, "{ do = 'push', way = 'toward-caster' }")) ==
          Texts{"push 10,11"});
}

TEST_CASE("a push that is not stopped does no harm") {
    Skirmish skirmish = shoving({10, 13});
    CHECK(damage_to(play_checked(skirmish.block({{10, 10}}), 1), right) == Amounts{1000});
}

TEST_CASE("a collision deals 60% of the pusher's ATK, or 10% of the victim's max HP if less") {
    Skirmish skirmish = shoving({10, 13});
    const auto fight = play_checked(skirmish.block({{10, 11}}), 1);
    CHECK(moves_of(fight, right) == Texts{"push 10,12"});
    CHECK(damage_to(fight, right) == Amounts{1000, 600});
    CHECK(damage_to(play_checked(skirmish.stats(right, "hp = 5000"), 1), right) ==
          Amounts{1000, 500});
    CHECK(damage_to(play_checked(skirmish.rules("collisions = false"), 1), right) == Amounts{1000});
}

TEST_CASE("a unit and the map's edge stop a push too, and only the one who is pushed is hurt") {
    Skirmish skirmish = shoving({10, 13});
    const auto fight = play_checked(skirmish.join(Side::right, {10, 12}), 1);
    CHECK(moves_of(fight, right).empty());
    CHECK(blows_of(fight, "shove") == Texts{"0>1", "0>1"});

    Skirmish at_the_edge = shoving({10, 19});
    CHECK(damage_to(play_checked(at_the_edge, 1), right) == Amounts{1000, 600});
}

TEST_CASE("neither the stage nor DEF lessens a collision") {
    Skirmish skirmish = shoving({10, 13});
    skirmish.block({{10, 12}}).rules("stage = true").stats(right, "def = 1000");
    CHECK(damage_to(play_checked(skirmish, 1), right) == Amounts{100, 600});
}

TEST_CASE("a collision can end the fight") {
    Skirmish skirmish = shoving({10, 13});
    skirmish.block({{10, 12}}).attack(left, "jab").stats(right, "hp = 1100");
    const auto fight = play_checked(skirmish, 1);
    CHECK(fight.end()->outcome == Outcome::left);
    CHECK(casts_of(fight, left) == Texts{"shove"});
}

TEST_CASE("a push's chance is a base chance, which Effect RES lowers") {
    Skirmish skirmish = shoving({10, 13}, "{ do = 'push', chance = 0.5 }");
    CHECK(victims_moves(skirmish).empty());
    CHECK(victims_moves(skirmish, {{"push", 1}}) == Texts{"push 10,12"});
    CHECK(chances_of(play_checked(skirmish, 1), "push") == std::vector{0.5});
    CHECK(chances_of(play_checked(skirmish.stats(right, "effect_res = 1000"), 1), "push") ==
          std::vector{0.25});
}

TEST_CASE("a hit that misses moves nobody, and Frozen and Immobilize hold a fighter in place") {
    for (const char* status : {"modifiers = [{ stat = 'dodge', add = 1, scaled = false }]",
                               "control = 'freeze'", "control = 'root'"})
        for (const char* effect : {shove_two, "{ do = 'pull' }"}) {
            Skirmish skirmish = shoving({10, 11}, effect);
            skirmish.holds(right, "it", status);
            CHECK_MESSAGE(victims_moves(skirmish).empty(), status, effect);
        }
    Skirmish stunned = shoving({10, 11});
    stunned.holds(right, "it", "control = 'stun'");
    CHECK(victims_moves(stunned) == Texts{"push 10,9"});
}

TEST_CASE("a push can take its victim out of a cast's later hits") {
    Skirmish skirmish{{10, 14}, {10, 13}};
    skirmish.technique(left, "drive", R"(area = { shape = 'front', size = 2 }, hits = [
        { at = [0, 1, 2], coefficient = 1, effects = [{ do = 'push' }] }])");
    const auto fight = play_checked(skirmish, 1);
    CHECK(moves_of(fight, right) == Texts{"push 10,12", "push 10,11"});
    CHECK(damage_to(fight, right) == Amounts{1000, 1000});
}

TEST_CASE("a push sideways goes away from a dash's line") {
    Skirmish skirmish{{10, 14}, {9, 12}};
    skirmish.join(Side::right, {11, 11}).join(Side::right, {10, 10});
    skirmish.attack(left, "charge",
                    "area = { shape = 'front', size = 5, width = 3 }, approach = 'dash'",
                    "{ do = 'push', way = 'sideways' }");
    const auto fight = play_checked(skirmish, 1);
    CHECK(last_cell(fight, right) == Cell{8, 12});
    CHECK(last_cell(fight, third) == Cell{12, 11});
    CHECK(last_cell(fight, fourth) == Cell{11, 10});
}

TEST_CASE("a pull takes its victim to the free cell nearest its anchor, and never collides") {
    // The search for a free cell looks down first, which is behind this caster.
    CHECK(victims_moves(shoving({10, 9}, "{ do = 'pull' }")) == Texts{"push 10,15"});
    CHECK(victims_moves(shoving({10, 9}, "{ do = 'pull', to = 'front' }")) == Texts{"push 10,13"});

    Skirmish beside = shoving({11, 14}, "{ do = 'pull' }");
    const auto fight = play_checked(beside, 1);
    CHECK(moves_of(fight, right).empty());
    CHECK(damage_to(fight, right) == Amounts{1000});
}

TEST_CASE("a pull to the aim gathers its victims there") {
    Skirmish skirmish{{10, 14}, {8, 10}};
    skirmish.join(Side::right, {12, 10})
        .attack(left, "vortex",
                "aim = { at = 'cell', range = 5 }, area = { shape = 'diamond', size = 2 }",
                "{ do = 'pull', to = 'aim' }");
    const auto fight = play_checked(skirmish, 1);
    CHECK(last_cell(fight, right) == Cell{10, 10});
    CHECK(last_cell(fight, third) == Cell{10, 11});
}

TEST_CASE("Repelling Wind throws a walker back, who comes again and keeps its Technique ready") {
    Skirmish skirmish = against_repelling_wind();
    skirmish.attack(left, "jab", "cooldown = 5, zero_initial_cd = true");
    const auto fight = play_checked(skirmish, 2, {{"trigger", 1}});
    CHECK(moves_of(fight, left) == Texts{"walk 10,11", "push 10,13", "walk 10,12", "walk 10,11"});
    CHECK(chances_of(fight, "trigger") == std::vector{0.75, 0.75}); // the last walk began within
    CHECK(blows_of(fight, "repelling-wind") == Texts{"1>0"});
    CHECK(turns_of(fight, "jab") == Turns{2});
}

TEST_CASE("a walker that is thrown back casts if it has the moves to come again") {
    Skirmish skirmish = against_repelling_wind();
    const auto fight = play_checked(skirmish.bolt(left, "bolt", 2), 1, {{"trigger", 1}});
    CHECK(moves_of(fight, left) == Texts{"walk 10,12", "push 10,14", "walk 10,12"});
    CHECK(turns_of(fight, "bolt") == Turns{1});
}

TEST_CASE("Repelling Wind answers a leap, whose hit still lands where it was aimed") {
    Skirmish skirmish = against_repelling_wind();
    skirmish.attack(left, "pounce",
                    "aim = { at = 'free', range = 4 }, area = 'diamond', approach = 'leap'");
    const auto fight = play_checked(skirmish, 1, {{"trigger", 1}});
    CHECK(moves_of(fight, left) == Texts{"jump 10,11", "push 10,13"});
    CHECK(blows_of(fight, "pounce") == Texts{"0>1"});
}

TEST_CASE("Repelling Wind answers neither a pull nor its wearer's own walk") {
    const auto pulled =
        play_checked(against_repelling_wind().bolt(right, "hook", 5, "{ do = 'pull' }"), 1);
    CHECK(moves_of(pulled, left) == Texts{"push 10,11"});
    CHECK(rolls_of(pulled, "trigger").empty());

    const auto approached = play_checked(against_repelling_wind().attack(right, "jab"), 1);
    CHECK(moves_of(approached, right) == Texts{"walk 10,13"});
    CHECK(rolls_of(approached, "trigger").empty());
}

} // namespace
} // namespace rollscope::test
