// One grammar of numbers: in files, settings, options, conditions and the window's fields.
#include "engine/scenario/edit.hpp"
#include "engine/schema/checker.hpp"
#include "engine/schema/condition.hpp"
#include "tests/engine/cli/command.hpp"
#include "viewer/model/document/editor.hpp"

#include <fmt/format.h>

#include <random>

namespace rollscope::test {
namespace {

enum class Measured : std::uint8_t { points, share };

struct Spelled {
    std::string text;
    double number = 0;
};

std::string in_groups(std::string digits, std::string_view separator) {
    for (std::size_t at = digits.size(); at > 3;) digits.insert(at -= 3, separator);
    return digits;
}

// Each way to write a whole number of 4 to 7 digits that is no multiple of 10.
std::vector<Spelled> spellings_of_amount(std::uint64_t number) {
    const std::string digits = std::to_string(number);
    const auto split_at = [&](std::size_t decimals, std::string_view mark) {
        std::string padded =
            std::string(decimals + 1 - std::min(decimals + 1, digits.size()), '0') + digits;
        // A fourth decimal keeps the mark from being one between thousands.
        return padded.insert(padded.size() - decimals, mark) + (decimals == 3 ? "0" : "");
    };
    std::vector<std::string> texts{digits,
                                   "+" + digits,
                                   "+ " + digits,
                                   digits + ".0",
                                   digits + ",00",
                                   in_groups(digits, ",") + ".0",
                                   in_groups(digits, ".") + ",0"};
    for (const char* separator : {" ", "\u00A0", "\u202F", "\u2009", ",", ".", "'", "’", "_"})
        texts.push_back(in_groups(digits, separator));
    for (const char* mark : {".", ","}) {
        texts.insert(texts.end(), {split_at(3, mark) + "K", split_at(3, mark) + " k",
                                   split_at(6, mark) + "M", split_at(6, mark) + "\u00A0M",
                                   split_at(9, mark) + "B", split_at(9, mark) + " Md",
                                   split_at(2, mark) + "e2", split_at(4, mark) + "E+04"});
    }
    texts.push_back(digits + "0e-1");
    std::vector<Spelled> all;
    all.reserve(texts.size());
    for (std::string& text : texts) all.emplace_back(std::move(text), static_cast<double>(number));
    return all;
}

// The same for a rate of 1 to 30%, in hundredths of a point.
std::vector<Spelled> spellings_of_rate(std::uint64_t hundredths) {
    std::vector<Spelled> all;
    for (const char* mark : {".", ","})
        for (const char* sign : {"%", " %", "\u00A0%", "\u202F%", "e0%"})
            all.emplace_back(
                fmt::format("{}{}{:02}{}", hundredths / 100, mark, hundredths % 100, sign),
                static_cast<double>(hundredths) / 10'000);
    return all;
}

Checked<double> stat_in(const Checked<Scenario>& scenario, std::string_view stat) {
    return scenario.transform([&](const Scenario& read) {
        return read.resolved["fighters"].items()[1]["stats"][stat].number();
    });
}

Checked<double> in_file(const std::string& stat, const std::string& text) {
    return stat_in(
        parse_scenario(fmt::format("{}stats.{} = \"{}\"", small_duel, stat, text), "a.toml"), stat);
}

Checked<double> in_setting(const std::string& stat, const std::string& text) {
    return stat_in(parse_scenario(small_duel, "a.toml",
                                  std::array{fmt::format("fighters.1.stats.{}={}", stat, text)}),
                   stat);
}

Checked<double> in_window(const std::string& stat, const std::string& text) {
    const Scenario duel = must(parse_scenario(small_duel, "a.toml"));
    const Field& fighter = whole_field(*duel.game).find("fighters")->item();
    return stat_in(viewer::typed_text(*fighter.find("stats")->find(stat), text)
                       .and_then([&](const Value& typed) {
                           return with_value(duel, "fighters.1.stats." + stat, typed);
                       }),
                   stat);
}

Checked<bool> condition_finds(const std::string& text, double number) {
    const std::array vocabulary{Term{"hp", Measured::points, Measured::share}};
    return Condition::parse(fmt::format("(hp == {0}) and {0} == hp and hp >= {0} or hp < -1", text),
                            vocabulary)
        .transform([&](const Condition& read) {
            return read.holds([&](const Variable&) { return number; });
        });
}

Words weights_of(const std::string& steps) {
    return {"weights", "sxs-plain", "--fights", "1", "--stat", steps};
}

void check_everywhere(const std::string& stat, std::span<const Spelled> spellings) {
    std::string steps;
    for (const auto& [text, number] : spellings) {
        CAPTURE(text);
        CHECK(must(in_file(stat, text)) == number);
        CHECK(must(in_setting(stat, text)) == number);
        CHECK(must(in_window(stat, text)) == number);
        CHECK(must(condition_finds(text, number)));
        steps += fmt::format("{}={},", stat, text);
    }
    const Value report = json_of(weights_of(steps));
    REQUIRE(report["weights"].items().size() == spellings.size());
    for (const Value& weight : report["weights"].items())
        CHECK_MESSAGE(weight["step"].number() == spellings.front().number, steps);
}

TEST_CASE("a number in any form reads back the same from a file, a setting, an option, a condition "
          "and a field") {
    std::mt19937_64 dice{14}; // NOLINT(bugprone-random-generator-seed): the same numbers each time
    for (const std::uint64_t least : {100, 1'000, 10'000, 100'000}) {
        for (int i = 0; i < 2; ++i) {
            const std::uint64_t tens = least + dice() % (9 * least);
            check_everywhere("atk", spellings_of_amount(10 * tens + 1 + dice() % 9));
            check_everywhere("crit_rate", spellings_of_rate(100 + dice() % 2'900));
        }
    }
}

TEST_CASE(
    "an ambiguous number is refused everywhere, and both spellings that are offered are read") {
    for (const auto& [text, thousands, decimals] : {std::array{"1,250K", "1250K", "1.25K"},
                                                    {"1.255K", "1255K", "1.2550K"},
                                                    {"470.000", "470000", "470"}}) {
        const std::string readings = fmt::format("write {} or {}", thousands, decimals);
        check_has(refusal(in_setting("atk", text)), {readings});
        check_has(refusal(in_window("atk", text)), {readings});
        check_has(refusal(condition_finds(text, 0)), {readings});
        check_has(complaint_of(weights_of(std::string{"atk="} + text)), {readings});
        check_has(complaint_of({"odds", "sxs-plain", "--fights", text}), {readings});
        CHECK(must(in_setting("atk", thousands)) == 1'000 * must(in_setting("atk", decimals)));
    }
    check_has(refusal(in_file("atk", "1,250K")), {"write 1250K or 1.25K"});
    CHECK(must(in_file("atk", "470.000")) == 470'000);
}

TEST_CASE("a field in per cent needs no sign, unless a file would read the number as a fraction") {
    CHECK(must(in_window("crit_rate", "45,5")) == 0.455);
    CHECK(must(in_window("crit_rate", "0")) == 0);
    check_has(refusal(in_window("crit_rate", "0.45")), {"\"0.45%\"", "\"45%\""});
    check_has(refusal(in_window("crit_dmg", "1.5")), {"\"1.5%\"", "\"150%\""});
}

TEST_CASE("a field reads back what it shows") {
    for (const Field& field : {field::integer("", "", 0, 1e9), field::number("", "", 0, 1e9),
                               field::rate("", "", 0, 1e4)})
        for (const double number : {0, 12, 1'250, 2'000})
            CHECK(must(checked_number(
                      must(viewer::typed_text(field, viewer::shown_text(field, number))), field)) ==
                  number);
}

} // namespace
} // namespace rollscope::test
