// Skill ranks and levels, the stats of Charms, and which loadouts are legal.
#include "tests/engine/games/sword_x_staff/duel.hpp"

#include <fmt/format.h>

namespace rollscope::test {
namespace {

TEST_CASE("coefficients, buffs and heals follow the quality of the skill's rank") {
    struct Quality {
        int first_rank, last_rank;
        double damage, buff, heal;
    };
    // The figures below are those of Divine quality times 1.55, 1.2 and 1.
    Duel duel;
    duel.technique(left, "jab", "hits = [{ at = [0], coefficient = 1.55 }]");
    duel.when(left, "bleed", "on = 'battle-start'", "{ do = 'pay', share = 0.5 }");
    duel.support(left, "mend", "", "{ do = 'heal', of = 'atk', coefficient = 1 }");
    duel.holds(left, "ward", "shield = { of = 'atk', coefficient = 1.2 }");
    for (const auto& [first, last, damage, buff, heal] : {Quality{1, 2, 700, 400, 600},
                                                          {3, 5, 800, 600, 700},
                                                          {6, 9, 1000, 800, 800},
                                                          {10, 15, 1250, 1000, 875},
                                                          {16, 23, 1550, 1200, 1000},
                                                          {24, 34, 2000, 1400, 1150}}) {
        for (const int rank : {first, last}) {
            CAPTURE(rank);
            const auto fight = duel.fighter(left, fmt::format("skill_rank = {}", rank)).play(1);
            CHECK(static_cast<double>(damage_to(fight, right).at(0)) == near_hp(damage));
            CHECK(static_cast<double>(shields_of(fight, left).at(0)) == near_hp(buff));
            CHECK(static_cast<double>(heals_to(fight, left).at(0)) == near_hp(heal));
        }
    }
}

TEST_CASE("a debuff follows the rank of its caster, not of its holder") {
    const auto stat = [](const char* modifier) {
        Duel duel;
        duel.status("weak", modifier)
            .attack(left, "curse", "", "{ do = 'apply', status = 'weak' }");
        return all<event::StatChange>(
                   duel.fighter(left, "skill_rank = 3").fighter(right, "skill_rank = 34").play(1))
            .at(0)
            .now.value;
    };
    CHECK(stat("modifiers = [{ stat = 'atk', share = -0.3 }]") == near(850)); // 30% × 0.6 / 1.2
    CHECK(stat("modifiers = [{ stat = 'atk', share = -0.3, scaled = false }]") == near(700));
}

TEST_CASE("a flat part is its factor times the rank's figure times the tier's curve at the level") {
    const auto flat = [](int tier, int rank, int level) {
        Duel duel;
        duel.technique(left, "flat",
                       fmt::format("tier = {}, hits = [{{ at = [0], flat = 1 }}]", tier));
        duel.fighter(left, fmt::format("skill_rank = {}, skill_level = {}", rank, level));
        return static_cast<double>(damage_to(duel.play(1), right).at(0));
    };
    CHECK(flat(1, 1, 102) == 8860);
    CHECK(flat(2, 7, 120) == 3 * 16'069);
    CHECK(flat(3, 22, 127) == near_hp(194.0 / 12 * 22'595));
    CHECK(flat(3, 34, 130) == near_hp(428.0 / 12 * 23'488));
    CHECK(flat(1, 1, 116) == 9065);
    CHECK(flat(2, 1, 115) == 14'970);
    CHECK(flat(4, 1, 104) == 29'814);
}

TEST_CASE("one Technique can have a rank of its own") {
    const auto fight = Duel{}
                           .attack(left, "a")
                           .attack(left, "b")
                           .fighter(left, "technique_ranks = { b = 6 }")
                           .play(1);
    CHECK(damage_to(fight, right) == Amounts{1000, 645}); // 1,000 / 1.55
}

TEST_CASE("a Charm's stats are part of the opening sheet") {
    const auto fight = Duel{}
                           .charm(left, "eye", "modifiers = [{ stat = 'crit_rate', add = 0.24 }]")
                           .charm(left, "life", "modifiers = [{ stat = 'hp', flat = 0.28 }]")
                           .attack(left, "jab")
                           .fighter(left, "skill_level = 130")
                           .play(1);
    CHECK(chances_of(fight, "critical").at(0) == near(0.29));
    CHECK(static_cast<double>(fight.fighter(left).hp) == near_hp(100'000 + 3.12 * 75'542));
}

TEST_CASE(
    "a bonus per element counts each element of a damaging Technique once, and not Physical") {
    const auto fight =
        Duel{}
            .charm(left, "harmony", "modifiers = [{ stat = 'def', add = 100, per_element = true }]")
            .attack(left, "a", "element = 'fire'")
            .attack(left, "b", "element = 'fire'")
            .attack(left, "c", "element = 'wind'")
            .attack(left, "d")
            .play(1);
    CHECK(opening_stat(fight, left, "def") == 200);
    const auto harmless =
        Duel{}
            .charm(left, "harmony", "modifiers = [{ stat = 'def', add = 100, per_element = true }]")
            .support(left, "a", "element = 'fire'", "")
            .play(1);
    CHECK(opening_stat(harmless, left, "def") == 0);
}

TEST_CASE("a class equips from itself and its ancestors only") {
    const auto equips = [](const char* own, const char* needed) {
        Duel duel{Shipped::used};
        duel.fighter(left, fmt::format("class = '{}'", own));
        return duel.attack(left, "jab", fmt::format("classes = ['{}']", needed)).checked();
    };
    for (const char* needed : {"warrior", "duelist", "berserker"})
        CHECK(equips("berserker", needed).has_value());
    CHECK(refusal(equips("berserker", "knight")).contains("belongs to the class Knight"));
    CHECK(refusal(equips("duelist", "berserker")).contains("this fighter's class is Duelist"));
    CHECK(refusal(equips("archmage", "sage")).contains("Sage"));
}

TEST_CASE("a loadout has four different Techniques and four different Charms at most") {
    Duel duel;
    for (const char* key : {"a", "b", "c", "d"}) duel.attack(left, key).charm(left, key, "");
    CHECK(duel.checked().has_value());
    CHECK(refusal(Duel{duel}.attack(left, "e").checked()).contains("the limit is 4"));
    CHECK(refusal(Duel{duel}.charm(left, "e", "").checked()).contains("the limit is 4"));
    CHECK(refusal(Duel{}.attack(left, "a").attack(left, "a").checked()).contains("equipped twice"));
}

TEST_CASE("a class that is its own ancestor is refused rather than followed for ever") {
    Duel duel;
    duel.define("classes", "plain", "parent = 'plain'")
        .define("classes", "other", "tier = 1, look = 'duelist'");
    CHECK(
        refusal(duel.attack(left, "jab", "classes = ['other']").checked()).contains("belongs to"));
}

} // namespace
} // namespace rollscope::test
