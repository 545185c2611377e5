// One body of rules at several speeds, in every shipped scenario.
#include "engine/report/wording.hpp"
#include "engine/sim/rewards.hpp"
#include "tests/engine/games/invariants.hpp"
#include "tests/engine/games/shipped.hpp"

#include <map>

namespace rollscope::test {
namespace {

Result result_of(const Scenario& scenario, Seed seed) {
    Result result;
    scenario.matchup->play(seed, {&result, 1}, nullptr);
    return result;
}

TEST_CASE("quiet, tallied and recorded fights end in the same state with as many rolls") {
    for_each_fight(100, [](const Scenario& scenario, Seed seed) {
        CHECK(recorders_differ(scenario, seed) == "");
    });
}

TEST_CASE("a Result gives the timeline's outcome, rounds and actions") {
    for_each_fight(30, [](const Scenario& scenario, Seed seed) {
        const Timeline timeline = play(scenario, seed);
        const Result result = result_of(scenario, seed);
        CHECK(result.outcome == timeline.end()->outcome);
        CHECK(result.rounds == all<event::Round>(timeline).back().number);
        CHECK(result.actions == all<event::Action>(timeline).size());
    });
}

TEST_CASE("fight i of a batch is the fight of the first seed plus i") {
    for_each_fight(1, [](const Scenario& scenario, Seed) {
        std::vector<Result> batch(20);
        scenario.matchup->play(500, batch, nullptr);
        for (Seed i = 0; i < batch.size(); ++i) CHECK(batch[i] == result_of(scenario, 500 + i));
    });
}

TEST_CASE("the tally counts the chance rolls of the timeline for the side whose luck they are") {
    for_each_fight(10, [](const Scenario& scenario, Seed seed) {
        const Timeline timeline = play(scenario, seed);
        Tally tally;
        scenario.matchup->play_out(seed, &tally);
        for (const RolledRule& rule : scenario.game->rolled_rules) {
            for (const Side side : {Side::left, Side::right}) {
                Tally::Rolls recorded;
                double expected = 0;
                for (const auto& roll : rolls_of(timeline, rule.key)) {
                    if (roll.kind != RollKind::chance || side_favoured_by(timeline, roll) != side)
                        continue;
                    ++recorded.count;
                    recorded.successes += roll.succeeded() ? 1 : 0;
                    expected += roll.chance.value;
                }
                const Tally::Rolls& counted = tally.rolls[index(side)][rule.tally_slot];
                CHECK(counted.count == recorded.count);
                CHECK(counted.successes == recorded.successes);
                CHECK(std::abs(static_cast<double>(counted.expected) / Tally::chance_scale -
                               expected) < 1e-3);
            }
        }
    });
}

using Ledger = std::map<std::pair<std::optional<FighterId>, std::string>, Tally::Credits>;

// A price that a fighter pays is no damage dealt, and overkill does not count.
Ledger ledger_of(const Timeline& timeline) {
    Ledger ledger;
    const auto owner = [&](FighterId id) {
        return index(id) < timeline.header().fighters.size() ? std::optional{id}
                                                             : timeline.fighter(id).owner;
    };
    Scene scene = Scene::opening(timeline.header());
    for (const Event& now : timeline.events()) {
        if (const auto* e = now.as<event::Damage>(); e && e->source && e->source != e->target)
            ledger[{owner(*e->source), e->key}].damage += scene[e->target].hp - e->hp + e->absorbed;
        if (const auto* e = now.as<event::Heal>(); e && e->source)
            ledger[{owner(*e->source), e->key}].healing += e->amount;
        if (const auto* e = now.as<event::Action>(); e && e->kind == ActionKind::cast)
            ++ledger[{owner(e->actor), e->key}].uses;
        if (const auto* e = now.as<event::Trigger>(); e && e->kind == EntryKind::passive)
            ++ledger[{owner(e->actor), e->key}].uses;
        scene.apply(now);
    }
    return ledger;
}

TEST_CASE(
    "the tally credits each skill and passive with the uses, damage and heals of the timeline") {
    for_each_fight(10, [](const Scenario& scenario, Seed seed) {
        const Timeline timeline = play(scenario, seed);
        Ledger ledger = ledger_of(timeline);
        Tally tally;
        scenario.matchup->play_out(seed, &tally);
        const auto accounts = scenario.matchup->accounts();
        Hp shielding = 0;
        for (std::size_t i = 0; i < accounts.size(); ++i) {
            CAPTURE(accounts[i].key);
            if (const auto kind = reward_kind_of(accounts[i])) {
                const std::string key =
                    accounts[i].name + (kind == RewardKind::theft ? " (stolen)" : "");
                std::int64_t won = 0;
                for (const auto& reward : all<event::Reward>(timeline))
                    won += reward.key == key ? reward.amount : 0;
                CHECK(tally.credits[i].uses == won);
                continue;
            }
            const Tally::Credits& recorded = ledger[{accounts[i].fighter, accounts[i].key}];
            CHECK(tally.credits[i].uses == recorded.uses);
            CHECK(tally.credits[i].damage == recorded.damage);
            CHECK(tally.credits[i].healing == recorded.healing);
            shielding += tally.credits[i].shielding;
        }
        for (const auto& status : all<event::Status>(timeline))
            if (status.change == StatusChange::applied) shielding -= status.held.shield;
        CHECK(shielding == 0);
    });
}

TEST_CASE("any Position played on with the real outcomes repeated gives the real result") {
    for_each_fight(10, [](const Scenario& scenario, Seed seed) {
        std::vector<std::unique_ptr<Position>> positions;
        const Timeline timeline = play(scenario, seed, [&](std::size_t, const Position& at) {
            positions.push_back(at.copy());
        });
        std::vector<double> outcomes;
        for (const auto& roll : all<event::Roll>(timeline)) outcomes.push_back(roll.outcome);
        const Result real = result_of(scenario, seed);
        CHECK(std::ranges::all_of(positions, [&](const auto& at) {
            GoalTally idle;
            return at->play_on(Dice::resumed(seed + 1000,
                                             std::span{outcomes}.subspan(at->progress().rolls)),
                               idle) == real &&
                   at->play_on(Dice{seed}, idle) == real;
        }));
    });
}

} // namespace
} // namespace rollscope::test
