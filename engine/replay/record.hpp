// Recording one fight of a scenario, with the header that a replay needs.
#pragma once

#include "engine/scenario/scenario.hpp"
#include "engine/timeline/timeline.hpp"

namespace rollscope {

// Gives the outcome of a forced pick, where that was asked for by a label.
using ReadChoice = std::function<std::optional<double>(RollId, std::span<const Choice>)>;

// Passes over a force whose roll does not exist or cannot have that outcome.
Timeline record(const Scenario& scenario, Seed seed, std::vector<Force> forces,
                const Observer& observer = {}, const ReadChoice& read_choice = {});

Timeline record(const Scenario& scenario, std::vector<ScriptedRoll>& script);

} // namespace rollscope
