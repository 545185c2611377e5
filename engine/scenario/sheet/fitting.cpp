// Lays the values of a sheet over a fighter, and says what came of it.
#include "engine/base/text.hpp"
#include "engine/scenario/edit.hpp"
#include "engine/scenario/sheet/values.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rollscope {
namespace {

const Value& at_key(const Value& fighter, std::string_view key) {
    const std::size_t dot = key.find('.');
    return dot == std::string_view::npos ? fighter[key]
                                         : fighter[key.substr(0, dot)][key.substr(dot + 1)];
}

// With a source, each value has its position for a line, so that a problem leads back to it.
Value fields_of_sheet(std::span<const SheetValue> values, const Origin& marks) {
    Value fields = Value::Table{};
    for (const SheetValue& one : values) {
        const auto position = static_cast<std::uint32_t>(&one - values.data());
        const Origin origin = marks.source ? Origin{marks.source, position} : Origin{};
        const auto marked = [&](Value value) { return std::move(value.all_from(origin)); };
        const SheetTarget& target = *one.target;
        Value* slot = &fields;
        for (const std::string_view key : split(target.key, '.')) slot = &slot->slot(key);
        if (target.field->type == FieldType::map) {
            slot->from(origin).as_table();
            if (!one.value.is_null()) slot->set(one.value.text(), marked(one.figure));
        } else if (target.field->type == FieldType::list) {
            Value::List& items = slot->from(origin).as_list();
            if (!one.value.is_null()) items.push_back(marked(one.value));
            if (!one.figure.is_null())
                fields.slot(target.rule["figures"].text())
                    .set(one.value.text(), marked(one.figure));
        } else {
            *slot = marked(one.value);
        }
    }
    return fields;
}

// What would hide a new figure goes, as does what the figure now gives.
Value with_sheet_fields(const Scenario& scenario, std::size_t position, const Value& fields) {
    Value fighter = scenario.written["fighters"].items()[position];
    const Value& before = scenario.resolved["fighters"].items()[position];
    const std::vector<Field>& described = scenario.game->schema.fighter;
    const auto forget = [&](const std::string& record, const std::string& key) {
        if (!fighter[record][key].is_null()) fighter.slot(record).erase(key);
    };
    for (const Field& field : described) {
        const auto other = std::ranges::find(described, field.yields_to, &Field::key);
        if (other != described.end() && other->yields_to == field.key &&
            !fields[other->key].is_null() && fields[other->key] != before[other->key])
            fighter.erase(field.key);
        if (is_companion(field) && fighter[field.key].is_text() && fields[field.key].is_table())
            fighter.erase(field.key);
        for (const Field& total : field.fields) {
            if (total.replaces.empty()) continue;
            if (!fields["stats"][total.replaces].is_null()) forget(field.key, total.key);
            if (!fields[field.key][total.key].is_null()) forget("stats", total.key);
        }
    }
    fighter.overlay(fields);
    return fighter;
}

Checked<Scenario> with_written_fighter(const Scenario& scenario, std::size_t position,
                                       const Value& fighter) {
    Value written = scenario.written;
    written.slot("fighters").as_list()[position] = fighter;
    return rewritten(scenario, std::move(written));
}

// False if none of the problems is a value's.
bool set_aside(SheetValues& values, const Problems& problems, const Origin& marks) {
    bool any = false;
    for (const Problem& problem : problems) {
        if (problem.where.source != marks.source) continue;
        SheetValue& one = values.read.at(problem.where.line);
        if (std::exchange(one.target, nullptr) == nullptr) continue;
        std::string_view why = problem.what;
        if (why.starts_with("fighters.")) why.remove_prefix(why.find(' ') + 1);
        values.unread.emplace_back(one.line, one.text, std::string{why});
        any = true;
    }
    std::erase_if(values.read, [](const SheetValue& one) { return !one.target; });
    return any;
}

std::string shown_default(const Field& field, const Value& value, const Value& content) {
    if (value.is_number()) return shown_figure(field, value.number());
    if (field.type == FieldType::reference)
        return content[field.collection][value.text()]["name"].text();
    if (field.type == FieldType::record)
        return value.is_null() ? "none"
                               : shown_default(field.head(), value[field.head().key], content);
    std::string items;
    for (const Value& item : value.items())
        items += (items.empty() ? "" : ", ") + shown_default(field.item(), item, content);
    return value.is_list() && items.empty() ? "none" : items;
}

void describe(SheetReading& reading, std::span<const SheetValue> values, const SheetLabels& labels,
              const Value& fighter, const Value& content) {
    for (const SheetTarget& target : labels.targets()) {
        SheetFigure figure{target.key, target.label};
        for (const SheetValue& one : values)
            if (one.target == &target && (figure.shown.empty() || target.is_list()))
                figure.shown += (figure.shown.empty() ? "" : ", ") + one.shown;
        if (!figure.shown.empty()) reading.read.push_back(std::move(figure));
    }
    for (const SheetTarget& target : labels.targets()) {
        const Value& value = at_key(fighter, target.key);
        const bool unused = !target.field->replaces.empty()
                                ? value.is_null()
                                : !at_key(fighter, target.rule["total"].text()).is_null();
        if (target.usual && !unused && at_key(reading.fields, target.key).is_null())
            reading.defaults.emplace_back(target.key, target.label,
                                          shown_default(*target.field, value, content));
    }
    if (const auto bare = std::ranges::find(values, true, &SheetValue::bare_rate);
        bare != values.end())
        reading.notes.push_back(fmt::format("A rate with no % sign is read in per cent: {} is {}.",
                                            bare->target->label, bare->shown));
    if (const Value& note = labels.words()["note"]; note.is_text() && !values.empty())
        reading.notes.push_back(note.text());
}

} // namespace

SheetReading fit_values(SheetValues values, const SheetLabels& labels, const Scenario& scenario,
                        std::size_t fighter) {
    SheetReading reading;
    const auto lay_over = [&](const Origin& marks) {
        reading.fields = fields_of_sheet(values.read, marks);
        reading.fighter = with_sheet_fields(scenario, fighter, reading.fields);
        reading.scenario = with_written_fighter(scenario, fighter, reading.fighter);
        return reading.scenario.has_value();
    };
    if (!lay_over({})) {
        const Origin marks = Origin::named("sheet");
        while (!lay_over(marks) && set_aside(values, reading.scenario.error(), marks)) {
        }
        lay_over({});
    }
    const Scenario& shown = reading.scenario ? *reading.scenario : scenario;
    describe(reading, values.read, labels, shown.resolved["fighters"].items()[fighter],
             *scenario.content);
    reading.unread = std::move(values.unread);
    std::ranges::stable_sort(reading.unread, {}, &UnreadText::line);
    return reading;
}

std::vector<SheetFigure> stand_ins_of(const SheetReading& reading) {
    std::vector<SheetFigure> left = reading.defaults;
    std::erase_if(left, [&](auto& one) { return at_key(reading.fighter, one.key).is_null(); });
    return left;
}

} // namespace rollscope
