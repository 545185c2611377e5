// Scripts, priorities and the reasons that a decision gives.
#include "tests/engine/games/dofus/arena.hpp"

#include <fmt/format.h>

namespace rollscope::test {
namespace {

Arena archer(std::string_view fields = "") { return Arena{}.spell(ann, "hit", damage(10), fields); }

TEST_CASE("a script plays its lines in order, and other turns follow the priorities") {
    Arena arena = archer("ap = 3").spell(ann, "tap", damage(1));
    arena.priorities(ann, "{ do = 'cast', spell = 'hit' }").casts(ann, "tap", "Bob", 3);
    const Timeline fight = arena.casts(ann, "tap", "Bob").casts(ann, "hit", "[5, 2]").play(3);
    CHECK(damage_to(fight, bob) == Amounts{1, 10, 10, 10, 1});
    const auto decisions = decisions_of(fight, ann);
    CHECK(decisions.at(0).choice == "tap on Bob");
    CHECK(decisions.at(0).reason == "The script says so");
    CHECK(decisions.at(1).choice == "hit at [5, 2]");
    CHECK(decisions.at(2).reason == "The script has no more for this turn");
}

TEST_CASE("against AP or MP a number between 0 and 1 is a share of the fighter's own") {
    // Of 6 AP, each cast takes one, and it goes on while over half are left.
    for (const char* half : {"0.5", "50%"}) {
        Arena arena = archer("ap = 1");
        arena.fighter(ann, "totals.ap = 6")
            .priorities(
                ann, fmt::format("{{ do = 'cast', spell = 'hit', when = 'self.ap > {}' }}", half));
        CHECK(damage_to(arena.play(), bob) == Amounts{10, 10, 10});
    }
}

TEST_CASE("a scripted cast with no aim is on the caster") {
    CHECK(damage_to(archer().casts(ann, "hit", "").play(), ann) == Amounts{10});
}

TEST_CASE("a line that cannot be played is skipped with its reason, and the script goes on") {
    Arena arena = archer("range = 3").casts(ann, "hit", "Bob").walks(ann, 2, 2);
    const Timeline fight = arena.casts(ann, "hit", "Bob").play();
    CHECK(decisions_of(fight, ann).at(0).choice == "Skips hit on Bob: out of range");
    CHECK(damage_to(fight, bob) == Amounts{10});
}

TEST_CASE("a scripted walk needs a free cell, a way there and the MP for all of it") {
    Arena arena;
    arena.map(".#..../#...../......").walks(ann, 5, 2).walks(ann, 0, 0).walks(ann, 4, 1);
    const Timeline fight = arena.walks(ann, 1, 2).play();
    CHECK(skipped(fight) ==
          Texts{"the cell is not empty", "no way leads there", "too few MP", "already there"});
    CHECK(moves_of(fight, ann).empty());
}

TEST_CASE("a scripted cast on a fallen fighter is skipped") {
    Arena arena = archer().add(Side::right, 7, 2).fighter(cid, "hp = 1");
    CHECK(skipped(arena.casts(ann, "hit", "Cid").casts(ann, "hit", "Cid").play()) ==
          Texts{"the target has fallen"});
}

TEST_CASE("a fighter does the first priority that is possible, again and again, and says why") {
    Arena arena = archer("ap = 4").spell(ann, "tap", damage(1));
    arena.priorities(ann, R"({ do = 'retreat', when = 'round > 1' }, { do = 'cast', spell = 'hit' },
                             { do = 'cast', spell = 'tap', when = 'self.ap >= 1' })");
    const Timeline fight = arena.play();
    CHECK(casts_of(fight, ann) == Texts{"hit", "tap", "tap"});
    const auto decisions = decisions_of(fight, ann);
    CHECK(decisions.at(0).reason == "Priority 2 is the first that is possible");
    CHECK(decisions.at(1).reason == "Priority 3: self.ap >= 1");
    CHECK(decisions.at(1).candidates ==
          std::vector<Alternative>{{"1. Retreat", {}, "the condition does not hold"},
                                   {"2. hit on Bob", {}, "too few AP"},
                                   {"3. tap on Bob", {}, "", true}});
    CHECK(decisions.at(3).reason == "No priority is possible");
}

TEST_CASE("a condition measures the fighter, its target and the fight") {
    // Each holds for as many casts of the six that Ann has the AP for.
    for (const auto& [when, casts] : {std::pair{"target.hp > 980", 2U},
                                      {"target.hp > 97.5%", 3U},
                                      {"self.hp == 400", 6U},
                                      {"self.hp > 40%", 0U},
                                      {"self.ap > 2", 4U},
                                      {"self.mp == 3", 6U},
                                      {"target.ap == 7 and target.mp == 5", 6U},
                                      {"target.distance == 4", 6U},
                                      {"round == 2", 0U},
                                      {"casts < 5", 5U},
                                      {"enemies == 1 and allies == 2", 6U},
                                      {"not target.has(hit)", 1U},
                                      {"not self.has(hit)", 6U}}) {
        INFO(std::string{when});
        Arena arena;
        arena.spell(ann, "hit", damage(10) + boost(1, "pods")).fighter(ann, "hp = 400");
        arena.add(Side::left, 0, 0).add(Side::left, 0, 4).stats(bob, "ap = 1, mp = 2");
        arena.priorities(ann, fmt::format("{{ do = 'cast', spell = 'hit', when = '{}' }}", when));
        CHECK(casts_of(arena.play(), ann).size() == casts);
    }
}

TEST_CASE("a priority picks its target by distance or by HP") {
    for (const auto& [pick, name] : {std::pair{"nearest-enemy", "Bob"},
                                     {"weakest-enemy", "Cid"},
                                     {"strongest-enemy", "Dot"},
                                     {"nearest-ally", "Eve"},
                                     {"weakest-ally", "Fay"},
                                     {"self", "Ann"}}) {
        Arena arena = archer("ap = 6").add(Side::right, 7, 2).add(Side::right, 9, 2);
        arena.add(Side::left, 0, 2).add(Side::left, 11, 4).fighter(FighterId{5}, "hp = 50");
        arena.fighter(bob, "hp = 900").fighter(cid, "hp = 100");
        arena.priorities(ann, fmt::format("{{ do = 'cast', spell = 'hit', on = '{}' }}", pick));
        const Timeline fight = arena.play();
        CHECK(fight.fighter(all<event::Damage>(fight).at(0).target).name == name);
    }
}

TEST_CASE("a priority passes to the next target when the first is barred") {
    Arena arena = archer("per_target = 1").add(Side::right, 7, 2);
    const Timeline fight = arena.priorities(ann, "{ do = 'cast', spell = 'hit' }").play();
    CHECK(damage_to(fight, bob) == Amounts{10});
    CHECK(damage_to(fight, cid) == Amounts{10});
}

TEST_CASE("a priority walks no further than its cast needs, and not at all if told so") {
    Arena arena = archer("ap = 6, range = 2");
    const Timeline fight = arena.priorities(ann, "{ do = 'cast', spell = 'hit' }").play();
    CHECK(decisions_of(fight, ann).at(0).choice == "A walk, then hit on Bob");
    CHECK(moves_of(fight, ann) == Texts{"walk to [3, 2]"});
    CHECK(damage_to(fight, bob) == Amounts{10});
    const Timeline still =
        arena.priorities(ann, "{ do = 'cast', spell = 'hit', walk = false }").play();
    CHECK(moves_of(still, ann).empty());
    CHECK(decisions_of(still, ann).at(0).candidates.at(0).remark == "out of range");
}

TEST_CASE("priorities can approach, strike, retreat, end the turn or leave it to the default") {
    const auto fight = [](std::string_view list) {
        return archer("ap = 3").priorities(ann, list).play();
    };
    CHECK(moves_of(fight("{ do = 'approach' }"), ann) == Texts{"walk to [4, 2]"});
    CHECK(casts_of(fight("{ do = 'strike' }"), ann) == Texts{"weapon:fist"});
    const Cell far = *last_scene(fight("{ do = 'retreat' }"))[ann].cell;
    CHECK((far == Cell{0, 0} || far == Cell{0, 4}));
    CHECK(casts_of(fight("{ do = 'end-turn', when = 'casts == 1' }, { do = 'default' }"), ann) ==
          Texts{"hit"});
}

TEST_CASE("a turn with no cast is one action, a pass") {
    const auto actions = all<event::Action>(archer().casts(ann, "hit", "Bob").play());
    REQUIRE(actions.size() == 2);
    CHECK(actions[1].actor == bob);
    CHECK(actions[1].kind == ActionKind::pass);
}

} // namespace
} // namespace rollscope::test
