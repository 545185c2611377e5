// Chance, range and pick rolls with plain, forced, resumed and scripted dice.
#include "engine/sim/dice.hpp"
#include "engine/sim/recorder.hpp"
#include "engine/sim/referee.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace rollscope::test {
namespace {

constexpr auto rules = rolled_rules({{{"luck", "Luck", Basis::assumed, "A roll."}, "yes", "no"},
                                     {{"guard", "Guard", Basis::assumed, "A roll."},
                                      "yes",
                                      "no",
                                      Phrasing::quoted,
                                      Credit::target}});
constexpr const RolledRule& luck = listed_in(rules, "luck");
constexpr const RolledRule& guard = listed_in(rules, "guard");
constexpr FighterRef hero{FighterId{0}, Side::left};
constexpr FighterRef villain{FighterId{1}, Side::right};

// Makes each roll at a new place.
template <Notes Noted = Notes::on>
struct Table {
    Dice dice;
    std::remove_reference_t<RecorderOf<Noted>> recorder{};
    Progress progress{};

    struct Rolling {
        Progress progress;
    };

    auto roll(const auto& make) {
        Referee<Rolling, Noted> referee{{progress}, dice, recorder};
        const auto outcome = make(referee);
        progress = referee.state.progress;
        return outcome;
    }
    RollSite site() const {
        return {dice.origin().at(axis::hit(progress.rolls)), hero, villain, "Stun"};
    }

    bool chance(double odds, const RolledRule& rule = luck) {
        return roll([&](auto& referee) {
            return referee.chance(rule, site(),
                                  Derivation<double, Noted>{"Odds", odds, Unit::rate});
        });
    }

    int range(int low, int high) {
        return roll([&](auto& referee) { return referee.range(luck, site(), low, high); });
    }

    std::size_t pick(const std::vector<double>& weights) {
        return roll([&](auto& referee) {
            return referee.pick(luck, site(), weights,
                                [](std::size_t i) { return std::to_string(i); });
        });
    }

