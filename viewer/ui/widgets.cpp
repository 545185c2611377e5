#include "viewer/ui/widgets.hpp"

#include "viewer/ui/probe.hpp"
#include "viewer/ui/touch.hpp"

#include <imgui_stdlib.h>

#include <cmath>

namespace rollscope::viewer {
namespace {

std::pair<Rgba, Rgba> ground_and_ink(Emphasis emphasis, bool lit) {
    switch (emphasis) {
    case Emphasis::quiet:
        return {fade(colour::raised, lit ? 1 : 0), lit ? colour::text : colour::muted};
    case Emphasis::chosen: return {colour::selected, colour::text};
    case Emphasis::primary: return {colour::accent, colour::ink};
    case Emphasis::disabled: return {fade(colour::raised, 0.5), colour::faint};
    case Emphasis::plain: break;
    }
    return {colour::raised, colour::text};
}

} // namespace

bool clickable(const std::string& id, Box box) {
    ImGui::SetCursorScreenPos(box.min);
    const bool clicked = ImGui::InvisibleButton(
        id.c_str(), {std::max(1.0F, box.width()), std::max(1.0F, box.height())});
    probe::mark_item(id, box);
    return clicked;
}

float button_width(std::string_view label) { return text_width(label, font::strong) + px(24); }

bool button(const std::string& id, Box box, std::string_view label, Emphasis emphasis) {
    const bool clicked = clickable(id, box) && emphasis != Emphasis::disabled;
    const bool lit = ImGui::IsItemHovered() && emphasis != Emphasis::disabled;
    const auto [ground, ink] = ground_and_ink(emphasis, lit);
    fill(box, lit && emphasis != Emphasis::quiet ? blend(ground, colour::white, 0.1) : ground,
         control_rounding);
    const bool strong = emphasis == Emphasis::primary || emphasis == Emphasis::chosen;
    const Font face = strong ? font::strong : font::body;
    const Box room = box.inset(px(4), 0);
    if (text_width(label, face) > room.width() + 1) probe::mark("cut." + id, box);
    draw_text(room, label, ink, face, Align::centre);
    return clicked;
}

std::optional<std::size_t> segments(const std::string& id, Box box,
                                    std::span<const std::string_view> labels, std::size_t chosen) {
    fill(box, colour::well, control_rounding);
    box = box.inset(px(2));
    float wanted = 0;
    for (const std::string_view label : labels) wanted += button_width(label);
    const float spare = (box.width() - wanted) / static_cast<float>(labels.size());
    std::optional<std::size_t> clicked;
    for (std::size_t i = 0; i < labels.size(); ++i)
        if (button(id + "." + std::to_string(i), box.cut_left(button_width(labels[i]) + spare),
                   labels[i], i == chosen ? Emphasis::chosen : Emphasis::quiet))
            clicked = i;
    return clicked;
}

bool text_field(const std::string& id, Box box, std::string& text, const char* hint,
                ImGuiInputTextFlags flags) {
    ImGui::SetCursorScreenPos(box.min);
    ImGui::SetNextItemWidth(box.width());
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                        {px(8), (box.height() - ImGui::GetFontSize()) / 2});
    const bool changed = ImGui::InputTextWithHint(("##" + id).c_str(), hint, &text, flags);
    ImGui::PopStyleVar();
    if (ImGui::IsItemActive()) frame(box, colour::accent, control_rounding);
    probe::mark_item(id, box);
    return changed;
}

void focus_next_field() {
    if (!by_touch()) ImGui::SetKeyboardFocusHere();
}

bool enter_pressed() {
    return ImGui::IsKeyPressed(ImGuiKey_Enter, false) ||
           ImGui::IsKeyPressed(ImGuiKey_KeypadEnter, false);
}

