#include "viewer/model/editor.hpp"

#include "engine/core/figures.hpp"
#include "engine/core/text.hpp"
#include "engine/io/setting.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

constexpr std::size_t most_undos = 200;

// A title that only names the fighters follows them; any other is the user's, and stays.
Checked<Scenario> retitled(const Scenario& before, Checked<Scenario> after) {
    if (!after || after->title() != default_title(before.resolved["fighters"]) ||
        after->title() == default_title(after->resolved["fighters"]))
        return after;
    after->written.erase("title");
    return resolve(std::move(after->written));
}

void drop_illegal(const Scenario& scenario, const Value& changed, Value& written) {
    for (const Field& field : scenario.game->schema.fighter) {
        if (!field.slots) continue;
        Value legal = changed[field.key];
        if (std::erase_if(legal.as_list(), [&](const Value& key) {
                return scenario.game
                    ->objection(
                        {*scenario.content, changed, field.fields.front().collection, key.text()})
                    .has_value();
            }) > 0)
            written.set(field.key, std::move(legal));
    }
}

// "2,640,000" loses its commas; "1,5" keeps them, and is then refused.
std::string without_grouping(std::string_view text) {
    std::string digits;
    for (const std::string_view group : split(text, ',')) {
        if (!digits.empty() && group.substr(0, group.find('.')).size() != 3)
            return std::string{text};
        digits += group;
    }
    return digits;
}

} // namespace

Checked<Scenario> with_value(const Scenario& scenario, const std::string& path, Value value) {
    Value written = scenario.written;
    if (auto set = set_at(written, path, value); !set)
        return std::unexpected{std::move(set.error())};

    const auto parts = split(path, '.');
    if (parts.size() == 3 && parts[0] == "fighters" && value.is_text()) {
        const auto fighter = static_cast<std::size_t>(typed_value(parts[1], {}).integer());
        if (const auto fighters = scenario.resolved["fighters"].items(); fighter < fighters.size())
            drop_illegal(scenario, Value{fighters[fighter]}.set(parts[2], std::move(value)),
                         written.slot("fighters").as_list()[fighter]);
    }
    return retitled(scenario, resolve(std::move(written)));
}

Checked<Scenario> with_preset(const Scenario& scenario, std::size_t fighter,
                              const std::string& preset) {
    Value written = scenario.written;
    Value& entry = written.slot("fighters").as_list().at(fighter);
    const bool stock_name =
        std::ranges::any_of((*scenario.content)["presets"].members(),
                            [&](const Member& one) { return one.value["name"] == entry["name"]; });
    entry = Value::Table{{"name", stock_name ? Value{} : entry["name"]},
                         {"side", entry["side"]},
                         {"preset", preset}};
    if (entry["name"].is_null()) entry.erase("name");
    return retitled(scenario, resolve(std::move(written)));
}

std::optional<std::string> preset_having(const Scenario& scenario, const Field& field,
                                         const std::string& key) {
    for (const auto& [name, preset] : (*scenario.content)["presets"].members())
        if (preset[field.key].text() == key) return name;
    return std::nullopt;
}

Value with_slot(const Value& loadout, std::size_t slot, const std::string& key) {
    Value::List keys{loadout.items().begin(), loadout.items().end()};
    keys.resize(std::max(keys.size(), slot + 1));
    if (const auto other = std::ranges::find(keys, Value{key}); other != keys.end())
        *other = keys[slot];
    keys[slot] = key;
    std::erase_if(keys, [](const Value& one) { return one.text().empty(); });
    return keys;
}

std::string shown_text(const Field& field, const Value& value) {
    if (!value.is_number()) return value.text();
    return field.type == FieldType::rate ? percent(value.number(), 4) : decimal(value.number(), 6);
}

Value typed_text(const Field& field, std::string_view text) {
    text = trimmed(text);
    if (field.type == FieldType::text) return text;
    if (field.type == FieldType::rate)
        return text.ends_with('%') ? std::string{text} : fmt::format("{}%", text);
    return typed_value(without_grouping(text), {});
}

std::vector<Option> options_for(const Scenario& scenario, const Value& fighter,
                                const std::string& collection) {
    std::vector<Option> options;
    for (const auto& [key, entry] : (*scenario.content)[collection].members()) {
        const Candidate candidate{*scenario.content, fighter, collection, key};
        if (fighter.is_null())
            options.emplace_back(key, entry["name"].text());
        else if (!scenario.game->objection(candidate))
            options.emplace_back(key, entry["name"].text(), scenario.game->card(candidate));
    }
    return options;
}

void History::record(Scenario before) {
    if (past_.size() == most_undos) past_.erase(past_.begin());
    past_.push_back(std::move(before));
    future_.clear();
}

Scenario History::undo(Scenario present) {
    future_.push_back(std::move(present));
    Scenario earlier = std::move(past_.back());
    past_.pop_back();
    return earlier;
}

Scenario History::redo(Scenario present) {
    past_.push_back(std::move(present));
    Scenario later = std::move(future_.back());
    future_.pop_back();
    return later;
}

} // namespace rollscope::viewer
