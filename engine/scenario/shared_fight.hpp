// What a share code holds, to and from the JSON inside it. docs/sharing.md specifies the keys.
#pragma once

#include "engine/scenario/scenario.hpp"

namespace rollscope {

// With no time it is as `view --at`: the event is selected, and all that it tells of has happened.
struct SharedPlayhead {
    EventIndex event = 0;
    std::optional<Time> time;
    std::optional<EventIndex> selected;

    bool operator==(const SharedPlayhead&) const = default;
};

struct SharedFight {
    Value scenario;
    Shipped shipped = Shipped::used;
    Seed seed = 1;
    std::vector<Force> forces; // in order of roll
    std::string branch;
    std::vector<EventNote> notes;           // in order of event
    std::optional<SharedPlayhead> playhead; // none at the start
    std::string digest;                     // see `fight_digest`

    bool operator==(const SharedFight&) const = default;
};

// Whatever is empty is left out, but for the seed.
Value value_of(const SharedFight& fight);

// It checks all but the scenario and the digest. The error names the key at fault.
std::expected<SharedFight, std::string> shared_fight_from(const Value& value);

// Sets `scenario` and `shipped` to the least that resolves as this scenario does on any machine.
void put_scenario(SharedFight& fight, const Scenario& scenario);

} // namespace rollscope
