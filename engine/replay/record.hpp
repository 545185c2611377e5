// Recording one fight of a scenario, with the header that a replay needs.
#pragma once

#include "engine/scenario/scenario.hpp"
#include "engine/timeline/timeline.hpp"

namespace rollscope {

// Passes over a force whose roll does not exist or cannot have that outcome.
Timeline record(const Scenario& scenario, Seed seed, std::vector<Force> forces,
                const Observer& observer = {});

// The same, for a fight that may be cancelled.
std::optional<Timeline> record_unless_stopped(const Scenario& scenario, Seed seed,
                                              std::vector<Force> forces,
                                              const std::stop_token& stop,
                                              const Observer& observer = {});

Timeline record(const Scenario& scenario, std::vector<ScriptedRoll>& script);

} // namespace rollscope
