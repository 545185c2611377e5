// Pasted sheets, as screens, spreadsheets and chats give them.
#include "engine/formats/toml.hpp"
#include "engine/games/registry.hpp"
#include "engine/scenario/sheet/sheet.hpp"
#include "tests/support/fights.hpp"

namespace rollscope::test {
namespace {

SheetReading pasted_in(std::string_view game, std::string_view text) {
    return must(read_sheet(text, must(blank_scenario(*find_game(game))), 0));
}

std::string causes_in(const SheetReading& reading) {
    std::string causes;
    for (const UnreadText& one : reading.unread) causes += one.text + ": " + one.why + "\n";
    return causes;
}

// All of the text is read, as exactly these keys.
void check_paste(std::string_view game, const std::string& text, std::string_view keys) {
    CAPTURE(text);
    const SheetReading reading = pasted_in(game, text);
    CHECK(causes_in(reading) == "");
    CHECK_MESSAGE(same_in_any_order(reading.fields, must(parse_toml(keys, "expected"))),
                  to_toml(reading.fields));
    CHECK(reading.scenario.has_value());
}

// None of it is.
void check_doubt(std::string_view game, const std::string& text, const std::string& cause) {
    CAPTURE(text);
    const SheetReading reading = pasted_in(game, text);
    CHECK(to_toml(reading.fields) == "");
    CHECK_MESSAGE(causes_in(reading).contains(cause), causes_in(reading));
}

TEST_CASE("a sheet gives the same figures in any layout") {
    for (const char* text : {
             "HP 1200000\nATK 250000\nCrit Rate 45.5%",
             "HP: 1,200,000\r\nATK: 250,000\r\nCrit Rate: 45.5%\r\n",
             "\uFEFFhp=1.2M atk=250k crit_rate=45.5",
             "HP\t1 200 000\nATK\t250\u202F000\nCrit Rate\t45,5\u00A0%",
             "HP,1200000\nATK,\"250,000\"\nCrit Rate (%),45.5",
             "Stats\nHP\n1.2M\n\nATK\n250K\nCrit Rate\n45.5%",
             "HP\nATK\nCrit Rate\n1200000\n250000\n45.5%",
             "## Stats\n- **HP:** 1.2M\n* __ATK__ - 250K\n3. `Crit Rate` 45.5%",
             "❤️ HP 1.2M | ⚔️ ATK 250K • :dart: Crit Rate → 45.5%",
             "1.2M HP, 250k ATK, 45.5% crit rate",
             "HP......1200000 / 1200000\nATK.....250000\nCrit Rate 45.5%\nATK 250K",
             "HP\tATK\tDEF\tCrit Rate\n1200000\t250000\t\t45.5%",
             "PV;ATQ;Taux critique\n1 200 000;250 000;45,5",
             "HP,ATK,Crit Rate\n\"1,200,000\",250000,45.5",
             "| HP | ATK | Crit Rate |\n|---|--:|---|\n| 1.2M | **250K** | 45.5% |",
             "| Stat | Value |\n|---|---|\n| HP | 1.2M |\n| ATK | 250K |\n| Crit Rate | 45.5% |",
             "```\nHP         ATK      Crit Rate\n1 200 000  250 000  45.5%\n```",
             "HP ATK Crit Rate\n1200000 250000 45.5 %",
         })
        check_paste("sword-x-staff", text,
                    R"(stats = { hp = 1200000, atk = 250000, crit_rate = "45.5%" })");
}

TEST_CASE("a Sword x Staff sheet is read in English and in French") {
    constexpr std::string_view keys = R"(
        name = "Kaël 🔥"
        class = "paladin"
        level = 103
        techniques = ["valor-surge", "heart-of-challenge"]
        technique_ranks = { valor-surge = 25 }
        charms = ["rebound"]
        fantomon = { kind = "aegiswing", adult = true }
        stats = { hp = 1540000, spd = 260258, crit_dmg = "64.49%", pvp_res = "9.6%", accuracy_flat = 37700, effect_hit = 9253, water_aegis = 7595 })";
    check_paste("sword-x-staff",
                "**Name:** Kaël 🔥\nPaladin Lv.103\nHP 1.54M  SPD 260,258\nCrit DMG 64.49%\n"
                "PvP DMG RES 9.6%\nAccuracy 37.7K\nEffect Hit Rate 9253\nWater Aegis 7595\n"
                "Techniques:\n1. Valor Surge (25)\n2. Heart of Challenge\nCharm 1: Rebound\n"
                "Fantomon: Aegiswing (adult)",
                keys);
    check_paste("sword-x-staff",
                "Pseudo : Kaël 🔥 | Classe : Paladin, niveau 103\nPV : 1,54 M\nVIT : 260 258\n"
                "DGT critiques : 64,49 %\nRÉS aux DGT JcJ : 9,6 %\nPrécision : 37 700\n"
                "Taux de Précision des Effets : 9 253\nÉgide de l’eau : 7 595\n"
                "Techniques : valor-surge:25 heart-of-challenge\nCharmes : Rebound\n"
                "Fantomon : Aegiswing adulte",
                keys);
}

TEST_CASE("a Dragon Quest IX sheet is read in English and in French") {
    constexpr std::string_view keys = R"(
        vocation = "warrior"
        level = 32
        skill_points = { sword = 58, shield = 25 }
        gear = ["iron-broadsword", "iron-shield"]
        items = { medicinal-herb = 3 }
        stats = { hp = 214, mp = 40, attack = 187, defence = 160, might = 12, deftness = 70 })";
    check_paste("dq9",
                "Warrior Lv. 32\nHP 180/214  MP 40/40\nAttack 187  Defence 160\nMagical Might 12\n"
                "Deftness 70\nSword 58\nShield 25\nWeapon: Iron broadsword\nShield: Iron shield\n"
                "Items: Medicinal herb x3",
                keys);
    check_paste("dq9",
                "Guerrier\nNiv. 32\nPV max 214\nPM max 40\nAttaque 187\nDéfense 160\n"
                "Puissance magique 12\nAdresse 70\nPoints de compétence : Épée 58, Bouclier 25\n"
                "Équipement : iron-broadsword, iron-shield\nObjets : medicinal-herb 3",
                keys);
    check_doubt("dq9", "Strength 120", "only part of Attack");
    check_doubt("dq9", "Résistance : 90", "only part of Defence");
}

