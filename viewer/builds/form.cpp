#include "viewer/builds/form.hpp"

#include "engine/base/text.hpp"
#include "viewer/ui/probe.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace rollscope::viewer {
namespace {

constexpr float row_height = 30;
constexpr float narrowest_cell = 205;

bool takes_whole_rows(const Field& field) {
    return std::ranges::contains(
        std::array{FieldType::list, FieldType::record, FieldType::map, FieldType::variant},
        field.type);
}

bool leads_into_entry(std::string_view path) { return path.starts_with("content."); }

} // namespace

Box Form::field_row() { return next_row(target_size(row_height)).inset(0, px(2)); }

void Form::submit(std::string path, Checked<Scenario> edited) {
    refused_path_.clear();
    refused_text_.clear();
    if (edited) {
        edited_ = std::move(*edited);
        return;
    }
    refusal_ = edited.error().front().what;
    if (refusal_.starts_with(path + ": ")) refusal_.erase(0, path.size() + 2);
    // The rest of the path says enough within an entry's own form.
    if (const auto parts = split(refusal_, '.'); leads_into_entry(refusal_) && parts.size() > 3)
        refusal_.erase(0, static_cast<std::size_t>(parts[3].data() - refusal_.data()));
    refusal_.insert(0, "Not changed: ");
    refused_path_ = std::move(path);
    only_dropped_ = false;
    to_reveal_ = true;
}

void Form::submit(std::string path, Checked<Refit> edited) {
    if (!edited) return submit(std::move(path), Checked<Scenario>{std::unexpect, edited.error()});
    submit(path, Checked<Scenario>{std::move(edited->scenario)});
    if (edited->dropped.empty()) return;
    refusal_ = fmt::format("Dropped, since they no longer fit: {}. Undo brings them back.",
                           fmt::join(edited->dropped, ", "));
    refused_path_ = std::move(path);
    only_dropped_ = to_reveal_ = true;
    shown_ = edited_->matchup;
}

void Form::submit(std::string path, Checked<void> library_change) {
    if (!library_change)
        return submit(std::move(path),
                      Checked<Scenario>{std::unexpect, std::move(library_change.error())});
    refused_path_.clear();
    library_changed_ = true;
}

void Form::set(const Scenario& scenario, const std::string& path, Value value) {
    submit(path, with_value(scenario, path, std::move(value)));
}

void Form::finish(Session& session) {
    if (!ImGui::IsAnyItemActive()) preview_.reset();
    if (std::exchange(library_changed_, false)) session.note_library_change();
    if (auto edited = std::exchange(edited_, std::nullopt)) session.edit(std::move(*edited));
    if (std::exchange(shown_, session.scenario()->matchup) != session.scenario()->matchup)
        refused_path_.clear();
}

void Form::show_refusal(std::span<const std::string> paths) {
    if (!std::ranges::contains(paths, refused_path_)) return;
    paragraph(refusal_, only_dropped_ ? colour::critical : colour::bad, font::small);
    probe::mark(only_dropped_ ? "dropped" : "refusal",
                {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()});
    const float below = ImGui::GetCursorScreenPos().y - ImGui::GetWindowPos().y;
    if (std::exchange(to_reveal_, false) && below > ImGui::GetWindowHeight())
        ImGui::SetScrollHereY(1);
}

void Form::text(const Scenario& scenario, const Field& field, const Value& value,
                const std::string& path, Box box) {
    const auto excepted = excepted_text(scenario, path);
    const std::string before = excepted ? "" : shown_text(field, value);
    const bool in_entry = leads_into_entry(path);
    if (in_entry && field.is_numeric() && value.is_number()) sweep_button(path, box);
    std::string shown = typing_path_ == path                              ? typing_
                        : refused_path_ == path && !refused_text_.empty() ? refused_text_
                                                                          : before;
    const auto as_typed = [&] {
        return typed_text(field, shown).and_then([&](const Value& typed) {
            return refit_with_value(scenario, path, typed);
        });
    };
    if (text_field(path, box, shown,
                   field.wide       ? "always"
                   : excepted       ? excepted->c_str()
                   : field.optional ? left_out_text(scenario, path).value_or("–").c_str()
                                    : "",
                   field.wide ? 0 : ImGuiInputTextFlags_AutoSelectAll) &&
        in_entry)
        if (auto tried = as_typed()) preview_ = std::move(tried->scenario);
    if (ImGui::IsItemDeactivated()) preview_.reset();
    if (ImGui::IsItemDeactivatedAfterEdit() && (shown != before || refused_path_ == path)) {
        submit(path, as_typed());
        if (in_entry && refused_path_ == path) refused_text_ = shown;
    }
    if (ImGui::IsItemActive()) {
        typing_path_ = path;
        typing_ = shown;
    } else if (typing_path_ == path) {
        typing_path_.clear();
    }
    if (refused_path_ == path && !only_dropped_) frame(box, colour::bad, 6);
}

void Form::pick_entry(const Scenario& scenario, const Field& reference, const Value& value,
                      const std::string& path) {
    pick(scenario,
         {.title = reference.label,
          .offers = offers_for(scenario, fighter_at(scenario, path), reference),
          .current = value.text(),
          .emptying = reference.optional && !value.is_null() ? "Leave out" : "",
          .take =
              [this, path](const Scenario& now, const std::string& key) {
                  set(now, path, key.empty() ? Value{} : Value{key});
              }},
         fighter_position(scenario, path));
}

