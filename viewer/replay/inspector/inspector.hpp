// The inspector: an event with the rolls behind it, a fighter's sheet, all rolls, the luck and the
// summary.
#pragma once

#include "viewer/replay/inspector/event_page.hpp"
#include "viewer/replay/inspector/luck_panel.hpp"
#include "viewer/replay/inspector/roll_list.hpp"
#include "viewer/replay/inspector/what_if.hpp"

namespace rollscope::viewer {

class Inspector {
public:
    enum class Page : std::uint8_t { event, fighter, rolls, luck, summary };
    static constexpr auto page_labels = names("Event", "Fighter", "Rolls", "Luck", "Summary");

    static std::vector<Page> pages_for(const Playback& playback); // a log has no luck

    void draw(Box box, Session& session, BranchLuck& luck);

    // The parts of `draw`, for a layout that has its own row of pages. A new selection or the end
    // of the fight turns the page.
    void follow(const Playback& playback);
    void draw_page(Box box, Session& session, BranchLuck& luck);
    Page page() const { return page_; }
    void turn_to(Page page) { page_ = page; }

    void turn_to_luck();
    void turn_to_summary();
    bool shows_summary() const { return page_ == Page::summary; }
    RollFilter& roll_filter() { return rolls_.filter; }

private:
    void draw_event(Box box, Session& session, const Luck* luck);
    void follow_the_end(const Playback& playback);

    Page page_ = Page::event;
    std::optional<EventIndex> seen_event_; // a new selection turns the page
    std::optional<FighterId> seen_fighter_;

    EventPage event_;
    RollList rolls_;
    WhatIf what_if_;
    LuckPanel luck_;
    bool stays_ = false; // the next new selection does not turn the page
    bool at_end_ = false;
    std::optional<Page> before_summary_; // while that is on show only because the fight ended
};

} // namespace rollscope::viewer
