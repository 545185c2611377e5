// Walks, tackles, pushes, teleports and glyphs.
#include "tests/engine/games/dofus/arena.hpp"

#include <fmt/format.h>

namespace rollscope::test {
namespace {

Arena fleeing(int agility, int enemy_agility) {
    return Arena{}
        .put(bob, 2, 2)
        .stats(ann, fmt::format("agility = {}", agility))
        .stats(bob, fmt::format("agility = {}", enemy_agility))
        .walks(ann, 0, 2);
}

Arena shove(int cells, std::string_view fields = "") {
    return Arena{}
        .spell(ann, "shove", fmt::format("{{ type = 'push', min = {} }}", cells), fields)
        .casts(ann, "shove", "Bob");
}

Arena laying(std::string_view effects, std::string_view aim) {
    return Arena{}.spell(ann, "mark", effects).casts(ann, "mark", aim);
}

TEST_CASE("a walk costs 1 MP a cell, around walls, pits and fighters") {
    Arena arena;
    arena.map("....../..~.../..#.../....../......").add(Side::left, 2, 3).stats(ann, "mp = 4");
    const Timeline fight = arena.walks(ann, 3, 2).play();
    CHECK(all<event::Move>(fight).at(0).path.size() == 6);
    CHECK(moves_of(fight, ann) == Texts{"walk to [3, 2]"});
    CHECK(points_at_end(fight, ann) == Texts{"6/1"});
}

TEST_CASE("a path is cut at the first cell beside an enemy, and not beside an ally") {
    const Timeline fight = Arena{}.put(bob, 3, 1).walks(ann, 4, 2).play();
    CHECK(moves_of(fight, ann) == Texts{"walk to [3, 2]"});
    CHECK(points_at_end(fight, ann) == Texts{"6/1"});
    CHECK(rules_rolled(fight).empty());
    const Timeline free =
        Arena{}.put(bob, 9, 2).add(Side::left, 1, 1).add(Side::left, 3, 1).walks(ann, 4, 2).play();
    CHECK(moves_of(free, ann) == Texts{"walk to [4, 2]"});
    CHECK(rules_rolled(free).empty());
}

TEST_CASE("the chance to escape a tackle comes of both Agilities") {
    for (const auto& [own, enemy, permille] : {std::array{0, 0, 500},
                                               {50, 0, 1000},
                                               {50, 50, 500},
                                               {100, 50, 875},
                                               {50, 100, 125},
                                               {350, 150, 1000},
                                               {150, 350, 0}}) {
        CHECK(permilles_of(fleeing(own, enemy).play(), "escape") == Amounts{permille});
        CHECK(calc("dofus.escape_chance",
                   fmt::format("agility = {}, enemy_agility = {}", own, enemy)) *
                  1000 ==
              permille);
    }
}

TEST_CASE("a fighter who is held stays, and loses all its MP and a share of its AP") {
    for (const auto& [own, enemy, left] :
         {std::tuple{0, 0, "3/0"}, {10, 0, "5/0"}, {0, 10, "2/0"}, {0, 500, "0/0"}}) {
        const Timeline fight = fleeing(own, enemy).play(2);
        CHECK(moves_of(fight, ann).empty());
        CHECK(points_at_end(fight, ann) == Texts{left, "6/3"});
    }
}

TEST_CASE("a fighter who escapes loses nothing") {
    const Timeline fight = fleeing(0, 0).play(1, {{"escape", 1}});
    CHECK(moves_of(fight, ann) == Texts{"walk to [0, 2]"});
    CHECK(points_at_end(fight, ann) == Texts{"6/2"});
}

TEST_CASE("the chances against several enemies multiply into one roll; a diagonal does not count") {
    Arena arena = fleeing(0, 0).add(Side::right, 2, 1);
    CHECK(permilles_of(arena.play(), "escape") == Amounts{500});
    CHECK(permilles_of(arena.add(Side::right, 1, 1).play(), "escape") == Amounts{250});
    CHECK(permilles_of(arena.add(Side::right, 1, 3).play(), "escape") == Amounts{125});
}

TEST_CASE("a fallen fighter neither tackles nor takes up its cell") {
    Arena arena;
    arena.add(Side::right, 2, 2).spell(ann, "kill", damage(1000)).casts(ann, "kill", "Cid");
    const Timeline fight = arena.walks(ann, 2, 2).play();
    CHECK(moves_of(fight, ann) == Texts{"walk to [2, 2]"});
    CHECK(rolls_of(fight, "escape").empty());
}

TEST_CASE("a push moves its target away from the caster, unhurt and at no cost") {
    const Timeline fight = shove(3).play();
    CHECK(moves_of(fight, bob) == Texts{"push to [8, 2]"});
    CHECK(damage_to(fight, bob).empty());
    CHECK(points_at_start(fight, bob) == Texts{"6/3"});
}

TEST_CASE("a push in an area moves the others away from its centre") {
    CHECK(moves_of(shove(1, "area = 1").add(Side::right, 5, 1).play(), cid) ==
          Texts{"push to [5, 0]"});
}

TEST_CASE("a wall, a pit or the edge hurts for each cell that a push has left") {
    for (const char* map :
         {"......../......../.......#", "......../......../.......~", "......./......./......."}) {
        const Timeline fight = shove(3).map(map).play(1, {{"collision", 5}});
        CHECK(ranges_rolled(fight) == Texts{"1-8"});
        CHECK(moves_of(fight, bob) == Texts{"push to [6, 2]"});
        CHECK(damage_to(fight, bob) == Amounts{34}); // (8 + ⌊5 × 99 ÷ 50⌋) × 2
    }
}

TEST_CASE("each fighter in the way of a push takes half of what the one before took") {
    Arena arena = shove(3).add(Side::left, 6, 2).add(Side::right, 7, 2);
    const Timeline fight = arena.play(1, {{"collision", 5}});
    CHECK(moves_of(fight, bob).empty());
    CHECK(damage_to(fight, bob) == Amounts{51});
    CHECK(damage_to(fight, cid) == Amounts{25});
    CHECK(damage_to(fight, dot) == Amounts{12});
}

TEST_CASE("a teleport passes walls and tackles, and costs no MP") {
    Arena arena;
    arena.map("...#../...#../...#..").put(bob, 2, 2).knows(ann, "jump");
    const Timeline fight = arena.casts(ann, "jump", "[5, 2]").play();
    CHECK(moves_of(fight, ann) == Texts{"jump to [5, 2]"});
    CHECK(rules_rolled(fight) == Texts{"failure"});
    CHECK(points_at_end(fight, ann) == Texts{"1/3"});
}

TEST_CASE("a glyph acts in full, with its owner's figures, on anyone who starts a turn in it") {
    Arena arena = laying(glyph("turn-start", 2, 1, damage(10)), "[7, 2]");
    arena.stats(ann, "intelligence = 100").add(Side::left, 8, 3).add(Side::right, 10, 2);
    const Timeline fight = arena.play();
    CHECK(damage_to(fight, bob) == Amounts{20});
    CHECK(damage_to(fight, cid) == Amounts{20});
    CHECK(damage_to(fight, dot).empty());
    CHECK(all<event::Battlefield>(fight).at(0).cells.size() == 13);
}

TEST_CASE("walking into a glyph that acts at the start of a turn does nothing until then") {
    Arena arena = laying(glyph("turn-start", 1, 2, damage(10)), "[8, 2]").walks(bob, 8, 2);
    CHECK(damage_to(arena.play(1), bob).empty());
    CHECK(damage_to(arena.play(2), bob) == Amounts{10});
}

TEST_CASE("a glyph ages as its owner's turn starts, before it can act on the owner") {
    const Timeline fight = laying(glyph("turn-start", 4, 3, damage(10)), "Bob").play(5);
    CHECK(damage_to(fight, bob).size() == 3);
    CHECK(damage_to(fight, ann).size() == 2);
    CHECK(last_scene(fight).battlefield.empty());
}

TEST_CASE("a glyph's loss at the start of a turn is of that turn alone") {
    Arena arena = laying(glyph("turn-start", 0, 1, loss(2, "ap", "certain = true")), "Bob");
    CHECK(points_at_end(arena.play(2), bob) == Texts{"4/3", "6/3"});
}

TEST_CASE("a glyph that acts on entry does so at its edge, once for each entry") {
    Arena arena = laying(glyph("entry", 1, 5, damage(10)), "[7, 2]");
    arena.walks(bob, 8, 2).walks(bob, 9, 2, 3).walks(bob, 8, 2, 3);
    const Timeline first = arena.play(2);
    CHECK(moves_of(first, bob) == Texts{"walk to [6, 2]", "walk to [8, 2]"});
    CHECK(damage_to(first, bob) == Amounts{10});
    CHECK(damage_to(arena.play(3), bob) == Amounts{10, 10});
}

TEST_CASE("a glyph that takes MP on entry cuts the walk short") {
    Arena arena = laying(glyph("entry", 0, 1, loss(1, "mp", "certain = true")), "[6, 2]");
    CHECK(moves_of(arena.walks(bob, 8, 2).play(), bob) ==
          Texts{"walk to [6, 2]", "walk to [7, 2]"});
}

TEST_CASE("a push or a teleport into a glyph is an entry") {
    Arena arena = laying(glyph("entry", 1, 1, damage(10)), "[7, 2]").stats(ann, "ap = 1");
    arena.spell(ann, "shove", "{ type = 'push', min = 1 }").casts(ann, "shove", "Bob");
    const Timeline fight =
        arena.spell(ann, "hop", "{ type = 'teleport' }").casts(ann, "hop", "[8, 2]").play();
    CHECK(damage_to(fight, bob) == Amounts{10});
    CHECK(damage_to(fight, ann) == Amounts{10});
}

TEST_CASE("a fallen fighter's glyphs go, and so do its poisons") {
    Arena arena = laying(glyph("turn-start", 0, 5, damage(10)) +
                             "{ type = 'poison', element = 'air', min = 7, turns = 5 }",
                         "Bob");
    arena.add(Side::left, 0, 0).spell(bob, "kill", damage(1000)).casts(bob, "kill", "Ann");
    CHECK(damage_to(arena.play(2), bob) == Amounts{10, 7});
}

TEST_CASE("a glyph that fells its owner does not keep the next glyph from acting") {
    Arena arena = laying(
        glyph("entry", 0, 5, "{ type = 'damage', element = 'air', min = 1000, on = 'caster' }"),
        "[6, 2]");
    arena.add(Side::left, 0, 0).spell(cid, "spark", glyph("entry", 0, 5, damage(10)));
    CHECK(damage_to(arena.casts(cid, "spark", "[6, 2]").walks(bob, 6, 2, 2).play(2), bob) ==
          Amounts{10});
}

TEST_CASE("in an area the farthest is pushed first, and makes way for the nearer") {
    const Timeline fight = scripted(fault("area-push"));
    CHECK(moves_of(fight, bob) == Texts{"push to [5, 2]"});
    CHECK(moves_of(fight, cid) == Texts{"push to [6, 2]"});
    CHECK(all<event::Damage>(fight).empty());
}

TEST_CASE("a push out of line follows the nearer axis, and the row on a diagonal") {
    CHECK(moves_of(shove(1).put(ann, 4, 0).play(), bob) == Texts{"push to [5, 3]"});
    CHECK(moves_of(shove(1).put(ann, 3, 0).play(), bob) == Texts{"push to [6, 2]"});
}

TEST_CASE("a glyph that a push only crosses neither acts nor stops it, by a stated rule") {
    const Timeline fight = scripted(fault("push-through-glyph"));
    CHECK(moves_of(fight, bob) == Texts{"push to [5, 2]"});
    CHECK(damage_to(fight, bob).empty());
    const auto rulebook = fault("push-through-glyph").game->rulebook();
    const auto rule = std::ranges::find(rulebook, "push-entry", &RuleEntry::key);
    REQUIRE(rule != rulebook.end());
    CHECK(rule->basis == Basis::assumed);
}

TEST_CASE("what lands as a turn starts counts that turn") {
    const Timeline fight = scripted(fault("glyph-duration"));
    CHECK(damage_to(fight, bob) == Amounts{10});
    CHECK(points_at_end(fight, bob) == Texts{"5/3", "7/3", "7/3"});
    Arena arena = laying(glyph("turn-start", 0, 1, boost(1, "mp", "turns = 2")), "Bob");
    CHECK(points_at_end(arena.play(3), bob) == Texts{"6/4", "6/4", "6/3"});
}

TEST_CASE("what a glyph gives on entry, in the course of a turn, has one turn more") {
    Arena arena =
        laying(glyph("entry", 0, 1, loss(1, "ap", "certain = true, turns = 1")), "[6, 2]");
    CHECK(points_at_end(arena.walks(bob, 6, 2).play(3), bob) == Texts{"5/2", "5/3", "6/3"});
}

} // namespace
} // namespace rollscope::test
