// The set-up phase before round 1.
#include "tests/engine/games/sword_x_staff/duel.hpp"

namespace rollscope::test {
namespace {

constexpr auto opener = "before_battle = true, cooldown = 1";

TEST_CASE("before battle the fighters take turns to cast, the faster first") {
    Duel duel;
    duel.attack(left, "l1", opener).attack(left, "later", "cooldown = 9");
    duel.attack(left, "l2", opener).attack(left, "l3", opener).attack(right, "r1", opener);
    CHECK(action_keys(duel.play(1)) == Texts{"l1", "r1", "l2", "l3", "pass", "pass"});
    duel.stats(right, "spd = 10001");
    CHECK(action_keys(duel.play(1)) == Texts{"r1", "l1", "l2", "l3", "pass", "pass"});
}

TEST_CASE("the higher SPD opens, even against a rank whose turns come sooner") {
    Duel duel;
    duel.define("ranks", "swift", R"(mastery = 1000, affinity = 1000, rating = 1000, effect = 1000,
                                     first_pvp = 1, second_pvp = 1, speed_scale = 4)")
        .fighter(right, "rank = 'swift'");
    const auto fight = duel.attack(left, "l", opener).attack(right, "r", opener).play(1);
    CHECK(action_keys(fight).at(0) == "l");
    CHECK(turn_order(fight).starts_with('R'));
}

TEST_CASE("a coin settles who opens at equal SPD") {
    Duel duel;
    duel.stats(right, "spd = 10000").attack(left, "l", opener).attack(right, "r", opener);
    CHECK(action_keys(duel.play(1, {{"tie", 1}})).at(0) == "l");
    CHECK(action_keys(duel.play(1, {{"tie", 0}})).at(0) == "r");
}

TEST_CASE("a cast before battle counts as turn 0 for its cooldown") {
    CHECK(turns_of(Duel{}.attack(left, "open", opener).play(4), "open") == Turns{0, 2, 4});
}

TEST_CASE("a cast before battle counts toward the use limit") {
    const auto fight = Duel{}.attack(left, "once", "before_battle = true, uses = 1").play(3);
    CHECK(turns_of(fight, "once") == Turns{0});
}

TEST_CASE("the set-up phase is round 0 and takes no time on the clock") {
    const auto fight = Duel{}.attack(left, "open", opener).play(1);
    CHECK(all<event::Round>(fight) == std::vector<event::Round>{{0}, {1}});
    CHECK(all<event::Turn>(fight).at(0).clock == 1000);
}

TEST_CASE("Charms act before any pre-battle Technique") {
    const auto fight =
        Duel{}
            .attack(left, "open", opener)
            .holds(right, "guard", "modifiers = [{ stat = 'status_dmg_res', add = 1 }]")
            .play(1);
    CHECK(damage_to(fight, right) == Amounts{500});
}

TEST_CASE("a buff from before battle lasts its full turns of the battle") {
    const auto fight = Duel{}
                           .status("brave", "modifiers = [{ stat = 'dmg_boost', add = 0.5 }]")
                           .support(left, "surge", "before_battle = true, uses = 1",
                                    "{ do = 'apply', on = 'self', status = 'brave', turns = 2 }")
                           .attack(left, "jab")
                           .play(3);
    CHECK(damage_to(fight, right) == Amounts{1500, 1500, 1000});
}

TEST_CASE("SPD gained before battle shortens the wait for the first turn") {
    const auto fight = Duel{}
                           .holds(right, "haste", "modifiers = [{ stat = 'spd', add = 30001 }]")
                           .play(1, {{"tie", 1}});
    CHECK(all<event::Turn>(fight).at(0) == event::Turn{1, right, 500});
}

TEST_CASE("a kill before battle ends the fight with no turn") {
    const auto fight = Duel{}
                           .stats(right, "hp = 1000")
                           .attack(left, "l", opener)
                           .attack(right, "r", opener)
                           .play(5);
    CHECK(action_keys(fight) == Texts{"l"});
    CHECK(fight.end()->outcome == Outcome::left);
}

} // namespace
} // namespace rollscope::test
