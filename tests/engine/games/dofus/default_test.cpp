// What a fighter with no orders does.
#include "engine/grid/cells.hpp"
#include "tests/engine/games/dofus/arena.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace rollscope::test {
namespace {

Arena unordered() { return Arena{}.priorities(ann, ""); }

int final_gap(const Timeline& fight) {
    const Scene scene = last_scene(fight);
    return grid::distance(*scene[ann].cell, *scene[bob].cell);
}

TEST_CASE("the default removes in the guide's order: lasting, steal, plain, then certain") {
    Arena arena = unordered().stats(ann, "ap = 2");
    arena.spell(ann, "certain", loss(1, "mp", "certain = true"), "per_turn = 1");
    arena.spell(ann, "plain", loss(1, "mp", "turns = 1"), "per_turn = 1");
    arena.spell(ann, "steal", loss(1, "mp", "steal = true"), "per_turn = 1");
    arena.spell(ann, "lasting", loss(1, "mp", "turns = 2"), "per_turn = 1");
    const Timeline fight = arena.play();
    CHECK(casts_of(fight, ann) == Texts{"lasting", "steal", "plain", "certain", "weapon:fist"});
    const auto decisions = decisions_of(fight, ann);
    CHECK(decisions.at(0).reason.starts_with("A lasting loss comes first"));
    CHECK(decisions.at(1).reason.starts_with("A steal comes before a plain loss"));
}

TEST_CASE("the guide's Cra casts Paralyzing Arrow before Lashing Arrow") {
    Arena arena = unordered().knows(ann, "lashing-arrow").knows(ann, "paralyzing-arrow");
    CHECK(casts_of(arena.stats(ann, "ap = 1").play(), ann) ==
          Texts{"paralyzing-arrow", "paralyzing-arrow", "lashing-arrow"});
}

TEST_CASE("the default removes nothing from a target that has nothing left") {
    Arena arena = unordered().put(bob, 11, 2).spell(ann, "root", loss(3, "mp", "certain = true"));
    CHECK(casts_of(arena.play(), ann) == Texts{"root"});
}

TEST_CASE("the default keeps the AP for its attack from a spell that deals little or nothing") {
    for (const std::string& effects : {loss(1, "ap"), loss(1, "ap") + damage(1)}) {
        Arena arena =
            unordered().spell(ann, "slow", effects).spell(ann, "hit", damage(50), "ap = 4");
        CHECK(casts_of(arena.play(), ann) == Texts{"slow", "slow", "hit"});
    }
}

TEST_CASE("the default attacks the weakest enemy with the best damage for its AP") {
    Arena arena = unordered().add(Side::right, 9, 2).fighter(cid, "hp = 500");
    arena.spell(ann, "big", damage(50), "ap = 6").spell(ann, "quick", damage(30), "ap = 3");
    CHECK(damage_to(arena.play(), cid) == Amounts{30, 30});
}

TEST_CASE("the default finishes an enemy before anything else") {
    Arena arena = unordered().fighter(ann, "hp = 100").fighter(bob, "hp = 50");
    arena.spell(ann, "mend", "{ type = 'heal', min = 10 }").spell(ann, "hit", damage(50), "ap = 6");
    CHECK(casts_of(arena.play(), ann) == Texts{"hit"});
}

TEST_CASE("the default heals an ally under half its HP before it attacks, and others after") {
    for (const auto& [hp, casts] : {std::pair{"hp = 499", Texts{"mend", "hit"}},
                                    {"hp = 500", Texts{"hit", "mend"}},
                                    {"hp = 1000", Texts{"hit"}}}) {
        Arena arena = unordered().add(Side::left, 0, 0).fighter(cid, hp);
        arena.spell(ann, "mend", "{ type = 'heal', min = 10 }", "per_turn = 1");
        const Timeline fight = arena.spell(ann, "hit", damage(50), "ap = 4").play();
        CHECK(casts_of(fight, ann) == casts);
        CHECK(heals_to(fight, cid).size() == casts.size() - 1);
    }
}

TEST_CASE("the default renews a buff only once it has ended") {
    Arena arena = unordered().spell(ann, "rage", boost(10, "damage", "turns = 1"));
    arena.spell(ann, "hit", damage(50), "ap = 5");
    CHECK(casts_of(arena.play(3), ann) == Texts{"rage", "hit", "hit", "rage", "hit"});
}

TEST_CASE("the default aims an area so that it spares allies") {
    Arena arena =
        unordered().add(Side::left, 4, 2).spell(ann, "blast", damage(100), "ap = 6, area = 1");
    const Timeline fight = arena.play();
    CHECK(damage_to(fight, bob) == Amounts{90});
    CHECK(damage_to(fight, cid).empty());
}

TEST_CASE("the default does not walk for a cast when a tackle would probably stop it") {
    Arena arena = unordered().put(bob, 2, 2).stats(bob, "agility = 10");
    const Timeline fight = arena.spell(ann, "shot", damage(50), "min_range = 2").play();
    CHECK(decisions_of(fight, ann).at(0).choice == "Fist on Bob");
    CHECK(decisions_of(fight, ann).at(0).candidates.at(0).remark ==
          "a tackle would probably stop the walk");
}

TEST_CASE("the default risks a tackle when it has nothing better to do, unless it is hopeless") {
    Arena arena = unordered().put(bob, 2, 2).fighter(ann, "weapon = 'ice-wand'");
    const Timeline fight = arena.stats(bob, "agility = 10").play(1, {{"escape", 1}});
    CHECK(decisions_of(fight, ann).at(0).reason.ends_with("it risks the tackle"));
    CHECK(casts_of(fight, ann) == Texts{"weapon:ice-wand"});
    CHECK(decisions_of(arena.stats(bob, "agility = 500").play(), ann).at(0).choice ==
          "Keep its distance");
}

TEST_CASE("of two hammers that corner an enemy, one stands off so that the other can strike") {
    Arena arena = unordered().put(bob, 0, 0).put(ann, 0, 1);
    arena.map("..##/.#../....").add(Side::left, 1, 0).priorities(cid, "");
    for (const FighterId id : {ann, cid}) arena.fighter(id, "weapon = 'kaiser'");
    const Timeline fight = arena.play();
    CHECK(moves_of(fight, ann) == Texts{"walk to [0, 2]"});
    CHECK(casts_of(fight, cid) == Texts{"weapon:kaiser"});
    CHECK(damage_to(fight, ann).empty());
}

TEST_CASE("the default goes around a wall to an enemy, and jumps when it is far") {
    Arena arena = unordered().map("...#../...#../...#../......");
    CHECK(final_gap(arena.play(2)) == 1);
    const Timeline fight = unordered().put(bob, 11, 2).knows(ann, "jump").play();
    CHECK(moves_of(fight, ann) == Texts{"jump to [6, 2]", "walk to [9, 2]"});
}

TEST_CASE("a fighter with a long range backs away to it after its attack") {
    CHECK(final_gap(unordered().spell(ann, "shot", damage(50), "ap = 6, range = 6").play()) == 6);
}

TEST_CASE("a fighter whose weapon cannot hit the next cell stays out of it") {
    Arena arena = unordered().fighter(ann, "weapon = 'ice-wand'");
    CHECK(final_gap(arena.play()) == 2);
    CHECK(final_gap(arena.stats(ann, "ap = -6").play()) == 2);
}

TEST_CASE("a fighter who fights from afar pushes away an enemy beside it") {
    Arena arena = unordered().put(bob, 2, 2).fighter(ann, "weapon = 'ice-wand'");
    CHECK(casts_of(arena.knows(ann, "frightening-word").play(), ann) ==
          Texts{"frightening-word", "weapon:ice-wand"});
}

TEST_CASE("the default lays a glyph over an enemy, or in its way if it acts on entry") {
    for (const char* trigger : {"turn-start", "entry"}) {
        Arena arena = unordered().put(bob, 9, 2).priorities(bob, "{ do = 'approach' }");
        arena.spell(ann, "mark", glyph(trigger, 2, 2, damage(10)), "per_turn = 1");
        const Timeline fight = arena.stats(ann, "mp = -3").play();
        CHECK(damage_to(fight, bob) == Amounts{10});
        CHECK(damage_to(fight, ann).empty());
    }
}

TEST_CASE("the default lays a glyph before it removes points, and again only once it has gone") {
    Arena arena = unordered().put(bob, 11, 2).stats(ann, "ap = -1, mp = -3");
    arena.spell(ann, "slow", loss(1, "ap"), "per_turn = 1");
    arena.spell(ann, "mark", glyph("turn-start", 1, 2, damage(10)));
    CHECK(casts_of(arena.play(3), ann) == Texts{"mark", "slow", "slow", "mark", "slow"});
}

TEST_CASE("the default enters a glyph last, when its casts have spent its AP") {
    Arena arena;
    arena.map("######/######/......").priorities(bob, "").fighter(bob, "weapon = 'razielle'");
    arena.spell(ann, "aura", glyph("entry", 0, 2, loss(1, "ap"))).casts(ann, "aura", "[4, 2]");
    const Timeline fight = arena.spell(bob, "dart", damage(1), "ap = 4").play();
    CHECK(damage_to(fight, ann) == Amounts{1});
    CHECK(permilles_of(fight, "removal") == Amounts{167}); // 50% × 2 ÷ 6
    CHECK(final_gap(fight) == 1);
}

TEST_CASE("the default goes around a glyph that acts on entry when it can") {
    Arena arena;
    arena.spell(ann, "aura", glyph("entry", 0, 2, damage(10))).casts(ann, "aura", "[3, 2]");
    const Timeline fight = arena.priorities(bob, "").stats(bob, "mp = 2").play();
    CHECK(damage_to(fight, bob).empty());
    CHECK(casts_of(fight, bob) == Texts{"weapon:fist"});
}

TEST_CASE("a fighter who fights from afar leaves a glyph that acts at the start of its turn") {
    Arena arena;
    arena.spell(ann, "mark", glyph("turn-start", 1, 3, damage(10))).casts(ann, "mark", "Bob");
    arena.priorities(bob, "").spell(bob, "shot", damage(50), "ap = 6, range = 4");
    CHECK(damage_to(arena.play(2), bob) == Amounts{10});
}

TEST_CASE("the default closes in for a cheap attack when it can never pay for its best") {
    Arena arena = unordered().put(bob, 8, 2).spell(ann, "nuke", damage(900), "ap = 9, range = 8");
    CHECK(std::ranges::contains(casts_of(arena.play(2), ann), "weapon:fist"));
}

TEST_CASE("the default does not read an enemy's removal, which the game hides") {
    const auto casts = [](const char* setting) {
        return casts_of(play(shipped("dofus-duel", {setting}), 1), bob);
    };
    CHECK(casts("fighters.0.stats.ap_removal=0") == casts("fighters.0.stats.ap_removal=900"));
}

TEST_CASE("between spells that are alike, the default does not go by their place in the list") {
    for (const std::string& effects :
         {damage(10), loss(1, "ap"), boost(1, "damage"), std::string{"{ type = 'heal', min = 1 }"},
          glyph("turn-start", 0, 1, damage(1))}) {
        const auto first_cast = [&](const char* one, const char* other) {
            Arena arena = unordered().fighter(ann, "hp = 100");
            return casts_of(arena.spell(ann, one, effects).spell(ann, other, effects).play(), ann)
                .at(0);
        };
        CHECK(first_cast("a", "b") == first_cast("b", "a"));
    }
}

TEST_CASE("of two plain losses the default first casts the one that also deals more for its AP") {
    Arena arena = unordered().spell(ann, "a", loss(1, "ap") + damage(10), "ap = 3, per_turn = 1");
    arena.spell(ann, "b", loss(1, "mp") + damage(12), "ap = 3, per_turn = 1");
    CHECK(casts_of(arena.play(), ann) == Texts{"b", "a"});
}

TEST_CASE("every order of the Cra's spells gives the very same fights") {
    Texts spells{"frozen-arrow", "lashing-arrow", "magic-arrow", "paralyzing-arrow",
                 "poisoned-arrow"};
    const auto fights = [&] {
        const std::string list = fmt::format("fighters.1.spells=['{}']", fmt::join(spells, "','"));
        std::vector<Result> results(30);
        shipped("dofus-duel", {list}).matchup->play(1, results, nullptr);
        return results;
    };
    const std::vector<Result> first = fights();
    while (std::ranges::next_permutation(spells).found) CHECK(fights() == first);
}

} // namespace
} // namespace rollscope::test
