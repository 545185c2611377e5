// What Charms do: Marks, surviving a lethal hit, chains and the rarer effects.
#include "tests/engine/games/sword_x_staff/duel.hpp"

namespace rollscope::test {
namespace {

constexpr auto small_strike = "{ do = 'strike', coefficient = 0.25 }";

TEST_CASE("a Mark goes off when it is full and then builds again") {
    const auto fight = Duel{}
                           .status("mark", R"(max_stacks = 3, triggers = [{ on = 'full', effects = [
            { do = 'remove', on = 'foe', status = 'mark' }, { do = 'strike', coefficient = 5 }] }])")
                           .attack(left, "jab")
                           .when(left, "judge", "on = 'hit'",
                                 "{ do = 'apply', status = 'mark', resisted = false }")
                           .play(7);
    CHECK(damage_to(fight, right) == Amounts{1000, 1000, 1000, 5000, 1000, 1000, 1000, 5000, 1000});
    CHECK(damage_from(fight, "judge") == Amounts{5000, 5000});
}

TEST_CASE("a lethal hit leaves 1 HP once, and then the Charm heals") {
    const auto fight =
        Duel{}
            .attack(left, "jab")
            .stats(right, "hp = 1000")
            .when(right, "will", "on = 'lethal', uses = 1", "{ do = 'heal', coefficient = 0.25 }")
            .play(5);
    CHECK(damage_to(fight, right) == Amounts{999, 1000});
    CHECK(all<event::Heal>(fight).at(0).hp == 251);
    CHECK(fight.end()->outcome == Outcome::left);
}

TEST_CASE("two saving Charms are used one at a time, in slot order") {
    const auto fight = Duel{}
                           .attack(left, "jab")
                           .stats(right, "hp = 500")
                           .when(right, "first", "on = 'lethal', uses = 1", "")
                           .when(right, "second", "on = 'lethal', uses = 1", "")
                           .play(5);
    CHECK(damage_to(fight, right) == Amounts{499, 0, 1000});
    CHECK(all<event::Trigger>(fight).at(0).key == "first");
}

TEST_CASE("a hit that a shield makes survivable does not use the saving Charm") {
    const auto fight = Duel{}
                           .attack(left, "jab")
                           .stats(right, "hp = 600")
                           .holds(right, "ward", "shield = { of = 'atk', coefficient = 0.5 }")
                           .when(right, "will", "on = 'lethal', uses = 1", "")
                           .play(1);
    CHECK(times_fired(fight, "will") == 0);
}

TEST_CASE("a Charm's strike rolls its own block and critical") {
    const auto fight = Duel{}
                           .stats(left, "crit_dmg = 1")
                           .when(left, "aura", "on = 'turn-start'", small_strike)
                           .play(1, {{"critical", 1}});
    CHECK(rules_rolled(fight) == Texts{"dodge", "block", "critical"});
    CHECK(damage_to(fight, right) == Amounts{500});
}

TEST_CASE("a strike sets off other Charms unless it is flagged not to") {
    const auto rebounds = [](const char* effect) {
        return times_fired(Duel{}
                               .stats(right, "block_rate = 1")
                               .when(left, "aura", "on = 'turn-start'", effect)
                               .when(right, "rebound", "on = 'block'", "")
                               .play(1),
                           "rebound");
    };
    CHECK(rebounds(small_strike) == 1);
    CHECK(rebounds("{ do = 'strike', coefficient = 0.25, chains = false }") == 0);
}

TEST_CASE("counters answer any damage, four deep at most, or by option Technique hits alone") {
    Duel duel;
    duel.attack(left, "jab")
        .when(left, "left-thorns", "on = 'damage-taken'", small_strike)
        .when(right, "right-thorns", "on = 'damage-taken'", small_strike);
    const auto fight = duel.play(1);
    CHECK(damage_to(fight, left) == Amounts{250, 250});
    CHECK(damage_to(fight, right) == Amounts{1000, 250, 250});
    CHECK(all<event::Trigger>(duel.rules("counters = 'technique-hits'").play(1)).size() == 1);
}

