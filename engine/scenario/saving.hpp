// A scenario as text again, with the comments, the order and the spelling of its file.
#pragma once

#include "engine/scenario/scenario.hpp"

namespace rollscope {

// A scenario's keys, as written or as resolved, in a text of their own that the reader accepts.
std::string fresh_toml(const Game& game, Value scenario);

// The text that it was read from, with only what has changed since written anew.
std::string scenario_toml(const Scenario& scenario);

// It refuses what the reader would.
Checked<void> save_scenario(const Scenario& scenario, const std::filesystem::path& path);

// Whether they resolve alike. The order of a table's keys does not count.
bool same_fight(const Scenario& one, const Scenario& another);

} // namespace rollscope
