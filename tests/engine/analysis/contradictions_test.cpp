// Each kind of contradiction, planted, beside what an honest game may do.
#include "engine/analysis/audit/contradictions.hpp"
#include "engine/platform/files.hpp"
#include "engine/replay/replay.hpp"
#include "tests/engine/games/shipped.hpp"

#include <fmt/format.h>

namespace rollscope::test::contradictions {
namespace {

using namespace event;

constexpr FighterId ann{0};
constexpr FighterId bob{1};

// Of a fight in which Ann and Bob each have 30 of 40 HP, a line each: "2 hp: text".
std::string audit_of(const std::vector<EventBody>& bodies) {
    const Header header{
        .fighters = {{ann, "Ann", Side::left, 30, 40}, {bob, "Bob", Side::right, 30, 40}}};
    std::vector<Event> events;
    events.reserve(bodies.size());
    for (const EventBody& body : bodies) events.push_back({.body = body});
    std::string lines;
    for (const auto& [at, kind, text] : contradictions_in({header, std::move(events)}))
        lines += fmt::format("{}{} {}: {}", lines.empty() ? "" : "\n", at, name_of(kind), text);
    return lines;
}

Roll chance_roll(double chance, std::optional<double> draw, bool success, Steps steps = {}) {
    return {.rule = "hit",
            .draw = draw,
            .outcome = success ? 1.0 : 0.0,
            .chance = {chance},
            .steps = std::move(steps)};
}

Roll range_roll(double low, double high, double outcome, bool whole) {
    return {.rule = "die",
            .kind = RollKind::range,
            .outcome = outcome,
            .low = low,
            .high = high,
            .whole = whole};
}

Damage wound(Hp amount, Hp hp, Steps steps = {}) {
    return {.target = bob, .source = ann, .amount = amount, .hp = hp, .steps = std::move(steps)};
}

Heal cure(Hp amount, Hp hp) { return {.target = bob, .amount = amount, .hp = hp}; }
Status poison(StatusChange change) { return {bob, change, {"poison"}}; }
Action bite() { return {bob, "bite"}; }

TEST_CASE("an outcome that its draw and chance do not give is a contradiction") {
    CHECK(audit_of({chance_roll(0.75, 0.76, true)}) ==
          "0 outcome: The roll \"hit\" succeeds at a chance of 0.75, but its draw of 0.76 is over "
          "that, so it would fail");
    CHECK(audit_of({chance_roll(0.75, 0.74, false)}).ends_with("under that, so it would succeed"));
    CHECK(audit_of({chance_roll(0.75, 0.7501, true)}) != "");
    CHECK(audit_of({chance_roll(0, {}, true)}).ends_with("never succeeds"));
    CHECK(audit_of({chance_roll(1, {}, false)}).ends_with("always succeeds"));
    CHECK(
        audit_of({Roll{.rule = "aim", .kind = RollKind::pick, .choices = {{"a", 0}, {"b", 1}}}}) ==
        "0 outcome: The roll \"aim\" picks \"a\", but a choice of weight 0 is never picked");
}

TEST_CASE("a forced roll, and a draw that was rounded or cut, are no contradiction") {
    Roll forced = chance_roll(0.75, 0.9, true);
    forced.forced = true;
    CHECK(audit_of({forced, chance_roll(0.75, 0.75, true), chance_roll(0.75, 0.75, false),
                    chance_roll(1.0 / 3, 0.33, false), chance_roll(2.0 / 3, 0.67, true),
                    chance_roll(0.333, 0.33321, true), chance_roll(1, 1, true),
                    chance_roll(1.2, 0.5, true), chance_roll(0.01, {}, true)}) == "");
}

TEST_CASE("a number outside its range is a contradiction") {
    CHECK(audit_of({range_roll(1, 6, 7, true)}) ==
          "0 range: The roll \"die\" gives 7, but its range is 1 to 6");
    CHECK(audit_of({range_roll(1, 6, 2.5, true)}).ends_with("the whole numbers from 1 to 6"));
    CHECK(audit_of({range_roll(0.85, 1, 0.84, false)}) != "");
    CHECK(audit_of({chance_roll(0.5, 37, false)}).ends_with("draws 37, but a draw is from 0 to 1"));
    CHECK(audit_of({range_roll(1, 6, 1, true), range_roll(1, 6, 6, true),
                    range_roll(0.853, 1, 0.85, false), ResourceChange{ann, {"AP", 8, 6}}}) == "");
}

TEST_CASE("steps that do not add up, or end elsewhere, are one contradiction") {
    const Step base{"Base", Op::start, 8, 8};
    CHECK(
        audit_of({wound(15, 15, {base, {"Crit", Op::multiply, 1.5, 13}, {"", Op::add, 2, 15}})}) ==
        "0 steps: The step \"Crit\" gives 13, but 8 × 1.5 is 12");
    CHECK(audit_of({wound(9, 21, {base})}) == "0 steps: The damage is 9, but its steps end at 8");
    CHECK(audit_of({wound(11, 19, {base, {"Gear", Op::add, 3, 11, Unit::amount, {base}}})}) ==
          "0 steps: The step \"Gear\" uses 3, but its parts end at 8");
    CHECK(audit_of({wound(8, 22, {base, {"", Op::divide, 0, 8}})}).ends_with("is no number"));
    CHECK(audit_of({chance_roll(0.75, {}, true, {{"Aim", Op::start, 0.7, 0.7}})}) ==
          "0 steps: The chance is 0.75, but its steps end at 0.7");
}

TEST_CASE("steps may be rounded when printed, and an amount bounded with no step") {
    const Step ten{"", Op::start, 10, 10};
    Damage shielded = wound(4, 26, {ten});
    shielded.absorbed = 6;
    for (const EventBody& honest : std::vector<EventBody>{
             wound(10, 20, {ten, {"", Op::divide, 3, 3.33}, {"", Op::multiply, 3, 10}}),
             wound(9, 21, {ten, {"", Op::divide, 3, 3}, {"", Op::multiply, 3, 9}}),
             wound(12, 18, {ten, {"", Op::multiply, 1.25, 12.5}}),
             wound(0, 30, {ten, {"", Op::subtract, 14, -4}}),
             wound(30, 0, {ten, {"", Op::multiply, 5, 50}}), shielded,
             chance_roll(1, {}, true, {{"", Op::start, 1.1, 1.1}})})
        CHECK(audit_of({honest}) == "");
}

TEST_CASE("HP that do not follow from the amount are one contradiction, whichever the game kept") {
    const std::string fault = "0 hp: Bob is left with 25 HP, but 30 less 7 damage leaves 23";
    CHECK(audit_of({wound(7, 25), wound(5, 20), wound(5, 15)}) == fault);
    CHECK(audit_of({wound(7, 25), wound(5, 18), wound(5, 13)}) == fault);
    CHECK(audit_of({cure(20, 50), cure(1, 51), wound(5, 46)}) ==
          "0 hp: Bob is left with 50 HP, but a heal of 20 from 30 stops at its max_hp of 40");
    CHECK(audit_of({cure(5, 34)}).ends_with("but a heal of 5 from 30 gives 35"));
    CHECK(audit_of({wound(30, 0), Revival{bob, 41}}) ==
          "1 hp: Bob is revived with 41 HP, but its max_hp is 40");
    CHECK(audit_of({cure(20, 40), MaxHp{bob, 25}, wound(5, 20), wound(99, 0), Defeat{bob},
                    Revival{bob, 10}, cure(5, 15)}) == "");
}

TEST_CASE("a game may count HP on below 0, if it counts right") {
    CHECK(audit_of({wound(35, 0), wound(3, -8), cure(2, -6), cure(10, 4)}) == "");
    CHECK(audit_of({wound(35, 0), cure(10, 10)}) == "");
    CHECK(audit_of({wound(35, -9)}).ends_with("30 less 35 damage leaves -5"));
}

TEST_CASE("a fallen fighter who acts is one contradiction") {
    CHECK(audit_of({wound(30, 0), Defeat{bob}, bite(), bite(), Defeat{bob}}) ==
          "2 fallen: Bob uses \"bite\", but has fallen and was not revived");
    CHECK(audit_of({wound(30, 0), bite()}).ends_with("has 0 HP and was not revived"));
    CHECK(audit_of({Departure{bob}, bite()}).ends_with("has left the fight"));
    CHECK(audit_of({Defeat{bob}, Defeat{bob}}).starts_with("1 fallen: Bob falls, but has already"));
    CHECK(audit_of({Defeat{ann}, Turn{1, ann}, wound(5, 25)}).starts_with("2 fallen: Ann deals"));
}

TEST_CASE("the fallen may be revived, skip a turn or leave poison, and a last stand may go on") {
    CHECK(audit_of({wound(30, 0), Defeat{bob}, Revival{bob, 5}, bite()}) == "");
    CHECK(audit_of({Departure{bob}, Arrival{{bob, "Bob", Side::right, 12, 40}}, bite(),
                    wound(5, 7)}) == "");
    CHECK(audit_of({wound(30, 0), cure(5, 5), bite()}) == "");
    CHECK(audit_of({Defeat{bob}, Turn{1, bob}, Action{bob, "dead", {}, ActionKind::skip}}) == "");
    CHECK(audit_of({Defeat{ann}, wound(5, 25)}) == "");
    CHECK(audit_of({wound(30, 0), bite(), Defeat{bob}}) == "");
}

TEST_CASE("a status that ends before it began is one contradiction") {
    using enum StatusChange;
    CHECK(audit_of({poison(ended), poison(applied)}) ==
          "0 status: The status \"poison\" ends on Bob, but has not been applied");
    CHECK(
        audit_of({poison(applied), poison(ended), poison(ticked), poison(ticked), poison(ended)}) ==
        "2 status: The status \"poison\" ticks on Bob, but has already ended");
    CHECK(audit_of({poison(renewed), poison(ended), poison(applied), poison(applied),
                    poison(ticked), poison(ended)}) == "");
}

TEST_CASE("fighting after the end is one contradiction, and a reward is none") {
    CHECK(audit_of({End{}, Reward{ann, "gold", 5}, bite(), wound(5, 25), End{}}) ==
          "2 after_end: The fight has ended, but this action comes after that");
}

std::string first_fault_in(const Timeline& timeline) {
    const auto found = contradictions_in(timeline);
    return found.empty() ? "" : fmt::format("event {}: {}", found[0].event, found[0].text);
}

TEST_CASE("no shipped scenario's fight has a contradiction, and no stored replay") {
    for_each_fight(20, [](const Scenario& scenario, Seed seed) {
        CHECK(first_fault_in(play(scenario, seed)) == "");
    });
    const auto stored = files_in(ROLLSCOPE_SOURCE_DIR "/tests/stored/1.0.0/replays", ".replay");
    REQUIRE_FALSE(stored.empty());
    for (const auto& path : stored) CHECK(first_fault_in(must(load_replay(path)).timeline) == "");
}

} // namespace
} // namespace rollscope::test::contradictions
