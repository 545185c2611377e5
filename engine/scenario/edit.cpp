#include "engine/scenario/edit.hpp"

#include "engine/base/text.hpp"
#include "engine/scenario/entry_edit.hpp"
#include "engine/scenario/order_names.hpp"
#include "engine/scenario/setting.hpp"
#include "engine/schema/numbers.hpp"

namespace rollscope {
namespace {

void drop_illegal(const Scenario& scenario, const Value& changed, Value& written) {
    for (const Field& field : scenario.game->schema.fighter) {
        if (!field.slots) continue;
        Value legal = changed[field.key];
        if (std::erase_if(legal.as_list(), [&](const Value& key) {
                return scenario.game
                    ->refusal_of(
                        {*scenario.content, changed, field.fields.front().collection, key.text()})
                    .has_value();
            }) > 0)
            written.set(field.key, std::move(legal));
    }
}

// Of two keys that give each other, as a level and a rank do, the other one.
const Field* counterpart_of(std::string_view key, const Game& game) {
    const std::vector<Field>& fields = game.schema.fighter;
    const auto own = std::ranges::find(fields, key, &Field::key);
    if (own == fields.end()) return nullptr;
    const auto other = std::ranges::find(fields, own->yields_to, &Field::key);
    return other != fields.end() && other->yields_to == key ? &*other : nullptr;
}

Value in_place_of(const Value& old, Value fighter, const Game& game, Side side) {
    for (const Field& field : game.schema.fighter) {
        const bool chosen = field.type == FieldType::choice && field.loadout != LoadoutRole::no;
        if (field.type == FieldType::cell || (chosen && fighter[field.key].is_null()))
            fighter.set(field.key, old[field.key]);
        if (fighter[field.key].is_null()) fighter.erase(field.key);
        // The cell may be one that only an unrestricted fighter can have.
        if (field.type == FieldType::cell && !old[field.key].is_null() &&
            old["unrestricted"].flag())
            fighter.set("unrestricted", old["unrestricted"]);
    }
    return std::move(fighter.set("side", side));
}

void forget_description(Value& written) {
    for (const char* outdated : {"title", "description"}) written.erase(outdated);
}

} // namespace

std::optional<std::size_t> fighter_position(const Scenario& scenario, std::string_view path) {
    const auto parts = split(path, '.');
    if (parts.size() < 3 || parts[0] != "fighters") return std::nullopt;
    const std::size_t position = read_count(parts[1]).value_or(limit::fighters);
    return position < scenario.resolved["fighters"].items().size() ? std::optional{position}
                                                                   : std::nullopt;
}

Checked<Scenario> rewritten(const Scenario& before, Value written) {
    carry_names(before, written);
    auto after = resolve_edit(before, std::move(written));
    if (!after || after->title() != default_title(before.resolved["fighters"]) ||
        after->title() == default_title(after->resolved["fighters"]))
        return after;
    after->written.erase("title");
    return resolve_edit(before, std::move(after->written));
}

const Value& fighter_at(const Scenario& scenario, std::string_view path) {
    static const Value nobody;
    const auto position = fighter_position(scenario, path);
    return position ? scenario.resolved["fighters"].items()[*position] : nobody;
}

Checked<Scenario> with_value(const Scenario& scenario, const std::string& path, Value value) {
    if (const auto entry = entry_at(scenario, path))
        return with_entry_value(scenario, *entry, path, std::move(value));
    Value written = scenario.written;
    const auto parts = split(path, '.');
    const auto position = fighter_position(scenario, path);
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

    const Field* other =
        position && parts.size() == 3 ? counterpart_of(parts[2], *scenario.game) : nullptr;
    if (other && !entry()[other->key].is_null()) {
        if (auto with_both = rewritten(scenario, written)) return with_both;
        entry().erase(other->key);
    }
    return rewritten(scenario, std::move(written));
}

Checked<Scenario> with_preset(const Scenario& scenario, std::size_t fighter,
                              const std::string& preset, const Value& own) {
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
    for (const auto& [key, value] : own.members()) entry.set(key, value);
    entry.from(before.origin());
    if (before["unrestricted"].flag()) {
        if (auto within_limits = rewritten(scenario, written)) return within_limits;
        entry.set("unrestricted", before["unrestricted"]);
    }
    return rewritten(scenario, std::move(written));
}

Checked<Scenario> with_fields(const Scenario& scenario, std::size_t fighter, const Value& fields) {
    Value written = scenario.written;
    for (const auto& [key, value] : fields.members())
        written.slot("fighters").as_list().at(fighter).set(key, value);
    return resolve_edit(scenario, std::move(written));
}

bool suits(const Game& game, const Value& preset, Side side) {
    return std::ranges::none_of(game.schema.fighter, [&](const Field& field) {
        const Value& given = preset[field.key];
        return field.side == other(side) && given.is_text() && given != field.fallback;
    });
}

void replace_side(Value& written, const Game& game, Side side, std::span<const Value> fighters) {
    Value::List all;
    for (const Value& old : written["fighters"].items()) {
        if (folded(old["side"].text()) != name_of(side)) {
            all.push_back(old);
        } else if (!fighters.empty()) {
            all.push_back(in_place_of(old, fighters.front(), game, side));
            fighters = fighters.subspan(1);
        }
    }
    for (const Value& fighter : fighters) all.push_back(in_place_of({}, fighter, game, side));
    written.set("fighters", std::move(all));
    forget_description(written);
}

void replace_fighter(Value& written, const Game& game, const Fighter& old, Value fighter) {
    Value& entry = written.slot("fighters").as_list().at(index(old.id));
    entry = in_place_of(entry, std::move(fighter), game, old.side);
    forget_description(written);
}

} // namespace rollscope
