// The row of controls that play, step and jump, and their keys. It is there whatever panel fills
// the window.
#pragma once

#include "viewer/model/playback/time_axis.hpp"
#include "viewer/replay/panel.hpp"
#include "viewer/replay/run_to_control.hpp"

namespace rollscope::viewer {

class Transport {
public:
    static constexpr float height = 28;

    // `axis` is null while the timeline is hidden. `filling` is the panel that fills the window.
    void draw(Box box, Playback& playback, TimeAxis* axis, RollFilter& rolls,
              std::optional<Panel>& filling);

    // The same for the narrow layout, with a menu for what the row has no room for.
    void draw_narrow(Box box, Playback& playback, TimeAxis* axis, RollFilter& rolls,
                     std::optional<Panel>& filling);

    void handle_keys(Playback& playback);

private:
    RunToControl run_to_;
};

// A bar to drag the playhead along, for when the timeline is hidden.
void draw_scrubber(Box box, Playback& playback);

} // namespace rollscope::viewer
