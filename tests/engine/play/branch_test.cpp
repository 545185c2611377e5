// What-ifs: a fight that is the same up to one roll.
#include "engine/replay/verify.hpp"
#include "tests/engine/games/shipped.hpp"
#include "tests/engine/scenario/small_duel.hpp"

#include <fmt/format.h>

using namespace rollscope;
using namespace rollscope::test;

namespace {

// The roll in doubt that is this far through them.
event::Roll open_roll(const Timeline& fight, double share) {
    auto rolls = all<event::Roll>(fight);
    std::erase_if(rolls, [](const event::Roll& roll) { return !roll.in_doubt(); });
    return rolls.at(static_cast<std::size_t>(share * static_cast<double>(rolls.size())));
}

Force otherwise(const event::Roll& roll) {
    if (roll.kind == RollKind::chance) return {roll.id, 1 - roll.outcome};
    if (roll.kind == RollKind::range)
        return {roll.id, roll.outcome == roll.low ? roll.high : roll.low};
    std::size_t other = 0;
    while (roll.choices[other].weight == 0 || static_cast<double>(other) == roll.outcome) ++other;
    return {roll.id, static_cast<double>(other)};
}

Replay saved_and_read(const Timeline& fight) {
    return must(parse_replay(must(to_replay(fight)), "a.replay"));
}

} // namespace

TEST_CASE("forcing a roll to the outcome that it had changes nothing but the mark") {
    for_each_fight(2, [](const Scenario& scenario, Seed seed) {
        const Timeline fight = play(scenario, seed);
        for (const double share : {0.0, 0.4, 0.9}) {
            const event::Roll roll = open_roll(fight, share);
            const Timeline same = must(branch(scenario, fight, Force{roll.id, roll.outcome}));
            std::vector<Event> expected{fight.events().begin(), fight.events().end()};
            std::get<event::Roll>(expected[fight.rolls()[index(roll.id)]].body).forced = true;
            CHECK(std::ranges::equal(same.events(), expected));
        }
    });
}

TEST_CASE("a branch shares every earlier event, and its replay verifies") {
    for_each_fight(1, [](const Scenario& scenario, Seed seed) {
        const Timeline fight = play(scenario, seed);
        const Force force = otherwise(open_roll(fight, 0.5));
        const Timeline other = must(branch(scenario, fight, force));
        const EventIndex fork = fight.rolls()[index(force.roll)];
        CHECK(std::ranges::equal(other.events().first(fork), fight.events().first(fork)));
        CHECK(other.roll(force.roll).outcome == force.outcome);
        CHECK(other.roll(force.roll).draw == fight.roll(force.roll).draw);
        CHECK(other.roll(force.roll).forced);
        CHECK(other.end());
        CHECK(verified_scenario(saved_and_read(other)).has_value());
    });
}

TEST_CASE("a branch of a branch keeps earlier forces and drops later ones") {
    const Scenario scenario = shipped("sxs-duel");
    const Force middle = otherwise(open_roll(play(scenario, 1), 0.5));
    const Timeline first = must(branch(scenario, play(scenario, 1), middle));
    const Force late = otherwise(open_roll(first, 0.9));
    const Force early = otherwise(open_roll(first, 0.1));
    CHECK(must(branch(scenario, first, late)).header().forces == std::vector{middle, late});
    CHECK(must(branch(scenario, first, early)).header().forces == std::vector{early});
}

TEST_CASE("a range is forced by a number and a pick by a choice") {
    const Scenario scenario = shipped("bloodwars-duel");
    const Timeline fight = play(scenario, 1);
    const auto forced = [&](const event::Roll& roll, const std::string& outcome) {
        return branch(scenario, fight, std::vector{std::to_string(index(roll.id)) + "=" + outcome});
    };
    const event::Roll pick = rolls_of(fight, "initiative").front();
    CHECK(must(forced(pick, pick.choices[1].label)).roll(pick.id).outcome == 1);
    check_has(refusal(forced(pick, "Nobody")), {"it picks among", pick.choices[1].label});

    const event::Roll range = rolls_of(fight, "damage").front();
    const auto high = static_cast<int>(range.high);
    CHECK(must(forced(range, std::to_string(high))).roll(range.id).outcome == high);
    check_has(refusal(forced(range, std::to_string(high + 1))), {"whole number from"});
}

TEST_CASE("a replay that does not verify is not analysed or branched") {
    const Timeline fight = play(shipped("sxs-plain"), 1);
    std::vector<Event> events{fight.events().begin(), fight.events().end()};
    const EventIndex hit = indices_of<event::Damage>(fight).front();
    ++std::get<event::Damage>(events[hit].body).amount;
    check_has(refusal(verified_scenario(saved_and_read({fight.header(), events}))),
              {"a.replay:" + std::to_string(hit + 2), "does not verify", "amount"});
}

TEST_CASE(
    "many typed forces, labels among them, give the fight that one branch after another does") {
    const Scenario scenario = shipped("bloodwars-siege");
    Timeline stepwise = play(scenario, 1);
    std::vector<std::string> typed;
    int labels = 0;
    for (std::size_t id = 0; id < 40; ++id) {
        const event::Roll roll = stepwise.roll(static_cast<RollId>(id));
        if (!roll.in_doubt()) continue;
        const Force force = otherwise(roll);
        const auto number = static_cast<std::size_t>(force.outcome);
        labels += roll.kind == RollKind::pick ? 1 : 0;
        typed.insert(typed.begin(), std::to_string(id) + "=" +
                                        (roll.kind == RollKind::pick    ? roll.choices[number].label
                                         : roll.kind == RollKind::range ? std::to_string(number)
                                         : number == 1                  ? "true"
                                                                        : "false"));
        stepwise = must(branch(scenario, stepwise, force));
    }
    REQUIRE(labels > 1);
    const Timeline at_once = must(play(scenario, 1, std::span<const std::string>{typed}));
    CHECK(at_once.header().forces == stepwise.header().forces);
    CHECK(std::ranges::equal(at_once.events(), stepwise.events()));

    // A typed force that changes nothing keeps the later ones, and one that does drops them.
    CHECK(must(branch(scenario, at_once, std::vector{typed.back()})).header().forces ==
          at_once.header().forces);
    const RollId first = at_once.header().forces.front().roll;
    REQUIRE(at_once.roll(first).kind == RollKind::pick);
    const std::string back =
        fmt::format("{}={}", index(first), play(scenario, 1).roll(first).outcome);
    CHECK(must(branch(scenario, at_once, std::vector{back})).header().forces.size() == 1);
}