    std::vector<event::Roll> rolls() {
        std::vector<event::Roll> made;
        for (const Event& now : FullRecorder{recorder}.finish())
            made.push_back(*now.as<event::Roll>());
        return made;
    }
};

std::vector<Force> forces_of(std::initializer_list<double> outcomes) {
    std::vector<Force> forces;
    for (const double outcome : outcomes)
        forces.push_back({static_cast<RollId>(forces.size()), outcome});
    return forces;
}

TEST_CASE("a chance roll records its id, rule, parties, odds, draw and outcome") {
    Table<> table{Dice{7}};
    table.chance(0.5);
    const bool success = table.chance(0.25);
    const event::Roll roll = table.rolls().at(1);
    CHECK(roll.id == RollId{1});
    CHECK(roll.rule == "luck");
    CHECK(roll.actor == hero.id);
    CHECK(roll.target == villain.id);
    CHECK(roll.about == "Stun");
    CHECK(roll.chance == Chance{0.25});
    CHECK(roll.succeeded() == success);
    CHECK(success == (roll.draw < 0.25));
}

TEST_CASE("a chance is cut to 0% and 100%, and such rolls are recorded") {
    Table<> table{Dice{7}};
    CHECK_FALSE(table.chance(-0.5));
    CHECK(table.chance(1.5));
    CHECK(table.rolls().at(0).chance == Chance{0});
    CHECK(table.rolls().at(1).chance == Chance{1});
    CHECK(table.rolls().at(1).steps.back().op == Op::at_most);
}

TEST_CASE("a draw equal to the chance fails") {
    Table<> probe{Dice{7}};
    probe.chance(0.5);
    const double draw = probe.rolls().at(0).draw.value();
    CHECK_FALSE(Table<>{Dice{7}}.chance(draw));
    CHECK(Table<>{Dice{7}}.chance(std::nextafter(draw, 1.0)));
}

TEST_CASE("a forced roll keeps its natural draw, and the others are untouched") {
    Table<> natural{Dice{7}};
    natural.chance(0.5);
    const bool success = natural.chance(0.5);
    natural.chance(0.5);

    const std::vector<Force> forces{{RollId{1}, success ? 0.0 : 1.0}};
    Table<> forced{Dice::forced(7, forces)};
    for (int i = 0; i < 3; ++i) forced.chance(0.5);
    auto expected = natural.rolls();
    expected[1].outcome = forces[0].outcome;
    expected[1].forced = true;
    CHECK(forced.rolls() == expected);
}

TEST_CASE("an outcome that a roll cannot have is not forced") {
    const auto forces = forces_of({1, 0, 0.5, 7, 2.5, 1, 3, std::nan("")});
    Table<> table{Dice::forced(7, forces)};
    CHECK_FALSE(table.chance(0));
    CHECK(table.chance(1));
    table.chance(0.5);
    table.range(1, 6);
    table.range(1, 6);
    CHECK(table.pick({1, 0, 1}) != 1);
    table.pick({1, 1, 1});
    table.range(1, 6);
    CHECK(std::ranges::none_of(table.rolls(), &event::Roll::forced));
}

TEST_CASE("a range and a pick can be forced to any outcome that they can have") {
    const auto forces = forces_of({-3, 6, 0, 2});
    Table<> table{Dice::forced(7, forces)};
    CHECK(table.range(-3, 6) == -3);
    CHECK(table.range(-3, 6) == 6);
    CHECK(table.pick({1e-9, 0, 1}) == 0);
    CHECK(table.pick({1, 0, 1e-9}) == 2);
    const auto rolls = table.rolls();
    CHECK(std::ranges::all_of(rolls, &event::Roll::forced));
    CHECK((rolls[0].kind == RollKind::range && rolls[0].low == -3 && rolls[0].high == 6 &&
           rolls[0].whole));
    CHECK(rolls[3].choices == std::vector<Choice>{{"0", 1}, {"1", 0}, {"2", 1e-9}});
}

TEST_CASE("a game maps a draw to a number in its own way") {
    Table<> table{Dice{7}};
    const double value = table.roll([&](auto& referee) {
        return referee.range(luck, table.site(), 0.9, 1.1,
                             [](double draw) { return 1.1 - draw / 5; });
    });
    const event::Roll roll = table.rolls().at(0);
    CHECK(value == 1.1 - roll.draw.value() / 5);
    CHECK(roll.outcome == value);
    CHECK_FALSE(roll.whole);
}

// With 60,000 rolls no count has a standard error over 123; the margin is 500.
TEST_CASE("each number of a range is as likely, and a pick follows its weights") {
    Table<Notes::off> table{Dice{7}, {nullptr, nullptr}};
    std::array<int, 6> faces{};
    std::array<int, 5> picks{};
    for (int i = 0; i < 60'000; ++i) {
        ++faces.at(table.range(-2, 3) + 2);
        ++picks.at(table.pick({0, 1, 0, 3, 0}));
    }
    for (const int count : faces) CHECK(std::abs(count - 10'000) < 500);
    CHECK(std::abs(picks[1] - 15'000) < 500);
    CHECK(picks[1] + picks[3] == 60'000);
}

TEST_CASE("resumed dice repeat their outcomes and then draw from the fresh seed") {
    const std::vector<double> repeated{1, 4};
    Table<> resumed{Dice::resumed(9, repeated)};
    CHECK(resumed.chance(1e-9));
    CHECK(resumed.range(1, 1000) == 4);
    Table<> fresh{Dice{9}};
    fresh.progress.rolls = 2;
    CHECK(resumed.range(1, 1'000'000) == fresh.range(1, 1'000'000));
}

TEST_CASE("scripted dice serve open rolls by rule, and fail those that have no line") {
    std::vector<ScriptedRoll> script{{"guard", 1}, {"luck", 1}, {"other", 1}};
    Table<> table{Dice::scripted(script)};
    CHECK_FALSE(table.chance(0));
    CHECK(table.chance(1e-9));
    CHECK_FALSE(table.chance(0.999));
    CHECK(table.chance(1e-9, guard));
    REQUIRE(script.size() == 1);
    CHECK(script[0].rule == "other");
}

TEST_CASE("the tally credits a roll to the side whose luck it is") {
    Tally tally;
    std::vector<ScriptedRoll> script{{"guard", 1}};
    Table<Notes::off> table{Dice::scripted(script), {&tally, nullptr}};
    table.chance(0.25, guard);
    table.chance(0.5, guard);
    table.chance(0);
    const Tally::Rolls& guards = tally.rolls[index(Side::right)][guard.tally_slot];
    CHECK(guards.count == 2);
    CHECK(guards.successes == 1);
    CHECK(static_cast<double>(guards.expected) == 0.75 * Tally::chance_scale);
    CHECK(tally.rolls[index(Side::left)][luck.tally_slot].count == 1);
}

TEST_CASE("the recorder nests causes by scope and never lets time fall") {
    FullRecorder recorder;
    const auto note = [] { return event::Note{}; };
    recorder.open(note);
    recorder.wait_until(Time{500});
    recorder.emit(note);
    {
        const auto scope = recorder.under_last();
        recorder.wait_until(Time{100});
        recorder.emit(note);
    }
    recorder.emit(note);
    recorder.open(note);
    const auto events = std::move(recorder).finish();
    std::vector<int> causes;
    causes.reserve(events.size());
    for (const Event& now : events) causes.push_back(now.cause ? static_cast<int>(*now.cause) : -1);
    CHECK(causes == std::vector{-1, 0, 1, 0, -1});
    CHECK(events[2].time == Time{500});
}

} // namespace
} // namespace rollscope::test
