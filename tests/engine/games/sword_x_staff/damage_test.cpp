// The stages of the damage formula, one at a time.
#include "tests/engine/games/sword_x_staff/duel.hpp"

#include <fmt/format.h>

namespace rollscope::test {
namespace {

Hp dealt(std::string_view attacker, std::string_view target, std::string_view fields = "",
         Script script = {}) {
    Duel duel;
    duel.stats(left, attacker).stats(right, target).attack(left, "jab", fields);
    return damage_to(duel.play(1, std::move(script)), right).at(0);
}

Duel& modified(Duel& duel, FighterId who, std::string_view stat, double add) {
    return duel.charm(who, stat,
                      fmt::format("modifiers = [{{ stat = '{}', add = {} }}]", stat, add));
}

TEST_CASE("DEF scales a hit by ATK over ATK plus DEF, less what is ignored") {
    CHECK(dealt("", "def = 3000") == 250);
    CHECK(dealt("def_ignore = 0.5, def_ignore_flat = 500", "def = 3000") == 500); // 1,500 − 500
    CHECK(dealt("def_ignore_flat = 9000", "def = 3000") == 1000);
}

TEST_CASE("damage is rounded down and may be nothing") {
    CHECK(dealt("", "def = 500") == 666);
    CHECK(dealt("atk = 1", "def = 500") == 0);
}

TEST_CASE("both PvP divisors are the target's, and the first spares the flat part") {
    // At skill rank 1, level 127, tier 1 a flat factor of 0.1 is 977.
    Duel duel;
    duel.define("ranks", "high", R"(mastery = 1, affinity = 1, rating = 1, effect = 1,
                                    first_pvp = 2, second_pvp = 4)")
        .fighter(right, "rank = 'high'");
    duel.attack(left, "jab").attack(right, "reply");
    duel.technique(left, "flat", "hits = [{ at = [0.1, 0.2], flat = 0.1 }]")
        .fighter(left, "technique_ranks = { flat = 1 }");
    const auto fight = duel.play(1);
    CHECK(damage_to(fight, right) == Amounts{125, 244, 244}); // 1,000 / 2 / 4; 977 / 4 on each hit
    CHECK(damage_to(fight, left) == Amounts{1000});
}

TEST_CASE("flat adjustments add up, and take 90% off at most") {
    CHECK(dealt("dmg_flat = 300", "vulnerability_flat = 50, dmg_res_flat = 100") == 1250);
    CHECK(dealt("", "dmg_res_flat = 5000") == 100);
}

TEST_CASE("flat Crit DMG counts on a critical only, and flat Block on a block only") {
    const char* const attacker = "crit_dmg = 1, crit_dmg_flat = 100";
    const char* const target = "block_rate = 0.5, block_efficiency = 1, block_flat = 200";
    CHECK(dealt(attacker, target) == 1000);
    CHECK(dealt(attacker, target, "", {{"critical", 1}}) == 2200);
    CHECK(dealt(attacker, target, "", {{"block", 1}}) == 400);
}

TEST_CASE("an elemental hit uses its own element and the Elemental ratings") {
    const char* const attacker =
        "fire_affinity = 500, elemental_mastery = 1500, physical_mastery = 9000";
    const char* const target = "fire_aegis = 250, elemental_res = 250, physical_res = 9000";
    CHECK(dealt(attacker, target, "element = 'fire'") == 2000);  // 3 / 1.5
    CHECK(dealt(attacker, target, "element = 'water'") == 2000); // 2.5 / 1.25
    CHECK(dealt("dark_affinity = 500", "light_aegis = 900", "element = 'dark'") == 1500);
}

TEST_CASE("a Physical hit uses the mean of the five elements and the Physical ratings") {
    // (1 + 0.5 + 1.5) / (1 + 0.25 + 0.75)
    CHECK(dealt("fire_affinity = 2500, physical_mastery = 1500, elemental_mastery = 9000",
                "wind_aegis = 1250, physical_res = 750, elemental_res = 9000") == 1500);
}

TEST_CASE("PvP Bonus and PvP RES join the block of percentages") {
    // (1 + 0.5 + 0.25 + 0.25) / (1 + 2 + 1)
    CHECK(dealt("dmg_boost = 0.5, pvp_bonus = 0.25",
                "vulnerability = 0.25, dmg_res = 2, pvp_res = 1") == 500);
}

TEST_CASE("final damage and a skill's PvP scale are multipliers of their own") {
    CHECK(dealt("dmg_boost = 1, final_dmg = 0.5", "", "pvp_scale = 0.25") == 750);
}

TEST_CASE("status bonus, damage taken and damage reduction form a stage of their own") {
    Duel duel;
    duel.attack(left, "jab").stats(left, "dmg_boost = 1");
    modified(duel, left, "status_dmg_bonus", 0.25);
    modified(duel, right, "status_dmg_taken", 0.25);
    modified(duel, right, "status_dmg_res", 3);
    CHECK(damage_to(duel.play(1), right) == Amounts{750}); // 2 × 1.5 / 4
}

TEST_CASE("no loss of resistance makes a divisor smaller than 0.1") {
    for (const char* stat : {"dmg_res", "status_dmg_res"}) {
        Duel duel;
        modified(duel.attack(left, "jab"), right, stat, -2);
        CHECK(damage_to(duel.play(1), right) == Amounts{10'000});
    }
}

TEST_CASE("Technique bonuses pass over a Charm's strike, and a single-hit bonus over a combo") {
    Duel duel;
    duel.attack(left, "jab").technique(left, "pair", "hits = [{ at = [0, 1], coefficient = 1 }]");
    duel.when(left, "aura", "on = 'turn-end'", "{ do = 'strike', coefficient = 1 }");
    modified(duel, left, "technique_bonus", 0.5);
    modified(duel, left, "single_hit_bonus", 0.125);
    modified(duel, right, "technique_taken", 0.25);
    CHECK(damage_to(duel.play(1), right) == Amounts{1875, 1750, 1750, 1000});
}

TEST_CASE("extra Water damage is taken from Water hits only") {
    Duel duel;
    duel.attack(left, "wet", "element = 'water'").attack(left, "hot", "element = 'fire'");
    CHECK(damage_to(modified(duel, right, "water_taken", 0.5).play(1), right) ==
          Amounts{1500, 1000});
}

TEST_CASE("bonuses against debuffs count each family once, and three at most") {
    Duel duel;
    duel.attack(left, "jab");
    modified(duel, left, "debuffed_bonus", 0.5);
    modified(duel, left, "per_debuff_bonus", 0.125);
    CHECK(damage_to(duel.play(1), right) == Amounts{1000});
    duel.holds(right, "a", "kind = 'debuff', family = 'same'")
        .holds(right, "b", "kind = 'debuff', family = 'same'");
    CHECK(damage_to(duel.play(1), right) == Amounts{1625});
    duel.status("b", "family = 'other'")
        .holds(right, "c", "kind = 'debuff'")
        .holds(right, "d", "kind = 'ailment'");
    CHECK(damage_to(duel.play(1), right) == Amounts{1875});
}

TEST_CASE("a hit that scales with DEF still meets the target's DEF with ATK") {
    const auto fight =
        Duel{}
            .stats(left, "def = 4000")
            .stats(right, "def = 1000")
            .technique(left, "bash", "hits = [{ at = [0], of = 'def', coefficient = 1 }]")
            .play(1);
    CHECK(damage_to(fight, right) == Amounts{2000});
}

} // namespace
} // namespace rollscope::test
