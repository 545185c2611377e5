#include "viewer/builds/slot_picker.hpp"

#include "engine/base/text.hpp"
#include "viewer/model/document/companions.hpp"
#include "viewer/ui/explain.hpp"
#include "viewer/ui/touch.hpp"

#include <fmt/format.h>

#include <cmath>

namespace rollscope::viewer {
namespace {

// Those whose name matches come before those whose card does.
std::vector<std::size_t> matching(std::span<const EntryOption> options, std::string_view search) {
    std::vector<std::size_t> matches;
    for (std::size_t i = 0; i < options.size(); ++i) {
        std::string text = options[i].name + " " + options[i].key;
        if (const auto& card = options[i].card) {
            text += " " + card->subtitle;
            for (const std::string& line : card->lines) text += " " + line;
        }
        if (has_words(text, search)) matches.push_back(i);
    }
    std::ranges::stable_partition(
        matches, [&](std::size_t i) { return has_words(options[i].name, search); });
    return matches;
}

// The keys in the slots.
Value loadout_of(const Value& fighter, const Field& field) {
    if (!is_companion(field)) return fighter[field.key];
    const std::string kind = companion_kind(fighter, field);
    return kind.empty() ? Value::List{} : Value::List{kind};
}

} // namespace

void SlotPicker::ask(const Scenario& scenario, std::size_t fighter, const Field& field,
                     std::size_t slot) {
    const Value& chooser = scenario.resolved["fighters"].items()[fighter];
    fighter_ = fighter;
    field_ = &field;
    slot_ = slot;
    to_open_ = true;
    options_ = options_for(scenario, chooser, field.fields.front().collection);
    if (is_companion(field))
        std::erase_if(options_, [](const EntryOption& one) { return one.key == no_companion; });
    std::ranges::sort(options_, {}, &EntryOption::name);
    search_.clear();
    matches_ = matching(options_, "");
    const Value held = loadout_of(chooser, field);
    const auto loadout = held.items();
    pointed_ = slot < loadout.size()
                   ? std::ranges::find(options_, loadout[slot].text(), &EntryOption::key) -
                         options_.begin()
                   : 0;
}

void SlotPicker::draw(const Scenario& scenario, Form& form) {
    if (to_open_) ImGui::OpenPopup("picker");
    modal("picker", {820, is_narrow() ? 760.0F : 560.0F}, [&](Box box) {
        const auto fighters = scenario.resolved["fighters"].items();
        if (fighter_ >= fighters.size()) return ImGui::CloseCurrentPopup();
        const Value loadout = loadout_of(fighters[fighter_], *field_);
        const auto picked = draw_content(box, loadout);
        if (!picked) return;
        const std::string path = fmt::format("fighters.{}.{}", fighter_, field_->key);
        form.submit(path, is_companion(*field_)
                              ? with_companion(scenario, fighter_, *field_, *picked)
                              : with_value(scenario, path, with_slot(loadout, slot_, *picked)));
        ImGui::CloseCurrentPopup();
    });
    to_open_ = false;
}

std::optional<std::string> SlotPicker::draw_content(Box box, const Value& loadout) {
    Box top = box.cut_top(px(target_size(30)), px(10));
    if (button("picker.cancel", top.cut_right(px(80), px(6)), "Cancel")) ImGui::CloseCurrentPopup();
    const bool emptied = slot_ < loadout.items().size() &&
                         button("picker.empty", top.cut_right(px(is_narrow() ? 70 : 130), px(6)),
                                is_narrow() ? "Empty" : "Empty this slot");
    draw_text(top,
              is_companion(*field_) ? field_->label
                                    : fmt::format("{} {}", field_->item().label, slot_ + 1),
              colour::text, font::title);

    Box left = box.width() < px(520) ? box.cut_top(std::round(box.height() * 0.58F), px(10))
                                     : box.cut_left(box.width() * 0.55F, px(16));
    if (to_open_) focus_next_field();
    const bool searched = text_field("picker.search", left.cut_top(px(target_size(30)), px(8)),
                                     search_, "Search by name, element, class or effect");
    if (searched) {
        matches_ = matching(options_, search_);
        pointed_ = 0;
    }
    auto picked = draw_list(left, loadout, searched);
    if (is_narrow() && pointed_ < matches_.size() &&
        button("picker.choose", box.cut_bottom(px(finger_size), px(6)), "Choose",
               Emphasis::primary))
        picked = options_[matches_[pointed_]].key;
    if (pointed_ < matches_.size() && options_[matches_[pointed_]].card)
        scrolling("picker.card", box, [&] { show_card(*options_[matches_[pointed_]].card); });
    return emptied ? std::optional<std::string>{""} : picked;
}

std::optional<std::string> SlotPicker::draw_list(Box box, const Value& loadout, bool searched) {
    fill(box, colour::well, 6);
    if (matches_.empty()) {
        draw_text(box, "Nothing that this fighter can equip matches", colour::muted, font::body,
                  Align::centre);
        return std::nullopt;
    }
    const std::size_t before = pointed_;
    if (ImGui::IsKeyPressed(ImGuiKey_DownArrow)) ++pointed_;
    if (ImGui::IsKeyPressed(ImGuiKey_UpArrow) && pointed_ > 0) --pointed_;
    pointed_ = std::min(pointed_, matches_.size() - 1);
    bool picked = enter_pressed();

    const bool reveal = searched || ImGui::IsWindowAppearing() || pointed_ != before;
    long_list(
        "picker.list", box.inset(px(4)), matches_.size(), row_size(27),
        reveal ? std::optional{pointed_} : std::nullopt, [&](std::size_t i, Box row) {
            const EntryOption& option = options_[matches_[i]];
            const bool clicked = list_row("option." + option.key, row, i == pointed_);
            const ImVec2 moved = ImGui::GetIO().MouseDelta;
            // A finger cannot hover, so its first tap shows the card and its second picks.
            picked = picked || (clicked && (!by_touch() || i == pointed_));
            if (clicked || (!by_touch() && ImGui::IsItemHovered() && moved != ImVec2{}))
                pointed_ = i;

            row = row.inset(px(8), 0);
            const auto equipped = std::ranges::find(loadout.items(), option.key, &Value::text);
            const bool held = equipped != loadout.items().end();
            const bool idle = option.card && option.card->lines.empty();
            draw_text(row.cut_left(px(170), px(6)), option.name,
                      held   ? colour::accent
                      : idle ? colour::muted
                             : colour::text);
            draw_text(row,
                      held && is_companion(*field_) ? "chosen"
                      : held ? fmt::format("in slot {}", equipped - loadout.items().begin() + 1)
                      : idle ? "not modelled"
                      : option.card ? option.card->subtitle
                                    : "",
                      colour::muted, font::small, Align::right);
        });
    return picked ? std::optional{options_[matches_[pointed_]].key} : std::nullopt;
}

} // namespace rollscope::viewer
