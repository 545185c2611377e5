// The chance that a status lands.
#include "tests/engine/games/sword_x_staff/duel.hpp"

#include <fmt/format.h>

namespace rollscope::test {
namespace {

Duel hexing(std::string_view status, std::string_view odds = "chance = 0.4") {
    Duel duel;
    return duel.status("hex", status)
        .attack(left, "curse", "",
                fmt::format("{{ do = 'apply', status = 'hex', turns = 1, {} }}", odds));
}

double chance_in(Duel& duel) { return chances_of(duel.play(1), "landing").at(0); }

constexpr auto debuff = "kind = 'debuff'";
constexpr auto ailment = "kind = 'ailment'";

TEST_CASE("a status lands only when its roll succeeds") {
    const auto fight = hexing(debuff).play(2, {{"landing", 0}, {"landing", 1}});
    CHECK(history_of(fight, "hex") == Texts{"applied L2", "expired R2"});
}

TEST_CASE("Effect Hit raises the base chance and Effect RES lowers it, where the hit says so") {
    const auto rated = [](Duel duel) {
        return chance_in(duel.stats(left, "effect_hit = 500").stats(right, "effect_res = 1000"));
    };
    CHECK(rated(hexing(debuff)) == near(0.3)); // 0.4 × 1.5 / 2
    CHECK(rated(hexing(debuff, "chance = 0.4, resisted = false")) == near(0.4));
}

TEST_CASE("hard control has a cubed penalty against a higher rank, and no bonus against a lower") {
    const auto against = [](Duel duel, FighterId higher) {
        duel.define("ranks", "high", R"(mastery = 1, affinity = 1, rating = 1, effect = 2000,
                                        first_pvp = 1, second_pvp = 1)");
        return chance_in(duel.fighter(higher, "rank = 'high'"));
    };
    CHECK(against(hexing(ailment), right) == near(0.05)); // 0.4 × (1/2)³
    CHECK(against(hexing(debuff), right) == near(0.4));
    CHECK(against(hexing(ailment), left) == near(0.4));
}

TEST_CASE("on the stage hard control lands a third as often, and other debuffs as before") {
    CHECK(chance_in(hexing(ailment).rules("stage = true")) == near(0.4 / 3));
    CHECK(chance_in(hexing(debuff).rules("stage = true")) == near(0.4));
}

TEST_CASE("the stage also cuts hard control that is sure and ignores Effect RES") {
    Duel duel = hexing(ailment, "chance = 1, resisted = false");
    const auto chances = chances_of(duel.rules("stage = true").play(1), "landing");
    REQUIRE(chances.size() == 1);
    CHECK(chances[0] == near(1.0 / 3));
}

TEST_CASE("Damp multiplies the chance of the status that it eases, or adds to it by option") {
    Duel duel = hexing(ailment);
    duel.holds(right, "damp", "kind = 'debuff', eases = { status = 'hex', by = 0.3 }");
    CHECK(chance_in(duel) == near(0.52));
    CHECK(chance_in(duel.rules("damp = 'adds'")) == near(0.7));
    CHECK(chance_in(duel.rules("stage = true")) == near(0.7 / 3));
    duel.status("other", ailment).status("damp", "eases = { status = 'other' }");
    CHECK(chance_in(duel) == near(0.4 / 3));
}

TEST_CASE("hard control halves for each turn in a row that had some, and a clear turn resets it") {
    const Script script{{"landing", 1}, {"landing", 1}, {"landing", 0}};
    CHECK(chances_of(hexing(ailment).play(4, script), "landing") ==
          std::vector{0.4, 0.2, 0.1, 0.4});
    CHECK(chances_of(hexing(debuff).play(4, script), "landing") == std::vector(4, 0.4));
}

TEST_CASE("a buff on oneself needs no roll") {
    const auto fight = hexing("", "on = 'self'").stats(left, "effect_res = 9000").play(1);
    CHECK(rolls_of(fight, "landing").empty());
    CHECK(history_of(fight, "hex").at(0) == "applied L1");
}

} // namespace
} // namespace rollscope::test
