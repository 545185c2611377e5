// What gear ships, who may wear it, its cards, and what a search is offered of it.
#include "engine/games/dq9/game.hpp"
#include "engine/scenario/catalogue.hpp"
#include "engine/scenario/trust.hpp"
#include "engine/schema/checker.hpp"
#include "tests/engine/games/dq9/shorthand.hpp"

#include <fmt/format.h>

#include <map>

namespace rollscope::test {
namespace {

Checked<Scenario> dressed(std::string_view member, std::string_view more = "format = 2") {
    return resolve(table(fmt::format("{}, game = 'dq9', fighters = [{{ side = 'left', name = "
                                     "'Ann', {} }}, {{ side = 'right', preset = 'hexagoon' }}]",
                                     more, member)));
}

Card gear_card(std::string_view key) {
    return dq9::game().card({*must(shipped_content(dq9::game())), {}, "gear", key}).value();
}

Texts shortlisted(std::string_view member, const Texts& allowed) {
    const Scenario scenario = must(dressed(member));
    return dq9::game().shortlist(*scenario.content, scenario.resolved["fighters"].items()[0],
                                 "gear", allowed);
}

TEST_CASE("gear: the game's 944 pieces ship, each with a card that says something") {
    std::map<std::string, int> counts;
    for (const auto& [key, piece] : (*must(shipped_content(dq9::game())))["gear"].members()) {
        if (!piece["stand_in"].flag() && piece["slot"].text() != "talent")
            ++counts[piece["slot"].text()];
        CHECK_MESSAGE(!gear_card(key).lines.empty(), key);
    }
    CHECK(counts == std::map<std::string, int>{{"weapon", 268},
                                               {"shield", 45},
                                               {"head", 132},
                                               {"torso", 183},
                                               {"arms", 78},
                                               {"legs", 85},
                                               {"feet", 101},
                                               {"accessory", 52}});
}

TEST_CASE("gear: a card gives the kind, the main figure and each effect") {
    CHECK(gear_card("copper-sword").subtitle == "sword, +7 Attack · Épée de cuivre");
    CHECK(gear_card("axe").subtitle.starts_with("stand-in axe"));
    CHECK(gear_card("heavy-armour-13183").lines ==
          Texts{"+35 Defence", "Takes 82% of fire, ice", "Only for: warrior, gladiator, paladin"});
    CHECK(gear_card("falcon-blade").lines.back().contains("strike twice"));
    CHECK(gear_card("fire-blade").lines.back().starts_with("As an item, on all foes"));
}

TEST_CASE("gear: a weapon or a shield needs the vocation's tree, or 100 points in it") {
    for (const char* axe : {"axe", "iron-axe"})
        CHECK(refusal(dressed(fmt::format("vocation = 'mage', gear = ['{}']", axe)))
                  .contains("skill_points = { axe = 100 }"));
    CHECK_FALSE(dressed("vocation = 'mage', gear = ['iron-axe'], skill_points.axe = 99"));
    CHECK(dressed("vocation = 'mage', gear = ['iron-axe'], skill_points.axe = 100"));
    CHECK(dressed("vocation = 'mage', gear = ['iron-axe'], unrestricted = true"));
    CHECK(dressed("vocation = 'mage', gear = ['iron-axe']", "format = 1"));
    CHECK(dressed("vocation = 'gladiator', gear = ['iron-axe']"));
    CHECK(refusal(dressed("vocation = 'gladiator', gear = ['pot-lid']"))
              .contains("skill_points = { shield = 100 }"));
}

TEST_CASE("gear: armour is for the vocations that it names") {
    CHECK(refusal(dressed("vocation = 'mage', gear = ['heavy-armour-13183']"))
              .contains("only for: warrior, gladiator, paladin"));
    CHECK(dressed("vocation = 'paladin', gear = ['heavy-armour-13183']"));
}

TEST_CASE("gear: pieces that no one character can wear together are refused") {
    const auto warrior = [](const char* gear, std::string_view more = "format = 2") {
        return dressed(fmt::format("vocation = 'warrior', gear = [{}]", gear), more);
    };
    const char* const two_torsos = "'leather-armour', 'spiked-armour'";
    CHECK(refusal(warrior(two_torsos)).contains("second piece for the torso"));
    CHECK(warrior(two_torsos, "format = 1"));
    CHECK(refusal(warrior("'iron-helmet', 'heavy-armour'")).contains("all five pieces"));
    CHECK(warrior("'robes', 'heavy-armour'"));
    CHECK(refusal(warrior("'leather-dress', 'boxer-shorts'")).contains("for female"));
    CHECK(warrior("'leather-dress', 'boxer-shorts', 'wear-with-all-award'"));
}

TEST_CASE("gear: a piece whose defence is not known plays once it, or the whole, is given") {
    const std::string vest = "vocation = 'gladiator', gear = ['tactical-vest']";
    CHECK(
        refusal(dressed(vest + ", unrestricted = true"))
            .contains(R"(content.gear.tactical-vest = { basis = "assumed", stats = { defence = )"));
    CHECK(dressed(vest + ", stats.defence = 200"));
    CHECK(dressed(vest, "format = 2, content.gear.tactical-vest.stats.defence = 40"));
}

TEST_CASE("gear: an item with no figures is refused with the lines that would give them") {
    CHECK(refusal(dressed("vocation = 'sage', items.sages-stone = 1"))
              .contains("content.items.sages-stone = {"));
}

TEST_CASE("gear: a report lists the guesses of the pieces that are worn, and no others") {
    const auto assumes = [](const char* piece, std::string_view rule) {
        const auto member = fmt::format("vocation = 'warrior', gear = ['{}']", piece);
        return std::ranges::contains(trust_in(must(dressed(member))).assumptions, rule,
                                     &Assumption::key);
    };
    for (const auto& [piece, rule] :
         std::to_array<std::array<const char*, 2>>({{"falcon-blade", "weapon-effects"},
                                                    {"skull-ring", "curse"},
                                                    {"spiked-armour", "spikes"},
                                                    {"glombolero", "spell-absorption"},
                                                    {"fire-blade", "gear-as-item"},
                                                    {"elevating-shoes", "experience-bonus"}})) {
        CHECK_MESSAGE(assumes(piece, rule), rule);
        CHECK_MESSAGE(!assumes("copper-sword", rule), rule);
    }
}

TEST_CASE("gear: what is guessed or left out of a piece is said on its card, and in a report") {
    CHECK(gear_card("power-shield").lines.back().starts_with("As an item (assumed)"));
    CHECK(gear_card("noscar").unmodelled.size() == 1);
    const Scenario scenario = must(dressed("vocation = 'warrior', gear = ['noscar']"));
    CHECK(std::ranges::contains(scenario.matchup->remarks().unmodelled,
                                "Noscar: " + gear_card("noscar").unmodelled.at(0)));
}

TEST_CASE("gear: the shortlist drops what is beaten outright, made up, a talent or for one sex") {
    CHECK(shortlisted("vocation = 'warrior'", {"copper-sword", "falcon-blade", "rapier", "sword",
                                               "critical-spells", "boxer-shorts"}) ==
          Texts{"rapier", "falcon-blade"});
    CHECK(shortlisted("vocation = 'warrior', stats.attack = 100", {"rusty-sword", "rapier"}) ==
          Texts{"rapier"});
    CHECK(shortlisted("vocation = 'warrior', gear = ['leather-dress']",
                      {"boxer-shorts", "plain-clothes"})
              .empty());
}

TEST_CASE("gear: under a typed attack the shortlist has no weapon weaker than the one held") {
    // The falcon blade has 12 attack, the über one 26, and the rapier 19.
    CHECK(shortlisted("vocation = 'warrior', gear = ['rapier'], stats.attack = 100",
                      {"falcon-blade", "uber-falcon-blade", "warriors-sword"}) ==
          Texts{"uber-falcon-blade"});
    const std::string swordsman =
        "vocation = 'warrior', gear = ['rapier'], skill_points.sword = 50";
    CHECK(shortlisted(swordsman, {"poker"}) == Texts{"poker"});
    CHECK(shortlisted(swordsman + ", stats.attack = 100", {"poker"}).empty());
}

} // namespace
} // namespace rollscope::test
