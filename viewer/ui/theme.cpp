#include "viewer/ui/theme.hpp"

#include "engine/platform/paths.hpp"

#include <cmath>

namespace rollscope::viewer {
namespace {

ImVec4 floats(Rgba colour) { return ImGui::ColorConvertU32ToFloat4(colour); }

void set_colours(ImGuiStyle& style) {
    const auto set = [&](Rgba colour, std::initializer_list<ImGuiCol> slots) {
        for (const ImGuiCol slot : slots) style.Colors[slot] = floats(colour);
    };
    set(colour::text, {ImGuiCol_Text, ImGuiCol_InputTextCursor});
    set(colour::faint, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
    set(colour::window, {ImGuiCol_WindowBg});
    set(0, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_TableRowBg, ImGuiCol_NavCursor});
    set(rgb(0x1d2130), {ImGuiCol_PopupBg});
    set(colour::line, {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_TableBorderLight,
                       ImGuiCol_TableBorderStrong});
    set(colour::well, {ImGuiCol_FrameBg, ImGuiCol_FrameBgActive});
    set(colour::raised, {ImGuiCol_Button, ImGuiCol_FrameBgHovered, ImGuiCol_HeaderHovered});
    set(colour::hovered, {ImGuiCol_ButtonHovered, ImGuiCol_ScrollbarGrab});
    set(colour::faint, {ImGuiCol_ScrollbarGrabHovered});
    set(colour::selected, {ImGuiCol_ButtonActive, ImGuiCol_Header, ImGuiCol_HeaderActive});
    set(colour::accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_PlotHistogram});
    set(fade(colour::accent, 0.35), {ImGuiCol_TextSelectedBg});
    set(fade(colour::window, 0.7), {ImGuiCol_ModalWindowDimBg});
}

} // namespace

Rgba fade(Rgba colour, double opacity) {
    const double alpha = (colour >> IM_COL32_A_SHIFT) * std::clamp(opacity, 0.0, 1.0);
    return (colour & ~IM_COL32_A_MASK) | static_cast<Rgba>(alpha) << IM_COL32_A_SHIFT;
}

Rgba blend(Rgba from, Rgba to, double share) {
    // Two channels at a time, in 256ths.
    const auto part = static_cast<Rgba>(std::clamp(share, 0.0, 1.0) * 256);
    const auto mixed = [&](unsigned shift) {
        constexpr Rgba pair = 0x00ff00ff;
        const Rgba sum = (from >> shift & pair) * (256 - part) + (to >> shift & pair) * part;
        return ((sum + 0x00800080) >> 8 & pair) << shift;
    };
    return mixed(0) | mixed(8);
}

Rgba colour_of(Side side) { return side == Side::left ? colour::left : colour::right; }

Rgba colour_of(Outcome outcome) {
    switch (outcome) {
    case Outcome::left: return colour::left;
    case Outcome::right: return colour::right;
    case Outcome::draw: return colour::muted;
    case Outcome::fled: return colour::status;
    case Outcome::unfinished: break;
    }
    return colour::critical;
}

Rgba colour_of(Tone tone) {
    switch (tone) {
    case Tone::buff: return colour::good;
    case Tone::debuff: return colour::status;
    case Tone::control: return colour::critical;
    case Tone::shield: return colour::shield;
    case Tone::charged: return rgb(0xffb0e0);
    case Tone::neutral: break;
    }
    return colour::muted;
}

Rgba colour_of(Basis basis) {
    switch (basis) {
    case Basis::guide: return colour::good;
    case Basis::community: return colour::accent;
    case Basis::assumed: break;
    }
    return colour::critical;
}

float px(float units) { return units * ImGui::GetStyle().FontScaleDpi; }

// ImGui tells only its current font how many pixels a unit has, and any other would blur.
ImFont* Font::face() const {
    ImFont* face = ImGui::GetIO().Fonts->Fonts[bold ? 1 : 0];
    face->CurrentRasterizerDensity = ImGui::GetIO().DisplayFramebufferScale.x;
    return face;
}

float Font::pixels() const { return std::max(1.0F, std::round(px(size))); }

// Ubuntu has no arrows or mathematical signs, so DejaVu Sans stands behind it.
Checked<void> load_fonts() {
    for (const char* face : {"Ubuntu-R.ttf", "Ubuntu-M.ttf"}) {
        ImFontConfig config;
        for (const char* name : {face, "DejaVuSans.ttf"}) {
            const auto file = data_dir() / "fonts" / name;
            if (!std::filesystem::exists(file))
                return refuse(Origin::named(file.string()), "the font is missing");
            ImGui::GetIO().Fonts->AddFontFromFileTTF(file.c_str(), font::body.size, &config);
            config.MergeMode = true;
        }
    }
    return {};
}

void apply_theme(float scale) {
    ImGuiStyle style;
    style.WindowPadding = {12, 10};
    style.FramePadding = {9, 6};
    style.ItemSpacing = {8, 6};
    style.ScrollbarSize = 10;
    style.WindowRounding = style.PopupRounding = 8;
    style.FrameRounding = 6;
    style.FrameBorderSize = 1;
    style.DisabledAlpha = 1;
    style.ScaleAllSizes(scale);
    style.FontSizeBase = font::body.size;
    style.FontScaleDpi = scale;
    set_colours(style);
    ImGui::GetStyle() = style;
}

} // namespace rollscope::viewer
