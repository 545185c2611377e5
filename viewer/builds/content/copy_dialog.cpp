// The question that comes before a copy is made: its name, and where it goes.
#include "viewer/builds/content/content_editor.hpp"
#include "viewer/ui/probe.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {

void ContentEditor::ask_name(const Scenario& scenario, EntryRequest request) {
    const bool has_original =
        std::ranges::contains(users_of(scenario, request.entry), *request.fighter);
    std::string name = name_for_copy(scenario, request.entry);
    naming_ = {std::move(request), std::move(name), has_original};
}

void ContentEditor::make_copy(const Scenario& scenario, Form& form, Placing placing) {
    const EntryRequest& request = naming_->request;
    const std::size_t fighter = *request.fighter;
    auto copied = with_copy(scenario, request.entry, naming_->name);
    const auto placed = copied.and_then([&](const Copied& made) -> Checked<Scenario> {
        if (placing == Placing::nowhere) return made.scenario;
        if (placing == Placing::in_place)
            return with_in_place_of(made.scenario, fighter, request.entry, made.copy.key);
        if (!request.take) return with_entry_given(made.scenario, fighter, made.copy);
        return form.outcome_of(made.scenario, [&] { request.take(made.scenario, made.copy.key); });
    });
    if (!placed) {
        naming_->refusal = "Not copied: " + placed.error().front().what;
        return;
    }
    form.submit(copied->copy.path(), placed);
    if (is_open() && trail_.back() == request.entry) trail_.pop_back();
    open(*placed, copied->copy, fighter);
    // Dice are drawn by key, so only against the copy itself are the seeds well paired.
    odds_.measure_from(*placed);
    ImGui::CloseCurrentPopup();
}

void ContentEditor::draw_naming(const Scenario& scenario, Form& form) {
    if (naming_->to_open) ImGui::OpenPopup("copy");
    modal("copy", {480, is_narrow() ? 250.0F : 196.0F}, [&](Box box) {
        const EntryRequest& request = naming_->request;
        const auto& fighters = scenario.matchup->header().fighters;
        if (request.entry.in(scenario).is_null() || *request.fighter >= fighters.size())
            return ImGui::CloseCurrentPopup();
        const std::string& original = request.entry.in(scenario)["name"].text();
        const std::string& owner = fighters[*request.fighter].name;
        const Field* holder = field_holding(scenario, *request.fighter, request.entry.collection);
        const bool in_place = naming_->has_original;
        const bool beside =
            (!in_place && request.take) ||
            (holder && (!in_place || is_one_of(holder->type, FieldType::list, FieldType::map)));

        draw_text(box.cut_top(px(26), px(8)), "Copy " + original, colour::text, font::title);
        Box row = box.cut_top(px(target_size(30)), px(8));
        draw_text(row.cut_left(px(52)), "Name", colour::muted, font::small);
        if (naming_->to_open) focus_next_field();
        text_field("copy.name", row, naming_->name, "", ImGuiInputTextFlags_AutoSelectAll);
        row = box.cut_bottom(px(target_size(30)), px(6));
        scrolling("copy.words", box, [&] {
            if (!naming_->refusal.empty()) {
                paragraph(naming_->refusal, colour::bad, font::small);
                return probe::mark("refusal", box);
            }
            paragraph(in_place
                          ? fmt::format("{} gets the copy in place of {}, in its orders too{}.",
                                        owner, original, beside ? ", or beside it" : "")
                      : beside ? fmt::format("The copy can go to {} at once.", owner)
                               : "To use the copy, choose it in the form of another entry.",
                      colour::muted, font::small);
        });

        std::optional<Placing> chosen;
        bool first = true;
        const auto offer = [&](const char* id, std::string_view label, Placing placing) {
            if (button(id, row.cut_right(button_width(label), px(6)), label,
                       first ? Emphasis::primary : Emphasis::plain) ||
                (first && enter_pressed() && !naming_->to_open))
                chosen = placing;
            first = false;
        };
        if (in_place) offer("copy.in_place", "In its place", Placing::in_place);
        if (beside) offer("copy.beside", in_place ? "Beside it" : "Copy and use", Placing::beside);
        if (!in_place) offer("copy.only", beside ? "Only copy" : "Copy", Placing::nowhere);
        if (button("copy.cancel", row.cut_right(px(76)), "Cancel")) ImGui::CloseCurrentPopup();
        if (in_place) naming_->request.take = nullptr;
        if (chosen) make_copy(scenario, form, *chosen);
    });
    naming_->to_open = false;
    if (!ImGui::IsPopupOpen("copy")) naming_.reset();
}

} // namespace rollscope::viewer
