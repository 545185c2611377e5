// What a report says of a set-up: the guesses that it can meet, what it leaves out, and warnings.
#include "engine/games/sword_x_staff/game.hpp"
#include "engine/scenario/trust.hpp"
#include "tests/engine/games/sword_x_staff/champion.hpp"
#include "tests/engine/games/sword_x_staff/skirmish.hpp"

namespace rollscope::test {
namespace {

Texts assumed_rules(const Duel& duel) {
    const Scenario scenario = duel.scenario();
    Texts keys;
    for (const Rule& rule : sxs::game().other_rules)
        if (rule.basis == Basis::assumed &&
            !std::ranges::contains(scenario.matchup->remarks().idle_rules, rule.key))
            keys.emplace_back(rule.key);
    return keys;
}

TEST_CASE("an assumed rule is listed only if these fighters can meet it") {
    CHECK(assumed_rules(Duel{}.attack(left, "jab")) == Texts{"round-cap"});
    CHECK(assumed_rules(casting("warrior", "edge-strike")) == Texts{"round-cap", "rank-curve"});
    const auto at_champion = [](Duel duel) {
        return assumed_rules(duel.fighter(left, "rank = 'champion-3'"));
    };
    CHECK(at_champion(casting("warrior", "edge-strike")) == Texts{"round-cap"});
    CHECK(at_champion(casting("mage", "winds-delight")) == Texts{"round-cap", "harmless-hit"});
    CHECK(at_champion(wearing("duelist", "frame-of-battles")) == Texts{"round-cap", "hp-charms"});
    CHECK(at_champion(casting("archmage", "meteoric-flames")) == Texts{"round-cap", "cell"});
    CHECK(at_champion(casting("mage", "healing-touch")) == Texts{"round-cap", "heal-cap"});
    CHECK(at_champion(wearing("warrior", "counter-blade")) == Texts{"round-cap", "chain-depth"});
    CHECK(at_champion(champion("class = 'archmage', techniques = ['aqua-vortex', 'ice-spike']")) ==
          Texts{"round-cap", "damp"});
    CHECK(at_champion(wearing("mage", "insight")) == Texts{"round-cap", "level-curve"});
    CHECK(at_champion(wearing("mage", "insight").fighter(left, "skill_level = 125")) ==
          Texts{"round-cap"});
}

Skirmish bare_field() { return {{5, 5}, {9, 5}, Shipped::used}; }

// Those beside the three that every fight on the grid can meet.
Texts guesses_in(const Duel& duel) {
    Texts keys = assumed_rules(duel);
    for (const char* always : {"round-cap", "closing-in", "move-times"})
        CHECK(std::erase(keys, always) == 1);
    std::erase(keys, "rank-curve");
    return keys;
}

TEST_CASE("a guess about the grid is listed only for a fight that can meet it") {
    const auto aimed = [](std::string_view effects) {
        return bare_field().attack(left, "jab", "aim = 'unit'", effects);
    };
    CHECK(guesses_in(aimed("")).empty());
    CHECK(guesses_in(bare_field().attack(left, "jab")) == Texts{"usual-aim"});
    CHECK(guesses_in(aimed("{ do = 'retreat', cells = 2 }")) == Texts{"retreat"});
    CHECK(guesses_in(aimed("{ do = 'push' }")) == Texts{"collision", "true-damage"});
    CHECK(guesses_in(aimed("{ do = 'push' }").rules("collisions = false")).empty());
    CHECK(guesses_in(Duel{}.rules("field = 'grid'")) == Texts{"duel-map"});
    CHECK(guesses_in(bare_field().join(Side::left, {5, 6})) == Texts{"unit-order"});
}

TEST_CASE("the guesses about summons and Fantomon are listed with them") {
    CHECK(guesses_in(
              bare_field().fighter(left, "class = 'mage', techniques = ['stonechief-summon']")) ==
          Texts{"untargeted", "facing", "unit-order", "summon-sheet", "companion-cells"});
    Skirmish field = bare_field();
    CHECK(guesses_in(field.fighter(left, "fantomon = 'none'")).empty());
    CHECK(guesses_in(field.fighter(left, "fantomon = { kind = 'falko' }")) ==
          Texts{"support-target", "fantomon-stats", "fantomon-rank"});
    CHECK(guesses_in(field.fighter(left, "fantomon = { rank = 22, level = 127, stats.atk = 5 }")) ==
          Texts{"support-target"});
    CHECK(guesses_in(field.fighter(left, "fantomon.adult = true")) ==
          Texts{"facing", "unit-order", "companion-cells", "support-target", "adult",
                "fantomon-stats"});
}

Texts left_out_of(const Duel& duel) { return duel.scenario().matchup->remarks().unmodelled; }

TEST_CASE("off the grid a report says whose duel it is, and lists each Fantomon") {
    const Texts lines =
        left_out_of(champion("fantomon = 'falko'").fighter(right, "fantomon = 'none'"));
    REQUIRE(lines.size() == 2);
    CHECK(lines[0] == "Falko: Left's Fantomon (no Fantomon)");
    CHECK(lines[1].contains("the guide's duel, to the letter"));
    CHECK(left_out_of(bare_field().fighter(left, "fantomon = 'falko'")).empty());
}

TEST_CASE("a summon that cannot come is not among a report's assumptions") {
    const auto lists_it = [](const char* field) {
        Duel duel = casting("dominator", "rock-rex-summon");
        duel.rules(fmt::format("field = '{}'", field));
        return std::ranges::contains(trust_in(duel.scenario()).assumptions, "rock-rex-roar",
                                     &Assumption::key);
    };
    CHECK(lists_it("grid"));
    CHECK_FALSE(lists_it("none"));
}

TEST_CASE("a cell or a map that is given off the grid gets a warning") {
    const auto warnings = [](const Duel& duel) {
        const Scenario scenario = duel.scenario();
        Texts texts;
        for (const Warning& warning : scenario.matchup->remarks().warnings)
            texts.push_back(warning.kind + ": " + warning.text);
        return texts;
    };
    CHECK(warnings(Duel{}).empty());
    CHECK(warnings(bare_field()).empty());
    const Texts off = warnings(bare_field().rules("field = 'none'"));
    REQUIRE(off.size() == 3);
    CHECK(off[0].starts_with("unused: the map has no effect"));
    CHECK(off[1].contains("Left's cell has no effect"));
    CHECK(off[2].contains("Right's cell has no effect"));
}

TEST_CASE("a rule reads as the scenario's options have it") {
    const auto sentence = [](const char* options, std::string_view key) {
        const auto rules =
            sxs::game().rulebook(bare_field().rules(options).scenario().matchup->remarks());
        return std::ranges::find(rules, key, &RuleEntry::key)->sentence;
    };
    CHECK(sentence("at_cap = 'draw'", "round-cap").contains("is a draw"));
    CHECK(sentence("at_cap = 'standing'", "round-cap").contains("more characters standing"));
    CHECK(sentence("collisions = false", "collision").starts_with("They are off"));
}

} // namespace
} // namespace rollscope::test
