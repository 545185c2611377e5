// Capacities, battles that must end, and what holds for any battle.
#include "engine/games/dq9/game.hpp"
#include "tests/engine/games/dq9/shorthand.hpp"
#include "tests/engine/games/invariants.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <random>

namespace rollscope::test {
namespace {

using namespace shorthand;

Encounter crowd(int members, int monsters) {
    Encounter encounter;
    for (int i = 0; i < members; ++i) encounter.member();
    for (int i = 0; i < monsters; ++i) encounter.monster();
    return encounter;
}

void check_invariants(const Scenario& scenario, Seed seed) {
    const Timeline fight = play(scenario, seed);
    for (const auto breach : {disorder, reused_place, hp_out_of_range, broken_derivation})
        CHECK(breach(fight) == "");
    CHECK(fold_drift(scenario, seed) == "");
    CHECK(recorders_differ(scenario, seed) == "");
}

TEST_CASE("four may fight eight, and one more on either side is refused") {
    CHECK(turn_order(crowd(4, 8).play()).size() == 12);
    CHECK(refusal(crowd(5, 1).checked()).contains("limit of 4"));
    CHECK(refusal(crowd(1, 9).checked()).contains("limit of 8"));
}

TEST_CASE("a member carries eight kinds of item at most") {
    Encounter encounter;
    std::string items = "level = 1";
    for (int i = 0; i < 9; ++i) {
        encounter.define("items", fmt::format("pebble-{}", i), "name = 'Pebble'");
        items += fmt::format(", items.pebble-{} = 1", i);
    }
    CHECK(refusal(encounter.member(items).monster().checked()).contains("limit of 8"));
}

TEST_CASE("with both sides standing after the last round, the battle is a draw") {
    const Timeline fight = Encounter{}.member("priorities = ['defend']").monster().play(1'000);
    CHECK(last_scene(fight).round == 1'000);
    CHECK(*fight.end() == event::End{Outcome::draw, "the round cap was reached"});
}

TEST_CASE("with no round cap a slow battle plays on, and its rounds count for experience") {
    // 45,000 HP at 50 a blow take about 900 rounds.
    Encounter encounter;
    encounter.define("monsters", "dummy", "experience = 500, stats.hp = 45000").member().monster();
    const Timeline fight = play(encounter.scenario(), 1);
    CHECK(fight.end()->outcome == Outcome::left);
    CHECK(last_scene(fight).round > 800);
    CHECK(all<event::Reward>(fight).at(0).amount == 500);
}

TEST_CASE("with no round cap a battle that nobody can win is unfinished after 1,000 rounds") {
    const Timeline fight = play(Encounter{}.member(wary).monster().scenario(), 1);
    CHECK(last_scene(fight).round == 1'000);
    CHECK(fight.end()->outcome == Outcome::unfinished);
}

TEST_CASE("lists that only lead to each other end in a plain attack") {
    const Timeline fight = Encounter{}
                               .define("monsters", "dummy",
                                       "lists = [{ moves = [{ list = 2 }] }, "
                                       "{ moves = [{ list = 1 }] }]")
                               .member()
                               .monster()
                               .play();
    CHECK(casts_of(fight, imp) == Texts{"attack"});
}

TEST_CASE("a battle of too many rolls is unfinished, and says why") {
    Encounter encounter = crowd(4, 8);
    encounter.rules("round_cap = 1000")
        .define("skills", "tickle",
                "name = 'Tickle', reach = 'all', hits = 16, effects = [{ type = 'ailment', status "
                "= 'sleep', chance = 0 }]")
        .moves("'tickle'");
    const Scenario scenario = encounter.scenario();
    CHECK(play(scenario, 1).end()->reason.contains("100,000"));
    CHECK(recorders_differ(scenario, 1) == "");
}

TEST_CASE("the shipped scenarios keep the invariants in both readings") {
    for (const char* name : {"dq9-slimes", "dq9-boss", "dq9-metal-hunt", "dq9-ambush"}) {
        for (const char* reading : {"rules.reading=guide", "rules.reading=decompiled"}) {
            INFO(std::string{name}, " ", std::string{reading});
            check_invariants(shipped(name, {reading}), 1);
        }
    }
}

class RandomBattle {
public:
    RandomBattle(const Value& content, unsigned seed) : content_(content), random_(seed) {}

    std::string text() {
        add("format = 2\ngame = 'dq9'\n[rules]\nround_cap = 15");
        add(fmt::format("scripted = {}", below(2) == 0));
        add(fmt::format("opening = '{}'", among({"normal", "surprise", "ambush", "random"})));
        for (const char* point : {"caps", "glow", "monster_tension", "spell_ward", "poison"})
            add(fmt::format("{} = '{}'", point, among({"guide", "decompiled"})));
        add("[content.monsters.chimera]\nname = 'Chimera'\nlook = 'dummy'\nlevel = 30\nactions = "
            "2");
        add("stats = { hp = 900, mp = 200, attack = 150, defence = 90, agility = 120 }");
        add(fmt::format("chooses = '{}'\nlists = [", among({"early", "late"})));
        for (const int other : {2, 1})
            add(fmt::format("{{ rule = '{}', moves = ['{}', {{ list = {} }}] }},",
                            among({"weights", "pairs", "in-order"}),
                            fmt::join(skills(10, true), "', '"), other));
        add("]");
        for (std::size_t left = 1 + below(4); left > 0; --left) add_member();
        for (std::size_t left = 1 + below(8); left > 0; --left) {
            add("[[fighters]]\nside = 'right'\nname = 'Foe'");
            add(fmt::format("monster = '{}'", below(2) == 0 ? "chimera" : key_of("monsters")));
        }
        return text_;
    }

private:
    std::size_t below(std::size_t count) { return random_() % count; }
    std::string among(const Texts& choices) { return choices[below(choices.size())]; }
    void add(const std::string& line) { text_ += line + "\n"; }

    std::string key_of(const char* collection) {
        const auto entries = content_[collection].members();
        for (;;)
            if (const std::string& key = entries[below(entries.size())].key;
                !dq9::game().gap_in(content_, collection, key))
                return key;
    }

    std::set<std::string> skills(std::size_t count, bool of_monster) {
        std::set<std::string> keys;
        while (keys.size() < count) {
            const std::string key = key_of("skills");
            const Value& skill = content_["skills"][key];
            if (!skill["kind"].text().starts_with("co") &&
                (of_monster || !skill["monsters_only"].flag()))
                keys.insert(key);
        }
        return keys;
    }

    void add_member() {
        add("[[fighters]]\nside = 'left'\nname = 'Hero'\nunrestricted = true");
        add(fmt::format("vocation = '{}'", key_of("vocations")));
        add(fmt::format("level = {}", 20 + below(80)));
        add(fmt::format("tension = {}", below(5)));
        add(fmt::format("glowing = {}", below(2) == 0));
        add(fmt::format("tactic = '{}'", among({"follow-orders", "show-no-mercy", "fight-wisely",
                                                "mix-it-up", "focus-on-healing", "dont-use-mp"})));
        add(fmt::format(
            "gear = ['mirror-shield', 'wand-mp-regeneration', {}]",
            among({"'sword', 'spiked-armour'", "'spear', 'sacrosanct-armour'", "'wand'", "'axe'",
                   "'boomerang'", "'deadly-knife'", "'falcon-blade', 'skull-helm'",
                   "'bad-axe', 'glombolero'", "'oak-staff', 'payback-pumps'", "'moon-axe'",
                   "'gringham-whip', 'skull-ring'"})));
        const std::string item = key_of("items");
        const auto known = skills(8, false);
        add(fmt::format("items.{} = 2\nskills = ['{}']", item, fmt::join(known, "', '")));
        Texts orders{"'coup'", "'defend'", fmt::format("{{ do = 'item', item = '{}' }}", item)};
        for (const std::string& key : known)
            orders.push_back(fmt::format("{{ do = 'skill', skill = '{}' }}", key));
        Texts rounds(below(12));
        for (std::string& order : rounds) order = among(orders);
        add(fmt::format("plan = [{}]", fmt::join(rounds, ", ")));
    }

    const Value& content_;
    std::mt19937 random_;
    std::string text_;
};

TEST_CASE("any party against any monsters keeps the invariants, under any options") {
    const Content content = shipped("dq9-boss").content;
    for (unsigned seed = 1; seed <= 100; ++seed) {
        const std::string text = RandomBattle{*content, seed}.text();
        INFO("seed ", seed, "\n", text);
        check_invariants(must(parse_scenario(text, "random.toml")), seed);
    }
}

} // namespace
} // namespace rollscope::test
