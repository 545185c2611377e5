// Playing a scenario into a timeline. The terminal and the window both come through here.
#pragma once

#include "engine/replay/replay.hpp"
#include "engine/scenario/scenario.hpp"

namespace rollscope {

Timeline play(const Scenario& scenario, Seed seed, const Observer& observer = {});
Timeline play(const Scenario& scenario, std::vector<ScriptedRoll>& script);

// Refuses a force whose roll does not exist or cannot have that outcome.
Checked<Timeline> play(const Scenario& scenario, Seed seed, std::vector<Force> forces);

// Each force is ROLL=OUTCOME: true or false, a number, or the label of a choice.
Checked<Timeline> play(const Scenario& scenario, Seed seed, std::span<const std::string> forces);

// What if a roll of this fight had had another outcome? The fight's later forces are dropped,
// since their ids would no longer mean the same rolls.
Checked<Timeline> branch(const Scenario& scenario, const Timeline& fight, Force force);
Checked<Timeline> branch(const Scenario& scenario, const Timeline& fight,
                         std::span<const std::string> forces);

// The number that a user typed for a range roll. Playing it checks that it is within the range.
Checked<double> typed_outcome(const event::Roll& roll, std::string_view text);

} // namespace rollscope
