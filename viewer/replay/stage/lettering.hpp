// Making text fit the room that the stage has for it, and tying it to its fighter.
#pragma once

#include "viewer/ui/draw.hpp"

#include <vector>

namespace rollscope::viewer {

// A summon's is without its owner's.
std::string short_name(const Fighter& fighter);

Box aligned_in(Box room, float width, Align align);

// The font, or the largest down to `smallest` in which the text is no wider than `width`.
Font shrunk_to_fit(std::string_view text, float width, Font font, float smallest);

// Broken at spaces and line ends, into one to `most` lines. If there is more, the last is drawn
// with an ellipsis.
std::vector<std::string> wrapped_lines(std::string_view text, float width, Font font,
                                       std::size_t most);

// Down from the top of the box, `pitch` pixels apart.
void draw_lines(Box box, std::span<const std::string> lines, float pitch, Rgba colour, Font font,
                Align align = Align::left);

// A line from a label to the figure that it is about, with a dot at the figure's end.
void draw_pointer(Box label, Box body, Rgba colour);

} // namespace rollscope::viewer
