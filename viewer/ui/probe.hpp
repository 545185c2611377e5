// Where the controls are in the current frame, so that a test can aim a real mouse at them.
#pragma once

#include "engine/base/value.hpp"
#include "viewer/ui/box.hpp"

namespace rollscope::viewer::probe {

// Starts an empty list. Until the first call, `mark` does nothing.
void begin_frame();

void mark(const std::string& id, Box box);

// {id: [left, top, right, bottom]}
Value marks();

} // namespace rollscope::viewer::probe
