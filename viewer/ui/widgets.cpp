#include "viewer/ui/widgets.hpp"

#include "engine/base/text.hpp"
#include "viewer/ui/probe.hpp"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <cmath>

namespace rollscope::viewer {
namespace {

constexpr float corner = 6;
constexpr float tooltip_width = 340;

void draw_field(Box box, bool lit) {
    fill(box, colour::well, corner);
    frame(box, lit ? colour::faint : colour::line, corner);
}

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
         corner);
    const bool strong = emphasis == Emphasis::primary || emphasis == Emphasis::chosen;
    draw_text(box.inset(px(4), 0), label, ink, strong ? font::strong : font::body, Align::centre);
    return clicked;
}

std::optional<std::size_t> segments(const std::string& id, Box box,
                                    std::span<const std::string_view> labels, std::size_t chosen) {
    fill(box, colour::well, corner);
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
    if (ImGui::IsItemActive()) frame(box, colour::accent, corner);
    probe::mark_item(id, box);
    return changed;
}

bool enter_pressed() {
    return ImGui::IsKeyPressed(ImGuiKey_Enter, false) ||
           ImGui::IsKeyPressed(ImGuiKey_KeypadEnter, false);
}

bool checkbox(const std::string& id, Box box, std::string_view label, bool on) {
    const bool clicked = clickable(id, box);
    const Box mark = Box::around(box.cut_left(px(18), px(8)).centre(), {px(17), px(17)});
    if (on) {
        fill(mark, colour::accent, 4);
        const std::array tick{mark.point(0.24F, 0.52F), mark.point(0.43F, 0.71F),
                              mark.point(0.77F, 0.3F)};
        canvas().AddPolyline(tick.data(), 3, colour::ink, 0, px(2));
    } else {
        fill(mark, colour::well, 4);
        frame(mark, colour::faint, 4);
    }
    draw_text(box, label, colour::text);
    return clicked;
}

void popup_under(const std::string& id, Box anchor, float min_width,
                 const std::function<void()>& items) {
    if (!ImGui::IsPopupOpen(id.c_str())) return;
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float width = std::max(anchor.width(), px(min_width));
    const float below = screen.y - anchor.max.y - px(12);
    const bool upward = below < px(260) && anchor.min.y > below;
    ImGui::SetNextWindowPos({std::min(anchor.min.x, screen.x - width - px(8)),
                             upward ? anchor.min.y - px(4) : anchor.max.y + px(4)},
                            ImGuiCond_Always, {0, upward ? 1.0F : 0.0F});
    ImGui::SetNextWindowSizeConstraints({width, 0},
                                        {width, upward ? anchor.min.y - px(12) : below});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(6), px(6)});
    const bool open = ImGui::BeginPopup(id.c_str());
    ImGui::PopStyleVar();
    if (!open) return;
    items();
    if (ImGui::IsKeyPressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

void dropdown(const std::string& id, Box box, std::string_view shown,
              const std::function<void()>& items) {
    if (clickable(id, box)) ImGui::OpenPopup(id.c_str());
    draw_field(box, ImGui::IsItemHovered());
    Box inside = box.inset(px(8), 0);
    fill_arrow(inside.cut_right(px(9), px(3)).centre(), {0, 1}, px(3.5F), colour::muted);
    draw_text(inside, shown, colour::text);
    popup_under(id, box, 210, items);
}

bool menu_item(const std::string& id, std::string_view label, std::string_view detail,
               bool chosen) {
    Box row = next_row(28);
    const bool clicked = list_row(id, row, chosen);
    if (clicked) ImGui::CloseCurrentPopup();
    row = row.inset(px(8), 0);
    const float room = std::max(row.width() * 0.4F, row.width() - text_width(label) - px(10));
    draw_text(row.cut_right(std::min(text_width(detail, font::small), room), px(8)), detail,
              colour::muted, font::small, Align::right);
    draw_text(row, label, colour::text);
    return clicked;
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

Box titled_panel(Box box, std::string_view title, std::string_view aside) {
    fill(box, colour::panel, 8);
    box = box.inset(px(12), px(8));
    Box top = box.cut_top(px(24), px(4));
    draw_text(top.cut_left(text_width(title, font::strong), px(10)), title, colour::text,
              font::strong);
    draw_text(top, aside, colour::muted, font::small, Align::right);
    return box;
}

void draw_cells(Box row, std::span<const std::string> cells, float width, Rgba ink, Font font) {
    for (std::size_t i = cells.size(); i-- > 1;)
        draw_text(row.cut_right(px(width)), cells[i], ink, font, Align::right);
    draw_text(row, cells.front(), ink, font);
}

void splitter(const std::string& id, Box box, ImVec2 direction, float& size) {
    clickable(id, box);
    if (!ImGui::IsItemHovered() && !ImGui::IsItemActive()) return;
    ImGui::SetMouseCursor(direction.x != 0 ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    fill(box.inset(px(2)), fade(colour::accent, 0.6), 2);
    const ImVec2 travel = (ImGui::GetMousePos() - box.centre()) * direction;
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1))
        size += travel.x + travel.y;
}

void tooltip(const std::function<void()>& content) {
    ImGui::SetNextWindowSize({px(tooltip_width), 0});
    if (!ImGui::BeginTooltip()) return;
    content();
    ImGui::EndTooltip();
}

void tip(std::string_view text) {
    if (text.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_DelayShort)) return;
    const float padding = 2 * ImGui::GetStyle().WindowPadding.x + px(2);
    ImGui::SetNextWindowSize(
        {std::min(px(tooltip_width), text_width(text, font::small) + padding), 0});
    if (!ImGui::BeginTooltip()) return;
    paragraph(text, colour::text, font::small);
    ImGui::EndTooltip();
}

