// The shipped content against its sources, French names, and what is refused.
#include "tests/engine/games/dq9/shorthand.hpp"

#include <fmt/format.h>

namespace rollscope::test {
namespace {

using namespace shorthand;

std::string refused(std::string_view member, std::string_view monster = "") {
    const std::string restricted =
        fmt::format("unrestricted = false{}{}", member.empty() ? "" : ", ", member);
    return refusal(Encounter{}.member(restricted).monster(monster).checked());
}

// HP, MP, attack, defence and agility.
Amounts sheet_of(const Scenario& scenario, FighterId id) {
    const Fighter& fighter = scenario.matchup->header().fighters.at(index(id));
    Amounts sheet{fighter.max_hp, fighter.resources.empty() ? 0 : fighter.resources[0].max};
    for (std::size_t i = 0; i < 3; ++i) sheet.push_back(static_cast<Hp>(fighter.stats[i].value));
    return sheet;
}

// The fixture types over a member's stats, so this one is written out.
Amounts vocation_sheet(const char* vocation, int level, const char* more = "") {
    const Value written = table(fmt::format(
        "format = 2, game = 'dq9', fighters = [{{ side = 'left', name = 'Ann', vocation = '{}', "
        "level = {}{} }}, {{ side = 'right', preset = 'slime' }}]",
        vocation, level, more));
    return sheet_of(must(resolve(written)), ann);
}

TEST_CASE("monsters have the figures of their published sheets") {
    const auto sheet = [](const char* key) {
        return sheet_of(Encounter{}.member().monster(fmt::format("monster = '{}'", key)).scenario(),
                        imp);
    };
    CHECK(sheet("slime") == Amounts{8, 2, 10, 7, 7});
    CHECK(sheet("bloomingdale-slime") == Amounts{76, 4, 52, 65, 128});
    CHECK(sheet("metal-king-slime") == Amounts{16, 0, 318, 512, 349});
    CHECK(sheet("pandoras-box") == Amounts{868, 9, 623, 623, 407});
    CHECK(sheet("wight-knight") == Amounts{296, 255, 53, 50, 45});
    CHECK(sheet("corvus") == Amounts{4800, 255, 248, 278, 157});
}

TEST_CASE("a vocation has its published stats at levels 1 and 99, and a straight line between") {
    CHECK(vocation_sheet("warrior", 1) == Amounts{26, 4, 18, 18, 4});
    CHECK(vocation_sheet("warrior", 99) == Amounts{570, 86, 404, 400, 78});
    CHECK(vocation_sheet("warrior", 50) == Amounts{298, 45, 211, 209, 41});
    CHECK(vocation_sheet("sage", 99) == Amounts{480, 500, 202, 202, 218});
}

TEST_CASE("gear adds to a stat, and a typed figure is the whole of it") {
    CHECK(vocation_sheet("warrior", 1, ", gear = ['sword', 'shield'], stats.defence = 5") ==
          Amounts{26, 4, 18 + 70, 5, 4});
}

TEST_CASE("spells have their published costs, least amounts and most amounts") {
    for (const auto& [spell, figures] :
         std::to_array<std::pair<const char*, Amounts>>({{"frizz", {2, 14, 99}},
                                                         {"crack", {3, 30, 119}},
                                                         {"crackle", {8, 50, 150}},
                                                         {"woosh", {3, 16, 69}},
                                                         {"boom", {10, 60, 160}},
                                                         {"frizzle", {6, 80, 199}},
                                                         {"kafrizz", {18, 190, 319}},
                                                         {"kafrizzle", {45, 292, 600}},
                                                         {"kacrack", {24, 92, 216}},
                                                         {"zammle", {7, 65, 228}},
                                                         {"kazammle", {45, 285, 615}},
                                                         {"kaboomle", {56, 210, 480}},
                                                         {"heal", {2, 35, 160}},
                                                         {"midheal", {4, 85, 300}},
                                                         {"moreheal", {8, 185, 600}}})) {
        Amounts found;
        for (const int stat : {0, 999}) {
            const std::string caster = plan(
                {spell}, fmt::format("hp = 1, stats = {{ might = {0}, mending = {0} }}", stat));
            const Timeline fight = Encounter{}.member(caster).monster().play();
            if (found.empty()) found.push_back(100 - mp_of(fight, ann));
            for (const Hp amount : damage_to(fight, imp)) found.push_back(amount);
            for (const Hp amount : heals_to(fight, ann)) found.push_back(amount);
        }
        CHECK_MESSAGE(found == figures, std::string{spell});
    }
}

TEST_CASE("abilities have their published costs, and need the gear of their skill tree") {
    const Content content = Encounter{}.member().monster().scenario().content;
    for (const auto& [key, expected] :
         std::to_array<std::pair<const char*, const char*>>({{"multithrust", "4 spear"},
                                                             {"thunder-thrust", "8 spear"},
                                                             {"hatchet-man", "8 axe"},
                                                             {"back-atcha", "12 shield"},
                                                             {"magic-mirror", "4 shield"},
                                                             {"holy-impregnable", "4 shield"},
                                                             {"immense-defence", "4 shield"},
                                                             {"reverse-cycle", "4 fan"},
                                                             {"antimagic", "3 wand"},
                                                             {"counter-wait", "8 "},
                                                             {"channel-anger", "5 "},
                                                             {"caster-sugar", "8 "},
                                                             {"disruptive-wave", "10 "},
                                                             {"fire-fource", "4 "},
                                                             {"twocus-pocus", "10 "}})) {
        const Value& skill = (*content)["skills"][key];
        CHECK_MESSAGE(fmt::format("{} {}", skill["mp"].integer(), skill["needs"].text()) ==
                          expected,
                      std::string{key});
    }
}

TEST_CASE("every entry that is assumed has a note that says what is") {
    const Content content = Encounter{}.member().monster().scenario().content;
    for (const auto& [kind, entries] : content->members())
        for (const auto& [key, entry] : entries.members())
            if (entry["basis"].choice<Basis>() == Basis::assumed && key != "dummy")
                CHECK_MESSAGE(!entry["note"].is_null(), key);
}

TEST_CASE("actions have the guide's caps") {
    const Content content = Encounter{}.member().monster().scenario().content;
    for (const auto& [key, cap] :
         std::to_array<std::pair<const char*, int>>({{"frizz", 999},
                                                     {"heal", 999},
                                                     {"frizzle", 1999},
                                                     {"kafrizz", 2999},
                                                     {"gold-rush", 2570},
                                                     {"magic-burst", 4017},
                                                     {"clap-trap", 9999},
                                                     {"blind-mans-biff", 9999},
                                                     {"double-edged-slash", 9999}}))
        CHECK_MESSAGE((*content)["skills"][key]["cap"].integer() == cap, std::string{key});
    CHECK((*content)["items"]["medicinal-herb"]["cap"].integer() == 40);
    CHECK((*content)["items"]["panacea"]["cap"].integer() == 9999);
}

TEST_CASE("French names give the same battle as English ones") {
    const auto events = [](const char* vocation, const char* gear, const Texts& skills,
                           const char* monster) {
        const Timeline fight =
            Encounter{}
                .member(plan(skills, fmt::format("vocation = '{}', gear = ['{}'], hp = 500",
                                                 vocation, gear)))
                .monster(fmt::format("monster = '{}'", monster))
                .play(3);
        return std::vector<Event>{fight.events().begin(), fight.events().end()};
    };
    CHECK(events("Prêtre", "Armure sainte", {"Décuplo", "Toi-même", "premiers secours"},
                 "Roi gluant") ==
          events("priest", "sacrosanct-armour", {"oomph", "back-atcha", "heal"}, "king-slime"));
}

TEST_CASE("every skill to which the guide gives a rule is known by its French name") {
    for (const char* name : {"Superflamme",
                             "Mégaflamme",
                             "Explosion magique",
                             "Grosse claque",
                             "Frappaupif",
                             "Double-lame",
                             "Ramollo",
                             "Psychocanalisation",
                             "Oraison de la guérison",
                             "Médecine douce",
                             "Relooking",
                             "Barrière magique",
                             "Isolation",
                             "Contre-offensive",
                             "Défense ultime",
                             "Contre-attente",
                             "Lame du dragon",
                             "Tonnerre divin",
                             "Coupe claire",
                             "Cri de guerre",
                             "Danse sensuelle",
                             "One-man-show",
                             "Illusion",
                             "Antimagie",
                             "Kill",
                             "Superkill",
                             "Mégakill",
                             "Kamikaze",
                             "Alma mater",
                             "Pluie bénéfique",
                             "Cogito",
                             "Hérixe",
                             "Réflexion",
                             "Vent contraire",
                             "Fauche",
                             "Perturbonde",
                             "Bouclier humain",
                             "Altruisme",
                             "Abnégation"})
        CHECK_MESSAGE(Encounter{}.member(plan({name})).monster().checked().has_value(),
                      std::string{name});
}

TEST_CASE("a name that is misspelt is refused with the nearest one") {
    CHECK(refused("skills = ['friz']").contains("frizz"));
    CHECK(refused("", "monster = 'king-slim'").contains("king-slime"));
    CHECK(refused("priorities = [{ do = 'defend', when = 'self.has(slep)' }]").contains("sleep"));
}

TEST_CASE("an order must name what the member has, and aim at the right side") {
    CHECK(refused("plan = [{ do = 'skill', skill = 'frizz' }]").contains("not among its skills"));
    CHECK(refused("plan = [{ do = 'item', item = 'panacea' }]").contains("not among its items"));
    CHECK(refused("plan = [{ do = 'attack', who = 'Ann' }]").contains("not at the party"));
    CHECK(refused("plan = [{ do = 'attack', who = 'Zed' }]").contains("Zed"));
    CHECK(refused("vocation = 'priest', skills = ['heal'], plan = [{ do = 'skill', skill = 'heal', "
                  "who = 'Imp' }]")
              .contains("Heal is not aimed at monsters"));
}

TEST_CASE("a fighter who could not be in the game is refused with the reason") {
    CHECK(refused("stats.attack = 1000").contains("at most 999"));
    CHECK(refused("hp = 901").contains("over its maximum of 900"));
    CHECK(refused("hp = 0").contains("everyone on the left starts with 0 HP"));
    CHECK(refused("gear = ['sword', 'spear']").contains("Spear is a second weapon"));
    CHECK(refused("skills = ['fuse']").contains("Fuse is for monsters only"));
    CHECK(refused("", "tactic = 'mix-it-up'").contains("for party members only"));
}

TEST_CASE("a list of moves that does not fit its rule is refused") {
    const auto refused_list = [](const char* list) {
        Encounter encounter;
        encounter.define("monsters", "dummy", fmt::format("lists = [{}]", list)).member().monster();
        return refusal(encounter.checked());
    };
    CHECK(refused_list("{ rule = 'even', moves = ['attack'] }").contains("needs 6 moves, not 1"));
    CHECK(refused_list("{ moves = [{ list = 2 }] }").contains("a list from 1 to 1"));
    CHECK(refused_list("{ moves = [{ skill = 'attack', otherwise = [2] }] }")
              .contains("from 1 to 1"));
}

} // namespace
} // namespace rollscope::test
