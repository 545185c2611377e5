// The editor of one order: what it does, on whom or where, and when.
#pragma once

#include "viewer/builds/form.hpp"
#include "viewer/model/orders/order_choices.hpp"
#include "viewer/model/orders/order_words.hpp"

namespace rollscope::viewer {

// What the orders are drawn from in one frame, and the form that takes their edits.
struct OrdersView {
    const Scenario& scenario;
    const OrderBook& book;
    Form& form;
    const Looks& looks;
};

// Opens the picker of what the order at that place does. A refusal is shown at `path`.
void pick_action(const OrdersView& view, const OrderPlace& place, const std::string& path,
                 const std::function<void()>& once_picked);

class OrderEditor {
public:
    // `chosen` is a place that has an order, or none. It follows an order that is moved or removed.
    void draw(Box box, const OrdersView& view, std::optional<OrderPlace>& chosen);

private:
    void follow(const Scenario& scenario, const OrderPlace& place);
    void draw_buttons(Box row, const OrdersView& view, std::optional<OrderPlace>& chosen) const;
    void show_fields(const OrdersView& view);
    void show_targets(const OrdersView& view) const;
    void show_cell(const OrdersView& view, const Field& field) const;
    void show_entry(const OrdersView& view, const Field& field) const;
    void show_condition(const OrdersView& view, const Field& field);
    void set(const OrdersView& view, const Field& field, const Value& value) const;

    // The rest is worked out when one of these two changes.
    std::shared_ptr<const Matchup> followed_;
    OrderPlace place_;
    Value order_;
    std::optional<Card> card_;
    std::vector<TargetOffer> targets_;
    std::string when_; // as it is being typed; one that is refused stays, to be mended
};

} // namespace rollscope::viewer
