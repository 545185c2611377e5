// The options that several commands share.
#pragma once

#include "engine/cli/command_line.hpp"
#include "engine/io/scenario.hpp"

namespace rollscope::cli {

namespace option {
Option scenario();
Option replay();
Option set();
Option seed(std::string help);
Option json();
Option format();
} // namespace option

Checked<Scenario> scenario_from(const Arguments& arguments);

// `rollscope view` and `rollscope-viewer` take the same arguments.
Command view_command(Checked<Exit> (*run)(const Arguments&));

} // namespace rollscope::cli
