#include "viewer/builds/content/entry_form.hpp"

#include "viewer/model/document/entry_facts.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>
#include <imgui_internal.h>

#include <cmath>

namespace rollscope::viewer {
namespace {

bool has_parts(const Field& field) {
    return is_one_of(field.type, FieldType::list, FieldType::record, FieldType::map,
                     FieldType::variant);
}

// What it is comes before how much, and that before the switches. Of parts, the sheet and the
// effects lead.
int rank_in_form(const Field* field) {
    if (has_parts(*field)) {
        if (field->type == FieldType::record && !field->optional) return 0;
        return field->type == FieldType::list && has_parts(field->item()) ? 1 : 2;
    }
    const bool required = !field->optional && field->fallback.is_null();
    if (field->key == "name" || (required && field->type == FieldType::reference)) return 0;
    if (field->is_numeric()) return required ? 1 : 2;
    if (field->type == FieldType::flag) return 5;
    return field->type == FieldType::text ? 4 : 3;
}

// What flows down in `content` is set in, behind a line that shows how far it goes.
void indented(const std::function<void()>& content) {
    float& left = ImGui::GetCurrentWindow()->DC.CursorStartPos.x;
    const ImVec2 top = next_row(0).min;
    const float before = std::exchange(left, left + std::round(px(is_narrow() ? 9 : 16)));
    content();
    left = before;
    fill({top + ImVec2{px(2), px(2)}, {top.x + px(4), next_row(0).min.y - px(2)}}, colour::line, 1);
}

void draw_part_label(const std::string& path, Box box, const Field& field) {
    clickable(path + ".label", box);
    tip(field.help);
    draw_text(box, field.label, colour::text, font::strong);
}

bool small_button(const std::string& id, Box& row, std::string_view sign, std::string_view help,
                  bool enabled = true) {
    const bool clicked = button(id, row.cut_right(px(row_size(26)), px(4)), sign,
                                enabled ? Emphasis::plain : Emphasis::disabled);
    tip(help);
    return clicked;
}

} // namespace

void EntryForm::draw(const Scenario& scenario, const EntryRef& entry, Form& form) {
    const Field& field = entry.field(*scenario.game);
    // Two games may have an entry of one path. Every entry sets its first field, the name.
    if (std::exchange(entry_path_, entry.path()) != entry.path() ||
        !common_.contains(&field.fields.front())) {
        common_ = common_fields_of(scenario, entry);
        telling_.clear();
    }
    record({scenario, form, entry.in(scenario), entry_path_}, field);
    gap(12);
}

void EntryForm::record(const Place& place, const Field& field) {
    constexpr std::size_t fewest_to_fold = 3;
    const bool whole_entry = place.path == entry_path_;
    const bool unfolded = place.form.is_unfolded(place.path, "More");
    std::vector<const Field*> first;
    std::vector<const Field*> rest;
    for (const Field& inner : field.fields) {
        if (whole_entry && is_bookkeeping(inner)) continue;
        const std::string path = place.path + "." + inner.key;
        // A field that is set under More moves up only once that is folded again.
        if (!unfolded && !is_at_default(place.value[inner.key], inner)) telling_.insert(path);
        const bool aside = whole_entry && (inner.key == "french" || inner.key == "note");
        (!aside && (common_.contains(&inner) || telling_.contains(path)) ? first : rest)
            .push_back(&inner);
    }
    if (rest.size() < fewest_to_fold && !unfolded && !whole_entry) {
        first.insert(first.end(), rest.begin(), rest.end());
        rest.clear();
    }
    for (auto* fields : {&first, &rest}) std::ranges::stable_sort(*fields, {}, rank_in_form);
    some_fields(place, first);
    if (rest.empty()) return;
    std::string labels;
    for (const Field* inner : rest) labels += (labels.empty() ? "" : ", ") + inner->label;
    const auto lines = lines_of_paragraph(labels, next_row(0).width() - px(120), font::small);
    if (place.form.group_is_open(place.path, "More", false,
                                 unfolded           ? ""
                                 : lines.size() > 1 ? lines.front() + " …"
                                                    : labels))
        some_fields(place, rest);
}

// Single values stand side by side, and what has parts follows them.
void EntryForm::some_fields(const Place& place, std::span<const Field* const> fields) {
    const float width = next_row(0).width() + px(18);
    const float cell = width / std::max(1.0F, std::floor(width / px(255))) - px(18);
    Box row;
    std::vector<std::string> in_row;
    for (const Field* field : fields) {
        if (has_parts(*field)) continue;
        const bool wide = field->wide || field->key == "name" || field->key == "note";
        if (wide || row.width() < px(20)) {
            place.form.show_refusal(std::exchange(in_row, {}));
            row = Form::field_row();
        }
        const Place inner = place.member(field->key);
        in_row.push_back(inner.path);
        Box box = row.cut_left(wide ? row.width() : cell, px(18));
        if (field->type != FieldType::flag || field->optional) {
            const float wanted = text_width(field->label, font::small) + px(10);
            const Box label = box.cut_left(
                field->is_numeric()
                    ? box.width() - px(116)
                    : std::clamp(wanted, std::min(cell * 0.35F, px(110)), cell - px(110)));
            clickable(inner.path + ".label", label);
            tip(help_for(*field));
            draw_text(label, field->label, colour::muted, font::small);
        }
        place.form.control(place.scenario, *field, inner.value, inner.path, box);
        if (field->type == FieldType::flag && !field->optional) tip(help_for(*field));
    }
    place.form.show_refusal(in_row);
    for (const Field* field : fields)
        if (has_parts(*field)) part(place.member(field->key), *field);
}

void EntryForm::part(const Place& place, const Field& field) {
    const auto& [scenario, form, value, path] = place;
    gap(4);
    if (field.type == FieldType::map) return form.map(scenario, field, value, path);
    Box head = Form::field_row();
    if (field.optional && !value.is_null() &&
        small_button(path + ".remove", head, "×", "Leave out"))
        form.set(scenario, path, {});
    const std::string next = fmt::format("{}.{}", path, value.items().size());
    if (field.type == FieldType::list) {
        if (static_cast<double>(value.items().size()) < field.max)
            form.draw_adder(scenario, field, path + ".add", next, head.cut_right(px(70), px(6)));
    } else if (value.is_null() && button(path + ".add", head.cut_right(px(70), px(6)), "Add")) {
        form.set(scenario, path, blank_of(scenario, {}, field, {}));
    }
    const bool has_case = field.type == FieldType::variant && !value.is_null();
    draw_part_label(path, has_case ? head.cut_left(head.width() / 2) : head, field);
    form.show_refusal(std::array{path, next});
    if (field.type == FieldType::list)
        items(place, field);
    else if (!value.is_null())
        item(place, field, head);
}

void EntryForm::items(const Place& place, const Field& list) {
    const Field& field = list.item();
    const auto all = place.value.items();
    indented([&] {
        for (std::size_t i = 0; i < all.size(); ++i) {
            const Place inner{place.scenario, place.form, all[i],
                              fmt::format("{}.{}", place.path, i)};
            Box row = Form::field_row();
            const bool remove = small_button(inner.path + ".remove", row, "×", "Remove");
            const bool raise =
                all.size() > 1 && small_button(inner.path + ".up", row, "↑", "Move up", i > 0);
            if (remove || raise) {
                Value::List changed{all.begin(), all.end()};
                const auto at = changed.begin() + static_cast<std::ptrdiff_t>(i);
                remove ? void(changed.erase(at)) : std::iter_swap(at, at - 1);
                const bool leave_out = changed.empty() && list.optional;
                place.form.set(place.scenario, place.path, leave_out ? Value{} : Value{changed});
            }
            const std::string title = field.type == FieldType::record
                                          ? fmt::format("{} {}", field.label, i + 1)
                                          : std::to_string(i + 1);
            draw_text(row.cut_left(text_width(title, font::strong) + px(12)), title, colour::accent,
                      font::strong);
            item(inner, field, row.cut_left(px(field.is_numeric() ? 116 : 260)));
        }
    });
}

// `head` is the room beside its title.
void EntryForm::item(const Place& place, const Field& field, Box head) {
    const auto& [scenario, form, value, path] = place;
    const Field* described = &field;
    if (field.type == FieldType::variant) {
        described = field.find(value[field.tag].text());
        dropdown(path + "." + field.tag, head, described->label,
                 [&] { place.form.case_menu(place.scenario, field, place.value, place.path); });
    } else if (field.type != FieldType::record) {
        form.control(scenario, field, value, path, head);
    }
    if (field.key.empty()) form.show_refusal(std::array{path});
    if (described->type == FieldType::record) indented([&] { record(place, *described); });
}

} // namespace rollscope::viewer
