// The Replay tab: log, stage and inspector over the transport and the timeline, or one of them
// alone. narrow_replay.cpp stacks the same panels for a phone.
#pragma once

#include "viewer/model/document/preferences.hpp"
#include "viewer/replay/branch_bar.hpp"
#include "viewer/replay/inspector/inspector.hpp"
#include "viewer/replay/log/log_panel.hpp"
#include "viewer/replay/notes_strip.hpp"
#include "viewer/replay/stage/stage.hpp"
#include "viewer/replay/timeline/timeline_panel.hpp"
#include "viewer/replay/transport.hpp"

namespace rollscope::viewer {

class ReplayTab {
public:
    Wish draw(Box box, Session& session, BranchLuck& luck, const Looks& looks,
              Preferences& preferences);
    void turn_to_summary() { inspector_.turn_to_summary(); }
    void turn_to_luck() { inspector_.turn_to_luck(); }
    const TimelinePanel& timeline() const { return timeline_; }
    const TimeAxis& axis() const { return timeline_.axis(); }
    std::optional<Panel> filling() const { return filling_; } // the panel that fills the window

    bool writes_note() const { return notes_.editing(); }

    void handle_keys(Session& session);

private:
    using Layout = std::array<Box, count_of<Panel>>;

    Layout split(Box box, Preferences& preferences, const Timeline& timeline) const;
    void draw_transport(Box& box, Session& session, bool over_timeline);

    Wish draw_narrow(Box box, Session& session, BranchLuck& luck, const Looks& looks);
    void draw_narrow_transport(Box box, Session& session, bool timeline_shown);
    void draw_pages(Box box, Session& session, BranchLuck& luck);
    void draw_page_tabs(Box row, const Playback& playback);

    BranchBar branches_;
    LogPanel log_;
    Stage stage_;
    Inspector inspector_;
    NotesStrip notes_;
    TimelinePanel timeline_;
    Transport transport_;
    std::optional<Panel> filling_;
    bool log_in_front_ = false; // in the narrow layout, where it shares a panel with the inspector
    bool drawn_ = false;
};

} // namespace rollscope::viewer
