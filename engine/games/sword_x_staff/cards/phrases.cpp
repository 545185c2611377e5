// Amounts and modifiers in words, and what the other phrases share.
#include "engine/games/sword_x_staff/cards/phrases.hpp"

#include "engine/base/figures.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace rollscope::sxs {
namespace {

std::string measure_in_words(Measure measure, std::string_view whose, const Voice& voice) {
    const auto own = [&](std::string_view stat) {
        return whose.empty() ? std::string{stat} : fmt::format("{} {}", whose, stat);
    };
    switch (measure) {
    case Measure::max_hp: return own("max HP");
    case Measure::atk: return own("ATK");
    case Measure::def: return own("DEF");
    case Measure::hp: return own("present HP");
    case Measure::damage: return "the HP damage dealt";
    case Measure::hp_missing: return "the HP missing";
    case Measure::amount: return std::string{voice.amount};
    case Measure::shields: return "the shield points spent";
    }
    std::unreachable();
}

std::string signed_figure(double number, Unit unit) {
    return (number < 0 ? " −" : " +") + figure(std::abs(number), unit);
}

std::string multiple_of(const Modifier& modifier, double factor) {
    const double add = modifier.add * factor;
    if (modifier.stat == Stat::doom && add > 0) return "Doom on its Techniques";
    if (modifier.stat == Stat::head_start)
        return "Opening cooldowns" + signed_figure(-add, Unit::amount);
    const std::string label{modifier.stat == Stat::hp ? "Max HP" : info(modifier.stat).label};
    const Unit unit = info(modifier.stat).unit;
    if (modifier.share == 0) return label + signed_figure(add, unit);
    std::string text = label + signed_figure(modifier.share * factor, Unit::rate);
    if (modifier.of_giver) text += " of its giver's";
    if (add != 0) text += (add < 0 ? " − " : " + ") + figure(std::abs(add), unit);
    return text;
}

} // namespace

void append(Lines& lines, Lines more) { std::ranges::move(more, std::back_inserter(lines)); }

std::string capitalised(std::string_view text) {
    std::string made{text};
    if (!made.empty() && made[0] >= 'a' && made[0] <= 'z') made[0] += 'A' - 'a';
    return made;
}

std::string listed(std::span<const std::string> items, std::string_view last_joint) {
    std::string text;
    for (const std::string& item : items) {
        if (&item != &items.front()) text += &item == &items.back() ? last_joint : ", ";
        text += item;
    }
    return text;
}

std::string name_in_words(Element element) { return capitalised(name_of(element)); }

std::string power_in_words(Measure of, double coefficient, double flat, std::string_view whose,
                           const Voice& voice) {
    if (coefficient == 0 && flat > 0) return decimal(flat, 0);
    std::string text = percent(coefficient) + " of " + measure_in_words(of, whose, voice);
    if (flat > 0) text += " + " + decimal(flat, 0);
    return text;
}

std::string describe(const Aid& aid, std::string_view whose, const Voice& voice) {
    Lines more;
    if (aid.at_most) more.push_back(percent(*aid.at_most) + " of max HP at most");
    if (!aid.staged) more.emplace_back("not cut by the ramp");
    return power_in_words(aid.of, aid.coefficient, aid.flat, whose, voice) +
           asides(aid.scales, std::move(more));
}

std::string asides(PvpScales scales, Lines more) {
    if (scales.pvp_scale != 1) more.push_back("×" + decimal(scales.pvp_scale, 2) + " in PvP");
    if (!scales.governed) more.emplace_back("not governed");
    return more.empty() ? "" : fmt::format(" ({})", fmt::join(more, "; "));
}

std::string describe(const Modifier& modifier) { return multiple_of(modifier, 1); }

Lines describe(std::span<const ConditionalModifier> modifiers, const Voice& voice) {
    SharedLines lines;
    for (const ConditionalModifier& modifier : modifiers) {
        std::string terms = modifier.per ? " " + per_step(*modifier.per, voice) : "";
        if (modifier.per && !modifier.when.empty()) terms += ',';
        lines.add(multiple_of(modifier, modifier.per ? modifier.per->by : 1),
                  terms + provided(modifier.when, voice));
    }
    return lines.joined();
}

void SharedLines::add(std::string head, std::string tail) {
    if (groups_.empty() || groups_.back().second != tail)
        groups_.emplace_back(Lines{}, std::move(tail));
    groups_.back().first.push_back(std::move(head));
}

Lines SharedLines::joined() const {
    Lines lines;
    for (const auto& [heads, tail] : groups_)
        lines.push_back(capitalised(listed(heads, " and ")) + tail);
    return lines;
}

} // namespace rollscope::sxs
