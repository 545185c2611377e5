// What the stage looks up by the playhead, worked out once for the whole fight.
#pragma once

#include "engine/report/story/commentary.hpp"
#include "viewer/model/playback/framing.hpp"
#include "viewer/model/playback/latest_of.hpp"
#include "viewer/model/playback/turn_order.hpp"

namespace rollscope::viewer {

// The events whose numbers are on the stage together: an action with all that it set off, or what
// happens between two actions, such as a turn's ticks.
struct Volley {
    EventIndex first = 0; // the action itself, if it has one
    EventIndex last = 0;
};

// What an action has done once `event` has happened.
struct RunningTotal {
    EventIndex event = 0;
    int hits = 0; // the skill's own that landed
    int misses = 0;
    Hp damage = 0; // by the actor to others, with that of passives and what shields absorbed
    Hp healing = 0;
    double share = 0; // the damage, as shares of its targets' HP
};

// From `event` on, this fighter is choosing or acting. At the start of a round nobody is.
struct Focus {
    EventIndex event = 0;
    std::optional<FighterId> fighter;
};

struct Downfall {
    EventIndex event = 0;
    int round = 0;
    std::optional<FighterId> by; // who dealt the last damage
};

// Each list is in order of event.
struct StageTracks {
    std::vector<Volley> volleys;
    std::vector<RunningTotal> totals;
    std::vector<Focus> foci;
    std::vector<std::vector<Downfall>> downfalls;  // by fighter
    std::vector<std::vector<EventIndex>> exits;    // by fighter: its falls and its departure
    std::vector<std::vector<EventIndex>> arrivals; // by fighter
    TurnOrder turn_order;
    Framing framing;

    StageTracks(const Timeline& timeline, std::span<const Passage> commentary);
};

// Whether a hit, its damage or its miss is the skill's own, and not a passive's or a status's.
bool is_skills_own(const Timeline& timeline, EventIndex event);

} // namespace rollscope::viewer
