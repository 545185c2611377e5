#include "engine/scenario/entry_edit.hpp"

#include "engine/base/text.hpp"
#include "engine/scenario/library/references.hpp"
#include "engine/schema/checker.hpp"
#include "engine/schema/numbers.hpp"

#include <algorithm>

namespace rollscope {
namespace {

const Value& as_shipped(const Game& game, const EntryRef& entry) {
    static const Value none;
    const auto content = shipped_content(game);
    return content ? (**content)[entry.collection][entry.key] : none;
}

bool same_but_for(Value one, Value another, std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys) {
        one.erase(key);
        another.erase(key);
    }
    return same_in_any_order(one, another);
}

// What turns `before` into `after` when it is laid over it. Nothing if a key must go, which no
// overlay can bring about.
std::optional<Value> overlay_between(const Value& before, const Value& after, const Field& field) {
    if (!before.is_table() || !after.is_table()) return tidied(after, field);
    if (field.type == FieldType::variant ||
        std::ranges::any_of(before.members(),
                            [&](const Member& old) { return after[old.key].is_null(); }))
        return std::nullopt;
    Value changes = Value::Table{};
    for (const auto& [key, value] : after.members()) {
        if (value == before[key]) continue;
        auto inner =
            overlay_between(before[key], value,
                            field.type == FieldType::map ? field.fields.front() : *field.find(key));
        if (!inner) return std::nullopt;
        changes.set(key, std::move(*inner));
    }
    return changes;
}

Value written_over(const Value& shipped, Value checked, const Field& field) {
    const bool same_rules = same_but_for(shipped, checked, {"name", "french", "note", "basis"});
    checked.set("basis", same_rules ? shipped["basis"] : Value{Basis::assumed});
    if (same_in_any_order(shipped, checked)) return {};
    auto changes = overlay_between(shipped, checked, field);
    return changes ? std::move(*changes) : tidied(checked, field).set(merge_key, false);
}

void put_at(Value& at, std::span<const std::string_view> parts, Value value) {
    std::optional<std::size_t> position;
    if (const auto count = read_count(parts.front(), at.items().size()); count && !at.is_table())
        position = static_cast<std::size_t>(*count);
    if (!position && parts.size() == 1 && value.is_null()) return at.erase(parts.front());
    if (position == at.items().size()) at.as_list().emplace_back();
    Value& inner = position ? at.as_list()[*position] : at.slot(parts.front());
    if (parts.size() == 1)
        inner = std::move(value);
    else
        put_at(inner, parts.subspan(1), std::move(value));
}

} // namespace

const Field& EntryRef::field(const Game& game) const { return *entry_field(game, collection); }

std::optional<EntryRef> entry_at(const Scenario& scenario, std::string_view path) {
    const auto parts = split(path, '.');
    if (parts.size() < 4 || parts[0] != "content") return std::nullopt;
    // A key may have full stops of its own.
    EntryRef entry{std::string{parts[1]}, std::string{parts[2]}};
    for (const std::string_view part : std::span{parts}.subspan(3)) {
        if (!entry.in(scenario).is_null()) return entry;
        entry.key.append(".").append(part);
    }
    return std::nullopt;
}

EntrySource source_of(const Scenario& scenario, const EntryRef& entry) {
    const Value& shipped = as_shipped(*scenario.game, entry);
    if (shipped.is_null()) return EntrySource::own;
    return same_but_for(shipped, entry.in(scenario), {merge_key}) ? EntrySource::shipped
                                                                  : EntrySource::changed;
}

Value tidied(Value value, const Field& field) {
    if (field.type == FieldType::rate && value.is_number()) return as_percentage(value.number());
    if (field.type == FieldType::list && value.is_list())
        for (Value& item : value.as_list()) item = tidied(item, field.item());
    const bool variant = field.type == FieldType::variant;
    const Field* record = variant ? field.find(value[field.tag].text()) : &field;
    if (!value.is_table() || !record || record->type != FieldType::record) return value;
    Value brief = Value::Table{};
    for (const auto& [key, member] : value.members()) {
        const Field* inner = record->find(key);
        Value least = inner ? tidied(member, *inner) : member;
        const bool implied = inner && !inner->optional &&
                             (member == inner->fallback ||
                              (inner->type == FieldType::record && least == Value{Value::Table{}}));
        if (!implied || inner->sets_preset) brief.set(key, std::move(least));
    }
    const std::string& head = variant ? field.tag : field.head().key;
    if (field.shorthand && !field.optional && brief.members().size() == 1 && brief[head].is_text())
        return brief[head];
    return brief;
}

void write_entry(Value& written, const Game& game, const EntryRef& entry, Value checked) {
    if (!checked.is_null()) {
        checked.erase(merge_key);
        const Value& shipped = as_shipped(game, entry);
        checked = shipped.is_null() ? tidied(checked, entry.field(game))
                                    : written_over(shipped, checked, entry.field(game));
    }
    Value& entries = written.slot("content").slot(entry.collection);
    if (checked.is_null())
        entries.erase(entry.key);
    else
        entries.set(entry.key, std::move(checked));
    if (entries.members().empty()) written.slot("content").erase(entry.collection);
    if (written["content"].members().empty()) written.erase("content");
}

Checked<Scenario> with_entry_value(const Scenario& scenario, const EntryRef& entry,
                                   std::string_view path, Value value) {
    Value wanted = entry.in(scenario);
    put_at(wanted, split(path.substr(entry.path().size() + 1), '.'), std::move(value));
    Problems problems;
    wanted = check(wanted, entry.field(*scenario.game), entry.path(), *scenario.content, problems);
    if (!problems.empty()) return std::unexpected{std::move(problems)};
    if (wanted == entry.in(scenario)) return scenario;
    Value written = scenario.written;
    write_entry(written, *scenario.game, entry, std::move(wanted));
    return resolve_edit(scenario, std::move(written));
}

} // namespace rollscope
