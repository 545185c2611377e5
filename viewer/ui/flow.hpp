// Rows and paragraphs that flow down a scrolling region, a menu or a tooltip.
#pragma once

#include "viewer/ui/display.hpp"
#include "viewer/ui/draw.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace rollscope::viewer {

void scrolling(const std::string& id, Box box, const std::function<void()>& content);

// `content` gets a box of at least that width, in pixels, which scrolls sideways if it must.
void scrolling_sideways(const std::string& id, Box box, float width,
                        const std::function<void(Box)>& content);

// A panel in a column of them, as high as what flows down it.
void card(const std::string& id, const std::function<void()>& content);
Box next_card(float height); // the place for one of a fixed height, in units of the interface

Box next_row(float height); // in units of the interface
void gap(float height);
void heading(std::string_view text);
void paragraph(std::string_view text, Rgba colour = colour::text, Font font = font::body);
void pair_row(std::string_view label, std::string_view value, Rgba colour = colour::text,
              Font font = font::body);

// The text broken at spaces. The last of `most` lines has all that is left, however wide.
std::vector<std::string> lines_of_paragraph(std::string_view text, float width, Font font,
                                            std::size_t most = SIZE_MAX);

// A scrolling list that draws only the rows in view, and scrolls to show `reveal`.
void long_list(const std::string& id, Box box, std::size_t count, float row_height,
               std::optional<std::size_t> reveal, const std::function<void(std::size_t, Box)>& row);

// A clickable row of such a list, with its highlight.
bool list_row(const std::string& id, Box box, bool chosen);

} // namespace rollscope::viewer
