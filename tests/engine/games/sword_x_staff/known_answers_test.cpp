// Real sheets against figures that were worked out apart from this engine.
#include "engine/games/sword_x_staff/formulas/governor.hpp"
#include "engine/games/sword_x_staff/parts.hpp"
#include "tests/engine/games/sword_x_staff/duel.hpp"

#include <fmt/format.h>

namespace rollscope::test {
namespace {

constexpr auto mage = "archmage";
constexpr auto warrior = "berserker";
constexpr auto pal = "paladin-103";
constexpr auto arc = "archmage-102";
constexpr auto ber = "berserker-103";

Duel sheets(const char* attacker, const char* target) {
    Duel duel{Shipped::used};
    return duel.preset(left, attacker).preset(right, target);
}

double operand(const Steps& steps, std::string_view label) {
    const auto found = std::ranges::find(steps, label, &Step::label);
    REQUIRE_MESSAGE(found != steps.end(), label);
    return found->operand;
}

event::Damage first_damage(Duel& duel, Script script = {}) {
    return all<event::Damage>(duel.play(1, std::move(script))).at(0);
}

// The figures are known to the cent, and the engine rounds down last.
void check_damage(const event::Damage& damage, double expected) {
    CHECK(damage.amount == static_cast<Hp>(expected));
    CHECK(damage.steps.at(damage.steps.size() - 2).value == near(expected, 0.0051));
}

Duel fire_blast() {
    return sheets(mage, warrior).technique(left, "blast", R"(tier = 3, element = 'fire',
        hits = [{ at = [0], coefficient = '146.47%', flat = 0.81 }])");
}

TEST_CASE("one hit gives the known plain, critical and blocked damage") {
    struct Row {
        const char *attacker, *target, *element;
        int tier;
        double coefficient, factor, flat, plain, critical, blocked;
    };
    // clang-format off
    constexpr std::array rows = std::to_array<Row>({
        {mage, warrior, "fire", 3, 1.4647, 0.81, 295881.53, 475566.54, 774222.33, 264299.71},
        {mage, warrior, "light", 3, 2.0444, 1.13058, 412984.86, 663786.16, 1080643.88, 368904.18},
        {mage, warrior, "wind", 3, 0.5425, 0.3, 109585.75, 176139.86, 286755.69, 97891.06},
        {warrior, mage, "dark", 2, 2.3006, 1.27224, 367280.63, 516960.46, 813695.76, 311851.40},
        {arc, pal, "fire", 3, 1.2482, 0.6903, 166616.56, 172796.31, 225084.48, 107869.60},
        {ber, pal, "physical", 3, 0.2957, 0.16356, 39766.42, 35474.15, 49344.54, 19931.54},
        {ber, pal, "physical", 3, 1.4788, 0.8178, 198832.12, 177393.55, 246754.42, 99670.50},
        {pal, arc, "physical", 3, 7.2261, 3.996, 971549.48, 1720022.01, 2333897.86, 991938.88},
    });
    // clang-format on
    for (const Row& row : rows) {
        CAPTURE(row.plain);
        Duel duel = sheets(row.attacker, row.target);
        duel.stats(right, "block_rate = 0.9"); // so that a block can be scripted
        duel.technique(
            left, "hit",
            fmt::format(
                "tier = {}, element = '{}', hits = [{{ at = [0], coefficient = {}, flat = {} }}]",
                row.tier, row.element, row.coefficient, row.factor));
        CHECK(operand(first_damage(duel).steps, "Flat part") == near(row.flat, 0.0051));
        check_damage(first_damage(duel), row.plain);
        check_damage(first_damage(duel, {{"critical", 1}}), row.critical);
        check_damage(first_damage(duel, {{"block", 1}}), row.blocked);
    }
}

TEST_CASE("the status stage, flat adjustments, governor and stage give the known Fire Blast") {
    check_damage(
        first_damage(
            fire_blast()
                .charm(left, "bonus", "modifiers = [{ stat = 'status_dmg_bonus', add = 0.09 }]")
                .charm(right, "taken", R"(modifiers = [{ stat = 'status_dmg_taken', add = 0.25 },
                                               { stat = 'status_dmg_res', add = 0.324 }])")),
        481313.57);
    check_damage(first_damage(fire_blast().stats(left, "dmg_flat = 50000")), 543685.20);
    check_damage(first_damage(fire_blast().stats(right, "dmg_res_flat = 5000000")), 47556.65);
    check_damage(first_damage(fire_blast().rules("stage = true, governor = true")), 70114.82);
}

TEST_CASE("real sheets give the known chances, block divisors and critical multipliers") {
    struct Row {
        const char *attacker, *target;
        double block, divisor, critical, multiplier, debuff, ailment;
    };
    for (const Row& row : {Row{mage, warrior, 0, 1.799346, 0.185, 1.628, 0.258125, 0.258125},
                           {warrior, mage, 0, 1.657714, 0.149, 1.574, 0.245174, 0.245174},
                           {mage, mage, 0, 1.619346, 0.209, 1.652, 0.249060, 0.249060},
                           {arc, pal, 0.0119, 1.6019, 0.0788, 1.3026, 0.336276, 0.310982},
                           {pal, arc, 0, 1.734, 0.115, 1.3569, 0.397632, 0.397632},
                           {ber, pal, 0.1898, 1.7798, 0.2125, 1.391, 0.332725, 0.332725}}) {
        CAPTURE(row.divisor);
        Duel duel = sheets(row.attacker, row.target);
        duel.status("soft", "kind = 'debuff'").status("hard", "kind = 'ailment'");
        duel.attack(left, "hit", "", R"({ do = 'apply', status = 'soft', chance = 0.4 },
                                        { do = 'apply', status = 'hard', chance = 0.4 })");
        const auto fight = duel.play(1, {{"critical", 1}});
        CHECK(chances_of(fight, "block").at(0) == near(row.block, 1e-6));
        CHECK(chances_of(fight, "critical").at(0) == near(row.critical, 1e-6));
        CHECK(chances_of(fight, "landing").at(0) == near(row.debuff, 1e-6));
        CHECK(chances_of(fight, "landing").at(1) == near(row.ailment, 1e-6));
        CHECK(operand(all<event::Damage>(fight).at(0).steps, "Critical") ==
              near(row.multiplier, 1e-6));
        CHECK(operand(first_damage(duel.stats(right, "block_rate = 3")).steps, "Block") ==
              near(row.divisor, 1e-6));
    }
}

TEST_CASE("real sheets give the known burst ratios, survival floor and governor") {
    struct Row {
        const char *first, *second;
        double first_ratio, second_ratio, survival, governor;
    };
    for (const Row& row : {Row{mage, warrior, 0.148341, 0.070037, 1, 0.737171},
                           {mage, mage, 0.148341, 0.148341, 0.674123, 0.496944},
                           {arc, pal, 0.118443, 0.096979, 1, 0.737171}}) {
        CAPTURE(row.second_ratio);
        Duel duel = sheets(row.first, row.second).rules("governor = true");
        const sxs::Setup setup = must(sxs::prepare(sxs::Battle{duel.scenario().resolved}));
        const std::array both{setup.opening[left].combatant(), setup.opening[right].combatant()};
        CHECK(sxs::burst_ratio(both[0], both).value() == near(row.first_ratio, 1e-6));
        CHECK(sxs::burst_ratio(both[1], both).value() == near(row.second_ratio, 1e-6));
        const Steps steps = all<event::Battlefield>(duel.play(1)).at(0).steps;
        CHECK(steps.front().value == near(row.survival, 1e-6));
        CHECK(steps.back().value == near(row.governor, 1e-6));
    }
}

TEST_CASE("real sheets give the known turn intervals") {
    for (const auto& [preset, interval] : {std::pair{mage, 153.2129},
                                           {warrior, 162.0084},
                                           {pal, 196.0189},
                                           {arc, 218.1509},
                                           {ber, 216.8580}})
        CHECK(*all<event::Turn>(sheets(preset, preset).play(1)).at(0).clock ==
              near(interval, 1e-4));
}

TEST_CASE("a target's rank divides damage by the published figures") {
    const auto against = [](const char* rank, const char* rules) {
        Duel duel{Shipped::used};
        duel.rules(rules)
            .attack(left, "hit")
            .stats(left, "atk = 1000000")
            .stats(right, "hp = 1000000000");
        for (const FighterId who : {left, right})
            duel.fighter(who, fmt::format("rank = '{}', skill_rank = 16", rank));
        return static_cast<double>(first_damage(duel).amount);
    };
    CHECK(against("apprentice-3", "") == 1e6);
    CHECK(against("master-1", "") == near_hp(1e6 / 1.67907));

    const auto balance = [&](const char* rank) {
        return against(rank, "governor = true") / against(rank, "");
    };
    CHECK(balance("champion-3") == 1);
    CHECK(balance("paragon-1") == near(0.4931, 1e-5));
    CHECK(balance("saint-1") == near(0.93, 1e-5)); // at level 200
    CHECK(against("paragon-1", "governor = true, stage = true") ==
          near_hp(against("paragon-1", "") * 0.2 * 0.4931));
}

TEST_CASE("a gap in rank gives the attacker no damage of its own") {
    const auto fight =
        Duel{Shipped::used}.fighter(left, "rank = 'saint-1'").attack(left, "hit").play(1);
    CHECK(damage_to(fight, right).at(0) == 1000);
}

struct Sample {
    double left_wins = 0;
    double turns = 0;
    double hits = 0;
};

// 40,000 fights leave a standard error of a quarter of a point at most; the margins are four.
Sample sample_of(const Scenario& scenario) {
    std::vector<Result> results(40'000);
    Tally tally;
    scenario.matchup->play(1, results, &tally);
    const auto fights = static_cast<double>(results.size());
    Sample sample;
    sample.left_wins =
        static_cast<double>(std::ranges::count(results, Outcome::left, &Result::outcome)) / fights;
    for (const RolledRule& rule : scenario.game->rolled_rules)
        if (rule.key == "dodge") // rolled once for each hit
            for (const auto& side : tally.rolls)
                sample.hits += static_cast<double>(side[rule.tally_slot].count) / fights;
    constexpr Seed recorded = 400;
    for (Seed seed = 0; seed < recorded; ++seed)
        sample.turns +=
            static_cast<double>(all<event::Turn>(play(scenario, seed)).size()) / recorded;
    return sample;
}

TEST_CASE("the plain duel has the known odds and length, with the stage on and off") {
    const Sample on = sample_of(shipped("sxs-plain"));
    CHECK(on.left_wins == near(0.9306, 0.006));
    CHECK(on.turns == near(29.0, 0.3));
    CHECK(on.hits == near(84.9, 0.1));
    const Sample off = sample_of(shipped("sxs-plain", {"rules.stage=false"}));
    CHECK(off.left_wins == near(0.565, 0.01));
    CHECK(off.turns == near(7.7, 0.3));
    CHECK(off.hits == near(20.5, 0.1));
}

TEST_CASE("a mirror is even and has the known length") {
    Duel duel = sheets(mage, mage).rules("governor = true");
    for (const FighterId who : {left, right}) {
        duel.technique(who, "blast", R"(tier = 3, element = 'fire',
            hits = [{ at = [0], coefficient = '146.47%', flat = 0.81 }])");
        duel.technique(who, "vortex", R"(tier = 3, element = 'water', cooldown = 1,
            hits = [{ at = [0], coefficient = '84.95%', flat = 0.4698 }])");
        duel.technique(who, "ball", R"(tier = 1, element = 'fire', cooldown = 1,
            hits = [{ at = [0], coefficient = '99.82%', flat = 0.552 }])");
    }
    const Sample off = sample_of(duel.scenario());
    CHECK(off.left_wins == near(0.5, 0.01));
    CHECK(off.turns == near(10.7, 0.3));
    CHECK(off.hits == near(19.1, 0.1));
    const Sample on = sample_of(duel.rules("stage = true").scenario());
    CHECK(on.left_wins == near(0.5, 0.01));
    CHECK(on.turns == near(32.9, 0.3));
    CHECK(on.hits == near(64.7, 0.1));
}

} // namespace
} // namespace rollscope::test
