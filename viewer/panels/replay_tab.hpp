// The Replay tab: log, stage and inspector over the timeline, with splitters between.
#pragma once

#include "viewer/model/preferences.hpp"
#include "viewer/panels/inspector.hpp"
#include "viewer/panels/log_panel.hpp"
#include "viewer/panels/timeline_panel.hpp"

namespace rollscope::viewer {

class ReplayTab {
public:
    void draw(Box box, Playback& playback, const Looks& looks, Preferences& preferences);
    const TimeAxis& axis() const { return timeline_.axis(); }

private:
    LogPanel log_;
    Inspector inspector_;
    TimelinePanel timeline_;
};

// The keys that move the playhead.
void handle_playback_keys(Playback& playback);

} // namespace rollscope::viewer
