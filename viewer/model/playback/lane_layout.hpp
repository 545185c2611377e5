// Which lanes the timeline shows in the room that it has, and how high each is.
#pragma once

#include "viewer/model/playback/lane_tracks.hpp"

#include <map>

namespace rollscope::viewer {

// What the user has folded (true) or unfolded (false). The rest is as the room allows.
struct LaneFolds {
    std::array<std::optional<bool>, 2> sides;
    std::map<FighterId, bool> fighters;
};

// The lane of a fighter, of its summons of one name, or of a folded side.
// Lengths are in units of the interface.
struct LaneSlot {
    Side side = Side::left;
    std::optional<FighterId> fighter;
    const Lane* lane = nullptr;
    std::span<const StatusRow> statuses; // none while it is folded
    std::span<const StatusRow> hidden;   // the rest of a fighter's
    float top = 0;
    bool foldable = false; // it has statuses or summons to show
    bool folded = true;    // and shows none of them
};

struct LaneLayout {
    // Nothing is drawn lower than these, under which its words could not be read.
    static constexpr float lowest_lane = 18;
    static constexpr float lowest_status = 12;

    std::vector<LaneSlot> slots;          // the left side's, then the right's
    std::array<std::size_t, 2> members{}; // each side's characters in the whole fight
    float lane_height = lowest_lane;
    float status_height = lowest_status;
    float height = 0; // of them all; it is more than the room if they must scroll

    float height_of(const LaneSlot& slot) const {
        return lane_height + status_height * static_cast<float>(slot.statuses.size());
    }
};

struct LaneRoom {
    float most = 0;  // that the lanes may take
    float spare = 0; // that they grow to fill
    Stretch view;    // in a fight with many arrivals, only those who are there then get a lane
};

// It shows as much as fits: a row for each status, then statuses packed into fewer and fewer
// rows, then fighters alone, then the larger side in one lane, then both. Summons have lanes under
// their owner's where that leaves room for statuses, and else are in the owner's.
LaneLayout lay_out_lanes(const Timeline& timeline, const LaneTracks& lanes, const LaneFolds& folds,
                         const LaneRoom& room);

} // namespace rollscope::viewer
