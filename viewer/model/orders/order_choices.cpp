#include "viewer/model/orders/order_choices.hpp"

#include "engine/base/text.hpp"
#include "engine/formats/terrain.hpp"
#include "engine/report/english.hpp"
#include "viewer/model/orders/order_words.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

// The entry that this kind of order uses, such as its skill; null if it needs none.
const Field* entry_field_in(const Field& kind) {
    const auto found = std::ranges::find_if(kind.fields, [](const Field& field) {
        return field.type == FieldType::reference && !field.optional;
    });
    return found == kind.fields.end() ? nullptr : &*found;
}

bool is_aim(const Field& kind, const Field& field) {
    return is_one_of(field.type, FieldType::choice, FieldType::cell) ||
           &field == target_field_of(kind);
}

// Where the game has no rule to find a target, what is not plainly for its user starts on a foe.
void aim_at_first(const Scenario& scenario, const OrderPlace& place, Value& order) {
    const Field& kind = case_of_order(*place.list, order);
    const auto& fighters = scenario.matchup->header().fighters;
    const Fighter& self = fighters[place.fighter];
    for (const Field& field : kind.fields)
        if (field.type == FieldType::cell && !field.optional)
            order.set(field.key, value_of(self.cell.value_or(Cell{})));
    const Field* name = target_field_of(kind);
    if (!name || std::ranges::contains(kind.fields, FieldType::choice, &Field::type)) return;
    bool for_itself = false;
    if (const Field* entry = entry_field_in(kind)) {
        const Card card = card_for(scenario, scenario.resolved["fighters"].items()[place.fighter],
                                   entry->collection, order[entry->key].text());
        for_itself = card.motion == Motion::self || is_one_of(card.tone, Tone::buff, Tone::shield);
    }
    order.set(name->key, for_itself
                             ? self.name
                             : std::ranges::find(fighters, other(self.side), &Fighter::side)->name);
}

} // namespace

Offers action_offers(const Scenario& scenario, std::size_t fighter, const Field& list) {
    Offers offers;
    for (const Field& kind : list.item().fields) {
        if (entry_field_in(kind)) continue;
        Offer& offer = offers.all.emplace_back();
        offer.key = kind.key;
        offer.card.name = kind.label;
        offer.folded_name = offer.folded_names = offer.folded_words = folded(kind.label);
    }
    for (const Field& kind : list.item().fields) {
        const Field* entry = entry_field_in(kind);
        if (!entry) continue;
        Offers own = offers_for(scenario, scenario.resolved["fighters"].items()[fighter], *entry);
        for (Offer& offer : own.all) {
            offer.key.insert(0, kind.key + ".");
            offers.all.push_back(std::move(offer));
        }
    }
    return offers;
}

std::string action_key(const Field& list, const Value& order) {
    if (order.is_null()) return "";
    const Field& kind = case_of_order(list, order);
    const Field* entry = entry_field_in(kind);
    return entry ? kind.key + "." + order[entry->key].text() : kind.key;
}

Checked<Scenario> with_action(const Scenario& scenario, const OrderPlace& place,
                              const std::string& key) {
    const Field& list = *place.list;
    const Value before = order_at(scenario, place);
    if (key == action_key(list, before)) return scenario;
    const std::size_t dot = key.find('.');
    Value order = Value::Table{{list.item().tag, key.substr(0, dot)}};
    const Field& kind = case_of_order(list, order);
    for (const Field& field : kind.fields)
        if (!is_aim(kind, field) && !before[field.key].is_null())
            order.set(field.key, before[field.key]);
    if (const Field* entry = entry_field_in(kind)) order.set(entry->key, key.substr(dot + 1));
    aim_at_first(scenario, place, order);
    for (const Field& field : kind.fields)
        if (is_aim(kind, field) && !before[field.key].is_null())
            if (auto same_aim =
                    with_order(scenario, place, order_aimed(list, order, field, before[field.key])))
                return same_aim;
    return with_order(scenario, place, std::move(order));
}

Value order_aimed(const Field& list, Value order, const Field& aim, Value at) {
    const Field& kind = case_of_order(list, order);
    for (const Field& field : kind.fields)
        if (is_aim(kind, field)) order.erase(field.key);
    if (at != aim.fallback) order.set(aim.key, std::move(at));
    return order;
}

std::vector<TargetOffer> target_offers(const Scenario& scenario, const OrderPlace& place) {
    const Field& list = *place.list;
    const Value order = order_at(scenario, place);
    const Field& kind = case_of_order(list, order);
    const auto aimed_at = fighter_aimed_at(scenario, list, order);
    std::vector<TargetOffer> offers;
    for (const Field& field : kind.fields) {
        if (field.type != FieldType::choice) continue;
        for (const std::string& rule : field.choices) {
            const Value then = order_aimed(list, order, field, rule);
            offers.emplace_back(rule, capitalised(target_rule_words(rule)), std::nullopt, then,
                                same_in_any_order(then, order));
        }
    }
    if (const Field* name = target_field_of(kind))
        for (const Fighter& fighter : scenario.matchup->header().fighters)
            offers.emplace_back(std::to_string(index(fighter.id)), fighter.name, index(fighter.id),
                                order_aimed(list, order, *name, fighter.name),
                                aimed_at == index(fighter.id));
    if (offers.empty()) return offers;
    const Scenario lean = lean_copy(scenario);
    std::erase_if(offers, [&](const TargetOffer& offer) {
        return !offer.chosen && !with_order(lean, place, offer.order);
    });
    return offers;
}

std::string joined_conditions(std::string_view condition, std::string_view test) {
    condition = trimmed(condition);
    if (condition.empty()) return std::string{test};
    return lower_case(condition).contains(" or ") ? fmt::format("({}) and {}", condition, test)
                                                  : fmt::format("{} and {}", condition, test);
}

} // namespace rollscope::viewer
