// Which affixes an item can have, and how they add to it.
#include "engine/platform/files.hpp"
#include "tests/engine/games/bloodwars/ambush.hpp"

namespace rollscope::test {
namespace {

// Ann has `gear`. Beside the shipped affixes there are some that a user might write.
Checked<Scenario> equipped(std::string_view gear, int format = 2) {
    return resolve(table(fmt::format(R"(format = {}, game = 'bloodwars',
        fighters = [{{ name = 'Ann', side = 'left', stats.hp = 9, {} }},
                    {{ side = 'right', preset = 'gun' }}],
        content.affixes = {{
            spiked = {{ name = 'Spiked', position = 'prefix', category = 'head' }},
            keen = {{ name = 'Keen', position = 'prefix', category = 'one-handed-melee' }},
            swift = {{ name = 'Swift', stats.agility = 3 }},
            lucky = {{ name = 'Lucky', stats.luck = 1 }} }})",
                                     format, gear)));
}

std::string on(std::string_view item, std::string_view affixes) {
    return fmt::format("armour = [{{ item = '{}', quality = 'good', affixes = [{}] }}]", item,
                       affixes);
}

TEST_CASE("an item has one prefix and one suffix at most") {
    CHECK(equipped(on("helmet", "'horned', 'durability'")).has_value());
    for (const char* twice : {"'horned', 'horned'", "'horned', 'spiked'",
                              "'durability', 'durability'", "'swift', 'swift'"})
        CHECK(refusal(equipped(on("helmet", twice))).contains("one prefix and one suffix at most"));
}

TEST_CASE("an affix fits the items of its own category only") {
    const std::string why = refusal(equipped(on("trousers", "'horned'")));
    CHECK(why.contains("Horned is an affix of head items, and Trousers is a legs item"));
    CHECK(why.contains("take \"horned\" out of its affixes"));
    CHECK(why.contains("unrestricted = true"));
    CHECK(equipped("weapons = [{ item = 'sword', affixes = ['keen'] }]").has_value());
    for (const char* wrong :
         {"item = 'katana', affixes = ['keen']", "item = 'sword', affixes = ['horned']"})
        CHECK(refusal(equipped(fmt::format("weapons = [{{ {} }}]", wrong)))
                  .contains("is an affix of"));
}

TEST_CASE("an affix that gives no position and no category fits anywhere") {
    CHECK(equipped(on("trousers", "'swift', 'lucky'")).has_value());
    CHECK(equipped(on("helmet", "'horned', 'swift'")).has_value());
}

TEST_CASE("an unrestricted fighter, and one of format 1, may have any affixes") {
    const std::string gear = on("trousers", "'horned', 'horned'");
    CHECK(equipped(gear + ", unrestricted = true").has_value());
    CHECK(equipped(gear, 1).has_value());

    std::string text = must(read_file(ROLLSCOPE_SOURCE_DIR "/tests/faults/same-affix-twice.toml",
                                      limit::scenario_bytes, "a scenario"));
    CHECK(parse_scenario(text, "twice.toml").has_value());
    text.replace(text.find("format = 1"), 10, "format = 2");
    CHECK(refusal(parse_scenario(text, "twice.toml")).contains("has both Horned and Horned"));
}

TEST_CASE("the bonuses of an item and its affixes are added before the quality scales them") {
    const auto stat = [](const std::string& gear, std::string_view key) {
        const Scenario scenario = must(equipped(gear));
        const Header& header = scenario.matchup->header();
        const auto found = std::ranges::find(header.stats, key, &StatEntry::key);
        return header.fighters.at(0).stats.at(found - header.stats.begin()).value;
    };
    CHECK(stat(on("skirt", "'swift'"), "agility") == 2); // (−2 + 3) × 1.5, rounded up
    CHECK(stat(on("hard-hat", "'horned', 'durability'"), "defence") == 11);
    CHECK(stat(on("hard-hat", "'horned', 'durability'"), "damage") == 8);
}

TEST_CASE("only a legendary weapon has a modifier, and off Moria it draws a warning") {
    CHECK(refusal(equipped("weapons = [{ item = 'sword', modifier = 1.2 }]"))
              .contains("only a legendary or epic weapon"));
    const auto* const sword =
        "weapons = [{ item = 'sword', quality = 'legendary', modifier = 1.2 }]";
    CHECK(must(equipped(sword)).matchup->remarks().warnings.at(0).text.contains("Moria"));
    CHECK(
        must(Ambush{sword, "", "server = 'moria'"}.checked()).matchup->remarks().warnings.empty());
}

} // namespace
} // namespace rollscope::test
