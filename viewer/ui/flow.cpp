#include "viewer/ui/flow.hpp"

#include "engine/base/text.hpp"
#include "viewer/ui/probe.hpp"
#include "viewer/ui/widgets.hpp"

#include <imgui_internal.h>

#include <cmath>

namespace rollscope::viewer {

namespace {

// Where a finger scrolls, the bar only shows how far it has gone.
float scroll_bar_size() {
    return is_narrow() ? std::round(px(7)) : ImGui::GetStyle().ScrollbarSize;
}

void in_child(const std::string& id, Box box, ImGuiWindowFlags flags,
              const std::function<void()>& content) {
    ImGui::SetCursorScreenPos(box.min);
    ImGui::PushStyleVar(ImGuiStyleVar_ScrollbarSize, scroll_bar_size());
    if (ImGui::BeginChild(id.c_str(), {std::max(1.0F, box.width()), std::max(1.0F, box.height())},
                          0, flags)) {
        probe::mark(id, box);
        content();
    }
    ImGui::EndChild();
    ImGui::PopStyleVar();
}

} // namespace

void scrolling(const std::string& id, Box box, const std::function<void()>& content) {
    in_child(id, box, 0, content);
}

void scrolling_sideways(const std::string& id, Box box, float width,
                        const std::function<void(Box)>& content) {
    if (width <= box.width()) return content(box);
    in_child(id, box, ImGuiWindowFlags_HorizontalScrollbar, [&] {
        const Box whole = Box::at(ImGui::GetCursorScreenPos(),
                                  {width, std::floor(box.height() - scroll_bar_size())});
        ImGui::Dummy(whole.size());
        content(whole);
    });
}

void card(const std::string& id, const std::function<void()>& content) {
    const Box place = next_card(0);
    ImGui::SetCursorScreenPos(place.min);
    ImGui::PushStyleColor(ImGuiCol_ChildBg, colour::panel);
    ImGui::PushStyleVar(ImGuiStyleVar_ChildRounding, px(8));
    const bool shown =
        ImGui::BeginChild(id.c_str(), {std::max(1.0F, place.width()), 0},
                          ImGuiChildFlags_AutoResizeY | ImGuiChildFlags_AlwaysAutoResize |
                              ImGuiChildFlags_AlwaysUseWindowPadding,
                          ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    if (shown) {
        probe::mark(id, Box::at(ImGui::GetWindowPos(), ImGui::GetWindowSize()));
        content();
    }
    ImGui::EndChild();
}

Box next_card(float height) {
    const ImGuiWindow& window = *ImGui::GetCurrentWindow();
    if (window.DC.CursorMaxPos.y > window.DC.CursorStartPos.y) gap(gutter_size());
    return next_row(height);
}

// Controls move ImGui's cursor about, so a row starts where the window's content ends.
Box next_row(float height) {
    const ImGuiWindow& window = *ImGui::GetCurrentWindow();
    const ImVec2 corner_at{window.DC.CursorStartPos.x, window.DC.CursorMaxPos.y};
    const float margin = window.ScrollbarY ? px(is_narrow() ? 2 : 6) : 0;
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

std::vector<std::string> lines_of_paragraph(std::string_view text, float width, Font font,
                                            std::size_t most) {
    std::vector<std::string> lines;
    const std::string shown = printable(text);
    const char* const end = shown.data() + shown.size();
    for (const char* from = shown.data(); from < end;) {
        const char* to =
            std::max(from + 1, font.face()->CalcWordWrapPosition(font.pixels(), from, end, width));
        // ImGui also breaks after a full stop, which would cut 278.41 in two.
        if (const auto space = std::string_view{from, to}.rfind(' ');
            to < end && *to != ' ' && space != std::string_view::npos)
            to = from + space + 1;
        if (lines.size() + 1 == most) to = end;
        lines.emplace_back(trimmed({from, to}));
        from = to;
        while (from < end && *from == ' ') ++from;
    }
    return lines;
}

void paragraph(std::string_view text, Rgba colour, Font font) {
    if (text.empty()) return;
    for (const std::string& line : lines_of_paragraph(text, next_row(0).width(), font))
        draw_text(next_row(font.size * 1.3F), line, colour, font);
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
