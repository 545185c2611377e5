// Capacities, and content that would never stop by itself.
#include "tests/engine/games/invariants.hpp"
#include "tests/engine/games/sword_x_staff/duel.hpp"

#include <fmt/format.h>

namespace rollscope::test {
namespace {

bool overflows(const Timeline& fight, std::string_view text) {
    return fight.end()->outcome == Outcome::unfinished &&
           std::ranges::any_of(all<event::Overflow>(fight),
                               [&](const auto& overflow) { return overflow.text.contains(text); });
}

void check_sound(const Duel& duel) {
    const Scenario scenario = duel.scenario();
    const Timeline fight = play(scenario, 1);
    CHECK(disorder(fight) == "");
    CHECK(reused_place(fight) == "");
    CHECK(hp_out_of_range(fight) == "");
    CHECK(fold_drift(scenario, 1) == "");
    CHECK(recorders_differ(scenario, 1) == "");
}

TEST_CASE("a thirty-third status leaves the fight unfinished") {
    Duel duel;
    duel.status("hex", "reapply = 'separate'")
        .attack(left, "curse", "", "{ do = 'apply', status = 'hex' }");
    CHECK(all<event::Overflow>(duel.play(32)).empty());
    const auto fight = duel.play(33);
    CHECK(last_scene(fight)[right].statuses.size() == 32);
    CHECK(overflows(fight, "32 statuses"));
    check_sound(duel);
}

TEST_CASE("statuses that pile up end the fight at the first that has no room, under any recorder") {
    const Scenario scenario =
        must(load_scenario(ROLLSCOPE_SOURCE_DIR "/tests/faults/overflow.toml"));
    for (Seed seed = 1; seed <= 20; ++seed) {
        const Timeline fight = play(scenario, seed);
        CHECK(overflows(fight, "32 statuses"));
        CHECK(all<event::Overflow>(fight).size() == 1);
        CHECK(last_scene(fight)[left].statuses.size() == 32);
        CHECK(disorder(fight) == "");
        CHECK(recorders_differ(scenario, seed) == "");
    }
}

TEST_CASE("a follow-up that follows itself leaves the fight unfinished four deep") {
    const auto* const echo = "hits = [{ at = [0.1], coefficient = 1, follow_up = 'echo' }]";
    Duel duel;
    const auto fight = duel.define("skills", "echo", echo).technique(left, "call", echo).play(1);
    CHECK(damage_to(fight, right).size() == 5);
    CHECK(overflows(fight, "4 deep"));
    check_sound(duel);
}

TEST_CASE("a status that applies itself leaves the fight unfinished") {
    Duel duel;
    duel.holds(left, "loop", R"(triggers = [{ on = 'applied', effects = [
        { do = 'apply', on = 'self', status = 'loop' }] }])");
    CHECK(overflows(duel.play(1), "12 deep"));
    check_sound(duel);
}

TEST_CASE("content that branches too widely is unfinished at 100,000 rolls and effects") {
    Duel duel;
    // Each of seven statuses sets off the next ten times, which never nests 12 deep.
    std::string applied;
    for (int link = 0; link < 7; ++link) {
        duel.status(fmt::format("link-{}", link),
                    fmt::format(R"(triggers = [{{ on = 'turn-start', effects = [
                        {{ do = 'tick', status = 'link-{}', times = 10 }}] }}])",
                                link + 1));
        applied += fmt::format("{{ do = 'apply', status = 'link-{}' }},", link);
    }
    duel.status("link-7", "").support(left, "storm", "", applied);
    const Scenario scenario = duel.scenario();
    const auto end = scenario.matchup->play_out(1, nullptr);
    CHECK(end->progress().outcome == Outcome::unfinished);
    CHECK(end->progress().rolls + end->progress().effects == 100'000);
    CHECK(recorders_differ(scenario, 1) == "");
}

TEST_CASE("a fight that reaches the limit says why it is unfinished") {
    // Each of the 20 hits rolls four times, so 1,000 rounds would take 160,000 rolls.
    const auto* const flurry = R"(hits = [{ coefficient = 0.0001,
        at = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0] }])";
    const auto fight = Duel{}.technique(left, "a", flurry).technique(right, "b", flurry).play(1000);
    CHECK(fight.rolls().size() == 100'000);
    CHECK(fight.end()->outcome == Outcome::unfinished);
    CHECK(fight.end()->reason.contains("100,000"));
}

TEST_CASE("harmless fighters reach the highest round cap") {
    const auto fight = Duel{}.play(1000);
    CHECK(all<event::Turn>(fight).size() == 2000);
    CHECK(fight.end()->outcome == Outcome::draw);
}

TEST_CASE("the largest figures that a scenario allows stay in range") {
    Duel duel;
    duel.stats(left,
               "atk = 1000000000, dmg_boost = 10, final_dmg = 10, physical_mastery = 1000000000");
    duel.technique(left, "ruin", "hits = [{ at = [0], coefficient = 100, flat = 100 }]");
    CHECK(damage_to(duel.play(1), right) == Amounts{limit::amount});
    check_sound(duel);
}

TEST_CASE("debuffs cannot take HP, ATK or SPD below 1") {
    Duel duel;
    duel.attack(left, "jab").holds(left, "ruined", R"(modifiers = [{ stat = 'hp', add = -1e9 },
        { stat = 'atk', add = -1e9 }, { stat = 'spd', add = -1e9 }, { stat = 'def', add = -1e9 }])");
    const auto fight = duel.play(60);
    CHECK(last_scene(fight)[left].hp == 1);
    CHECK(damage_to(fight, right) == Amounts{1}); // one turn at 100,000 on the clock
    check_sound(duel);
}

TEST_CASE("one status on both fighters rolls at two places when both end at once") {
    Duel duel;
    duel.status("fuse", R"(ageing = 'caster-turn', triggers = [{ on = 'ended', effects = [
        { do = 'strike', coefficient = 1 }] }])");
    duel.support(left, "light", "", R"({ do = 'apply', on = 'self', status = 'fuse', turns = 1 },
                                       { do = 'apply', status = 'fuse', turns = 1 })");
    CHECK(damage_to(duel.play(2), right).size() == 2);
    check_sound(duel);
}

TEST_CASE("repeated follow-ups, steps of HP lost and twin statuses each roll at their own place") {
    Duel duel;
    duel.stats(right, "hp = 20000");
    duel.define("skills", "echo", "hits = [{ at = [0], coefficient = 1 }]");
    duel.status("sting",
                R"(reapply = 'separate', triggers = [{ on = 'turn-start', chance = 0.5 }])");
    duel.technique(left, "call", R"(hits = [{ at = [0, 1], follow_up = 'echo',
                                    effects = [{ do = 'apply', status = 'sting' }] }])");
    duel.when(right, "frame", "on = 'hp-lost', threshold = 0.01, chance = 0.5", "");
    // 30 steps of HP, and 2 + 4 + 6 stings.
    CHECK(rolls_of(duel.play(3), "trigger").size() == 42);
    check_sound(duel);
}

} // namespace
} // namespace rollscope::test
