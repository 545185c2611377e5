// The default behaviour judges its spells by what they would deal as things stand.
#include "tests/engine/games/dofus/arena.hpp"

namespace rollscope::test {
namespace {

// Ann has the AP for one of them a turn: 50 of fire, or 40 of water.
Arena two_attacks() {
    Arena arena;
    arena.spell(ann, "flame", damage(50), "ap = 6")
        .spell(ann, "wave", damage(40, "water"), "ap = 6");
    return arena.priorities(ann, "");
}

constexpr const char* fire_armour = "{ type = 'armour', elements = ['fire'], min = 20, turns = 1 }";

TEST_CASE("a resistance changes which attack is best") {
    CHECK(damage_to(two_attacks().stats(bob, "fire_percent = 10").play(), bob) == Amounts{45});
    CHECK(damage_to(two_attacks().stats(bob, "fire_percent = 30").play(), bob) == Amounts{40});
    CHECK(damage_to(two_attacks().stats(bob, "fire_flat = 11").play(), bob) == Amounts{40});
}

TEST_CASE("an armour changes which attack is best, for as long as it lasts") {
    Arena arena = two_attacks().spell(bob, "ward", fire_armour);
    CHECK(casts_of(arena.casts(bob, "ward", "").play(3), ann) == Texts{"flame", "wave", "flame"});
}

TEST_CASE("a boost on the caster changes which attack is best") {
    Arena arena = two_attacks().spell(bob, "gift", boost(50, "chance")).casts(bob, "gift", "Ann");
    CHECK(damage_to(arena.play(3), bob) == Amounts{50, 60, 50});
}

TEST_CASE("a mastery makes the weapon the best attack") {
    Arena arena = two_attacks().put(bob, 2, 2).fighter(ann, "weapon = 'blade'");
    arena.define("weapons", "blade",
                 "type = 'sword', ap = 6, failure = 0, effects = [" + damage(45) + "]");
    arena.spell(bob, "lesson", "{ type = 'mastery', weapon = 'sword', min = 20 }");
    CHECK(damage_to(arena.casts(bob, "lesson", "Ann").play(2), bob) == Amounts{50, 54});
}

TEST_CASE("a poison is judged as passing through armour") {
    Arena arena = Arena{}.priorities(ann, "").stats(bob, "initiative = 99999");
    arena.spell(bob, "ward", fire_armour).casts(bob, "ward", "");
    arena.spell(ann, "flame", damage(50), "ap = 6");
    arena.spell(ann, "venom", "{ type = 'poison', element = 'fire', min = 40 }", "ap = 6");
    CHECK(casts_of(arena.play(), ann) == Texts{"venom"});
}

TEST_CASE("the weakest enemy is still the target, with the attack that is best against it") {
    Arena arena = two_attacks().add(Side::right, 9, 2).fighter(cid, "hp = 500");
    CHECK(damage_to(arena.stats(cid, "fire_percent = 50").play(), cid) == Amounts{40});
}

TEST_CASE("an enemy whose armour would save it is not taken for one that can be finished") {
    const auto first_cast = [](int hp) {
        Arena arena =
            Arena{}.priorities(ann, "").fighter(ann, "hp = 100").stats(ann, "initiative = 0");
        arena.fighter(bob, "hp = " + std::to_string(hp)).stats(bob, "initiative = 99999");
        arena.spell(bob, "ward", fire_armour);
        arena.spell(ann, "flame", damage(50), "ap = 6");
        arena.spell(ann, "mend", "{ type = 'heal', min = 10 }");
        return casts_of(arena.casts(bob, "ward", "").play(), ann).at(0);
    };
    CHECK(first_cast(30) == "flame");
    CHECK(first_cast(31) == "mend");
}

TEST_CASE("a spell's price is judged after the caster's own resistance") {
    Arena arena = Arena{}.priorities(ann, "").fighter(ann, "hp = 80");
    arena.spell(ann, "pact",
                damage(500) + "{ type = 'damage', element = 'air', min = 100, on = 'caster' }",
                "ap = 6");
    CHECK(damage_to(arena.play(), ann).empty());
    CHECK(damage_to(arena.stats(ann, "air_percent = 25").play(), ann) == Amounts{75});
}

TEST_CASE("no AP are kept for an attack that a loss of AP has put out of reach") {
    Arena arena = Arena{}.priorities(ann, "").stats(bob, "initiative = 99999");
    arena.spell(bob, "slow", loss(2, "ap", "certain = true")).casts(bob, "slow", "Ann");
    arena.spell(ann, "big", damage(600), "ap = 6").spell(ann, "small", damage(90), "ap = 3");
    arena.spell(ann, "rage", boost(10, "damage"));
    CHECK(damage_to(arena.play(), bob) == Amounts{100});
}

} // namespace
} // namespace rollscope::test
