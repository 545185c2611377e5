#include "viewer/model/document/editor.hpp"

#include "engine/base/figures.hpp"
#include "engine/base/text.hpp"
#include "engine/scenario/setting.hpp"
#include "engine/scenario/tunable.hpp"
#include "engine/schema/checker.hpp"
#include "engine/schema/spelling.hpp"
#include "viewer/model/document/offers.hpp"

#include <fmt/format.h>

#include <cmath>

namespace rollscope::viewer {
namespace {

constexpr std::size_t most_undos = 200;

} // namespace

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
    std::string text =
        field.type == FieldType::rate ? percent(value.number(), 4) : decimal(value.number(), 6);
    // Where decimals can be, "1,250" would not read back.
    if (field.type != FieldType::integer) std::erase(text, ',');
    return text;
}

Checked<Value> typed_text(const Field& field, std::string_view text) {
    text = trimmed(text);
    if (text.empty() && field.optional) return Value{};
    if (field.type == FieldType::text) return text;
    if (field.type == FieldType::cell && !text.starts_with('['))
        return typed_value(fmt::format("[{}]", text), {});
    auto typed = typed_for(field, text, {});
    if (!typed || field.type != FieldType::rate || !typed->is_number()) return typed;

    // The field shows per cent, so its sign may be left out, unless a file would read a fraction.
    const double bare = typed->number();
    if (bare != 0 && is_plain_fraction(field, std::abs(bare)))
        return std::unexpected{Problems{BareRate{*typed, field, bare}.refusal()}};
    return fmt::format("{}%", text);
}

std::optional<std::string> left_out_text(const Scenario& scenario, std::string_view path) {
    const auto parts = split(path, '.');
    const auto position = fighter_position(scenario, path);
    if (position && parts.size() == 3 && parts.back() == "cell")
        if (const auto cell = scenario.matchup->header().fighters[*position].cell)
            return cell_text(*cell);
    return left_out_number(scenario, path).transform([](double number) {
        return decimal(number, 6);
    });
}

std::optional<std::string> excepted_text(const Scenario& scenario, const std::string& path) {
    const auto position = fighter_position(scenario, path);
    const auto parts = split(path, '.');
    if (!position || parts.size() != 3) return {};
    const Value& fighter = fighter_at(scenario, path);
    const Value& usual = fighter[parts.back()];
    if (!usual.is_number() ||
        !scenario.written["fighters"].items()[*position][parts.back()].is_null())
        return {};
    std::vector<int> figures;
    for (const Field& map : scenario.game->schema.fighter) {
        if (map.type != FieldType::map || map.yields_to != parts.back()) continue;
        for (const Field& loadout : scenario.game->schema.fighter) {
            if (!loadout.slots || loadout.item().collection != map.collection) continue;
            for (const Value& key : fighter[loadout.key].items()) {
                const Value& own = fighter[map.key][key.text()];
                figures.push_back((own.is_null() ? usual : own).small_integer());
            }
        }
    }
    if (std::ranges::all_of(figures, [&](int one) { return one == usual.small_integer(); }))
        return {};
    const auto [least, most] = std::ranges::minmax(figures);
    return span_text(least, most);
}

Checked<Scenario> with_exception(const Scenario& scenario, const std::string& path,
                                 const Field& map, const std::string& key) {
    const Value& fighter = fighter_at(scenario, path);
    const Value& usual = fighter[map.yields_to];
    return with_value(
        scenario, path,
        Value{fighter[map.key]}.set(key, usual.is_null() ? map.fields.front().fallback : usual));
}

Checked<Scenario> without_exception(const Scenario& scenario, const std::string& path,
                                    const Field& map, const std::string& key) {
    const Value& fighter = fighter_at(scenario, path);
    Value smaller = fighter[map.key];
    smaller.erase(key);
    auto edited = with_value(scenario, path, smaller);
    if (!edited || map.yields_to.empty() || fighter_at(*edited, path)[map.key][key].is_null())
        return edited;

    // A preset gives no exceptions to a fighter that gives the usual figure itself.
    Value own = Value::Table{{map.yields_to, fighter[map.yields_to]}};
    for (const Field& field : scenario.game->schema.fighter)
        if (field.yields_to == map.yields_to && !fighter[field.key].members().empty())
            own.set(field.key, fighter[field.key]);
    return with_fields(scenario, *fighter_position(scenario, path), own.set(map.key, smaller));
}

Value blank_of(const Scenario& scenario, const Value& fighter, const Field& field,
               const Value& like) {
    switch (field.type) {
    case FieldType::record: break;
    case FieldType::choice: return field.choices.front();
    case FieldType::text: return field.label;
    case FieldType::flag: return false;
    case FieldType::map: return Value::Table{};
    case FieldType::list:
        return field.min == 0 ? Value::List{}
                              : Value::List(static_cast<std::size_t>(field.min),
                                            blank_of(scenario, fighter, field.item(), {}));
    case FieldType::variant:
        return blank_of(scenario, fighter, field.fields.front(), {})
            .set(field.tag, field.fields.front().key);
    case FieldType::cell:
        for (const Cell cell : scenario.matchup->header().map.cells())
            if (walkable(scenario.matchup->header().map[cell])) return value_of(cell);
        return {};
    case FieldType::reference:
        for (const Offers offers = offers_for(scenario, fighter, field);
             const Offer& offer : offers.all)
            if (offer.refusal.empty()) return offer.key;
        return {};
    default: return std::clamp(0.0, field.min, field.max);
    }
    Value record = Value::Table{};
    for (const Field& inner : field.fields) {
        Problems misfits;
        if (!like[inner.key].is_null())
            check(like[inner.key], inner, "", *scenario.content, misfits);
        if (!like[inner.key].is_null() && like[inner.key] != inner.fallback && misfits.empty())
            record.set(inner.key, like[inner.key]);
        else if (!inner.optional && inner.fallback.is_null())
            record.set(inner.key, blank_of(scenario, fighter, inner, {}));
    }
    return record;
}

void History::record(Version before) {
    if (past_.size() == most_undos) past_.erase(past_.begin());
    past_.push_back(std::move(before));
    future_.clear();
}

History::Version History::undo(Version present) {
    present.library_change = past_.back().library_change;
    future_.push_back(std::move(present));
    Version earlier = std::move(past_.back());
    past_.pop_back();
    return earlier;
}

History::Version History::redo(Version present) {
    present.library_change = future_.back().library_change;
    past_.push_back(std::move(present));
    Version later = std::move(future_.back());
    future_.pop_back();
    return later;
}

} // namespace rollscope::viewer
