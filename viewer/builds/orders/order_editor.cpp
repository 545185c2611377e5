#include "viewer/builds/orders/order_editor.hpp"

#include "engine/base/text.hpp"
#include "engine/formats/terrain.hpp"
#include "viewer/builds/map_editor.hpp"
#include "viewer/ui/button_flow.hpp"
#include "viewer/ui/explain.hpp"
#include "viewer/ui/figure.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

constexpr const char* order_path = "order";
constexpr const char* condition_path = "order.when";

// "Hero, round 2", "Cra, turn 1, step 2", "Hero, priority 3"
std::string order_title(const Scenario& scenario, const OrderPlace& place) {
    const std::string& name = scenario.matchup->header().fighters[place.fighter].name;
    if (const Field* round = round_field_of(*place.list))
        return fmt::format("{}, {} {}, step {}", name, lower_case(round->label), place.line + 1,
                           place.step + 1);
    return fmt::format("{}, {} {}", name,
                       kind_of_orders(*place.list) == OrdersKind::plan ? "round" : "priority",
                       place.line + 1);
}

} // namespace

void pick_action(const OrdersView& view, const OrderPlace& place, const std::string& path,
                 const std::function<void()>& once_picked) {
    view.form.pick(view.scenario,
                   {.title = order_title(view.scenario, place),
                    .offers = action_offers(view.scenario, place.fighter, *place.list),
                    .current = action_key(*place.list, order_at(view.scenario, place)),
                    .take = [=, &form = view.form](const Scenario& now, const std::string& key) {
                        form.submit(path, with_action(now, place, key));
                        once_picked();
                    }});
}

void OrderEditor::follow(const Scenario& scenario, const OrderPlace& place) {
    if (followed_ == scenario.matchup && place_ == place) return;
    followed_ = scenario.matchup;
    place_ = place;
    order_ = order_at(scenario, place);
    targets_ = target_offers(scenario, place);
    card_.reset();
    for (const Field& field : case_of_order(*place.list, order_).fields) {
        if (field.condition) when_ = order_[field.key].text();
        if (field.type == FieldType::reference && order_[field.key].is_text())
            card_ = card_for(scenario, scenario.resolved["fighters"].items()[place.fighter],
                             field.collection, order_[field.key].text());
    }
}

void OrderEditor::set(const OrdersView& view, const Field& field, const Value& value) const {
    view.form.submit(field.condition ? condition_path : order_path,
                     with_order(view.scenario, place_, Value{order_}.set(field.key, value)));
}

void OrderEditor::show_targets(const OrdersView& view) const {
    if (targets_.empty()) return;
    heading("On whom");
    Box row;
    float width = 0;
    for (std::size_t i = 0; i < targets_.size(); ++i) {
        const TargetOffer& offer = targets_[i];
        const bool first_fighter = i > 0 && offer.fighter && !targets_[i - 1].fighter;
        if (first_fighter) gap(6);
        if (first_fighter || row.width() < px(20)) {
            row = next_row(target_size(32));
            width = row.width() / 2;
        }
        Box tile = row.cut_left(width).inset(px(2));
        if (button("order.on." + offer.key, tile, "",
                   offer.chosen ? Emphasis::chosen : Emphasis::plain))
            view.form.submit(order_path, with_order(view.scenario, place_, offer.order));
        tip(text_width(offer.label, font::small) > tile.width() - px(40) ? offer.label : "");
        if (offer.chosen) frame(tile, colour::accent, control_rounding);
        tile = tile.inset(px(6), 0);
        if (offer.fighter) {
            const Fighter& fighter = view.scenario.matchup->header().fighters[*offer.fighter];
            draw_portrait(view.looks[fighter.look], tile.cut_left(px(22), px(5)).centre(), px(11),
                          fighter.side, 1);
        }
        draw_text(tile, offer.label, colour::text, {font::small.size, offer.chosen});
    }
}

void OrderEditor::show_cell(const OrdersView& view, const Field& field) const {
    heading(field.label);
    const Value& given = order_[field.key];
    if (const auto cell = pick_cell("order.map", view.scenario.matchup->header(), view.looks,
                                    given.is_null() ? std::nullopt : std::optional{cell_of(given)}))
        view.form.submit(order_path,
                         with_order(view.scenario, place_,
                                    order_aimed(*place_.list, order_, field, value_of(*cell))));
    gap(4);
    paragraph("Fighters are shown where they begin.", colour::muted, font::small);
}

