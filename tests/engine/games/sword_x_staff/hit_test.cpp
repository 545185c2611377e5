// The rolls of one hit: Blind, Dodge, block and critical.
#include "tests/engine/games/sword_x_staff/duel.hpp"

namespace rollscope::test {
namespace {

constexpr auto blind =
    "kind = 'debuff', spent_by = 'own-technique', modifiers = [{ stat = 'blind', add = 0.5 }]";
constexpr auto dodge = "modifiers = [{ stat = 'dodge', add = 0.5 }]";

// Every roll is open. A critical doubles, a block halves, and a hit that lands leaves a mark.
Duel risky() {
    Duel duel;
    duel.status("mark", "").attack(left, "jab", "", "{ do = 'apply', status = 'mark' }");
    duel.stats(left, "crit_dmg = 1").stats(right, "block_rate = 0.5, block_efficiency = 1");
    return duel.holds(left, "blind", blind).holds(right, "dodge", dodge);
}

TEST_CASE("a hit rolls Blind, Dodge, block and critical in that order") {
    const auto fight = risky().play(1);
    CHECK(rules_rolled(fight) == Texts{"blind", "dodge", "block", "critical", "landing"});
    CHECK(damage_to(fight, right) == Amounts{1000});
}

TEST_CASE("a blinded hit deals nothing and applies no status") {
    const auto fight = risky().play(1, {{"blind", 1}});
    CHECK(rules_rolled(fight) == Texts{"blind"});
    CHECK(all<event::Miss>(fight) == std::vector<event::Miss>{{right, left, "blinded", false}});
    CHECK(damage_to(fight, right).empty());
    CHECK(history_of(fight, "mark").empty());
}

TEST_CASE("a dodged hit deals nothing and applies no status") {
    const auto fight = risky().play(1, {{"dodge", 1}});
    CHECK(rules_rolled(fight) == Texts{"blind", "dodge"});
    CHECK(all<event::Miss>(fight) == std::vector<event::Miss>{{right, left, "dodged", true}});
    CHECK(damage_to(fight, right).empty());
    CHECK(history_of(fight, "mark").empty());
}

TEST_CASE("a block cancels the critical roll, and the hit's status still lands") {
    const auto fight = risky().stats(left, "crit_rate = 1").play(1, {{"block", 1}});
    CHECK(rules_rolled(fight) == Texts{"blind", "dodge", "block", "landing"});
    const auto damage = all<event::Damage>(fight).at(0);
    CHECK(damage.amount == 500);
    CHECK(damage.blocked);
    CHECK_FALSE(damage.critical);
    CHECK(history_of(fight, "mark") == Texts{"applied L1"});
}

TEST_CASE("critical and block are rolled for each hit") {
    const auto fight =
        Duel{}
            .stats(left, "crit_dmg = 1")
            .stats(right, "block_rate = 0.5, block_efficiency = 1")
            .technique(left, "triple", "hits = [{ at = [0.1, 0.2, 0.3], coefficient = 1 }]")
            .play(1, {{"block", 0}, {"critical", 1}, {"block", 1}, {"block", 0}, {"critical", 0}});
    CHECK(damage_to(fight, right) == Amounts{2000, 500, 1000});
}

TEST_CASE("rolls at 0% and 100% are recorded too") {
    const auto fight =
        Duel{}.attack(left, "jab").stats(left, "crit_rate = 2, accuracy = 1").play(1);
    CHECK(chances_of(fight, "block") == std::vector{0.0});
    CHECK(chances_of(fight, "critical") == std::vector{1.0});
}

TEST_CASE("flat ratings join both chances over their owner's own base") {
    const auto fight =
        Duel{}
            .attack(left, "jab")
            .define("ranks", "high", R"(mastery = 1, affinity = 1, rating = 2000, effect = 1,
                                    first_pvp = 1, second_pvp = 1)")
            .fighter(right, "rank = 'high'")
            .stats(left,
                   "accuracy = 0.1, accuracy_flat = 50, crit_rate = 0.3, crit_rate_flat = 200")
            .stats(right,
                   "block_rate = 0.4, block_rate_flat = 200, crit_res = 0.1, crit_res_flat = 100")
            .play(1);
    CHECK(chances_of(fight, "block").at(0) == near(0.35));   // (0.4 + 0.1) − (0.1 + 0.05)
    CHECK(chances_of(fight, "critical").at(0) == near(0.4)); // 0.05 + 0.5 − 0.15
}

TEST_CASE("Accuracy lowers the block divisor, to 1.5 at least") {
    Duel duel;
    duel.attack(left, "jab").stats(right, "block_rate = 3, block_efficiency = 2");
    CHECK(damage_to(duel.stats(left, "accuracy = 0.5").play(1), right) == Amounts{400}); // ÷ 2.5
    CHECK(damage_to(duel.stats(left, "accuracy = 2").play(1), right) == Amounts{666});
}

TEST_CASE("Crit RES lowers the critical multiplier, to 1.3 at least") {
    Duel duel;
    duel.attack(left, "jab").stats(left, "crit_rate = 3, crit_dmg = 1");
    CHECK(damage_to(duel.stats(right, "crit_res = 0.25").play(1), right) == Amounts{1750});
    CHECK(damage_to(duel.stats(right, "crit_res = 1").play(1), right) == Amounts{1300});
}

TEST_CASE("Accuracy does nothing against Blind and Dodge") {
    const auto fight = risky().stats(left, "accuracy = 3").play(1);
    CHECK(chances_of(fight, "blind") == std::vector{0.5});
    CHECK(chances_of(fight, "dodge") == std::vector{0.5});
}

TEST_CASE("Blind is rolled for each hit of the next damaging Technique, which spends it") {
    const auto fight =
        Duel{}
            .holds(left, "blind", blind)
            .support(left, "rest", "", "")
            .technique(left, "double", "hits = [{ at = [0.1, 0.2], coefficient = 0.5 }]")
            .attack(left, "jab")
            .play(1, {{"blind", 1}, {"blind", 0}});
    CHECK(chances_of(fight, "blind") == std::vector{0.5, 0.5, 0.0});
    CHECK(damage_to(fight, right) == Amounts{500, 1000});
    CHECK(history_of(fight, "blind") == Texts{"applied before", "spent L1"});
}

TEST_CASE("Blind outlasts turns without an attack, and does not touch a Charm's strike") {
    const auto fight =
        Duel{}
            .holds(left, "blind", blind)
            .when(left, "aura", "on = 'turn-start'", "{ do = 'strike', coefficient = 1 }")
            .play(3);
    CHECK(history_of(fight, "blind") == Texts{"applied before"});
    CHECK(rolls_of(fight, "blind").empty());
    CHECK(damage_to(fight, right).size() == 3);
}

} // namespace
} // namespace rollscope::test
