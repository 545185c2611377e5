#include "viewer/ui/popups.hpp"

#include "viewer/ui/display.hpp"
#include "viewer/ui/probe.hpp"
#include "viewer/ui/touch.hpp"
#include "viewer/ui/widgets.hpp"

#include <imgui_internal.h>

#include <cmath>

namespace rollscope::viewer {
namespace {

constexpr float tooltip_width = 340;

float modal_padding() { return is_narrow() ? 12 : 18; }

void draw_field(Box box, bool lit) {
    fill(box, colour::well, control_rounding);
    frame(box, lit ? colour::faint : colour::line, control_rounding);
}

// On a phone a menu covers panels of its own colour, and would be hard to tell from them.
void dim_around(Box box) {
    Box rest{{}, ImGui::GetIO().DisplaySize};
    canvas().PushClipRectFullScreen();
    for (const Box part : {rest.cut_top(box.min.y), rest.cut_bottom(rest.max.y - box.max.y),
                           rest.cut_left(box.min.x), rest.cut_right(rest.max.x - box.max.x)})
        fill(part, fade(colour::window, 0.55));
    canvas().PopClipRect();
}

// ImGui would put it beside the pointer, where a hand hides it and a phone has no room.
void place_tooltip_clear_of_finger(float width) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const ImVec2 finger = ImGui::GetMousePos();
    const ImGuiWindow* last = ImGui::FindWindowByName("##Tooltip_00");
    const float height = last ? last->Size.y : 0;
    const float above = finger.y - px(36) - height;
    const float top = above >= px(4) ? above : std::min(finger.y + px(44), screen.y - height);
    ImGui::SetNextWindowPos(
        {std::max(px(4), std::min(finger.x - width / 2, screen.x - width - px(4))),
         std::max(0.0F, top)});
}

bool begin_tooltip(float width) {
    if (!pointer_rests()) return false;
    width = std::min(width, ImGui::GetIO().DisplaySize.x - px(8));
    ImGui::SetNextWindowSize({width, 0});
    if (by_touch() || is_narrow()) place_tooltip_clear_of_finger(width);
    if (!ImGui::BeginTooltip()) return false;
    probe::mark("tooltip", Box::at(ImGui::GetWindowPos(), ImGui::GetWindowSize()));
    return true;
}

} // namespace

void popup_under(const std::string& id, Box anchor, float min_width,
                 const std::function<void()>& items) {
    if (!ImGui::IsPopupOpen(id.c_str())) return;
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float width = std::min(std::max(anchor.width(), px(min_width)), screen.x - px(16));
    const float below = screen.y - anchor.max.y - px(12);
    const bool upward = below < px(260) && anchor.min.y > below;
    ImGui::SetNextWindowPos({std::min(anchor.min.x, screen.x - width - px(8)),
                             upward ? anchor.min.y - px(4) : anchor.max.y + px(4)},
                            ImGuiCond_Always, {0, upward ? 1.0F : 0.0F});
    ImGui::SetNextWindowSizeConstraints({width, 0},
                                        {width, upward ? anchor.min.y - px(12) : below});
    // ImGui rounds a window's size down, so with a fraction here its items would not quite fit.
    const float padding = std::round(px(6));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {padding, padding});
    const bool open = ImGui::BeginPopup(id.c_str());
    ImGui::PopStyleVar();
    if (!open) return;
    const Box box = Box::at(ImGui::GetWindowPos(), ImGui::GetWindowSize());
    probe::mark("popup", box);
    if (is_narrow()) dim_around(box);
    items();
    if (ImGui::IsKeyPressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

bool opener(const std::string& id, Box box, std::string_view shown) {
    const bool clicked = clickable(id, box);
    draw_field(box, ImGui::IsItemHovered());
    Box inside = box.inset(px(8), 0);
    fill_arrow(inside.cut_right(px(9), px(3)).centre(), {0, 1}, px(3.5F), colour::muted);
    draw_text(inside, shown, colour::text);
    return clicked;
}

void dropdown(const std::string& id, Box box, std::string_view shown,
              const std::function<void()>& items, float list_width) {
    if (opener(id, box, shown)) ImGui::OpenPopup(id.c_str());
    popup_under(id, box, list_width, items);
}

bool menu_item(const std::string& id, std::string_view label, std::string_view detail,
               bool chosen) {
    Box row = next_row(target_size(28));
    const bool clicked = list_row(id, row, chosen);
    if (chosen && ImGui::IsWindowAppearing()) ImGui::SetScrollHereY();
    if (clicked) ImGui::CloseCurrentPopup();
    row = row.inset(px(8), 0);
    const float room = std::max(row.width() * 0.4F, row.width() - text_width(label) - px(10));
    draw_text(row.cut_right(std::min(text_width(detail, font::small), room), px(8)), detail,
              colour::muted, font::small, Align::right);
    draw_text(row, label, colour::text);
    return clicked;
}

void tooltip(const std::function<void()>& content) {
    if (!begin_tooltip(px(tooltip_width))) return;
    content();
    ImGui::EndTooltip();
}

void tip(std::string_view words, std::string_view keys) {
    if (is_narrow()) keys = "";
    if ((words.empty() && keys.empty()) || !ImGui::IsItemHovered(ImGuiHoveredFlags_DelayShort))
        return;
    std::string text{words.empty() ? keys : words};
    if (!words.empty() && !keys.empty()) text += " (" + std::string{keys} + ")";
    const float padding = 2 * ImGui::GetStyle().WindowPadding.x + px(2);
    if (!begin_tooltip(std::min(px(tooltip_width), text_width(text, font::small) + padding)))
        return;
    paragraph(text, colour::text, font::small);
    ImGui::EndTooltip();
}

void modal(const char* id, ImVec2 size, const std::function<void(Box)>& content) {
    if (!ImGui::IsPopupOpen(id)) return;
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float margins = px(is_narrow() ? 12 : 24);
    const Box box = Box::around(screen * 0.5F, {std::min(px(size.x), screen.x - margins),
                                                std::min(px(size.y), screen.y - margins)});
    ImGui::SetNextWindowPos(box.min);
    ImGui::SetNextWindowSize(box.size());
    if (!ImGui::BeginPopupModal(id, nullptr,
                                ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove))
        return;
    probe::mark("dialog", box);
    content(box.inset(px(modal_padding())));
    if (ImGui::IsKeyPressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

void rigid_modal(const char* id, ImVec2 size, const std::function<void(Box)>& content) {
    modal(id, size, [&](Box box) {
        const float height = size.y - 2 * modal_padding();
        if (box.height() >= px(height) - 1) return content(box);
        scrolling("dialog.content", box, [&] { content(next_row(height)); });
    });
}

} // namespace rollscope::viewer
