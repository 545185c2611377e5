// Every number of every game at the ends of its range. ./run sanitize sees any overflow here.
#include "engine/games/registry.hpp"
#include "engine/schema/checker.hpp"
#include "tests/engine/games/invariants.hpp"

#include <random>
#include <set>

namespace rollscope::test {
namespace {

bool is_numeric(const Field& field) {
    return field.type == FieldType::integer || field.type == FieldType::number ||
           field.type == FieldType::rate;
}

void check_ranges(const Field& field) {
    if (is_numeric(field)) {
        CAPTURE(field.key);
        CHECK(field.min <= field.max);
        // What an editor shows as a percentage can be typed as one.
        if ((field.label + field.group).contains('%'))
            CHECK((field.percent_points || field.type == FieldType::rate));
        CHECK(std::max(-field.min, field.max) <= limit::amount);
    }
    for (const Field& inner : field.fields) check_ranges(inner);
}

// Calls `visit` for each number that is there or could be, with the keys that lead to its field.
void for_each_number(Value& value, const Field& field, const std::string& kind,
                     const std::function<void(Value&, const Field&, const std::string&)>& visit) {
    if (is_numeric(field)) return visit(value, field, kind);
    if (value.is_null()) return;
    if (field.type == FieldType::variant) {
        const Field& record = *field.find(value[field.tag].text());
        for_each_number(value, record, kind + record.key, visit);
    } else if (field.type == FieldType::list) {
        for (Value& item : value.as_list()) for_each_number(item, field.item(), kind, visit);
    } else if (field.type == FieldType::map) {
        for (Member& member : value.as_table())
            for_each_number(member.value, field.fields.front(), kind, visit);
    } else if (field.type == FieldType::record) {
        for (const Field& inner : field.fields)
            if (is_numeric(inner) || !value[inner.key].is_null())
                for_each_number(value.slot(inner.key), inner, kind + '.' + inner.key, visit);
    }
}

// A game may refuse a mix of values. True if it played.
bool plays_soundly(const Value& written) {
    const auto scenario = resolve(written, Shipped::unused);
    if (!scenario) return false;
    const auto end = scenario->matchup->play_out(1, nullptr);
    REQUIRE(end->progress().outcome);
    if (end->progress().rolls > 1'500) return true;
    const Timeline fight = play(*scenario, 1);
    CHECK(fight.end()->outcome == *end->progress().outcome);
    CHECK(hp_out_of_range(fight) == "");
    CHECK(disorder(fight) == "");
    return true;
}

TEST_CASE("every numeric field of every game has a range") {
    for (const Game* game : games()) {
        check_ranges(whole_field(*game));
        for (const Formula& formula : game->formulas) check_ranges(formula.inputs);
    }
}

TEST_CASE("each kind of number plays at either end of its range") {
    std::set<std::string> played;
    for (const ShippedScenario& entry : shipped_scenarios()) {
        const Scenario scenario = shipped(entry.name);
        Value written = scenario.resolved;
        for_each_number(written, whole_field(*scenario.game), entry.game,
                        [&](Value& number, const Field& field, const std::string& kind) {
                            for (const double end : {field.min, field.max}) {
                                if (!played.insert(kind + (end == field.min ? "-" : "+")).second)
                                    continue;
                                INFO(entry.name, ": ", kind, " = ", end);
                                const Value before = std::exchange(number, end);
                                plays_soundly(written);
                                number = before;
                            }
                        });
    }
    CHECK(played.size() > 800);
}

using Turns = std::span<std::pair<Value*, Value>>;

// Makes as many of the changes as the game takes, trying halves where it refuses the whole.
void turn(const Value& written, Turns turns) {
    const auto swap_all = [&] {
        for (auto& [number, other] : turns) std::swap(*number, other);
    };
    swap_all();
    if (resolve(written, Shipped::unused)) return;
    swap_all();
    if (turns.size() == 1) return;
    turn(written, turns.first(turns.size() / 2));
    turn(written, turns.subspan(turns.size() / 2));
}

TEST_CASE("many numbers at their ends together still play") {
    for (const ShippedScenario& entry : shipped_scenarios()) {
        const Scenario scenario = shipped(entry.name);
        for (const unsigned rarity : {2U, 5U, 11U, 23U}) {
            INFO(entry.name, ", one number in ", rarity);
            std::mt19937 dice{rarity};
            Value written = scenario.resolved;
            std::vector<std::pair<Value*, Value>> turns;
            // The first pass makes a slot for each number, and the second can then point at them.
            for (int pass = 0; pass < 2; ++pass) {
                turns.clear();
                for_each_number(written, whole_field(*scenario.game), "",
                                [&](Value& number, const Field& field, const std::string& kind) {
                                    if (kind != ".rules.round_cap" && dice() % rarity == 0)
                                        turns.emplace_back(&number,
                                                           dice() % 4 == 0 ? field.min : field.max);
                                });
            }
            turn(written, turns);
            CHECK(plays_soundly(written));
        }
    }
}

TEST_CASE("fighters who cannot hurt each other end in a draw, in every game") {
    const std::string cap = "rules.round_cap=1000";
    for (const Scenario& stalemate :
         {shipped("sxs-plain", {cap, "fighters.0.techniques=[]", "fighters.1.techniques=[]"}),
          shipped("dofus-duel",
                  {cap, "rules.map='L # R'", "fighters.0.spells=[]", "fighters.1.spells=[]"}),
          shipped("bloodwars-duel",
                  {cap, "fighters.0.stats.dodge=100", "fighters.1.stats.dodge=100"}),
          shipped("dq9-boss", {cap, "fighters.0.plan=[]", "fighters.0.priorities=[defend]",
                               "content.monsters.wight-knight.lists=[{rule='weights', "
                               "moves=[{skill='defend'}]}]"})})
        CHECK_MESSAGE(play(stalemate, 1).end()->outcome == Outcome::draw, stalemate.title());
}

} // namespace
} // namespace rollscope::test
