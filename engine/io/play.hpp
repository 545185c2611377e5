// Playing a scenario into a timeline, and playing a timeline again to verify it. The terminal
// and the window both come through here.
#pragma once

#include "engine/io/replay.hpp"
#include "engine/io/scenario.hpp"

namespace rollscope {

Timeline play(const Scenario& scenario, Seed seed, const Observer& observer = {});
Timeline play(const Scenario& scenario, ScriptedDice& dice);

// Refuses a force whose roll does not exist or cannot have that outcome.
Checked<Timeline> play(const Scenario& scenario, Seed seed, std::vector<Force> forces);

// Each force is ROLL=OUTCOME: true or false, a number, or the label of a choice.
Checked<Timeline> play(const Scenario& scenario, Seed seed, std::span<const std::string> forces);

// What if a roll of this fight had had another outcome? The fight's later forces are dropped,
// since their ids would no longer mean the same rolls.
Checked<Timeline> branch(const Scenario& scenario, const Timeline& fight, Force force);
Checked<Timeline> branch(const Scenario& scenario, Timeline fight,
                         std::span<const std::string> forces);

struct Difference {
    std::optional<EventIndex> event; // none when it is in the header
    std::string what;

    std::uint32_t line() const { return event ? static_cast<std::uint32_t>(*event + 2) : 1; }
};

// Plays the timeline's own scenario with today's rules. Nothing if all is the same.
Checked<std::optional<Difference>> verify(const Timeline& timeline);

// Of a replay that is not whole. One that was altered is played again, to find the line.
Problem flaw_of(const Replay& replay);

// The scenario of a replay that is whole and verifies, which is what analysis and branches need.
Checked<Scenario> verified_scenario(const Replay& replay);

} // namespace rollscope
