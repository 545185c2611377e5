// The options that several commands share.
#pragma once

#include "engine/analysis/goal.hpp"
#include "engine/cli/command_line.hpp"
#include "engine/core/timeline.hpp"
#include "engine/io/scenario.hpp"

namespace rollscope::cli {

namespace option {
Option scenario();
Option replay();
Option set();
Option seed(std::string help);
Option json();
Option format();
Option force();
Option threads();
Option goal();
Option fights(std::string help);
Option scenario_or_replay();
} // namespace option

Checked<Scenario> scenario_from(const Arguments& arguments);

struct Fight {
    Scenario scenario;
    Timeline timeline;
};

// A seed of a scenario, or a replay that verifies, with any --force.
Checked<Fight> fight_from(const Arguments& arguments);

// A left win, unless the option is given.
Checked<Goal> goal_from(const Arguments& arguments, const Scenario& scenario,
                        const std::string& option = "--goal");

// The count of fights from --seed on, refused if it would pass the largest seed.
Checked<std::int64_t> fights_from(const Arguments& arguments, std::int64_t fallback);

// `rollscope view` and `rollscope-viewer` take the same arguments.
Command view_command(Checked<Exit> (*run)(const Arguments&));

} // namespace rollscope::cli
