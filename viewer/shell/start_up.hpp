// What `view` and `clip` share: the App that their arguments ask for, and its first frames.
#pragma once

#include "engine/cli/command_line.hpp"
#include "viewer/shell/frame_pace.hpp"
#include "viewer/shell/window.hpp"

namespace rollscope::viewer {

Checked<Size> size_from(const cli::Arguments& arguments, Size usual, Size least = Window::smallest);

// `play_outs` stands in for a --rollouts that is not given.
Checked<std::unique_ptr<App>> make_app(const cli::Arguments& arguments, std::string file,
                                       Preferences preferences,
                                       std::optional<std::int64_t> play_outs = {});

// For `view`: what was open last, unless the arguments name a fight or ask for a screenshot.
Checked<std::unique_ptr<App>> make_or_resume_app(const cli::Arguments& arguments,
                                                 Preferences preferences);

// Up to the point where the frame can be read or shown.
void draw_frame(Window& window, App& app);

// Pauses, and draws with no mouse until nothing moves and all work in the background is done.
void settle(Window& window, App& app);

} // namespace rollscope::viewer
