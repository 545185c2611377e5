#include "viewer/replay/log/log_panel.hpp"

#include "engine/report/text_log.hpp"
#include "engine/report/timeline_csv.hpp"
#include "viewer/replay/fight_writer.hpp"
#include "viewer/replay/log/log_forms.hpp"
#include "viewer/ui/widgets.hpp"

namespace rollscope::viewer {

void LogPanel::draw(Box box, Playback& playback) {
    fill(box, colour::panel, 8);
    draw_content(box.inset(px(8)), playback);
}

void LogPanel::draw_content(Box box, Playback& playback) {
    if (const auto before = std::exchange(recording_, playback.recording());
        !before || !recording_->continues(*before)) {
        listed_as_.reset();
        filter_.folded.clear();
    } else if (before != recording_) {
        const auto followed = followed_; // the list stays where it is scrolled to
        list_again();
        followed_ = followed;
    }
    draw_controls(box, *recording_);
    if (!listed_as_ || listed_as_->first != form_ || listed_as_->second != filter_) list_again();
    if (listed_.empty())
        return draw_text(box.cut_top(px(40)),
                         filter_.words.empty() && filter_.hidden.none()
                             ? "Nothing to list yet"
                             : "Nothing matches the filter",
                         colour::muted, font::body, Align::centre);

    const auto first_event = [&](std::size_t i) {
        return form_ == Form::tree    ? recording_->lines[i].event
               : form_ == Form::table ? recording_->rows[i].event
                                      : recording_->commentary[i].first;
    };
    const EventIndex at = playback.playhead().event;
    const auto passed =
        std::ranges::upper_bound(listed_, playback.selected_event().value_or(at), {}, first_event) -
        listed_.begin();
    const LogList list{playback, listed_, static_cast<std::size_t>(passed),
                       std::exchange(followed_, at) != at};
    if (const auto clicked = form_ == Form::tree    ? draw_log_tree(box, list, filter_.folded)
                             : form_ == Form::table ? draw_log_table(box, list)
                                                    : draw_log_story(box, list)) {
        playback.inspect(*clicked);
        followed_ = playback.playhead().event; // the row stays under the mouse
    }
}

// Folding a line leaves the list where it is scrolled to.
void LogPanel::list_again() {
    if (!listed_as_ || listed_as_->second.folded == filter_.folded) followed_.reset();
    listed_as_ = {form_, filter_};
    listed_ = form_ == Form::tree    ? visible_lines(*recording_, filter_)
              : form_ == Form::table ? visible_rows(*recording_, filter_.words)
                                     : visible_passages(*recording_, filter_.words);
}

ResultWriter LogPanel::writer() const {
    if (form_ == Form::tree && filter_.words.empty() && filter_.hidden.none())
        return [fight = recording_](ResultForm form) {
            if (form == ResultForm::csv) return to_csv(fight->timeline);
            return standalone_text("", to_text(fight->timeline, Colour::off), fight->trust);
        };
    return fight_writer(
        recording_, "log", [form = form_, listed = listed_](const Recording& fight) {
            return form == Form::tree    ? log_table(fight.timeline, fight.lines, listed)
                   : form == Form::table ? log_table(fight.timeline, fight.rows, listed)
                                         : log_table(fight.timeline, fight.commentary, listed);
        });
}

// In a narrow panel the filter has a row of its own.
void LogPanel::draw_controls(Box& box, const Recording& recording) {
    const bool narrow = box.width() < px(is_narrow() ? 360 : 380);
    Box row = box.cut_top(px(row_size(28)), px(narrow ? 4 : 6));
    long_result_buttons("log", row, "log", [&] { return writer(); });
    if (const auto clicked = segments("log.form", narrow ? row : row.cut_left(px(168), px(6)),
                                      names("Log", "Table", "Story"), index(form_)))
        form_ = static_cast<Form>(*clicked);
    if (narrow) row = box.cut_top(px(row_size(25)), px(4));
    if (form_ == Form::tree) {
        const Box more = row.cut_right(px(target_size(28)), px(4));
        if (button("log.options", more, "…",
                   filter_.hidden.any() ? Emphasis::chosen : Emphasis::plain))
            ImGui::OpenPopup("log.options");
        popup_under("log.options", more, 200, [&] { draw_options(recording); });
    }
    text_field("log.filter", row, filter_.words,
               row.width() < px(130) ? "Filter" : "Filter: crit, name…");
}

void LogPanel::draw_options(const Recording& recording) {
    for (const auto& [kind, label] : line_kind_labels) {
        if (is_one_of(kind, LineKind::action, LineKind::round))
            continue; // the others hang on these
        if (checkbox("log.show." + std::string{name_of(kind)},
                     next_row(row_size(26)).inset(px(6), 0), label, !filter_.hidden[index(kind)]))
            filter_.hidden.flip(index(kind));
    }
    if (menu_item("log.fold", "Fold all actions"))
        for (std::size_t i = 0; i < recording.lines.size(); ++i)
            if (recording.lines[i].kind == LineKind::action) filter_.folded.insert(i);
    if (menu_item("log.unfold", "Unfold all")) filter_.folded.clear();
}

} // namespace rollscope::viewer
