// `check REPLAY...`: the contradictions of each file, and the dice of them all.
#pragma once

#include "engine/cli/command_line.hpp"

namespace rollscope::cli {

// Each name is a file, or a folder of them.
Exit check_replays(std::span<const std::string> names, bool as_json);

} // namespace rollscope::cli
