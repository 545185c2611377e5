// Recording one fight of a scenario, with the header that a replay needs.
#pragma once

#include "engine/scenario/scenario.hpp"
#include "engine/timeline/timeline.hpp"

namespace rollscope {

// Gives the outcome of a forced roll that is about to be made, where that was asked for in words.
using ReadOutcome = std::function<std::optional<double>(const event::Roll&)>;

// Passes over a force whose roll does not exist or cannot have that outcome.
Timeline record(const Scenario& scenario, Seed seed, std::vector<Force> forces,
                const Observer& observer = {}, const ReadOutcome& read_outcome = {});

Timeline record(const Scenario& scenario, std::vector<ScriptedRoll>& script);

} // namespace rollscope