void OrderEditor::show_entry(const OrdersView& view, const Field& field) const {
    heading(field.label);
    const std::string& key = order_[field.key].text();
    const bool clicked = opener("order." + field.key, next_row(target_size(28)),
                                (*view.scenario.content)[field.collection][key]["name"].text());
    tip(field.help);
    if (!clicked) return;
    const auto take = [&form = view.form, &field, place = place_,
                       order = order_](const Scenario& now, const std::string& picked) {
        const Value entry = picked.empty() ? Value{} : Value{picked};
        form.submit(order_path, with_order(now, place, Value{order}.set(field.key, entry)));
    };
    view.form.pick(
        view.scenario,
        {.title = field.label,
         .offers = offers_for(view.scenario,
                              view.scenario.resolved["fighters"].items()[place_.fighter], field),
         .current = key,
         .emptying = key.empty() ? "" : "Leave out",
         .take = take});
}

void OrderEditor::show_condition(const OrdersView& view, const Field& field) {
    heading(field.label);
    text_field(condition_path, next_row(target_size(28)), when_, "always");
    if (ImGui::IsItemDeactivatedAfterEdit())
        set(view, field, trimmed(when_).empty() ? Value{} : Value{trimmed(when_)});
    view.form.show_refusal(std::array<std::string, 1>{condition_path});
    gap(6);
    paragraph(in_touch_words("Click a test to add it, then change its number. Tests can be joined "
                             "with and, or, not."),
              colour::muted, font::small);
    gap(4);
    ButtonFlow tests;
    for (std::size_t i = 0; i < field.choices.size(); ++i)
        if (tests.button(fmt::format("order.test.{}", i), field.choices[i]))
            set(view, field, joined_conditions(order_[field.key].text(), field.choices[i]));
    gap(4);
    paragraph(field.help + ".", colour::muted, font::small);
}

void OrderEditor::show_fields(const OrdersView& view) {
    const OrderWords& words = *view.book.find(place_);
    if (opener("order.what", next_row(target_size(30)), words.what))
        pick_action(view, place_, order_path, [] {});
    view.form.show_refusal(std::array<std::string, 1>{order_path});
    show_targets(view);
    for (const Field& field : case_of_order(*place_.list, order_).fields) {
        if (field.type == FieldType::cell) show_cell(view, field);
        if (field.type == FieldType::reference && field.optional) show_entry(view, field);
        if (field.condition) show_condition(view, field);
        if (field.type != FieldType::flag) continue;
        const bool on = (order_[field.key].is_null() ? field.fallback : order_[field.key]).flag();
        gap(6);
        if (checkbox("order." + field.key, next_row(row_size(24)), field.label, on))
            set(view, field, !on);
    }
    if (!words.never.empty()) {
        gap(10);
        paragraph("Never played: " + words.never + ".", colour::critical, font::small);
    }
    if (!card_) return;
    gap(10);
    fill(next_row(1), colour::line);
    gap(8);
    show_card(*card_);
}

void OrderEditor::draw_buttons(Box row, const OrdersView& view,
                               std::optional<OrderPlace>& chosen) const {
    const std::size_t steps = view.book.lines(place_.fighter, *place_.list)[place_.line].size();
    for (const bool later : {false, true}) {
        const bool possible = later ? place_.step + 1 < steps : place_.step > 0;
        if (steps < 2 ||
            !button(later ? "order.later" : "order.earlier", row.cut_left(px(72), px(4)),
                    later ? "Later" : "Earlier", possible ? Emphasis::plain : Emphasis::disabled))
            continue;
        chosen->step = later ? place_.step + 1 : place_.step - 1;
        view.form.submit(order_path, with_order_moved(view.scenario, place_, chosen->step));
    }
    if (button("order.remove", row.cut_right(px(80)), "Remove")) {
        view.form.submit(order_path, without_orders(view.scenario, {place_}));
        chosen.reset();
    }
}

void OrderEditor::draw(Box box, const OrdersView& view, std::optional<OrderPlace>& chosen) {
    if (!chosen)
        return scrolling(order_path, box, [] {
            gap(6);
            paragraph("Click an order to change what it does and on whom.", colour::muted);
        });
    follow(view.scenario, *chosen);
    Box head = box.cut_top(px(target_size(30)), px(8));
    const bool leave = is_narrow() && button("order.close", head.cut_right(px(64), px(6)), "Back",
                                             Emphasis::primary);
    draw_text(head, order_title(view.scenario, place_), colour::text, font::strong);
    const Box buttons = box.cut_bottom(px(target_size(30)), px(8));
    scrolling(order_path, box, [&] { show_fields(view); });
    draw_buttons(buttons, view, chosen);
    if (leave) chosen.reset();
}

} // namespace rollscope::viewer
