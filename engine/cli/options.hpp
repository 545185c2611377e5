// The options that several commands share.
#pragma once

#include "engine/analysis/compare/compare.hpp"
#include "engine/cli/command_line.hpp"
#include "engine/scenario/scenario.hpp"
#include "engine/timeline/timeline.hpp"

namespace rollscope::cli {

namespace option {
Option scenario();
Option replay();
Option set();
Option seed(std::string help);
Option json();
Option assumptions();
Option format();
Option force();
Option threads();
Option goal();
Option fights(std::string help);
Option scenario_or_replay();
Option first_seed();
Option precision(std::string help);
Option fighter();
} // namespace option

// An option's text, which remembers that it was typed there.
Value as_typed(const std::string& option, std::string_view text);

// Of an option that may be repeated, and whose every text may be a list with commas.
Value::List list_from(const Arguments& arguments, const std::string& option);

Checked<Scenario> scenario_from(const Arguments& arguments);

struct PlayedFight {
    Scenario scenario;
    Timeline timeline;
};

// A seed of a scenario, or a replay that verifies, with any --force.
Checked<PlayedFight> fight_from(const Arguments& arguments);

// A left win, unless the option is given.
Checked<Goal> goal_from(const Arguments& arguments, const Scenario& scenario,
                        const std::string& option = "--goal");

// The count of fights from --seed on, refused if it would pass the largest seed.
Checked<std::int64_t> fights_from(const Arguments& arguments, std::int64_t fallback);

// --seed, --fights and --precision. Either of the last two replaces both of `usual`'s, and
// --precision alone plays up to `most`.
Checked<Sampling> sampling_from(const Arguments& arguments, Sampling usual, std::int64_t most);

// A scenario with one of its fighters, whose side's win is the goal unless another is given.
struct Focus {
    Scenario scenario;
    std::size_t fighter = 0;
    Goal goal;
};
Checked<Focus> focus_from(const Arguments& arguments);

} // namespace rollscope::cli
