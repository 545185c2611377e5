// The shipped Techniques whose hits depend on more than a coefficient.
#include "tests/engine/games/sword_x_staff/casters.hpp"

namespace rollscope::test {
namespace {

TEST_CASE("First Light spends every shield, and hits for a share of their points, not of ATK") {
    const auto fight = casting("templar", "first-light")
                           .holds(left, "ward", "shield = { of = 'max-hp', coefficient = 0.05 }")
                           .holds(left, "veil", "shield = { of = 'max-hp', coefficient = 0.02 }")
                           .play(2);
    check_amounts(damage_to(fight, right), {7e6 * 1.302 + flat_part(0.72, 5), flat_part(0.72, 5)});
    CHECK(history_of(fight, "ward").back() == "broken L1");
    CHECK(history_of(fight, "veil").back() == "broken L1");
}

TEST_CASE("First Light spends its shields once, for all who stand in its area") {
    const auto fight = casting_among("templar", "first-light", {{10, 7}, {11, 7}})
                           .holds(left, "ward", "shield = { of = 'max-hp', coefficient = 0.05 }")
                           .play(1);
    check_amounts(damage_from(fight, "first-light"),
                  std::vector(2, 5e6 * 1.302 + flat_part(0.72, 5)));
}

TEST_CASE("Soul Reap gains 5% for each whole 5% of HP that is missing as a hit lands, up to 50%") {
    const auto hits = [](double missing) {
        Duel duel = casting("prophet", "soul-reap");
        wound(duel, right, missing);
        return damage_from(duel.play(1), "soul-reap");
    };
    const double hit = hit_worth(2.4318, 1.34478, 5); // 3.86% of the target's HP
    check_amounts(hits(0), {hit, hit});
    check_amounts(hits(0.24), {hit * 1.2, hit * 1.25});
    check_amounts(hits(0.8), {hit * 1.5, hit * 1.5});
}

TEST_CASE("Hexed Blast hits once more for each kind of debuff on each target, three at most") {
    Skirmish fight = casting_among("prophet", "hexed-blast", {{10, 7}, {11, 7}, {9, 7}});
    fight.holds(third, "hex", "kind = 'debuff'");
    for (const char* hex : {"a", "b", "c", "d"}) fight.holds(fourth, hex, "kind = 'debuff'");
    const auto played = fight.play(1);
    const double hit = hit_worth(1.0904, 0.603, 5);
    check_amounts(damage_to(played, right), {hit});
    check_amounts(damage_to(played, third), {hit, hit});
    check_amounts(damage_to(played, fourth), {hit, hit, hit, hit});
}

TEST_CASE("Dawnburst hits within two cells, and then the third ring half as hard again") {
    const auto fight = casting_among("templar", "dawnburst", {{10, 8}, {10, 13}}).play(1);
    CHECK(hit_milliseconds(fight) == std::vector{1040, 1550});
    check_amounts(damage_to(fight, right), {hit_worth(1.0655, 0.58926, 5)});
    check_amounts(damage_to(fight, third), {hit_worth(1.5984, 0.884, 5)});
}

TEST_CASE("Water Assault hits each row once, at that row's time") {
    const auto fight =
        casting_among("mage", "water-assault", {{10, 9}, {9, 8}, {11, 7}, {10, 6}}).play(1);
    CHECK(hit_milliseconds(fight) == std::vector{750, 850, 950, 1050});
    CHECK(blows_of(fight, "water-assault") == Texts{"0>1", "0>2", "0>3", "0>4"});
    check_amounts(damage_from(fight, "water-assault"),
                  std::vector(4, hit_worth(0.6989, 0.38652, 1)));
}

TEST_CASE("off the grid a Technique with zones hits once, with its first") {
    check_amounts(damage_to(casting("mage", "water-assault").play(1), right),
                  {hit_worth(0.6989, 0.38652, 1)});
    check_amounts(damage_to(casting("templar", "dawnburst").play(1), right),
                  {hit_worth(1.0655, 0.58926, 5)});
}

TEST_CASE("Solaris Storm's fourth hit alone reaches two cells away") {
    const auto fight = casting_among("ravager", "solaris-storm", {{10, 9}, {10, 12}}).play(1);
    CHECK(blows_of(fight, "solaris-storm") == Texts{"0>1", "0>1", "0>1", "0>1", "0>2"});
}

TEST_CASE("Flickering Blade is cast again at 60%, twice in a turn at most") {
    Duel duel = casting("conqueror", "flickering-blade");
    CHECK(turns_of(duel.play(1), "flickering-blade") == Turns{1});
    const auto fight = duel.play(2, {{"recast", 1}, {"recast", 1}, {"recast", 1}});
    CHECK(turns_of(fight, "flickering-blade") == Turns{1, 1, 1, 2, 2});
    CHECK(chances_of(fight, "recast") == std::vector(4, 0.6));
    check_amounts(damage_to(fight, right), std::vector(5, hit_worth(0.9514, 0.52614, 4)));
}

TEST_CASE("Flickering Blade is not cast again once its target has fallen") {
    const auto fight = casting_among("conqueror", "flickering-blade", {{10, 9}, {10, 12}})
                           .stats(right, "hp = 1")
                           .play(1);
    CHECK(blows_of(fight, "flickering-blade") == Texts{"0>1", "0>2"});
    CHECK(turns_of(fight, "flickering-blade") == Turns{1, 2});
    CHECK(rolls_of(fight, "recast").size() == 1); // in turn 2
}

TEST_CASE("Shadow End leaps on for as long as it kills") {
    const auto fight = casting_among("ravager", "shadow-end", {{10, 5}, {10, 1}, {15, 2}, {20, 2}})
                           .stats(right, "hp = 1")
                           .stats(third, "hp = 1")
                           .play(1);
    CHECK(blows_of(fight, "shadow-end") == Texts{"0>1", "0>2", "0>3"});
    CHECK(turns_of(fight, "shadow-end") == Turns{1, 1, 1});
    check_amounts(damage_to(fight, fourth), {hit_worth(3.5154, 1.944, 5)});
}

TEST_CASE("Soul Piercer heals a tenth of what each target loses") {
    Skirmish fight = casting_among("conqueror", "soul-piercer", {{10, 9}, {11, 9}});
    wound(fight, left, 0.5);
    fight.stats(third, "def = 1000000");
    const double hit = hit_worth(1.3254, 0.73296, 4);
    check_amounts(heals_to(fight.play(1), left), {hit / 10, hit / 20});
}

TEST_CASE("Swirling Blade shields a fifth of the HP that it takes, up to half of max HP") {
    Duel duel = casting("guardian", "swirling-blade");
    check_amounts(shields_of(duel.play(1), left), {hit_worth(2.604, 1.44, 4) / 5});
    CHECK(shields_of(duel.stats(left, "hp = 1000").play(1), left) == Amounts{500});
    duel.holds(right, "ward", "shield = { of = 'max-hp', coefficient = 1 }");
    CHECK(shields_of(duel.play(1), left).empty());
}

TEST_CASE("Desperate Shadow draws one of its three debuffs, which then lands at 70%") {
    const auto fight =
        casting("prophet", "desperate-shadow").play(1, {{"one-of", 2}, {"landing", 1}});
    CHECK(rolls_of(fight, "one-of").at(0).choices.size() == 3);
    CHECK(chances_of(fight, "landing") == std::vector{0.7});
    CHECK(history_of(fight, "slow-2") == Texts{"applied L1"});
    CHECK(last_scene(fight)[right].statuses.size() == 1);
}

TEST_CASE("each of Shattering Dance's hits can take ten points off Block Rate") {
    const auto fight = casting("ravager", "shattering-dance")
                           .stats(right, "block_rate = 0.5")
                           .play(1, {{"landing", 1}, {"landing", 1}, {"landing", 1}});
    const auto chances = chances_of(fight, "block");
    REQUIRE(chances.size() == 3);
    CHECK(chances[1] == near(0.4));
    CHECK(chances[2] == near(0.3));
    CHECK(history_of(fight, "heartbreak").back() == "expired R1");
}

TEST_CASE("whoever hits the holder of Blood Source with a Technique heals 3% of the damage") {
    Skirmish fight = casting_among("ravager", "night-curse", {{10, 9}}, {{10, 8}});
    for (const FighterId who : {left, third}) wound(fight, who, 0.5);
    fight.attack(third, "jab").stats(right, "spd = 9000");
    const auto played = fight.play(1, {{"landing", 1}});
    CHECK(heals_to(played, left).empty());
    check_amounts(heals_to(played, third), {30'000});
}

TEST_CASE("each Laceration hits when its holder moves, and they add up") {
    Skirmish fight = casting_among("destroyer", "wind-blade-spiral", {{10, 7}});
    const auto still = fight.play(1, {{"landing", 1}, {"landing", 1}});
    CHECK(damage_to(still, right).size() == 3);
    const auto walked = fight.attack(right, "jab").play(1, {{"landing", 1}, {"landing", 1}});
    const double hit = hit_worth(0.7812, 0.432, 4);
    const double cut = hit_worth(0.1627, 0.09, 4);
    check_amounts(damage_to(walked, right), {hit, hit, hit, cut, cut});
}

// The traps lie on 9,8 and 11,8. The foe on 8,7 is two cells from one, and four from the other.
TEST_CASE("a Blast Spirit bursts as its maker's turn ends, if an enemy is within two cells") {
    const auto fight = casting_among("magister", "blast-spirit", {{8, 7}, {9, 5}}).play(1);
    CHECK(blows_of(fight, "blast-spirit") == Texts{"0>1"});
    check_amounts(damage_to(fight, right), {hit_worth(2.387, 1.32, 5)});
    CHECK(ground_of(fight, "blast-spirit") == Cells{{11, 8}});
}

TEST_CASE("a Blast Spirit that nobody nears is gone after three of its maker's turns") {
    Skirmish fight = casting_among("magister", "blast-spirit", {{10, 0}});
    fight.define("techniques", "blast-spirit", "uses = 1");
    CHECK(ground_of(fight.play(3), "blast-spirit") == Cells{{9, 8}, {11, 8}});
    CHECK(ground_of(fight.play(4), "blast-spirit").empty());
}

} // namespace
} // namespace rollscope::test
