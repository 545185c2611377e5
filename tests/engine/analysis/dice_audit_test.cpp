// The dice test, on rolls from a generator that is not the engine's.
#include "engine/analysis/audit/dice_audit.hpp"
#include "engine/timeline/unstated.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <random>

namespace rollscope::test::dice_audit {
namespace {

using Rolls = std::vector<event::Roll>;

class Generator { // NOLINT(bugprone-random-generator-seed): a test must repeat
public:
    double draw() { return static_cast<double>(twister_() >> 11) * 0x1p-53; }

    event::Roll chance(double stated, double real, int actor = 0) {
        return {.rule = "hit",
                .actor = static_cast<FighterId>(actor),
                .outcome = draw() < real ? 1.0 : 0.0,
                .chance = {stated}};
    }

    int face(int faces) { return 1 + static_cast<int>(draw() * faces); }

private:
    std::mt19937_64 twister_;
};

Rolls rolls_by(int count, const std::function<event::Roll(int)>& make) {
    Rolls rolls;
    for (int i = 0; i < count; ++i) rolls.push_back(make(i));
    return rolls;
}

Timeline log_of(const Rolls& rolls, Seed seed = no_seed, std::string game = "mine") {
    std::vector<Event> events;
    for (const event::Roll& roll : rolls) events.push_back({.body = roll});
    return {{.game = std::move(game),
             .seed = seed,
             .fighters = {{FighterId{0}, "Ann", Side::left}, {FighterId{1}, "Bob", Side::right}}},
            std::move(events)};
}

std::vector<RuleVerdict> verdicts_on(const Rolls& rolls) {
    DiceAudit audit;
    audit.add(log_of(rolls));
    return audit.verdicts();
}

// Exactly `successes` of each 20.
event::Roll regular(int i, double stated, int successes, int actor = 0) {
    return {.rule = "hit",
            .actor = static_cast<FighterId>(actor),
            .outcome = i % 20 < successes ? 1.0 : 0.0,
            .chance = {stated}};
}

event::Roll numbered(int outcome, int low, int high) {
    return {.rule = "die",
            .kind = RollKind::range,
            .outcome = static_cast<double>(outcome),
            .low = static_cast<double>(low),
            .high = static_cast<double>(high),
            .whole = true};
}

TEST_CASE("a die that says 75% and rolls 70% is found in 5,000 rolls") {
    Generator dice;
    int found = 0;
    for (int trial = 0; trial < 20; ++trial)
        found +=
            verdicts_on(rolls_by(5'000, [&](int) { return dice.chance(0.75, 0.7); }))[0].suspect;
    CHECK(found >= 19);
    const RuleVerdict exact =
        verdicts_on(rolls_by(5'000, [](int i) { return regular(i, 0.75, 14); }))[0];
    CHECK(exact.rate.rolls == 5'000);
    CHECK(exact.rate.observed == doctest::Approx(0.7));
    CHECK(exact.rate.expected == doctest::Approx(0.75));
    CHECK(exact.detectable < 0.05);
    CHECK_FALSE(exact.group);
}

TEST_CASE("honest dice are seldom suspect, with many rules, rare chances and stops on a success") {
    Generator dice;
    int alarms = 0;
    for (int trial = 0; trial < 200; ++trial) {
        Rolls rolls;
        for (int rule = 0; rule < 30; ++rule)
            for (int i = 1; i <= 10; ++i) {
                const double chance = rule % 2 == 0 ? 0.002 : 0.05 * i;
                rolls.push_back(dice.chance(chance, chance, i % 2));
                rolls.back().rule = std::to_string(rule);
                if (rolls.back().succeeded()) break;
            }
        alarms += std::ranges::contains(verdicts_on(rolls), true, &RuleVerdict::suspect);
    }
    CHECK(alarms < 10);
}

TEST_CASE("errors that cancel between two chances or two sides are found, and placed") {
    const auto by_chance = verdicts_on(rolls_by(
        4'000, [](int i) { return i < 2'000 ? regular(i, 0.3, 8) : regular(i, 0.8, 14); }))[0];
    CHECK(by_chance.rate.observed == doctest::Approx(by_chance.rate.expected));
    REQUIRE(by_chance.suspect);
    CHECK(by_chance.group.value().by == RollGroup::By::chance);
    const auto by_side = verdicts_on(rolls_by(4'000, [](int i) {
        return i < 2'000 ? regular(i, 0.75, 17, 0) : regular(i, 0.75, 13, 1);
    }))[0];
    REQUIRE(by_side.suspect);
    CHECK(by_side.group.value().by == RollGroup::By::side);
}

TEST_CASE("a range that never gives its top is suspect, and the sum of two dice is not") {
    Generator dice;
    CHECK(
        verdicts_on(rolls_by(600, [&](int) { return numbered(dice.face(19), 1, 20); }))[0].suspect);
    CHECK_FALSE(verdicts_on(rolls_by(
        3'000, [&](int) { return numbered(dice.face(6) + dice.face(6), 2, 12); }))[0]
                    .suspect);
}

TEST_CASE("a pick that passes over its weights is suspect") {
    const auto picks = [](double second_weight) {
        return verdicts_on(rolls_by(600, [&](int i) {
            return event::Roll{
                .kind = RollKind::pick,
                .outcome = static_cast<double>(i % 3),
                .choices = {{"a", 2}, {"b", second_weight}, {"c", 4 - second_weight}}};
        }))[0];
    };
    CHECK_FALSE(picks(2).suspect);
    CHECK(picks(3).suspect);
}

TEST_CASE("forced and certain rolls are left out, games are apart, and few rolls tell nothing") {
    Rolls rolls = rolls_by(300, [](int i) { return regular(i, i < 200 ? 0.1 : 1, 20); });
    for (int i = 3; i < 200; ++i) rolls[i].forced = true;
    DiceAudit audit;
    audit.add(log_of({rolls.begin() + 2, rolls.end()}));
    audit.add(log_of({rolls[0]}, 0, "other"));
    const auto rules = audit.verdicts();
    REQUIRE(rules.size() == 2);
    CHECK(rules[0].rate.rolls == 1);
    CHECK(rules[0].too_few_to_tell());
}

TEST_CASE("a fight that is given again counts once, and short fights that are alike each count") {
    const auto counted_of = [](const Rolls& rolls, Seed seed) {
        DiceAudit audit;
        for (int copy = 0; copy < 50; ++copy) audit.add(log_of(rolls, seed));
        return audit.verdicts()[0].rate.rolls;
    };
    Rolls rolls = rolls_by(100, [](int i) { return regular(i, 0.75, 14); });
    CHECK(counted_of(rolls, no_seed) == 100);
    rolls.resize(2);
    CHECK(counted_of(rolls, 7) == 2);
    CHECK(counted_of(rolls, 0) == 2);
    CHECK(counted_of(rolls, no_seed) == 100);
    Generator dice;
    for (event::Roll& roll : rolls) roll.draw = dice.draw();
    CHECK(counted_of(rolls, no_seed) == 2);
}

TEST_CASE("one draw for several targets counts once, and a die of few faces counts each time") {
    const auto counted_of = [](bool shared) {
        return verdicts_on(rolls_by(600,
                                    [&](int i) {
                                        event::Roll roll = regular(i, 0.5, 10);
                                        roll.draw = (i / 2 % 6) / 6.0;
                                        if (shared) roll.target = static_cast<FighterId>(i % 2);
                                        return roll;
                                    }))[0]
            .rate.rolls;
    };
    CHECK(counted_of(true) == 300);
    CHECK(counted_of(false) == 600);
}

} // namespace
} // namespace rollscope::test::dice_audit
