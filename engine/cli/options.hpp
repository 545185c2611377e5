// The options that several commands share.
#pragma once

#include "engine/analysis/compare/compare.hpp"
#include "engine/cli/command_line.hpp"
#include "engine/replay/replay.hpp"
#include "engine/scenario/shared_fight.hpp"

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
Option measure();
Option lowest();
Option fights(std::string help);
Option scenario_or_replay();
Option first_seed();
Option precision(std::string help);
Option fighter();
Option at(std::string help);
} // namespace option

// An option's text, which remembers that it was typed there.
Value as_typed(const std::string& option, std::string_view text);

// Of an option that may be repeated, and whose every text may be a list with commas.
Value::List list_from(const Arguments& arguments, const std::string& option);

Checked<Scenario> scenario_from(const Arguments& arguments);

struct PlayedFight {
    Scenario scenario;
    Timeline timeline;
    std::optional<SharedPlayhead> playhead; // of a code
};

// A seed of a scenario, the fight of a code, or a replay that verifies, with any --force.
Checked<PlayedFight> fight_from(const Arguments& arguments);

// A replay, or the fight of a code as one. It warns if that has changed since it was shared.
Checked<Replay> replay_or_code(const std::string& name);

// That of --at, which the fight must have.
Checked<EventIndex> event_from(const Arguments& arguments, const Timeline& timeline);

// A left win, unless the option is given. It carries any --measure, and --lowest.
Checked<Goal> goal_from(const Arguments& arguments, const Scenario& scenario,
                        const std::string& option = "--goal");

// For a command that follows one thing, and so would leave a --goal beside a --measure unused.
Checked<void> goal_or_measure(const Arguments& arguments);

// The count of fights from --seed on, refused if it would pass the largest seed.
Checked<std::int64_t> fights_from(const Arguments& arguments, std::int64_t fallback);

// --seed, --fights and --precision. Either of the last two replaces both of `usual`'s, and
// --precision alone plays up to `most`.
Checked<Sampling> sampling_from(const Arguments& arguments, Sampling usual, std::int64_t most);

// By its position or its name; the first if the option is not given.
Checked<std::size_t> fighter_from(const Arguments& arguments, const Header& header,
                                  const std::string& option);

// A scenario with one of its fighters, whose side's win is the goal unless another is given.
struct Focus {
    Scenario scenario;
    std::size_t fighter = 0;
    Goal goal;

    const Fighter& tuned() const { return scenario.matchup->header().fighters[fighter]; }
};
Checked<Focus> focus_from(const Arguments& arguments);

} // namespace rollscope::cli
