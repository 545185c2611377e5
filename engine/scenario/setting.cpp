#include "engine/scenario/setting.hpp"

#include "engine/base/text.hpp"
#include "engine/formats/toml.hpp"
#include "engine/games/registry.hpp"
#include "engine/scenario/scenario.hpp"
#include "engine/schema/checker.hpp"
#include "engine/schema/spelling.hpp"

#include <fmt/format.h>

#include <charconv>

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

std::optional<std::size_t> position_in(std::string_view part) {
    std::size_t position = 0;
    const auto [end, error] = std::from_chars(part.data(), part.data() + part.size(), position);
    if (error != std::errc{} || end != part.data() + part.size()) return std::nullopt;
    return position;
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

Checked<void> set_at(Value& scenario, std::string_view path, Value value) {
    const auto fail = [&](std::string what) { return refuse(value.origin(), std::move(what)); };
    const auto parts = split(path, '.');
    if (parts.size() > limit::nesting)
        return fail(fmt::format("nesting is over the limit of {}", limit::nesting));

    const Value defaults = inheritance(scenario);
    const Value nothing;
    const Value* inherited = &defaults;
    Value* at = &scenario;
    const Game* game = find_game(scenario["game"].text());
    const Field* field = game ? &whole_field(*game) : nullptr;
    for (const std::string_view written : parts) {
        if (written.empty()) return fail("the path has an empty part");
        std::string part{written};
        if (field)
            field =
                respell_key(part, *field, at->is_null() ? *inherited : *at, defaults["content"]);
        if (at->is_null()) {
            *at = inherited->is_list() ? *inherited : Value::Table{};
            at->all_from(value.origin());
        }
        const std::string_view before =
            path.substr(0, std::max<std::ptrdiff_t>(written.data() - path.data() - 1, 0));
        if (at->is_list()) {
            Value::List& items = at->as_list();
            const auto position = position_in(part);
            if (!position || *position > items.size())
                return fail(fmt::format("{} is a list of {}, counted from 0; it has no item {}",
                                        before, items.size(), in_quotes(part)));
            if (*position == items.size()) items.emplace_back();
            at = &items[*position];
            inherited =
                *position < inherited->items().size() ? &inherited->items()[*position] : &nothing;
        } else if (at->is_table() && value.is_null() && written.end() == path.end()) {
            at->erase(part);
            return {};
        } else if (at->is_table()) {
            at = &at->slot(part);
            inherited = &(*inherited)[part];
        } else {
            return fail(fmt::format("{} is a single value; it has no {}", before, in_quotes(part)));
        }
    }
    *at = std::move(value);
    return {};
}

Checked<void> apply_setting(Value& scenario, std::string_view setting) {
    const Origin origin = Origin::named(fmt::format("--set {}", setting));
    const std::size_t equals = setting.find('=');
    if (equals == std::string_view::npos)
        return refuse(origin, "expected PATH=VALUE, such as rules.stage=false");
    return set_at(scenario, trimmed(setting.substr(0, equals)),
                  typed_value(setting.substr(equals + 1), origin));
}

} // namespace rollscope
