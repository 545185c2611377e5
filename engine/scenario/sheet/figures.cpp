// The numbers of a sheet: rates in per cent, and totals against bonuses.
#include "engine/base/figures.hpp"

#include "engine/base/text.hpp"
#include "engine/scenario/sheet/tokens.hpp"
#include "engine/scenario/sheet/values.hpp"
#include "engine/schema/checker.hpp"
#include "engine/schema/numbers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace rollscope {
namespace {

using NumberOrWhy = std::expected<double, std::string>;

NumberOrWhy plain_figure(std::string_view text, const SheetTarget& target) {
    Field field = *target.field;
    const bool bare = field.type == FieldType::rate && !text.contains('%');
    // With no sign it may be some other figure, so its range does not settle how to read it.
    if (bare) field.max = std::numeric_limits<double>::max();
    auto number = read_number(std::string{text} + (bare ? "%" : ""), field);
    if (number || !number.error().empty()) return number;

    // A screen shows the points that are left, and then the most that there can be.
    if (const auto parts = split(text, '/'); parts.size() == 2 && target.rule["gauge"].flag()) {
        const auto now = read_number(parts[0], field);
        if (auto most = read_number(parts[1], field); now && most && *now <= *most) return most;
    }
    if (std::ranges::count(sheet_tokens(text), SheetTokenKind::number, &SheetToken::kind) > 1)
        return std::unexpected{fmt::format(
            "it has more than one number; write only the one that is {}", target.label)};
    if (text.contains('%') && !target.takes_percent())
        return std::unexpected{target.label + " is not in per cent; write it as a plain number"};
    return std::unexpected{in_quotes(text) + " is not a number; write it alone, in digits"};
}

} // namespace

std::string shown_figure(const Field& field, double number) {
    if (field.type == FieldType::rate) return percent(number, 4);
    return decimal(number, 6) + (field.percent_points ? "%" : "");
}

SheetValueOrWhy sheet_number(const SheetPair& pair, const SheetLabel& label,
                             const SheetTarget& target, const SheetLabels& labels) {
    std::string_view text = undecorated(pair.value);
    if (text.starts_with(doubtful_dash)) {
        text.remove_prefix(doubtful_dash.size());
        if (target.field->min < 0)
            return std::unexpected{fmt::format(
                R"(its dash may be a minus; write "{0}: {1}" or "{0}: -{1}")", target.label, text)};
    }
    const bool signed_up = text.starts_with('+');
    const bool as_bonus =
        label.bonus || signed_up || text.starts_with('-') || text.starts_with("−");
    const SheetTarget* meant = &target;
    if (const SheetTarget* total = labels.target(target.rule["total"].text()); total && !as_bonus) {
        const auto number = plain_figure(text, *total);
        if (number && *number < target.rule["base"].number())
            return std::unexpected{fmt::format(
                "it is under the base of {0}, so it could be the total or a bonus; write "
                "\"{1} {2}\" or \"{3} bonus {2}\"",
                target.rule["base"].number(), total->label, text, target.label)};
        meant = total;
    }
    if (const std::string& parts = target.rule["includes"].text(); !parts.empty() && !as_bonus)
        return std::unexpected{fmt::format(
            "the game's screen shows a total that includes {}, so it could be that or a bonus; "
            "write the bonus alone, after \"{} bonus\"",
            parts, target.label)};
    // A rating has the label of its rate, and is far over any percentage.
    if (const SheetTarget* rating = labels.target(target.rule["rating"].text());
        rating && plain_figure(text, *rating).value_or(0) >= target.rule["from"].number())
        meant = rating;

    const Field& field = *meant->field;
    if (signed_up && field.fallback.is_null())
        return std::unexpected{fmt::format(
            "a + marks a bonus, and {} is the whole figure; write it with no sign", meant->label)};
    const auto number = plain_figure(text, *meant);
    if (!number) return std::unexpected{number.error()};
    const bool rate = field.type == FieldType::rate;
    const Value written = rate ? Value{as_percentage(*number)} : Value{*number};
    if (const auto checked = checked_number(written, field); !checked)
        return std::unexpected{checked.error().front().what};
    return SheetValue{.target = meant,
                      .value = written,
                      .shown = shown_figure(field, *number),
                      .bare_rate = rate && !text.contains('%') && !pair.label.contains('%')};
}

} // namespace rollscope
