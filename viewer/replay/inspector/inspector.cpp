#include "viewer/replay/inspector/inspector.hpp"

#include "viewer/replay/inspector/inspect_fighter.hpp"
#include "viewer/replay/inspector/summary_panel.hpp"
#include "viewer/ui/widgets.hpp"

namespace rollscope::viewer {

std::vector<Inspector::Page> Inspector::pages_for(const Playback& playback) {
    std::vector pages{Page::event, Page::fighter, Page::rolls, Page::luck, Page::summary};
    if (playback.recording()->log) std::erase(pages, Page::luck);
    return pages;
}

void Inspector::turn_to_luck() {
    page_ = Page::luck;
    stays_ = true;
}

void Inspector::turn_to_summary() {
    page_ = Page::summary;
    stays_ = true;
}

// The summary comes forward as the fight ends, and gives way when it plays again.
void Inspector::follow_the_end(const Playback& playback) {
    const EventIndex last = playback.timeline().size() - 1;
    const bool at_end = playback.playhead().event == last && !playback.is_live();
    if (!std::exchange(at_end_, at_end) && at_end && !shows_summary() &&
        playback.selected_event().value_or(last) == last)
        before_summary_ = std::exchange(page_, Page::summary);
    if (!shows_summary()) before_summary_.reset();
    if (before_summary_ && !at_end && playback.playing()) page_ = *before_summary_;
}

void Inspector::follow(const Playback& playback) {
    if (std::exchange(stays_, false)) {
        seen_event_ = playback.selected_event();
        at_end_ = true;
    }
    if (const auto event = playback.selected_event();
        std::exchange(seen_event_, event) != event && event)
        page_ = Page::event;
    if (const auto id = playback.selected_fighter(); std::exchange(seen_fighter_, id) != id && id)
        page_ = Page::fighter;
    follow_the_end(playback);
    if (!std::ranges::contains(pages_for(playback), page_)) page_ = Page::event;
}

void Inspector::draw(Box box, Session& session, BranchLuck& luck) {
    follow(session.playback());
    fill(box, colour::panel, 8);
    box = box.inset(px(8));
    const std::vector<Page> pages = pages_for(session.playback());
    std::vector<std::string_view> labels;
    labels.reserve(pages.size());
    for (const Page page : pages) labels.push_back(page_labels[index(page)]);
    if (const auto clicked = segments("inspector", box.cut_top(px(28), px(8)), labels,
                                      std::ranges::find(pages, page_) - pages.begin()))
        page_ = pages[*clicked];
    draw_page(box, session, luck);
}

void Inspector::draw_page(Box box, Session& session, BranchLuck& luck) {
    Playback& playback = session.playback();
    if (page_ == Page::rolls) {
        if (const auto roll = rolls_.draw(box, playback)) {
            playback.inspect(*roll);
            seen_event_.reset();
        }
        return;
    }

    box.cut_left(px(6));
    box.cut_right(px(2));
    if (page_ == Page::luck) {
        if (const auto roll = luck_.draw(box, session, luck)) playback.inspect(*roll);
        return;
    }
    if (page_ == Page::summary) {
        if (const auto event = draw_summary(box, playback)) {
            playback.inspect(*event);
            seen_event_ = playback.selected_event();
        }
        return;
    }
    if (page_ == Page::event) return draw_event(box, session, luck.of(playback.recording()));
    scrolling("inspector.fighter", box, [&] {
        const FighterId id =
            playback.selected_fighter().value_or(playback.scene().actor.value_or(FighterId{}));
        show_fighter(playback, index(id) < playback.scene().fighters.size() ? id : FighterId{});
    });
}

void Inspector::draw_event(Box box, Session& session, const Luck* luck) {
    Playback& playback = session.playback();
    event_.follow(playback);
    if (const event::Roll* roll = event_.open_roll(); roll && !playback.recording()->log)
        if (const auto force =
                what_if_.draw(box.cut_bottom(px(WhatIf::height(luck, box.height())), px(2)),
                              session, luck, *roll))
            session.what_if(*force);
    scrolling("inspector.event", box, [&] { event_.show(playback); });
}

} // namespace rollscope::viewer
