#include "viewer/model/orders/order_lists.hpp"

namespace rollscope::viewer {
namespace {

// Its kind, and what else is not at its default.
Value bare_order(const Field& list, const Value& order) {
    const Field& kind = case_of_order(list, order);
    const Field* round = round_field_of(list);
    Value bare = Value::Table{{list.item().tag, kind.key}};
    for (const Field& field : kind.fields)
        if (const Value& given = order[field.key];
            !given.is_null() && given != field.fallback && (!round || field.key != round->key))
            bare.set(field.key, given);
    return bare;
}

bool is_filler(const Field& list, const Value::List& line) {
    const Field* filler = gap_filler_of(list);
    return filler && !line.empty() && &case_of_order(list, line.front()) == filler;
}

// An order that was there before keeps its spelling, and so its comments when it is saved.
Value spelled_list(const Scenario& scenario, std::size_t fighter, const Field& list,
                   const OrderLines& lines) {
    const Field* round = round_field_of(list);
    const auto before = scenario.resolved["fighters"].items()[fighter][list.key].items();
    const auto spelled = scenario.written["fighters"].items()[fighter][list.key].items();
    Value::List known;
    for (const Value& order : before.first(spelled.size() == before.size() ? before.size() : 0)) {
        known.emplace_back(Value::Table{});
        if (round) known.back().set(round->key, order[round->key]);
        known.back().overlay(bare_order(list, order));
    }
    Value::List items;
    for (std::size_t line = 0; line < lines.size(); ++line) {
        Value::List steps = lines[line];
        if (const Field* filler = gap_filler_of(list); filler && steps.empty())
            steps.emplace_back(Value::Table{{list.item().tag, filler->key}});
        for (const Value& step : steps) {
            Value item = Value::Table{};
            if (round) item.set(round->key, line + 1);
            item.overlay(bare_order(list, step));
            if (const auto same = std::ranges::find(known, item); same != known.end())
                items.push_back(spelled[same - known.begin()]);
            else if (list.item().shorthand && item.members().size() == 1)
                items.push_back(item[list.item().tag]);
            else
                items.push_back(std::move(item));
        }
    }
    return items;
}

enum class LastFillers : bool { kept, dropped };

void write_lines(Value& written, const Scenario& scenario, std::size_t fighter, const Field& list,
                 OrderLines lines, LastFillers fillers) {
    const OrderLines before = order_lines(scenario, fighter, list);
    // One that was last already was chosen, and filled no gap.
    if (!before.empty() && is_filler(list, before.back())) fillers = LastFillers::kept;
    while (!lines.empty() && (lines.back().empty() ||
                              (fillers == LastFillers::dropped && is_filler(list, lines.back()))))
        lines.pop_back();
    if (lines == before) return;
    Value& entry = written.slot("fighters").as_list()[fighter];
    if (lines.empty()) {
        entry.erase(list.key);
        if (over_preset(entry, *scenario.game, *scenario.content)[list.key].items().empty()) return;
    }
    entry.set(list.key, spelled_list(scenario, fighter, list, lines));
}

Checked<Scenario> with_lines(const Scenario& scenario, const OrderPlace& place, OrderLines lines) {
    Value written = scenario.written;
    write_lines(written, scenario, place.fighter, *place.list, std::move(lines), LastFillers::kept);
    return resolve_edit(scenario, std::move(written));
}

template <class Item>
auto position_in(std::vector<Item>& items, std::size_t i) {
    return items.begin() + static_cast<std::ptrdiff_t>(i);
}

template <class Item>
void move_within(std::vector<Item>& items, std::size_t from, std::size_t to) {
    Item moved = std::move(items[from]);
    items.erase(position_in(items, from));
    items.insert(position_in(items, std::min(to, items.size())), std::move(moved));
}

} // namespace

OrdersKind kind_of_orders(const Field& list) {
    return std::ranges::any_of(list.item().fields.front().fields, &Field::condition)
               ? OrdersKind::priorities
               : OrdersKind::plan;
}

const Field* orders_field_of(const Game& game, Side side, OrdersKind kind) {
    for (const Field& field : game.schema.fighter)
        if (holds_orders(field) && field.side != other(side) && kind_of_orders(field) == kind)
            return &field;
    return nullptr;
}

const Field* round_field_of(const Field& list) {
    const std::vector<Field>& members = list.item().fields.front().fields;
    return kind_of_orders(list) == OrdersKind::plan && !members.empty() &&
                   members.front().type == FieldType::integer
               ? &members.front()
               : nullptr;
}

const Field* gap_filler_of(const Field& list) {
    if (kind_of_orders(list) == OrdersKind::priorities) return nullptr;
    const Field* filler = nullptr;
    for (const Field& kind : list.item().fields)
        if (kind.fields.empty()) filler = &kind;
    return filler;
}

std::vector<OrderPlace> order_places(const Scenario& scenario, std::size_t fighter,
                                     const Field& list) {
    const Field* round = round_field_of(list);
    std::vector<OrderPlace> places;
    std::vector<std::size_t> steps;
    for (const Value& order : scenario.resolved["fighters"].items()[fighter][list.key].items()) {
        const std::size_t line =
            round ? static_cast<std::size_t>(order[round->key].integer() - 1) : places.size();
        steps.resize(std::max(steps.size(), line + 1));
        places.push_back({fighter, &list, line, steps[line]++});
    }
    return places;
}

OrderLines order_lines(const Scenario& scenario, std::size_t fighter, const Field& list) {
    const auto orders = scenario.resolved["fighters"].items()[fighter][list.key].items();
    OrderLines lines;
    for (std::size_t i = 0; const OrderPlace& place : order_places(scenario, fighter, list)) {
        lines.resize(std::max(lines.size(), place.line + 1));
        lines[place.line].push_back(bare_order(list, orders[i++]));
    }
    return lines;
}

Value order_at(const Scenario& scenario, const OrderPlace& place) {
    if (place.fighter >= scenario.resolved["fighters"].items().size()) return {};
    const OrderLines lines = order_lines(scenario, place.fighter, *place.list);
    return place.line < lines.size() && place.step < lines[place.line].size()
               ? lines[place.line][place.step]
               : Value{};
}

Checked<Scenario> with_order(const Scenario& scenario, const OrderPlace& place, Value order) {
    OrderLines lines = order_lines(scenario, place.fighter, *place.list);
    lines.resize(std::max(lines.size(), place.line + 1));
    Value::List& steps = lines[place.line];
    (place.step < steps.size() ? steps[place.step] : steps.emplace_back()) = std::move(order);
    return with_lines(scenario, place, std::move(lines));
}

Checked<Scenario> without_orders(const Scenario& scenario, std::vector<OrderPlace> places) {
    Value written = scenario.written;
    while (!places.empty()) {
        const OrderPlace first = places.front();
        OrderLines lines = order_lines(scenario, first.fighter, *first.list);
        std::erase_if(places, [&](const OrderPlace& place) {
            if (place.fighter != first.fighter || place.list != first.list) return false;
            lines[place.line][place.step] = {};
            return true;
        });
        for (Value::List& steps : lines) std::erase(steps, Value{});
        write_lines(written, scenario, first.fighter, *first.list, std::move(lines),
                    LastFillers::dropped);
    }
    return resolve_edit(scenario, std::move(written));
}

Checked<Scenario> with_order_moved(const Scenario& scenario, const OrderPlace& place,
                                   std::size_t to) {
    OrderLines lines = order_lines(scenario, place.fighter, *place.list);
    if (kind_of_orders(*place.list) == OrdersKind::priorities)
        move_within(lines, place.line, to);
    else
        move_within(lines[place.line], place.step, to);
    return with_lines(scenario, place, std::move(lines));
}

Checked<Scenario> with_round_edited(const Scenario& scenario, Side side, std::size_t round,
                                    RoundEdit edit) {
    const Field& list = *orders_field_of(*scenario.game, side, OrdersKind::plan);
    Value written = scenario.written;
    for (const Fighter& fighter : scenario.matchup->header().fighters) {
        if (fighter.side != side) continue;
        OrderLines lines = order_lines(scenario, index(fighter.id), list);
        lines.resize(std::max(lines.size(), round + 2));
        switch (edit) {
        case RoundEdit::insert: lines.emplace(position_in(lines, round)); break;
        case RoundEdit::repeat: lines.insert(position_in(lines, round), lines[round]); break;
        case RoundEdit::up: move_within(lines, round, round > 0 ? round - 1 : 0); break;
        case RoundEdit::down: move_within(lines, round, round + 1); break;
        case RoundEdit::remove: lines.erase(position_in(lines, round)); break;
        }
        write_lines(written, scenario, index(fighter.id), list, std::move(lines),
                    LastFillers::dropped);
    }
    return resolve_edit(scenario, std::move(written));
}

} // namespace rollscope::viewer
