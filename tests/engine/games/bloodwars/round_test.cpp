// Rounds, initiative, targets and the end, and what holds for any fight.
#include "tests/engine/games/bloodwars/ambush.hpp"
#include "tests/engine/games/invariants.hpp"

#include <random>

namespace rollscope::test {
namespace {

std::string strikers(const Timeline& fight) {
    std::string initials;
    for (const auto& action : all<event::Action>(fight))
        initials += fight.fighter(action.actor).name.front();
    return initials;
}

Script hits(std::size_t count) { return {count, {"hit", 1}}; }

TEST_CASE(
    "initiative weighs Agility plus Perception, again after each blow while both can strike") {
    const Ambush ambush{"weapons = ['uzi'], stats = { agility = 10, perception = 20 }",
                        "weapons = ['glock'], stats = { agility = 7, perception = 3 }"};
    const Timeline fight = ambush.play({{"initiative", 1}, {"initiative", 0}, {"initiative", 1}});
    CHECK(strikers(fight) == "BABAA");
    const auto rolls = rolls_of(fight, "initiative");
    CHECK(rolls.size() == 3);
    for (const auto& roll : rolls)
        CHECK(roll.choices == std::vector<Choice>{{"Ann", 30}, {"Bob", 10}});
}

TEST_CASE("if the rules say so the highest score always strikes, and only a tie is rolled") {
    const Timeline fight = Ambush{"stats.agility = 5", "weapons = ['uzi'], stats.agility = 6",
                                  "initiative = 'highest'"}
                               .play();
    CHECK(strikers(fight) == "BBBA");
    CHECK(rolls_of(fight, "initiative").empty());
    CHECK(strikers(Ambush{"", "", "initiative = 'highest'"}.play({{"initiative", 1}})) == "BA");
}

TEST_CASE("two weapons add their attacks, the first before the second, in every round") {
    Texts keys;
    for (const auto& action :
         all<event::Action>(Ambush{"weapons = ['glock', 'knife']", "", "round_cap = 2"}.play()))
        keys.push_back(action.key);
    CHECK(keys == Texts{"glock", "glock", "knife", "club", "glock", "glock", "knife", "club"});
}

TEST_CASE("extra attacks count for each weapon, which always has one") {
    CHECK(strikers(Ambush{"weapons = ['club', 'club'], stats.attacks = 1", "stats.attacks = -5"}
                       .play()) == "AAAAB");
}

TEST_CASE("only the first blow of each round deals 10% more, whoever strikes it") {
    Script script = hits(4);
    script.insert(script.end(), {{"initiative", 0}, {"initiative", 1}});
    const Timeline fight = Ambush{"", "", "round_cap = 2"}.play(script);
    CHECK(strikers(fight) == "ABBA");
    CHECK(damage_dealt(fight) == Amounts{110, 100, 110, 100});
}

TEST_CASE("a first blow that is dodged or misses loses the bonus, unless the rules keep it") {
    for (const Script& script : {Script{{"hit", 0}, {"hit", 1}, {"hit", 1}},
                                 Script{{"dodge", 1}, {"hit", 1}, {"hit", 1}}}) {
        Ambush ambush{"stats.attacks = 1", "stats.dodge = 10"};
        CHECK(damage_dealt(ambush.play(script)) == Amounts{100, 100});
        ambush.rules = "first_blow = 'first-hit'";
        CHECK(damage_dealt(ambush.play(script)) == Amounts{110, 100});
    }
}

TEST_CASE("a fighter under 1 HP has lost, and one with 1 HP strikes back") {
    const Timeline fight = Ambush{"stats.attacks = 3", "stats.hp = 110"}.play(hits(1));
    CHECK(strikers(fight) == "A");
    CHECK(*fight.end() == event::End{Outcome::left, ""});
    CHECK(Ambush{"stats.hp = 100", "stats.hp = 111"}.play(hits(2)).end()->outcome ==
          Outcome::right);
}

TEST_CASE(
    "each standing enemy is as likely a target, and the fallen neither strike nor are struck") {
    const Ambush ambush{
        .ann = "stats.attacks = 1", .rules = "round_cap = 2", .cid = "stats.hp = 1"};
    const Timeline fight = ambush.play({{"target", 1}, {"hit", 1}});
    const auto rolls = rolls_of(fight, "target");
    REQUIRE(rolls.size() == 1);
    CHECK(rolls[0].choices == std::vector<Choice>{{"Bob", 1}, {"Cid", 1}});
    CHECK(all<event::Defeat>(fight) == std::vector<event::Defeat>{{FighterId{2}}});
    CHECK(strikers(fight) == "AABAAB");
}

TEST_CASE("with both sides standing after the last round the fight is a draw") {
    const Timeline fight = Ambush{"", "", "round_cap = 3"}.play(hits(1));
    CHECK(strikers(fight) == "ABABAB");
    CHECK(*fight.end() == event::End{Outcome::draw, "the round cap was reached"});
}

TEST_CASE("a fight in which nobody can be hurt is unfinished at the limit of rolls") {
    constexpr auto wall = "weapons = ['uzi', 'uzi'], stats = { attacks = 20, toughness = 1000 }";
    const Scenario scenario = must(Ambush{wall, wall, "round_cap = 1000"}.checked());
    const Progress progress = scenario.matchup->play_out(1, nullptr)->progress();
    CHECK(progress.outcome == Outcome::unfinished);
    CHECK(progress.round < 1000);
    CHECK(progress.rolls >= limit::rolls_and_effects);
}

TEST_CASE("a fight that outlasts the limit of rolls is unfinished under any recorder") {
    const Scenario scenario =
        must(load_scenario(ROLLSCOPE_SOURCE_DIR "/tests/faults/roll-limit.toml"));
    for (Seed seed = 1; seed <= 2; ++seed) {
        CHECK(play(scenario, seed).end()->outcome == Outcome::unfinished);
        CHECK(recorders_differ(scenario, seed) == "");
    }
}

Texts assumed_rules(const Ambush& ambush) {
    const Scenario scenario = must(ambush.checked());
    Texts keys{"target",       "attacks",         "weapon-bonuses", "dodge-cap",
               "luck-deficit", "critical-damage", "quality-limits"};
    std::erase_if(keys, [&](const std::string& key) {
        return std::ranges::contains(scenario.matchup->remarks().idle_rules, key);
    });
    return keys;
}

TEST_CASE("an assumed rule is listed only if these fighters can meet it") {
    CHECK(assumed_rules({}).empty());
    CHECK(assumed_rules({.cid = "stats.hp = 5"}) == Texts{"target"});
    CHECK(assumed_rules({"weapons = ['club', 'club']"}) == Texts{"attacks", "weapon-bonuses"});
    CHECK(assumed_rules({"stats.gun_dodge = 5"}) == Texts{"dodge-cap"});
    CHECK(assumed_rules({"weapons = ['mace']", "stats.luck = 5"}) == Texts{"luck-deficit"});
    CHECK(assumed_rules({"weapons = ['axe']"}) == Texts{"critical-damage"});
    CHECK(assumed_rules({"weapons = [{ item = 'club', quality = 'good' }]"}) ==
          Texts{"quality-limits"});
}

std::string random_scenario(std::mt19937& random, const Value& content) {
    const auto below = [&](std::size_t count) { return random() % count; };
    const auto any_of = [&](std::string_view collection) {
        const auto entries = content[collection].members();
        return entries[below(entries.size())].key;
    };
    const auto worn = [&](const std::string& key) {
        const char* quality = std::array{"plain", "good", "legendary-perfect", "epic"}.at(below(4));
        return fmt::format("{{ item = '{}', quality = '{}', affixes = ['{}'] }},", key, quality,
                           any_of("affixes"));
    };
    std::string text = "format = 2\ngame = 'bloodwars'\n[rules]\nround_cap = 4\n";
    for (const char* option :
         {"server = 'moria'", "luck_rule = 'shift'", "initiative = 'highest'", "defence = 'first'",
          "first_blow = 'first-hit'", "luck_rounding = 'exact'", "luck_deficit = 'subtracts'"})
        if (below(2) == 0) text += fmt::format("{}\n", option);
    for (std::size_t i = 0, count = 2 + below(15); i < count; ++i) {
        text += fmt::format("[[fighters]]\nname = 'F{}'\nside = '{}'\nunrestricted = true\n", i,
                            i == 0 || (i > 1 && below(2) == 0) ? "left" : "right");
        const std::string weapon = any_of("weapons");
        text += "weapons = [" + worn(weapon);
        if (content["weapons"][weapon]["class"].text().starts_with("one-handed"))
            text += worn(below(2) == 0 ? weapon : "uzi");
        text += "]\narmour = [" + worn(any_of("armour")) + "]\n";
        text += fmt::format("stats.hp = {}\n", 1 + below(600));
        for (const char* stat :
             {"strength", "agility", "toughness", "perception", "knowledge", "luck"})
            text += fmt::format("stats.{} = {}\n", stat, below(60));
        for (const char* stat : {"damage", "defence", "dodge", "gun_dodge", "critical_damage"})
            text += fmt::format("stats.{} = {}\n", stat, static_cast<int>(below(120)) - 50);
    }
    return text;
}

TEST_CASE("any roster under any rules keeps the invariants and the limits of its chances") {
    const Content content = must(shipped_content(bloodwars::game()));
    for (unsigned seed = 1; seed <= 40; ++seed) {
        std::mt19937 random{seed};
        const std::string text = random_scenario(random, *content);
        INFO("seed ", seed, "\n", text);
        const Scenario scenario = must(parse_scenario(text, "random.toml"));
        const Timeline fight = play(scenario, seed);
        for (const auto breach : {disorder, reused_place, hp_out_of_range, broken_derivation})
            CHECK(breach(fight) == "");
        CHECK(fold_drift(scenario, seed) == "");
        CHECK(recorders_differ(scenario, seed) == "");
        for (const auto& [rule, most] : {std::pair{"hit", 0.99}, {"critical", 0.85}})
            for (const auto& roll : rolls_of(fight, rule))
                CHECK(std::clamp(roll.chance.value, 0.01, most) == roll.chance.value);
    }
}

} // namespace
} // namespace rollscope::test
