// The flat parts of shipped Charms, shields and buffs, against the game's tables.
#include "tests/engine/games/sword_x_staff/champion.hpp"

namespace rollscope::test {
namespace {

// The value that the first change of the stat gives it.
double raised(const Timeline& fight, std::string_view stat) {
    const auto changes = all<event::StatChange>(fight);
    const auto found = std::ranges::find(changes, stat, &event::StatChange::key);
    REQUIRE_MESSAGE(found != changes.end(), stat);
    return found->now.value;
}

TEST_CASE("a flat-stat Charm gives its rank's multiplier times its curve at the level") {
    struct Row {
        const char *role, *key, *stat;
        double multiplier, curve; // at rank 16 and level 110
    };
    for (const Row& row : {Row{"warrior", "crystal-armor", "def", 1.92, 13'401},
                           {"warrior", "life-blessing", "hp", 1.92, 67'007},
                           {"warrior", "feline-dance", "spd", 1.92, 10'721},
                           {"warrior", "strength-rules", "physical_mastery", 2.4, 8595},
                           {"warrior", "warriors-essence", "atk", 5.28, 9061 * 5.0 / 6},
                           {"mage", "tough-soul", "hp", 1.92, 67'007},
                           {"mage", "elemental-mystery", "elemental_mastery", 2.4, 8595},
                           {"mage", "elemental-body", "elemental_res", 2.4, 8595},
                           {"mage", "insight", "effect_hit", 2.4, 6303},
                           {"mage", "heart-of-flame", "fire_affinity", 2.4, 948},
                           {"mage", "dews-blessing", "water_affinity", 2.4, 948},
                           {"mage", "winds-whisper", "wind_affinity", 2.4, 948},
                           {"sorcerer", "elemental-harmony", "elemental_mastery", 0.768, 17'228},
                           {"archmage", "rapid-cast", "elemental_mastery", 1.8, 17'228},
                           {"archmage", "incarnation-of-light", "light_affinity", 2.4, 1952},
                           {"arcanist", "nights-blessing", "dark_affinity", 2.4, 1952}}) {
        CAPTURE(row.key);
        Duel duel = wearing(row.role, row.key);
        duel.fighter(left, "skill_rank = 16, skill_level = 110")
            .attack(left, "jab", "element = 'fire'");
        const double bare = opening_stat(champion("").play(1), left, row.stat);
        CHECK(opening_stat(duel.play(1), left, row.stat) - bare ==
              near(row.multiplier * row.curve, 1e-3));
    }
}

TEST_CASE("flat-stat Charms climb a ladder of their own from rank 1 to rank 34") {
    for (const auto& [rank, multiplier] :
         {std::pair{1, 0.28}, {3, 0.48}, {22, 3.12}, {24, 3.92}, {34, 5.32}}) {
        Duel duel = wearing("warrior", "strength-rules");
        duel.fighter(left, fmt::format("skill_rank = {}, skill_level = 103", rank));
        CHECK(opening_stat(duel.play(1), left, "physical_mastery") ==
              near(multiplier * 7548, 1e-6));
    }
}

TEST_CASE("a flat part is refused on a curve that has no figure for its stat") {
    const auto why = [](const char* modifier) {
        return refusal(
            Duel{}.charm(left, "odd", fmt::format("modifiers = [{{ {} }}]", modifier)).checked());
    };
    CHECK(why("stat = 'crit_rate', flat = 1").contains("Crit Rate has no value by level; use add"));
    CHECK(why("stat = 'def', flat = 1, curve = 'advanced'").contains("on that curve"));
}

TEST_CASE("Healing Mastery has a figure of its own at each quality") {
    for (const auto& [rank, boost] :
         {std::pair{1, 0.42}, {3, 0.504}, {6, 0.588}, {10, 0.7}, {16, 0.756}, {24, 0.84}}) {
        Duel duel = wearing("sage", "healing-mastery");
        duel.fighter(left, fmt::format("skill_rank = {}", rank));
        CHECK(opening_stat(duel.play(1), left, "healing_boost") == near(boost));
    }
}

TEST_CASE("a shield's flat part grows with its quality as well as its rank") {
    Duel duel = casting("paladin", "desperate-protection");
    check_amounts(shields_of(duel.play(1), left), {flat_shield(0.01632, 3) * 0.45});
    check_amounts(shields_of(duel.fighter(left, "skill_rank = 1").play(1), left),
                  {0.01632 * 22'595 * 50 / 3 * 0.45});
}

TEST_CASE("buffs to max HP, SPD, criticals and blocks have their flat parts") {
    const auto cast = [](const char* role, const char* key) { return casting(role, key).play(1); };
    CHECK(raised(cast("mage", "void-blessing"), "hp") ==
          near_hp(champion_hp * 1.192 + flat_stat_buff(0.768, 1)));
    CHECK(raised(cast("berserker", "gale-dance"), "spd") ==
          near_hp(10'000 * 1.24 + flat_stat_buff(0.048, 4)));
    CHECK(raised(cast("warrior", "boiling-bloodlust"), "crit_dmg_flat") ==
          near_hp(3 * flat_part(0.12, 1) * 5 / 12));
    CHECK(raised(cast("warrior", "luminous-shield"), "block_flat") ==
          near_hp(3 * flat_part(0.1104, 1) * 2 / 5));
}

TEST_CASE("the flat part of a bonus to the next Technique goes to that Technique alone") {
    const auto fight = casting("berserker", "asuras-grasp")
                           .attack(left, "first", "", "{ do = 'strike', coefficient = 1 }")
                           .attack(left, "second")
                           .play(1);
    check_amounts(damage_to(fight, right), {(1e6 + flat_damage_buff(0.036, 3)) * 1.6, 1e6, 1e6});
}

TEST_CASE("Soul Splash's flat part passes over a Technique of several hits") {
    const auto fight = wearing("berserker", "soul-splash")
                           .attack(left, "jab")
                           .technique(left, "double", "hits = [{ at = [0, 1], coefficient = 1 }]")
                           .play(1);
    check_amounts(damage_to(fight, right), {(1e6 + flat_damage_buff(0.024, 3)) * 1.12, 1e6, 1e6});
}

TEST_CASE("each stack of Stone Skin, Eye for an Eye and Desperate Valor has its flat part") {
    const auto hit_twice = [](const char* role, const char* key) {
        return wearing(role, key)
            .attack(left, "jab")
            .technique(right, "double", "uses = 1, hits = [{ at = [0, 1], coefficient = 16 }]")
            .play(2);
    };
    check_amounts(damage_to(hit_twice("paladin", "stone-skin"), left),
                  {16e6, 16 * (1e6 - flat_damage_buff(0.0096, 3)) / 1.03});
    check_amounts(damage_to(hit_twice("knight", "eye-for-an-eye"), right),
                  {1e6, (1e6 + 2 * flat_damage_buff(0.0408, 2)) * 1.102});
    check_amounts(damage_to(hit_twice("berserker", "desperate-valor"), right),
                  {1e6, (1e6 + 2 * flat_damage_buff(0.024, 3)) * 1.12});
}

} // namespace
} // namespace rollscope::test
