// What an order can be made to do, and on whom: the choices that its editor offers.
#pragma once

#include "viewer/model/document/offers.hpp"
#include "viewer/model/orders/order_lists.hpp"

namespace rollscope::viewer {

// The kinds of order that need no entry, such as `defend`, and then each entry of the fighter's own
// that an order can use, such as `skill.frizz`.
Offers action_offers(const Scenario& scenario, std::size_t fighter, const Field& list);
std::string action_key(const Field& list, const Value& order);

// The order at that place, or a new one, made to do this. It keeps its condition, and its target
// if the game allows that.
Checked<Scenario> with_action(const Scenario& scenario, const OrderPlace& place,
                              const std::string& key);

// An order has one aim: a rule for finding a target, a fighter or a cell.
Value order_aimed(const Field& list, Value order, const Field& aim, Value at);

struct TargetOffer {
    std::string key; // the rule, or the fighter's position
    std::string label;
    std::optional<std::size_t> fighter;
    Value order; // as it would then be
    bool chosen = false;
};

// The rules and then the fighters, without those that the game refuses for this order.
std::vector<TargetOffer> target_offers(const Scenario& scenario, const OrderPlace& place);

// Both must hold. `condition` may be empty.
std::string joined_conditions(std::string_view condition, std::string_view test);

} // namespace rollscope::viewer
