// What the log, the CSV and the rulebook say of rolls, resources and options.
#include "engine/base/figures.hpp"
#include "engine/base/text.hpp"
#include "engine/report/narration.hpp"
#include "engine/report/text_log.hpp"
#include "engine/report/timeline_csv.hpp"
#include "engine/report/wording.hpp"
#include "tests/engine/games/shipped.hpp"
#include "tests/engine/scenario/small_duel.hpp"

#include <map>
#include <set>

namespace rollscope::test {
namespace {

using SettingList = std::vector<std::string>;

std::string log_of(const std::string& fault, const SettingList& settings = {}) {
    return to_text(play(must(load_scenario(fault_file(fault), settings)), 1), Colour::off);
}

TEST_CASE("the log gives the chance of what happened") {
    // Half of 2 AP left in 6 is a 16.7% chance of losing one.
    check_has(log_of("dofus/late-glyph"), {"1 AP dodged (83.3% likely)"});
}

TEST_CASE("a fumble, a betrayal and the end of a boon are the luck of the foes") {
    std::map<std::string, int> met;
    for_each_fight(5, [&](const Scenario& scenario, Seed seed) {
        const Timeline fight = play(scenario, seed);
        for (const auto& roll : all<event::Roll>(fight)) {
            if (roll.rule != "failure" && roll.rule != "betrayal" && roll.rule != "ending")
                continue;
            bool ends_ailment = false;
            if (roll.rule == "ending") {
                const auto at = fight.rolls()[index(roll.id)];
                if (!roll.succeeded()) continue;
                ends_ailment = is_one_of(fight.card_of(at + 1)->tone, Tone::control, Tone::debuff);
            }
            CHECK((side_favoured_by(fight, roll) == fight.fighter(roll.actor).side) ==
                  ends_ailment);
            ++met[roll.rule];
        }
    });
    CHECK(met["failure"] > 0);
    CHECK(met["ending"] > 0);
}

TEST_CASE("a drain of MP has its amount in the log, and one that finds none says so") {
    check_has(log_of("dq9/mp-drain-in-log"), {"Post −37 MP", "Mage +37 MP"});
    check_has(log_of("dq9/mp-drain-in-log", {"fighters.1.mp=0"}), {"no effect on Post"});
}

TEST_CASE("every change of a resource has its amount in the log, and every line has words") {
    for_each_fight(3, [](const Scenario& scenario, Seed seed) {
        const Timeline fight = play(scenario, seed);
        const auto lines = narrate(fight);
        for (const LogLine& line : lines)
            CHECK_MESSAGE(line.text.find_first_not_of("0123456789. s") != std::string::npos,
                          line.event);
        for (const EventIndex at : indices_of<event::ResourceChange>(fight)) {
            const auto& [id, now] = *fight[at].as<event::ResourceChange>();
            const auto before = fight.scene_after(at - 1)[id].resources;
            const std::int64_t change =
                now.value - std::ranges::find(before, now.key, &Resource::key)->value;
            const LogLine& line = *(std::ranges::upper_bound(lines, at, {}, &LogLine::event) - 1);
            const std::string unit =
                now.key == "Attacks" && std::abs(change) == 1 ? "Attack" : now.key;
            const std::string amount = with_sign(change) + " " + unit;
            if (change == 0 || line.text.contains(amount)) continue;
            // Else it is beside the hit that brought it.
            const auto hit = fight.enclosing<event::Hit>(at);
            const auto told = std::ranges::find_if(lines, [&](const LogLine& one) {
                return hit && one.affected == id && fight.enclosing<event::Hit>(one.subject) == hit;
            });
            REQUIRE_MESSAGE(told != lines.end(), line.text);
            CHECK_MESSAGE(told->aside.contains(amount), told->text);
        }
    });
}

TEST_CASE(
    "what a hit adds to a gauge, and a modifier that holds in it, have no lines of their own") {
    const auto lines =
        narrate(play(shipped("sxs-team", {"fighters.1.unrestricted=true",
                                          "fighters.1.charms=['tactical-adaptation']"}),
                     1));
    for (const std::string words : {"+6 Fantasmia", "in this hit"}) {
        CAPTURE(words);
        CHECK(std::ranges::none_of(lines, [&](auto& line) { return line.text.contains(words); }));
        CHECK(std::ranges::any_of(lines, [&](const LogLine& line) {
            return line.aside.contains(words) && !line.amount.empty();
        }));
    }
}

TEST_CASE("each row of the CSV has its figures") {
    const std::map<std::string_view, std::vector<std::string_view>> needed{
        {"resource", {"value", "max"}},        {"stat", {"value"}},    {"max_hp", {"max"}},
        {"move", {"x", "y", "cells", "kind"}}, {"decision", {"text"}}, {"note", {"text"}},
        {"arrival", {"target", "hp", "side"}}, {"status", {"stacks"}}, {"battlefield", {"stacks"}}};
    std::set<std::string> seen;
    for_each_fight(1, [&](const Scenario& scenario, Seed seed) {
        // Commas within quotes are dropped, so that the rest separate the cells.
        std::string csv = to_csv(play(scenario, seed));
        bool quoted = false;
        std::erase_if(csv, [&](char letter) { return (quoted ^= letter == '"') && letter == ','; });
        const auto rows = split(csv, '\n');
        const auto columns = split(rows.front(), ',');
        for (const std::string_view row : std::span{rows}.subspan(1, rows.size() - 2)) {
            const auto cells = split(row, ',');
            const auto cell = [&](std::string_view column) {
                return cells.at(std::ranges::find(columns, column) - columns.begin());
            };
            if (cell("kind") == "range") CHECK_FALSE((cell("low").empty() || cell("high").empty()));
            if (!needed.contains(cell("type"))) continue;
            seen.emplace(cell("type"));
            for (const std::string_view column : needed.at(cell("type")))
                CHECK_MESSAGE(!cell(column).empty(), row);
        }
    });
    for (const char* type : {"resource", "stat", "move", "decision", "arrival", "status"})
        CHECK(seen.contains(type));
    check_has(to_csv(play(must(load_scenario(fault_file("dofus/late-glyph"))), 1)),
              {",forced,reason,kind,", ",1 AP,", ",dodged\n"});
}

TEST_CASE("a rule's sentence follows its option") {
    struct Case {
        const char* scenario;
        const char* setting;
        const char* rule;
        const char* words;
    };
    for (const auto& [name, setting, rule, words] : std::to_array<Case>(
             {{"dofus-slow-down", "wisdom_divisor=4", "removal", "Wisdom ÷ 4"},
              {"dofus-duel", "heals=intelligence", "heal", "Intelligence alone"},
              {"bloodwars-duel", "server=moria", "hit", "70 + 3 ×"},
              {"bloodwars-duel", "factor=2.5", "hit", "70 + 2.5 ×"},
              {"bloodwars-duel", "luck_rule=shift", "hit", "shifted by luck"},
              {"bloodwars-duel", "luck_rule=shift", "luck-ceiling", "90% before"},
              {"bloodwars-duel", "initiative=highest", "initiative", "the highest"},
              {"bloodwars-duel", "first_blow=first-hit", "first-blow-lost", "waits"},
              {"bloodwars-duel", "hit_floor=25", "luck-floor", "at least 25%"},
              {"bloodwars-duel", "luck_rounding=exact", "luck-floor", "not rounded"},
              {"bloodwars-duel", "luck_deficit=subtracts", "luck-deficit", "is taken from"},
              {"bloodwars-duel", "defence=first", "rounding", "the rest is multiplied"},
              {"bloodwars-duel", "dodge_cap=60", "dodge-cap", "60% at most"},
              {"sxs-duel", "stage=false", "stage", "are off"},
              {"sxs-duel", "governor=false", "governor", "is off"},
              {"sxs-duel", "counters=technique-hits", "counter", "It answers only"},
              {"sxs-duel", "at_cap=draw", "round-cap", "is a draw"},
              {"sxs-duel", "damp=adds", "damp", "is added"},
              {"dq9-solo", "caps=decompiled", "multipliers", "and the cap."},
              {"dq9-solo", "reading=decompiled", "ending", "a spell ward"},
              {"dq9-solo", "coups=false", "glow", "Nobody glows"}})) {
        CAPTURE(std::string{setting});
        const Timeline changed = play(shipped(name, {std::string{"rules."} + setting}), 1);
        check_has(changed.rule(rule)->sentence, {words});
        const auto usual = shipped(name).game->rulebook();
        CHECK_FALSE(std::ranges::find(usual, rule, &RuleEntry::key)->sentence.contains(words));
    }
}

} // namespace
} // namespace rollscope::test
