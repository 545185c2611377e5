// The hits of a cast: their times, coefficients, falloff, random targets and follow-ups.
#include "tests/engine/games/sword_x_staff/duel.hpp"

namespace rollscope::test {
namespace {

constexpr auto fading = "falloff = 0.5, hits = [{ at = [0.1, 0.2, 0.3, 0.4], coefficient = 1 }]";

TEST_CASE("each hit lands at its own time with its own coefficient") {
    const auto fight = Duel{}
                           .technique(left, "combo", R"(hits = [{ at = [0.7], coefficient = 2 },
                                               { at = [0.12, 0.45], coefficient = 0.25 }])")
                           .play(1);
    CHECK(hit_milliseconds(fight) == std::vector{120, 450, 700});
    CHECK(damage_to(fight, right) == Amounts{250, 250, 2000});
    CHECK(all<event::Hit>(fight).at(2) == event::Hit{left, right, 3, 3, "physical"});
}

TEST_CASE("the next cast starts when the one before has run its length") {
    const auto fight = Duel{}.attack(left, "a", "duration = 1.67").attack(left, "b").play(1);
    const auto actions = indices_of<event::Action>(fight);
    CHECK(fight[actions.at(1)].time - fight[actions.at(0)].time == Time{1670});
}

TEST_CASE("a kill stops the cast's other hits, and its amount can exceed the HP left") {
    const auto fight = Duel{}.stats(right, "hp = 1200").technique(left, "fade", fading).play(1);
    CHECK(damage_to(fight, right) == Amounts{1000, 500});
    CHECK(last_scene(fight)[right].hp == 0);
}

TEST_CASE("falloff compounds within a cast and starts afresh with the next") {
    CHECK(damage_to(Duel{}.technique(left, "fade", fading).play(2), right) ==
          Amounts{1000, 500, 250, 125, 1000, 500, 250, 125});
}

TEST_CASE("a dodged hit counts toward falloff") {
    const auto fight = Duel{}
                           .technique(left, "fade", fading)
                           .holds(right, "dodge", "modifiers = [{ stat = 'dodge', add = 0.5 }]")
                           .play(1, {{"dodge", 1}});
    CHECK(damage_to(fight, right) == Amounts{500, 250, 125});
}

TEST_CASE("off the grid, random-target hits all land") {
    Duel duel;
    duel.technique(left, "rain", fading)
        .define("techniques", "rain",
                "random = { sure = 2 }, area = { shape = 'diamond', size = 3 }");
    CHECK(damage_to(duel.play(1), right) == Amounts{1000, 500, 250, 125});
    CHECK(rolls_of(duel.play(1), "scatter").empty());
}

TEST_CASE("a hit without damage still applies its statuses and its follow-up") {
    const auto fight = Duel{}
                           .status("mark", "")
                           .define("skills", "waves", fading)
                           .technique(left, "breeze", R"(hits = [{ at = [0.5], follow_up = 'waves',
                                       effects = [{ do = 'apply', status = 'mark' }] }])")
                           .play(1);
    CHECK(history_of(fight, "mark") == Texts{"applied L1"});
    CHECK(damage_from(fight, "breeze") == Amounts{1000, 500, 250, 125});
    CHECK(action_keys(fight) == Texts{"breeze", "pass"});
    CHECK(hit_milliseconds(fight) == std::vector{1100, 1200, 1300, 1400}); // after the 1 s cast
}

TEST_CASE("a follow-up has its own element, PvP scale and governor check") {
    const auto fight =
        Duel{}
            .rules("governor = true")
            .define("ranks", "plain", "balance = 0.5")
            .fighter(left, "skill_rank = 16")
            .fighter(right, "skill_rank = 16")
            .define("skills", "echo", R"(element = 'fire', pvp_scale = 0.25, governed = false,
                                     hits = [{ at = [0.1], coefficient = 1 }])")
            .technique(left, "call", "hits = [{ at = [0.5], coefficient = 1, follow_up = 'echo' }]")
            .play(1);
    CHECK(damage_to(fight, right) == Amounts{500, 250});
    CHECK(all<event::Damage>(fight).at(1).element == "fire");
}

TEST_CASE("a hit that misses has no follow-up") {
    const auto fight =
        Duel{}
            .define("skills", "waves", fading)
            .holds(right, "dodge", "modifiers = [{ stat = 'dodge', add = 0.5 }]")
            .technique(left, "call",
                       "hits = [{ at = [0.5], coefficient = 1, follow_up = 'waves' }]")
            .play(1, {{"dodge", 1}});
    CHECK(all<event::Hit>(fight).size() == 1);
}

TEST_CASE("a hit's status is in force for the next hit of the same cast") {
    const auto fight =
        Duel{}
            .status("open",
                    "max_stacks = 9, modifiers = [{ stat = 'status_dmg_taken', add = 0.5 }]")
            .technique(left, "rend", R"(hits = [{ at = [0.1, 0.2, 0.3], coefficient = 1,
                                     effects = [{ do = 'apply', status = 'open' }] }])")
            .play(1);
    CHECK(damage_to(fight, right) == Amounts{1000, 1500, 2000});
}

} // namespace
} // namespace rollscope::test