TEST_CASE("a counter answers reflected damage too") {
    const auto fight =
        Duel{}
            .attack(left, "jab")
            .when(left, "thorns", "on = 'damage-taken'", "")
            .holds(right, "ward", "shield = { of = 'atk', coefficient = 1 }")
            .when(right, "mirror", "on = 'absorb'", "{ do = 'reflect', share = 0.5 }")
            .play(1);
    CHECK(times_fired(fight, "thorns") == 1);
}

TEST_CASE("the delays of one turn add up to 80% of an interval at most") {
    const auto fight = Duel{}
                           .stats(right, "spd = 6400")
                           .technique(left, "trip", R"(uses = 1, hits = [{ at = [0, 0, 0, 0, 0],
                                      effects = [{ do = 'delay', share = 0.25 }] }])")
                           .play(2);
    CHECK(turn_order(fight) == "LLRL");
    CHECK(*all<event::Turn>(fight).at(2).clock == near(1250 * 1.8, 1e-6));
}

TEST_CASE("a Technique that is made ready in the middle of a turn waits for the next") {
    const auto fight = Duel{}
                           .support(left, "hurry", "uses = 1", "{ do = 'hasten', turns = 5 }")
                           .attack(left, "slow", "cooldown = 4")
                           .play(2);
    CHECK(turns_of(fight, "slow") == Turns{2});
}

TEST_CASE("a reflection returns a share of what shields absorbed") {
    const auto fight =
        Duel{}
            .attack(left, "jab")
            .stats(left, "def = 9000")
            .holds(right, "ward", "shield = { of = 'atk', coefficient = 1.5 }")
            .when(right, "mirror", "on = 'absorb'", "{ do = 'reflect', share = 0.5 }")
            .play(3);
    CHECK(damage_to(fight, left) == Amounts{500, 250});
}

TEST_CASE("a price is a share of current HP, passes shields, and wakes the Charms that watch HP") {
    const auto fight = Duel{}
                           .holds(left, "ward", "shield = { of = 'max-hp', coefficient = 1 }")
                           .when(left, "pact", "on = 'turn-start'", "{ do = 'pay', share = 0.5 }")
                           .when(left, "frame", "on = 'hp-lost', threshold = 0.15", "")
                           .play(2);
    CHECK(damage_to(fight, left) == Amounts{50'000, 25'000});
    CHECK(times_fired(fight, "frame") == 5);
}

TEST_CASE("a delay pushes the foe's next turn back by a share of its interval") {
    Duel duel;
    duel.stats(right, "spd = 6400")
        .attack(left, "trip", "", "{ do = 'delay', share = 0.2, chance = 0.5 }");
    CHECK(all<event::Turn>(duel.play(1)).at(1).clock == 1250);
    CHECK(all<event::Turn>(duel.play(1, {{"delay", 1}})).at(1).clock == 1500);
}

TEST_CASE("shortened cooldowns come sooner, but a used-up Technique does not return") {
    const auto fight =
        Duel{}
            .attack(left, "slow", "cooldown = 4")
            .attack(left, "once", "uses = 1")
            .when(left, "hurry", "on = 'turn-end', uses = 1", "{ do = 'hasten', turns = 2 }")
            .play(8);
    CHECK(turns_of(fight, "slow") == Turns{3, 8});
    CHECK(turns_of(fight, "once") == Turns{1});
}

TEST_CASE("a fighter that perishes loses, and nothing saves it") {
    const auto fight = Duel{}
                           .holds(left, "doomed",
                                  "triggers = [{ on = 'ended', effects = [{ do = 'perish' }] }]", 2)
                           .when(left, "will", "on = 'lethal'", "")
                           .play(5);
    CHECK(turn_order(fight) == "LRL");
    CHECK(fight.end()->outcome == Outcome::right);
}

TEST_CASE("a saving Charm with a chance saves only when its roll succeeds") {
    const auto fight = Duel{}
                           .attack(left, "jab")
                           .stats(right, "hp = 500")
                           .when(right, "luck", "on = 'lethal', chance = 0.5", "")
                           .play(5, {{"trigger", 1}, {"trigger", 0}});
    CHECK(damage_to(fight, right) == Amounts{499, 1000});
}

} // namespace
} // namespace rollscope::test
