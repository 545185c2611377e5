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
