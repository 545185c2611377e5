// The commands that draw. `rollscope` checks their arguments and hands them to `rollscope-viewer`,
// so both programs take their descriptions from here.
#pragma once

#include "engine/cli/command_line.hpp"

namespace rollscope::cli {

Subcommand view_command(Checked<Exit> (*run)(const Arguments&));
Subcommand clip_command(Checked<Exit> (*run)(const Arguments&));

} // namespace rollscope::cli
