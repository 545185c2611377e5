// Statuses once they have landed: durations, stacks, families, ticks and endings.
#include "tests/engine/games/sword_x_staff/duel.hpp"

#include <fmt/format.h>

namespace rollscope::test {
namespace {

constexpr auto poison = R"(kind = 'debuff', reapply = 'extend',
    triggers = [{ on = 'turn-start', effects = [{ do = 'strike', coefficient = 0.25 }] }])";

std::string on_foe(std::string_view status, int turns) {
    return fmt::format("{{ do = 'apply', status = '{}', turns = {} }}", status, turns);
}

std::string on_self(std::string_view status, int turns) {
    return fmt::format("{{ do = 'apply', on = 'self', status = '{}', turns = {} }}", status, turns);
}

TEST_CASE("a duration counts the holder's own turns") {
    // The turns go L L R L L R.
    const auto fight = Duel{}
                           .stats(left, "spd = 40000")
                           .status("hex", "")
                           .attack(left, "curse", "uses = 1", on_foe("hex", 2))
                           .play(4);
    CHECK(history_of(fight, "hex") == Texts{"applied L1", "expired R2"});
}

TEST_CASE("the turn of a self-cast is the first of the buff's turns") {
    const auto fight = Duel{}
                           .status("might", "modifiers = [{ stat = 'atk', share = 0.5 }]")
                           .support(left, "roar", "uses = 1", on_self("might", 2))
                           .attack(left, "jab")
                           .play(3);
    CHECK(damage_to(fight, right) == Amounts{1500, 1500, 1000});
    CHECK(history_of(fight, "might") == Texts{"applied L1", "expired L2"});
}

TEST_CASE("a stat names the status that changes it, and returns to its figure afterwards") {
    const auto stats = all<event::StatChange>(
        Duel{}
            .holds(left, "might", "modifiers = [{ stat = 'atk', share = 0.5, add = 20 }]", 1)
            .play(1));
    REQUIRE(stats.size() == 2);
    CHECK(stats[0].key == "atk");
    CHECK(stats[0].now == StatValue{1520, {{"might", 520}}});
    CHECK(stats[1].now == StatValue{1000});
}

TEST_CASE("applying a status again renews its turns and adds a stack, up to its most") {
    const auto fight =
        Duel{}
            .status("might", "max_stacks = 3, modifiers = [{ stat = 'atk', share = 0.25 }]")
            .support(left, "roar", "uses = 4", on_self("might", 2))
            .attack(left, "jab")
            .play(6);
    CHECK(damage_to(fight, right) == Amounts{1250, 1500, 1750, 1750, 1750, 1000});
}

TEST_CASE("of two levels of a family only the higher applies, and the lower wakes after it") {
    const auto fight =
        Duel{}
            .attack(left, "jab")
            .holds(left, "weak-1",
                   "family = 'weak', level = 1, modifiers = [{ stat = 'atk', share = -0.25 }]", 2)
            .holds(left, "weak-2",
                   "family = 'weak', level = 2, modifiers = [{ stat = 'atk', share = -0.5 }]", 1)
            .play(3);
    CHECK(damage_to(fight, right) == Amounts{500, 750, 1000});
}

TEST_CASE("shares of different statuses add up on the opening figure") {
    const auto* const half = "modifiers = [{ stat = 'atk', share = 0.5 }]";
    CHECK(
        damage_to(Duel{}.attack(left, "jab").holds(left, "a", half).holds(left, "b", half).play(1),
                  right) == Amounts{2000});
}

TEST_CASE("a poison ticks at the start of each of its holder's turns") {
    const auto fight = Duel{}
                           .status("poison", poison)
                           .support(left, "taint", "uses = 1", on_foe("poison", 3))
                           .play(5);
    CHECK(history_of(fight, "poison") ==
          Texts{"applied L1", "ticked R1", "ticked R2", "ticked R3", "expired R3"});
    CHECK(damage_from(fight, "taint") == Amounts{250, 250, 250});
}

TEST_CASE("a tick that kills comes before the holder acts or heals") {
    const auto fight =
        Duel{}
            .status("poison", poison)
            .support(left, "taint", "", on_foe("poison", 3))
            .stats(right, "hp = 250")
            .attack(right, "reply")
            .when(right, "balm", "on = 'turn-start'", "{ do = 'heal', coefficient = 1 }")
            .play(5);
    CHECK(action_keys(fight) == Texts{"taint"});
    CHECK(heals_to(fight, right).empty());
    CHECK(fight.end()->outcome == Outcome::left);
}

TEST_CASE("a poison from the same skill lasts longer, and one from another ticks beside it") {
    Duel duel;
    duel.status("poison", poison).support(left, "taint", "uses = 2", on_foe("poison", 3));
    CHECK(history_of(duel.play(9), "poison").back() == "expired R6");
    const auto fight = duel.support(left, "venom", "uses = 1", on_foe("poison", 3)).play(9);
    CHECK(damage_from(fight, "taint").size() == 6);
    CHECK(damage_from(fight, "venom").size() == 3);
}

TEST_CASE("separate statuses each keep their own turns") {
    const auto fight = Duel{}
                           .status("hex", "reapply = 'separate'")
                           .attack(left, "curse", "uses = 2", on_foe("hex", 2))
                           .play(3);
    CHECK(history_of(fight, "hex") ==
          Texts{"applied L1", "applied L2", "expired R2", "expired R3"});
}

TEST_CASE("a skill can set off a status's ticks without using up its turns") {
    const auto fight =
        Duel{}
            .status("poison", poison)
            .support(left, "taint", "uses = 1",
                     on_foe("poison", 1) + ", { do = 'tick', status = 'poison', times = 2 }")
            .play(2);
    CHECK(history_of(fight, "poison") ==
          Texts{"applied L1", "ticked L1", "ticked L1", "ticked R1", "expired R1"});
}

TEST_CASE("a status can last until its holder's next turn starts, and act as it ends") {
    const auto fight =
        Duel{}
            .status("ice",
                    R"(ageing = 'turn-start', modifiers = [{ stat = 'status_dmg_res', add = 1 }],
            triggers = [{ on = 'ended', effects = [{ do = 'heal', coefficient = 0.001 }] }])")
            .support(left, "chill", "uses = 1", on_self("ice", 1))
            .attack(right, "reply")
            .play(2);
    CHECK(history_of(fight, "ice") == Texts{"applied L1", "expired L2"});
    CHECK(damage_to(fight, left) == Amounts{500, 1000});
    CHECK(heals_to(fight, left) == Amounts{100});
}

TEST_CASE("a bonus to the next damaging Technique is spent by it alone") {
    const auto fight =
        Duel{}
            .status(
                "focus",
                "spent_by = 'own-technique', modifiers = [{ stat = 'technique_bonus', add = 0.5 }]")
            .support(left, "aim", "", on_self("focus", 0))
            .attack(left, "a")
            .attack(left, "b")
            .play(1);
    CHECK(damage_to(fight, right) == Amounts{1500, 1000});
}

TEST_CASE("a weakness to the next Technique is not spent by the one that applied it") {
    const auto fight =
        Duel{}
            .status(
                "sigil",
                "spent_by = 'foe-technique', modifiers = [{ stat = 'technique_taken', add = 0.5 }]")
            .attack(left, "mark", "", on_foe("sigil", 0))
            .attack(left, "a")
            .attack(left, "b")
            .play(1);
    CHECK(damage_to(fight, right) == Amounts{1000, 1500, 1000});
}

TEST_CASE("a dispel picks evenly among the statuses of its kind that can be dispelled") {
    Duel duel;
    duel.holds(right, "fixed", "dispellable = false")
        .holds(right, "hex", "kind = 'debuff'")
        .holds(right, "old", "")
        .holds(right, "new", "");
    duel.attack(left, "strip", "", "{ do = 'dispel', kind = 'buff', on = 'foe' }");
    duel.support(right, "cleanse", "", "{ do = 'dispel', kind = 'debuff', count = 3 }");
    CHECK(history_of(duel.play(1, {{"dispel", 0}}), "old").back() == "dispelled L1");
    const auto fight = duel.play(1, {{"dispel", 1}});
    CHECK(history_of(fight, "new").back() == "dispelled L1");
    const auto rolls = rolls_of(fight, "dispel");
    REQUIRE(rolls.size() == 1); // the cleanse takes all that it can, and rolls nothing
    REQUIRE(rolls[0].choices.size() == 2);
    CHECK(rolls[0].choices[0].weight == rolls[0].choices[1].weight);
    CHECK(history_of(fight, "hex").back() == "dispelled R1");
    CHECK(last_scene(fight)[right].statuses.size() == 2);
}

TEST_CASE("HP keep their share when max HP rises and falls") {
    const auto fight = Duel{}
                           .holds(left, "vigour", "modifiers = [{ stat = 'hp', share = 0.5 }]", 2)
                           .attack(right, "reply", "uses = 1")
                           .play(2);
    CHECK(heals_to(fight, left) == Amounts{50'000});
    // 50,000 × 149,000 / 150,000 = 49,666.7
    CHECK(damage_to(fight, left) == Amounts{1000, 49'666});
    CHECK(last_scene(fight)[left].max_hp == 100'000);
}

TEST_CASE("a shorter application does not cut a status's turns") {
    const auto fight =
        Duel{}
            .status("hex", "")
            .attack(left, "curse", "uses = 1", on_foe("hex", 3) + ", " + on_foe("hex", 1))
            .play(4);
    CHECK(history_of(fight, "hex") == Texts{"applied L1", "renewed L1", "expired R3"});
}

TEST_CASE("a higher level mutes a lower one even in a stat that it does not change itself") {
    const auto fight =
        Duel{}
            .attack(left, "jab")
            .holds(left, "low",
                   "family = 'f', level = 1, modifiers = [{ stat = 'atk', share = 1 }]")
            .holds(left, "high", "family = 'f', level = 2", 1)
            .play(2);
    CHECK(damage_to(fight, right) == Amounts{1000, 2000});
}

} // namespace
} // namespace rollscope::test
