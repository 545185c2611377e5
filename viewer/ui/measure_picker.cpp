#include "viewer/ui/measure_picker.hpp"

#include "engine/analysis/goal_terms.hpp"
#include "engine/base/text.hpp"
#include "viewer/ui/widgets.hpp"

namespace rollscope::viewer {

void MeasurePicker::choose(Session& session, std::string_view term) {
    problem_.reset();
    const Measure* before = session.goal().measure();
    const auto chosen = session.edit_measure(term, before && before->term == term ? before->better
                                                                                  : Better::higher);
    if (chosen) return ImGui::CloseCurrentPopup();
    problem_ = chosen.error().front();
    refused_ = true;
}

void MeasurePicker::show_list(Session& session) {
    const Box field = next_row(target_size(28));
    if (ImGui::IsWindowAppearing() || std::exchange(refused_, false)) focus_next_field();
    if (text_field("measure.search", field, typed_, "Search, or type a term: damage(left)"))
        problem_.reset();
    const bool entered = ImGui::IsItemDeactivated() && enter_pressed();
    gap(4);
    if (problem_) {
        frame(field, colour::bad, control_rounding);
        paragraph(problem_->what, colour::bad, font::small);
        gap(4);
    }
    std::vector<const Measure*> matches;
    for (const Measure& measure : offered_)
        if (has_words(measure.label + " " + measure.term, typed_)) matches.push_back(&measure);
    const Measure* current = session.goal().measure();
    if (typed_.empty() && menu_item("measure.none", "None", "the chance alone", !current))
        choose(session, "");
    if (matches.empty() && !problem_)
        paragraph("Enter takes it as a term: any number that a condition can test.", colour::muted,
                  font::small);
    const float row = row_size(26);
    const auto rows =
        static_cast<float>(std::min<std::size_t>(matches.size(), is_narrow() ? 5 : 12));
    const Measure* clicked = nullptr;
    if (!matches.empty())
        long_list("measure.list", next_row(row * rows), matches.size(), row, std::nullopt,
                  [&](std::size_t i, Box line) {
                      const Measure& measure = *matches[i];
                      if (list_row("measure." + measure.term, line,
                                   current && current->term == measure.term))
                          clicked = &measure;
                      line = line.inset(px(8), 0);
                      draw_text(line.cut_left(text_width(measure.label) + 1, px(12)), measure.label,
                                colour::text);
                      if (text_width(measure.term, font::small) <= line.width())
                          draw_text(line, measure.term, colour::muted, font::small, Align::right);
                  });
    if (clicked) choose(session, clicked->term);
    if (!entered || trimmed(typed_).empty()) return;
    // What is no term may be a search, whose first match is then meant.
    choose(session, trimmed(typed_));
    if (problem_ && !matches.empty()) choose(session, matches.front()->term);
}

void MeasurePicker::draw(Box box, Session& session) {
    if (const Measure* measure = session.goal().measure()) {
        const auto clicked =
            segments("measure.best", box.cut_right(px(132), px(6)), names("Highest", "Lowest"),
                     measure->better == Better::lower ? 1 : 0);
        if (clicked) // the term has been read already, so it cannot be refused
            std::ignore =
                session.edit_measure(measure->term, *clicked == 1 ? Better::lower : Better::higher);
    }
    const Measure* measure = session.goal().measure();
    if (opener("measure", box, measure ? std::string_view{measure->label} : "None")) {
        offered_ = measures_offered(*session.scenario()->game, *session.scenario()->matchup);
        typed_.clear();
        problem_.reset();
        ImGui::OpenPopup("measure");
    }
    popup_under("measure", box, 440, [&] { show_list(session); });
}

} // namespace rollscope::viewer
