#include "viewer/replay/inspector/inspector.hpp"

#include "viewer/ui/widgets.hpp"

namespace rollscope::viewer {

void Inspector::turn_to_luck() {
    page_ = Page::luck;
    stays_ = true;
}

void Inspector::draw(Box box, Session& session, BranchLuck& luck) {
    Playback& playback = session.playback();
    if (std::exchange(stays_, false)) seen_event_ = playback.selected_event();
    fill(box, colour::panel, 8);
    box = box.inset(px(8));
    if (const auto event = playback.selected_event();
        std::exchange(seen_event_, event) != event && event)
        page_ = Page::event;
    if (const auto id = playback.selected_fighter(); std::exchange(seen_fighter_, id) != id && id)
        page_ = Page::fighter;
    if (const auto clicked = segments("inspector", box.cut_top(px(28), px(8)),
                                      names("Event", "Fighter", "Rolls", "Luck"), index(page_)))
        page_ = static_cast<Page>(*clicked);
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
    if (page_ == Page::event) return draw_event(box, session, luck.of(playback.recording()));
    scrolling("inspector.fighter", box, [&] {
        const FighterId id =
            playback.selected_fighter().value_or(playback.scene().actor.value_or(FighterId{}));
        show_fighter(playback, index(id) < playback.scene().fighters.size() ? id : FighterId{});
    });
}

void Inspector::draw_event(Box box, Session& session, const Luck* luck) {
    Playback& playback = session.playback();
    const bool measured = luck && luck->finished && !luck->swings.empty();
    if (measured != playback.has_swings())
        playback.set_swings(measured ? luck->swings : std::span<const Swing>{});
    event_.follow(playback);
    if (const event::Roll* roll = event_.open_roll())
        if (const auto force =
                what_if_.draw(box.cut_bottom(px(WhatIf::height), px(2)), session, luck, *roll))
            session.what_if(*force);
    scrolling("inspector.event", box, [&] { event_.show(playback, [] {}); });
}

} // namespace rollscope::viewer