void Form::control(const Scenario& scenario, const Field& field, const Value& value,
                   const std::string& path, Box box) {
    // In an entry, what is left out often follows from the rest, so it is a choice of its own.
    const bool can_leave_out = field.optional && leads_into_entry(path);
    if (field.type == FieldType::flag && !can_leave_out) {
        if (checkbox(path, box, field.label, value.flag())) set(scenario, path, !value.flag());
    } else if (is_one_of(field.type, FieldType::flag, FieldType::choice)) {
        const auto words = [](const Value& one) -> std::string {
            return one.is_null() ? "–" : !one.is_flag() ? one.text() : one.flag() ? "yes" : "no";
        };
        dropdown(path, box, can_leave_out ? words(value) : value.text(), [&] {
            if (can_leave_out && menu_item("option.left_out", "Leave out", "", value.is_null()))
                set(scenario, path, {});
            Value::List options{field.choices.begin(), field.choices.end()};
            if (field.type == FieldType::flag) options = {true, false};
            for (const Value& option : options)
                if (menu_item("option." + words(option), words(option), "", option == value))
                    set(scenario, path, option);
        });
    } else if (field.type == FieldType::reference) {
        const EntryRef entry{field.collection, value.text()};
        if (value.is_text() && field.among.empty()) pencil(scenario, path, box, entry);
        if (opener(path, box, entry.in(scenario)["name"].text()))
            pick_entry(scenario, field, value, path);
    } else {
        text(scenario, field, value, path, box);
    }
}

void Form::draw_ring(ImVec2 centre) {
    canvas().AddCircle(centre, px(3.5F), colour::critical, 0, px(1.5F));
}

void Form::labelled(const Scenario& scenario, const Field& field, const Value& value,
                    const std::string& path, Box box) {
    if (field.type != FieldType::flag) {
        const bool named = field.type == FieldType::reference || field.type == FieldType::choice ||
                           field.type == FieldType::text;
        const float wanted =
            named ? std::max(px(120), box.width() - text_width(field.label, font::small) - px(24))
                  : px(88);
        const Box entry =
            box.cut_right(field.wide ? box.width() - text_width(field.label, font::small) - px(14)
                                     : std::min(wanted, px(170)),
                          px(6));
        ImGui::SetCursorScreenPos(box.min);
        ImGui::Dummy(box.size());
        tip(field.help.empty() && text_width(field.label, font::small) > box.width() ? field.label
                                                                                     : field.help);
        if (ringed_.contains(path)) draw_ring(box.cut_right(px(8), px(2)).centre());
        draw_text(box, field.label, colour::muted, font::small);
        box = entry;
    }
    control(scenario, field, value, path, box);
    if (field.type == FieldType::flag) tip(field.help);
}

bool Form::is_unfolded(const std::string& path, const std::string& group) const {
    const auto found = open_groups_.find(path + ".group." + group);
    return found != open_groups_.end() && found->second;
}

bool Form::group_is_open(const std::string& path, const std::string& group, bool at_first,
                         std::string_view aside) {
    const std::string id = path + ".group." + group;
    gap(4);
    Box row = next_row(row_size(24));
    bool& open = open_groups_.try_emplace(id, at_first).first->second;
    if (list_row(id, row, false)) open = !open;
    fill_arrow(row.cut_left(px(16)).centre(), open ? ImVec2{0, 1} : ImVec2{1, 0}, px(3.5F),
               colour::muted);
    draw_text(row.cut_right(text_width(aside, font::small), px(6)), aside, colour::muted,
              font::small);
    draw_text(row, upper_case(group), colour::muted, font::label);
    return open;
}

void Form::flow(const Scenario& scenario, std::span<const Field> described, const Value& record,
                const std::string& path) {
    Box row;
    float cell = 0;
    std::vector<std::string> in_row;
    for (const Field& field : described) {
        if (field.type == FieldType::terrain ||
            (field.type == FieldType::cell && scenario.matchup->header().map.empty()) ||
            (field.side && field.side != record["side"].choice<Side>()))
            continue;
        const std::string inner = path + "." + field.key;
        if (field.wide) row = {};
        if (takes_whole_rows(field) || row.width() < px(20))
            show_refusal(std::exchange(in_row, {}));
        in_row.push_back(inner);
        if (takes_whole_rows(field)) row = {};
        if (field.type == FieldType::record && !field.help.empty() && field.group.empty()) {
            gap(4);
            paragraph(field.help, colour::muted, font::small);
        }
        if (field.type == FieldType::record)
            fields(scenario, field.fields, record[field.key], inner);
        if (field.type == FieldType::list) list(scenario, field, record[field.key], inner);
        if (field.type == FieldType::map) map(scenario, field, record[field.key], inner);
        if (takes_whole_rows(field)) continue;
        if (row.width() < px(20)) {
            row = field_row();
            const float columns =
                std::max(1.0F, std::floor((row.width() + px(14)) / px(narrowest_cell + 14)));
            cell = (row.width() + px(14)) / columns - px(14);
        }
        labelled(scenario, field, record[field.key], inner,
                 row.cut_left(field.wide ? row.width() : cell, px(14)));
    }
    show_refusal(in_row);
}

void Form::fields(const Scenario& scenario, std::span<const Field> described, const Value& record,
                  const std::string& path) {
    for (auto first = described.begin(); first != described.end();) {
        const auto last = std::find_if(first, described.end(), [&](const Field& field) {
            return field.group != first->group;
        });
        // A group starts folded when nothing in it differs from its fallback or has a figure to
        // show.
        const bool used = std::any_of(first, last, [&](const Field& field) {
            return record[field.key] != field.fallback ||
                   (field.optional && left_out_text(scenario, path + "." + field.key));
        });
        const bool absent = first->side && first->side != record["side"].choice<Side>();
        if (first->group.empty() || (!absent && group_is_open(path, first->group, used)))
            flow(scenario, {first, last}, record, path);
        first = last;
    }
}

} // namespace rollscope::viewer
