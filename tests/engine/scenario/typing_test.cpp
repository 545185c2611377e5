// Scenarios as people save and type them.
#include "engine/base/text.hpp"
#include "engine/formats/json.hpp"
#include "engine/formats/toml.hpp"
#include "engine/games/registry.hpp"
#include "engine/scenario/edit.hpp"
#include "engine/schema/numbers.hpp"
#include "engine/schema/vocabulary.hpp"
#include "tests/engine/scenario/small_duel.hpp"
#include "tests/support/process.hpp"
#include "tests/support/reading.hpp"

#include <fmt/format.h>

namespace rollscope::test {
namespace {

Value fight_of(const std::string& text) { return must(parse_scenario(text, "duel.toml")).resolved; }
std::string why_not(const std::string& text) { return refusal(parse_scenario(text, "duel.toml")); }

Value stat_from(std::string_view key, std::string_view literal) {
    return fight_of(fmt::format("{}stats.{} = {}", small_duel, key, literal))["fighters"]
        .items()[1]["stats"][key];
}

// Of text whose letters are all in Latin-1.
std::string recoded(std::string_view text, std::string_view before, std::string_view after) {
    std::string bytes;
    for (std::size_t at = 0; at < text.size(); ++at) {
        bytes += before;
        bytes += text[at] == '\xC3' ? static_cast<char>(text[++at] + 0x40) : text[at];
        bytes += after;
    }
    return bytes;
}

std::string with_line_ends(std::string_view text, std::string_view end) {
    std::string changed;
    for (const std::string_view line : split(text, '\n')) changed.append(line).append(end);
    return changed;
}

using Rewrite = std::function<std::string(const std::string& word)>;

// Every key, choice and reference of a resolved scenario, in other words.
Value reworded(const Value& value, const Field& field, const Rewrite& word, const Rewrite& entry) {
    if (field.type == FieldType::choice) return word(value.text());
    if (field.type == FieldType::flag) return word(value.flag() ? "true" : "false");
    if (field.type == FieldType::reference) return entry(field.collection + '/' + value.text());
    Value result = value;
    if (field.type == FieldType::list)
        for (Value& item : result.as_list()) item = reworded(item, field.item(), word, entry);
    if (!value.is_table()) return result;
    const Field& record =
        field.type == FieldType::variant ? *field.find(value[field.tag].text()) : field;
    for (auto& [key, member] : result.as_table()) {
        if (field.type == FieldType::map) {
            member = reworded(member, field.fields.front(), word, entry);
            if (!member.is_table()) key = entry(fmt::format("{}/{}", field.collection, key));
            continue;
        }
        member = key == field.tag ? word(member.text())
                                  : reworded(member, *record.find(key), word, entry);
        key = word(key);
    }
    return result;
}

void check_french(const Field& field) {
    if (field.condition) return; // its choices are conditions to start from, and not words
    for (const std::string& choice : field.choices) {
        CHECK_MESSAGE(!french_for(choice).empty(), choice);
        for (const Value& word : french_for(choice))
            CHECK(*choice_named(field.choices, word.text()) == choice);
    }
    for (const Field& inner : field.fields) {
        check_french(inner);
        if (field.type != FieldType::record && field.type != FieldType::variant) continue;
        CHECK_MESSAGE(!french_for(inner.key).empty(), inner.key);
        for (const Value& word : french_for(inner.key))
            CHECK_MESSAGE(field_named(field.fields, word.text())->key == inner.key, word.text());
    }
}

TEST_CASE("a scenario is the same fight as Windows saves it in UTF-8, in every game") {
    for (const Game* game : games()) {
        CAPTURE(game->key);
        const std::string text = replaced(run_rollscope({"new", std::string{game->key}}).out,
                                          "title = \"", "title = \"Été ");
        CHECK(fight_of("\xEF\xBB\xBF" + with_line_ends(text, "\r\n")) == fight_of(text));
    }
}

TEST_CASE("a scenario of either format in any other encoding is refused, and never guessed at") {
    using namespace std::string_view_literals;
    for (const char* format : {"format = 1", "format = 2"}) {
        const std::string text = replaced(small_duel, "format = 2", format);
        // Łowca in Windows-1250, which Windows-1252 would read as £owca.
        check_has(why_not(replaced(text, "Ann", "\xA3owca")), {"duel.toml:5", "save it as UTF-8"});
        for (const std::string& utf16 :
             {"\xFF\xFE" + recoded(text, "", "\0"sv), "\xFE\xFF" + recoded(text, "\0"sv, ""),
              recoded(text, "", "\0"sv)})
            check_has(why_not(utf16), {"duel.toml:1", "save it as UTF-8"});
    }
}

TEST_CASE("a number without quotes is read as TOML reads it") {
    CHECK(stat_from("hp", "470.000") == Value{470});
    for (const char* literal : {"4.7e+02", "+470.00", "47.0e+1"}) {
        CAPTURE(literal);
        CHECK(stat_from("hp", literal) == Value{470});
        CHECK(shipped("bloodwars-duel", {std::string{"fighters.0.stats.hp="} + literal})
                  .matchup->header()
                  .fighters[0]
                  .max_hp == 470);
    }
}

TEST_CASE("a bare rate over 1 on a sheet is refused, but for those that often pass 100%") {
    check_has(why_not(small_duel + "stats.crit_res = 2.5"),
              {"duel.toml:18", "\"2.5%\"", "\"250%\""});
    check_has(why_not(small_duel + "stats.crit_res = '2,5'"), {"\"2.5%\"", "\"250%\""});
    check_has(why_not(small_duel + "[content.presets.berserker]\nstats.crit_res = 2.5"),
              {"\"250%\""});
    check_has(refusal(load_scenario("sxs-duel", Texts{"fighters.0.stats.accuracy=1.5"})),
              {"\"150%\""});
    CHECK(stat_from("crit_dmg", "1.5") == Value{1.5});
    CHECK(stat_from("block_efficiency", "1.2") == Value{1.2});
    const Warnings warnings =
        must(parse_scenario(small_duel + "stats.crit_res = 1", "duel.toml")).warnings;
    REQUIRE(warnings.size() == 1);
    check_has(warnings[0].text, {"duel.toml:18", "\"1%\"", "\"100%\""});
}

TEST_CASE("keys and names may be in capitals, with spaces, or in French, in every game") {
    for (const ShippedScenario& one : shipped_scenarios()) {
        CAPTURE(one.name);
        const Scenario scenario = shipped(one.name);
        const auto named = [&](const char* member) -> Rewrite {
            return [&, member](const std::string& path) {
                const auto parts = split(path, '/');
                const Value& collection = (*scenario.content)[parts[0]];
                const std::string& name = collection[parts[1]][member].text();
                // Entries can share a name, as the slimes of three regions do.
                return !name.empty() && entry_named(collection, name)->key == parts[1]
                           ? name
                           : upper_case(parts[1]);
            };
        };
        const Rewrite shouted = [](const std::string& word) {
            std::string loud = upper_case(word);
            std::ranges::replace_if(
                loud, [](char letter) { return letter == '_' || letter == '-'; }, ' ');
            return loud;
        };
        const Rewrite french = [](const std::string& word) {
            return french_for(word).empty() ? word : french_for(word).front().text();
        };
        const Rewrite unaccented = [&](const std::string& word) { return folded(french(word)); };
        for (const auto& [word, entry] : {std::pair{shouted, named("name")},
                                          {french, named("french")},
                                          {unaccented, named("french")}}) {
            const Value written =
                reworded(scenario.resolved, whole_field(*scenario.game), word, entry);
            CHECK(must(resolve(written)).resolved == scenario.resolved);
        }
    }
}

TEST_CASE("a French name leads to an entry of the same English name") {
    for (const Game* game : games()) {
        const Content content = must(shipped_content(*game));
        for (const auto& [kind, entries] : content->members())
            for (const auto& [key, entry] : entries.members())
                if (kind != "statuses" && !entry["french"].is_null())
                    CHECK_MESSAGE(entry_named(entries, entry["french"].text())->value["name"] ==
                                      entry["name"],
                                  kind, ".", key);
    }
}

TEST_CASE("every key and choice of a scenario has French words, which lead back to it") {
    for (const Game* game : games()) check_french(scenario_field(*game));
}

TEST_CASE("a key in other words still overrides the preset, the content and a setting") {
    const Value english =
        fight_of(small_duel + "stats.crit_rate = 0.5\n[content.charms.blade-siphon]\nnote = 'x'");
    CHECK(fight_of(replaced(small_duel, "sword-x-staff", "Sword x Staff") +
                   "Stats.'Crit Rate' = 0.5\n[Content.Charms.Blade_Siphon]\nNote = 'x'") ==
          english);
    const std::vector<std::string> settings{"Combattants.1.Stats.critRate=50 %"};
    CHECK(must(parse_scenario(small_duel + "STATS.CRIT_RATE = 0.1", "duel.toml", settings))
              .resolved == english);
    check_has(why_not(small_duel + "stats = { atk = 1, ATK = 2 }"),
              {"duel.toml:18:", "\"ATK\" is given twice"});
    CHECK(fight_of(replaced(small_duel, "[[fighters]]", "[[Combattants]]")) ==
          fight_of(small_duel));
}

TEST_CASE("a condition may name a state or a spell in French") {
    const auto order = [](const char* name, const char* setting) {
        return shipped(name, {setting})
            .resolved["fighters"]
            .items()[0]["priorities"]
            .items()[0]["when"]
            .text();
    };
    CHECK(order("dq9-boss",
                "fighters.0.priorities=[{do='attack', when='not target.has(Sommeil)'}]") ==
          "not target.has(sleep)");
    CHECK(order("dofus-slow-down",
                "fighters.0.priorities=[{do='strike', when='target.has(ralentissement)'}]") ==
          "target.has(slow-down)");
}

TEST_CASE("numbers are read as games show them") {
    for (const char* text : {"2 640 000", "2\u202F640\u00A0000", "2,640,000", "2.640.000",
                             "2’640’000", "2.64M", "2,64 M", "2,640M", "2 640k", "+2640000"})
        CHECK_MESSAGE(stat_from("hp", fmt::format("\"{}\"", text)) == Value{2'640'000},
                      std::string{text});
    for (const char* text : {"45.5%", "45,5 %", "45,5\u00A0%", "0,455", "45,500%"})
        CHECK_MESSAGE(stat_from("crit_rate", fmt::format("'{}'", text)) == Value{0.455},
                      std::string{text});
    for (const char* literal : {"'470,000'", "'470.000'", "470000.0"})
        CHECK(stat_from("atk", literal) == Value{470'000});
    CHECK(shipped("bloodwars-duel", {"fighters.0.stats.dodge=12 %", "fighters.0.stats.accuracy=−4"})
              .resolved ==
          shipped("bloodwars-duel", {"fighters.0.stats.dodge=12", "fighters.0.stats.accuracy=-4"})
              .resolved);
    for (const char* text :
         {"26,40,000", "1,2,3", "2 64", "1.5.M", "M", "45%", "1e", "1e1.5", "1 000e3", "--1", ""})
        check_has(why_not(fmt::format("{}stats.hp = '{}'", small_duel, text)),
                  {"expected a number"});
}

TEST_CASE("a whole number has no other reading") {
    CHECK(must(load_scenario(fault_file("hp-1200"))).matchup->header().fighters[0].max_hp == 1'200);
}

TEST_CASE("a no-break space in a condition is a space") {
    const Scenario scenario = must(load_scenario(fault_file("nbsp-condition")));
    const auto first_cast = [&](const char* hp) {
        return casts_of(play(must(with_value(scenario, "fighters.0.hp", hp)), 1), FighterId{0})
            .front();
    };
    CHECK(first_cast("10") == "defend");
    CHECK(casts_of(play(scenario, 1), FighterId{0}).front() == "attack");
}

TEST_CASE("what is ambiguous gets a message that names the cause") {
    check_has(why_not(small_duel + "stats.crit_dmg = '1,250'"),
              {"duel.toml:18:", "\"1,250\" is ambiguous", "comma", "1250 or 1.25"});
    check_has(why_not(small_duel + "stats.hp = '1,250K'"), {"1250K or 1.25K"});
    check_has(why_not(small_duel + "stats.hp = '1.255K'"), {"1255K or 1.2550K"});
    check_has(why_not(small_duel + "stats.hp = 86.600"), {"a point between thousands"});
    check_has(why_not(replaced(small_duel, "Ann", "Zoé") + "# caf\xE9 noir"),
              {"duel.toml:18:", "not valid UTF-8"});
    check_has(why_not(small_duel + "stats.crit_dmg = 45"),
              {"duel.toml:18:", "a bare number is a fraction", "\"45%\""});
    check_has(why_not(small_duel + "stats.crit_dmg = '9,6'"),
              {"a bare 9.6", "\"9.6%\"", "\"960%\""});
    check_has(why_not(small_duel + "stats.crit_rate = '45'"), {"\"45%\""});
    CHECK(stat_from("crit_dmg", "1.18") == Value{1.18});
}

TEST_CASE("a large rate from a program is saved as a percentage that reads back the same") {
    CHECK(as_percentage(0.045) == "4.5%");
    CHECK(as_percentage(4.5) == "450%");
    CHECK(as_percentage(3.6208) == "362.08%");
    const Scenario scenario = must(resolve(fight_of(small_duel + "stats.crit_dmg = '450.5%'")));
    CHECK(fight_of(to_toml(scenario.written)) == scenario.resolved);
}

TEST_CASE("errors of content, keys and loadout are all given at once") {
    const std::string text = replaced(small_duel, "charms = []", "charms = ['blade-siphon']") +
                             "skill_rank = 99\nskil_level = 1\n";
    check_has(why_not(text),
              {"duel.toml:9:", "belongs to the class", "duel.toml:18:", "duel.toml:19:"});
    check_has(why_not(replaced(text, "coefficient", "coeficient")),
              {"duel.toml:3:", "duel.toml:18:", "duel.toml:19:"});
}

TEST_CASE("what is typed and is not TOML gets its line, a mark at the cause, and the cause") {
    const auto why = [](const std::string& name) {
        return refusal(load_scenario(fault_file("refused/" + name)));
    };
    check_has(why("nbsp"), {":6:1:", "`►\u00A0", "no-break space"});
    check_has(why("curly"), {":6:23:", "crit_rate = ►“45%” }`", "curly quotes"});
    check_has(why("bare-percent"), {":6:25:", "crit_rate = 45►% }`", "needs quotes"});
    check_has(why("trailing-comma"), {":6:21:", "hp = 900, ►}`", "trailing comma"});
    CHECK_FALSE(why("trailing-comma").contains("quotes"));
    check_has(why("half-point"), {":6:11:", "critical_chance: expected a whole number, not 12.5"});
    CHECK_FALSE(why("half-point").contains("thousands"));
}

TEST_CASE("a no-break space in a map is a space") {
    const Scenario scenario = must(load_scenario(fault_file("nbsp-map")));
    CHECK(scenario.resolved["rules"]["map"].text().starts_with(
        ". . . . . . . . .\n. . . # . . . . .\n"));
}

TEST_CASE("an empty description or title is none, and a name cannot be empty") {
    CHECK(fight_of("description = ''\ntitle = '\u00A0'\n" + small_duel) == fight_of(small_duel));
    check_has(why_not(replaced(small_duel, "Ann", "")), {"duel.toml:5:", "empty"});
}

TEST_CASE("Dofus's stats are read by the game's own labels") {
    const Value stats = must(load_scenario(fault_file("dofus/item-lines"),
                                           Texts{"fighters.0.stats.Dommages fixes=7"}))
                            .resolved["fighters"]
                            .items()[0]["stats"];
    CHECK(stats["percent_damage"] == Value{50});
    CHECK(stats["ap_dodge"] == Value{6});
    CHECK(stats["fire_percent"] == Value{10});
    CHECK(stats["fire_flat"] == Value{10});
    CHECK(stats["damage"] == Value{7});
}

TEST_CASE("a name in any alphabet is found in an order, a goal and --fighter, in any case") {
    for (const auto& [name, typed] : {std::pair<std::string, std::string>{"Straße", "STRASSE"},
                                      {"Воин", "воин"},
                                      {"Łowca", "łOWCA"},
                                      {"剣士", "剣士"},
                                      {"Zoé", "zoe\u0301"}}) {
        CAPTURE(name);
        const Scenario ordered =
            shipped("dq9-boss", {"fighters.1.name=" + name,
                                 "fighters.0.plan=[{do='attack', who='" + typed + "'}]"});
        CHECK(ordered.warnings.empty());
        const auto run = [&](const std::string& who, const std::string& fighter) {
            const auto done = run_rollscope(
                {"weights", "bloodwars-duel", "--set", "fighters.1.name=" + name, "--fights", "50",
                 "--fighter", fighter, "--goal", "hp(" + who + ") > 0", "--json"});
            REQUIRE_MESSAGE(done.status == 0, done.err);
            return parse_json(done.out).value()["weights"];
        };
        const Value weights = run(typed, typed);
        CHECK_FALSE(weights.is_null());
        CHECK(weights == run("right", "1"));
    }
}

} // namespace
} // namespace rollscope::test
