// The page's mouse, keys and clipboard, given to Dear ImGui.
#include "viewer/shell/browser/bridge.hpp"

#include <imgui.h>

#include <string>

namespace rollscope::viewer::exported {

void point(float x, float y) {
    ImGui::GetIO().AddMouseSourceEvent(ImGuiMouseSource_Mouse);
    ImGui::GetIO().AddMousePosEvent(x, y);
}

void point_away() { point(-FLT_MAX, -FLT_MAX); }

void click(int button, bool down) { ImGui::GetIO().AddMouseButtonEvent(button, down); }

void scroll(float across, float down) { ImGui::GetIO().AddMouseWheelEvent(-across, -down); }

void modify(bool ctrl, bool shift, bool alt) {
    ImGuiIO& io = ImGui::GetIO();
    io.AddKeyEvent(ImGuiMod_Ctrl, ctrl);
    io.AddKeyEvent(ImGuiMod_Shift, shift);
    io.AddKeyEvent(ImGuiMod_Alt, alt);
}

// By ImGui's name for it.
void press(const char* key, bool down) {
    for (int named = ImGuiKey_NamedKey_BEGIN; named < ImGuiKey_GamepadStart; ++named)
        if (std::string_view{key} == ImGui::GetKeyName(static_cast<ImGuiKey>(named)))
            ImGui::GetIO().AddKeyEvent(static_cast<ImGuiKey>(named), down);
}

void type(const char* text) { ImGui::GetIO().AddInputCharactersUTF8(text); }

// A page may read the clipboard only as the user pastes, by whatever means. ImGui asks for it on
// Ctrl+V, so that is what it is then told.
void paste(const char* text) {
    static std::string pasted;
    pasted = text;
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = [](ImGuiContext*) {
        return pasted.c_str();
    };
    modify(true, false, false);
    press("V", true);
    press("V", false);
    modify(false, false, false);
}

void focus(bool has_it) { ImGui::GetIO().AddFocusEvent(has_it); }

} // namespace rollscope::viewer::exported
