#include "viewer/model/document/refit.hpp"

#include "engine/scenario/library/library.hpp"
#include "engine/scenario/order_names.hpp"
#include "engine/scenario/setting.hpp"
#include "engine/schema/checker.hpp"
#include "viewer/model/document/editor.hpp"
#include "viewer/model/document/kinds.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

Refit with_nothing_dropped(Scenario&& scenario) { return {std::move(scenario)}; }

// The values of a checked record that are not its defaults.
Value without_defaults(const Value& checked, const Field& field) {
    if (field.type != FieldType::record || !checked.is_table()) return checked;
    Value kept = Value::Table{};
    for (const Field& inner : field.fields) {
        Value given = without_defaults(checked[inner.key], inner);
        const bool empty =
            given == Value{Value::Table{}} || (given == Value{Value::List{}} && !is_taught(inner));
        if (!given.is_null() && !empty && given != inner.fallback)
            kept.set(inner.key, std::move(given));
    }
    return kept;
}

// As written, with what its preset gives in place of the preset.
Value without_preset(const Scenario& scenario, std::size_t fighter) {
    const Value& written = scenario.written["fighters"].items()[fighter];
    if (written["preset"].is_null()) return written;
    Value own = without_defaults(
        over_preset(Value::Table{{"preset", written["preset"]}}, *scenario.game, *scenario.content),
        fighter_field(*scenario.game));
    own.overlay(written);
    for (const char* of_preset : {"preset", "assumed"}) own.erase(of_preset);
    return std::move(own.from(written.origin()));
}

class Refitter {
public:
    // `entry` is the fighter as it is to be written.
    Refitter(const Scenario& scenario, std::size_t fighter, Value entry)
        : scenario_(scenario), game_(*scenario.game), fighter_(fighter), entry_(std::move(entry)) {}

    Checked<Refit> finish() && {
        if (auto as_it_is = rewritten(scenario_, written_with(entry_)))
            return Refit{std::move(*as_it_is)};
        // Gear goes first, since skills may need it.
        for (const bool taught : {false, true}) {
            const auto fighter = unchecked_fighter();
            if (!fighter) return std::unexpected{fighter.error()};
            for (const Field& field : game_.schema.fighter)
                if (field.slots && is_taught(field) == taught) drop_misfits(*fighter, field);
        }
        const auto fighter = unchecked_fighter();
        if (!fighter) return std::unexpected{fighter.error()};
        for (const Field& field : game_.schema.fighter)
            if (holds_orders(field)) drop_orders(*fighter, field);
        return rewritten(scenario_, written_with(entry_)).transform([&](Scenario&& made) {
            return Refit{std::move(made), std::move(dropped_)};
        });
    }

private:
    const Value& before() const { return scenario_.resolved["fighters"].items()[fighter_]; }

    Value written_with(Value entry) const {
        Value written = scenario_.written;
        written.slot("fighters").as_list()[fighter_] = std::move(entry);
        return written;
    }

    // What the entry resolves to with no orders and none of the game's limits.
    Checked<Value> unchecked_fighter() const {
        Value entry = Value{entry_}.set("unrestricted", true);
        for (const Field& field : game_.schema.fighter)
            if (holds_orders(field)) entry.set(field.key, Value::List{});
        return resolve_edit(scenario_, written_with(std::move(entry)))
            .transform([&](const Scenario& made) {
                return Value{made.resolved["fighters"].items()[fighter_]}.set(
                    "unrestricted", before()["unrestricted"]);
            });
    }

    void drop_misfits(const Value& fighter, const Field& field) {
        const Value& content = *scenario_.content;
        if (fighter["unrestricted"].flag() ||
            (is_taught(field) && over_preset(entry_, game_, content)[field.key].is_null()))
            return;
        const std::string& collection = field.item().collection;
        const auto breaches_with = [&](Value::List keys) {
            return game_.breaches(Value{fighter}.set(field.key, std::move(keys)), content).size();
        };
        const std::size_t with_none = breaches_with({});
        Value::List kept;
        for (const Value& key : fighter[field.key].items()) {
            if (game_.objection({content, fighter, collection, key.text()}) ||
                breaches_with({key}) > with_none)
                dropped_.push_back(content[collection][key.text()]["name"].text());
            else
                kept.push_back(key);
        }
        if (kept.size() < fighter[field.key].items().size()) entry_.set(field.key, std::move(kept));
    }

