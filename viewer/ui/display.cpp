#include "viewer/ui/display.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace rollscope::viewer {
namespace {

constexpr float circle_error_pixels = 0.3F; // ImGui's own

// A laptop's browser can be under 576 high, and is still better served by the desktop's layout.
bool wants_narrow_layout(ImVec2 display) { return display.x < 1024 || display.y < 480; }

} // namespace

// The monitor's scale, or more on a very large display or a tablet.
float interface_scale(ImVec2 display, float monitor_scale, float& zoom) {
    const auto fit = [&](float width, float height) {
        return std::min(display.x / width, display.y / height);
    };
    const bool narrow = wants_narrow_layout(display);
    const float most = narrow ? fit(360, 320) : fit(1024, 576);
    const float natural =
        narrow ? std::min(std::max(monitor_scale, std::min(fit(660, 660), 1.15F)), most)
               : std::min(std::max(monitor_scale, fit(1600, 900)), fit(1280, 720));
    if (natural > 0) zoom = std::min(zoom, std::max(1.0F, most / natural));
    return std::max(0.5F, std::round(natural * zoom * 20) / 20);
}

void adapt_to_display() {
    ImGuiIO& io = ImGui::GetIO();
    // ImGui keeps this flag for the application, and does nothing with it.
    io.ConfigFlags &= ~ImGuiConfigFlags_IsTouchScreen;
    if (wants_narrow_layout(io.DisplaySize)) io.ConfigFlags |= ImGuiConfigFlags_IsTouchScreen;

    // ImGui takes a unit for a pixel. On a phone that blurs each edge over three pixels, and gives
    // a small circle six corners.
    const float pixel = 1 / std::max(1.0F, io.DisplayFramebufferScale.x);
    ImGui::GetDrawListSharedData()->InitialFringeScale = pixel;
    ImGui::GetStyle().CircleTessellationMaxError = circle_error_pixels * pixel;
}

bool is_narrow() { return (ImGui::GetIO().ConfigFlags & ImGuiConfigFlags_IsTouchScreen) != 0; }

std::string in_touch_words(std::string_view words) {
    std::string text{words};
    if (!is_narrow()) return text;
    using Pair = std::pair<std::string_view, std::string_view>;
    for (const auto& [click, tap] : {Pair{"click", "tap"}, {"Click", "Tap"}, {"CLICK", "TAP"}})
        if (const std::size_t at = text.find(click); at != std::string::npos)
            text.replace(at, click.size(), tap);
    return text;
}

} // namespace rollscope::viewer
