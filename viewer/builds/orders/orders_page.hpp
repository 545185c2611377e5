// The page of Builds on which a side's plans and priorities are edited, and their summary in a
// fighter's panel.
#pragma once

#include "viewer/builds/orders/order_editor.hpp"

namespace rollscope::viewer {

class OrdersPage {
public:
    // Flows down a fighter's panel. Its Edit opens the page.
    void show_summary(const Scenario& scenario, std::size_t fighter, const Field& list);

    // The side that it is open on. It closes by itself for a scenario of another game.
    std::optional<Side> side(const Scenario& scenario);
    void close() { list_ = nullptr; }

    void draw(Box box, const Scenario& scenario, Form& form, const Looks& looks);

private:
    const OrderBook& book_of(const Scenario& scenario);
    void draw_head(Box row, const Scenario& scenario);
    void choose(const OrdersView& view, const OrderPlace& place); // or add one there

    // In plan_table.cpp.
    void draw_plan(Box box, const OrdersView& view);
    void draw_round_menu(Box box, const OrdersView& view, std::size_t round, std::size_t rounds);
    void draw_plan_cell(Box box, const OrdersView& view, std::size_t fighter, std::size_t round);

    // In priority_table.cpp.
    void draw_priorities(Box box, const OrdersView& view);
    void show_priority(const OrdersView& view, std::size_t line, std::size_t count);
    void move_priority(const OrdersView& view, std::size_t from, std::size_t to);

    const Game* game_ = nullptr;
    const Field* list_ = nullptr; // null while it is closed
    Side side_ = Side::left;
    std::size_t fighter_ = 0;      // whose priorities are shown
    std::size_t least_rounds_ = 0; // to show, so that an order can go after empty ones
    std::optional<OrderPlace> chosen_;
    OrderEditor editor_;
    std::shared_ptr<const Matchup> booked_; // what `book_` is of
    std::optional<OrderBook> book_;
};

// Where the refusal of an edit made in a table is shown.
constexpr const char* orders_path = "orders";

} // namespace rollscope::viewer
