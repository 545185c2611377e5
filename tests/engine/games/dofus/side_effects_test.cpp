// A cast that a fighter aims for itself neither hurts an ally nor helps an enemy.
#include "tests/engine/games/dofus/arena.hpp"

namespace rollscope::test {
namespace {

// Ann has no orders, and cannot walk.
Arena rooted() { return Arena{}.priorities(ann, "").stats(ann, "mp = -3"); }

TEST_CASE("an area heal is aimed where only its own side gains") {
    const Timeline fight = scripted(fault("heals-enemy"));
    CHECK_FALSE(heals_to(fight, ann).empty());
    CHECK(heals_to(fight, bob).empty());
}

TEST_CASE("a heal may cover an enemy who has no HP to gain") {
    Arena arena = rooted().fighter(ann, "hp = 100");
    arena.spell(ann, "mend", "{ type = 'heal', min = 10 }", "ap = 6, range = 0, area = 4");
    CHECK(heals_to(arena.play(), ann) == Amounts{10});
    const Timeline fight = arena.fighter(bob, "hp = 999").play();
    CHECK(heals_to(fight, ann).empty());
    CHECK(std::ranges::contains(decisions_of(fight, ann).at(0).candidates, "it would help an enemy",
                                &Alternative::remark));
}

TEST_CASE("no boost, armour, mastery or helpful glyph is cast over an enemy") {
    for (const std::string& effects :
         {boost(5, "damage"), boost(-5, "critical_failures"),
          std::string{"{ type = 'armour', elements = ['fire'], min = 5 }"},
          std::string{"{ type = 'mastery', weapon = 'sword', min = 5 }"},
          glyph("turn-start", 4, 2, "{ type = 'heal', min = 10 }")}) {
        INFO(effects);
        Arena arena = rooted().spell(ann, "bless", effects, "range = 0, area = 4");
        CHECK(casts_of(arena.play(), ann).empty());
        CHECK(casts_of(arena.put(bob, 6, 2).play(), ann) == Texts{"bless"});
    }
}

TEST_CASE("more critical failures are a curse, which goes on an enemy") {
    const Timeline fight = rooted().spell(ann, "jinx", boost(5, "critical_failures")).play();
    CHECK(all<event::Status>(fight).at(0).target == bob);
}

TEST_CASE("an area may cover those whom its lines are not meant for") {
    Arena arena = rooted().add(Side::left, 2, 2);
    arena.spell(ann, "nova", "{ type = 'damage', element = 'air', min = 100, on = 'enemies' }",
                "ap = 6, range = 0, area = 4");
    CHECK(damage_to(arena.play(), bob) == Amounts{65});
}

TEST_CASE("the default casts Soothing Bramble first, but only on an enemy whom it cannot heal") {
    Arena arena = rooted().knows(ann, "clumsiness").knows(ann, "soothing-bramble");
    CHECK(casts_of(arena.play(), ann) == Texts{"soothing-bramble", "clumsiness"});
    CHECK(casts_of(arena.fighter(bob, "hp = 999").play(), ann) == Texts{"clumsiness"});
}

TEST_CASE("a spell that would heal the wound that it makes is not cast") {
    Arena arena = rooted().spell(ann, "odd", damage(10) + "{ type = 'heal', min = 5 }");
    CHECK(casts_of(arena.play(), ann).empty());
}

TEST_CASE("an enemy is not pushed into an ally, even through another enemy") {
    const auto casts = [](int enemy_x, int ally_x) {
        Arena arena = rooted().add(Side::right, enemy_x, 2).add(Side::left, ally_x, 2);
        arena.spell(ann, "ram", damage(10) + "{ type = 'push', min = 2 }", "ap = 6, range = 4");
        return casts_of(arena.play(), ann).size();
    };
    CHECK(casts(11, 7) == 0);
    CHECK(casts(11, 8) == 1);
    CHECK(casts(7, 8) == 0);
    CHECK(casts(6, 8) == 1);
}

TEST_CASE("an enemy is not pushed into a glyph that would heal it") {
    Arena arena = rooted().spell(ann, "ram", damage(10) + "{ type = 'push', min = 1 }", "ap = 6");
    arena.stats(bob, "initiative = 90000");
    arena.spell(bob, "spring", glyph("entry", 0, 2, "{ type = 'heal', min = 9 }"));
    CHECK(casts_of(arena.casts(bob, "spring", "[6, 2]").play(), ann).empty());
}

TEST_CASE("a jump does not land in a glyph that would hurt on entry") {
    Arena arena = rooted().put(bob, 11, 2).knows(ann, "jump").stats(bob, "initiative = 90000");
    arena.spell(bob, "mine", glyph("entry", 1, 2, damage(10))).casts(bob, "mine", "[6, 2]");
    const Timeline fight = arena.play();
    CHECK(moves_of(fight, ann).size() == 1);
    CHECK(damage_to(fight, ann).empty());
}

TEST_CASE("the default pays a spell's price in HP, unless that could fell it") {
    Arena arena = rooted().spell(
        ann, "rage", damage(50) + "{ type = 'damage', element = 'air', min = 400, on = 'caster' }");
    CHECK(damage_to(arena.play(), ann) == Amounts{400, 400});
}

TEST_CASE("a priority answers for its own target, and still spares the others") {
    Arena arena = rooted().add(Side::right, 6, 2).fighter(bob, "hp = 500").fighter(cid, "hp = 600");
    arena.spell(ann, "mend", "{ type = 'heal', min = 10 }", "ap = 6, area = 1");
    const Timeline fight = arena.priorities(ann, "{ do = 'cast', spell = 'mend' }").play();
    CHECK(heals_to(fight, bob) == Amounts{9});
    CHECK(heals_to(fight, cid).empty());
}

} // namespace
} // namespace rollscope::test
