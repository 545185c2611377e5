#include "viewer/model/editor.hpp"

#include "engine/core/figures.hpp"
#include "engine/core/text.hpp"
#include "engine/io/checker.hpp"
#include "engine/io/setting.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

constexpr std::size_t most_undos = 200;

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

std::optional<std::size_t> fighter_position(const Scenario& scenario,
                                            std::span<const std::string_view> parts) {
    if (parts.size() < 3 || parts[0] != "fighters") return std::nullopt;
    const auto position = static_cast<std::size_t>(typed_value(parts[1], {}).integer());
    return position < scenario.resolved["fighters"].items().size() ? std::optional{position}
                                                                   : std::nullopt;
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

Checked<Scenario> rewritten(const Scenario& before, Value written) {
    auto after = resolve(std::move(written));
    if (!after || after->title() != default_title(before.resolved["fighters"]) ||
        after->title() == default_title(after->resolved["fighters"]))
        return after;
    after->written.erase("title");
    return resolve(std::move(after->written));
}

const Value& fighter_at(const Scenario& scenario, std::string_view path) {
    static const Value nobody;
    const auto position = fighter_position(scenario, split(path, '.'));
    return position ? scenario.resolved["fighters"].items()[*position] : nobody;
}

Checked<Scenario> with_value(const Scenario& scenario, const std::string& path, Value value) {
    Value written = scenario.written;
    const auto parts = split(path, '.');
    const auto position = fighter_position(scenario, parts);
    const Value& fighter = fighter_at(scenario, path);
    const auto entry = [&]() -> Value& { return written.slot("fighters").as_list()[*position]; };

    // A list that is left out, or has items in shorthand, is spelled out before a part is changed.
    if (parts.size() > 3 && fighter[parts[2]].is_list() &&
        (entry()[parts[2]].is_null() ||
         !std::ranges::all_of(entry()[parts[2]].items(), &Value::is_table)))
        entry().set(parts[2], fighter[parts[2]]);
    if (auto set = set_at(written, path, value); !set)
        return std::unexpected{std::move(set.error())};
    if (position && parts.size() == 3 && value.is_text())
        drop_illegal(scenario, Value{fighter}.set(parts[2], std::move(value)), entry());
    return rewritten(scenario, std::move(written));
}

Checked<Scenario> with_preset(const Scenario& scenario, std::size_t fighter,
                              const std::string& preset) {
    Value written = scenario.written;
    Value& entry = written.slot("fighters").as_list().at(fighter);
    const bool stock_name =
        std::ranges::any_of((*scenario.content)["presets"].members(),
                            [&](const Member& one) { return one.value["name"] == entry["name"]; });
    const Value before =
        std::exchange(entry, Value::Table{{"name", stock_name ? Value{} : entry["name"]},
                                          {"side", entry["side"]},
                                          {"preset", preset}});
    for (const Field& field : scenario.game->schema.fighter)
        if (field.type == FieldType::cell && !before[field.key].is_null())
            entry.set(field.key, before[field.key]);
    if (entry["name"].is_null()) entry.erase("name");
    return rewritten(scenario, std::move(written));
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
    if (field.type == FieldType::cell && !value.is_null()) return cell_text(cell_of(value));
    if (!value.is_number()) return value.text();
    return field.type == FieldType::rate ? percent(value.number(), 4) : decimal(value.number(), 6);
}

Value typed_text(const Field& field, std::string_view text) {
    text = trimmed(text);
    if (text.empty() && field.optional) return {};
    if (field.type == FieldType::text) return text;
    if (field.type == FieldType::cell)
        return typed_value(text.starts_with('[') ? std::string{text} : fmt::format("[{}]", text),
                           {});
    if (field.type == FieldType::rate)
        return text.ends_with('%') ? std::string{text} : fmt::format("{}%", text);
    return typed_value(without_grouping(text), {});
}

std::string left_out_text(const Scenario& scenario, std::string_view path) {
    const Header& header = scenario.matchup->header();
    const auto parts = split(path, '.');
    const auto position = fighter_position(scenario, parts);
    if (!position || (parts.size() > 3 && parts[2] != "stats")) return "–";
    const Fighter& fighter = header.fighters[*position];
    if (parts.back() == "hp") return grouped(fighter.max_hp);
    if (parts.back() == "cell" && fighter.cell) return cell_text(*fighter.cell);
    for (const Resource& resource : fighter.resources)
        if (lower_case(resource.key) == parts.back()) return grouped(resource.max);
    for (std::size_t i = 0; i < header.stats.size(); ++i)
        if (header.stats[i].key == parts.back())
            return figure(fighter.stats[i].value, header.stats[i].unit);
    return "–";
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

std::vector<Option> options_among(const Scenario& scenario, const Value& fighter,
                                  const Field& reference) {
    std::vector<Option> options = options_for(scenario, {}, reference.collection);
    if (const auto keys = keys_among(reference, fighter); !reference.among.empty())
        std::erase_if(options, [&](const Option& option) {
            return !std::ranges::contains(keys, option.key);
        });
    return options;
}

Value blank_of(const Scenario& scenario, const Value& fighter, const Field& field,
               const Value& like) {
    switch (field.type) {
    case FieldType::record: break;
    case FieldType::choice: return field.choices.front();
    case FieldType::text: return field.label;
    case FieldType::list: return Value::List{};
    case FieldType::cell:
        for (const Cell cell : scenario.matchup->header().map.cells())
            if (walkable(scenario.matchup->header().map[cell])) return value_of(cell);
        return {};
    case FieldType::reference:
        for (const Option& option : options_among(scenario, fighter, field)) return option.key;
        return {};
    default: return field.min;
    }
    Value record = Value::Table{};
    for (const Field& inner : field.fields) {
        const bool same_kind = inner.type != FieldType::choice ||
                               std::ranges::contains(inner.choices, like[inner.key].text());
        if (!like[inner.key].is_null() && like[inner.key] != inner.fallback && same_kind)
            record.set(inner.key, like[inner.key]);
        else if (!inner.optional && inner.fallback.is_null())
            record.set(inner.key, blank_of(scenario, fighter, inner, {}));
    }
    return record;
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
