// What tests learn of a frame: where its controls are, to aim a mouse at them, and what is wrong.
#pragma once

#include "engine/base/value.hpp"
#include "viewer/ui/box.hpp"

namespace rollscope::viewer::probe {

// Starts an empty list of marks. Until the first call, the rest do nothing.
void begin_frame();
void end_frame(); // what is drawn next is no part of the window

void mark(const std::string& id, Box box);

// Marks ImGui's last item if it shows, and reports it if another of this frame had its id.
void mark_item(const std::string& id, Box box);

void report(const std::string& fault);

// {id: [left, top, right, bottom]}
Value marks();

// Those of every frame so far, each once.
Value faults();

} // namespace rollscope::viewer::probe
