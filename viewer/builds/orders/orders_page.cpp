#include "viewer/builds/orders/orders_page.hpp"

#include "engine/base/text.hpp"
#include "viewer/ui/probe.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>

#include <cmath>

namespace rollscope::viewer {
namespace {

constexpr std::size_t most_summarised = 5;

// "Frizz on Slime 2, Defend", and whether any of it can never be played.
std::pair<std::string, bool> summary_line(const std::vector<OrderWords>& steps) {
    std::string text;
    bool dead = false;
    for (const OrderWords& step : steps) {
        text += (text.empty() ? "" : ", ") + step.phrase();
        if (!step.when.empty()) text += " if " + step.when;
        dead = dead || !step.never.empty();
    }
    return {text, dead};
}

} // namespace

const OrderBook& OrdersPage::book_of(const Scenario& scenario) {
    if (std::exchange(booked_, scenario.matchup) != scenario.matchup) book_.emplace(scenario);
    return *book_;
}

void OrdersPage::show_summary(const Scenario& scenario, std::size_t fighter, const Field& list) {
    const Side side = scenario.matchup->header().fighters[fighter].side;
    if (list.side == other(side)) return;
    const OrderBook::Lines& lines = book_of(scenario).lines(fighter, list);
    const std::string id = fmt::format("fighters.{}.{}", fighter, list.key);
    Box head = heading_row();
    bool asked = heading_button(id + ".edit", head, "Edit");
    tip(list.help);
    draw_text(head, upper_case(list.key) + (lines.empty() ? ": NONE" : ""), colour::muted,
              font::label);
    std::optional<OrderPlace> clicked;
    std::size_t listed = 0;
    for (std::size_t line = 0; line < lines.size(); ++line) {
        if (lines[line].empty() || ++listed > most_summarised) continue;
        const auto [text, dead] = summary_line(lines[line]);
        Box row = next_row(row_size(20));
        if (list_row(fmt::format("{}.{}", id, line), row, false)) clicked = {fighter, &list, line};
        tip(text_width(text, font::small) > row.width() - px(110) ? text : "");
        draw_text(row.cut_left(px(22), px(8)), std::to_string(line + 1), colour::muted, font::small,
                  Align::right);
        if (dead)
            draw_text(row.cut_right(px(80), px(4)), "never played", colour::critical, font::small,
                      Align::right);
        draw_text(row, text, colour::text, font::small);
    }
    if (listed > most_summarised)
        draw_text(next_row(18).inset(px(30), 0),
                  fmt::format("and {} more", listed - most_summarised), colour::muted, font::small);
    if (!asked && !clicked) return;
    game_ = scenario.game;
    list_ = &list;
    side_ = side;
    fighter_ = fighter;
    least_rounds_ = 0;
    chosen_ = clicked;
}

std::optional<Side> OrdersPage::side(const Scenario& scenario) {
    if (game_ != scenario.game) close();
    return list_ ? std::optional{side_} : std::nullopt;
}

void OrdersPage::choose(const OrdersView& view, const OrderPlace& place) {
    if (view.book.find(place))
        chosen_ = place;
    else
        pick_action(view, place, orders_path, [this, place] { chosen_ = place; });
}

void OrdersPage::draw_head(Box row, const Scenario& scenario) {
    const bool leave = button("orders.close", row.cut_right(px(64), px(8)), "Done");
    tip("Back to the fighters", "Escape");
    const auto turn_to = [&](Side side, OrdersKind kind) {
        if (const Field* list = orders_field_of(*scenario.game, side, kind)) list_ = list;
        side_ = side;
        chosen_.reset();
    };
    const OrdersKind kind = kind_of_orders(*list_);
    const Field* plan = orders_field_of(*scenario.game, side_, OrdersKind::plan);
    if (plan && orders_field_of(*scenario.game, side_, OrdersKind::priorities)) {
        const std::string title = upper_case(plan->key.substr(0, 1)) + plan->key.substr(1);
        if (const auto clicked = segments("orders.kind", row.cut_left(px(190), px(10)),
                                          std::array<std::string_view, 2>{title, "Priorities"},
                                          kind == OrdersKind::plan ? 0 : 1))
            turn_to(side_, *clicked == 0 ? OrdersKind::plan : OrdersKind::priorities);
    }
    if (!is_narrow() && !list_->side)
        if (const auto clicked = segments("orders.side", row.cut_left(px(190)),
                                          names("Left side", "Right side"), index(side_)))
            turn_to(static_cast<Side>(*clicked), kind_of_orders(*list_));
    if (leave) close();
}

void OrdersPage::draw(Box box, const Scenario& scenario, Form& form, const Looks& looks) {
    const OrdersView view{scenario, book_of(scenario), form, looks};
    const auto& fighters = scenario.matchup->header().fighters;
    if (chosen_ && (!view.book.find(*chosen_) || fighters[chosen_->fighter].side != side_))
        chosen_.reset();
    if (ImGui::IsKeyPressed(ImGuiKey_Escape, false) && !ImGui::GetIO().WantTextInput &&
        !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup))
        chosen_ ? chosen_.reset() : close();

    // The editor keeps its room while it is empty, so that no cell moves under the mouse.
    const bool alone = is_narrow() && chosen_;
    if (alone || !is_narrow()) {
        const float width = std::round(std::clamp(box.width() * 0.3F, px(270), px(380)));
        const Box pane = alone ? box : box.cut_right(width, px(7));
        fill(pane, colour::panel, 8);
        editor_.draw(pane.inset(px(12), px(10)), view, chosen_);
        if (alone) return;
    }
    fill(box, colour::panel, 8);
    box = box.inset(px(12), px(10));
    if (list_) draw_head(box.cut_top(px(target_size(30)), px(8)), scenario);
    if (!list_) return;
    if (fighter_ >= fighters.size() || fighters[fighter_].side != side_)
        fighter_ = index(std::ranges::find(fighters, side_, &Fighter::side)->id);
    probe::mark(orders_path, box);
    kind_of_orders(*list_) == OrdersKind::plan ? draw_plan(box, view) : draw_priorities(box, view);
}

} // namespace rollscope::viewer
