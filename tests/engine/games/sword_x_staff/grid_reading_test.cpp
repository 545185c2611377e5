// The options under [rules] that give another reading of a guess about the grid.
#include "tests/engine/games/sword_x_staff/skirmish.hpp"

namespace rollscope::test {
namespace {

// The same fight by default and under another reading.
struct Readings {
    Readings(const Duel& duel, std::string_view rules, int rounds, const Script& script = {})
        : usual(Duel{duel}.play(rounds, script)),
          other(play_checked(Duel{duel}.rules(rules), rounds, script)) {}

    Timeline usual;
    Timeline other;
};

// The left fighter's adult Fantomon appears on its first turn, as the third unit, between the two.
// It has 50,000 HP and 500 ATK, and an interval of 447 to their 1,000.
Skirmish with_an_adult(std::string_view fields = "") {
    Skirmish skirmish{{10, 14}, {10, 12}};
    skirmish.define("fantomon", "pet", "gauge_start = 50, gauge_full = 100, appears = 'front'")
        .define("fantomon", "pet", fields)
        .fighter(left, "fantomon = { kind = 'pet', adult = true, stats.spd = 50000 }");
    return skirmish;
}

// The right fighter fells it at once.
Skirmish with_an_adult_that_falls() {
    Skirmish skirmish = with_an_adult();
    skirmish.technique(right, "smash", "uses = 1, hits = [{ at = [0], coefficient = 60 }]");
    return skirmish;
}

constexpr auto wary_of_foes = "aim = { at = 'unit', range = 5 }, keeps_distance = true";

TEST_CASE("steps_per_cast: a fighter has its steps again after each cast") {
    Skirmish skirmish{{10, 14}, {10, 6}};
    const Readings fights{skirmish.bolt(left, "bolt", 5).attack(left, "jab"),
                          "steps_per_cast = true", 1};
    CHECK(casts_of(fights.usual, left) == Texts{"bolt"});
    CHECK(casts_of(fights.other, left) == Texts{"bolt", "jab"});
    CHECK(moves_of(fights.other, left) == Texts{"walk 10,11", "walk 10,7"});
}

TEST_CASE("walks_blocked: off, a fighter goes over a wall") {
    Skirmish skirmish{{10, 14}, {10, 10}};
    for (std::int16_t x = 0; x <= 20; ++x) skirmish.block({{x, 12}});
    const Readings fights{skirmish.attack(left, "jab"), "walks_blocked = false", 1};
    CHECK(moves_of(fights.usual, left) == Texts{"walk 10,13"});
    CHECK(moves_of(fights.other, left) == Texts{"jump 10,11"});
    CHECK(damage_to(fights.other, right) == Amounts{1000});
}

TEST_CASE("idle_approach: a fighter with nothing ready closes in") {
    const Readings fights{Skirmish{{10, 14}, {10, 4}}, "idle_approach = true", 1};
    CHECK(moves_of(fights.usual, left).empty());
    CHECK(moves_of(fights.other, left) == Texts{"walk 10,10"});
}

TEST_CASE("openers_walk: a fighter walks for an opener") {
    const Readings fights{
        Skirmish{{10, 14}, {10, 10}}.attack(left, "jab", "before_battle = true, cooldown = 5"),
        "openers_walk = true", 1};
    CHECK(turns_of(fights.usual, "jab").empty());
    CHECK(turns_of(fights.other, "jab") == Turns{0});
    CHECK(moves_of(fights.other, left) == Texts{"walk 10,11"});
}

TEST_CASE("all_keep_distance: any attack that is the turn's last is cast from the safest cell") {
    const Readings fights{Skirmish{{10, 14}, {10, 12}}.bolt(left, "bolt", 5),
                          "all_keep_distance = true", 1};
    CHECK(moves_of(fights.usual, left).empty());
    CHECK(moves_of(fights.other, left) == Texts{"walk 10,17"});
}

TEST_CASE("last_usable_cast: off, a ready heal with nobody hurt keeps a cast from being the last") {
    Skirmish skirmish{{10, 14}, {10, 12}};
    skirmish.attack(left, "bolt", wary_of_foes)
        .support(left, "mend", "", "{ do = 'heal', coefficient = 0.1 }");
    const Readings fights{skirmish, "last_usable_cast = false", 1};
    CHECK(moves_of(fights.usual, left) == Texts{"walk 10,17"});
    CHECK(moves_of(fights.other, left).empty());
}

TEST_CASE("safest_by_sum: off, only the nearest enemy makes a cell safe") {
    Skirmish skirmish{{10, 14}, {10, 12}};
    skirmish.join(Side::right, {0, 20}).attack(left, "bolt", wary_of_foes);
    const Readings fights{skirmish, "safest_by_sum = false", 1};
    CHECK(moves_of(fights.usual, left) == Texts{"walk 13,14"});
    CHECK(moves_of(fights.other, left) == Texts{"walk 10,17"});
}

TEST_CASE(
    "wearer_among_allies: off, a Charm for nearby allies skips its wearer, unlike a Technique") {
    constexpr auto on_allies = "on = 'ally', among = { area = { shape = 'square', size = 3 } } }";
    Skirmish skirmish{{10, 14}, {10, 4}};
    skirmish.join(Side::left, {11, 14});
    skirmish.status("wall", "")
        .status("cheer", "")
        .when(left, "fort", "on = 'battle-start'",
              std::string{"{ do = 'apply', status = 'wall', "} + on_allies)
        .support(left, "rally", "", std::string{"{ do = 'apply', status = 'cheer', "} + on_allies);
    const Readings fights{skirmish, "wearer_among_allies = false", 1};
    CHECK(holders_of(fights.usual, "wall") == "02");
    CHECK(holders_of(fights.other, "wall") == "2");
    CHECK(holders_of(fights.other, "cheer") == "02");
}

TEST_CASE("companions_free_cells: off, a fallen adult must be walked around") {
    const Readings fights{with_an_adult_that_falls().attack(left, "jab", "cooldown = 1"),
                          "companions_free_cells = false", 2};
    CHECK(moves_of(fights.usual, left) == Texts{"walk 10,13"});
    CHECK(moves_of(fights.other, left) == Texts{"walk 9,12"});
}

TEST_CASE("companions_free_cells: off, more can fall than the field has places for") {
    Skirmish skirmish = with_an_adult("gauge_full = 50");
    skirmish
        .technique(right, "smash",
                   "aim = { at = 'unit', range = 9 }, priority = ['lowest-hp'], "
                   "area = { shape = 'diamond', size = 9 }, "
                   "hits = [{ at = [0], coefficient = 60 }]")
        .stats(left, "hp = 1000000000")
        .fighter(left, "fantomon = { kind = 'pet', adult = true, stats.hp = 50000 }")
        .rules("companions_free_cells = false");
    const Timeline fight = play_checked(skirmish, 40);
    CHECK(all<event::Defeat>(fight).size() >= 40);
    CHECK(fight.end()->outcome != Outcome::unfinished);
}

TEST_CASE("owners_face_enemy: off, a companion comes on the side where the enemy began") {
    Skirmish skirmish = with_an_adult();
    skirmish.join(Side::right, {9, 14});
    const Readings fights{skirmish, "owners_face_enemy = false", 1};
    CHECK(arrivals(fights.usual).at(0).cell == Cell{9, 15});
    CHECK(arrivals(fights.other).at(0).cell == Cell{10, 13});
}

TEST_CASE("sure_hits_first: off, the last hits make up what the earlier ones missed") {
    Skirmish skirmish{{10, 14}, {10, 13}};
    skirmish.technique(left, "hail", R"(area = 'diamond', random = { sure = 2 },
        hits = [{ at = [0, 1, 2, 3], coefficient = 1 }])");
    const Readings fights{skirmish, "sure_hits_first = false", 1, {{"scatter", 1}}};
    CHECK(hit_milliseconds(fights.usual) == std::vector{0, 1000, 2000});
    CHECK(hit_milliseconds(fights.other) == std::vector{0, 3000});
}

TEST_CASE("companions_governed: off, the governor spares a Fantomon's skills and its support") {
    Skirmish skirmish = with_an_adult("techniques = ['nip'], support = 'bark'");
    skirmish.define("companion_techniques", "nip", "hits = [{ at = [0], coefficient = 1 }]")
        .define("companion_charms", "bark",
                "triggers = [{ on = 'turn-end', effects = [{ do = 'strike', coefficient = 1 }] }]")
        .rules("governor = true")
        .attack(right, "poke", "aim = { at = 'unit', range = 2, least = 2 }");
    const Readings fights{skirmish, "companions_governed = false", 2};
    // Skill rank 22 is over what the server expects, so the governor is under 1.
    for (const char* key : {"nip", "bark"}) {
        CHECK(damage_from(fights.usual, key).at(0) < 500);
        CHECK(damage_from(fights.other, key).at(0) == 500);
    }
    CHECK(damage_from(fights.other, "poke") == damage_from(fights.usual, "poke"));
}

TEST_CASE("fantomon_summon_stage: off, the stage shelters an adult as it does a character") {
    const Readings fights{with_an_adult().attack(right, "poke").rules("stage = true"),
                          "fantomon_summon_stage = false", 1};
    CHECK(damage_to(fights.usual, third) == Amounts{600});
    CHECK(damage_to(fights.other, third) == Amounts{200});
}

TEST_CASE("fantomon_waits: off, an adult acts straight after the turn in which it appears") {
    const Readings fights{with_an_adult(), "fantomon_waits = false", 1};
    CHECK(turns_by_round(fights.usual) == Texts{"01"});
    CHECK(turns_by_round(fights.other) == Texts{"021"});
}

TEST_CASE("support_goes_on: off, a support rests while its adult is on the field") {
    Skirmish skirmish = with_an_adult("gauge_start = 0, support = 'bark'");
    skirmish.define("companion_charms", "bark", "triggers = [{ on = 'turn-end', effects = [] }]");
    const Readings fights{skirmish, "support_goes_on = false", 3};
    CHECK(times_fired(fights.usual, "bark") == 3);
    CHECK(times_fired(fights.other, "bark") == 1);
}

TEST_CASE("support_on_main_target: off, a support takes a random one of a Technique's targets") {
    Skirmish skirmish{{10, 14}, {10, 12}};
    skirmish.join(Side::right, {10, 11});
    skirmish.attack(left, "burst", "aim = { at = 'unit', range = 2 }, area = 'square'")
        .define("fantomon", "pet", "support = 'bark'")
        .define("companion_charms", "bark",
                "triggers = [{ on = 'technique', effects = [{ do = 'strike', coefficient = 1 }] }]")
        .fighter(left, "fantomon = 'pet'");
    CHECK(blows_of(Skirmish{skirmish}.play(1), "bark") == Texts{"0>1"});
    skirmish.rules("support_on_main_target = false");
    CHECK(blows_of(play_checked(skirmish, 1, {{"target", 1}}), "bark") == Texts{"0>2"});
}

TEST_CASE("gauge_empties: off, the gauge is back where it began once its adult has fallen") {
    const Readings fights{with_an_adult_that_falls(), "gauge_empties = false", 1};
    CHECK(last_scene(fights.usual)[left].resources.at(0).value == 0);
    CHECK(last_scene(fights.other)[left].resources.at(0).value == 50);
}

TEST_CASE("any_hit_fills: off, a Charm's hit adds nothing to the gauge") {
    Skirmish skirmish = with_an_adult("gauge_full = 1000");
    skirmish.attack(right, "poke")
        .when(right, "echo", "on = 'hit'", "{ do = 'strike', coefficient = 1 }");
    const Readings fights{skirmish, "any_hit_fills = false", 1};
    CHECK(last_scene(fights.usual)[left].resources.at(0).value == 50 + 50 + 6 + 6);
    CHECK(last_scene(fights.other)[left].resources.at(0).value == 50 + 50 + 6);
}

TEST_CASE("each reading of the grid rewords one rule") {
    const Scenario usual = Skirmish{{0, 0}, {1, 1}}.scenario();
    CHECK(usual.matchup->remarks().restated.size() == 4); // the stage, twice; the governor; the cap
    int readings = 0;
    for (const Field& field : usual.game->schema.rules.fields) {
        if (field.group != "Other readings of the grid") continue;
        CAPTURE(field.key);
        ++readings;
        const char* const value = field.fallback.flag() ? "false" : "true";
        const Scenario other = Skirmish{{0, 0}, {1, 1}}.rules(field.key + " = " + value).scenario();
        CHECK(other.matchup->remarks().restated.size() == 5);
    }
    CHECK(readings > 5);
}

} // namespace
} // namespace rollscope::test