    void drop_orders(const Value& fighter, const Field& field) {
        const auto orders = before()[field.key].items();
        const auto written = entry_[field.key].is_list() ? entry_[field.key].items() : orders;
        if (written.size() != orders.size()) return;
        Value::List kept;
        for (std::size_t i = 0; i < orders.size(); ++i) {
            std::optional<std::string> lost;
            for_each_reference(orders[i], field.item(), [&](const Field& inner, const Value& key) {
                if (!inner.among.empty() &&
                    !std::ranges::contains(keys_among(inner, fighter), key.text()))
                    lost = (*scenario_.content)[inner.collection][key.text()]["name"].text();
            });
            if (!lost)
                kept.push_back(written[i]);
            else if (auto words = "the orders to use " + *lost;
                     !std::ranges::contains(dropped_, words))
                dropped_.push_back(std::move(words));
        }
        if (kept.size() < orders.size()) entry_.set(field.key, std::move(kept));
    }

    const Scenario& scenario_;
    const Game& game_;
    std::size_t fighter_;
    Value entry_;
    std::vector<std::string> dropped_;
};

} // namespace

Checked<Refit> refit_with_value(const Scenario& scenario, const std::string& path, Value value) {
    auto plain = with_value(scenario, path, value).transform(with_nothing_dropped);
    const auto fighter = fighter_position(scenario, path);
    if (plain || !fighter ||
        !has_taught_list(*scenario.game, scenario.matchup->header().fighters[*fighter].side))
        return plain;
    Value written = scenario.written;
    if (!set_at(written, path, std::move(value))) return plain;
    auto refit = Refitter{scenario, *fighter, written["fighters"].items()[*fighter]}.finish();
    return refit ? refit : plain;
}

Checked<Refit> refit_as_kind(const Scenario& scenario, std::size_t fighter, const Field& field,
                             const std::string& kind) {
    const Value& kinds = (*scenario.content)[field.collection];
    const Value& written = scenario.written["fighters"].items()[fighter];
    const bool own = is_own_key(written["preset"].text());
    Value entry = own ? written : without_preset(scenario, fighter);
    if (!own &&
        (written["name"].is_null() || entry["name"] == kinds[entry[field.key].text()]["name"]))
        entry.set("name", kinds[kind]["name"]);
    entry.set(field.key, kind);
    return Refitter{scenario, fighter, std::move(entry)}.finish();
}

Checked<Refit> refit_as_written(const Scenario& scenario, std::size_t fighter, Value entry) {
    return Refitter{scenario, fighter, std::move(entry)}.finish();
}

bool is_given(const Scenario& scenario, std::size_t fighter, const Field& field) {
    return !over_preset(scenario.written["fighters"].items()[fighter], *scenario.game,
                        *scenario.content)[field.key]
                .is_null();
}

Checked<Refit> refit_as_taught(const Scenario& scenario, std::size_t fighter, const Field& field) {
    Value entry = scenario.written["fighters"].items()[fighter];
    entry.erase(field.key);
    if (!over_preset(entry, *scenario.game, *scenario.content)[field.key].is_null()) {
        entry = without_preset(scenario, fighter);
        entry.erase(field.key);
    }
    return Refitter{scenario, fighter, std::move(entry)}.finish();
}

Checked<Refit> refit_wearing(const Scenario& scenario, std::size_t fighter, const Field& field,
                             std::size_t slot, const std::string& key) {
    const std::string path = fmt::format("fighters.{}.{}", fighter, field.key);
    const Value& worn = fighter_at(scenario, path)[field.key];
    const auto pieces = worn.items();
    const auto place_of_piece = [&](const std::string& piece) {
        return (*scenario.content)[field.item().collection][piece][field.place].text();
    };
    const auto shares_place = [&](const Value& piece) {
        return place_of_piece(piece.text()) == place_of_piece(key);
    };
    if (std::ranges::contains(pieces, key, &Value::text)) return Refit{scenario};
    if (!key.empty() && (slot >= pieces.size() || !shares_place(pieces[slot]))) {
        slot =
            static_cast<std::size_t>(std::ranges::find_if(pieces, shares_place) - pieces.begin());
        if (auto beside = with_value(scenario, path, with_slot(worn, pieces.size(), key)))
            return Refit{std::move(*beside)};
    }
    return refit_with_value(scenario, path, with_slot(worn, slot, key));
}

} // namespace rollscope::viewer
