// One fighter's priorities as a table: what, on whom, and when.
#include "viewer/builds/orders/orders_page.hpp"
#include "viewer/ui/figure.hpp"
#include "viewer/ui/probe.hpp"
#include "viewer/ui/touch.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>

#include <cmath>

namespace rollscope::viewer {
namespace {

constexpr float priority_height = 44;
constexpr float number_column = 30;

float priority_button() { return px(row_size(26)); }

// What, on whom and when, in the room that the number and the buttons leave.
std::array<Box, 3> priority_columns(Box row) {
    row.cut_left(px(number_column));
    row.cut_right(3 * (priority_button() + px(3)) + px(8));
    return {row.slice(0, 0.3F), row.slice(0.31F, 0.58F), row.slice(0.59F, 1)};
}

void draw_priority_words(Box row, const OrderWords& words) {
    auto [what, aim, when] = priority_columns(row.inset(0, px(3)));
    const bool dead = !words.never.empty();
    const std::string condition = words.when.empty() ? "always" : words.when;
    if (is_narrow() || dead) {
        Box under = Box{what.min, when.max}.cut_bottom(px(15));
        draw_text(under, dead ? "! Never played: " + words.never : condition,
                  dead ? colour::critical : colour::muted, font::small);
        for (Box* cell : {&what, &aim, &when}) cell->cut_bottom(px(15));
    }
    if (is_narrow()) return draw_text({what.min, when.max}, words.phrase(), colour::text);
    draw_text(what, words.what, colour::text);
    draw_text(aim, words.aim.empty() ? words.usual_aim : words.aim,
              words.aim.empty() ? colour::muted : colour::text, font::small);
    draw_text(when, condition, words.when.empty() ? colour::muted : colour::text, font::small);
}

} // namespace

void OrdersPage::move_priority(const OrdersView& view, std::size_t from, std::size_t to) {
    view.form.submit(orders_path, with_order_moved(view.scenario, {fighter_, list_, from}, to));
    if (!is_narrow()) chosen_ = {fighter_, list_, to};
}

void OrdersPage::show_priority(const OrdersView& view, std::size_t line, std::size_t count) {
    const OrderPlace place{fighter_, list_, line};
    const OrderWords& words = *view.book.find(place);
    const std::string id = fmt::format("priority.{}", line);
    const Box whole = next_row(priority_height);
    const Box row = whole.inset(0, px(2));
    Box body = row;
    Box buttons = body.cut_right(3 * (priority_button() + px(3)) + px(4));

    const bool clicked = clickable(id, body);
    const float rows_down = std::floor((ImGui::GetMousePos().y - whole.min.y) / whole.height());
    const auto to = static_cast<std::size_t>(
        std::clamp(static_cast<float>(line) + rows_down, 0.0F, static_cast<float>(count - 1)));
    const bool dragged = !by_touch() && to != line && ImGui::IsMousePosValid();
    if (ImGui::IsItemDeactivated() && dragged) move_priority(view, line, to);
    if (clicked) choose(view, place);
    const bool held = ImGui::IsItemActive() && dragged;
    if (held) {
        const float shift =
            static_cast<float>(to) - static_cast<float>(line) + (to > line ? 1.0F : 0.0F);
        const float y = whole.min.y + shift * whole.height();
        fill({{whole.min.x, y - px(1.5F)}, {whole.max.x, y + px(1.5F)}}, colour::accent, 1);
    }
    const bool lit = held || chosen_ == place;
    fill(row,
         lit                      ? colour::selected
         : ImGui::IsItemHovered() ? colour::hovered
                                  : colour::raised,
         5);
    if (!words.never.empty()) probe::mark(id + ".never", row);
    if (lit || !words.never.empty()) frame(row, lit ? colour::accent : colour::critical, 5);
    draw_text(Box{row}.cut_left(px(number_column)), std::to_string(line + 1), colour::accent,
              font::strong, Align::centre);
    draw_priority_words(row, words);

    const auto act = [&](const char* key, const char* label, bool possible) {
        const Box box = Box::around(buttons.cut_left(priority_button(), px(3)).centre(),
                                    {priority_button(), priority_button()});
        return possible && button(id + key, box, label, Emphasis::quiet);
    };
    if (act(".up", "↑", line > 0)) move_priority(view, line, line - 1);
    if (act(".down", "↓", line + 1 < count)) move_priority(view, line, line + 1);
    if (act(".remove", "×", true)) {
        view.form.submit(orders_path, without_orders(view.scenario, {place}));
        chosen_.reset();
    }
}

void OrdersPage::draw_priorities(Box box, const OrdersView& view) {
    const auto& fighters = view.scenario.matchup->header().fighters;
    Box tabs = box.cut_top(px(target_size(34)), px(6));
    const auto team = static_cast<float>(std::ranges::count(fighters, side_, &Fighter::side));
    const float width = std::min(px(170), tabs.width() / team);
    for (const Fighter& fighter : fighters) {
        if (fighter.side != side_) continue;
        Box tab = tabs.cut_left(width).inset(px(1), 0);
        if (list_row(fmt::format("orders.fighter.{}", index(fighter.id)), tab,
                     fighter_ == index(fighter.id))) {
            fighter_ = index(fighter.id);
            chosen_.reset();
        }
        tip(fighter.name);
        tab = tab.inset(px(4), 0);
        draw_portrait(view.looks[fighter.look], tab.cut_left(px(26), px(5)).centre(), px(13), side_,
                      1);
        if (tab.width() > px(24))
            draw_text(tab, fighter.name, colour::text, is_narrow() ? font::small : font::body);
    }
    const std::size_t count = view.book.lines(fighter_, *list_).size();
    scrolling("orders.priorities", box, [&] {
        view.form.show_refusal(std::array<std::string, 1>{orders_path});
        if (count > 0 && !is_narrow()) {
            const auto cells = priority_columns(next_row(22));
            for (std::size_t i = 0; const std::string_view title : names("WHAT", "ON WHOM", "WHEN"))
                draw_text(cells[i++], title, colour::muted, font::label);
        }
        for (std::size_t line = 0; line < count; ++line) show_priority(view, line, count);
        gap(6);
        constexpr std::string_view label = "Add a priority";
        if (button("orders.add", next_row(target_size(28)).cut_left(button_width(label)), label,
                   static_cast<double>(count) < list_->max ? Emphasis::plain : Emphasis::disabled))
            choose(view, {fighter_, list_, count});
        gap(8);
        paragraph(list_->help + (count > 1 && !is_narrow() ? ". Drag a row to move it." : "."),
                  colour::muted, font::small);
    });
}

} // namespace rollscope::viewer
