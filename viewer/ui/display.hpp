// What follows from the size of the display: the scale of the interface, and which layout it has.
#pragma once

#include <imgui.h>

#include <string>
#include <string_view>

namespace rollscope::viewer {

// For `apply_theme`. `display` is in ImGui's units, which in a browser are CSS pixels. A zoom past
// the point where panels would clip is taken back, so that zooming out has an effect at once.
float interface_scale(ImVec2 display, float monitor_scale, float& zoom);

// Fits the layout and the fineness of edges to the display, for the frame that has just begun.
void adapt_to_display();

// The layout is the one for a phone or a tablet: panels are stacked, and controls fit a finger.
// A clip never has it.
bool is_narrow();

// The height of a control that matters, in units of the interface: `usual`, or enough for a finger.
constexpr float finger_size = 40;
inline float target_size(float usual) { return is_narrow() ? finger_size : usual; }

// The same for lesser controls, and for the rows of a list, of which several must show at once.
inline float row_size(float usual) { return is_narrow() && usual < 32 ? 32 : usual; }

// Between two panels, and around them all.
inline float gutter_size() { return is_narrow() ? 4 : 7; }

// The product's own words, with "tap" for "click" in the narrow layout.
std::string in_touch_words(std::string_view words);

} // namespace rollscope::viewer
