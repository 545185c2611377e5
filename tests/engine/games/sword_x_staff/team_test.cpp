// Teams off the grid: one clock, rounds, and whom a Charm aims at.
#include "tests/engine/games/sword_x_staff/skirmish.hpp"

namespace rollscope::test {
namespace {

// One more fighter on the side of a duellist, and like it but for `fields`.
struct Ally {
    FighterId like;
    std::string fields;
};

// Unless an ally's fields say otherwise, the fighters are slower in order of id.
Timeline play_teams(Duel duel, int rounds, const std::vector<Ally>& allies, Script script = {}) {
    for (const Ally& ally : allies) duel.add_like(ally.like, ally.fields);
    return play_checked(duel, rounds, std::move(script));
}

TEST_CASE("two against two: one clock orders all turns, and a round is four of them") {
    Duel duel;
    const auto fight = play_teams(duel, 2, {{left}, {right}});
    CHECK(turns_by_round(fight) == Texts{"0123", "0123"});
    CHECK(fight.end()->outcome == Outcome::draw);

    // At an interval of 400 against about 1,000: 400, 800, 1,000 thrice, 1,200, 1,600, 2,000.
    CHECK(turns_by_round(play_teams(duel, 2, {{left}, {right, "stats.spd = 62500"}},
                                    {{"tie", 1}})) == Texts{"3301", "2330"});
}

TEST_CASE("two against two: the fight goes on after a defeat, with shorter rounds") {
    Duel duel;
    duel.attack(left, "jab").attack(right, "poke").stats(right, "hp = 1500");
    const auto fight = play_teams(duel, 9, {{left}, {right, "stats.hp = 3500"}});
    CHECK(turns_by_round(fight) == Texts{"0123", "023", "02"});
    CHECK(blows_of(fight, "jab") == Texts{"0>1", "2>1", "0>3", "2>3", "0>3", "2>3"});
    CHECK(blows_of(fight, "poke") == Texts{"1>0", "3>0", "3>0"});
    CHECK(all<event::Defeat>(fight) == std::vector<event::Defeat>{{right}, {fourth}});
    CHECK(fight.end()->outcome == Outcome::left);
}

TEST_CASE("one against three: a side loses when its last fighter falls") {
    Duel duel;
    duel.attack(left, "jab").attack(right, "poke").stats(right, "hp = 1000");
    const auto won = play_teams(duel, 9, {{right}, {right}});
    // A round keeps the length that it began with, so the first has a turn of the next lap.
    CHECK(turns_by_round(won) == Texts{"0230", "30"});
    CHECK(all<event::Defeat>(won) == std::vector<event::Defeat>{{right}, {third}, {fourth}});
    CHECK(won.end()->outcome == Outcome::left);

    const auto lost = play_teams(duel.stats(left, "hp = 2000"), 9, {{right}, {right}});
    CHECK(all<event::Defeat>(lost) == std::vector<event::Defeat>{{right}, {left}});
    CHECK(lost.end()->outcome == Outcome::right);
}

TEST_CASE("each of three on equal clocks is as likely to go first") {
    Duel duel;
    duel.stats(right, "spd = 10000");
    const auto fight =
        play_teams(duel, 1, {{right, "stats.spd = 10000"}}, {{"tie", 0}, {"tie", 1}, {"tie", 0}});
    CHECK(turns_by_round(fight) == Texts{"120"});
    CHECK(chances_of(fight, "tie") == std::vector{1.0 / 3, 0.5, 0.5});
}

TEST_CASE("before battle everyone casts in turn, the fastest first") {
    Duel duel;
    duel.attack(left, "one", "before_battle = true, uses = 1")
        .attack(left, "two", "before_battle = true, uses = 1");
    duel.attack(right, "three", "before_battle = true, uses = 1");
    std::string casters;
    for (const auto& action :
         all<event::Action>(play_teams(duel, 1, {{left, "stats.spd = 10001"}, {right}})))
        if (action.kind == ActionKind::cast) casters += std::to_string(index(action.actor));
    CHECK(casters == "201320");
}

TEST_CASE("a Charm that answers a hit aims at the other party of that hit") {
    Duel duel;
    duel.attack(right, "poke")
        .when(left, "riposte", "on = 'hit-taken'", "{ do = 'strike', coefficient = 1 }");
    CHECK(blows_of(play_teams(duel, 1, {{right}, {right}}), "riposte") ==
          Texts{"0>1", "0>2", "0>3"});
}

TEST_CASE("a Charm that answers nobody aims at the first standing enemy") {
    Duel duel;
    duel.stats(right, "hp = 1000")
        .when(left, "bolt", "on = 'turn-start'", "{ do = 'strike', coefficient = 1 }");
    CHECK(blows_of(play_teams(duel, 9, {{right}, {right}}), "bolt") == Texts{"0>1", "0>2", "0>3"});
}

TEST_CASE("a status on an enemy ticks on its holder") {
    Duel duel;
    duel.status(
        "sting",
        "triggers = [{ on = 'turn-start', effects = [{ do = 'strike', coefficient = 1 }] }]");
    duel.attack(right, "poke")
        .when(left, "thorns", "on = 'hit-taken'", "{ do = 'apply', status = 'sting' }");
    CHECK(blows_of(play_teams(duel, 2, {{right}, {right, "techniques = []"}}), "thorns") ==
          Texts{"0>1", "0>2"});
}

TEST_CASE("a killing hit sets off its attacker's Charms, and the cast's later hits are not made") {
    Duel duel;
    duel.stats(right, "hp = 1500")
        .technique(left, "flurry", "hits = [{ at = [0, 1, 2], coefficient = 1 }]");
    duel.when(left, "thrill", "on = 'hit'", "{ do = 'strike', coefficient = 0.1 }");
    const auto fight = play_teams(duel, 1, {{right, "stats.hp = 100000"}, {right}});
    // The round's fourth turn is the left fighter's second.
    CHECK(blows_of(fight, "flurry") == Texts{"0>1", "0>1", "0>2", "0>2", "0>2"});
    CHECK(times_fired(fight, "thrill") == 5);
    CHECK(damage_to(fight, right) == Amounts{1000, 100, 1000});
}

TEST_CASE("a fighter that falls in its own turn does nothing more") {
    Duel duel;
    duel.stats(left, "hp = 1000")
        .technique(left, "flurry", "hits = [{ at = [0, 1], coefficient = 1 }]");
    duel.attack(left, "jab").when(left, "rest", "on = 'turn-end'", "");
    duel.when(right, "riposte", "on = 'hit-taken'", "{ do = 'strike', coefficient = 1 }");
    const auto fight = play_teams(duel, 1, {{left, "techniques = [], charms = []"}, {right}});
    CHECK(casts_of(fight, left).front() == "flurry");
    CHECK(damage_to(fight, right) == Amounts{1000});
    CHECK(times_fired(fight, "rest") == 0);
    CHECK(turns_by_round(fight) == Texts{"0123"});
}

TEST_CASE("a status that counts its caster's turns goes when the caster falls") {
    Duel duel;
    duel.status("embers", "ageing = 'caster-turn'").stats(left, "hp = 1000").attack(right, "poke");
    duel.support(left, "kindle", "", "{ do = 'apply', status = 'embers', turns = 3 }");
    CHECK(history_of(play_teams(duel, 1, {{left, "techniques = []"}}), "embers") ==
          Texts{"applied L1", "expired R1"});
}

TEST_CASE("allies with the same Charm keep their own counts") {
    Duel duel;
    duel.when(left, "once", "on = 'turn-start', uses = 1", "{ do = 'strike', coefficient = 1 }");
    CHECK(blows_of(play_teams(duel, 3, {{left}, {right}}), "once") == Texts{"0>1", "2>1"});
}

TEST_CASE("the governor takes the lowest burst ratio of both teams") {
    Duel duel{Shipped::used};
    duel.preset(left, "archmage")
        .preset(right, "berserker")
        .rules("governor = true, round_cap = 1");
    duel.add_like(left);
    duel.add_like(left, "side = 'right'");
    for (const FighterId who : {third, fourth}) duel.without(who, "stats");
    const auto fight = play(duel.scenario(), 1);
    // As for these two in a duel; two Archmages alone have 0.496944.
    CHECK(all<event::Battlefield>(fight).at(0).steps.back().value == near(0.737171, 1e-6));
}

} // namespace
} // namespace rollscope::test
