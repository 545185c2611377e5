// Conditions on whole fights, and the search for seeds. Each is checked against the events.
#include "engine/analysis/odds/find.hpp"
#include "engine/analysis/odds/odds.hpp"
#include "tests/engine/analysis/paper.hpp"

using namespace rollscope;
using namespace rollscope::test;

namespace {

template <class Body>
std::int64_t count_events(const Timeline& fight, const auto& wanted) {
    return std::ranges::count_if(all<Body>(fight), wanted);
}

Hp hp_at_end(const Timeline& fight, std::size_t id) {
    return fight.scene_after(fight.size() - 1).fighters[id].hp;
}

int last_round(const Timeline& fight) { return all<event::Round>(fight).back().number; }

// The search must give just those of the first seeds of which `holds` is true, and both kinds
// must be among them.
void check_search(const char* name, const char* condition,
                  const std::function<bool(const Timeline&)>& holds,
                  const std::vector<std::string>& settings = {}) {
    constexpr std::int64_t fights = 120;
    INFO(std::string{name}, ": ", std::string{condition});
    const Scenario scenario = shipped(name, settings);
    std::vector<Seed> expected;
    for (Seed seed = 1; seed <= fights; ++seed)
        if (holds(play(scenario, seed))) expected.push_back(seed);
    CHECK_FALSE(expected.empty());
    CHECK(expected.size() < fights);
    const Goal goal = goal_of(scenario, condition);
    CHECK(must(analyse(FindRequest{scenario, goal, 1, fights, fights})).seeds == expected);
    CHECK(must(analyse(OddsRequest{scenario, goal, {.fights = fights}})).met.count ==
          std::ssize(expected));
}

} // namespace

TEST_CASE("every seed found meets its condition when played: winner, length and HP") {
    check_search("sxs-duel", "winner == right and rounds <= 15", [](const Timeline& fight) {
        return fight.end()->outcome == Outcome::right && last_round(fight) <= 15;
    });
    check_search("sxs-duel", "not (winner == Archmage or rounds > 15)", [](const Timeline& fight) {
        return fight.end()->outcome != Outcome::right && last_round(fight) <= 15;
    });
    check_search("bloodwars-duel", "hp(left) > 20%", [](const Timeline& fight) {
        return 5 * hp_at_end(fight, 0) > fight.fighters()[0].max_hp;
    });
    check_search("dofus-duel", "right.hp >= 100",
                 [](const Timeline& fight) { return hp_at_end(fight, 1) >= 100; });
    check_search("bloodwars-duel", "actions < 35",
                 [](const Timeline& fight) { return all<event::Action>(fight).size() < 35; });
}

TEST_CASE("every seed found meets its condition when played: casts, statuses and rolls") {
    check_search("sxs-duel", "casts(Eclipse Slash, Berserker) >= 6", [](const Timeline& fight) {
        return count_events<event::Action>(fight, [](const event::Action& action) {
                   return action.key == "eclipse-slash" && action.actor == FighterId{0};
               }) >= 6;
    });
    check_search("sxs-duel", "landed(burn, left) >= 4", [](const Timeline& fight) {
        return count_events<event::Status>(fight, [](const event::Status& status) {
                   return status.held.key == "burn" && status.target == FighterId{0} &&
                          status.change <= StatusChange::renewed;
               }) >= 4;
    });
    // On the grid it lands when it is laid under a unit or walked onto, not as a turn starts there.
    check_search("sxs-grid-duel", "landed(burn) >= 3", [](const Timeline& fight) {
        return std::ranges::count_if(indices_of<event::Trigger>(fight), [&](EventIndex i) {
                   return fight[i].as<event::Trigger>()->key == "burn" &&
                          fight[*fight[i].cause].is<event::Battlefield, event::Move>();
               }) >= 3;
    });
    // A block is the target's luck, and a critical the attacker's.
    check_search(
        "sxs-duel", "successes(block, Archmage) > 6 and successes(critical, Berserker) > 20",
        [](const Timeline& fight) {
            const auto successes = [&](std::string_view rule) {
                return count_events<event::Roll>(fight, [&](const event::Roll& roll) {
                    return roll.rule == rule && roll.succeeded() && roll.actor == FighterId{0};
                });
            };
            return successes("block") > 6 && successes("critical") > 20;
        });
}

TEST_CASE("every seed found meets its condition when played: kills and experience") {
    const auto falls = [](const Timeline& fight, Side side) {
        return count_events<event::Defeat>(fight, [&](const event::Defeat& defeat) {
            return fight.fighter(defeat.target).side == side;
        });
    };
    check_search("dq9-metal-hunt", "kills >= 1",
                 [&](const Timeline& fight) { return falls(fight, Side::right) >= 1; });
    check_search("bloodwars-siege", "falls(left) == 2",
                 [&](const Timeline& fight) { return falls(fight, Side::left) == 2; });
    check_search("dq9-metal-hunt", "experience > 1000", [](const Timeline& fight) {
        std::int64_t total = 0;
        for (const event::Reward& reward : all<event::Reward>(fight))
            if (reward.key == "experience") total += reward.amount;
        return total > 1000;
    });
}

TEST_CASE("every seed found meets its condition when played: thefts") {
    check_search(
        "dq9-boss", "thefts > 0",
        [](const Timeline& fight) {
            return std::ranges::any_of(rolls_of(fight, "steal"), &event::Roll::succeeded);
        },
        {"fighters.0={side='left', preset='thief', plan=[{do='skill', skill='half-inch'}]}",
         "fighters.1.preset=slime"});
}

TEST_CASE("the lowest seeds come first on any number of threads, and the search is bounded") {
    const Scenario scenario = one_blow_each();
    const Goal draw = goal_of(scenario, "winner == draw");
    const FindRequest search{.scenario = scenario, .goal = draw, .first_seed = 500, .wanted = 300};
    const Found alone = must(analyse(search, {.threads = 1}));
    CHECK(alone == must(analyse(search, {.threads = 7})));
    REQUIRE(alone.seeds.size() == 300);
    CHECK(std::ranges::is_sorted(alone.seeds));
    CHECK(alone.searched == static_cast<std::int64_t>(alone.seeds.back() - 499));
    CHECK(odds_of(scenario, {500, alone.searched}).outcome(Outcome::draw).count == 300);

    const Found none =
        must(analyse(FindRequest{scenario, goal_of(scenario, "rounds > 1"), 1, 777}));
    CHECK(none == Found{{}, 777, {.fights = 777}});
}

TEST_CASE("a bad condition is pointed at") {
    const Scenario scenario = shipped("sxs-duel");
    const auto refused = [&](std::string_view text, std::string_view part) {
        const std::string why =
            refusal(Goal::parse(text, "--where", *scenario.game, *scenario.matchup));
        CHECK_MESSAGE(why.contains(part), why);
    };
    refused("winner == left and ronds < 3", "--where:1:20: ");
    refused("winner == left and ronds < 3", "\"rounds\"");
    refused("casts(eclipse-slosh) > 1", "\"eclipse-slash\"");
    refused("hp(Nobody) > 1", "is not a side or a fighter");
    refused("winner == fled", "--where:1:");
    refused("rounds <", "--where:1:");
    refused("left.hp > 900.000", "is ambiguous");
    refused("left.hp > 1,250K", "write 1250K or 1.25K");
    refused("winner.hp > 45", "write 45%");
    refused("", "--where");
}
