// A fight's tracks sorted into the lanes of the timeline: one for each fighter and each side.
#pragma once

#include "engine/timeline/timeline.hpp"
#include "viewer/model/playback/thinning.hpp"

#include <array>
#include <map>

namespace rollscope::viewer {

struct Tracks;

// A hit, a heal or a tick.
struct LaneMark {
    Seconds time{};
    EventIndex event = 0;
    std::size_t item = 0; // its place in Tracks::impacts; for a tick, that of its status in spans
    float share = 0;      // of its target's HP
};

struct MarkRow {
    std::vector<LaneMark> marks;
    RangeMaximum shares;
};

// A part of a status's span through which its stacks stay the same.
struct StatusPiece {
    Seconds start{};
    Seconds end{};
    EventIndex event = 0;
    std::size_t span = 0; // in Tracks::spans
    int stacks = 1;
    int most_stacks = 1; // that this status ever has on this fighter
};

// No two of its pieces overlap.
struct StatusRow {
    std::string name; // if they are all of one status
    std::vector<StatusPiece> pieces;
    MarkRow ticks;
};

struct LaneBlock {
    Seconds start{};
    std::size_t block = 0; // in Tracks::blocks
};

struct Stretch {
    Seconds start{};
    Seconds end{};
};

// Each hit, heal and tick is in one row of marks. A tick is on the lane of whoever has the status.
struct Lane {
    std::vector<LaneBlock> blocks;
    MarkRow hits;     // the skills' own
    MarkRow passives; // all the others
    MarkRow ticks;    // for when the rows of statuses are folded away
    std::vector<Stretch> standing;
    std::vector<StatusRow> named_rows;  // one or more for each status
    std::vector<StatusRow> packed_rows; // the same spans in as few rows as hold them
};

// A character's summons. Those of one name share the lane of the first of them.
struct SummonLanes {
    std::vector<FighterId> firsts;
    Lane with_owner; // for when they are folded into its lane; it has no rows of statuses
};

struct LaneTracks {
    std::vector<Lane> fighters;
    std::vector<FighterId> lane_owners;       // by fighter: itself, or the first summon of its name
    std::map<FighterId, SummonLanes> summons; // by character, of those that have any
    std::array<Lane, 2> sides;                // they have no rows of statuses

    LaneTracks(const Timeline& timeline, const Tracks& tracks);
};

} // namespace rollscope::viewer
