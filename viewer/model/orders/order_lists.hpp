// A fighter's plan and priorities as lines of a table, and the edits to them. All of it is read off
// the game's fields.
#pragma once

#include "engine/scenario/order_names.hpp"
#include "viewer/model/document/refit.hpp"

namespace rollscope::viewer {

// Priorities are the orders that can have a condition. A plan's are played round by round.
enum class OrdersKind : bool { plan, priorities };

OrdersKind kind_of_orders(const Field& list);
const Field* orders_field_of(const Game& game, Side side, OrdersKind kind); // null if it has none

// The number that says when an order of a plan is played, so that a round can have several steps.
// Null where its place in the list says it.
const Field* round_field_of(const Field& list);

// Such a list cannot skip a round, so a gap gets this: the last kind of order that needs no more.
const Field* gap_filler_of(const Field& list);

// A plan's rounds or the priorities, each with its steps. An order is a table with only what is not
// at its default, and without its round.
using OrderLines = std::vector<Value::List>;
OrderLines order_lines(const Scenario& scenario, std::size_t fighter, const Field& list);

struct OrderPlace {
    std::size_t fighter = 0;
    const Field* list = nullptr;
    std::size_t line = 0;
    std::size_t step = 0;

    bool operator==(const OrderPlace&) const = default;
};

// The place of each order of the resolved list, in that list's order.
std::vector<OrderPlace> order_places(const Scenario& scenario, std::size_t fighter,
                                     const Field& list);

Value order_at(const Scenario& scenario, const OrderPlace& place); // null if there is none

// In place of the order that is there, or after the last step of its line.
Checked<Scenario> with_order(const Scenario& scenario, const OrderPlace& place, Value order);
Checked<Scenario> without_orders(const Scenario& scenario, std::vector<OrderPlace> places);

// `to` is a line of the priorities, or a step of the same round.
Checked<Scenario> with_order_moved(const Scenario& scenario, const OrderPlace& place,
                                   std::size_t to);

enum class RoundEdit : std::uint8_t { insert, repeat, up, down, remove };
constexpr auto names_of(RoundEdit) { return names("insert", "repeat", "up", "down", "remove"); }

// Of the plans of a whole side. Rounds count from 0.
Checked<Scenario> with_round_edited(const Scenario& scenario, Side side, std::size_t round,
                                    RoundEdit edit);

} // namespace rollscope::viewer
