// Playing a scenario into a timeline, and playing a timeline again to verify it. The terminal
// and the window both come through here.
#pragma once

#include "engine/core/timeline.hpp"
#include "engine/io/scenario.hpp"

namespace rollscope {

Timeline play(const Scenario& scenario, Seed seed, const Observer& observer = {});
Timeline play(const Scenario& scenario, ScriptedDice& dice);

// Refuses a force whose roll does not exist or cannot have that outcome.
Checked<Timeline> play(const Scenario& scenario, Seed seed, std::vector<Force> forces);

// Each force is ROLL=OUTCOME: true or false, a number, or the label of a choice.
Checked<Timeline> play(const Scenario& scenario, Seed seed, std::span<const std::string> forces);

struct Difference {
    std::optional<EventIndex> event; // none when it is in the header
    std::string what;
};

// Plays the timeline's own scenario with today's rules. Nothing if all is the same.
Checked<std::optional<Difference>> verify(const Timeline& timeline);

} // namespace rollscope
