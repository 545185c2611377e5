// Shields and heals.
#include "tests/engine/games/sword_x_staff/duel.hpp"

#include <fmt/format.h>

namespace rollscope::test {
namespace {

std::string shield(double share_of_atk) {
    return fmt::format("shield = {{ of = 'atk', coefficient = {} }}", share_of_atk);
}

Duel wounded() {
    Duel duel;
    return duel.when(left, "bleed", "on = 'battle-start'", "{ do = 'pay', share = 0.5 }");
}

TEST_CASE("a shield absorbs before HP and ends when it is broken") {
    const auto fight = Duel{}.attack(left, "jab").holds(right, "ward", shield(1.5)).play(3);
    CHECK(damage_to(fight, right) == Amounts{0, 500, 1000});
    CHECK(all<event::Damage>(fight).at(1).absorbed == 500);
    CHECK(history_of(fight, "ward") ==
          Texts{"applied before", "absorbed L1", "absorbed L2", "broken L2"});
}

TEST_CASE("what is left of a shield goes when its turns run out") {
    CHECK(damage_to(Duel{}.attack(left, "jab").holds(right, "ward", shield(9), 1).play(2), right) ==
          Amounts{0, 1000});
}

TEST_CASE("shields with a time limit are spent first, then the oldest") {
    const auto fight = Duel{}
                           .attack(left, "jab")
                           .holds(right, "old", shield(1))
                           .holds(right, "new", shield(1))
                           .holds(right, "timed", shield(1), 9)
                           .play(3);
    CHECK(history_of(fight, "timed").back() == "broken L1");
    CHECK(history_of(fight, "old").back() == "broken L2");
    CHECK(history_of(fight, "new").back() == "broken L3");
}

TEST_CASE("a second shield of the same kind stands beside the first") {
    const auto fight =
        Duel{}
            .status("ward", shield(1))
            .support(left, "guard", "", "{ do = 'apply', on = 'self', status = 'ward', turns = 5 }")
            .play(2);
    CHECK(last_scene(fight)[left].statuses.size() == 2);
    CHECK(last_scene(fight)[left].shield() == 2000);
}

TEST_CASE("a shield is a share of its caster's DEF or max HP, times its PvP scale") {
    const auto fight = Duel{}
                           .stats(left, "def = 4000, healing_boost = 1")
                           .holds(left, "a", "shield = { coefficient = 0.5, pvp_scale = 0.45 }")
                           .holds(left, "b", "shield = { of = 'max-hp', coefficient = 0.125 }")
                           .play(1);
    CHECK(shields_of(fight, left) == Amounts{900, 12'500});
}

TEST_CASE("Doom damage counts double against shields and once against HP") {
    // 3,000 of shield take one hit and a half.
    const auto fight =
        Duel{}.attack(left, "doom", "doom = true").holds(right, "ward", shield(3)).play(3);
    CHECK(damage_to(fight, right) == Amounts{0, 500, 1000});
    const auto lent = Duel{}
                          .attack(left, "jab")
                          .holds(left, "grasp", "modifiers = [{ stat = 'doom', add = 1 }]")
                          .holds(right, "ward", shield(3))
                          .play(3);
    CHECK(damage_to(lent, right) == Amounts{0, 500, 1000});
}

TEST_CASE("a cut to HP damage does not spare the shield") {
    const auto fight =
        Duel{}
            .attack(left, "jab")
            .holds(right, "ward", shield(0.5))
            .holds(right, "iron", "modifiers = [{ stat = 'hp_damage_cut', add = 0.75 }]")
            .play(2);
    CHECK(damage_to(fight, right) == Amounts{125, 250});
}

TEST_CASE("a heal is raised by Healing Boost plus Healing Received, then by final healing") {
    // 12,500 × (1 + 0.5 + 0.5) × 1.5 × 0.5
    const auto fight =
        wounded()
            .stats(
                left,
                "healing_boost = 0.5, healing_received = 0.5, final_healing = 0.5, crit_rate = 3")
            .support(left, "mend", "", "{ do = 'heal', coefficient = 0.125, pvp_scale = 0.5 }")
            .play(1);
    CHECK(heals_to(fight, left) == Amounts{18'750});
    CHECK(rules_rolled(fight).empty());
}

TEST_CASE("a heal stops at max HP") {
    CHECK(heals_to(
              wounded().support(left, "mend", "", "{ do = 'heal', coefficient = 0.375 }").play(3),
              left) == Amounts{37'500, 12'500, 0});
}

TEST_CASE("lifesteal counts damage to HP only") {
    const auto fight =
        wounded()
            .attack(left, "jab")
            .when(left, "leech", "on = 'hit'", "{ do = 'heal', of = 'damage', coefficient = 0.5 }")
            .holds(right, "ward", shield(0.5))
            .play(2);
    CHECK(heals_to(fight, left) == Amounts{250, 500});
}

TEST_CASE("Doom that is lent to Techniques does not reach a Charm's strike") {
    const auto fight =
        Duel{}
            .when(left, "aura", "on = 'turn-start'", "{ do = 'strike', coefficient = 1 }")
            .holds(left, "grasp", "modifiers = [{ stat = 'doom', add = 1 }]")
            .holds(right, "ward", shield(3))
            .play(1);
    CHECK(last_scene(fight)[right].shield() == 2000);
}

} // namespace
} // namespace rollscope::test
