// The timeline's lanes one under another, with their names, which fold, unfold and scroll them.
#pragma once

#include "viewer/replay/timeline/lanes.hpp"

namespace rollscope::viewer {

class LaneList {
public:
    // How wide the names would like to be, in pixels.
    static float names_width(const Timeline& timeline);

    // `most` and `spare` are as in LaneRoom, but in pixels.
    LaneLayout lay_out(const TrackArea& area, float most, float spare) const;

    // `names` is beside the lanes, and as high. With `follow` it scrolls to whoever is acting.
    void draw(TrackArea& area, Box names, const LaneLayout& layout, Playback& playback,
              bool follow);

    // For a fight between others.
    void forget_folds() { *this = {}; }

    std::optional<FighterId> pointed() const { return pointed_; } // whose name is under the mouse

private:
    void reveal(FighterId fighter, const LaneLayout& layout, float room, bool with_statuses);
    void scroll(Box names, const LaneLayout& layout);
    void draw_side_handle(Box box, Side side, const LaneLayout& layout);
    void draw_fighter_name(Box box, const LaneSlot& slot, Playback& playback);

    LaneFolds folds_;
    float scroll_ = 0; // in pixels
    std::optional<FighterId> pointed_;
    std::optional<FighterId> unfolded_; // in the last frame, so that it is yet to be scrolled to
};

} // namespace rollscope::viewer
