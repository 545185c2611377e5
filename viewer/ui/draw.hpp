// Drawing into the current window. Text goes through here as plain text, never as a format.
#pragma once

#include "viewer/ui/box.hpp"
#include "viewer/ui/theme.hpp"

#include <span>
#include <string_view>

namespace rollscope::viewer {

enum class Align : std::uint8_t { left, centre, right };

ImDrawList& canvas();

float text_width(std::string_view text, Font font = font::body);

// On one line, in the middle of the box's height, with an ellipsis if it does not fit.
void draw_text(Box box, std::string_view text, Rgba colour, Font font = font::body,
               Align align = Align::left);

// Rising to the right from `foot`, for the heads of narrow columns.
void draw_slanted(ImVec2 foot, float length, std::string_view text, Rgba colour, Font font);

// With a dark edge, to read over any picture.
void draw_outlined(Box box, std::string_view text, Rgba colour, Font font, Align align);

void fill(Box box, Rgba colour, float rounding = 0);
void frame(Box box, Rgba colour, float rounding, float thickness = 1);
void fill_gradient(Box box, Rgba top, Rgba bottom);
void fill_glow(ImVec2 centre, ImVec2 radius, Rgba colour); // fades to nothing at its edge
void fill_diamond(ImVec2 centre, float radius, Rgba colour);

void draw_dashed(ImVec2 from, ImVec2 to, Rgba colour, float thickness = 1);

// A filled triangle that points along `direction`, which has length 1.
void fill_arrow(ImVec2 centre, ImVec2 direction, float radius, Rgba colour);

// Nothing is drawn outside the box while this lives.
class Clip {
public:
    explicit Clip(Box box) { ImGui::PushClipRect(box.min, box.max, true); }
    Clip(const Clip&) = delete;
    Clip& operator=(const Clip&) = delete;
    ~Clip() { ImGui::PopClipRect(); }
};

} // namespace rollscope::viewer
