#include "viewer/builds/sheet/sheet_panel.hpp"

#include "engine/formats/code_text.hpp"
#include "viewer/ui/probe.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>
#include <imgui_stdlib.h>

namespace rollscope::viewer {
namespace {

constexpr std::size_t most_unread_shown = 40;

// Two to a row where there is room, and a long value under its label.
void show_figures(std::span<const SheetFigure> figures, Rgba ink) {
    const float width = next_row(0).width();
    const float column = width >= px(380) ? (width - px(18)) / 2 : width;
    Box row;
    for (const SheetFigure& figure : figures) {
        const std::string shown = figure.shown.empty() ? "worked out" : figure.shown;
        const float value = text_width(shown, font::small);
        if (text_width(figure.label, font::small) + value + px(8) > column) {
            paragraph(figure.label + ": " + shown, ink, font::small);
            row = {};
            continue;
        }
        if (row.width() < column / 2) row = next_row(19);
        Box cell = row.cut_left(column, px(18));
        draw_text(cell.cut_right(value + 1), shown, ink, font::small, Align::right);
        draw_text(cell, figure.label, colour::muted, font::small);
    }
}

} // namespace

void counted_heading(const std::string& id, std::string_view title, std::size_t count, Rgba ink) {
    gap(8);
    const Box row = next_row(20);
    draw_text(row, fmt::format("{} ({})", title, count), ink, font::label);
    probe::mark(id, row);
}

void show_note(std::string_view note) {
    paragraph(note, colour::accent, font::small);
    gap(4);
}

void show_unread(std::string_view what, std::string_view why) {
    draw_text(next_row(19), what, colour::text, font::small);
    paragraph(why, colour::critical, font::small);
    gap(4);
}

void SheetPanel::draw(Box box, const Scenario& scenario, std::size_t fighter) {
    const bool stacked = box.width() < px(560);
    draw_text_box(stacked ? box.cut_top(std::round(box.height() * 0.36F), px(8))
                          : box.cut_left(std::round(box.width() * 0.38F), px(14)));
    sheet_.follow(text_, scenario, fighter);
    scrolling("sheet.preview", box, [&] { show_preview(); });
}

// The box may not have the keyboard, as under a finger. A share code is left for the app to open.
void SheetPanel::take_paste() {
    ImGuiIO& io = ImGui::GetIO();
    const bool covered = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId);
    if (!io.KeyCtrl || !ImGui::IsKeyPressed(ImGuiKey_V, false) || ImGui::IsAnyItemActive() ||
        covered)
        return;
    const char* clipboard = ImGui::GetClipboardText();
    if (!clipboard || holds_code(clipboard)) return;
    text_.append(text_.empty() || text_.ends_with('\n') ? "" : "\n") += clipboard;
    io.WantTextInput = true; // so that nothing else takes the keys in this frame
}

void SheetPanel::draw_text_box(Box box) {
    take_paste();
    Box foot = box.cut_bottom(px(row_size(26)), px(6));
    if (button("sheet.clear", foot.cut_right(px(64), px(8)), "Clear",
               text_.empty() ? Emphasis::disabled : Emphasis::plain))
        text_.clear();
    draw_text(foot, sheet_.summary(), colour::muted, font::small);

    if (!std::exchange(focused_, true)) focus_next_field();
    ImGui::SetCursorScreenPos(box.min);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(8), px(6)});
    ImGui::InputTextMultiline("##sheet.text", &text_, box.size());
    ImGui::PopStyleVar();
    probe::mark("sheet.text", box);
    if (ImGui::IsItemActive()) frame(box.inset(-1), colour::accent, control_rounding);
}

void SheetPanel::show_preview() const {
    if (!sheet_.refusal().empty()) {
        paragraph(sheet_.refusal(), colour::bad, font::small);
        probe::mark("refusal", {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()});
    }
    const SheetReading* reading = sheet_.reading();
    if (!reading) {
        if (!sheet_.refusal().empty()) return;
        paragraph(is_narrow() ? "Paste or type your stats in the box."
                              : "Paste your stats with Ctrl+V, or type them in the box.");
        gap(6);
        paragraph("As the game, a spreadsheet or a chat message gives them, in English or French: "
                  "a label and a number a line, or a row of labels over a row of numbers. Such as:",
                  colour::muted, font::small);
        gap(6);
        for (const std::string& line : sheet_.example()) paragraph(line, colour::text, font::small);
        return;
    }
    if (const auto& unread = reading->unread; !unread.empty()) {
        counted_heading("sheet.unread", "NOT READ", unread.size(), colour::critical);
        for (const UnreadText& one :
             std::span{unread}.first(std::min(unread.size(), most_unread_shown)))
            show_unread(fmt::format("Line {}: {}", one.line, one.text), one.why);
        if (unread.size() > most_unread_shown)
            paragraph(fmt::format("and {} more", unread.size() - most_unread_shown), colour::muted,
                      font::small);
    }
    counted_heading("sheet.read", "READ", reading->read.size(), colour::good);
    for (const std::string& note : sheet_.notes()) show_note(note);
    show_figures(reading->read, colour::text);
    counted_heading("sheet.defaults", "NOT GIVEN, SO UNCHANGED", reading->defaults.size(),
                    colour::muted);
    show_figures(reading->defaults, colour::muted);
}

} // namespace rollscope::viewer