void modal(const char* id, ImVec2 size, const std::function<void(Box)>& content) {
    if (!ImGui::IsPopupOpen(id)) return;
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const Box box = Box::around(screen * 0.5F, {std::min(px(size.x), screen.x - px(24)),
                                                std::min(px(size.y), screen.y - px(24))});
    ImGui::SetNextWindowPos(box.min);
    ImGui::SetNextWindowSize(box.size());
    if (!ImGui::BeginPopupModal(id, nullptr,
                                ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove))
        return;
    content(box.inset(px(18)));
    if (ImGui::IsKeyPressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

void scrolling(const std::string& id, Box box, const std::function<void()>& content) {
    ImGui::SetCursorScreenPos(box.min);
    if (ImGui::BeginChild(id.c_str(),
                          {std::max(1.0F, box.width()), std::max(1.0F, box.height())})) {
        probe::mark(id, box);
        content();
    }
    ImGui::EndChild();
}

// Controls move ImGui's cursor about, so a row starts where the window's content ends.
Box next_row(float height) {
    const ImGuiWindow& window = *ImGui::GetCurrentWindow();
    const ImVec2 corner_at{window.DC.CursorStartPos.x, window.DC.CursorMaxPos.y};
    const float margin = window.ScrollbarY ? px(6) : 0;
    const Box row{corner_at,
                  {window.WorkRect.Max.x - margin, corner_at.y + std::round(px(height))}};
    ImGui::SetCursorScreenPos(row.min);
    ImGui::Dummy(row.size());
    return row;
}

void gap(float height) { next_row(height); }

void heading(std::string_view text) {
    gap(10);
    draw_text(next_row(20), upper_case(text), colour::muted, font::label);
}

void paragraph(std::string_view text, Rgba colour, Font font) {
    const std::string shown = printable(text);
    const char* const end = shown.data() + shown.size();
    for (const char* from = shown.data(); from < end;) {
        const Box row = next_row(font.size * 1.3F);
        const char* to = std::max(
            from + 1, font.face()->CalcWordWrapPosition(font.pixels(), from, end, row.width()));
        // ImGui also breaks after a full stop, which would cut 278.41 in two.
        if (const auto space = std::string_view{from, to}.rfind(' ');
            to < end && *to != ' ' && space != std::string_view::npos)
            to = from + space + 1;
        draw_text(row, trimmed({from, to}), colour, font);
        from = to;
        while (from < end && *from == ' ') ++from;
    }
}

void pair_row(std::string_view label, std::string_view value, Rgba colour, Font font) {
    Box row = next_row(font.size + 6);
    draw_text(row.cut_right(text_width(value, font), px(8)), value, colour, font, Align::right);
    draw_text(row, label, colour, font);
}

void long_list(const std::string& id, Box box, std::size_t count, float row_height,
               std::optional<std::size_t> reveal,
               const std::function<void(std::size_t, Box)>& row) {
    scrolling(id, box, [&] {
        const float pitch = std::round(px(row_height));
        const Box first = next_row(0);
        ImGui::SetCursorScreenPos(first.min);
        ImGui::Dummy({1, pitch * static_cast<float>(count)});
        const float scroll = ImGui::GetScrollY();
        if (reveal) {
            const float at = pitch * static_cast<float>(*reveal);
            const float wanted =
                std::clamp(scroll, at - box.height() * 0.65F, at - box.height() * 0.15F);
            ImGui::SetScrollY(std::round(std::max(0.0F, wanted) / pitch) * pitch);
        }
        const auto last =
            std::min(count, static_cast<std::size_t>((scroll + box.height()) / pitch) + 1);
        for (auto i = static_cast<std::size_t>(scroll / pitch); i < last; ++i)
            row(i, Box::at(first.min + ImVec2{0, pitch * static_cast<float>(i)},
                           {first.width(), pitch}));
    });
}

bool list_row(const std::string& id, Box box, bool chosen) {
    const bool clicked = clickable(id, box);
    if (chosen || ImGui::IsItemHovered()) fill(box, chosen ? colour::selected : colour::raised, 5);
    return clicked;
}

} // namespace rollscope::viewer
