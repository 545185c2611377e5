// What opens over the panels: menus, tooltips and dialogs.
#pragma once

#include "viewer/ui/draw.hpp"

#include <functional>
#include <string>

namespace rollscope::viewer {

// A field that opens a list. `items` draws the list while it is open.
void dropdown(const std::string& id, Box box, std::string_view shown,
              const std::function<void()>& items, float list_width = 210);

// Such a field for what opens something else. True when it is clicked.
bool opener(const std::string& id, Box box, std::string_view shown);

// A dropdown's list under any box, for as long as the popup `id` is open.
void popup_under(const std::string& id, Box anchor, float min_width,
                 const std::function<void()>& items);

// A line of such a list; a click closes it.
bool menu_item(const std::string& id, std::string_view label, std::string_view detail = "",
               bool chosen = false);

// For the last item, after a short rest of the mouse or a long press. The narrow layout leaves out
// the keys that do the same.
void tip(std::string_view words, std::string_view keys = "");
void tooltip(const std::function<void()>& content);

// A window over the others, for as long as the popup `id` is open. Escape closes it.
void modal(const char* id, ImVec2 size, const std::function<void(Box)>& content);

// The same for content that cannot shrink: on a screen that is too low for it, it scrolls.
void rigid_modal(const char* id, ImVec2 size, const std::function<void(Box)>& content);

} // namespace rollscope::viewer
