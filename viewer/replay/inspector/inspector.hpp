// The inspector: why a roll came out as it did, a fighter's sheet, all rolls, and the luck.
#pragma once

#include "viewer/model/playback/outline.hpp"
#include "viewer/replay/inspector/luck_panel.hpp"
#include "viewer/replay/inspector/what_if.hpp"

namespace rollscope::viewer {

class Inspector {
public:
    void draw(Box box, Session& session, BranchLuck& luck);
    void turn_to_luck();

private:
    enum class Page : std::uint8_t { event, fighter, rolls, luck };

    void draw_roll_filters(Box box, const Timeline& timeline);
    void draw_rolls(Box box, Playback& playback);

    Page page_ = Page::event;
    std::optional<EventIndex> seen_event_; // a new selection turns the page
    std::optional<FighterId> seen_fighter_;

    WhatIf what_if_;
    LuckPanel luck_;
    bool stays_ = false; // the next new selection does not turn the page

    RollFilter filter_;
    std::shared_ptr<const Recording> listed_;
    std::optional<RollFilter> listed_filter_;
    std::vector<EventIndex> rolls_;
    std::optional<EventIndex> followed_;
};

// Both flow down a scrolling region.
void show_event(Playback& playback, EventIndex event);
void show_fighter(Playback& playback, FighterId id);

} // namespace rollscope::viewer
