// Damage, resistances, areas, armour, heals and poisons.
#include "tests/engine/games/dofus/arena.hpp"

#include <fmt/format.h>

namespace rollscope::test {
namespace {

Arena hit(std::string_view effects, std::string_view fields = "") {
    return Arena{}.spell(ann, "hit", effects, fields).casts(ann, "hit", "Bob");
}

std::string armour(int amount, std::string_view element) {
    return fmt::format("{{ type = 'armour', elements = ['{}'], min = {}, turns = 4 }},", element,
                       amount);
}

constexpr auto heal_of_ten = "{ type = 'heal', min = 10 }";

TEST_CASE("the guide's roll of 4 with Natural Attack deals 6, 12, 10 and 14") {
    for (const auto& [stat, percent, flat, expected] :
         {std::array{50, 0, 0, 6}, {200, 0, 0, 12}, {100, 50, 0, 10}, {100, 0, 6, 14}}) {
        Arena arena;
        arena.knows(ann, "natural-attack-1").casts(ann, "natural-attack-1", "Bob");
        arena.stats(ann, fmt::format("intelligence = {}, percent_damage = {}, damage = {}", stat,
                                     percent, flat));
        const Timeline fight = arena.play(1, {{"amount", 4}});
        CHECK(ranges_rolled(fight) == Texts{"2-6"});
        CHECK(damage_to(fight, bob) == Amounts{expected});
        CHECK(calc("dofus.damage", fmt::format("roll = 4, stat = {}, percent = {}, flat = {}", stat,
                                               percent, flat)) == expected);
    }
}

TEST_CASE("damage is rounded down once, before the flat bonus, and a negative stat counts as 0") {
    for (const auto& [roll, stat, percent, flat, expected] : {std::array{21, 25, 25, 0, 31},
                                                              {40, 25, 25, 0, 60},
                                                              {10, 50, 25, 10, 27},
                                                              {10, 50, 0, 0, 15},
                                                              {5, 0, 20, 0, 6},
                                                              {5, 0, 20, 5, 11},
                                                              {10, -50, 20, 0, 12}}) {
        const auto sheet =
            fmt::format("intelligence = {}, percent_damage = {}, damage = {}", stat, percent, flat);
        CHECK(damage_to(hit(damage(roll)).stats(ann, sheet).play(), bob) == Amounts{expected});
        CHECK(calc("dofus.damage", fmt::format("roll = {}, stat = {}, percent = {}, flat = {}",
                                               roll, stat, percent, flat)) == expected);
    }
}

TEST_CASE("each element has its own characteristic and its own resistances") {
    Arena arena = hit(damage(100, "neutral") + damage(100, "earth") + damage(100, "fire") +
                      damage(100, "water") + damage(100, "air"));
    arena.stats(ann, "strength = 10, intelligence = 20, chance = 30, agility = 40");
    CHECK(damage_to(arena.play(), bob) == Amounts{110, 110, 120, 130, 140});
    arena.stats(bob, R"(neutral_flat = 10, earth_flat = 10, fire_flat = 20, water_flat = 30,
        air_flat = 40, neutral_percent = 1, earth_percent = 2, fire_percent = 3, water_percent = 4,
        air_percent = 5)");
    CHECK(damage_to(arena.play(), bob) == Amounts{99, 98, 97, 96, 95});
}

TEST_CASE("flat resistance comes off before the percentage, and damage is never under 0") {
    // The last rows: (15 − 5) × 80% = 8, (10 − 5) × 75% = 3.75 and 10 × 150% = 15.
    for (const auto& [amount, percent, flat, expected] : {std::array{15, 0, 5, 10},
                                                          {15, 0, 20, 0},
                                                          {15, 20, 0, 12},
                                                          {10, 0, 100, 0},
                                                          {15, 105, 0, 0},
                                                          {15, 20, 5, 8},
                                                          {10, 25, 5, 3},
                                                          {10, -50, 0, 15}}) {
        Arena arena = hit(damage(amount)).fighter(bob, "class = 'monster'");
        arena.stats(bob, fmt::format("fire_percent = {}, fire_flat = {}", percent, flat));
        CHECK(damage_to(arena.play(), bob) == Amounts{expected});
        CHECK(calc("dofus.resisted",
                   fmt::format("damage = {}, percent = {}, flat = {}, monster = true", amount,
                               percent, flat)) == expected);
    }
}

TEST_CASE("a player resists 50% at most") {
    CHECK(damage_to(hit(damage(100)).stats(bob, "fire_percent = 80").play(), bob) == Amounts{50});
    CHECK(calc("dofus.resisted", "damage = 100, percent = 80") == 50);
}

TEST_CASE("damage is 10% less for each cell from the centre") {
    for (const auto& [distance, expected] : {std::array{0, 15},
                                             {1, 13},
                                             {2, 12},
                                             {3, 10},
                                             {4, 9},
                                             {5, 8},
                                             {6, 7},
                                             {7, 7},
                                             {8, 6},
                                             {10, 5},
                                             {25, 1},
                                             {26, 0}})
        CHECK(calc("dofus.area", fmt::format("damage = 15, distance = {}", distance)) == expected);
    CHECK(calc("dofus.area", "damage = 1000, distance = 3") == 729);
}

TEST_CASE("an area has one roll for all whom it covers, allies included") {
    Arena arena = hit("{ type = 'damage', element = 'fire', min = 10, max = 20 }", "area = 2");
    arena.add(Side::left, 6, 3).add(Side::right, 8, 2);
    const Timeline fight = arena.play(1, {{"amount", 15}});
    CHECK(rules_rolled(fight) == Texts{"amount"});
    CHECK(damage_to(fight, bob) == Amounts{15});
    CHECK(damage_to(fight, cid) == Amounts{12});
    CHECK(damage_to(fight, dot).empty());
}

TEST_CASE("the fall-off counts from where a target stood when the spell was cast") {
    CHECK(damage_to(hit("{ type = 'push', min = 3 }," + damage(100)).play(), bob) == Amounts{100});
}

TEST_CASE("an effect can be kept to enemies, to allies or to the caster") {
    Arena arena = hit(R"({ type = 'damage', element = 'fire', min = 10, on = 'enemies' },
                         { type = 'damage', element = 'fire', min = 20, on = 'allies' },
                         { type = 'damage', element = 'fire', min = 30, on = 'caster' })",
                      "area = 1");
    const Timeline fight = arena.add(Side::left, 6, 2).play();
    CHECK(damage_to(fight, bob) == Amounts{10});
    CHECK(damage_to(fight, cid) == Amounts{18});
    CHECK(damage_to(fight, ann) == Amounts{30});
}

TEST_CASE("erosion takes a tenth of the damage off the maximum, counted before armour") {
    CHECK(last_scene(hit(damage(30)).play())[bob].max_hp == 997);
    const Scene scene = last_scene(hit(armour(80, "fire") + damage(100)).play());
    CHECK(scene[bob].hp == 980);
    CHECK(scene[bob].max_hp == 990);
}

TEST_CASE("erosion never takes the maximum under the HP that are left") {
    CHECK(last_scene(hit(armour(97, "fire") + damage(100)).play())[bob].max_hp == 997);
}

TEST_CASE("a life steal returns half of the HP that were lost, rounded down") {
    Arena arena = hit("{ type = 'damage', element = 'fire', min = 25, steal = true }");
    arena.fighter(ann, "hp = 500");
    CHECK(heals_to(arena.play(), ann) == Amounts{12});
    CHECK(heals_to(arena.fighter(bob, "hp = 9").play(), ann) == Amounts{4});
}

TEST_CASE("armour grows with the element's stat or its mean with Intelligence, not with % damage") {
    for (const auto& [base, intelligence, chance, absorbed] : {std::array{100, 100, 200, 300},
                                                               {100, 100, 55, 177},
                                                               {7, 150, 50, 14},
                                                               {10, 0, 0, 10},
                                                               {10, 100, 100, 20},
                                                               {10, 100, 0, 15},
                                                               {10, 0, 100, 20}}) {
        // The wearer, who has no characteristic, hits itself.
        Arena arena = hit(armour(base, "water"));
        arena.stats(ann, fmt::format("intelligence = {}, chance = {}, percent_damage = 50",
                                     intelligence, chance));
        arena.spell(bob, "splash", damage(absorbed + 6, "water")).casts(bob, "splash", "Bob");
        CHECK(damage_to(arena.play(), bob) == Amounts{6});
        CHECK(calc("dofus.armour", fmt::format("base = {}, intelligence = {}, stat = {}", base,
                                               intelligence, chance)) == absorbed);
    }
}

TEST_CASE("armour meets every hit of its element and no other, before the percentage") {
    Arena arena = hit(armour(10, "fire") + damage(50) + damage(50, "air") + damage(50));
    CHECK(damage_to(arena.stats(bob, "fire_percent = 50").play(), bob) == Amounts{20, 50, 20});
}

TEST_CASE("a poison passes through armour and a glyph does not") {
    const Timeline fight = hit(armour(10, "fire") + glyph("turn-start", 0, 1, damage(50)) +
                               "{ type = 'poison', element = 'fire', min = 30, turns = 1 }")
                               .play();
    CHECK(damage_to(fight, bob) == Amounts{40, 30});
}

TEST_CASE("a poison is rolled as each turn of its bearer starts, with its caster's figures") {
    Arena arena;
    arena.knows(ann, "poisoned-arrow").casts(ann, "poisoned-arrow", "Bob");
    arena.stats(ann, "strength = 100");
    const Timeline fight = arena.play(4, {{"amount", 7}, {"amount", 6}});
    CHECK(damage_to(fight, bob) == Amounts{14, 12});
    for (const EventIndex i : indices_of<event::Damage>(fight))
        CHECK(fight.scene_after(i).actor == bob);
    CHECK(damage_to(arena.play(4, {{"critical", 1}}), bob) == Amounts{18, 18});
}

TEST_CASE("a fighter whom a poison kills does not play") {
    Arena arena = hit("{ type = 'poison', element = 'air', min = 30, turns = 1 }");
    const Timeline fight = arena.fighter(bob, "hp = 30").play(3);
    CHECK(decisions_of(fight, bob).empty());
    CHECK(fight.end()->outcome == Outcome::left);
}

TEST_CASE("a heal grows with Intelligence and the heal bonus, and not with flat damage") {
    Arena arena = hit(heal_of_ten).stats(ann, "intelligence = 20, heals = 5, damage = 100");
    CHECK(heals_to(arena.fighter(bob, "hp = 500").play(), bob) == Amounts{17});
    CHECK(heals_to(arena.fighter(bob, "hp = 996").play(), bob) == Amounts{4});
}

TEST_CASE("% damage raises heals, unless the rules keep them to Intelligence") {
    Arena arena = hit(heal_of_ten).stats(ann, "intelligence = 100, percent_damage = 50");
    CHECK(heals_to(arena.fighter(bob, "hp = 500").play(), bob) == Amounts{25});
    CHECK(heals_to(arena.rules("heals = 'intelligence'").play(), bob) == Amounts{20});
}

TEST_CASE("a heal falls off in an area") {
    Arena arena = hit(heal_of_ten, "area = 2").add(Side::left, 7, 2).fighter(cid, "hp = 500");
    CHECK(heals_to(arena.play(), cid) == Amounts{8});
}

TEST_CASE("a boost changes a stat for its turns, and a stolen one goes to the caster") {
    Arena arena = hit(boost(50, "intelligence", "steal = true, turns = 1"));
    arena.spell(ann, "burn", damage(100)).knows(bob, "burn").stats(bob, "intelligence = 80");
    for (const int turn : {1, 2, 3})
        arena.casts(ann, "burn", "Bob", turn).casts(bob, "burn", "Ann", turn);
    const Timeline fight = arena.play(3);
    CHECK(damage_to(fight, bob) == Amounts{150, 150, 100});
    CHECK(damage_to(fight, ann) == Amounts{130, 180, 180});
}

} // namespace
} // namespace rollscope::test
