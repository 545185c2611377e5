// Quality, affixes, what can be worn together, and the shipped items against their source.
#include "tests/engine/games/bloodwars/ambush.hpp"

#include <map>

namespace rollscope::test {
namespace {

using doctest::Contains;

const Value& content() {
    static const Content shipped = must(shipped_content(bloodwars::game()));
    return *shipped;
}

double stat_of(const std::string& ann, std::string_view key) {
    const Timeline fight = Ambush{ann}.play();
    const auto& stats = fight.header().stats;
    const auto found = std::ranges::find(stats, key, &StatEntry::key);
    return fight.fighter({}).stats.at(found - stats.begin()).value;
}

doctest::String why(const Ambush& ambush) { return refusal(ambush.checked()).c_str(); }

std::string bonuses_of(const Value& entry) {
    std::string text;
    for (const auto& [key, value] : entry["stats"].members())
        if (value.integer() != 0) text += fmt::format(" {} {}", key, value.integer());
    return text;
}

TEST_CASE("quality scales an item's own defence and its bonuses apart, rounding up, and never a "
          "penalty") {
    for (const auto& [quality, hat, horned, durable] : {std::tuple{"plain", 3, 5, 7},
                                                        {"good", 5, 8, 11},
                                                        {"perfect", 6, 10, 14},
                                                        {"legendary", 5, 7, 11},
                                                        {"legendary-good", 7, 11, 16},
                                                        {"legendary-perfect", 9, 14, 20},
                                                        {"epic", 11, 18, 25}}) {
        const auto wearing = [&](std::string_view item, std::string_view affixes) {
            return fmt::format("armour = [{{ item = '{}', quality = '{}', affixes = [{}] }}], "
                               "stats.agility = 10",
                               item, quality, affixes);
        };
        CHECK(stat_of(wearing("hard-hat", ""), "defence") == hat);
        CHECK(stat_of(wearing("hard-hat", "'horned'"), "damage") == horned);
        CHECK(stat_of(wearing("hard-hat", "'durability'"), "defence") == durable);
        CHECK(stat_of(wearing("skirt", ""), "agility") == 8);
        for (const auto& [plain, scaled] : {std::pair{3, hat}, {5, horned}, {-10, -10}})
            CHECK(calc("bloodwars.quality",
                       fmt::format("value = {}, quality = '{}'", plain, quality)) == scaled);
    }
    CHECK(calc("bloodwars.quality", "value = 20, quality = 'legendary'") == 27); // exactly
}

TEST_CASE("quality scales a weapon's range and accuracy, and not its attacks") {
    const Timeline fight =
        Ambush{"weapons = [{ item = 'short-bow', quality = 'good' }]"}.play({{"hit", 1}});
    CHECK(rolls_of(fight, "damage").at(0).low == 27);
    CHECK(rolls_of(fight, "damage").at(0).high == 33);
    CHECK(chance_of(fight, "hit") == 75);
    CHECK(all<event::Action>(fight).size() == 3); // one is Bob's
}

TEST_CASE("a weapon's bonus to damage stays with it, and that of armour counts for both") {
    const Ambush ambush{R"(weapons = ['club', { item = 'club', affixes = ['horned'] }],
                           unrestricted = true,
                           armour = [{ item = 'cap', quality = 'perfect', affixes = ['horned'] }])"};
    CHECK(damage_dealt(ambush.play({{"hit", 1}, {"hit", 1}})) == Amounts{121, 115});
}

TEST_CASE("the crown raises the highest roll of both weapons") {
    const Timeline fight =
        Ambush{"weapons = ['club', 'knife'], armour = [{ item = 'crown', quality = 'good' }]"}.play(
            {{"hit", 1}, {"hit", 1}});
    const auto rolls = rolls_of(fight, "damage");
    CHECK(rolls.at(0).low == 100);
    CHECK(rolls.at(0).high == 108);
    CHECK(rolls.at(1).high == 14);
}

TEST_CASE("a weapon's bonus to a parameter goes on the sheet, which stays at 0 or more") {
    CHECK(stat_of("weapons = ['sniper-rifle']", "perception") == 4);
    CHECK(stat_of("weapons = ['sniper-rifle'], stats.agility = 3", "agility") == 0);
}

TEST_CASE("gear that cannot be worn is refused, with the reason") {
    CHECK(why({"weapons = ['knife', 'katana']"}) ==
          Contains("Ann cannot hold a second weapon beside one that takes both hands"));
    CHECK(why({"weapons = ['knife', 'knife', 'knife']"}) ==
          Contains("has 3 items; the limit is 2"));
    CHECK(why({"armour = ['cap', 'crown']"}) ==
          Contains("Ann wears two pieces of armour on the head"));
    CHECK(why({"weapons = ['warped']"}) == Contains("min is over its max: Warped"));
    CHECK(why({"weapons = ['katanna']"}) == Contains("did you mean \"katana\"?"));
    CHECK(why({"armour = [{ item = 'cap', quality = 'epik' }]"}) ==
          Contains("did you mean \"epic\"?"));
}

TEST_CASE("figures and rules that make no sense are refused, with the reason") {
    CHECK(why({"stats.hp = 0"}) == Contains("hp: 0 is outside the range"));
    CHECK(why({"stats.luck = -1"}) == Contains("luck: -1 is outside the range"));
    CHECK(why({.rules = "luck_rule = 'shifts'"}) == Contains("did you mean \"shift\"?"));
}

TEST_CASE("every weapon has its known figures") {
    // The class, the range, the attacks, the share of defence ignored, then the bonuses.
    const std::map<std::string, std::string> known{
        {"fist", "one-handed-melee 1-2 ×1 0"},
        {"knife", "one-handed-melee 5-6 ×1 0 accuracy 5"},
        {"dagger", "one-handed-melee 7-8 ×1 0 accuracy 8"},
        {"sword", "one-handed-melee 9-12 ×1 0 accuracy 6"},
        {"rapier", "one-handed-melee 7-10 ×1 0 accuracy 10"},
        {"thunderfist", "one-handed-melee 10-18 ×2 0 accuracy -4"},
        {"axe", "one-handed-melee 6-25 ×1 0 accuracy 8 critical_damage 10"},
        {"wakizashi", "one-handed-melee 22-45 ×1 0 accuracy 10 critical_damage 30"},
        {"mace", "two-handed-melee 15-30 ×1 0 accuracy -4 critical_chance 7"},
        {"two-handed-sword", "two-handed-melee 30-40 ×1 0 critical_chance 11"},
        {"katana", "two-handed-melee 40-65 ×1 0 accuracy -34 critical_chance 14"},
        {"chainsaw", "two-handed-melee 50-70 ×1 0 accuracy -40 critical_chance 15"},
        {"glock", "one-handed-gun 6-12 ×2 0"},
        {"magnum", "one-handed-gun 10-16 ×2 0"},
        {"desert-eagle", "one-handed-gun 12-18 ×2 0 critical_chance 1"},
        {"uzi", "one-handed-gun 1-15 ×3 0"},
        {"ak-47", "two-handed-gun 15-25 ×5 0"},
        {"fn-fal", "two-handed-gun 30-45 ×3 0"},
        {"shotgun", "two-handed-gun 20-60 ×1 0.5 accuracy 10 critical_chance 25"},
        {"sniper-rifle", "two-handed-gun 40-40 ×1 1 agility -5 perception 4 critical_chance 50"},
        {"short-bow", "light-ranged 18-22 ×2 0 accuracy 3"},
        {"bow", "light-ranged 22-26 ×3 0 accuracy -5"},
        {"shuriken", "light-ranged 10-13 ×5 0 accuracy 7"},
        {"long-bow", "heavy-ranged 27-42 ×2 0"},
        {"crossbow", "heavy-ranged 20-40 ×2 0.15 critical_chance 8"},
        {"composite-bow", "heavy-ranged 45-55 ×3 0"}};
    CHECK(content()["weapons"].members().size() == known.size());
    for (const auto& [key, figures] : known) {
        const Value& weapon = content()["weapons"][key];
        CHECK(fmt::format("{} {}-{} ×{} {}{}", weapon["class"].text(), weapon["min"].integer(),
                          weapon["max"].integer(), weapon["attacks"].integer(),
                          weapon["ignores_defence"].number(), bonuses_of(weapon)) == figures);
    }
}

TEST_CASE("every class of weapon has its family, its hands and its critical multiplier") {
    for (const auto& [key, family, hands, multiplier] :
         {std::tuple{"one-handed-melee", "melee", 1, 2.0},
          {"two-handed-melee", "melee", 2, 4.0},
          {"one-handed-gun", "gun", 1, 1.5},
          {"two-handed-gun", "gun", 2, 2.0},
          {"light-ranged", "ranged", 2, 1.7},
          {"heavy-ranged", "ranged", 2, 1.7}}) {
        const Value& entry = content()["classes"][key];
        CHECK(entry["family"].text() == family);
        CHECK(entry["hands"].integer() == hands);
        CHECK(entry["critical"].number() == multiplier);
    }
}

TEST_CASE("every piece of armour has its known figures") {
    const std::map<std::string, std::string> known{{"cap", "head defence 1"},
                                                   {"hard-hat", "head defence 3"},
                                                   {"helmet", "head defence 7"},
                                                   {"crown", "head defence 12 damage_max 5"},
                                                   {"shirt", "body defence 2"},
                                                   {"jacket", "body defence 5"},
                                                   {"vest", "body defence 10"},
                                                   {"chain-mail", "body defence 15"},
                                                   {"plate-mail", "body defence 20"},
                                                   {"full-plate", "body defence 30"},
                                                   {"shorts", "legs agility 2 defence 2"},
                                                   {"skirt", "legs agility -2 luck 2 defence 4"},
                                                   {"trousers", "legs defence 5"}};
    CHECK(content()["armour"].members().size() == known.size());
    for (const auto& [key, figures] : known)
        CHECK(content()["armour"][key]["slot"].text() + bonuses_of(content()["armour"][key]) ==
              figures);
}

TEST_CASE("there is a preset for each family, marked as made up") {
    for (const std::string family : {"melee", "gun", "ranged"}) {
        CHECK(content()["presets"][family]["basis"].text() == "assumed");
        const Scenario scenario = shipped("bloodwars-duel", {"fighters.0.preset=" + family});
        CHECK(scenario.matchup->header().fighters.at(0).role.ends_with(family));
    }
}

} // namespace
} // namespace rollscope::test
