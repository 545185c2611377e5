#include "engine/scenario/saving.hpp"

#include "engine/formats/toml_edit.hpp"
#include "engine/scenario/file_kinds.hpp"
#include "engine/schema/checker.hpp"
#include "engine/schema/spelling.hpp"

#include <algorithm>

namespace rollscope {
namespace {

// The file's value with English keys, and not migrated.
Value in_english(Value read, const Game& game) {
    const Field& whole = whole_field(game);
    for (Member& member : read.as_table()) respell_key(member.key, whole, read, {});
    if (!read["game"].is_null()) read.set("game", Value{game.key}.from(read["game"].origin()));
    // A rate that only format 1 allowed must not be kept, so it is made to equal nothing.
    const auto spoil = [](const BareRate& rate) {
        if (rate.number > 1) rate.value = Value{""}.from(rate.value.origin());
    };
    Problems found_on_opening;
    respell(read, whole, **shipped_content(game), spoil, found_on_opening);
    return read;
}

// An edit often hands back more than it changed, as the checker left it: a whole list, with keys
// for names and with every fallback. This puts the file's own words back wherever they mean the
// same.
class WordKeeper {
public:
    explicit WordKeeper(const Scenario& scenario) : scenario_(scenario) {}

    // A table `stands_alone` if no preset or shipped entry lies beneath it.
    Value kept(const Value& wanted, const Value& read, const Field& field,
               bool stands_alone) const {
        const bool is_fighters = &wanted == &scenario_.written["fighters"];
        const bool comparable =
            stands_alone || (!wanted.is_table() && !wanted.is_list() && !read.is_table());
        // Equal fighters are still told apart, since each has its own comments.
        if (wanted == read && !is_fighters && &wanted != &scenario_.written) return read;
        if (comparable && mean_the_same(wanted, read, field)) return read;
        if (wanted.is_list() && field.type == FieldType::list)
            return kept_items(wanted.items(), read.items(), field.item(), !is_fighters);
        if (!wanted.is_table()) return wanted;

        Value table = Value::Table{};
        for (const auto& [key, value] : wanted.members()) {
            std::string spelled = key;
            const Field* inner = respell_key(spelled, field, wanted, *scenario_.content);
            const Value& old = read[key];
            if (value.is_null() || (inner && stands_alone && field.type != FieldType::map &&
                                    old.is_null() && goes_without_saying(value, *inner)))
                continue;
            const bool same_tag = !inner && field_named(field.fields, old.text()) ==
                                                field_named(field.fields, value.text());
            table.set(key, inner ? kept(value, old, *inner, stands_alone) : same_tag ? old : value);
        }
        return table;
    }

private:
    bool mean_the_same(const Value& one, const Value& another, const Field& field) const {
        Problems problems;
        return !another.is_null() &&
               check(one, field, "", *scenario_.content, problems) ==
                   check(another, field, "", *scenario_.content, problems) &&
               problems.empty();
    }

    bool goes_without_saying(const Value& value, const Field& field) const {
        return !field.optional &&
               mean_the_same(
                   value, field.type == FieldType::record ? Value::Table{} : field.fallback, field);
    }

    // Each item gets the origin of the one that it was, or none.
    Value kept_items(std::span<const Value> wanted, std::span<const Value> read, const Field& field,
                     bool stand_alone) const {
        std::vector<const Value*> was(wanted.size());
        const auto pair_up = [&](const auto& belong_together) {
            for (std::size_t i = 0; i < wanted.size(); ++i)
                for (std::size_t j = 0; j < read.size() && !was[i]; ++j)
                    if (!std::ranges::contains(was, &read[j]) && belong_together(i, j))
                        was[i] = &read[j];
        };
        pair_up([&](std::size_t i, std::size_t j) {
            const Origin& origin = wanted[i].origin();
            return origin.source == scenario_.written.origin().source &&
                   origin.line == read[j].origin().line && origin.column == read[j].origin().column;
        });
        // A fighter that is added is never one that was removed.
        if (stand_alone) {
            pair_up([&](auto i, auto j) { return mean_the_same(wanted[i], read[j], field); });
            pair_up([&](auto i, auto j) { return i == j && wanted.size() == read.size(); });
        }
        Value::List items;
        for (std::size_t i = 0; i < wanted.size(); ++i) {
            const Value old = was[i] ? *was[i] : Value{};
            items.push_back(kept(wanted[i], old, field, stand_alone).from(old.origin()));
        }
        return items;
    }

    const Scenario& scenario_;
};

} // namespace

bool same_fight(const Scenario& one, const Scenario& another) {
    return same_in_any_order(one.resolved, another.resolved);
}

std::string fresh_toml(const Game& game, Value scenario) {
    Problems found_on_opening;
    respell(scenario, whole_field(game), {}, &BareRate::write_as_percentage, found_on_opening);
    return to_toml(scenario);
}

std::string scenario_toml(const Scenario& scenario) {
    if (!scenario.text) return fresh_toml(*scenario.game, scenario.written);
    const TomlDocument document = parse_toml_document(*scenario.text, "").value();
    const Value read = in_english(document.value, *scenario.game);
    const Value wanted =
        WordKeeper{scenario}.kept(scenario.written, read, whole_field(*scenario.game), false);
    std::string text = edited_toml(document, read, wanted).value_or(*scenario.text);
    if (const auto again = parse_scenario(text, ""); again && same_fight(*again, scenario))
        return text;

    // A table that the file gives in two spellings, such as stats and Stats, cannot always be
    // edited in place. The comments then come first.
    text.clear();
    for (const std::size_t at : document.comments)
        text += document.text.substr(at, document.text.find('\n', at) + 1 - at);
    return text + fresh_toml(*scenario.game, scenario.written);
}

Checked<void> save_scenario(const Scenario& scenario, const std::filesystem::path& path) {
    const std::string text = scenario_toml(scenario);
    return parse_scenario(text, path.string()).and_then([&](const Scenario&) {
        return save_file(path, FileKind::scenario, text);
    });
}

} // namespace rollscope
