// Every shipped Charm and Fantomon is played on the grid, and all its parts are found in the
// events.
#include "engine/games/sword_x_staff/content/compiler.hpp"
#include "engine/games/sword_x_staff/content/written_companions.hpp"
#include "engine/games/sword_x_staff/game.hpp"
#include "engine/schema/checker.hpp"
#include "tests/engine/games/sword_x_staff/charm_traces.hpp"
#include "tests/engine/games/sword_x_staff/wearers.hpp"

#include <fmt/ranges.h>

namespace rollscope::test {
namespace {

const Value& catalogue() {
    static const Content shipped = must(shipped_content(sxs::game()));
    return *shipped;
}

// A way to vary the brawl, for what does not happen in every fight.
using Twist = std::function<void(Duel&)>;

Twist of_element(const std::string& element) {
    return [=](Duel& duel) { duel.define("techniques", "sweep", "element = '" + element + "'"); };
}

Twist with_foes(const std::string& stats) {
    return [=](Duel& duel) {
        for (const FighterId foe : {right, third, fourth, fifth}) duel.stats(foe, stats);
    };
}

const std::vector<Twist>& twists() {
    static const std::vector<Twist> all{
        of_element("fire"),
        of_element("water"),
        of_element("wind"),
        of_element("light"),
        of_element("dark"),
        [](Duel& duel) {
            for (const char* key : {"sweep", "mend", "call", "brace"})
                duel.define("techniques", key, "cooldown = 2");
        },
        [](Duel& duel) { duel.define("techniques", "sweep", "aim = { at = 'unit', range = 1 }"); },
        with_foes("atk = 600000"),
        with_foes("atk = 40000000"),
        with_foes("atk = 40000000, spd = 4000000"),
        with_foes("hp = 3000000"),
        [](Duel& duel) { duel.fighter(left, "fantomon.adult = false"); }};
    return all;
}

// Two against four. The left fighter sweeps, heals, summons, shields itself and counters. Its foes
// walk up, push it about and weaken it, and one counters. One of them and its ally are frail.
Skirmish brawl(std::string_view loadout) {
    Skirmish fight = champions_among({{10, 6}, {9, 6}, {6, 10}, {14, 10}}, {{10, 11}});
    fight.rules("round_cap = 14, collisions = false").fighter(left, loadout);
    fight.stats(left, "def = 100000, crit_rate = 0.4, block_rate = 0.3, spd = 10001")
        .stats(third, "hp = 2500000")
        .stats(sixth, "hp = 20000000");
    fight.status("guard-up", "shield = { of = 'max-hp', coefficient = 0.01 }").status("cheer", "");
    fight.define("summons", "imp", "hp = 0.01, atk = 0.1, def = 0, spd = 1, life = 1, move = 0");

    fight.attack(left, "sweep", "aim = 'self', area = { shape = 'diamond', size = 4 }", R"(
        { do = 'apply', status = 'erosion', chance = 0.3, turns = 1 },
        { do = 'apply', status = 'frozen', chance = 0.1, turns = 1 },
        { do = 'apply', status = 'taunt', chance = 0.3, turns = 1 },
        { do = 'apply', status = 'wet', chance = 0.3, turns = 1 },
        { do = 'apply', status = 'burn', chance = 0.1, turns = 1 },
        { do = 'apply', status = 'wind-orb', on = 'self', chance = 0.3 })");
    fight.support(left, "mend", "aim = 'self', area = { shape = 'diamond', size = 9 }",
                  "{ do = 'heal', on = 'ally', coefficient = 0.03 }");
    fight.support(left, "call", "", "{ do = 'summon', unit = 'imp' }");
    fight.support(left, "brace", "",
                  "{ do = 'apply', on = 'self', status = 'guard-up', turns = 2 }");
    for (const FighterId who : {left, right})
        fight.when(who, "riposte", "on = 'hit-taken', chance = 0.2",
                   "{ do = 'strike', coefficient = 0.1 }");

    for (const FighterId foe : {right, third, fourth, fifth}) {
        fight.stats(foe, "atk = 5000000, def = 100000, effect_res = 10");
        fight.attack(foe, "quake", "aim = 'self', area = { shape = 'diamond', size = 2 }", R"(
            { do = 'push', chance = 0.15 },
            { do = 'apply', status = 'weak-1', chance = 0.3, turns = 2 },
            { do = 'apply', status = 'cheer', on = 'self', turns = 2 })");
    }
    return fight;
}

struct Subject {
    std::string_view collection;
    std::unique_ptr<const sxs::Ability> ability;
};

template <class Entry>
Subject subject(const std::string& key) {
    return {Entry::collection,
            must(sxs::compile(entry_of<Entry>(catalogue(), key), {}, catalogue()))};
}

// Plays brawls until nothing is missing, and gives what still is.
Traces missing_traces(std::string_view loadout, std::span<const Subject> subjects) {
    Traces missing;
    for (const Subject& one : subjects) {
        Traces due = traces_due(*one.ability);
        REQUIRE_FALSE(due.empty());
        missing.merge(due);
    }
    for (const Twist& twist : twists()) {
        Skirmish fight = brawl(loadout);
        twist(fight);
        Value resolved = fight.scenario().resolved;
        for (const Subject& one : subjects)
            mark_triggers(resolved.slot("content"), one.collection, *one.ability);
        const Scenario marked = must(resolve(std::move(resolved), Shipped::unused));
        for (Seed seed = 1; seed <= 3; ++seed) {
            const Timeline played = play(marked, seed);
            CHECK(all<event::Overflow>(played).empty());
            for (const std::string& trace : traces_in(played)) missing.erase(trace);
            if (missing.empty()) return missing;
        }
    }
    return missing;
}

TEST_CASE("every Charm leaves a trace of each of its triggers, effects and modifiers") {
    const auto keys = keys_of(catalogue()["charms"]);
    CHECK(keys.size() == 114);
    for (const std::string& key : keys) {
        CAPTURE(key);
        const std::string role = entry_of<sxs::CharmEntry>(catalogue(), key).classes.at(0);
        const auto loadout =
            fmt::format("class = '{}', charms = ['{}'], fantomon.kind = 'none'", role, key);
        const Traces missing = missing_traces(loadout, std::array{subject<sxs::CharmEntry>(key)});
        CHECK(fmt::to_string(fmt::join(missing, "; ")) == "");
    }
}

TEST_CASE("every Fantomon leaves a trace of its support, its adult's skills and its passive") {
    auto keys = keys_of(catalogue()["fantomon"]);
    std::erase(keys, "none");
    CHECK(keys.size() == 19);
    std::size_t skills = 0;
    for (const std::string& key : keys) {
        CAPTURE(key);
        const auto entry = entry_of<sxs::FantomonEntry>(catalogue(), key);
        std::vector<Subject> subjects;
        subjects.push_back(subject<sxs::CompanionCharm>(entry.support.value()));
        for (const std::string& skill : entry.techniques)
            subjects.push_back(subject<sxs::CompanionTechnique>(skill));
        for (const std::string& passive : entry.charms)
            subjects.push_back(subject<sxs::CompanionCharm>(passive));
        skills += subjects.size();
        const auto loadout =
            fmt::format("fantomon = {{ kind = '{}', adult = {}, gauge_bonus = 999 }}", key,
                        entry.gauge_full.has_value());
        CHECK(fmt::to_string(fmt::join(missing_traces(loadout, subjects), "; ")) == "");
    }
    CHECK(skills == 58);
}

} // namespace
} // namespace rollscope::test
