#include "viewer/model/document/entry_facts.hpp"

#include "engine/scenario/differences.hpp"
#include "engine/schema/original.hpp"
#include "viewer/model/document/editor.hpp"
#include "viewer/model/document/offers.hpp"

#include <fmt/format.h>

#include <cmath>
#include <map>

namespace rollscope::viewer {
namespace {

struct FieldUse {
    int set = 0;
    int met = 0;
};

void count_uses(const Value& checked, const Field& field, std::map<const Field*, FieldUse>& uses) {
    if (field.type == FieldType::list)
        for (const Value& item : checked.items()) count_uses(item, field.item(), uses);
    if (!checked.is_table()) return;
    if (field.type == FieldType::variant)
        count_uses(checked, *field.find(checked[field.tag].text()), uses);
    if (field.type != FieldType::record) return;
    for (const Field& inner : field.fields) {
        FieldUse& use = uses[&inner];
        ++use.met;
        if (is_at_default(checked[inner.key], inner)) continue;
        ++use.set;
        count_uses(checked[inner.key], inner, uses);
    }
}

std::string plain_words(const Field& field, const Value& given, const Value& content,
                        const char* joint) {
    return given.flag() ? field.label : field.label + joint + value_text(field, given, content);
}

} // namespace

bool is_bookkeeping(const Field& field) {
    return field.key == "basis" || field.key == merge_key || field.key == copy_of_key;
}

bool is_at_default(const Value& checked, const Field& field) {
    if (checked.is_null() || field.optional) return checked.is_null();
    if (field.type != FieldType::record) return checked == field.fallback;
    return std::ranges::all_of(
        field.fields, [&](const Field& inner) { return is_at_default(checked[inner.key], inner); });
}

std::vector<std::string> plain_lines(const Scenario& scenario, const EntryRef& entry) {
    std::vector<std::string> lines;
    for (const Field& field : entry.field(*scenario.game).fields) {
        const Value& given = entry.in(scenario)[field.key];
        if (is_bookkeeping(field) || is_at_default(given, field) ||
            std::ranges::contains(names("name", "french", "note", "look"), field.key))
            continue;
        if (field.type != FieldType::record) {
            lines.push_back(plain_words(field, given, *scenario.content, ": "));
            continue;
        }
        std::string parts;
        for (const Field& inner : field.fields)
            if (!is_at_default(given[inner.key], inner))
                parts += (parts.empty() ? ": " : ", ") +
                         plain_words(inner, given[inner.key], *scenario.content, " ");
        lines.push_back(field.label + parts);
    }
    return lines;
}

Card card_of_entry(const Scenario& scenario, std::size_t fighter, const EntryRef& entry) {
    Card card = card_for(scenario, scenario.resolved["fighters"].items()[fighter], entry.collection,
                         entry.key);
    if (!card.lines.empty()) return card;
    // A fight has cards for more than a picker does, such as its statuses.
    for (const Card& played : scenario.matchup->header().cards)
        if (played.key == entry.key && played.name == card.name && !played.lines.empty() &&
            played.owner.value_or(static_cast<FighterId>(fighter)) ==
                static_cast<FighterId>(fighter))
            return played;
    card.lines = plain_lines(scenario, entry);
    return card;
}

std::set<const Field*> common_fields_of(const Scenario& scenario, const EntryRef& entry) {
    std::map<const Field*, FieldUse> uses;
    for (const Member& member : (*scenario.content)[entry.collection].members())
        count_uses(member.value, entry.field(*scenario.game), uses);
    std::set<const Field*> common;
    for (const auto& [field, use] : uses)
        if (4 * use.set >= use.met) common.insert(field);
    return common;
}

std::string help_for(const Field& field) {
    std::string help = field.help.empty() ? field.label : field.help;
    if (!help.ends_with('.')) help += '.';
    if (field.is_numeric())
        help += fmt::format(" From {} to {}.", shown_text(field, field.min),
                            shown_text(field, field.max));
    if (field.optional)
        help += " It may be left out.";
    else if (field.fallback.is_number() ||
             (field.type == FieldType::choice && field.fallback.is_text()))
        help += fmt::format(" The default is {}.", shown_text(field, field.fallback));
    return help;
}

SweepRange range_around(const Tunable& tunable, double breadth) {
    const Field& field = tunable.field;
    const double least = field.type == FieldType::integer ? 5
                         : tunable.value != 0             ? 0.05
                         : field.type == FieldType::rate  ? 0.5
                                                          : 1;
    const double reach = breadth * std::max(least, std::abs(tunable.value) / 2);
    // A round step makes round points, of which the present value is one.
    const double unit = std::pow(10, std::floor(std::log10(reach / 5)));
    const double step =
        std::max(field.type == FieldType::integer ? 1.0 : 0.0, std::round(reach / 5 / unit) * unit);
    const double from = std::max(field.min, tunable.value - 5 * step);
    return {from, std::min(field.max, from + 10 * step)};
}

Checked<SweepRequest> sweep_request(const Scenario& scenario, const Goal& goal,
                                    const std::string& path, SweepRange range) {
    const auto tunable = tunable_at(scenario, path);
    if (!tunable) return std::unexpected{tunable.error()};
    const auto drawn_in = [&](double end, double towards) {
        for (int tenth = 0; tenth < 10; ++tenth)
            if (const double tried =
                    rounded_for(tunable->field, std::lerp(end, towards, tenth / 10.0));
                with_number(scenario, *tunable, tried))
                return tried;
        return tunable->value;
    };
    return SweepRequest{
        .scenario = scenario,
        .goal = goal,
        .sampling = {.fights = is_large_fight(scenario.matchup->header()) ? 500 : 2'000},
        .stat = path,
        .from = drawn_in(range.from, range.to),
        .to = drawn_in(range.to, range.from)};
}

} // namespace rollscope::viewer
