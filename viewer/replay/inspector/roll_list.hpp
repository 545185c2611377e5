// The inspector's list of all the rolls, and its filter.
#pragma once

#include "viewer/model/playback/outline.hpp"
#include "viewer/model/playback/playback.hpp"
#include "viewer/ui/box.hpp"

namespace rollscope::viewer {

float roll_filter_height(); // in units of the interface
void draw_roll_filter(const std::string& id, Box box, const Timeline& timeline, RollFilter& filter);

// Drops a rule or a fighter that this fight does not have.
void fit_to_fight(RollFilter& filter, const Timeline& timeline);

class RollList {
public:
    RollFilter filter;

    // Returns the event of a roll that was clicked.
    std::optional<EventIndex> draw(Box box, const Playback& playback);

private:
    // What `rolls_` was worked out for.
    std::shared_ptr<const Recording> listed_;
    RollFilter listed_filter_;
    std::vector<EventIndex> rolls_;
    std::optional<EventIndex> followed_;
};

} // namespace rollscope::viewer
