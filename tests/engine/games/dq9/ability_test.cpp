// The formulas of the trees' abilities, and the skills that are known by name only. A plain blow
// here deals 50.
#include "tests/engine/games/dq9/shorthand.hpp"

#include <fmt/format.h>

namespace rollscope::test {
namespace {

using namespace shorthand;

Amounts dealt_with(const char* skill, std::string_view member, Script script = {}) {
    return damage_to(Encounter{}.member(plan({skill}, member)).monster().play(1, std::move(script)),
                     imp);
}

// A stand-in for its kind, or for what has none a piece of the game's.
std::string gear_for(const Value& skill) {
    const std::string& needs = skill["needs"].text();
    if (needs.empty() || needs == "fisticuffs") return "gear = []";
    return fmt::format("gear = ['{}']", needs == "staff"    ? "oaken-pole"
                                        : needs == "hammer" ? "sledgehammer"
                                                            : needs);
}

TEST_CASE("an amount can rise with Strength, which leaves out the weapon and its tree") {
    // Strength is 667 − 7 − 60. 160 + (600 + 650 − 500) × 200 ÷ 1498 = 260.1
    CHECK(dealt_with("gigaslash", "gear = ['copper-sword'], skill_points.sword = 100, stats = { "
                                  "attack = 667, might = 650 }") == Amounts{260});
    // 220 + (650 − 65 − 300) × 220 ÷ 699 = 309.7
    CHECK(dealt_with("hand-of-god", "gear = ['claws'], stats.attack = 650") == Amounts{309});
    // 110 + (700 + 300 − 500) × 190 ÷ 1498 = 173.4
    CHECK(dealt_with("boulder-toss", "stats = { attack = 700, deftness = 300 }") == Amounts{173});
}

TEST_CASE("a raised attack is no Strength") {
    const Timeline fight =
        Encounter{}
            .member(plan({"double-up", "hand-of-god"}, "gear = ['claws'], stats.attack = 650"))
            .monster()
            .play(2);
    CHECK(damage_to(fight, imp) == Amounts{309});
}

TEST_CASE("damage can rise with mending, or with the level and a spread that is a share of it") {
    // 195 + (500 − 200) × 195 ÷ 649 = 285.1
    CHECK(dealt_with("solar-flair", "stats.mending = 500") == Amounts{285});
    // 2 × 50 + 125, within 15% of that, which is 33.75.
    CHECK(dealt_with("gigathrow", "gear = ['boomerang'], level = 50") == Amounts{225});
    CHECK(dealt_with("gigathrow", "gear = ['boomerang'], level = 50", {{"spread", 33.5}}) ==
          Amounts{258});
    CHECK(dealt_with("autograph", "level = 20") == Amounts{2 * 20 + 30});
    CHECK(dealt_with("autograph", "level = 99") == Amounts{150});
}

TEST_CASE("Flailing Nails draws a factor for each of its four hits") {
    CHECK(dealt_with("flailing-nails", "gear = ['claws']",
                     {{"factor", 0.15}, {"factor", 0.45}, {"factor", 0.25}, {"factor", 0.35}}) ==
          Amounts{7, 22, 12, 17});
}

TEST_CASE("a blow can be stronger against an ailment") {
    const auto after = [](const char* ailment, const char* skill) {
        return damage_to(
            with_hex(ailment).member(plan({"hex", skill}, "gear = ['knife']")).monster().play(2),
            imp);
    };
    CHECK(after("sleep", "persecutter") == Amounts{100});
    CHECK(after("paralysis", "persecutter") == Amounts{50});
    CHECK(after("paralysis", "victimiser-77") == Amounts{75});
    CHECK(after("sleep", "victimiser-77") == Amounts{50});
}

TEST_CASE("Miracle Moon deals four blows over one more than its targets") {
    Encounter encounter;
    encounter.member(plan({"miracle-moon"}));
    for (const Hp each : {100, 66, 50})
        CHECK(damage_to(encounter.monster().play(), imp) == Amounts{each});
}

TEST_CASE("Wolf Whistle deals half a blow and a quarter of deftness, twice") {
    CHECK(dealt_with("wolf-whistle", "stats.deftness = 130") == Amounts{25 + 32, 25 + 32});
}

TEST_CASE("Body Slam takes 80% of the HP that each has left, and is resisted as death is") {
    const Timeline fight =
        Encounter{}.member(plan({"body-slam"}, "hp = 501")).monster("hp = 1001").play();
    CHECK(damage_to(fight, imp) == Amounts{800});
    CHECK(damage_to(fight, ann) == Amounts{400 + 2});
    const Timeline resisted =
        Encounter{}.member(plan({"body-slam"})).monster("hazards.death = 25").play();
    CHECK(permilles_of(resisted, "landing") == Amounts{250});
    CHECK(damage_to(resisted, imp).empty());
}

TEST_CASE("a stab that does damage may kill, and metal does not resist it") {
    Encounter encounter;
    encounter.member(plan({"assassins-stab"}, "gear = ['knife']")).monster();
    CHECK(damage_to(encounter.play(1, {{"landing", 1}}), imp) == Amounts{50, 8'950});
    encounter.define("monsters", "dummy", "metal = true, hazards.death = 0");
    CHECK(permilles_of(encounter.play(), "landing").empty());
    CHECK(permilles_of(encounter.play(1, {{"coin", 1}}), "landing") == Amounts{130});
}

TEST_CASE("Bagsy Last comes after the slowest") {
    const Timeline fight =
        Encounter{}.member(plan({"bagsy-last"}, "gear = ['sledgehammer']")).monster().play();
    CHECK(turn_order(fight) == Texts{"Imp", "Ann"});
    CHECK(damage_to(fight, imp) == Amounts{60});
}

TEST_CASE("Twin Dragon Lash stays in its group until all of that have fallen") {
    const auto lashed = [](const char* second) {
        return Encounter{}
            .member("gear = ['whip'], skills = ['twin-dragon-lash'], plan = [{ do = 'skill', skill "
                    "= 'twin-dragon-lash', on = 'last' }]")
            .monster("group = 1")
            .monster(second)
            .play();
    };
    CHECK(damage_to(lashed("group = 2"), FighterId{2}) == Amounts{62, 62});
    CHECK(damage_to(lashed("group = 2, hp = 1"), imp) == Amounts{62});
}

// The shipped skills that a member can list, whether or not they have figures.
std::vector<Member> party_skills(bool with_figures) {
    const Scenario scenario = shipped("dq9-boss");
    std::vector<Member> found;
    for (const Member& skill : (*scenario.content)["skills"].members())
        if (!skill.value["monsters_only"].flag() && !skill.value["kind"].text().starts_with("co") &&
            scenario.game->gap_in(*scenario.content, "skills", skill.key).has_value() !=
                with_figures)
            found.push_back(skill);
    return found;
}

TEST_CASE("every skill that has figures can be cast") {
    const auto skills = party_skills(true);
    CHECK(skills.size() > 170);
    for (const auto& [key, skill] : skills) {
        INFO(key);
        const Timeline fight = Encounter{}
                                   .rules("coups = false")
                                   .member(plan({key}, gear_for(skill) + ", stats.mp = 999"))
                                   .member(wary)
                                   .member("hp = 0")
                                   .monster()
                                   .play();
        CHECK(casts_of(fight, ann) == Texts{key});
    }
}

TEST_CASE("a skill without figures is refused with a line that makes it play") {
    int refused = 0;
    for (const auto& [key, skill] : party_skills(false)) {
        INFO(key);
        const std::string text = fmt::format(
            "format = 2\ngame = 'dq9'\nrules.round_cap = 1\nfighters = [{{ side = 'left', name = "
            "'Ann', vocation = 'sage', level = 99, unrestricted = true, {} }}, "
            "{{ side = 'left', preset = 'warrior', priorities = ['defend'] }}, {{ side = 'right', "
            "preset = 'hexagoon' }}]\n",
            plan({key}, gear_for(skill)));
        const auto first = parse_scenario(text, "gap.toml", {});
        REQUIRE_FALSE(first.has_value());
        const std::string& why = first.error().front().what;
        if (skill["outside_battle"].flag()) {
            CHECK(why.contains("is of no use in battle"));
            continue;
        }
        ++refused;
        CHECK_FALSE(why.contains('\n'));
        const Scenario mended =
            must(parse_scenario(text + why.substr(why.find("content.skills.")), "gap.toml", {}));
        CHECK(casts_of(play(mended, 1), ann) == Texts{key});
    }
    CHECK(refused > 30);
}

TEST_CASE("the guide's abilities without figures are known by their French names") {
    for (const char* name :
         {"Pitié", "Démortification", "Stoïcisme", "Sous les projecteurs", "Mot juste",
          "Brume de bataille", "Éventraille", "Détectoc", "Sifflet"})
        CHECK(refusal(Encounter{}.member(fmt::format("skills = ['{}']", name)).monster().checked())
                  .contains("is known by name only"));
}

TEST_CASE("a monster's move names the party's skill of the same name") {
    CHECK(refusal(Encounter{}
                      .member("unrestricted = false, skills = ['lightning-storm']")
                      .monster()
                      .checked())
              .contains("lightning-storm-74"));
}

} // namespace
} // namespace rollscope::test
