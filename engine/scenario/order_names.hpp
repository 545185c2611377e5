// The fighters that orders name, and how the orders follow a fighter whose name changes.
#pragma once

#include "engine/scenario/scenario.hpp"

namespace rollscope {

// Whether a fighter's field is a list of orders: a plan, a script or priorities.
bool holds_orders(const Field& field);

// The kind of a checked order, among the cases of its list.
const Field& case_of_order(const Field& list, const Value& order);

// The member of such a case that holds a fighter's name; null if it has none.
const Field* target_field_of(const Field& order_case);

// The position of the fighter that a name in a checked order means, if it has one.
std::optional<std::size_t> fighter_aimed_at(const Scenario& scenario, const Field& list,
                                            const Value& order);

// `written` is an edit of the scenario's, with the same fighters in the same places but for the one
// `removed`. Orders that it left alone get the new names of the fighters that they meant.
void carry_names(const Scenario& before, Value& written, std::optional<std::size_t> removed = {});

} // namespace rollscope
