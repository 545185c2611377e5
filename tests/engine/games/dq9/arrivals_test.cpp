// Any number of arrivals: their dice, and what is kept of those whose places are taken.
#include "engine/replay/replay.hpp"
#include "engine/replay/verify.hpp"
#include "tests/engine/games/dq9/shorthand.hpp"
#include "tests/engine/games/invariants.hpp"

namespace rollscope::test {
namespace {

// Imp calls a Dummy of 1 HP in each of the first rounds, and Ann fells it in the next. After that
// many calls she fells the last Dummy and Imp at once.
Encounter procession(int calls) {
    return Encounter{}
        .moves("'call-for-backup'")
        .define("monsters", "dummy",
                "stats.hp = 1, experience = 10, common = { item = 'Rag', rate = 1 }")
        .define("skills", "sweep",
                "name = 'Sweep', reach = 'all', effects = [{ type = 'damage', amount = 5 }]")
        .member(fmt::format("skills = ['sweep'], priorities = [{{ do = 'skill', skill = 'sweep', "
                            "when = 'round > {}' }}, "
                            "{{ do = 'attack', on = 'last', when = 'enemies > 1' }}, 'defend']",
                            calls))
        .monster();
}

std::int64_t rewards_of(const Timeline& fight, std::string_view key) {
    std::int64_t sum = 0;
    for (const auto& reward : all<event::Reward>(fight))
        sum += reward.key == key ? reward.amount : 0;
    return sum;
}

TEST_CASE("300 arrivals are numbered in order, and each gives its experience and its drop") {
    const Timeline fight = procession(300).play(400);
    CHECK(fight.end()->outcome == Outcome::left);
    REQUIRE(fight.fighters().size() == 2 + 300);
    for (std::size_t nth = 1; nth <= 300; ++nth)
        CHECK(fight.fighters()[1 + nth].name == fmt::format("Dummy {}", nth + 1));
    CHECK(rewards_of(fight, "experience") == 301 * 10);
    CHECK(rewards_of(fight, "Rag") == 301);
}

TEST_CASE("an arrival's number follows those in the scenario's names, and no other name moves it") {
    const auto first_arrival = [](const std::string& member) {
        Value written = procession(1).scenario().resolved;
        written.slot("fighters").as_list().front().set("name", member);
        return play(must(resolve(written)), 1).fighters()[2].name;
    };
    CHECK(first_arrival("Dummybane") == "Dummy 2");
    CHECK(first_arrival("Dummy 2") == "Dummy 3");
}

TEST_CASE("a battle of hundreds of arrivals keeps the invariants, and its replay verifies") {
    const Scenario scenario =
        procession(300)
            .define("monsters", "dummy", "rare = { item = 'Gem', rate = 0.5 }")
            .scenario();
    const Timeline fight = play(scenario, 1);
    CHECK(fight.fighters().size() > 300);
    CHECK(recorders_differ(scenario, 1) + fold_drift(scenario, 1) + broken_decision(scenario, 1) +
              reused_place(fight) + disorder(fight) ==
          "");
    const Replay replay = must(parse_replay(must(to_replay(fight)), "fight.replay"));
    CHECK(std::ranges::equal(replay.timeline.events(), fight.events()));
    CHECK_FALSE(must(verify(replay.timeline)).has_value());
}

TEST_CASE("a drop that was made sure stays so when its monster's place is taken") {
    // Ann's attack makes the drop sure before it strikes. Her last sweep fells Imp and one Dummy.
    const Timeline fight =
        procession(60)
            .define("monsters", "dummy", "common.rate = 0")
            .define("skills", "attack",
                    "effects = [{ type = 'sure-drops', common = 1 }, { type = 'blow' }]")
            .play(100);
    CHECK(rewards_of(fight, "Rag") == 59);
}

TEST_CASE("arrivals that have left give nothing, and still count as namesakes") {
    const Timeline fight =
        Encounter{}
            .define("monsters", "dummy", "experience = 10, stats.hp = 1")
            .define(
                "skills", "shoo",
                "name = 'Shoo', reach = 'self', effects = [{ type = 'replace', into = 'dummy' }]")
            .member("skills = ['shoo'], priorities = [{ do = 'skill', skill = 'shoo', when = "
                    "'round <= 50' }, 'attack']")
            .monster()
            .play(60);
    CHECK(fight.fighters().back().name == "Dummy 51");
    CHECK(rewards_of(fight, "experience") == 10);
}

TEST_CASE("the fallen who can be revived are those who began and the latest arrivals") {
    const Scenario scenario = procession(300)
                                  .moves("'call-for-backup', 'zing'")
                                  .define("monsters", "dummy", "endless_mp = true")
                                  .monster("hp = 0")
                                  .scenario();
    std::vector<ScriptedRoll> none;
    GoalTally idle;
    auto at = scenario.matchup->opening()->next_decision(Dice::scripted(none), idle);
    while (at->progress().round <= 40 || at->progress().decider != shorthand::imp) {
        const Dice dice = Dice::scripted(none);
        const bool calls = at->progress().decider == shorthand::imp;
        at = at->apply(calls ? "call-for-backup" : at->usual_option(dice).key, dice, idle)
                 ->next_decision(dice, idle);
    }
    // 40 have come, with the ids 3 to 42, and 29 places are theirs.
    Texts expected{"call-for-backup", "zing@2"};
    for (int id = 14; id <= 42; ++id) expected.push_back(fmt::format("zing@{}", id));
    expected.emplace_back("attack@0");
    Texts keys;
    for (const DecisionOption& option : at->options()) keys.push_back(option.key);
    CHECK(keys == expected);
}

// The draws of the rolls that the fighter of that name makes or is the target of.
std::vector<double> draws_of(const Timeline& fight, const std::string& name) {
    const FighterId id = std::ranges::find(fight.fighters(), name, &Fighter::name)->id;
    std::vector<double> draws;
    for (const auto& roll : all<event::Roll>(fight))
        if (roll.actor == id || roll.target == id) draws.push_back(roll.draw.value());
    return draws;
}

TEST_CASE("one more arrival moves no draw of another") {
    const auto battle = [](const char* first_move) {
        Encounter encounter;
        encounter.rules("scripted = false, round_cap = 4")
            .moves(shorthand::once({first_move}))
            .define("skills", "hail", "name = 'Hail', reach = 'all', effects = [{ type = 'blow' }]")
            .define("monsters", "owl",
                    "name = 'Owl', look = 'dummy', level = 1, stats.hp = 9000, lists = [{ rule = "
                    "'in-order', moves = ['laugh', 'call-for-backup', 'laugh', 'laugh'] }]")
            .member("skills = ['hail'], priorities = [{ do = 'skill', skill = 'hail' }]")
            .monster()
            .monster("name = 'Owl', monster = 'owl'");
        return play(encounter.scenario(), 7);
    };
    const Timeline without = battle("laugh");
    const Timeline with_one_more = battle("call-for-backup");
    REQUIRE(without.fighter(FighterId{3}).name == "Owl 2");
    REQUIRE(with_one_more.fighter(FighterId{3}).name == "Dummy 2");
    CHECK(draws_of(without, "Owl 2").size() > 6);
    for (const char* name : {"Owl", "Owl 2"})
        CHECK(draws_of(without, name) == draws_of(with_one_more, name));
}

} // namespace
} // namespace rollscope::test
