// The choice of a cell and a target: each priority, each tie-break, and the reason that is given.
#include "tests/engine/games/sword_x_staff/skirmish.hpp"

namespace rollscope::test {
namespace {

constexpr auto wary_bolt = "aim = { at = 'unit', range = 5 }, keeps_distance = true";

// The right fighter stands alone and two others together, all within a burst of the left one.
Skirmish one_and_a_pair(std::string_view fields = "") {
    Skirmish skirmish{{10, 14}, {6, 13}};
    skirmish.join(Side::right, {13, 11}).join(Side::right, {14, 11});
    skirmish.attack(left, "burst", "aim = { at = 'cell', range = 5 }, area = 'square'");
    skirmish.define("techniques", "burst", fields);
    return skirmish;
}

TEST_CASE("by default a Technique goes for the most targets, and says so") {
    Skirmish skirmish = one_and_a_pair();
    const auto fight = play_checked(skirmish, 1);
    CHECK(aims_of(fight, "burst") == Cells{{13, 12}});
    CHECK(blows_of(fight, "burst") == Texts{"0>2", "0>3"});

    const event::Decision why = decisions_of(fight, left).at(0);
    CHECK(why.choice == "burst at [13, 12]");
    CHECK(why.reason ==
          "Targets: most targets, 2 against 1. Cell: the shortest walk, 0 cells against 1");
    REQUIRE(why.candidates.size() == 3);
    CHECK(why.candidates[0].chosen);
    CHECK(why.candidates[0].remark == "Reaches Fighter 2, Fighter 3");
    CHECK_FALSE(why.candidates[1].chosen);
    CHECK(why.candidates[1].remark == "Reaches Right. Beaten: most targets, 2 against 1");
}

TEST_CASE("it walks for one more target") {
    Skirmish skirmish{{10, 14}, {10, 13}};
    skirmish.join(Side::right, {14, 13})
        .attack(left, "spin", "aim = 'self', area = { shape = 'diamond', size = 2 }");
    const auto fight = play_checked(skirmish, 1);
    CHECK(moves_of(fight, left) == Texts{"walk 12,13"});
    CHECK(blows_of(fight, "spin") == Texts{"0>1", "0>2"});
}

TEST_CASE("a marked target comes before the most targets, unless the priorities say otherwise") {
    const auto fight_with = [](std::string_view fields) {
        return play_checked(one_and_a_pair(fields).holds(right, "sigil", "marks = true"), 1);
    };
    CHECK(blows_of(fight_with(""), "burst") == Texts{"0>1"});
    CHECK(first_reason(fight_with(""), left).starts_with("Targets: it hits a marked target"));
    CHECK(blows_of(fight_with("priority = ['most-targets', 'marked']"), "burst") ==
          Texts{"0>2", "0>3"});
}

TEST_CASE("a decoy comes before a marked target") {
    Skirmish skirmish{{10, 14}, {10, 13}};
    skirmish.define("summons", "dummy",
                    "decoy = true, cells = [{ ahead = 2 }], hp = 1, atk = 0, def = 0, spd = 1");
    skirmish.support(left, "link", "aim = 'unit', targets = 'foes'",
                     "{ do = 'summon', unit = 'dummy' }");
    const auto fight =
        play_checked(skirmish.bolt(left, "bolt", 5).holds(right, "sigil", "marks = true"), 1);
    CHECK(aims_of(fight, "bolt") == Cells{{10, 12}});
    CHECK(decisions_of(fight, left).at(1).reason.starts_with("Targets: it hits a decoy"));
}

TEST_CASE("a heal for the lowest HP walks to that ally, and counts its caster too") {
    const auto fight_at = [](double own_share) {
        Skirmish skirmish{{10, 14}, {10, 0}};
        skirmish.join(Side::left, {10, 9}).wounded(third, 0.5).wounded(left, own_share);
        skirmish.support(left, "mend", "aim = { at = 'unit', range = 3 }, priority = ['lowest-hp']",
                         "{ do = 'heal', on = 'ally', coefficient = 0.01 }");
        return play_checked(skirmish, 1);
    };
    const auto for_ally = fight_at(0.75);
    CHECK(moves_of(for_ally, left) == Texts{"walk 10,12"});
    CHECK(heals_to(for_ally, third).size() == 1);
    CHECK(first_reason(for_ally, left).starts_with("Targets: the lowest share of HP."));

    const auto for_itself = fight_at(0.25);
    CHECK(moves_of(for_itself, left).empty());
    CHECK(heals_to(for_itself, left).size() == 1);
}

TEST_CASE("the shortest walk comes before the lowest HP, and that before the nearest aim") {
    const auto fight_with = [](int range, double share) {
        Skirmish skirmish{{10, 14}, {10, 12}};
        skirmish.join(Side::right, {14, 14}).wounded(third, share);
        return play_checked(skirmish.bolt(left, "bolt", range), 1);
    };
    CHECK(blows_of(fight_with(1, 0.5), "bolt") == Texts{"0>1"});
    CHECK(first_reason(fight_with(1, 0.5), left)
              .starts_with("Targets: the shortest walk, 1 cell against 3"));
    CHECK(blows_of(fight_with(5, 0.5), "bolt") == Texts{"0>2"});
    CHECK(first_reason(fight_with(5, 0.5), left)
              .starts_with("Targets: the lowest share of HP among those hit"));
    CHECK(blows_of(fight_with(5, 1), "bolt") == Texts{"0>1"});
    CHECK(first_reason(fight_with(5, 1), left)
              .starts_with("Targets: the nearest aim, 2 cells against 4"));
}

TEST_CASE("of equally near aims, one on a unit is taken") {
    Skirmish skirmish{{10, 14}, {10, 10}};
    skirmish.join(Side::right, {5, 14})
        .attack(left, "lob", "aim = { at = 'cell', range = 4, least = 4 }, area = 'diamond'");
    const auto fight = play_checked(skirmish, 1);
    CHECK(aims_of(fight, "lob") == Cells{{10, 10}});
    CHECK(first_reason(fight, left).starts_with("Targets: it is aimed at a unit"));
}

TEST_CASE("a Technique that keeps its distance is cast from the safest cell") {
    Skirmish skirmish{{10, 14}, {10, 12}};
    for (std::int16_t y = 10; y <= 20; ++y) skirmish.block({{9, y}, {11, y}});
    const auto fight = play_checked(skirmish.attack(left, "bolt", wary_bolt), 1);
    CHECK(moves_of(fight, left) == Texts{"walk 10,17"});
    CHECK(first_reason(fight, left) == "Cell: the safest cell, 5 from the nearest enemy against 4");
}

TEST_CASE("of cells as far from the nearest enemy, the farthest from all is the safest") {
    Skirmish skirmish{{10, 14}, {10, 12}};
    skirmish.join(Side::right, {0, 20}).attack(left, "bolt", wary_bolt);
    const auto fight = play_checked(skirmish, 1);
    CHECK(moves_of(fight, left) == Texts{"walk 13,14"});
    CHECK(first_reason(fight, left) ==
          "Cell: the safest cell, 24 from all enemies together against 22");
}

TEST_CASE("of equally safe cells it takes the nearest") {
    const auto fight = play_checked(Skirmish{{10, 14}, {10, 9}}.attack(left, "bolt", wary_bolt), 1);
    CHECK(moves_of(fight, left).empty());
    CHECK(first_reason(fight, left) == "Cell: the shortest walk, 0 cells against 2");
}

TEST_CASE("a tie goes to the cell nearer the fighter's own edge, on either side") {
    const auto lefts = play_checked(Skirmish{{10, 14}, {10, 12}}.attack(left, "it", wary_bolt), 1);
    CHECK(moves_of(lefts, left) == Texts{"walk 10,17"});
    CHECK(first_reason(lefts, left) == "Cell: a tie, which goes to the cell nearer its own edge");
    CHECK(moves_of(play_checked(Skirmish{{10, 14}, {10, 12}}.attack(right, "it", wary_bolt), 1),
                   right) == Texts{"walk 10,9"});
    CHECK(moves_of(play_checked(Skirmish{{8, 10}, {10, 10}}.attack(right, "it", wary_bolt), 1),
                   right) == Texts{"walk 13,10"});
}

TEST_CASE("only the last cast with something to act on keeps its distance") {
    const auto casts_before_the_walk = [](Duel& duel) {
        const auto fight = play_checked(duel, 1);
        const EventIndex walk = indices_of<event::Move>(fight).at(0);
        return std::ranges::count_if(indices_of<event::Action>(fight),
                                     [&](EventIndex cast) { return cast < walk; });
    };
    Skirmish skirmish{{10, 14}, {10, 12}};
    skirmish.attack(left, "one", wary_bolt);
    CHECK(casts_before_the_walk(Skirmish{skirmish}.attack(left, "two", wary_bolt)) == 1);
    CHECK(casts_before_the_walk(Skirmish{skirmish}.attack(left, "two", "cooldown = 3")) == 0);
    CHECK(casts_before_the_walk(
              skirmish.support(left, "mend", "", "{ do = 'heal', coefficient = 0.01 }")) == 0);
}

TEST_CASE("with one option there is no runner-up") {
    Skirmish skirmish{{10, 14}, {10, 9}};
    const auto fight = play_checked(skirmish.attack(left, "jab"), 1);
    CHECK(decisions_of(fight, left).at(0).choice == "jab on Right from [10, 10]");
    CHECK(first_reason(fight, left) == "It can reach nobody else, and from no other cell");
}

TEST_CASE("an area spares its caster's side") {
    Skirmish skirmish{{10, 14}, {10, 13}};
    skirmish.join(Side::left, {11, 13}).attack(left, "burst", "aim = 'unit', area = 'square'");
    CHECK(blows_of(play_checked(skirmish, 1), "burst") == Texts{"0>1"});
}

} // namespace
} // namespace rollscope::test
