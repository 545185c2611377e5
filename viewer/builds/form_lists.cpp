// The Form's lists and maps, whose items can be added, moved and removed.
#include "viewer/builds/form.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

// The label of a list or a map, and its Add menu.
void draw_head(const Field& field, const std::string& path, bool room,
               const std::function<void()>& menu) {
    Box row = Form::field_row();
    if (room) dropdown(path + ".add", row.cut_right(px(70), px(6)), "Add", menu);
    clickable(path + ".label", row);
    tip(field.help);
    const bool within_item = std::ranges::count(path, '.') > 2;
    draw_text(row, field.label, within_item ? colour::muted : colour::text,
              within_item ? font::small : font::strong);
}

} // namespace

void Form::new_item_menu(const Scenario& scenario, const Field& item, const Value& like,
                         const std::string& path) {
    const Value& fighter = fighter_at(scenario, path);
    if (item.type == FieldType::variant) {
        for (const Field& kind : item.fields)
            if (menu_item("option." + kind.key, kind.label, "",
                          like[item.tag].text() == kind.key)) {
                Value made = Value::Table{{item.tag, kind.key}};
                made.overlay(blank_of(scenario, fighter, kind, like));
                set(scenario, path, std::move(made));
            }
    } else if (const Field& first = item.type == FieldType::record ? item.fields.front() : item;
               first.type == FieldType::reference) {
        if (const auto key = entry_menu(options_among(scenario, fighter, first), ""))
            set(scenario, path,
                &first == &item
                    ? Value{*key}
                    : blank_of(scenario, fighter, item, Value::Table{{first.key, *key}}));
    } else if (menu_item("option.new", "New " + item.label)) {
        set(scenario, path, blank_of(scenario, fighter, item, {}));
    }
}

void Form::list(const Scenario& scenario, const Field& field, const Value& value,
                const std::string& path) {
    const Field& item = field.fields.front();
    const auto items = value.items();
    const std::string next = fmt::format("{}.{}", path, items.size());
    draw_head(field, path, static_cast<double>(items.size()) < field.max,
              [&] { new_item_menu(scenario, item, {}, next); });
    for (std::size_t i = 0; i < items.size(); ++i) {
        const std::string inner = fmt::format("{}.{}", path, i);
        const auto edit = [&](const auto& change) {
            Value changed = value;
            change(changed.as_list().begin() + static_cast<std::ptrdiff_t>(i), changed.as_list());
            set(scenario, path, std::move(changed));
        };
        const bool nested = item.type == FieldType::record || item.type == FieldType::variant;
        if (nested) fill(next_row(7).inset(0, px(3)), colour::line);
        Box row = field_row();
        if (button(inner + ".remove", row.cut_right(px(row_size(26)), px(4)), "×"))
            edit([](auto at, Value::List& all) { all.erase(at); });
        if (items.size() > 1 && button(inner + ".up", row.cut_right(px(row_size(26)), px(4)), "↑",
                                       i > 0 ? Emphasis::plain : Emphasis::disabled))
            edit([](auto at, Value::List&) { std::iter_swap(at, at - 1); });
        if (nested)
            draw_text(row.cut_left(px(20)), std::to_string(i + 1), colour::accent, font::strong);

        if (item.type == FieldType::variant) {
            const Field& kind = *item.find(items[i][item.tag].text());
            dropdown(inner + "." + item.tag, row, kind.label,
                     [&] { new_item_menu(scenario, item, items[i], inner); });
            fields(scenario, kind.fields, items[i], inner);
        } else if (nested) {
            const Field& first = item.fields.front();
            control(scenario, first, items[i][first.key], inner + "." + first.key, row);
            show_refusal(std::array{inner + "." + first.key});
            fields(scenario, std::span{item.fields}.subspan(1), items[i], inner);
        } else {
            control(scenario, item, items[i], inner, row);
        }
        show_refusal(std::array{inner});
    }
    show_refusal(std::array{next});
}

void Form::map(const Scenario& scenario, const Field& field, const Value& value,
               const std::string& path) {
    const Field& item = field.fields.front();
    draw_head(field, path, true, [&] {
        const auto options = options_to_except(scenario, fighter_at(scenario, path), field);
        if (const auto key = entry_menu(options, ""))
            submit(path, with_exception(scenario, path, field, *key));
    });
    for (const auto& [key, entry] : value.members()) {
        const std::string inner = fmt::format("{}.{}", path, key);
        Box row = field_row();
        if (button(inner + ".remove", row.cut_right(px(row_size(26)), px(4)), "×"))
            submit(path, without_exception(scenario, path, field, key));
        control(scenario, item, entry, inner, row.cut_right(px(88), px(6)));
        draw_text(row, (*scenario.content)[field.collection][key]["name"].text(), colour::text);
        show_refusal(std::array{inner});
    }
}

} // namespace rollscope::viewer
