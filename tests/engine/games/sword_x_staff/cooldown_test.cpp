// Cooldowns, use limits, slot order and passed turns.
#include "tests/engine/games/sword_x_staff/duel.hpp"

namespace rollscope::test {
namespace {

constexpr auto rapid = "modifiers = [{ stat = 'head_start', add = 1, scaled = false }]";

TEST_CASE("a Technique starts on its full cooldown and waits as long after each cast") {
    const auto fight = Duel{}
                           .attack(left, "cd0")
                           .attack(left, "cd1", "cooldown = 1")
                           .attack(left, "cd2", "cooldown = 2")
                           .play(7);
    CHECK(turns_of(fight, "cd0") == Turns{1, 2, 3, 4, 5, 6, 7});
    CHECK(turns_of(fight, "cd1") == Turns{2, 4, 6});
    CHECK(turns_of(fight, "cd2") == Turns{3, 6});
}

TEST_CASE("cooldowns count the caster's own turns, not rounds") {
    // Six rounds give the faster fighter eight turns and the slower four.
    const auto fight = Duel{}
                           .stats(left, "spd = 40000")
                           .attack(left, "fast", "cooldown = 1")
                           .attack(right, "slow", "cooldown = 1")
                           .play(6);
    CHECK(turns_of(fight, "fast") == Turns{2, 4, 6, 8});
    CHECK(turns_of(fight, "slow") == Turns{2, 4});
}

TEST_CASE("Zero Initial CD is ready on turn 1 and then keeps its cooldown") {
    const auto fight = Duel{}.attack(left, "early", "cooldown = 2, zero_initial_cd = true").play(7);
    CHECK(turns_of(fight, "early") == Turns{1, 4, 7});
}

TEST_CASE("a head start shortens the opening cooldowns only") {
    const auto fight = Duel{}
                           .charm(left, "rapid", rapid)
                           .attack(left, "cd0")
                           .attack(left, "cd1", "cooldown = 1")
                           .attack(left, "cd2", "cooldown = 2")
                           .attack(right, "foe", "cooldown = 2")
                           .play(8);
    CHECK(turns_of(fight, "cd0").size() == 8);
    CHECK(turns_of(fight, "cd1") == Turns{1, 3, 5, 7});
    CHECK(turns_of(fight, "cd2") == Turns{2, 5, 8});
    CHECK(turns_of(fight, "foe") == Turns{3, 6});
}

TEST_CASE("a Technique with a use limit stops when it is used up") {
    const auto fight = Duel{}.attack(left, "twice", "cooldown = 1, uses = 2").play(8);
    CHECK(turns_of(fight, "twice") == Turns{2, 4});
    CHECK(last_scene(fight)[left].cooldowns == Turns{-1});
}

TEST_CASE("every ready Technique is cast in one turn, in slot order") {
    const auto fight = Duel{}
                           .attack(left, "c")
                           .attack(left, "waiting", "cooldown = 1")
                           .attack(left, "a")
                           .attack(left, "b")
                           .play(2);
    CHECK(action_keys(fight) == Texts{"c", "a", "b", "pass", "c", "waiting", "a", "b", "pass"});
}

TEST_CASE("there is no basic attack: with nothing ready the turn passes") {
    const auto fight = Duel{}.attack(left, "slow", "cooldown = 5").play(2);
    CHECK(action_keys(fight) == Texts{"pass", "pass", "pass", "pass"});
    CHECK(all<event::Action>(fight).at(0).kind == ActionKind::pass);
    CHECK(all<event::Damage>(fight).empty());
}

TEST_CASE("the cooldown shown is the count of turns until the cast") {
    const auto fight = Duel{}.attack(left, "cd2", "cooldown = 2").play(3);
    CHECK(fight.fighter(left).cooldowns == Turns{3});
    Turns shown;
    for (const auto& change : all<event::Cooldowns>(fight))
        if (change.target == left) shown.push_back(change.turns.at(0));
    CHECK(shown == Turns{2, 1, 0, 3});
}

TEST_CASE("a kill ends the fight before the turn's other casts") {
    const auto fight = Duel{}.stats(right, "hp = 1000").attack(left, "a").attack(left, "b").play(9);
    CHECK(action_keys(fight) == Texts{"a"});
    CHECK(last_scene(fight)[right].presence == Presence::defeated);
}

} // namespace
} // namespace rollscope::test
