#include "viewer/replay/inspector/inspector.hpp"

#include "engine/base/figures.hpp"
#include "engine/report/wording.hpp"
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
                                      names("Roll", "Fighter", "Rolls", "Luck"), index(page_)))
        page_ = static_cast<Page>(*clicked);
    if (page_ == Page::rolls) return draw_rolls(box, playback);

    box.cut_left(px(6));
    box.cut_right(px(2));
    if (page_ == Page::luck) {
        if (const auto roll = luck_.draw(box, session, luck)) playback.inspect(*roll);
        return;
    }
    if (const auto event = playback.inspected(); event && page_ == Page::event)
        if (const auto* roll = playback.timeline()[*event].as<event::Roll>())
            if (const auto force = what_if_.draw(box.cut_bottom(px(WhatIf::height), px(2)), session,
                                                 luck.of(playback.recording()), *roll))
                session.what_if(*force);
    scrolling(page_ == Page::event ? "inspector.event" : "inspector.fighter", box, [&] {
        if (page_ == Page::fighter) {
            const FighterId id =
                playback.selected_fighter().value_or(playback.scene().actor.value_or(FighterId{}));
            show_fighter(playback, index(id) < playback.scene().fighters.size() ? id : FighterId{});
        } else if (const auto event = playback.inspected()) {
            show_event(playback, *event);
        } else {
            paragraph("No roll yet", colour::text, font::title);
            gap(4);
            paragraph(
                "This panel follows the fight. Click a hit in the log, on the timeline or on the "
                "stage to hold it here, or step through the rolls with Shift and the arrows.",
                colour::muted);
        }
    });
}

void Inspector::draw_roll_filters(Box box, const Timeline& timeline) {
    const RuleEntry* chosen = timeline.rule(filter_.rule);
    Box top = box.cut_top(px(26), px(4));
    dropdown("rolls.rule", top.cut_left(top.width() / 2 - px(2), px(4)),
             chosen ? chosen->title : "All rules", [&] {
                 if (menu_item("rule.all", "All rules")) filter_.rule.clear();
                 for (const RuleEntry& rule : timeline.header().rules)
                     if (rule.rolled &&
                         menu_item("rule." + rule.key, rule.title, "", &rule == chosen))
                         filter_.rule = rule.key;
             });
    dropdown("rolls.fighter", top,
             filter_.actor ? timeline.fighter(*filter_.actor).name : "All fighters", [&] {
                 if (menu_item("actor.all", "All fighters")) filter_.actor.reset();
                 for (const Fighter& fighter : timeline.fighters())
                     if (menu_item("actor." + std::to_string(index(fighter.id)), fighter.name, "",
                                   fighter.id == filter_.actor))
                         filter_.actor = fighter.id;
             });
    if (const auto clicked =
            segments("rolls.outcome", box, names("In doubt", "Success", "Failure", "All"),
                     index(filter_.outcomes)))
        filter_.outcomes = static_cast<RollOutcomes>(*clicked);
}

void Inspector::draw_rolls(Box box, Playback& playback) {
    const Timeline& timeline = playback.timeline();
    if (listed_ != playback.recording()) {
        listed_ = playback.recording();
        listed_filter_.reset();
        if (filter_.actor && index(*filter_.actor) >= timeline.fighters().size())
            filter_.actor.reset();
        if (!timeline.rule(filter_.rule)) filter_.rule.clear();
    }
    draw_roll_filters(box.cut_top(px(56), px(4)), timeline);
    if (listed_filter_ != filter_) {
        listed_filter_ = filter_;
        rolls_ = visible_rolls(timeline, filter_);
        followed_.reset();
    }
    draw_text(box.cut_top(px(20)).inset(px(4), 0),
              grouped(std::ssize(rolls_)) + " of " + counted(std::ssize(timeline.rolls()), "roll"),
              colour::muted, font::small);

    const EventIndex at = playback.playhead().event;
    const auto passed =
        static_cast<std::size_t>(std::ranges::upper_bound(rolls_, at) - rolls_.begin());
    const auto reveal = std::exchange(followed_, at) != at ? std::optional{passed} : std::nullopt;
    long_list("rolls", box, rolls_.size(), 22, reveal, [&](std::size_t i, Box row) {
        const event::Roll& roll = *timeline[rolls_[i]].as<event::Roll>();
        if (list_row("roll." + std::to_string(index(roll.id)), row, i + 1 == passed)) {
            playback.inspect(rolls_[i]);
            followed_ = rolls_[i];
            seen_event_.reset();
        }
        const std::string outcome = outcome_of(timeline, roll);
        const Fighter& owner = timeline.fighter(owner_of(timeline, roll));
        tip(context_of(timeline, rolls_[i]) + " · " + title_of(timeline, roll) + ": " + outcome);
        const double opacity = i < passed ? 1 : 0.45;
        const auto cell = [&](Box part, const std::string& text, Rgba ink, Align align) {
            draw_text(part, text, fade(ink, opacity), font::small, align);
        };
        row = row.inset(px(4), 0);
        cell(row.cut_left(px(34), px(7)), std::to_string(index(roll.id)), colour::faint,
             Align::right);
        cell(row.cut_left(std::clamp(row.width() - px(165), px(28), px(70)), px(5)), owner.name,
             colour_of(owner.side), Align::left);
        cell(row.cut_right(px(40)),
             roll.kind == RollKind::chance ? percent(chance_of_outcome(roll), 1) : "",
             colour::muted, Align::right);
        cell(row, roll.about.empty() ? outcome : roll.about + " " + outcome,
             roll.succeeded() ? colour::critical : colour::text, Align::left);
    });
}

} // namespace rollscope::viewer
