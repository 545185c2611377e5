#include "engine/scenario/setting.hpp"

#include "engine/base/text.hpp"
#include "engine/formats/toml.hpp"
#include "engine/games/registry.hpp"
#include "engine/scenario/scenario.hpp"
#include "engine/schema/checker.hpp"
#include "engine/schema/numbers.hpp"
#include "engine/schema/spelling.hpp"

#include <fmt/format.h>

namespace rollscope {
namespace {

// What the scenario would hold where it says nothing: shipped content and each fighter's preset.
Value inheritance(const Value& scenario) {
    const Game* game = find_game(scenario["game"].text());
    if (!game) return {};
    const Content shipped = shipped_content(*game).value_or(nullptr);
    Value content = shipped ? *shipped : Value{};
    if (scenario["content"].is_table()) content.overlay(scenario["content"]);
    Value::List presets;
    for (const Value& fighter : scenario["fighters"].items()) {
        const Member* preset = entry_named(content["presets"], fighter["preset"].text());
        presets.push_back(preset ? preset->value : Value{});
    }
    return Value::Table{{"fighters", std::move(presets)}, {"content", std::move(content)}};
}

struct Destination {
    Value* value;
    const Field* field; // null if the path is not a known one
    Value* table;       // that holds the value under `key`, or null for an item of a list
    std::string key;
};

// Makes the tables and items on the way that are missing.
Checked<Destination> destination_of(Value& scenario, std::string_view path, const Origin& origin) {
    const auto fail = [&](std::string what) { return refuse(origin, std::move(what)); };
    const auto parts = split(path, '.');
    if (parts.size() > limit::nesting)
        return fail(fmt::format("nesting is over the limit of {}", limit::nesting));

    const Value defaults = inheritance(scenario);
    const Value nothing;
    const Value* inherited = &defaults;
    Value* at = &scenario;
    const Game* game = find_game(scenario["game"].text());
    const Field* field = game ? &whole_field(*game) : nullptr;
    Value* table = nullptr;
    std::string part;
    for (const std::string_view written : parts) {
        if (written.empty()) return fail("the path has an empty part");
        part = written;
        if (field && field->type == FieldType::record && field->shorthand && at->is_text())
            *at = Value{}.set(field->head().key, *at).from(at->origin());
        if (field)
            field =
                respell_key(part, *field, at->is_null() ? *inherited : *at, defaults["content"]);
        if (at->is_null()) {
            *at = inherited->is_list() ? *inherited : Value::Table{};
            at->all_from(origin);
        }
        const std::string_view before =
            path.substr(0, std::max<std::ptrdiff_t>(written.data() - path.data() - 1, 0));
        table = at->is_table() ? at : nullptr;
        if (at->is_list()) {
            Value::List& items = at->as_list();
            const auto position = read_count(part, items.size());
            if (!position)
                return fail(fmt::format("{} is a list of {}, counted from 0; it has no item {}",
                                        before, items.size(), in_quotes(part)));
            if (*position == items.size()) items.emplace_back();
            at = &items[*position];
            inherited =
                *position < inherited->items().size() ? &inherited->items()[*position] : &nothing;
        } else if (at->is_table()) {
            at = &at->slot(part);
            inherited = &(*inherited)[part];
        } else {
            return fail(fmt::format("{} is a single value; it has no {}", before, in_quotes(part)));
        }
    }
    return Destination{at, field, table, part};
}

} // namespace

Value typed_value(std::string_view text, const Origin& origin) {
    text = trimmed(text);
    const auto parsed = parse_toml(fmt::format("value = {}", text), "");
    const bool commented = text.contains('#') && !text.contains('"') && !text.contains('\'');
    Value value = text;
    if (parsed && parsed->members().size() == 1 && !commented) {
        value = (*parsed)["value"];
    } else if (text.starts_with('[') && text.ends_with(']')) {
        value = Value::List{};
        for (const std::string_view item : split(text.substr(1, text.size() - 2), ','))
            if (!trimmed(item).empty())
                value.as_list().push_back(item.contains('[') ? trimmed(item)
                                                             : typed_value(item, origin));
    }
    return std::move(value.all_from(origin));
}

Checked<Value> typed_for(const Field& field, std::string_view text, const Origin& origin) {
    text = trimmed(text);
    const auto as = [&](Value value) { return std::move(value.from(origin)); };
    if (field.is_numeric()) {
        const auto number = read_number(text, field);
        // The per cent sign stays, since a bare rate may be questioned.
        if (number)
            return field.type == FieldType::rate && text.contains('%') ? as(text) : as(*number);
        if (!number.error().empty()) return refuse(origin, number.error());
    }
    Value value = typed_value(text, origin);
    if (field.type == FieldType::record && text.starts_with('{') && value.is_text())
        if (const auto parsed = parse_toml(fmt::format("{} = {}", field.key, text), ""); !parsed)
            return refuse(origin, parsed.error().front().what);
    const bool is_name =
        is_one_of(field.type, FieldType::text, FieldType::choice, FieldType::reference);
    return is_name && !value.is_text() ? as(text) : value;
}

Checked<double> typed_number(const Field& field, std::string_view text, const Origin& origin) {
    return typed_for(field, text, origin).and_then([&](const Value& typed) {
        return checked_number(typed, field);
    });
}

Checked<void> set_at(Value& scenario, std::string_view path, Value value) {
    return destination_of(scenario, path, value.origin()).transform([&](const Destination& found) {
        if (value.is_null() && found.table)
            found.table->erase(found.key);
        else
            *found.value = std::move(value);
    });
}

Checked<void> apply_setting(Value& scenario, std::string_view setting) {
    const Origin origin = Origin::named(fmt::format("--set {}", setting));
    const std::size_t equals = setting.find('=');
    if (equals == std::string_view::npos)
        return refuse(origin, "expected PATH=VALUE, such as rules.stage=false");
    const auto found = destination_of(scenario, trimmed(setting.substr(0, equals)), origin);
    if (!found) return std::unexpected{found.error()};
    const std::string_view text = setting.substr(equals + 1);
    auto typed = found->field ? typed_for(*found->field, text, origin) : typed_value(text, origin);
    if (!typed) return std::unexpected{std::move(typed.error())};
    *found->value = std::move(*typed);
    return {};
}

} // namespace rollscope
