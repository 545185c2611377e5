// Each moment at which a Charm can fire.
#include "tests/engine/games/sword_x_staff/duel.hpp"

namespace rollscope::test {
namespace {

constexpr auto strike = "{ do = 'strike', coefficient = 0.25 }";
constexpr auto triple = "hits = [{ at = [0.1, 0.2, 0.3], coefficient = 1 }]";

TEST_CASE("Charms fire at battle start, at turn start and end, and on a turn with no Technique") {
    const auto fight = Duel{}
                           .attack(left, "jab", "cooldown = 2")
                           .when(left, "opening", "on = 'battle-start'", "")
                           .when(left, "start", "on = 'turn-start'", "")
                           .when(left, "end", "on = 'turn-end'", "")
                           .when(left, "idle", "on = 'idle-turn'", "")
                           .play(3);
    Texts order;
    for (const auto& trigger : all<event::Trigger>(fight)) order.push_back(trigger.key);
    CHECK(order ==
          Texts{"opening", "start", "idle", "end", "start", "idle", "end", "start", "end"});
}

TEST_CASE("an on-hit Charm rolls its chance for each hit and strikes at that hit's time") {
    const auto fight = Duel{}
                           .technique(left, "triple", triple)
                           .when(left, "spark", "on = 'hit', chance = 0.4", strike)
                           .play(1, {{"trigger", 1}, {"trigger", 0}, {"trigger", 1}});
    CHECK(chances_of(fight, "trigger") == std::vector{0.4, 0.4, 0.4});
    CHECK(damage_to(fight, right) == Amounts{1000, 250, 1000, 1000, 250});
    CHECK(hit_milliseconds(fight) == std::vector{100, 100, 200, 300, 300});
}

TEST_CASE("a miss and a hit without damage set off no Charm") {
    const auto fight = Duel{}
                           .attack(left, "jab")
                           .support(left, "rest", "", "")
                           .when(left, "spark", "on = 'hit'", "")
                           .when(right, "thorns", "on = 'hit-taken'", "")
                           .holds(right, "dodge", "modifiers = [{ stat = 'dodge', add = 1 }]")
                           .play(1);
    CHECK(times_fired(fight, "spark") == 0);
    CHECK(times_fired(fight, "thorns") == 0);
}

TEST_CASE("a Charm fires only on the event that it names") {
    const auto fight = Duel{}
                           .technique(left, "triple", triple)
                           .stats(right, "block_rate = 0.5")
                           .when(left, "on-critical", "on = 'critical'", "")
                           .when(right, "on-block", "on = 'block'", "")
                           .when(right, "on-any", "on = 'hit-taken'", "")
                           .when(right, "own-critical", "on = 'critical'", "")
                           .play(1, {{"block", 1}, {"critical", 1}, {"critical", 1}});
    CHECK(times_fired(fight, "on-critical") == 2);
    CHECK(times_fired(fight, "on-block") == 1);
    CHECK(times_fired(fight, "on-any") == 3);
    CHECK(times_fired(fight, "own-critical") == 0);
}

TEST_CASE("a Charm can wait for an element, for every Nth event, or have few uses") {
    const auto fight = Duel{}
                           .technique(left, "triple", triple)
                           .attack(left, "gust", "element = 'wind'")
                           .when(left, "windy", "on = 'hit', element = 'wind'", "")
                           .when(left, "third", "on = 'hit', every = 3", "")
                           .when(left, "twice", "on = 'hit', uses = 2", "")
                           .when(left, "casts", "on = 'technique', every = 4", "")
                           .play(5);
    CHECK(times_fired(fight, "windy") == 5);
    CHECK(times_fired(fight, "third") == 6); // 20 hits
    CHECK(times_fired(fight, "twice") == 2);
    CHECK(times_fired(fight, "casts") == 2); // 10 casts
}

TEST_CASE("a failed roll does not use up a Charm") {
    const auto fight = Duel{}
                           .technique(left, "triple", triple)
                           .when(left, "once", "on = 'hit', uses = 1, chance = 0.5", strike)
                           .play(1, {{"trigger", 0}, {"trigger", 1}});
    CHECK(damage_to(fight, right) == Amounts{1000, 1000, 250, 1000});
    CHECK(rolls_of(fight, "trigger").size() == 2);
}

TEST_CASE("a Charm fires once for each step of HP lost, and again if it was healed") {
    Duel duel;
    duel.stats(right, "hp = 10000")
        .when(right, "frame", "on = 'hp-lost', threshold = 0.15", "")
        .attack(left, "jab");
    CHECK(times_fired(duel.play(1), "frame") == 0);
    CHECK(times_fired(duel.play(2), "frame") == 1);
    CHECK(times_fired(duel.play(3), "frame") == 2); // exactly 30%
    CHECK(times_fired(duel.stats(left, "atk = 5000").play(1), "frame") == 3);
    duel.support(right, "mend", "", "{ do = 'heal', coefficient = 1 }");
    CHECK(times_fired(duel.play(4), "frame") == 4 * 3);
}

TEST_CASE("a Charm fires each time that HP fall below its line, and not while they stay there") {
    Duel duel;
    duel.stats(right, "hp = 8000")
        .when(right, "pure", "on = 'hp-below', threshold = 0.5", "")
        .attack(left, "jab");
    CHECK(times_fired(duel.play(4), "pure") == 0); // at the line, not below it
    CHECK(times_fired(duel.play(7), "pure") == 1);
    duel.support(right, "mend", "cooldown = 4", "{ do = 'heal', coefficient = 0.125 }");
    CHECK(times_fired(duel.play(7), "pure") == 2);
}

TEST_CASE("a Charm that takes its line too fires on reaching it, and not again under it") {
    Duel duel;
    duel.stats(right, "hp = 8000")
        .when(right, "bubble", "on = 'hp-below', threshold = 0.5, or_at = true", "")
        .attack(left, "jab");
    CHECK(times_fired(duel.play(3), "bubble") == 0);
    CHECK(times_fired(duel.play(4), "bubble") == 1);
    CHECK(times_fired(duel.play(7), "bubble") == 1);
}

TEST_CASE("a heal stops at its cap") {
    Duel duel;
    duel.stats(right, "hp = 8000")
        .attack(left, "jab")
        .support(right, "mend", "", "{ do = 'heal', coefficient = 0.5, at_most = 0.05 }");
    CHECK(heals_to(duel.play(1), right) == Amounts{400});
}

TEST_CASE("a Technique's heal sets off a Charm, and that Charm's own heal does not") {
    const auto* const heal = "{ do = 'heal', coefficient = 0.01 }";
    const auto fight = Duel{}
                           .support(left, "mend", "", heal)
                           .when(left, "more", "on = 'technique-heal'", heal)
                           .play(1);
    CHECK(times_fired(fight, "more") == 1);
}

TEST_CASE("a Charm can wait for one status to land on the foe") {
    const auto fight =
        Duel{}
            .status("a", "")
            .status("b", "")
            .attack(left, "curse", "",
                    "{ do = 'apply', status = 'a', chance = 0.5 }, { do = 'apply', status = 'b' }")
            .when(left, "linked", "on = 'status-landed', status = 'a'", "")
            .play(3, {{"landing", 1}});
    CHECK(times_fired(fight, "linked") == 1);
}

TEST_CASE("Charms answer the first shield, each absorbed hit, and the loss of the last shield") {
    Duel duel;
    duel.attack(left, "jab").status("ward", "shield = { of = 'atk', coefficient = 1 }");
    duel.support(right, "guard", "before_battle = true, uses = 1",
                 R"({ do = 'apply', on = 'self', status = 'ward', turns = 2 },
                    { do = 'apply', on = 'self', status = 'ward', turns = 2 })");
    duel.when(right, "up", "on = 'shielded'", "")
        .when(right, "soak", "on = 'absorb'", "")
        .when(right, "broken", "on = 'shield-broken'", "")
        .when(right, "down", "on = 'unshielded'", "");
    const auto counts = [&](int rounds) {
        const auto fight = duel.play(rounds);
        return Turns{times_fired(fight, "up"), times_fired(fight, "soak"),
                     times_fired(fight, "broken"), times_fired(fight, "down")};
    };
    CHECK(counts(1) == Turns{1, 1, 0, 0});
    CHECK(counts(3) == Turns{1, 2, 1, 1});
    duel.stats(left, "atk = 1"); // the shields now run out of time instead
    CHECK(counts(3) == Turns{1, 2, 0, 1});
}

TEST_CASE("a killing hit sets off no counter") {
    const auto fight = Duel{}
                           .attack(left, "jab")
                           .stats(right, "hp = 1000")
                           .when(right, "thorns", "on = 'hit-taken'", strike)
                           .play(1);
    CHECK(damage_to(fight, left).empty());
}

TEST_CASE("a counter that kills the attacker ends its cast") {
    const auto fight = Duel{}
                           .technique(left, "triple", triple)
                           .stats(left, "hp = 250")
                           .when(right, "thorns", "on = 'hit-taken'", strike)
                           .play(1);
    CHECK(damage_to(fight, right) == Amounts{1000});
    CHECK(fight.end()->outcome == Outcome::right);
}

} // namespace
} // namespace rollscope::test