void draw_tick(ImVec2 centre, bool on) {
    const Box mark = Box::around(centre, {px(17), px(17)});
    if (on) {
        fill(mark, colour::accent, 4);
        const std::array tick{mark.point(0.24F, 0.52F), mark.point(0.43F, 0.71F),
                              mark.point(0.77F, 0.3F)};
        canvas().AddPolyline(tick.data(), 3, colour::ink, 0, px(2));
    } else {
        fill(mark, colour::well, 4);
        frame(mark, colour::faint, 4);
    }
}

bool checkbox(const std::string& id, Box box, std::string_view label, bool on) {
    const bool clicked = clickable(id, box);
    draw_tick(box.cut_left(px(18), px(8)).centre(), on);
    draw_text(box, label, colour::text);
    return clicked;
}

Box heading_row() {
    gap(8);
    return next_row(row_size(28)).inset(0, px(2));
}

bool heading_button(const std::string& id, Box& row, std::string_view label) {
    return button(id, row.cut_right(button_width(label) - px(4), px(4)), label);
}

float chip_width(std::string_view text) { return text_width(text, font::small) + px(16); }

void draw_chip(Box box, std::string_view text, Rgba colour, double glow) {
    fill(box, blend(colour::well, colour, 0.2 + 0.7 * glow), 11);
    if (glow > 0)
        frame(box.inset(px(static_cast<float>(-3 * (1 - glow)))), fade(colour, glow), 13, 1.5F);
    draw_text(box.inset(px(5), 0), text,
              glow > 0.45 ? colour::ink : blend(colour, colour::white, 0.2),
              box.height() < px(17) ? font::tiny : font::small, Align::centre);
}

void progress_bar(Box box, double done) {
    fill(box, colour::well, 3);
    fill(box.slice(0, static_cast<float>(std::clamp(done, 0.0, 1.0))), colour::accent, 3);
}

bool cancellable(const std::string& id, Box box, double done) {
    const bool clicked = button(id, box.cut_right(px(68), px(8)), "Cancel");
    progress_bar(Box::around(box.centre(), {box.width(), px(8)}), done);
    return clicked;
}

void draw_title(Box row, std::string_view title, std::string_view aside) {
    draw_text(row.cut_left(text_width(title, font::strong), px(10)), title, colour::text,
              font::strong);
    draw_text(row, aside, colour::muted, font::small, Align::right);
}

Box titled_panel(Box box, std::string_view title, std::string_view aside) {
    fill(box, colour::panel, 8);
    box = box.inset(px(12), px(8));
    const bool aside_below =
        is_narrow() && !aside.empty() &&
        text_width(title, font::strong) + px(10) + text_width(aside, font::small) > box.width();
    draw_title(box.cut_top(px(24), px(aside_below ? 0 : 4)), title, aside_below ? "" : aside);
    if (aside_below) draw_text(box.cut_top(px(18), px(4)), aside, colour::muted, font::small);
    return box;
}

void draw_cells(Box row, std::span<const std::string> cells, float width, Rgba ink, Font font) {
    for (std::size_t i = cells.size(); i-- > 1;)
        draw_text(row.cut_right(px(width)), cells[i], ink, font, Align::right);
    draw_text(row, cells.front(), ink, font);
}

void splitter(const std::string& id, Box box, ImVec2 direction, float& size) {
    // A finger is wider than the gutter.
    const ImVec2 reach =
        ImVec2{std::abs(direction.x), std::abs(direction.y)} * px(by_touch() ? 4 : 0);
    clickable(id, box.inset(-reach.x, -reach.y));
    claim_drags(box.inset(-reach.x, -reach.y));
    if (!ImGui::IsItemHovered() && !ImGui::IsItemActive()) return;
    ImGui::SetMouseCursor(direction.x != 0 ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    fill(box.inset(px(2)), fade(colour::accent, 0.6), 2);
    const ImVec2 travel = (ImGui::GetMousePos() - box.centre()) * direction;
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1))
        size += travel.x + travel.y;
}

} // namespace rollscope::viewer
