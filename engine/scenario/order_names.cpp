#include "engine/scenario/order_names.hpp"

namespace rollscope {
namespace {

bool has_named_targets(const Scenario& scenario) {
    for (const Value& fighter : scenario.resolved["fighters"].items())
        for (const Field& list : scenario.game->schema.fighter)
            if (holds_orders(list) &&
                std::ranges::any_of(fighter[list.key].items(), [&](const Value& order) {
                    return fighter_aimed_at(scenario, list, order).has_value();
                }))
                return true;
    return false;
}

bool named_alike(const Value& one, const Value& another) {
    return one["name"] == another["name"] && one["preset"] == another["preset"];
}

// A name can come from a preset or be numbered, so only setting the fight up tells it.
Checked<Scenario> resolved_without_orders(const Scenario& before, Value written) {
    for (Value& fighter : written.slot("fighters").as_list())
        for (const Field& list : before.game->schema.fighter)
            if (holds_orders(list) && list.side != other(fighter["side"].choice<Side>()))
                fighter.set(list.key, Value::List{});
    return resolve_edit(before, std::move(written));
}

} // namespace

bool holds_orders(const Field& field) {
    return field.type == FieldType::list && field.item().type == FieldType::variant;
}

const Field& case_of_order(const Field& list, const Value& order) {
    return *list.item().find(order[list.item().tag].text());
}

const Field* target_field_of(const Field& order_case) {
    const auto found = std::ranges::find_if(order_case.fields, [](const Field& field) {
        return field.type == FieldType::text && !field.condition;
    });
    return found == order_case.fields.end() ? nullptr : &*found;
}

std::optional<std::size_t> fighter_aimed_at(const Scenario& scenario, const Field& list,
                                            const Value& order) {
    const Field* target = target_field_of(case_of_order(list, order));
    if (!target || !order[target->key].is_text()) return std::nullopt;
    const auto named = fighter_named(scenario.matchup->header(),
                                     read_as<Written<std::string>>(order[target->key]));
    return named ? std::optional<std::size_t>{index(*named)} : std::nullopt;
}

void carry_names(const Scenario& before, Value& written, std::optional<std::size_t> removed) {
    const auto old = before.written["fighters"].items();
    if (written["fighters"].items().size() + (removed ? 1 : 0) != old.size() ||
        std::ranges::equal(old, written["fighters"].items(), named_alike) ||
        !has_named_targets(before))
        return;
    const auto after = resolved_without_orders(before, written);
    if (!after) return;
    const auto moved = [&](std::size_t i) { return removed && i > *removed ? i - 1 : i; };
    for (std::size_t i = 0; i < old.size(); ++i) {
        if (i == removed) continue;
        Value& entry = written.slot("fighters").as_list()[moved(i)];
        for (const Field& list : before.game->schema.fighter) {
            if (!holds_orders(list) || entry[list.key] != old[i][list.key] ||
                (entry[list.key].is_null() && entry["preset"] != old[i]["preset"]))
                continue;
            const auto orders = before.resolved["fighters"].items()[i][list.key].items();
            Value changed = over_preset(old[i], *before.game, *before.content)[list.key];
            bool any = false;
            for (std::size_t at = 0; at < orders.size(); ++at) {
                const auto target = fighter_aimed_at(before, list, orders[at]);
                if (!target || target == removed) continue;
                const std::string& name = after->matchup->header().fighters[moved(*target)].name;
                if (name == before.matchup->header().fighters[*target].name) continue;
                changed.as_list()[at].set(target_field_of(case_of_order(list, orders[at]))->key,
                                          name);
                any = true;
            }
            if (any) entry.set(list.key, std::move(changed));
        }
    }
}

} // namespace rollscope
