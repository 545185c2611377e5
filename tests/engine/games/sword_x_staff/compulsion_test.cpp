// What narrows a fighter's choice of target: Taunt, Fear, Frenzy and Stealth.
#include "tests/engine/games/sword_x_staff/skirmish.hpp"

namespace rollscope::test {
namespace {

// The right fighter is next to the left one, and a third of its side stands to the east.
Skirmish with_a_far_enemy(std::int16_t x) {
    Skirmish skirmish{{10, 14}, {10, 13}};
    skirmish.join(Side::right, {x, 14});
    return skirmish;
}

// A buff, a summon and an attack.
Duel& of_each_kind(Duel& duel) {
    return duel.status("bold", "")
        .define("summons", "pup", "hp = 1, atk = 1, def = 0, spd = 1, acts_at_once = false")
        .support(left, "brace", "", "{ do = 'apply', on = 'self', status = 'bold' }")
        .support(left, "call", "", "{ do = 'summon', unit = 'pup' }")
        .attack(left, "jab");
}

TEST_CASE("a taunted fighter walks past another enemy to hit its taunter") {
    const auto fight =
        play_checked(with_a_far_enemy(14).inflicts(third, "taunt").attack(left, "jab"), 1);
    CHECK(moves_of(fight, left) == Texts{"walk 13,14"});
    CHECK(blows_of(fight, "jab") == Texts{"0>2"});
    CHECK(first_reason(fight, left).starts_with("Taunted by Fighter 2"));
}

TEST_CASE("with its taunter out of reach it hits nobody, and closes in on that one") {
    const auto fight =
        play_checked(with_a_far_enemy(20).inflicts(third, "taunt").attack(left, "jab"), 1);
    CHECK(moves_of(fight, left) == Texts{"walk 14,14"});
    CHECK(casts_of(fight, left).empty());
    CHECK(first_reason(fight, left) == "Its taunter is out of reach");
}

TEST_CASE("a taunted fighter's area must cover the taunter, and hits others too") {
    Skirmish skirmish = with_a_far_enemy(15);
    skirmish.join(Side::right, {9, 13}).join(Side::right, {8, 13}).inflicts(third, "taunt");
    skirmish.attack(left, "burst",
                    "aim = { at = 'cell', range = 5 }, area = { shape = 'diamond', size = 3 }");
    CHECK(blows_of(play_checked(skirmish, 1), "burst") == Texts{"0>1", "0>2"});
}

TEST_CASE("a taunted fighter does not keep its distance") {
    Skirmish skirmish{{10, 14}, {10, 13}};
    skirmish.inflicts(right, "taunt")
        .attack(left, "bolt", "aim = { at = 'unit', range = 5 }, keeps_distance = true");
    CHECK(moves_of(play_checked(skirmish, 1), left).empty());
}

TEST_CASE("of cells that are otherwise equal, a taunted fighter takes the nearest to its taunter") {
    Skirmish skirmish{{10, 14}, {10, 9}};
    skirmish.attack(left, "wall", "area = { shape = 'front', size = 3, width = 9 }");
    CHECK(moves_of(play_checked(skirmish, 1), left) == Texts{"walk 9,13"});
    const auto fight = play_checked(skirmish.inflicts(right, "taunt"), 1);
    CHECK(moves_of(fight, left) == Texts{"walk 10,12"});
    CHECK(first_reason(fight, left) == "Taunted by Right. Cell: it is nearer to the taunter");
}

TEST_CASE("Taunt and Frenzy bar a buff, but not a summon") {
    const auto casts_under = [](std::string_view control) {
        Skirmish skirmish{{10, 14}, {10, 13}};
        return casts_of(play_checked(of_each_kind(skirmish.inflicts(right, control)), 1), left);
    };
    CHECK(casts_under("none") == Texts{"brace", "call", "jab"});
    CHECK(casts_under("taunt") == Texts{"call", "jab"});
    CHECK(casts_under("frenzy") == Texts{"call", "jab"});
}

TEST_CASE("a taunt ends when the taunter falls") {
    Skirmish skirmish = with_a_far_enemy(12);
    skirmish.inflicts(third, "taunt").bolt(left, "one", 5).bolt(left, "two", 5);
    const auto fight = play_checked(skirmish.stats(third, "hp = 1000"), 1);
    CHECK(blows_of(fight, "one").at(0) == "0>2");
    CHECK(blows_of(fight, "two").at(0) == "0>1");
    CHECK(history_of(fight, "taunt") == Texts{"applied before", "expired L1"});
}

TEST_CASE("a status of one who has fallen taunts nobody") {
    Skirmish skirmish = with_a_far_enemy(11);
    skirmish.status("goaded", "kind = 'debuff', control = 'taunt'").status("grudge", R"(triggers = [
        { on = 'turn-end', effects = [{ do = 'apply', status = 'goaded', resisted = false }] }])");
    skirmish.when(third, "curse", "on = 'battle-start'", "{ do = 'apply', status = 'grudge' }");
    skirmish.wounded(third, 0.01).attack(left, "jab");
    const auto fight = play_checked(skirmish, 1);
    CHECK(holders_of(fight, "grudge") == "0");
    CHECK(holders_of(fight, "goaded") == "");
}

TEST_CASE("one who is feared is chosen only if nobody else can be") {
    const auto fight_at = [](std::int16_t x) {
        return play_checked(with_a_far_enemy(x).inflicts(right, "fear").attack(left, "jab"), 1);
    };
    CHECK(blows_of(fight_at(15), "jab") == Texts{"0>2"});
    CHECK(first_reason(fight_at(15), left).starts_with("Targets: it fears the other"));
    CHECK(blows_of(fight_at(16), "jab") == Texts{"0>1"});
}

TEST_CASE("a frenzied fighter picks evenly among all others in reach, its allies included") {
    Skirmish skirmish{{10, 14}, {10, 13}};
    skirmish.join(Side::left, {15, 14}).join(Side::left, {4, 14});
    skirmish.inflicts(right, "frenzy").attack(left, "jab");
    const auto fight = play_checked(skirmish, 1, {{"target", 1}});
    CHECK(rolls_of(fight, "target").at(0).choices ==
          std::vector<Choice>{{"Right", 1}, {"Fighter 2", 1}});
    CHECK(moves_of(fight, left) == Texts{"walk 14,14"});
    CHECK(blows_of(fight, "jab") == Texts{"0>2"});
}

TEST_CASE("a frenzied fighter's area hits its allies, but not itself") {
    Skirmish skirmish{{10, 14}, {10, 13}};
    skirmish.join(Side::left, {11, 14}).inflicts(right, "frenzy");
    skirmish.attack(left, "spin", "aim = 'self', area = 'square'");
    CHECK(blows_of(play_checked(skirmish, 1), "spin") == Texts{"0>1", "0>2"});
}

TEST_CASE("Stealth hides a unit while a character of its side is in sight") {
    Skirmish skirmish = with_a_far_enemy(14);
    skirmish.attack(left, "jab").holds(right, "veil", "stealth = true");
    CHECK(blows_of(play_checked(skirmish, 1), "jab") == Texts{"0>2"});
    CHECK(blows_of(play_checked(skirmish.holds(third, "veil", "stealth = true"), 1), "jab") ==
          Texts{"0>1"});
}

TEST_CASE("a fighter does not stay beside a hidden unit, but closes in on one that it can choose") {
    Skirmish skirmish = with_a_far_enemy(20);
    skirmish.attack(left, "jab").holds(right, "veil", "stealth = true");
    CHECK(moves_of(play_checked(skirmish, 1), left) == Texts{"walk 14,14"});
}

TEST_CASE("an area hits a hidden unit, which is still not its main target") {
    Skirmish skirmish = with_a_far_enemy(12);
    skirmish.holds(right, "veil", "stealth = true")
        .attack(left, "spin", "aim = 'self', area = { shape = 'diamond', size = 2 }");
    const auto fight = play_checked(skirmish, 1);
    CHECK(blows_of(fight, "spin") == Texts{"0>1", "0>2"});
    CHECK(all<event::Action>(fight).at(0).target == third);
}

TEST_CASE("a heal passes over a hidden ally while another is hurt") {
    Skirmish skirmish{{10, 14}, {10, 0}};
    skirmish.join(Side::left, {11, 14}).wounded(third, 0.25).holds(third, "veil", "stealth = true");
    skirmish.support(left, "mend", "aim = 'unit', priority = ['lowest-hp']",
                     "{ do = 'heal', on = 'ally', coefficient = 0.01 }");
    CHECK(aims_of(play_checked(skirmish, 1), "mend") == Cells{{11, 14}});
    CHECK(aims_of(play_checked(skirmish.wounded(left, 0.75), 1), "mend") == Cells{{10, 14}});
}

} // namespace
} // namespace rollscope::test
