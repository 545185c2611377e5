// The stage's statuses and the PvP governor.
#include "tests/engine/games/sword_x_staff/duel.hpp"

namespace rollscope::test {
namespace {

constexpr auto mend = "{ do = 'heal', of = 'atk', coefficient = 1 }";
constexpr auto ward = "{ do = 'apply', on = 'self', status = 'ward', turns = 1 }";

// A hit, a heal and a shield of 1,000 each turn, by a fighter with room to heal.
Duel three_ways() {
    Duel duel;
    duel.status("ward", "shield = { of = 'atk', coefficient = 1 }").stats(right, "hp = 10000000");
    duel.when(left, "bleed", "on = 'battle-start'", "{ do = 'pay', share = 0.5 }");
    return duel.attack(left, "jab")
        .support(left, "mend", "", mend)
        .support(left, "guard", "", ward);
}

// Rank 17 is the one that a server of 150 days expects, so there is no decay.
Duel& governed(Duel& duel) {
    return duel.rules("governor = true")
        .fighter(left, "skill_rank = 17")
        .fighter(right, "skill_rank = 17");
}

double governor_of(Duel& duel) {
    return all<event::Battlefield>(duel.play(1)).at(0).steps.back().value;
}

TEST_CASE("damage is a fifth until round 11, whole in round 19, and rises for 99 stacks") {
    const auto damage = damage_to(
        Duel{}.rules("stage = true").stats(right, "hp = 10000000").attack(left, "jab").play(112),
        right);
    for (const auto& [round, expected] : {std::pair{1, 200},
                                          {11, 200},
                                          {12, 300},
                                          {13, 400},
                                          {19, 1000},
                                          {20, 1100},
                                          {100, 9100},
                                          {110, 10'100},
                                          {112, 10'100}}) {
        CHECK(static_cast<double>(damage.at(round - 1)) == near_hp(expected));
    }
}

TEST_CASE("heals and shields lose 20% a round from round 12, down to a fifth") {
    const auto fight = three_ways().rules("stage = true").play(17);
    for (const auto& [round, expected] :
         {std::pair{1, 1000}, {11, 1000}, {12, 800}, {13, 600}, {14, 400}, {15, 200}, {17, 200}}) {
        CHECK(static_cast<double>(heals_to(fight, left).at(round - 1)) == near_hp(expected));
        CHECK(static_cast<double>(shields_of(fight, left).at(round - 1)) == near_hp(expected));
    }
}

TEST_CASE("with the stage off nothing changes with the rounds") {
    const auto fight = three_ways().play(20);
    CHECK(damage_to(fight, right) == Amounts(20, 1000));
    CHECK(heals_to(fight, left) == Amounts(20, 1000));
    CHECK(last_scene(fight).battlefield.empty());
}

TEST_CASE("the battlefield shows two statuses from the start and four from round 12") {
    Duel duel;
    duel.rules("stage = true, governor = true");
    const auto stacks = [&](int rounds) {
        Turns found;
        for (const auto& status : last_scene(duel.play(rounds)).battlefield)
            found.push_back(status.stacks);
        return found;
    };
    CHECK(stacks(11) == Turns{1, 1});
    CHECK(stacks(12) == Turns{1, 1, 1, 1});
    CHECK(stacks(20) == Turns{1, 1, 9, 4});
}

TEST_CASE("the governor scales damage, heals and shields, unless a skill is not governed") {
    Duel duel = three_ways();
    governed(duel).define("ranks", "plain", "balance = 0.5");
    const auto fight = duel.play(1);
    CHECK(damage_to(fight, right) == Amounts{500});
    CHECK(heals_to(fight, left) == Amounts{500});
    CHECK(shields_of(fight, left) == Amounts{500});

    duel.define("techniques", "jab", "governed = false")
        .status("ward", "shield = { governed = false }");
    CHECK(damage_to(duel.play(1), right) == Amounts{1000});
    CHECK(shields_of(duel.play(1), left) == Amounts{1000});
}

TEST_CASE("the survival floor brings the lowest burst ratio down to a tenth") {
    // With no critical the ratios are ATK² / (ATK + DEF) / HP: 1,000 / 2,000 and 500 / 2,000.
    Duel duel;
    governed(duel)
        .stats(left, "hp = 2000, crit_res = 1")
        .stats(right, "hp = 2000, def = 1000, crit_res = 1");
    CHECK(governor_of(duel) == near(0.4));
}

TEST_CASE("one sturdy fighter turns the survival floor off") {
    Duel duel;
    CHECK(governor_of(governed(duel).stats(left, "hp = 10")) == 1);
}

TEST_CASE("rank decay is a ratio of weights by the server's age, and never above 1") {
    Duel duel;
    governed(duel).fighter(left, "skill_rank = 30").fighter(right, "skill_rank = 30");
    CHECK(governor_of(duel) == near(0.444864, 1e-6));
    CHECK(governor_of(duel.rules("server_age = 0")) == near(0.187311, 1e-6));
    CHECK(governor_of(duel.rules("server_age = 89")) == near(2.735 / 6.62));
    CHECK(governor_of(duel.rules("server_age = 90")) == near(2.945 / 6.62));
    CHECK(governor_of(duel.fighter(left, "skill_rank = 1").fighter(right, "skill_rank = 9")) == 1);
}

TEST_CASE("the fight's rank is the rounded mean of each side's Techniques and Charms") {
    // Left (30 + 20) / 2 = 25 and right 18 make 21.5, so rank 22.
    Duel duel;
    governed(duel).attack(left, "jab").charm(left, "idle", "").attack(right, "reply");
    duel.fighter(left, "technique_ranks = { jab = 30 }, charm_ranks = { idle = 20 }")
        .fighter(right, "skill_rank = 18");
    CHECK(governor_of(duel) == near(2.945 / 3.995));
}

TEST_CASE("the governor is worked out once, from the opening sheets") {
    Duel duel;
    governed(duel).attack(left, "jab");
    duel.holds(left, "giant", "modifiers = [{ stat = 'atk', share = 9 }]")
        .stats(left, "hp = 20000")
        .stats(right, "hp = 20000, atk = 10000");
    CHECK(damage_to(duel.play(1), right) == Amounts{10'000});
}

} // namespace
} // namespace rollscope::test