TEST_CASE("a Dofus sheet is read in English and in French, with its totals as totals") {
    constexpr std::string_view keys = R"(
        class = "iop"
        level = 120
        spells = ["pressure", "jump"]
        totals = { hp = 1400, ap = 9, mp = 4 }
        stats = { strength = 450, agility = -20, percent_damage = 40, damage = 12, fire_percent = 10, fire_flat = 5, initiative = 200 })";
    check_paste("dofus",
                "Iop, level 120\nHP 1,400\nAP 9, MP 4\nStrength: 450\nAgility: -20\nPower 40\n"
                "Damage 12\n10% Fire resistance\nFire resistance 5\nInitiative bonus 200\n"
                "Spells: Pressure, Jump",
                keys);
    check_paste("dofus",
                "Iop niveau 120\nPoints de vie 1 250 / 1 400\n9 PA 4 PM\n450 Force\n-20 Agilité\n"
                "40 % Dommages\n12 Dommages\nRésistance feu : 10 %\nRés. feu 5\n+200 Initiative\n"
                "Sorts : Pression, Bond",
                keys);
    check_paste("dofus", "+2 PA\nTotal MP 2", "stats.ap = 2\ntotals.mp = 2");
    check_doubt("dofus", "PM 1", R"("Total MP 1" or "MP bonus 1")");
    check_doubt("dofus", "Esquive PA 32", "includes a share of Wisdom");
    check_doubt("dofus", "Force 260 (+40)", "more than one number");
    check_doubt("dofus", "260 + 40 Force", "more than one number");
    check_doubt("dofus", "Force-20", "may be a minus");
    check_doubt("dofus", "Dommages 10 % Dommages 40", "a % could go with");
}

TEST_CASE("a BloodWars sheet is read in English and in French") {
    constexpr std::string_view keys = R"(
        weapons = ["wakizashi", { item = "sword", quality = "perfect" }]
        stats = { hp = 950, strength = 60, toughness = 36, luck = 25, critical_chance = 12 })";
    check_paste("bloodwars",
                "HIT POINTS: 950 / 950\nSTRENGTH 60\nTOUGHNESS 36\nLUCK 25\nCritical chance 12%\n"
                "Right hand: Wakizashi\nLeft hand: Perfect Sword",
                keys);
    check_paste("bloodwars",
                "PTS DE VIE\t950\nFORCE\t60\nRÉSISTANCE\t36\nCHANCE\t25\nChance de critique\t12 %\n"
                "Armes\tWakizashi, sword (parfaite)",
                keys);
}

