#include "engine/schema/numbers.hpp"

#include "engine/base/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace rollscope {
namespace {

constexpr std::size_t longest_number = 400; // enough for any double

// With one kind of blank, which an apostrophe between thousands is too, and an ASCII minus.
std::string with_plain_signs(std::string_view text) {
    constexpr auto signs = std::to_array<std::pair<std::string_view, char>>({{"\u00A0", ' '},
                                                                             {"\u202F", ' '},
                                                                             {"\u2009", ' '},
                                                                             {"’", ' '},
                                                                             {"'", ' '},
                                                                             {"_", ' '},
                                                                             {"−", '-'}});
    std::string plain = lower_case(text);
    for (const auto& [sign, letter] : signs)
        for (std::size_t at = 0; (at = plain.find(sign, at)) != std::string::npos;)
            plain.replace(at, sign.size(), 1, letter);
    return plain;
}

// Takes the unit off the end, and gives its power of ten.
int take_unit(std::string_view& text, const Field& field) {
    const auto take = [&](std::string_view unit) {
        if (!text.ends_with(unit)) return false;
        text = trimmed(text.substr(0, text.size() - unit.size()));
        return true;
    };
    if (field.type == FieldType::rate) return take("%") ? -2 : 0;
    if (field.percent_points && take("%")) return 0;
    return take("k") ? 3 : take("m") ? 6 : take("b") || take("md") ? 9 : 0;
}

bool all_digits(std::string_view text) {
    return text.find_first_not_of("0123456789") == std::string_view::npos;
}

// Digits, or groups of three with one separator throughout.
std::optional<std::string> ungrouped(std::string_view text) {
    const std::size_t first = text.find_first_of(" ,.");
    if (first == std::string_view::npos)
        return all_digits(text) ? std::optional<std::string>{text} : std::nullopt;
    const auto groups = split(text, text[first]);
    const bool sound = first >= 1 && first <= 3 && text.front() != '0' &&
                       std::ranges::all_of(groups, all_digits) &&
                       std::all_of(groups.begin() + 1, groups.end(),
                                   [](std::string_view group) { return group.size() == 3; });
    return sound ? std::optional{fmt::to_string(fmt::join(groups, ""))} : std::nullopt;
}

std::optional<double> scaled(const std::optional<std::string>& whole, std::string_view fraction,
                             int power) {
    if (!whole || !all_digits(fraction) || (whole->empty() && fraction.empty()))
        return std::nullopt;
    return double_from(fmt::format("0{}.{}0e{}", *whole, fraction, power));
}

std::optional<double> with_decimals(std::string_view text, int power) {
    const std::size_t mark = text.find_last_of(",.");
    if (mark == std::string_view::npos || text.find(text[mark]) != mark) return std::nullopt;
    return scaled(ungrouped(text.substr(0, mark)), text.substr(mark + 1), power);
}

// As programs print numbers: 4.7e+02. Nothing is grouped, so any mark is the decimal one.
std::optional<double> with_exponent(std::string_view text, int power) {
    const std::size_t letter = text.find('e');
    std::string_view exponent = text.substr(letter + 1);
    const int sign = exponent.starts_with('-') ? -1 : 1;
    if (exponent.starts_with('-') || exponent.starts_with('+')) exponent.remove_prefix(1);
    if (exponent.empty() || exponent.size() > 3 || !all_digits(exponent)) return std::nullopt;
    const std::size_t mark = std::min(text.find_first_of(",."), letter);
    if (!all_digits(text.substr(0, mark))) return std::nullopt;
    return scaled(std::string{text.substr(0, mark)},
                  text.substr(0, letter).substr(std::min(mark + 1, letter)),
                  power + sign * static_cast<int>(double_from(exponent).value_or(0)));
}

// `digits` have one mark, with three digits after it. Both spellings that it gives are accepted.
std::string both_readings(std::string_view text, std::string_view digits, std::string_view unit) {
    const std::size_t mark = digits.find_first_of(",.");
    const std::string_view before = digits.substr(0, mark);
    const std::string_view after = digits.substr(mark + 1);
    std::string decimals{after.substr(0, after.find_last_not_of('0') + 1)};
    if (decimals.size() == after.size()) decimals += '0';
    return fmt::format(
        "{0} is ambiguous, since its {1} may mark thousands or decimals; write {2}{3}{6} or "
        "{2}{4}{5}{6}",
        in_quotes(text), digits[mark] == ',' ? "comma" : "point", before, after,
        decimals.empty() ? "" : ".", decimals, upper_case(trimmed(unit)));
}

} // namespace

std::expected<double, std::string> read_number(std::string_view text, const Field& field,
                                               Quoted quoted) {
    if (text.size() > longest_number) return std::unexpected{""};
    const std::string plain = with_plain_signs(text);
    const std::string_view whole_text = trimmed(plain);
    std::string_view digits = whole_text;
    const double sign = digits.starts_with('-') ? -1 : 1;
    if (digits.starts_with('-') || digits.starts_with('+')) digits = trimmed(digits.substr(1));
    const int power = take_unit(digits, field);
    const auto thousands = scaled(ungrouped(digits), "", power);
    const auto decimals =
        digits.contains('e') ? with_exponent(digits, power) : with_decimals(digits, power);
    if (!thousands && !decimals) return std::unexpected{""};
    if (!thousands || !decimals) return sign * (thousands ? *thousands : *decimals);

    // One mark with three digits after it is read differently from country to country.
    if (field.type == FieldType::integer && power == 0) {
        if (quoted == Quoted::yes || !digits.ends_with(".000")) return sign * *thousands;
    } else if ((digits.contains('.') && power <= 0) || (power != 0 && *thousands > field.max)) {
        return sign * *decimals;
    }
    return std::unexpected{
        both_readings(text, {whole_text.begin(), digits.end()}, {digits.end(), whole_text.end()})};
}

std::expected<std::uint64_t, std::string> read_count(std::string_view text, std::uint64_t most) {
    const Field counts = field::integer("", "", 0, static_cast<double>(most));
    const auto number = read_number(text, counts);
    if (!number) return std::unexpected{number.error()};
    if (*number < 0 || *number > counts.max || *number != std::trunc(*number))
        return std::unexpected{""};
    return static_cast<std::uint64_t>(*number);
}

std::string as_percentage(double rate) {
    const std::string shortest = fmt::to_string(rate);
    if (shortest.contains('e'))
        return fmt::format("{}%", rate * 100); // too far from 1 for its last digit to matter
    const std::size_t point = std::min(shortest.find('.'), shortest.size());
    std::string fraction = shortest.substr(std::min(point + 1, shortest.size()));
    fraction.resize(std::max<std::size_t>(fraction.size(), 2), '0');
    const double points =
        double_from(shortest.substr(0, point) + fraction.substr(0, 2)).value_or(0);
    return fmt::format("{:.0f}{}{}%", points, fraction.size() > 2 ? "." : "", fraction.substr(2));
}

} // namespace rollscope
