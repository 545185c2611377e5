// Which assumed rules a set-up says can come into play, and its warnings.
#include "tests/engine/games/dofus/arena.hpp"

namespace rollscope::test {
namespace {

Texts assumed_in(const Arena& arena) {
    const Scenario scenario = arena.scenario();
    Texts keys;
    for (const RuleEntry& rule : scenario.game->rulebook())
        if (rule.basis == Basis::assumed &&
            !std::ranges::contains(scenario.matchup->remarks().idle_rules, rule.key))
            keys.push_back(rule.key);
    return keys;
}

std::string only_warning(const Arena& arena) {
    const Warnings warnings = arena.scenario().warnings;
    REQUIRE(warnings.size() == 1);
    CHECK(warnings[0].kind == "unplayable_order");
    return warnings[0].text;
}

TEST_CASE("an assumed rule is listed only if these fighters can bring it into play") {
    const std::string push = "{ type = 'push', min = 1 },";
    CHECK(assumed_in(Arena{}).empty());
    CHECK(assumed_in(Arena{}.stats(bob, "initiative = 50000")) == Texts{"first-turn"});
    CHECK(assumed_in(Arena{}.fighter(ann, "weapon = 'kaiser'")) == Texts{"own-weapon"});
    CHECK(assumed_in(Arena{}.fighter(ann, "weapon = 'twiggy-staff'")).empty());
    CHECK(assumed_in(Arena{}.stats(bob, "air_flat = 1")) == Texts{"erosion-floor"});
    CHECK(assumed_in(Arena{}.knows(ann, "earth-armour")) == Texts{"erosion-floor"});
    CHECK(assumed_in(Arena{}.knows(ann, "slow-down")).empty());
    CHECK(assumed_in(Arena{}.knows(ann, "slow-down").add(Side::left, 0, 0)) ==
          Texts{"points-in-hand"});
    CHECK(assumed_in(Arena{}.knows(ann, "celestial-sword")) == Texts{"own-fall"});
    CHECK(assumed_in(Arena{}.spell(ann, "shove", push)) == Texts{"push-diagonal"});
    CHECK(assumed_in(Arena{}.spell(ann, "both", push + glyph("entry", 0, 1, damage(1)),
                                   "line = true")) == Texts{"push-entry"});
    CHECK(assumed_in(Arena{}.priorities(bob, "")) == Texts{"default"});
    CHECK(assumed_in(Arena{}.rules("round_cap = 9")) == Texts{"round-cap"});
}

TEST_CASE("an order that can never be played gets a warning") {
    CHECK(only_warning(Arena{}.priorities(ann, "'end-turn', 'strike'"))
              .contains("a priority before it always ends the turn"));
    CHECK(only_warning(Arena{}.rules("round_cap = 2").walks(ann, 0, 0, 3))
              .contains("its turn comes after the round cap of 2"));
    CHECK(only_warning(Arena{}.stats(ann, "ap = -3").strikes(ann, "Bob"))
              .contains("Fist costs 4 AP, and it has 3"));
}

TEST_CASE("an order that a condition or a gain of AP can make playable gets no warning") {
    CHECK(Arena{}
              .priorities(ann, "{ do = 'end-turn', when = 'round > 1' }, 'strike'")
              .scenario()
              .warnings.empty());
    Arena arena = Arena{}.stats(ann, "ap = -3").strikes(ann, "Bob").knows(ann, "slow-down");
    CHECK(arena.scenario().warnings.empty());
}

} // namespace
} // namespace rollscope::test
