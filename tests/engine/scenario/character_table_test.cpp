// CSV files of many characters, as spreadsheets save them.
#include "engine/formats/csv.hpp"
#include "engine/games/registry.hpp"
#include "engine/scenario/sheet/character_table.hpp"
#include "tests/support/fights.hpp"

#include <fmt/format.h>

namespace rollscope::test {
namespace {

Checked<CharacterTable> table_of_text(std::string_view text, const Game* game = nullptr) {
    return parse_character_table(text, Origin::named("guild.csv"), game);
}

TEST_CASE("a real player's row gives its preset") {
    Value::List heads;
    Value::List cells;
    for (const auto& [head, cell] : Value::Table{
             {"player", "P01"},
             {"class", "Paladin"},
             {"level", "103"},
             {"hp", "1536742"},
             {"atk", "313519"},
             {"def", "326120"},
             {"spd", "260258"},
             {"elemental_mastery", "8914"},
             {"physical_mastery", "27521"},
             {"elemental_res", "7489"},
             {"physical_res", "19004"},
             {"effect_hit", "9253"},
             {"effect_res", "16753"},
             {"crit_rate", "35.3"},
             {"crit_dmg", "64.49"},
             {"crit_res", "34.54"},
             {"block_rate", "41"},
             {"block_efficiency", "100"},
             {"accuracy", "26.6"},
             {"dmg_boost", "33.45"},
             {"dmg_res", "38.05"},
             {"pvp_bonus", "9.6"},
             {"pvp_res", "9.6"},
             {"healing_boost", "2.5"},
             {"wind_affinity", "8179"},
             {"water_affinity", "8406"},
             {"fire_affinity", "8781"},
             {"light_affinity", "8036"},
             {"dark_affinity", "7603"},
             {"wind_aegis", "7271"},
             {"water_aegis", "7595"},
             {"fire_aegis", "8091"},
             {"light_aegis", "9422"},
             {"dark_aegis", "8232"},
             {"skill_level", "103"},
             {"techniques",
              "valor-surge:25 boiling-bloodlust:20 lunarwater-threads:22 heart-of-challenge:25"},
             {"charms", "iron-fortress:19 block-awareness:24 block-mastery:24 rebound:25"},
             {"fantomon", "aegiswing"}}) {
        heads.emplace_back(head);
        cells.push_back(cell);
    }
    const CharacterTable table = must(table_of_text(csv_row(heads) + csv_row(cells)));
    CHECK(table.unread.empty());
    REQUIRE(must(change_library(adding(table.characters))).size() == 1);
    const auto fighter = [](const std::string& preset) {
        const Value one = Value::Table{{"name", "A"}, {"side", "left"}, {"preset", preset}};
        // The table does not say whether a Fantomon is adult.
        const Value adult = Value{one}.set("fantomon", Value::Table{{"adult", true}});
        const Scenario duel = must(resolve(Value::Table{
            {"format", scenario_format},
            {"game", "sword-x-staff"},
            {"fighters", Value::List{adult, Value{one}.set("side", "right").set("name", "B")}}}));
        Value resolved = duel.resolved["fighters"].items()[0];
        resolved.erase("rank"); // which the level gives
        return resolved;
    };
    CHECK(same_in_any_order(fighter("my/P01"), fighter("player-01")));
}

TEST_CASE("a table of characters is read as spreadsheets save it") {
    const std::string own_row = csv_row(
        Value::List{"=Vlad, \"II\"", "Paladin", 103, 1500000, 300000, 320000, 260000, "35.3%"});
    const std::string french =
        "\uFEFFNom;Classe;Niveau;PV;ATQ;DÉF;VIT;Taux critique (%);\r\n;;;;;;;;\r\n"
        "\"=Vlad, \"\"II\"\"\";Paladin;103;1 500 000;300 000;320 000;260 000;35,3;\r\n";
    const std::string with_bars = "sep=|\rName|Class|Lv|HP|ATK|DEF|SPD|Crit Rate\r=Vlad, "
                                  "\"II\"|paladin|103|1.5M|300K|320K|260K|35.3";
    const std::string with_tabs =
        "Name\tClass\tLevel\tHP\tATK\tDEF\tSPD\tCrit Rate\tCrit DMG\n"
        "'=Vlad, \"II\"\tPaladin\t103\t1.5E+06\t\"300,000\"\t320000\t260000\t35.30%\t\n";
    for (const std::string& text :
         {"name,class,level,hp,atk,def,spd,crit_rate\n" + own_row,
          "My guild\n\nname,class,level,hp,atk,def,spd,crit_rate\n" + own_row + ",,,,,,,\n", french,
          with_bars, with_tabs}) {
        CAPTURE(text);
        const CharacterTable table = must(table_of_text(text));
        REQUIRE(table.characters.size() == 1);
        const Value& entry = table.characters[0].entry;
        CHECK(entry["name"].text() == "=Vlad, \"II\"");
        CHECK(entry["stats"]["hp"].number() == 1500000);
        CHECK(entry["stats"]["atk"].number() == 300000);
        CHECK(entry["stats"]["crit_rate"].text() == "35.3%");
    }
}

TEST_CASE("a table's game follows from its labels, and the columns that are not read are named") {
    const CharacterTable party = must(
        table_of_text("Name,Vocation,Level,Strength,Attack,Notes\nAria,Mage,20,30,55,\"a\nb\"\n"));
    CHECK(party.game->key == "dq9");
    CHECK(party.summaries == std::vector<std::string>{"Mage, Level 20, Attack 55"});
    REQUIRE(party.unread.size() == 2);
    CHECK(party.unread[0].text == "Strength");
    CHECK(party.unread[1].text == "Notes");

    CHECK(must(table_of_text("name,class,level\nBob,Iop,50")).game->key == "dofus");
    CHECK(refusal(table_of_text("name,hp\nBob,500")).contains("name the game"));
    CHECK(must(table_of_text("name,hp\nBob,500", find_game("bloodwars"))).characters.size() == 1);
}

TEST_CASE("one doubtful row refuses a whole table of characters, with its line and its cause") {
    for (const auto& [row, cause] : std::initializer_list<std::pair<const char*, const char*>>{
             {"B,Paladin,103,1,1,1,1,35,3", "9 cells under 8 labels"},
             {"B,Paladin,103,1,1,1,1", "7 cells under 8 labels"},
             {"B,Paladin,103,1,1,1,1,\"1,250\"", "ambiguous"},
             {"B,Paladin,103,#REF!,1,1,1,5", "is not a number"},
             {"B,Paladin,,1,1,,1,5", "must have: Level, DEF"},
             {",Paladin,103,1,1,1,1,5", "must have: Name"},
             {"A,Paladin,103,1,1,1,1,5", "an earlier row has the name"},
             {"\"B,Paladin,103,1,1,1,1,5", "must end with one"},
             {"Z\xe9,Paladin,103,1,1,1,1,5", "not valid UTF-8"}}) {
        const std::string why = refusal(table_of_text(
            std::string{"name,class,level,hp,atk,def,spd,crit_rate\nA,Paladin,103,1,1,1,1,5\n\n"} +
            row));
        CHECK_MESSAGE(why.starts_with("guild.csv:4"), why);
        CHECK_MESSAGE(why.contains(cause), why);
    }
    CHECK(refusal(table_of_text("")).contains("row of labels"));
    CHECK(refusal(table_of_text("name,class,level,atk\n")).contains("no character"));
}

TEST_CASE("an empty cell past the labels is dropped only where it hides no split number") {
    const std::string labels = "name,class,level,hp,atk,def,spd,notes\n";
    const std::string sound = "A,mage,100,12500,3000,2000,1500,,\n";
    CHECK(must(table_of_text(labels + sound)).characters.size() == 1);
    CHECK(refusal(table_of_text(labels + "A,mage,100,12,500,300,200,150,")).contains("9 cells"));
    CHECK(refusal(table_of_text(labels + sound + "B,mage,100,1,1,1,1,")).contains("9 cells"));
}

} // namespace
} // namespace rollscope::test
