// One blow: dodge, hit, critical and damage.
#include "tests/engine/games/bloodwars/ambush.hpp"

namespace rollscope::test {
namespace {

doctest::Approx hit_chance(const Ambush& ambush) { return chance_of(ambush.play(), "hit"); }

// Of Ann's blow, after one of Bob's that misses.
Hp damage_of(const Ambush& ambush, bool critical = false) {
    const Timeline fight = ambush.play(
        {{"initiative", 1}, {"hit", 0}, {"hit", 1}, {"critical", critical ? 1.0 : 0.0}});
    return damage_dealt(fight).at(0);
}

TEST_CASE("the guide's gun, with Perception 20 against 30 on Ultima Thule, hits 50% of the time") {
    CHECK(hit_chance({"weapons = ['glock'], stats.perception = 20", "stats.perception = 30"}) ==
          50);
    CHECK(calc("bloodwars.hit_chance", "skill = 20, enemy_skill = 30") == 0.5);
}

TEST_CASE("skill is Agility in melee, Perception for a gun, and both for a ranged weapon") {
    for (const auto& [weapon, chance] : {std::pair{"club", 76}, {"pistol", 60}, {"sling", 66}})
        CHECK(
            hit_chance({fmt::format("weapons = ['{}'], stats = {{ agility = 13, perception = 15 }}",
                                    weapon),
                        "stats = { agility = 10, perception = 20 }"}) == chance);
}

TEST_CASE("the factor is 3 on Moria, or whatever the rules say") {
    CHECK(hit_chance({"stats.agility = 20", "stats.agility = 30", "server = 'moria'"}) == 40);
    CHECK(hit_chance({"stats.agility = 20", "stats.agility = 30", "factor = 2.5"}) == 45);
    CHECK(calc("bloodwars.hit_chance", "skill = 20, enemy_skill = 30, factor = 3") == 0.4);
}

TEST_CASE("the accuracy of weapon and gear adds points, which the factor does not multiply") {
    CHECK(hit_chance({"weapons = ['dagger'], stats.accuracy = 3"}) == 81);
}

TEST_CASE("the legendary modifier multiplies the attacker's bracket alone") {
    // (70 + 3 × 20 + 10) × 1.2 − 3 × 30
    CHECK(hit_chance({"weapons = [{ item = 'rapier', modifier = 1.2 }], stats.agility = 20, "
                      "unrestricted = true",
                      "stats.agility = 30", "server = 'moria'"}) == 78);
    CHECK(calc("bloodwars.hit_chance",
               "skill = 20, enemy_skill = 30, factor = 3, accuracy = 10, modifier = 1.2") == 0.78);
}

TEST_CASE("the guide's 80% with luck 10 against 20 stays 80%, or is 78% if luck shifts it") {
    for (const auto& [rule, chance] : {std::pair{"bounds", 80}, {"shift", 78}}) {
        const std::string option = fmt::format("luck_rule = '{}'", rule);
        CHECK(hit_chance({"weapons = ['dagger'], stats = { agility = 1, luck = 10 }",
                          "stats.luck = 20", option}) == chance);
        CHECK(calc("bloodwars.hit_chance",
                   "skill = 5, enemy_skill = 0, luck = 10, enemy_luck = 20, " + option) ==
              chance / 100.0);
    }
    CHECK(hit_chance({"stats = { agility = 5, luck = 10 }", "stats.luck = 20"}) == 80);
}

TEST_CASE("a fifth of the gap in luck, cut toward zero, moves both limits, within 1% and 99%") {
    for (const auto& [luck, enemy_luck, floor, ceiling] : {std::array{0, 0, 10, 90},
                                                           {10, 20, 8, 88},
                                                           {20, 10, 12, 92},
                                                           {14, 0, 12, 92},
                                                           {0, 14, 8, 88},
                                                           {100, 0, 30, 99},
                                                           {0, 100, 1, 70},
                                                           {0, 1000, 1, 1},
                                                           {1000, 0, 99, 99}}) {
        for (const auto& [accuracy, chance] : {std::pair{-500, floor}, {500, ceiling}}) {
            CHECK(hit_chance({fmt::format("stats = {{ luck = {}, accuracy = {} }}", luck, accuracy),
                              fmt::format("stats.luck = {}", enemy_luck)}) == chance);
            CHECK(calc("bloodwars.hit_chance",
                       fmt::format("skill = 0, enemy_skill = 0, accuracy = {}, luck = {}, "
                                   "enemy_luck = {}",
                                   accuracy, luck, enemy_luck)) == chance / 100.0);
        }
    }
}

TEST_CASE("the floor of the hit chance and the rounding of luck are options") {
    CHECK(hit_chance({"stats.accuracy = -500", "", "hit_floor = 25"}) == 25);
    CHECK(hit_chance({"stats = { accuracy = 500, luck = 14 }", "", "luck_rounding = 'exact'"}) ==
          92.8);
}

TEST_CASE("the critical chance is a fifth of the lead in luck, up to 20, plus items: 1% to 85%") {
    for (const auto& [luck, enemy_luck, bonus, chance] : {std::array{140, 40, 0, 20},
                                                          {240, 40, 0, 20},
                                                          {40, 40, 0, 1},
                                                          {0, 40, 0, 1},
                                                          {140, 40, 500, 85},
                                                          {50, 0, 7, 17},
                                                          {0, 0, 7, 7},
                                                          {0, 25, 7, 7}}) {
        const Ambush ambush{
            fmt::format("stats = {{ luck = {}, critical_chance = {} }}", luck, bonus),
            fmt::format("stats.luck = {}", enemy_luck)};
        CHECK(chance_of(ambush.play({{"hit", 1}}), "critical") == chance);
        CHECK(calc("bloodwars.crit_chance", fmt::format("luck = {}, enemy_luck = {}, bonus = {}",
                                                        luck, enemy_luck, bonus)) ==
              chance / 100.0);
    }
}

TEST_CASE("less luck takes from a weapon's critical bonus only if the rules say so") {
    Ambush ambush{"weapons = ['mace']", "stats.luck = 25"};
    CHECK(chance_of(ambush.play({{"hit", 1}}), "critical") == 7);
    ambush.rules = "luck_deficit = 'subtracts'";
    CHECK(chance_of(ambush.play({{"hit", 1}}), "critical") == 2);
}

TEST_CASE("a blow rolls dodge, hit, critical and damage, and stops at the first that ends it") {
    const auto story = [](Script script) {
        const Timeline fight = Ambush{"", "stats.dodge = 10"}.play(std::move(script));
        std::string told;
        for (const Event& now : fight.events()) {
            if (const auto* roll = now.as<event::Roll>()) told += roll->rule + " ";
            if (const auto* miss = now.as<event::Miss>()) told += "(" + miss->reason + ") ";
        }
        return told;
    };
    // Ann has no dodge bonus, so Bob's blow has no such roll.
    CHECK(story({{"dodge", 1}}) == "initiative dodge (dodged) hit (missed) ");
    CHECK(story({}) == "initiative dodge hit (missed) hit (missed) ");
    CHECK(story({{"hit", 1}}) == "initiative dodge hit critical damage hit (missed) ");
}

TEST_CASE("dodge adds the bonus against the kind of weapon, and has no cap unless one is set") {
    constexpr auto dodger =
        "stats = { dodge = 90, melee_dodge = 1, gun_dodge = 2, ranged_dodge = 3 }";
    for (const auto& [weapon, chance] : {std::pair{"club", 91}, {"pistol", 92}, {"sling", 93}})
        CHECK(chance_of(Ambush{fmt::format("weapons = ['{}']", weapon), dodger}.play(), "dodge") ==
              chance);
    CHECK(chance_of(Ambush{"", dodger, "dodge_cap = 30"}.play(), "dodge") == 30);
    CHECK(rolls_of(Ambush{"", "stats.gun_dodge = 50"}.play(), "dodge").empty());
}

TEST_CASE("each family has its own bonus to damage and meets its own part of the defence") {
    // 100 + 20 + 2 − ⌊41 ÷ 2⌋; ⌊100 + 32 ÷ 3 + 2⌋ − ⌊11 ÷ 2⌋; 100 + 2 − ⌊41 ÷ 4⌋
    for (const auto& [weapon, family, expected] :
         {std::tuple{"club", "melee", 102}, {"pistol", "gun", 107}, {"sling", "ranged", 92}}) {
        const std::string own = "strength = 20, knowledge = 32, damage = 2";
        CHECK(damage_of({fmt::format("weapons = ['{}'], stats = {{ {} }}", weapon, own),
                         "stats.toughness = 11, armour = ['full-plate']"}) == expected);
        CHECK(calc("bloodwars.damage",
                   fmt::format("roll = 100, family = '{}', toughness = 11, defence = 30, {}",
                               family, own)) == expected);
    }
}

TEST_CASE("damage is never under 0") { CHECK(damage_of({"", "stats.toughness = 500"}) == 0); }

TEST_CASE("a weapon may ignore a part of the defence, or all of it") {
    CHECK(damage_of({"weapons = ['sniper-rifle']", "stats.toughness = 60"}) == 40);
    const Timeline fight =
        Ambush{"weapons = ['shotgun']", "stats.toughness = 60"}.play({{"hit", 1}, {"damage", 50}});
    CHECK(damage_dealt(fight) == Amounts{40}); // 50 × 1.1 − 30 ÷ 2
}

TEST_CASE("a critical multiplies by the weapon's class plus the bonus to critical damage") {
    CHECK(damage_of({}, true) == 200);
    CHECK(damage_of({"weapons = ['pistol']"}, true) == 150);
    CHECK(damage_of({"weapons = ['sling']"}, true) == 170);
    CHECK(damage_of({"stats.critical_damage = 30"}, true) == 230);
    CHECK(damage_of({"stats.critical_damage = 30"}) == 100);
}

TEST_CASE("the defence comes off after the multipliers, or before them if the rules say so") {
    const Script script{{"hit", 1}, {"critical", 1}};
    Ambush ambush{"", "stats.toughness = 40"};
    CHECK(damage_dealt(ambush.play(script)) == Amounts{200}); // 100 × 2 × 1.1 − 20
    CHECK(all<event::Damage>(ambush.play(script)).at(0).critical);
    CHECK(calc("bloodwars.damage", "roll = 100, multiplier = 2, first = true, toughness = 40") ==
          200);
    ambush.rules = "defence = 'first'";
    CHECK(damage_dealt(ambush.play(script)) == Amounts{176}); // (100 − 20) × 2 × 1.1
}

} // namespace
} // namespace rollscope::test
