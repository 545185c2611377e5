// The shipped Charms that the guide names, against their cards.
#include "tests/engine/games/sword_x_staff/champion.hpp"

#include <fmt/format.h>

namespace rollscope::test {
namespace {

Duel wearing(std::string_view role, std::string_view key) {
    return champion(fmt::format("class = '{}', charms = ['{}']", role, key));
}

TEST_CASE("Blade Siphon heals on each critical") {
    const auto fight = wearing("berserker", "blade-siphon")
                           .attack(left, "jab")
                           .attack(right, "reply")
                           .play(3, {{"critical", 0}, {"critical", 0}, {"critical", 1}});
    check_amounts(heals_to(fight, left), {heal_worth(0.004, 0.0024, 3) * 0.45});
}

TEST_CASE("Counter Blade has a 50% chance to answer each hit, blocked or not") {
    const auto fight = wearing("warrior", "counter-blade")
                           .stats(left, "block_rate = 0.5")
                           .attack(right, "reply")
                           .play(3, {{"block", 1}, {"trigger", 1}, {"trigger", 0}, {"trigger", 1}});
    CHECK(chances_of(fight, "trigger") == std::vector(3, 0.5));
    check_amounts(damage_to(fight, right), std::vector(2, hit_worth(0.6944, 0.384, 1)));
}

TEST_CASE("Frost Guard gives Icebound after a turn with no Technique, which heals as it ends") {
    const auto fight = wearing("archmage", "frost-guard")
                           .attack(left, "jab", "cooldown = 1")
                           .attack(right, "reply")
                           .stats(right, "atk = 10000000")
                           .play(2);
    CHECK(history_of(fight, "icebound") == Texts{"applied L1", "expired L2"});
    check_amounts(damage_to(fight, left), {1e7 / 1.312, 1e7});
    check_amounts(heals_to(fight, left), {heal_worth(0.027, 0.0162, 3)});
}

TEST_CASE("Blazing Clash adds 9% damage every four Techniques, three times") {
    const auto damage =
        damage_to(wearing("duelist", "blazing-clash").attack(left, "jab").play(17), right);
    check_amounts({damage.at(3), damage.at(4), damage.at(8), damage.at(12), damage.at(16)},
                  {1e6, 1.09e6, 1.18e6, 1.27e6, 1.27e6});
}

TEST_CASE("Frame of Battles adds 6% damage reduction for each 15% of HP lost, five times") {
    // The HP lost after each hit are 20%, 38.9%, 56.7%, 73.7% and 89.8%: 1, 2, 3, 4 and 5 steps.
    const auto fight = wearing("duelist", "frame-of-battles")
                           .attack(right, "reply")
                           .stats(right, "atk = 20000000")
                           .play(6);
    check_amounts(damage_to(fight, left),
                  {2e7, 2e7 / 1.06, 2e7 / 1.12, 2e7 / 1.18, 2e7 / 1.24, 2e7 / 1.3});
}

TEST_CASE("Pure Protection shields on falling below half HP, whatever the governor") {
    // With as much DEF as the foe has ATK, each hit is halved, and halved again by the balance.
    const auto fight = wearing("warrior", "pure-protection")
                           .rules("governor = true")
                           .define("ranks", "plain", "balance = 0.5")
                           .fighter(left, "skill_rank = 16")
                           .fighter(right, "skill_rank = 16")
                           .stats(left, "def = 1000000, hp = 1200000")
                           .attack(right, "reply")
                           .play(3);
    CHECK(history_of(fight, "pure-protection") == Texts{"applied R3"});
    check_amounts(shields_of(fight, left), {1e6 * 0.42 * 0.45});
}

TEST_CASE("Blade of Judgment strikes at every tenth Mark with its own damage") {
    Duel duel = wearing("berserker", "blade-of-judgment").attack(left, "jab");
    CHECK(damage_from(duel.play(9), "blade-of-judgment").empty());
    CHECK(damage_from(duel.play(19), "blade-of-judgment").size() == 1);
    check_amounts(damage_from(duel.play(20), "blade-of-judgment"),
                  std::vector(2, hit_worth(2.7841, 1.5396, 3)));
}

TEST_CASE("Indomitable Will leaves 1 HP once, heals, and cuts damage by 90% for two turns") {
    Duel duel = wearing("duelist", "indomitable-will");
    duel.technique(right, "ruin", "uses = 1, hits = [{ at = [0], coefficient = 100 }]")
        .attack(right, "reply");
    const auto fight = duel.play(20);
    const Amounts damage = damage_to(fight, left);
    check_amounts({damage.begin(), damage.begin() + 4}, {champion_hp - 1, 1e5, 1e5, 1e6});
    check_amounts(heals_to(fight, left), {heal_worth(0.09, 0.054, 2) * 0.56});
    CHECK(fight.end()->outcome == Outcome::right);
}

TEST_CASE("Rebound answers a block with a share of DEF, and sets off nothing") {
    const auto fight = wearing("knight", "rebound")
                           .rules("counters = 'any-damage'")
                           .stats(left, "def = 2000000, block_rate = 0.5")
                           .attack(right, "reply")
                           .when(right, "thorns", "on = 'hit-taken'", "")
                           .play(2, {{"block", 1}, {"block", 0}});
    check_amounts(damage_to(fight, right), {2e6 * 0.6288 + flat_part(0.37176, 2)});
    CHECK(times_fired(fight, "thorns") == 0);
}

TEST_CASE("Radiant Sear has a 50% chance to strike on a hit, may blind, and sets off nothing") {
    const auto fight = wearing("archmage", "radiant-sear")
                           .rules("counters = 'any-damage'")
                           .attack(left, "jab")
                           .when(right, "thorns", "on = 'hit-taken'", "")
                           .play(1, {{"trigger", 1}, {"landing", 1}});
    CHECK(chances_of(fight, "trigger") == std::vector{0.5});
    CHECK(chances_of(fight, "landing") == std::vector{0.3});
    check_amounts(damage_from(fight, "radiant-sear"), {hit_worth(0.6727, 0.372, 3)});
    CHECK(history_of(fight, "blind") == Texts{"applied L1"});
    CHECK(times_fired(fight, "thorns") == 1);
}

TEST_CASE("Rapid Cast brings a CD 2 Technique to turn 2 at any rank, and adds Mastery") {
    Duel duel = wearing("archmage", "rapid-cast").attack(left, "slow", "cooldown = 2");
    CHECK(opening_stat(duel.play(1), left, "elemental_mastery") ==
          near(0.0784 * 194 / 12 * 114'098, 0.01));
    CHECK(turns_of(duel.play(8), "slow") == Turns{2, 5, 8});
    CHECK(turns_of(duel.fighter(left, "skill_rank = 1").play(8), "slow") == Turns{2, 5, 8});
}

TEST_CASE("Repelling Wind never fires, and its card says why") {
    const auto fight = wearing("archmage", "repelling-wind").attack(right, "reply").play(5);
    CHECK(all<event::Trigger>(fight).empty());
    CHECK(fight.card(EntryKind::passive, "repelling-wind", left)
              ->unmodelled.at(0)
              .contains("no grid"));
}

TEST_CASE("the duel says that it leaves Fantomon out") {
    CHECK(std::ranges::any_of(Duel{}.scenario().matchup->caveats(), [](const std::string& caveat) {
        return caveat.contains("Fantomon");
    }));
}

} // namespace
} // namespace rollscope::test
