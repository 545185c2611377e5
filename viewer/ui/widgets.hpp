// The controls that the panels are made of. An `id` is for ImGui and the probe, and is never
// shown; labels are plain text, so `##` and `%s` in a user's name are just letters.
#pragma once

#include "viewer/ui/flow.hpp"
#include "viewer/ui/popups.hpp"

#include <optional>
#include <string>

namespace rollscope::viewer {

constexpr float control_rounding = 6;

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

// Gives the next field the keyboard, but not under a finger, where that would hide half the screen.
void focus_next_field();

bool enter_pressed();

bool checkbox(const std::string& id, Box box, std::string_view label, bool on);
void draw_tick(ImVec2 centre, bool on); // its square alone

// The row of a heading that has buttons, each of which takes its room off the row's right.
Box heading_row();
bool heading_button(const std::string& id, Box& row, std::string_view label);

// A rounded label. It is `chip_width` wide at its best.
float chip_width(std::string_view text);
void draw_chip(Box box, std::string_view text, Rgba colour, double glow = 0);

void progress_bar(Box box, double done);

// The same with a Cancel button at its right. True when that is clicked.
bool cancellable(const std::string& id, Box box, double done);

void draw_title(Box row, std::string_view title, std::string_view aside);

// Draws a panel with its title, and returns the room that is left in it.
Box titled_panel(Box box, std::string_view title, std::string_view aside = "");

// A row of a table. The first cell takes the room that the others, `width` each, leave.
void draw_cells(Box row, std::span<const std::string> cells, float width, Rgba ink, Font font);

// Drags `size` by the mouse's travel along `direction`, in pixels.
void splitter(const std::string& id, Box box, ImVec2 direction, float& size);

} // namespace rollscope::viewer
