#include "viewer/replay/notes_strip.hpp"

#include "engine/base/figures.hpp"
#include "engine/report/divergence.hpp"
#include "engine/report/wording.hpp"
#include "viewer/ui/probe.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>
#include <imgui_internal.h>
#include <imgui_stdlib.h>

namespace rollscope::viewer {
namespace {

constexpr float note_row_height = 28;
constexpr float editor_height = 150;
constexpr std::size_t most_rows_listed = 10;

// The selection; else a note that has just come up, so that it is edited and not doubled; else the
// playhead's event.
EventIndex event_at_hand(const Playback& playback) {
    if (const auto selected = playback.selected_event()) return *selected;
    const EventIndex at = playback.playhead().event;
    const EventNote* latest = latest_of(playback.notes(), at);
    if (!latest) return at;
    const EventIndex noted = latest->event;
    const Timeline& timeline = playback.timeline();
    const bool just_now = timeline[noted].time == timeline[at].time ||
                          playback.recording()->stops.rest_from(noted) >= at;
    return just_now ? noted : at;
}

// No row has room for more, and a note can be of any length.
std::string beginning_of(std::string_view note) {
    std::size_t end = std::min<std::size_t>(note.size(), 400);
    while (end < note.size() && (note[end] & 0xC0) == 0x80) ++end; // inside a letter
    return on_one_line(note.substr(0, end)) + (end < note.size() ? "…" : "");
}

void list_notes(Playback& playback) {
    const auto notes = playback.notes();
    const auto rows = static_cast<float>(std::min(notes.size(), most_rows_listed));
    const float pitch = target_size(28);
    const EventIndex at_hand = event_at_hand(playback);
    std::optional<EventIndex> chosen;
    long_list("notes.list", next_row(pitch * rows + 4), notes.size(), pitch, std::nullopt,
              [&](std::size_t i, Box row) {
                  const auto& [event, text] = notes[i];
                  if (list_row("notes." + std::to_string(i), row, event == at_hand)) chosen = event;
                  tip(beginning_of(text));
                  row = row.inset(px(8), 0);
                  draw_text(row.cut_left(px(50), px(6)),
                            clock_text(playback.timeline()[event].time), colour::muted,
                            font::small);
                  draw_text(row, beginning_of(text), colour::text);
              });
    if (!chosen) return;
    playback.inspect(*chosen);
    ImGui::CloseCurrentPopup();
}

} // namespace

void NotesStrip::edit(Playback& playback) {
    const EventIndex event = event_at_hand(playback);
    playback.pause();
    fight_ = playback.recording();
    edited_ = EventNote{event, std::string{note_on(playback.notes(), event)}};
    last_held_ = edited_->text;
    deleted_.reset();
    to_focus_ = true;
}

bool NotesStrip::editing() const { return edited_ && drawn_in_frame_ == ImGui::GetFrameCount(); }

void NotesStrip::draw(Box& box, Session& session) {
    drawn_in_frame_ = ImGui::GetFrameCount();
    if (const auto before = std::exchange(fight_, session.playback().recording());
        !before || !fight_->continues(*before)) {
        edited_.reset();
        deleted_.reset();
    }
    const Box strip = box.cut_bottom(
        px(edited_ ? editor_height : target_size(note_row_height) + 10), px(gutter_size()));
    fill(strip, colour::panel, 8);
    edited_ ? draw_editor(strip.inset(px(8)), session) : draw_row(strip.inset(px(5)), session);
}

void NotesStrip::draw_row(Box row, Session& session) {
    Playback& playback = session.playback();
    if (!playback.notes().empty()) {
        const bool unsaved = session.branches().current().has_unsaved_notes();
        const std::string count =
            (unsaved ? "• " : "") + counted(std::ssize(playback.notes()), "note");
        const Box anchor = row.cut_right(button_width(count), px(4));
        if (button("notes", anchor, count)) ImGui::OpenPopup("notes");
        tip(unsaved ? "List them. They are not saved yet" : "List them",
            unsaved ? "Ctrl+S saves the replay" : "");
        popup_under("notes", anchor, 420, [&] { list_notes(playback); });
    }
    if (deleted_ && playback.playing()) deleted_.reset();
    if (deleted_ && button("note.undo", row.cut_right(px(60), px(4)), "Undo")) {
        session.set_note(deleted_->event, std::move(deleted_->text));
        deleted_.reset();
    }
    const std::string_view note = note_on(playback.notes(), event_at_hand(playback));
    if (list_row("note.edit", row, false)) edit(playback);
    tip(note.empty() ? "Write a note on the selected event, or at the playhead" : "Edit this note",
        "T");
    draw_text(row.inset(px(8), 0), note.empty() ? "+ Add a note" : beginning_of(note),
              note.empty() ? colour::muted : colour::text);
}

void NotesStrip::draw_editor(Box box, Session& session) {
    const Timeline& timeline = session.playback().timeline();
    const EventIndex event = edited_->event;
    const std::string subject = event_in_words(timeline, event);
    Box top = box.cut_top(px(18), px(4));
    const std::string heading = "Note at " + clock_text(timeline[event].time);
    draw_text(top.cut_left(text_width(heading, font::label), px(8)), heading, colour::text,
              font::label);
    draw_text(top, subject, colour::muted, font::small);
    Box row = box.cut_bottom(px(row_size(28)), px(6));

    // A reload may have changed the note, which the next letter must not undo.
    if (const auto held = note_on(session.playback().notes(), event); held != last_held_) {
        edited_->text = held;
        if (auto* field = ImGui::GetInputTextState(ImGui::GetID("##note.text")))
            field->ReloadUserBufAndMoveToEnd();
    }
    if (to_focus_) ImGui::SetKeyboardFocusHere();
    to_end_ |= std::exchange(to_focus_, false);
    const bool escaped = ImGui::IsKeyPressed(ImGuiKey_Escape, false);
    const EventNote typed = escaped ? *edited_ : EventNote{};
    ImGui::SetCursorScreenPos(box.min);
    if (ImGui::InputTextMultiline("##note.text", &edited_->text, box.size(),
                                  ImGuiInputTextFlags_CtrlEnterForNewLine |
                                      ImGuiInputTextFlags_WordWrap))
        session.set_note(event, edited_->text);
    // ImGui puts the caret at the start, a frame or two after the field is given the keyboard.
    if (ImGui::IsItemActive() && std::exchange(to_end_, false))
        ImGui::GetInputTextState(ImGui::GetID("##note.text"))->ReloadUserBufAndMoveToEnd();
    last_held_ = note_on(session.playback().notes(), event);
    if (escaped && typed != *edited_) deleted_ = typed; // ImGui has put the old text back
    probe::mark("note.text", box);
    if (ImGui::IsItemActive()) frame(box, colour::accent, 6);
    const bool left_by_key = !ImGui::IsItemActive() &&
                             !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup) &&
                             (enter_pressed() || escaped);

    const bool done = button("note.done", row.cut_right(px(60), px(5)), "Done", Emphasis::primary);
    const bool remove =
        !edited_->text.empty() && button("note.delete", row.cut_right(px(64), px(6)), "Delete");
    constexpr std::string_view hint = "Ctrl+Enter: new line";
    if (!is_narrow() && text_width(hint, font::tiny) <= row.width())
        draw_text(row, hint, colour::muted, font::tiny);
    if (remove) {
        deleted_ = edited_;
        session.set_note(event, "");
    }
    if (done || remove || left_by_key || session.playback().playing()) edited_.reset();
}

} // namespace rollscope::viewer
