// What skill points and books give a member.
#include "engine/scenario/trust.hpp"
#include "tests/engine/games/dq9/shorthand.hpp"

#include <fmt/format.h>

namespace rollscope::test {
namespace {

using namespace shorthand;

// The fixture types over its members' stats and skills, so this one is written out.
Checked<Scenario> trained(std::string_view member, std::string_view content = "") {
    return resolve(table(
        fmt::format("format = 2, game = 'dq9', rules = {{ coups = false, round_cap = 1 }}, "
                    "fighters = [{{ side = 'left', name = "
                    "'Ann', {} }}, {{ side = 'right', preset = 'hexagoon' }}], content = {{ {} }}",
                    member, content)));
}

Fighter shown_as(std::string_view member) {
    return must(trained(member)).matchup->header().fighters.at(0);
}

Texts learnt_by(std::string_view member) {
    Texts skills = shown_as(member).skills;
    std::erase(skills, "attack");
    std::erase(skills, "defend");
    return skills;
}

double attack_of(std::string_view fields) {
    return shown_as(fmt::format("vocation = 'warrior', {}", fields)).stats.at(0).value;
}

// In thousandths, as a member of the fixture and a dummy trade blows.
Amounts chances(const char* rule, std::string_view member) {
    return permilles_of(Encounter{}.moves("'attack'").member(member).monster().play(), rule);
}

bool assumes(std::string_view member, std::string_view key) {
    return std::ranges::contains(trust_in(must(trained(member))).assumptions, key,
                                 &Assumption::key);
}

TEST_CASE("a member knows the abilities of its points, in any tree, after its spells") {
    CHECK(learnt_by("vocation = 'warrior', gear = ['sword'], skill_points.sword = 57") ==
          Texts{"dragon-slash", "metal-slash", "miracle-slash"});
    CHECK(learnt_by("vocation = 'warrior', gear = ['sword'], skill_points.sword = 58").back() ==
          "falcon-slash");
    CHECK(learnt_by("vocation = 'priest', skill_points.guts = 22") ==
          Texts{"heal", "clap-trap", "double-up"});
    CHECK(learnt_by("vocation = 'priest', skill_points.guts = 22, skills = []").empty());
    CHECK(refusal(trained("vocation = 'priest', skill_points.guts = 101")).contains("0 to 100"));
}

TEST_CASE(
    "an ability of a weapon that it does not hold is put away, and an order for it passed over") {
    const std::string member = "vocation = 'warrior', gear = ['spear'], skill_points = { sword = "
                               "3, spear = 3, fisticuffs = 3 }";
    CHECK(learnt_by(member) == Texts{"mercurial-thrust"});
    CHECK(must(trained(member)).warnings.empty());
    CHECK(learnt_by("vocation = 'warrior', skill_points.fisticuffs = 3") == Texts{"stones-throw"});
    const Scenario ordered = must(trained(
        member + ", stats.agility = 99, plan = [{ do = 'skill', skill = 'dragon-slash' }]"));
    CHECK(casts_of(play(ordered, 1), ann) == Texts{"attack"});
}

TEST_CASE("a listed ability needs its points only on a member that gives some") {
    const std::string member =
        "vocation = 'warrior', gear = ['sword'], skills = ['falcon-slash', 'gigagash', 'egg-on']";
    CHECK(trained(member).has_value());
    CHECK(trained(member + ", skill_points.sword = 58").has_value());
    CHECK(refusal(trained(member + ", skill_points.sword = 57")).contains("write sword = 58"));
    CHECK(trained(member + ", skill_points.sword = 57, unrestricted = true").has_value());
}

TEST_CASE("a book teaches its ability or gives its talent, with no points") {
    CHECK(learnt_by("vocation = 'warrior', gear = ['sword'], books = ['sword']") ==
          Texts{"gigagash"});
    CHECK(chances("critical", "books = ['ruggedness'], hp = 200") == Amounts{40});
}

TEST_CASE("a weapon's panels add up, and hold only with that weapon") {
    // A warrior of level 1 has 18, and a copper sword 7.
    CHECK(attack_of("gear = ['copper-sword'], skill_points.sword = 41") == 18 + 7 + 10);
    CHECK(attack_of("gear = ['copper-sword'], skill_points.sword = 76") == 18 + 7 + 10 + 20 + 30);
    CHECK(attack_of("skill_points.sword = 76") == 18);
    CHECK(attack_of("skill_points.fisticuffs = 100") == 18 + 10 + 30 + 60);
    CHECK(attack_of("gear = ['copper-sword'], skill_points.fisticuffs = 100") == 18 + 7);
    CHECK(attack_of("gear = ['copper-sword'], skill_points.sword = 76, stats.attack = 50") == 50);
}

TEST_CASE("a vocation's panels always hold, and each tree is named as an origin of the stat") {
    const Fighter mage = shown_as("vocation = 'mage', skill_points = { courage = 100, guts = 16 }");
    CHECK(mage.max_hp == 18 + 60 + 10);
    CHECK(mage.stats.at(1).value == 7 + 20 + 40);
    CHECK(mage.stats.at(0).value == 4 + 40 + 10);
    Texts origins;
    for (const auto& [origin, amount] : mage.stats.at(0).modifiers)
        origins.push_back(fmt::format("{} {}", origin, amount));
    CHECK(origins == Texts{"Courage skill 40", "Guts skill 10"});
}

TEST_CASE("panels add to the chances of a critical, evasion and block") {
    CHECK(chances("critical", "gear = ['sword'], skill_points.sword = 22") == Amounts{20 + 20});
    CHECK(chances("critical", "gear = ['spear'], skill_points.sword = 22") == Amounts{20});
    CHECK(chances("dodge", "skill_points.fisticuffs = 30").back() == 20 + 40);
    CHECK(chances("block", "gear = ['shield'], skill_points.shield = 52").back() == 60 + 3 * 20);
}

TEST_CASE("a talent that is both earned and worn counts once") {
    // (2 + 3) ÷ 2
    for (const char* gear : {"[]", "['critical-spells']"})
        CHECK(chances("critical",
                      plan({"frizz"}, fmt::format("skill_points.spellcraft = 54, gear = {}",
                                                  gear))) == Amounts{25});
    for (const char* gear : {"[]", "['spry-in-a-crisis']"})
        CHECK(chances("dodge", fmt::format("skill_points.litheness = 10, hp = 60, gear = {}", gear))
                  .back() == 2 * 20);
}

TEST_CASE("the wand's panels take MP with each attack, and give some each round") {
    const auto mp_after = [](int points) {
        return mp_of(
            Encounter{}
                .member(fmt::format(
                    "gear = ['wand'], mp = 0, stats.attack = 220, skill_points.wand = {}", points))
                .monster()
                .play(),
            ann);
    };
    // 2% and then 6% of a blow of 110, rounded up; at level 1 a round gives 1.
    CHECK(mp_after(12) == 0);
    CHECK(mp_after(13) == 3);
    CHECK(mp_after(57) == 7);
    CHECK(mp_after(84) == 7 + 1);
}

TEST_CASE("Enlightenment takes a quarter off its own member's costs") {
    const Timeline fight = Encounter{}
                               .member(plan({"kafrizz"}, "skill_points.enlightenment = 100"))
                               .member(plan({"kafrizz"}))
                               .monster()
                               .play();
    CHECK(mp_of(fight, ann) == 100 - 14); // 13.5
    CHECK(mp_of(fight, bob) == 100 - 18);
}

TEST_CASE("a taught skill without figures is listed as left out, and refused only in an order") {
    const std::string member =
        "vocation = 'warrior', skill_points = { courage = 28, faith = 8, whip = 3 }";
    CHECK(must(trained(member))
              .matchup->remarks()
              .unmodelled.back()
              .ends_with("does without: Whistle."));
    CHECK(refusal(trained(member + ", plan = [{ do = 'skill', skill = 'whistle' }]"))
              .contains("content.skills.whistle = {"));
    const Scenario given = must(trained(member, "skills.whistle.effects = [{ type = 'blow' }]"));
    CHECK(std::ranges::contains(given.matchup->header().fighters.at(0).skills, "whistle"));
}

TEST_CASE("stats by level are assumed only while one that counts is not typed") {
    const auto priest = [](const char* more) {
        return fmt::format("vocation = 'priest', level = 10, stats = {{ hp = 50, mp = 40, attack = "
                           "30, defence = 30, agility = 30, deftness = 20{} }}",
                           more);
    };
    CHECK(assumes(priest(""), "vocations"));
    CHECK_FALSE(assumes(priest(", mending = 50"), "vocations"));
    CHECK_FALSE(assumes(priest("") + ", skills = []", "vocations"));
    CHECK_FALSE(assumes(priest(""), "priest"));
}

TEST_CASE("a tree's guess is reported only while that panel holds") {
    CHECK(
        assumes("vocation = 'warrior', gear = ['copper-sword'], skill_points.sword = 22", "sword"));
    CHECK_FALSE(
        assumes("vocation = 'warrior', gear = ['copper-sword'], skill_points.sword = 21", "sword"));
    CHECK_FALSE(assumes("vocation = 'warrior', skill_points.sword = 22", "sword"));
}

TEST_CASE("a companion takes the Fource that its foe resists least, and none that it resists") {
    const auto offered = [](const char* elements) {
        const Timeline fight =
            Encounter{}
                .member("tactic = 'mix-it-up', skills = ['fire-fource', 'frost-fource']")
                .monster(elements)
                .play(1, Script(19, {"urge", 1}));
        return casts_of(fight, ann).at(0);
    };
    CHECK(offered("elements = { fire = 100, ice = 150 }") == "frost-fource");
    CHECK(offered("elements = { fire = 50, ice = 75 }") == "attack");
}

TEST_CASE("a companion does not spend its turn on an ailment that its foe mostly resists") {
    const auto chosen = [](const char* hazards) {
        const Timeline fight = Encounter{}
                                   .member("tactic = 'mix-it-up', skills = ['war-cry']")
                                   .monster(hazards)
                                   .play(1, Script(19, {"urge", 1}));
        return casts_of(fight, ann).at(0);
    };
    // At most 2 for the long fight × a weight of 1.99 × 5%, against 0.3 for damage.
    CHECK(chosen("hazards.lost_turn = 5") == "attack");
    CHECK(chosen("hazards.lost_turn = 100") == "war-cry");
}

TEST_CASE("four members with every tree full fight on tactics, and beat the final boss") {
    Value written =
        table("format = 2, game = 'dq9', fighters = [{ side = 'right', preset = 'corvus' }]");
    const Content content = shipped("dq9-boss").content;
    for (const char* fields :
         {"vocation = 'mage', tactic = 'show-no-mercy', gear = ['wand', 'shield']",
          "vocation = 'priest', tactic = 'focus-on-healing', gear = ['spear', 'shield']",
          "vocation = 'armamentalist', tactic = 'mix-it-up', gear = ['sword', 'shield']",
          "vocation = 'ranger', tactic = 'fight-wisely', gear = ['boomerang', 'shield']"}) {
        Value member = table(fmt::format("side = 'left', name = 'Ann', level = 99, {}", fields));
        for (const Member& tree : (*content)["trees"].members()) {
            member.slot("skill_points").set(tree.key, 100);
            member.slot("books").as_list().emplace_back(tree.key);
        }
        written.slot("fighters").as_list().push_back(std::move(member));
    }
    const Scenario scenario = must(resolve(written));
    CHECK(scenario.matchup->header().fighters.at(1).skills.size() > 64);
    const Timeline fight = play(scenario, 1);
    CHECK(last_scene(fight)[FighterId{0}].hp == 0);
    CHECK(last_scene(fight).round < 10);
}

} // namespace
} // namespace rollscope::test
