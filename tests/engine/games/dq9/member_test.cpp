// What a member knows, the limits on that, and what a set-up remarks on.
#include "tests/engine/games/dq9/shorthand.hpp"

#include <fmt/format.h>

namespace rollscope::test {
namespace {

using namespace shorthand;

// The fixture's members are unrestricted and know nothing, so this one is written out.
Checked<Scenario> lone(std::string_view member, int format = 2) {
    return resolve(table(fmt::format(
        "format = {}, game = 'dq9', rules.coups = false, fighters = [{{ side = 'left', name = "
        "'Ann', {} }}, {{ side = 'right', preset = 'hexagoon' }}]",
        format, member)));
}

Texts skills_known(std::string_view member) {
    Texts skills = must(lone(member)).matchup->header().fighters.at(0).skills;
    std::erase(skills, "attack");
    std::erase(skills, "defend");
    return skills;
}

Texts warnings_of(const Scenario& scenario) {
    Texts kinds;
    for (const Warning& warning : scenario.warnings) kinds.push_back(warning.kind);
    return kinds;
}

TEST_CASE("with skills left out a member knows the spells of its level, and with [] none") {
    CHECK(skills_known("vocation = 'priest'") == Texts{"heal"});
    CHECK(skills_known("vocation = 'minstrel', level = 11") == Texts{"heal", "crack"});
    CHECK(skills_known("vocation = 'minstrel', level = 12") == Texts{"heal", "crack", "woosh"});
    CHECK(skills_known("vocation = 'warrior', level = 99").empty());
    CHECK(skills_known("vocation = 'priest', level = 99, skills = []").empty());
}

TEST_CASE("an order can name a spell that is known by level, and no other") {
    const char* const order = "vocation = 'mage', plan = [{ do = 'skill', skill = 'crack' }]";
    CHECK(casts_of(play(must(lone(fmt::format("level = 6, {}", order))), 1), ann).at(0) == "crack");
    CHECK(refusal(lone(fmt::format("level = 5, {}", order))).contains("not among its skills"));
}

TEST_CASE("learnt skills that are left out, and a table that is not whole, are listed") {
    const auto unmodelled = [](std::string_view member) {
        const Texts lines = must(lone(member)).matchup->remarks().unmodelled;
        return Texts{lines.begin() + 1, lines.end()};
    };
    CHECK(unmodelled("vocation = 'mage', level = 99").empty());
    CHECK(unmodelled("vocation = 'warrior', skill_points.courage = 28") ==
          Texts{"Ann has learnt skills whose figures are not known, and does without: Whistle."});
    CHECK(unmodelled("vocation = 'sage'").at(0).contains("incomplete"));
    CHECK(unmodelled("vocation = 'sage', level = 45, skills = []").empty());
}

TEST_CASE("a spell is refused before its level, or if a whole table lacks it") {
    CHECK(refusal(lone("vocation = 'mage', level = 52, skills = ['kafrizz']"))
              .contains("write level = 53"));
    CHECK(lone("vocation = 'mage', level = 53, skills = ['kafrizz']").has_value());
    CHECK(refusal(lone("vocation = 'mage', level = 99, skills = ['heal']"))
              .contains("never learns Heal"));
    CHECK(lone("vocation = 'sage', level = 45, skills = ['kazing']").has_value());
    CHECK(lone("vocation = 'mage', skills = ['heal'], unrestricted = true").has_value());
}

TEST_CASE("a skill without its weapon or shield is refused, or if unrestricted warned of") {
    CHECK(refusal(lone("vocation = 'warrior', gear = ['axe'], skills = ['falcon-slash']"))
              .contains(R"(gear = ["sword"])"));
    CHECK(lone("vocation = 'warrior', gear = ['copper-sword'], skills = ['falcon-slash']")
              .has_value());
    CHECK(warnings_of(
              must(lone("vocation = 'warrior', skills = ['back-atcha'], unrestricted = true"))) ==
          Texts{"unusable_skill"});
}

TEST_CASE("an order that aims a skill where it can never go is warned of") {
    CHECK(warnings_of(must(lone("vocation = 'minstrel', skills = ['egg-on'], plan = [{ do = "
                                "'skill', skill = 'egg-on', on = 'self' }]"))) ==
          Texts{"unplayable_order"});
}

TEST_CASE("a file of format 1 can still order what its preset once had") {
    const Scenario scenario =
        must(lone("preset = 'mage', plan = [{ do = 'skill', skill = 'kafrizz' }]", 1));
    CHECK(casts_of(play(scenario, 1), ann).at(0) == "kafrizz");
    CHECK(warnings_of(scenario) == Texts{"migrated"});
    const Scenario priest = must(lone("preset = 'priest', plan = [{ do = 'skill', skill = 'kabuff' "
                                      "}, { do = 'skill', skill = 'buff' }]",
                                      1));
    CHECK(casts_of(play(priest, 1), ann).at(0) == "kabuff");
}

TEST_CASE("an empty skill_points clears a preset's, and any other adds to them") {
    const auto points = [](const std::string& written) {
        const Scenario scenario = must(lone("preset = 'warrior', skill_points = " + written));
        return scenario.resolved["fighters"].items()[0]["skill_points"];
    };
    CHECK(points("{}").members().empty());
    CHECK(points("{ axe = 3 }")["sword"] == Value{58});
}

TEST_CASE("an order for what a member has not learnt says how to learn it") {
    const auto refused = [](const std::string& skill) {
        return refusal(lone("vocation = 'warrior', skill_points = { sword = 10, knife = 100 }, "
                            "plan = [{ do = 'skill', skill = '" +
                            skill + "' }]"));
    };
    CHECK(refused("falcon-slash").contains("sword = 58"));
    CHECK(refused("Victimiser").contains("victimiser-77"));
}

TEST_CASE("a real piece's name never gives the stand-in that has it as its key") {
    const auto worn = [](const std::string& name) {
        return lone("vocation = 'warrior', gear = ['" + name + "']");
    };
    CHECK(must(worn("Armure lourde")).resolved["fighters"].items()[0]["gear"] ==
          Value{Value::List{"heavy-armour-13183"}});
    CHECK(refusal(worn("heavy armour")).contains("heavy-armour or heavy-armour-13183"));
}

TEST_CASE("every member's preset is within the game's limits") {
    const Content content = shipped("dq9-boss").content;
    for (const auto& [key, preset] : (*content)["presets"].members()) {
        if (preset["vocation"].is_null()) continue;
        CHECK_FALSE(preset["unrestricted"].flag());
        CHECK(must(lone(fmt::format("preset = '{}'", key))).warnings.empty());
    }
}

TEST_CASE("a co-op that no order names brings no guess into play") {
    const auto idle = shipped("dq9-boss").matchup->remarks().idle_rules;
    CHECK(std::ranges::contains(idle, std::string_view{"arrivals"}));
    CHECK(std::ranges::contains(idle, std::string_view{"drop"}));
}

TEST_CASE("a guess is idle unless these fighters can bring it into play") {
    const auto in_play = [](const char* rule, std::string_view member) {
        return !std::ranges::contains(must(lone(member)).matchup->remarks().idle_rules,
                                      std::string_view{rule});
    };
    for (const auto& [rule, fields] : {std::pair{"recoil", "skills = ['double-edged-slash']"},
                                       {"double-fall", "skills = ['kamikazee']"},
                                       {"revival", "skills = ['zing']"},
                                       {"support-scores", "tactic = 'mix-it-up'"},
                                       {"weapon-reach", "gear = ['whip']"},
                                       {"flight-order", "plan = ['flee']"},
                                       {"vocations", "level = 2"}}) {
        INFO(std::string{rule});
        CHECK_FALSE(in_play(rule, "vocation = 'warrior'"));
        CHECK(in_play(rule, fmt::format("vocation = 'warrior', unrestricted = true, {}", fields)));
    }
}

} // namespace
} // namespace rollscope::test
