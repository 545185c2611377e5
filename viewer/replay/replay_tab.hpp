// The Replay tab: log, stage and inspector over the timeline, with splitters between.
#pragma once

#include "viewer/model/document/preferences.hpp"
#include "viewer/replay/branch_bar.hpp"
#include "viewer/replay/inspector/inspector.hpp"
#include "viewer/replay/log_panel.hpp"
#include "viewer/replay/timeline/timeline_panel.hpp"

namespace rollscope::viewer {

class ReplayTab {
public:
    Wish draw(Box box, Session& session, BranchLuck& luck, const Looks& looks,
              Preferences& preferences);
    void turn_to_luck() { inspector_.turn_to_luck(); }
    const TimeAxis& axis() const { return timeline_.axis(); }

private:
    BranchBar branches_;
    LogPanel log_;
    Inspector inspector_;
    TimelinePanel timeline_;
};

// The keys that move the playhead.
void handle_playback_keys(Playback& playback);

} // namespace rollscope::viewer
