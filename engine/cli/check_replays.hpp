// `check REPLAY...`: the contradictions of each file, and the dice of them all.
#pragma once

#include "engine/cli/command_line.hpp"

namespace rollscope::cli {

// By its ending or its first byte, so that a log which does not read still gets a log's errors.
bool is_replay_or_log(const std::filesystem::path& path);

// Each name is a file, or a folder of them.
Exit check_replays(std::span<const std::string> names, bool as_json);

} // namespace rollscope::cli
