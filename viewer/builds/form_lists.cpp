// The Form's lists and maps, whose items can be added, moved and removed.
#include "viewer/builds/form.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

// The label of a list or a map. `adder` draws its Add control.
void draw_head(const Field& field, const std::string& path, const std::function<void(Box)>& adder) {
    Box row = Form::field_row();
    adder(row.cut_right(px(70), px(6)));
    clickable(path + ".label", row);
    tip(field.help);
    const bool within_item = std::ranges::count(path, '.') > 2;
    draw_text(row, field.label, within_item ? colour::muted : colour::text,
              within_item ? font::small : font::strong);
}

} // namespace

void Form::case_menu(const Scenario& scenario, const Field& variant, const Value& like,
                     const std::string& path) {
    for (const Field& kind : variant.fields)
        if (menu_item("option." + kind.key, kind.label, "", like[variant.tag].text() == kind.key)) {
            Value made = Value::Table{{variant.tag, kind.key}};
            made.overlay(blank_of(scenario, fighter_at(scenario, path), kind, like));
            set(scenario, path, std::move(made));
        }
}

void Form::draw_adder(const Scenario& scenario, const Field& list, const std::string& id,
                      const std::string& next, Box box) {
    const Field& item = list.item();
    if (item.type == FieldType::variant)
        return dropdown(id, box, "Add", [&] { case_menu(scenario, item, {}, next); });
    if (!opener(id, box, "Add")) return;
    const Value& fighter = fighter_at(scenario, next);
    if (item.head().type != FieldType::reference)
        return set(scenario, next, blank_of(scenario, fighter, item, {}));
    const auto add = [this, item, next](const Scenario& now, const std::string& key) {
        set(now, next,
            item.type == FieldType::reference
                ? Value{key}
                : blank_of(now, fighter_at(now, next), item, Value::Table{{item.head().key, key}}));
    };
    pick(scenario,
         {.title = list.label, .offers = offers_for(scenario, fighter, list), .take = add});
}

void Form::list(const Scenario& scenario, const Field& field, const Value& value,
                const std::string& path) {
    const Field& item = field.fields.front();
    const auto items = value.items();
    const std::string next = fmt::format("{}.{}", path, items.size());
    draw_head(field, path, [&](Box box) {
        if (static_cast<double>(items.size()) < field.max)
            draw_adder(scenario, field, path + ".add", next, box);
    });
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
                     [&] { case_menu(scenario, item, items[i], inner); });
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
    draw_head(field, path, [&](Box box) {
        if (!opener(path + ".add", box, "Add")) return;
        pick(scenario, {.title = field.label,
                        .offers = offers_to_add(scenario, fighter_at(scenario, path), field),
                        .take = [this, path, field](const Scenario& now, const std::string& key) {
                            submit(path, with_exception(now, path, field, key));
                        }});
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
    show_refusal(std::array{path});
}

} // namespace rollscope::viewer
