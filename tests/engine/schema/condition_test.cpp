// The syntax of conditions, with a small vocabulary.
#include "engine/schema/condition.hpp"
#include "tests/support/fights.hpp"

namespace rollscope::test {
namespace {

enum class Measure : std::uint8_t { hp, hp_share, yes, no, winner, has, sum };

Checked<Condition> parse(const Value& text) {
    const auto status =
        one_of({"poison", "Slow Down", "Bob (main)", "Stop, Thief", "Ann \"Red\" :)", "Straße"},
               "a status");
    const std::vector<Term> vocabulary{
        {"self.hp", Measure::hp, Measure::hp_share},
        {"target.hp", {Measure::hp, true}, Variable{Measure::hp_share, true}},
        {"yes", Measure::yes},
        {"no", Measure::no},
        {.name = "winner",
         .variable = Measure::winner,
         .words = {{"left", 0},
                   {"right", 1},
                   {"Bob (main)", 1},
                   {"Salt and Pepper", 1},
                   {"Воин", 1},
                   {"勇者", 0}}},
        {"has", Measure::has, {}, {status}},
        {"sum", Measure::sum, {}, {status, status}}};
    return Condition::parse(text, vocabulary);
}

// Of 200 HP the fighter has 90 and its target 120. The right side has won.
bool holds(const Value& text) {
    return must(parse(text)).holds([](const Variable& variable) -> double {
        const double hp = variable.of_target ? 120 : 90;
        switch (static_cast<Measure>(variable.id)) {
        case Measure::hp: return hp;
        case Measure::hp_share: return hp / 200;
        case Measure::has: return variable.arguments[0];
        case Measure::sum: return 10 * variable.arguments[0] + variable.arguments[1];
        case Measure::no: return 0;
        default: return 1;
        }
    });
}

doctest::String why(const std::string& text) { return refusal(parse(text)).c_str(); }

TEST_CASE("no condition always holds") { CHECK(holds({})); }

TEST_CASE("each comparison holds under, at or over its number as its sign says") {
    for (const auto& [sign, expected] : {std::pair{"<", "001"},
                                         {"<=", "011"},
                                         {"==", "010"},
                                         {"=", "010"},
                                         {"!=", "101"},
                                         {">=", "110"},
                                         {">", "100"}}) {
        std::string found;
        for (const char* number : {"89", "90", "90.5"})
            found += holds(std::string{"self.hp"} + sign + number) ? '1' : '0';
        CHECK_MESSAGE(found == expected, std::string{sign});
    }
}

TEST_CASE("either side may be a name, and a name alone holds when it is not zero") {
    CHECK(holds("self.hp < target.hp"));
    CHECK(holds("-1 < self.hp"));
    CHECK(holds("yes"));
    CHECK_FALSE(holds("no"));
}

TEST_CASE("against a percentage a name stands for its share") {
    CHECK(holds("self.hp == 45%"));
    CHECK(holds("50 % < target.hp"));
    CHECK_FALSE(holds("self.hp < 50"));
}

TEST_CASE("not binds before and, and before or, unless brackets say otherwise") {
    CHECK(holds("yes or yes and no"));
    CHECK(holds("no and yes or yes"));
    CHECK_FALSE(holds("(yes or yes) and no"));
    CHECK_FALSE(holds("not no and no"));
    CHECK(holds("not (no and no)"));
    CHECK(holds("not not yes"));
    CHECK(holds("not self.hp > 100"));
}

TEST_CASE("a name may take a word, or names in brackets, in any case") {
    CHECK(holds("Winner == RIGHT AND winner != left"));
    CHECK(holds("has( slow down ) and not has(poison)"));
    CHECK(holds("sum(Slow Down, poison) == 10"));
}

TEST_CASE("a name may be in any alphabet, have brackets, or be in quotes") {
    for (const char* text :
         {"has(Bob (main)) == 2", R"x(has("Bob (main)") == 2)x", "has( 'bob (main)' ) == 2",
          "sum(“Stop, Thief”, Straße) == 35", R"x(has("Ann "Red" :)") == 4)x",
          "(winner == Bob (main)) and yes", "winner == Bob (main) and yes", "winner == Воин",
          "winner != 勇者", R"(winner == "Salt and Pepper" and yes)"})
        CHECK_MESSAGE(holds(text), std::string{text});
    CHECK(why("winner == Al") ==
          doctest::Contains(R"x(right, "Bob (main)", "Salt and Pepper", Воин)x"));
}

TEST_CASE("any kind of space is a space") {
    CHECK(holds("self.hp\u00A0<\u202F50\u00A0%\u00A0and\u2009has(\u00A0slow down\u00A0)\n"));
    CHECK(holds("self.hp<50%and yes"));
}

TEST_CASE("a condition that cannot be read is quoted from where it goes wrong") {
    for (const auto& [text, reason] : {
             std::pair{"yes and", "at the end: expected a name or a number"},
             {"yes no", "at \"no\": expected and, or, or the end"},
             {"yes && no", "at \"&& no\": expected and, or, or the end"},
             {"(yes", "at the end: expected a closing bracket"},
             {"self.hpp < 3", R"("self.hpp" is not a known name; did you mean "self.hp"?)"},
             {"notyes", "\"notyes\" is not a known name"},
             {"self.hp < 1.2.3", "\"1.2.3\" is not a number"},
             {"self.hp < -inf", "\"-inf\" is not a number"},
             {"3", "expected <, <=, ==, !=, >= or >"},
             {"3 < 4", "two numbers are compared"},
             {"yes < 50%", "yes is a count, not a percentage"},
             {"winner < left", "winner takes == or != and one of left, right"},
             {"winner == nobody", "winner takes == or != and one of left, right"},
             {"has", "has takes one name in brackets"},
             {"sum(poison)", "sum takes two names in brackets"},
             {"has(poisson)", R"("poisson" is not a status; did you mean "poison"?)"},
         })
        CHECK(why(text) == doctest::Contains(reason));
}

TEST_CASE("a condition is refused past its limits of nesting and length") {
    const auto nested = [](std::size_t depth) {
        return std::string(depth, '(') + "yes" + std::string(depth, ')');
    };
    CHECK(holds(nested(32)));
    CHECK(why(nested(33)) == doctest::Contains("nesting is over the limit of 32"));
    CHECK(why(nested(200)) == doctest::Contains("over the limit of 400 bytes"));
}

} // namespace
} // namespace rollscope::test
