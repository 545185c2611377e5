// `rollscope clip`: a clip or a picture of a fight, with no window on show.
#pragma once

#include "engine/cli/command_line.hpp"

namespace rollscope::viewer {

Checked<cli::Exit> run_clip(const cli::Arguments& arguments);

} // namespace rollscope::viewer
