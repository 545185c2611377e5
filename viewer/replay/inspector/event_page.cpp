#include "viewer/replay/inspector/event_page.hpp"

#include "engine/base/figures.hpp"
#include "engine/report/english.hpp"
#include "engine/report/story/summary_report.hpp"
#include "engine/report/wording.hpp"
#include "viewer/replay/inspector/headline.hpp"
#include "viewer/replay/inspector/inspect_roll.hpp"
#include "viewer/replay/timeline/contradiction_list.hpp"
#include "viewer/ui/explain.hpp"
#include "viewer/ui/moment_mark.hpp"
#include "viewer/ui/probe.hpp"

#include <fmt/format.h>

#include <ranges>

namespace rollscope::viewer {
namespace {

constexpr std::size_t most_folded_rows = 6;
constexpr std::size_t most_rolls_of_action = 300; // the Rolls page has any number

void show_explanation(const Timeline& timeline, EventIndex at) {
    if (const auto explained = explanation_of(timeline[at])) {
        const Step& last = explained->steps->back();
        heading(fmt::format("Why {} {}", figure(last.value, last.unit), explained->result));
        show_steps(*explained->steps, explained->result);
    }
}

void show_decision(const Timeline& timeline, const event::Decision& decision) {
    heading("Why " + timeline.fighter(decision.actor).name + " chose it");
    paragraph(decision.choice, colour::text, font::strong);
    paragraph(decision.reason, colour::muted, font::small);
    if (decision.candidates.empty()) return;
    heading("What it could have done");
    for (std::size_t place = 0; const auto& one : decision.candidates) {
        const std::string mark = one.score ? decimal(*one.score, 2) : one.chosen ? "" : "out";
        const std::string verdict = one.chosen ? mark + " ✓" : mark;
        const Rgba ink = one.chosen ? colour::critical : one.score ? colour::text : colour::muted;
        probe::mark(fmt::format("alternative.{}", place++), next_row(0));
        // A long label's end, which may be all that tells it from the others, goes on more lines.
        const auto lines = lines_of_paragraph(
            one.label, next_row(0).width() - text_width(verdict, font::small) - px(8), font::small,
            3);
        for (std::size_t i = 0; i < lines.size(); ++i)
            pair_row(lines[i], i == 0 ? verdict : "", ink, font::small);
        paragraph(one.remark, colour::muted, font::tiny);
        fill(next_row(5).inset(0, px(2)), fade(colour::line, 0.6));
    }
}

void show_headline(const Headline& headline, Font font) {
    const std::string both = headline.text + "  " + headline.figure;
    if (text_width(both, font) <= next_row(0).width())
        return pair_row(headline.text, headline.figure, colour::text, font);
    paragraph(headline.figure.empty() ? headline.text : headline.text + " · " + headline.figure,
              colour::text, font);
}

void show_place(const Timeline& timeline, EventIndex at) {
    const std::string context = context_of(timeline, at);
    paragraph(
        fmt::format("{}{}{}", context, context.empty() ? "" : " · ", clock_text(timeline[at].time)),
        colour::muted, font::small);
}

void show_moments(const Playback& playback, EventIndex at) {
    for (const Moment& moment :
         std::ranges::equal_range(playback.moments(), at, {}, &Moment::event)) {
        gap(3);
        paragraph(moment.text, colour_of(moment.kind), font::small);
    }
}

// A log's blow may have no rolls and no steps, and then this is all that there is to show.
void show_hp_left(const Timeline& timeline, EventIndex at) {
    const auto show = [&](const auto* change) {
        if (!change) return;
        gap(3);
        pair_row(possessive(timeline.fighter(change->target).name) + " HP after it",
                 grouped(change->hp));
    };
    show(timeline[at].as<event::Damage>());
    show(timeline[at].as<event::Heal>());
}

void show_sentence(const Recording& recording, EventIndex action) {
    const Passage* passage = passage_with(recording.commentary, action);
    if (!passage) return;
    gap(3);
    paragraph(passage->sentence, colour::text, font::small);
}

// The card of the event, or of the skill, passive or status that it is of.
void show_card_of(const Timeline& timeline, EventIndex at) {
    const Card* card = timeline.card_of(at);
    if (const auto origin = origin_of(timeline, at); !card && origin)
        card = timeline.card_of(*origin);
    const WithBasis basis = basis_in(timeline.header());
    if (!card || (basis == WithBasis::no && card->lines.empty() && card->subtitle.empty() &&
                  card->note.empty()))
        return;
    gap(14);
    show_card(*card, basis);
}

std::string roll_title(const Timeline& timeline, const event::Roll& roll) {
    return fmt::format("Roll {} · {}", index(roll.id), title_of(timeline, roll));
}

std::vector<EventIndex> open_rolls_within(const Recording& recording, EventIndex action) {
    const auto rolls = recording.timeline.rolls();
    std::vector<EventIndex> open;
    for (auto at = std::ranges::upper_bound(rolls, action);
         at != rolls.end() && *at <= recording.causality.last_effect_of(action) &&
         open.size() < most_rolls_of_action;
         ++at)
        if (recording.timeline[*at].as<event::Roll>()->in_doubt()) open.push_back(*at);
    return open;
}

} // namespace

EventPage::RollRows EventPage::rows_of(const Playback& playback,
                                       std::vector<EventIndex> rolls) const {
    const Timeline& timeline = playback.timeline();
    RollRows rows{.rolls = std::move(rolls)};
    std::vector<EventIndex> rest = rows.rolls;
    if (std::erase(rest, *subject_) > 0) rows.foremost.push_back(*subject_);
    const std::size_t shown =
        rows.rolls.size() > most_folded_rows ? most_folded_rows - 1 : rows.rolls.size();
    while (rows.foremost.size() < shown) {
        rows.foremost.push_back(*playback.telling_rolls().most_telling(timeline, rest));
        std::erase(rest, rows.foremost.back());
    }
    std::ranges::sort(rows.foremost);
    const auto differ = [&](EventIndex one, EventIndex other) {
        const event::Roll& first = *timeline[one].as<event::Roll>();
        const event::Roll& second = *timeline[other].as<event::Roll>();
        return first.rule == second.rule && first.actor != second.actor;
    };
    rows.several_rollers = std::ranges::adjacent_find(rows.rolls, differ) != rows.rolls.end();
    return rows;
}

void EventPage::follow(const Playback& playback) {
    if (recording_ == playback.recording() && subject_ == playback.inspected()) return;
    const bool only_grown = recording_ && playback.recording()->continues(*recording_) &&
                            subject_ == playback.inspected();
    recording_ = playback.recording();
    subject_ = playback.inspected();
    const auto was_open = std::exchange(open_, std::nullopt);
    if (!subject_) return;
    const Timeline& timeline = playback.timeline();
    const Event& subject = timeline[*subject_];
    behind_ = rows_of(playback, recording_->causality.rolls_behind(timeline, *subject_));
    within_ = subject.is<event::Action>()
                  ? rows_of(playback, open_rolls_within(*recording_, *subject_))
                  : RollRows{};
    decision_ = subject.is<event::Decision>() ? subject.as<event::Decision>()
                                              : decision_behind(timeline, *subject_);
    // Why a fighter chose something says more than any one of the rolls that it weighed.
    const bool reasoned = decision_ && subject.is<event::Decision, event::Action>();
    if (only_grown && was_open)
        open_ = was_open;
    else if (subject.is<event::Roll>())
        open_ = subject_;
    else if (!reasoned)
        open_ = playback.telling_rolls().most_telling(timeline, behind_.rolls);
}

const event::Roll* EventPage::open_roll() const {
    return open_ ? recording_->timeline[*open_].as<event::Roll>() : nullptr;
}

std::optional<EventIndex> EventPage::show_rows(const std::string& id, RollRows& rows) {
    const Timeline& timeline = recording_->timeline;
    std::optional<EventIndex> clicked;
    for (const EventIndex at : rows.unfolded ? rows.rolls : rows.foremost)
        if (roll_row(timeline, *timeline[at].as<event::Roll>(), rows.several_rollers, at == open_))
            clicked = at;
    if (const auto hidden = std::ssize(rows.rolls) - std::ssize(rows.foremost); hidden > 0) {
        const Box row = next_row(row_size(21));
        if (list_row(id + ".more", row, false)) rows.unfolded = !rows.unfolded;
        draw_text(row.inset(px(5), 0), rows.unfolded ? "Show fewer" : grouped(hidden) + " more…",
                  colour::accent, font::small);
    }
    return clicked;
}

void EventPage::show(Playback& playback) {
    if (!subject_) {
        const bool rolls = !recording_->timeline.rolls().empty();
        paragraph(rolls ? "No roll yet" : "No blow yet", colour::text, font::title);
        gap(4);
        paragraph(
            in_touch_words(
                !rolls
                    ? "In play this panel holds the latest blow. Click anything in the log, on the "
                      "timeline or on the stage to see it here."
                    : "In play this panel holds the roll that mattered most in each action. Click "
                      "anything in the log, on the timeline or on the stage to see the rolls "
                      "behind it."),
            colour::muted);
    } else if (recording_->timeline[*subject_].is<event::Roll>()) {
        show_roll(playback);
    } else {
        show_event(playback);
    }
}

void EventPage::show_roll(Playback& playback) {
    const Timeline& timeline = recording_->timeline;
    const event::Roll& roll = *open_roll();
    paragraph(roll_title(timeline, roll), colour::text, font::title);
    show_place(timeline, *subject_);
    show_contradiction_at(*recording_, *subject_);
    gap(5);
    show_draw(timeline, roll);
    auto outcome = recording_->causality.outcome_of(*subject_);
    if (outcome > playback.playhead().event) outcome.reset();
    if (outcome) {
        heading("What came of it");
        show_headline(headline_of(*recording_, *outcome), font::body);
    }
    show_odds(roll);
    if (outcome) show_explanation(timeline, *outcome);
    if (outcome && behind_.rolls.size() > 1) {
        heading("All the rolls behind that");
        if (const auto clicked = show_rows("behind", behind_)) playback.inspect(*clicked);
    }
    show_rule(timeline, roll);
    if (outcome && timeline.card_of(*outcome)) show_card_of(timeline, *outcome);
}

void EventPage::show_event(Playback& playback) {
    const Timeline& timeline = recording_->timeline;
    const EventIndex at = recording_->causality.result_of(*subject_);
    show_headline(headline_of(*recording_, at), font::title);
    show_place(timeline, at);
    if (at != *subject_) show_contradiction_at(*recording_, *subject_);
    show_contradiction_at(*recording_, at);
    if (timeline[at].is<event::Action>())
        show_sentence(*recording_, at);
    else
        show_moments(playback, at);
    if (timeline.header().is_from_another_engine()) show_hp_left(timeline, at);
    if (const auto* turn = timeline[at].as<event::Turn>(); turn && turn->clock)
        pair_row("Turn clock", decimal(*turn->clock, 2));

    const auto show_open_draw = [&] {
        if (!open_) return;
        gap(8);
        paragraph(roll_title(timeline, *open_roll()), colour::text, font::strong);
        show_draw(timeline, *open_roll());
    };
    // A phone shows only the top of the page, and the what-if under it is about this draw.
    if (is_narrow()) show_open_draw();
    if (!behind_.rolls.empty()) {
        heading(behind_.rolls.size() == 1 ? "The roll behind it" : "The rolls behind it");
        if (const auto clicked = show_rows("behind", behind_)) open_ = clicked;
    } else if (within_.rolls.empty() && tells_of_luck(timeline)) {
        const Box row = next_row(26);
        probe::mark("no_roll", row);
        draw_text(row,
                  timeline.header().is_from_another_engine() ? "The log has no roll for it"
                                                             : "No roll decided it",
                  colour::muted, font::small);
    }
    const event::Roll* roll = open_roll();
    if (!is_narrow()) show_open_draw();
    if (roll) show_odds(*roll);
    show_explanation(timeline, at);
    if (decision_) show_decision(timeline, *decision_);
    if (!within_.rolls.empty()) {
        heading("The rolls that it made");
        if (const auto clicked = show_rows("within", within_)) playback.inspect(*clicked);
    }
    if (roll) show_rule(timeline, *roll);
    show_card_of(timeline, at);
}

} // namespace rollscope::viewer
