// The shipped Charms that shield, guard, heal, save and revive, with figures worked on paper.
#include "tests/engine/games/sword_x_staff/wearers.hpp"

namespace rollscope::test {
namespace {

TEST_CASE(
    "Iron Fortress gives 18% of its wearer's DEF within its square, and the strongest stays") {
    Skirmish duel = wearing_among("warrior", "iron-fortress", {{10, 9}}, {{13, 13}, {10, 14}});
    duel.stats(left, "def = 1000000").stats(third, "def = 500000");
    const auto fight = play_checked(duel, 1);
    CHECK(holders_of(fight, "iron-fortress") == "02");
    CHECK(last_stat(fight, third, "def") == near(680'000, 0.01));

    duel.fighter(third, "class = 'warrior', charms = ['iron-fortress']");
    const auto twice = duel.play(1);
    CHECK(last_stat(twice, third, "def") == near(680'000, 0.01));
    CHECK(last_stat(twice, fourth, "def") == near(90'000, 0.01));
}

TEST_CASE("Oath of Vigil takes half of the weakest other ally's damage, less for its own DEF") {
    Skirmish duel = wearing_among("guardian", "oath-of-vigil", {{3, 3}}, {{15, 15}, {3, 4}});
    duel.stats(left, "def = 1500000").stats(fourth, "def = 1000000").attack(right, "jab");
    wound(duel, left, 0.5);
    wound(duel, fourth, 0.1);
    // The ward's DEF halves the hit. The guard has 50% of reduction, and 50% more DEF.
    const auto fight = play_checked(duel, 1);
    CHECK(blows_of(fight, "jab") == Texts{"1>0", "1>3"});
    check_amounts(damage_from(fight, "jab"), {250'000 / 2.0, 250'000});

    duel.fighter(third, "class = 'guardian', charms = ['oath-of-vigil']");
    duel.fighter(fourth, "class = 'guardian', charms = ['wounds-3', 'oath-of-vigil']");
    CHECK(holders_of(duel.play(1), "oath-of-vigil") == "302"); // a ward has one guard
}

TEST_CASE("Soul Protection turns half of its wearer's HP into a shield, with a flat part") {
    const auto fight = wearing_among("guardian", "soul-protection", {{10, 9}})
                           .rules("stage = true, governor = true")
                           .play(1);
    check_amounts(shields_of(fight, left),
                  {5e7 + 0.098 / 0.28 * 3.12 * (0.6 * 75'520 + 0.4 * 75'542)});
    CHECK(last_scene(fight)[left].hp == 50'000'000);
}

TEST_CASE("Healing Shift turns heals into a shield, and what is left of it into HP") {
    Skirmish duel = wearing_among("templar", "healing-shift", {{10, 9}});
    wound(duel, left, 0.5);
    duel.attack(right, "jab")
        .support(left, "mend", "uses = 1",
                 "{ do = 'heal', coefficient = 0.1 }, { do = 'heal', coefficient = 0.05 }");
    const auto fight = play_checked(duel, 2);
    CHECK(history_of(fight, "healing-shift") ==
          Texts{"applied L1", "renewed L1", "absorbed R1", "expired L2"});
    check_amounts(heals_to(fight, left), {1.5e7 * 1.12 - 1e6});
}

TEST_CASE("Healing Shift has room for the lifesteal of any number of hits") {
    Skirmish duel = champions_among({{10, 9}, {9, 10}, {11, 10}, {10, 11}});
    duel.fighter(left, "class = 'templar', charms = ['healing-shift', 'blade-of-lament']")
        .technique(left, "whirl", R"(aim = 'self', area = 'diamond',
            hits = [{ at = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9], coefficient = 1 }])");
    const Scene scene = last_scene(duel.play(1));
    REQUIRE(scene[left].statuses.size() == 1);
    CHECK(static_cast<double>(scene[left].statuses[0].shield) == near(40 * 36'600 * 1.12, 40));
}

TEST_CASE("Phantom Light shields the one healed by the healing past its full HP") {
    Skirmish duel = wearing_among("dominator", "phantom-light", {{10, 2}}, {{10, 11}});
    wound(duel, third, 0.1);
    duel.support(left, "mend", "aim = { at = 'unit', range = 1 }",
                 "{ do = 'heal', on = 'ally', coefficient = 0.1 }");
    check_amounts(shields_of(play_checked(duel, 1), third), {1e7 * 1.7408 - 1e7});
}

TEST_CASE("Overhealing reaches the allies next to the one healed") {
    Skirmish duel = wearing_among("arcanist", "overhealing", {{10, 2}}, {{10, 13}, {11, 13}});
    wound(duel, third, 0.5);
    wound(duel, fourth, 0.1);
    duel.support(left, "mend", "aim = { at = 'unit', range = 3 }",
                 "{ do = 'heal', on = 'ally', coefficient = 0.1 }");
    const auto fight = duel.play(1, {{"trigger", 1}});
    const double extra = heal_worth(0.0425, 0.0255, 3) * 0.45;
    check_amounts(heals_to(fight, third), {1e7, extra});
    check_amounts(heals_to(fight, fourth), {extra});
    CHECK(heals_to(fight, left).empty());
}

TEST_CASE("Overload Protection counts the HP lost within one turn, and not across turns") {
    Skirmish duel = wearing_among("destroyer", "overload-protection", {{10, 9}});
    pound(duel, right, {10});
    CHECK(shields_of(duel.play(3), left).empty());
    duel.attack(right, "more", "uses = 1", "{ do = 'strike', coefficient = 4 }");
    check_amounts(shields_of(duel.play(3), left), {7.2e6 * 0.45});
}

TEST_CASE("Shadowstep gives a stack for each tenth of max HP lost within a turn") {
    Skirmish duel = wearing_among("ravager", "shadowstep", {{10, 9}});
    pound(duel, right, {25, 1});
    const auto fight = duel.play(1);
    check_amounts(damage_to(fight, left), {2.5e7, 1e6 / 1.072});
    CHECK(last_stat(fight, left, "spd") == near(10'720, 0.01));
}

TEST_CASE("Radiant Warp takes its wearer four cells from harm, once a turn") {
    Skirmish duel = wearing_among("magister", "radiant-warp", {{10, 9}});
    duel.attack(right, "one", from_afar).attack(right, "two", from_afar);
    const auto fight = play_checked(duel, 1, {{"trigger", 1}});
    check_amounts(damage_to(fight, left), std::vector(2, 1e6 / 1.2142));
    CHECK(chances_of(fight, "trigger") == std::vector{0.5});
    const Cell landed = last_cell(fight, left);
    CHECK(std::abs(landed.x - 10) + std::abs(landed.y - 9) == 5);
}

TEST_CASE(
    "Fiery Rejuvenation heals a tenth more for each burning cell past the first, up to five") {
    for (const auto& [area, bonus] : {std::pair{"point", 1.0}, {"diamond", 1.4}, {"square", 1.5}}) {
        Skirmish duel = wearing_among("destroyer", "fiery-rejuvenation", {{10, 2}});
        wound(duel, left, 0.5);
        duel.when(left, "kindle", "on = 'turn-start'",
                  fmt::format("{{ do = 'apply', status = 'burn', among.area = '{}' }}", area));
        check_amounts(heals_to(duel.play(1), left), {heal_worth(0.0135, 0.0081, 4) * 0.45 * bonus});
    }
}

TEST_CASE("Rejuvenating Elixir spends a potion on an ally that falls under half its HP") {
    Skirmish duel = wearing_among("prophet", "rejuvenating-elixir", {{3, 3}}, {{3, 4}});
    // Each potion lifts the ally back over half, and each later hit takes it under again.
    pound(duel, right, {51, 1.5, 1.5, 1.5}, "uses = 1");
    const auto fight = play_checked(duel, 3);
    check_amounts(heals_to(fight, third), std::vector(3, heal_worth(0.015, 0.009, 5)));
    CHECK(history_of(fight, "elixir") == Texts{"applied before", "spent R1", "applied L3"});
}

TEST_CASE("Resurrection raises one fallen ally, who takes a tenth of the damage for a while") {
    Skirmish duel = wearing_among("sage", "resurrection", {{3, 3}}, {{3, 4}});
    pound(duel, right, {100, 1, 100});
    const auto fight = play_checked(duel, 1);
    CHECK(all<event::Revival>(fight) == std::vector<event::Revival>{{third, 1}});
    check_amounts(heals_to(fight, third), {heal_worth(0.04, 0.024, 3) * 0.56});
    const Amounts damage = damage_to(fight, third);
    check_amounts({damage.begin(), damage.begin() + 3}, {1e8, 1e5, 1e7});
    CHECK(all<event::Defeat>(fight) == std::vector<event::Defeat>{{third}, {third}});
}

TEST_CASE("Guardian Angel saves first, then other statuses, then Charms, then an ally") {
    Skirmish duel = wearing_among("magister", "vital-rhythm", {{10, 9}}, {{3, 3}});
    duel.fighter(left, "fantomon = 'aegiswing'")
        .when(left, "last-stand", "on = 'lethal', uses = 1", "{ do = 'heal', coefficient = 0.01 }");
    give(duel, third, "clear-heart");
    pound(duel, right, {100, 100, 100, 100, 100});
    const auto fight = play_checked(duel, 1);
    check_amounts(heals_to(fight, left),
                  {(1e8 - 1) * 0.5, heal_worth(0.04, 0.024, 5) * 0.56, 1e6, (1e8 - 1) * 0.2});
    CHECK(all<event::Defeat>(fight) == std::vector<event::Defeat>{{left}});
}

TEST_CASE("Vital Rhythm gains a stack at each turn begun over 30% HP, and a save spends one") {
    Skirmish duel = wearing_among("magister", "vital-rhythm", {{10, 9}});
    pound(duel, right, {100}, "cooldown = 1");
    // Two stacks, for the hits of turns 2 and 4. The hit of turn 6 finds none.
    const auto fight = duel.play(9);
    CHECK(turns_of(fight, "pound-1") == Turns{2, 4, 6});
    CHECK(heals_to(fight, left).size() == 2);
    CHECK(fight.end()->outcome == Outcome::right);
}

TEST_CASE("in Shadow Form a fighter is passed over as a target, and no ally can heal it") {
    Skirmish duel = wearing_among("arcanist", "shadow-vengeance", {{10, 9}}, {{10, 13}});
    pound(duel, right, {100});
    wound(duel, third, 0.5);
    duel.attack(right, "snipe", from_afar)
        .support(third, "mend", "aim = 'self', area = { shape = 'diamond', size = 5 }",
                 "{ do = 'heal', on = 'ally', coefficient = 0.1 }");
    const auto fight = play_checked(duel, 1);
    CHECK(blows_of(fight, "snipe") == Texts{"1>2"});
    CHECK(heals_to(fight, third) == Amounts{10'000'000});
    CHECK(last_scene(fight)[left].hp == 1);
}

// The damage of one plain hit on the wearer, by a foe that holds `status`.
Hp taken_from_holder(std::string_view role, std::string_view key, std::string_view status) {
    Skirmish duel = wearing_among(role, key, {{10, 9}});
    duel.when(left, "hex", "on = 'battle-start'",
              fmt::format("{{ do = 'apply', status = '{}' }}", status));
    return damage_to(duel.attack(right, "jab").play(1), left).at(0);
}

TEST_CASE("Iron Will lessens the hits of the taunted, and Aberrancy those of the debuffed") {
    check_amounts({taken_from_holder("guardian", "iron-will", "taunt"),
                   taken_from_holder("guardian", "iron-will", "chill"),
                   taken_from_holder("dominator", "aberrancy", "chill"),
                   taken_from_holder("dominator", "aberrancy", "dodge")},
                  {(1e6 - flat_damage_buff(0.108, 4)) / 1.3499, 1e6,
                   (1e6 - flat_damage_buff(0.0864, 4)) / 1.252, 1e6});
}

TEST_CASE("Spirit in Fire lessens damage in its wearer's own turn alone") {
    Skirmish duel = wearing_among("conqueror", "spirit-in-fire", {{10, 9}});
    duel.attack(left, "jab").attack(right, "reply");
    duel.when(right, "riposte", "on = 'hit-taken'", "{ do = 'strike', coefficient = 1 }");
    const auto fight = duel.play(1);
    check_amounts(damage_to(fight, left), {1e6 / 1.42, 1e6});
    CHECK(all<event::Note>(fight).size() == 1); // nothing is said of it as its wearer hits
}

} // namespace
} // namespace rollscope::test
