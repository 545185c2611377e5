// Playing a saved fight again, to see whether today's rules give the same.
#pragma once

#include "engine/replay/replay.hpp"
#include "engine/scenario/scenario.hpp"

namespace rollscope {

struct Difference {
    std::optional<EventIndex> event; // none when it is in the header
    std::string what;

    std::uint32_t line() const { return event ? static_cast<std::uint32_t>(*event + 2) : 1; }
};

// Plays the timeline's own scenario with today's rules. Nothing if all that it has is the same:
// other wording is no difference, and nor is a key that it lacks.
Checked<std::optional<Difference>> verify(const Timeline& timeline);

// Of a replay that is not whole. One that was altered is played again, to find the line.
Problem flaw_of(const Replay& replay);

// The scenario of a replay that is whole and verifies, which is what analysis and branches need.
Checked<Scenario> verified_scenario(const Replay& replay);

} // namespace rollscope
