// The controls that the panels are made of. An `id` is for ImGui and the probe, and is never
// shown; labels are plain text, so `##` and `%s` in a user's name are just letters.
#pragma once

#include "viewer/ui/draw.hpp"

#include <functional>
#include <optional>
#include <string>

namespace rollscope::viewer {

// An invisible area that can be clicked. ImGui's IsItem functions then speak of it.
bool clickable(const std::string& id, Box box);

enum class Emphasis : std::uint8_t { plain, quiet, chosen, primary, disabled };

bool button(const std::string& id, Box box, std::string_view label,
            Emphasis emphasis = Emphasis::plain);
float button_width(std::string_view label);

// A row of buttons of which one is chosen. Returns the one that was clicked.
std::optional<std::size_t> segments(const std::string& id, Box box,
                                    std::span<const std::string_view> labels, std::size_t chosen);

// True when the text changed.
bool text_field(const std::string& id, Box box, std::string& text, const char* hint = "",
                ImGuiInputTextFlags flags = 0);

bool enter_pressed();

bool checkbox(const std::string& id, Box box, std::string_view label, bool on);

// A field that opens a list. `items` draws the list while it is open.
void dropdown(const std::string& id, Box box, std::string_view shown,
              const std::function<void()>& items);

// The same list under any box, for as long as the popup `id` is open.
void popup_under(const std::string& id, Box anchor, float min_width,
                 const std::function<void()>& items);

// A line of such a list; a click closes it.
bool menu_item(const std::string& id, std::string_view label, std::string_view detail = "",
               bool chosen = false);

// A rounded label. It is `chip_width` wide at its best.
float chip_width(std::string_view text);
void draw_chip(Box box, std::string_view text, Rgba colour, double glow = 0);

void progress_bar(Box box, double done);

// The same with a Cancel button at its right. True when that is clicked.
bool cancellable(const std::string& id, Box box, double done);

// Draws a panel with its title, and returns the room that is left in it.
Box titled_panel(Box box, std::string_view title, std::string_view aside = "");

// A row of a table. The first cell takes the room that the others, `width` each, leave.
void draw_cells(Box row, std::span<const std::string> cells, float width, Rgba ink, Font font);

// Drags `size` by the mouse's travel along `direction`, in pixels.
void splitter(const std::string& id, Box box, ImVec2 direction, float& size);

// For the last item, after a short rest of the mouse.
void tip(std::string_view text);
void tooltip(const std::function<void()>& content);

// A window over the others, for as long as the popup `id` is open. Escape closes it.
void modal(const char* id, ImVec2 size, const std::function<void(Box)>& content);

// The rest flows down a scrolling region, or a tooltip.
void scrolling(const std::string& id, Box box, const std::function<void()>& content);
Box next_row(float height); // in units of the interface
void gap(float height);
void heading(std::string_view text);
void paragraph(std::string_view text, Rgba colour = colour::text, Font font = font::body);
void pair_row(std::string_view label, std::string_view value, Rgba colour = colour::text,
              Font font = font::body);

// A scrolling list that draws only the rows in view, and scrolls to show `reveal`.
void long_list(const std::string& id, Box box, std::size_t count, float row_height,
               std::optional<std::size_t> reveal, const std::function<void(std::size_t, Box)>& row);

// A clickable row of such a list, with its highlight.
bool list_row(const std::string& id, Box box, bool chosen);

} // namespace rollscope::viewer
