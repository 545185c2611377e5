#include "viewer/model/document/moves.hpp"

#include <algorithm>

namespace rollscope::viewer {

const Field* weight_field_of(const Field& field) {
    const Field& item = field.item();
    return field.type == FieldType::list && item.type == FieldType::record &&
                   item.head().type == FieldType::reference
               ? item.find("weight")
               : nullptr;
}

const Field* moves_field_of(const Game& game, Side side) {
    const auto found = std::ranges::find_if(game.schema.fighter, [&](const Field& field) {
        return weight_field_of(field) && field.side != other(side);
    });
    return found == game.schema.fighter.end() ? nullptr : &*found;
}

Moves Moves::read(const Scenario& scenario, const Field& field, const Value& list) {
    const Field& head = field.item().head();
    const Field& weight = *weight_field_of(field);
    Moves moves;
    for (const Value& item : list.items()) {
        const std::string& key = (item.is_table() ? item[head.key] : item).text();
        WeightedMove& move = moves.all.emplace_back(
            key, (*scenario.content)[head.collection][key]["name"].text(),
            (item[weight.key].is_null() ? weight.fallback : item[weight.key]).small_integer());
        for (const Field& inner : field.item().fields)
            if (const Value& given = item[inner.key]; &inner != &head && &inner != &weight &&
                                                      !given.is_null() && given != inner.fallback &&
                                                      given != Value{Value::List{}})
                move.others.set(inner.key, given);
    }
    return moves;
}

Moves Moves::known(const Scenario& scenario, const Field& field, const std::string& collection,
                   const std::string& key) {
    return read(scenario, field,
                scenario.game->spelled_out(*scenario.content, collection, key)[field.key]);
}

double Moves::share_of(const WeightedMove& move) const {
    double total = 0;
    for (const WeightedMove& one : all) total += one.weight;
    return total > 0 ? move.weight / total : 0;
}

Value Moves::written(const Field& field) const {
    const Field& weight = *weight_field_of(field);
    Value::List list;
    for (const WeightedMove& move : all) {
        Value item = Value::Table{{field.item().head().key, move.key}};
        if (Value{move.weight} != weight.fallback) item.set(weight.key, move.weight);
        for (const auto& [key, value] : move.others.members()) item.set(key, value);
        const bool short_will_do = field.item().shorthand && item.members().size() == 1;
        list.push_back(short_will_do ? Value{move.key} : std::move(item));
    }
    return list;
}

} // namespace rollscope::viewer