TEST_CASE("what has two readings on a sheet is not read, and has its cause") {
    for (const auto& [text, cause] : std::initializer_list<std::pair<const char*, const char*>>{
             {"Crit 45%", "Crit Rate or Crit DMG"},
             {"Crit DMG 1,250", "write 1250% or 1.25%"},
             {"HP 1,250K", "ambiguous"},
             {"HP 470.000", "ambiguous"},
             {"HP 100\nPV 200", "more than once"},
             {"Techniques: Fire Blast\nTechniques: Edge Strike", "more than once"},
             {"HP\t1000\t2000", "more than one number"},
             {"HP 1000 → 2000", "more than one number"},
             {"HP 2 million", "is not a number"},
             {"HP 1200 (buffed)", "is not a number"},
             {"HP 12O0", "not a number"},
             {"ATK +500", "marks a bonus"},
             {"ATK 12%", "not in per cent"},
             {"Pet HP 5000", "not a label"},
             {"Crit Rat 45%", R"(did you mean "Crit Rate"?)"},
             {"1000 HP 2000", "a number on each side"},
             {"1000\nHP\n2000\nATK", "above it or below it"},
             {"HP\nATK\nDEF\n1000\n2000", "not as many numbers"},
             {"HP,ATK,Crit Rate\n1000,2000,45,5", "4 values under 3 labels"},
             {"HP\tATK\n1000\t2000\n3000\t4000", "several rows"},
             {"Level 900", "outside the range"},
             {"Class: Palladin", R"(did you mean "paladin"?)"}})
        check_doubt("sword-x-staff", text, cause);
}

TEST_CASE("a sheet's bare rate is in per cent, and the reading says so") {
    const SheetReading bare = pasted_in("sword-x-staff", "Crit RES 0.5");
    CHECK(bare.scenario->resolved["fighters"].items()[0]["stats"]["crit_res"].number() == 0.005);
    CHECK(bare.notes ==
          std::vector<std::string>{"A rate with no % sign is read in per cent: Crit RES is 0.5%."});
    CHECK(pasted_in("sword-x-staff", "Crit RES 0.5%").notes.empty());
}

TEST_CASE("a sheet changes only what it gives, and leaves out what its fighter cannot have") {
    const Scenario duel = shipped("sxs-duel");
    const Value& before = duel.resolved["fighters"].items()[0];
    const SheetReading reading = must(read_sheet(
        "ATK 1000\nTechniques: " + before["techniques"].items()[1].text() + ", Valor Surge", duel,
        0));
    REQUIRE(reading.unread.size() == 1);
    CHECK(reading.unread[0].text == "Valor Surge");
    CHECK(reading.unread[0].line == 2);

    Value expected = before;
    expected.set("techniques", Value::List{before["techniques"].items()[1]})
        .slot("stats")
        .set("atk", 1000);
    CHECK(reading.scenario->resolved["fighters"].items()[0] == expected);
    CHECK(std::ranges::contains(reading.defaults, "stats.hp", &SheetFigure::key));
    CHECK_FALSE(std::ranges::contains(reading.defaults, "stats.atk", &SheetFigure::key));
}

TEST_CASE("a sheet's bonus is not hidden by a total that its fighter had") {
    const Scenario duel = shipped("dofus-duel", {"fighters.0.totals={hp=900,mp=5}"});
    const Value fighter = must(read_sheet("Vitalité 500", duel, 0)).fighter;
    CHECK(fighter["totals"] == Value{Value::Table{{"mp", 5}}});
}

TEST_CASE("a sheet that is too long, or not UTF-8, is refused whole") {
    const Scenario duel = shipped("sxs-plain");
    CHECK(refusal(read_sheet("HP 1\nD\xe9"
                             "fense 2",
                             duel, 0))
              .contains("not valid UTF-8"));
    CHECK(
        refusal(read_sheet(std::string(limit::sheet_bytes + 1, ' '), duel, 0)).contains("16 KiB"));
}

TEST_CASE("a sheet never loses a minus") {
    for (const char* text : {"Agilité –20", "Agilité : - 20", "Agilité − 20", "–20 Agilité",
                             "- -20 Agilité", "Agilité\n− 20"})
        check_paste("dofus", text, "stats = { agility = -20 }");
    for (const char* text : {"- 20 Agilité", "Agilité - 20", "Agilité–20", "Agilité\n- 20"})
        check_doubt("dofus", text, "may be a minus");
}

} // namespace
} // namespace rollscope::test
