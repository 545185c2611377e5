// Monsters: their HP, their targets, backup and fusion, theft and experience.
#include "tests/engine/games/dq9/shorthand.hpp"

#include <fmt/format.h>

#include <cmath>

namespace rollscope::test {
namespace {

using namespace shorthand;

// Ann, who only defends, against slimes that cannot hurt her.
Encounter slimes(const char* kind, int count, const std::string& member = wary) {
    Encounter encounter;
    encounter.member(member + ", stats.defence = 999");
    for (int i = 0; i < count; ++i)
        encounter.monster(fmt::format("monster = '{}', name = 'Slime'", kind));
    return encounter;
}

Amounts standing_hp(const Timeline& fight) {
    const Scene scene = last_scene(fight);
    Amounts found;
    for (const FighterScene& fighter : scene.fighters)
        if (fighter.presence == Presence::standing) found.push_back(fighter.hp);
    return found;
}

Amounts shares_of(const Timeline& fight) {
    Amounts found;
    for (const auto& reward : all<event::Reward>(fight))
        if (reward.key == "experience") found.push_back(reward.amount);
    return found;
}

TEST_CASE("a monster has 80 to 100% of its HP in a random fight, and all in a scripted one") {
    Encounter encounter;
    encounter.member(wary).monster("monster = 'slime'");
    CHECK(last_scene(encounter.play())[imp].max_hp == 8);
    encounter.rules("scripted = false");
    // 6.4, 6.5 and 8, each to the nearest.
    CHECK(last_scene(encounter.play(1, {{"monster-hp", 0.8F}}))[imp].max_hp == 6);
    CHECK(last_scene(encounter.play(1, {{"monster-hp", 0.8125}}))[imp].max_hp == 7);
    CHECK(last_scene(encounter.play(1, {{"monster-hp", 1}}))[imp].max_hp == 8);
}

TEST_CASE("with keyed dice a metal slime has 3 HP 37.5% of the time, within 3 points") {
    // 4,000 slimes give a standard error of 0.77 points.
    const Scenario scenario =
        slimes("metal-slime", 8).rules("scripted = false, round_cap = 1").scenario();
    int threes = 0;
    for (Seed seed = 1; seed <= 500; ++seed)
        for (const auto& rolled : all<event::MaxHp>(play(scenario, seed)))
            threes += rolled.max_hp == 3 ? 1 : 0;
    CHECK(std::abs(threes / 4000.0 - 0.375) < 0.03);
}

TEST_CASE("a boss that acts twice spends two turns of its states each round") {
    Encounter encounter = with_hex("sleep");
    encounter.define("monsters", "dummy", "actions = 2").member(plan({"hex"}, wary)).monster();
    const Timeline fight = encounter.play(2, {{"ending", 1}});
    CHECK(rounds_of(fight, "ending") == Amounts{1});
    CHECK(casts_of(fight, imp) == Texts{"laugh", "laugh"});
}

TEST_CASE("a monster weighs the front line 2, the back 1, and its last attackers 2 and 1 more") {
    Encounter encounter;
    encounter.moves("'attack'")
        .member()
        .member()
        .member("row = 'back', plan = ['defend']")
        .monster();
    CHECK(weights_of(encounter.play(), "target") == Amounts{2, 2, 1});
    CHECK(damage_to(encounter.play(1, {{"target", 1}}), bob) == Amounts{50});
    encounter.define("monsters", "dummy", "remembers = true");
    CHECK(weights_of(encounter.play(), "target") == Amounts{3, 4, 1});
}

TEST_CASE("Vanish halves a member's weight") {
    const Timeline fight =
        Encounter{}.moves("'attack'").member(plan({"vanish"})).member().monster().play();
    CHECK(weights_of(fight, "target") == Amounts{1, 2});
}

TEST_CASE("a slime that cannot fuse calls another into its group, which acts from the next round") {
    const Timeline fight = slimes("bloomingdale-slime", 1, plan({"defend", "crackle"})).play(2);
    CHECK(casts_of(fight, imp) == Texts(2, "call-for-backup"));
    CHECK(casts_of(fight, FighterId{2}) == Texts{"call-for-backup"});
    CHECK(damage_to(fight, FighterId{2}) == Amounts{62}); // 50 × 125%
}

TEST_CASE("eight awake slimes of Bloomingdale surely fuse into a king slime at full HP and MP") {
    // The first draws a call, for which there is no room.
    const Timeline fight =
        slimes("bloomingdale-slime", 8).rules("scripted = false").play(1, {{"move", 1}});
    CHECK(all<event::Departure>(fight).size() == 8);
    CHECK(standing_hp(fight) == Amounts{900, 245});
    CHECK(fight.fighter(FighterId{9}).name == "King slime");
    CHECK(mp_of(fight, FighterId{9}) == 32);
}

TEST_CASE("a sleeping slime keeps eight from fusing, so the others attack") {
    const Timeline fight =
        slimes("bloomingdale-slime", 8, plan({"snooze"})).play(1, {{"landing", 1}});
    CHECK(all<event::Arrival>(fight).empty());
    CHECK(casts_of(fight, FighterId{2}) == Texts{"attack"});
}

TEST_CASE("exactly three slimes of the Tower of Trades stack up, and they call up to five") {
    CHECK(standing_hp(slimes("alltrades-slime", 3).play()) == Amounts{900, 177});
    const Timeline four = slimes("alltrades-slime", 4).play(2);
    CHECK(standing_hp(four) == Amounts{900, 55, 55, 55, 55, 55});
    CHECK(casts_of(four, FighterId{5}) == Texts{"attack"});
}

TEST_CASE("slimes of different groups do not fuse") {
    Encounter encounter = slimes("alltrades-slime", 0);
    for (const int group : {1, 1, 2, 2, 3})
        encounter.monster(fmt::format("monster = 'alltrades-slime', group = {}", group));
    CHECK(all<event::Departure>(encounter.play()).empty());
}

TEST_CASE("a call always succeeds, since a slime chooses as it acts") {
    const Timeline fight = slimes("bloomingdale-slime", 7).play();
    Texts actions;
    for (const auto& action : all<event::Action>(fight)) actions.push_back(action.key);
    CHECK(actions == Texts{"defend", "call-for-backup", "fuse"});
    CHECK(all<event::Note>(fight).empty());
}

TEST_CASE("a monster leaves one drop at most, but for those that it always leaves") {
    const auto drops = [](const char* monster, Script script) {
        const Timeline fight = Encounter{}
                                   .member()
                                   .monster(fmt::format("monster = '{}', hp = 1", monster))
                                   .play(1, std::move(script));
        Texts items;
        for (const auto& reward : all<event::Reward>(fight))
            if (reward.steps.empty()) items.push_back(reward.key);
        return items;
    };
    CHECK(drops("slime", {{"drop", 1}}) == Texts{"Slimedrop"});
    CHECK(drops("lleviathan", {}) == Texts{"Celestial skein", "Emerald moss"});
}

TEST_CASE("theft is the rate × 2 up to deftness 51 and × 6 at 999, doubled by the medal") {
    const auto chance = [](const char* inputs) { return calc("dq9.steal_chance", inputs); };
    CHECK(chance("rate = 0.03125, deftness = 0") == 0.0625);
    CHECK(chance("rate = 0.03125, deftness = 51") == 0.0625);
    CHECK(chance("rate = 0.03125, deftness = 525") == 0.125);
    CHECK(chance("rate = 0.03125, deftness = 999") == 0.1875);
    CHECK(chance("rate = 0.03125, deftness = 999, medal = true") == 0.375);
    // The ends are 25% and 75%, and the second is capped at 50% before the line is drawn.
    CHECK(chance("rate = 0.125, deftness = 525") == 0.375);
}

TEST_CASE("Half-Inch tries the common item and then the rare, and takes one at most") {
    const Timeline fight =
        Encounter{}
            .define("monsters", "dummy",
                    "common = { item = 'Straw', rate = 0.1 }, rare = { item = 'Hat', rate = 0.01 }")
            .member(plan({"half-inch", "half-inch"}, "gear = ['honour-among-thieves']"))
            .monster()
            .play(2, {{"steal", 0}, {"steal", 1}});
    CHECK(permilles_of(fight, "steal") == Amounts{400, 40});
    CHECK(all<event::Reward>(fight).at(0).key.starts_with("Hat"));
}

// Ann, of level 1, and Bob, of level 11, fell a monster in the first round.
Amounts shares(int experience, std::string_view rules = "players = 1") {
    return shares_of(Encounter{}
                         .rules(rules)
                         .define("monsters", "dummy", fmt::format("experience = {}", experience))
                         .member()
                         .member("level = 11")
                         .monster("hp = 1")
                         .play());
}

TEST_CASE("experience is shared by K + level, rounded up, with K falling past 10,000 and 20,000") {
    CHECK(shares(10) == Amounts{3, 8});              // 5 : 15
    CHECK(shares(10'000) == Amounts{2'500, 7'500});  // 5 : 15
    CHECK(shares(10'001) == Amounts{2'223, 7'779});  // 4 : 14
    CHECK(shares(20'000) == Amounts{4'445, 15'556}); // 4 : 14
    CHECK(shares(20'001) == Amounts{3'751, 16'251}); // 3 : 13
}

TEST_CASE("each further player adds 10% to the experience") {
    CHECK(shares(1'000, "players = 2") == Amounts{275, 825});
    CHECK(shares(1'000, "players = 4") == Amounts{325, 975});
}

TEST_CASE("experience is weighted by the rounds spent alive") {
    // Ann falls in the first round, and Bob wins in the third.
    const Timeline fight = Encounter{}
                               .moves(once({"attack"}))
                               .define("monsters", "dummy", "experience = 400")
                               .member("hp = 1")
                               .member()
                               .monster("hp = 200")
                               .play(3);
    CHECK(shares_of(fight) == Amounts{100, 300});
}

TEST_CASE("a monster that flees or fuses gives no experience") {
    const Timeline fled = Encounter{}
                              .rules("scripted = false")
                              .member(wary)
                              .monster("monster = 'slime'")
                              .play(1, {{"move", 1}});
    CHECK(fled.end()->outcome == Outcome::left);
    CHECK(shares_of(fled).empty());
    CHECK(
        shares_of(slimes("alltrades-slime", 3, "plan = ['defend'], stats.attack = 999").play(2)) ==
        Amounts{317});
}

} // namespace
} // namespace rollscope::test
