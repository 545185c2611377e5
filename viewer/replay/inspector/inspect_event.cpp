#include "engine/base/figures.hpp"
#include "engine/report/wording.hpp"
#include "viewer/replay/inspector/inspector.hpp"
#include "viewer/ui/explain.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

// A label above or below a point of the bar, kept within the row.
void label_at(Box row, double share, const std::string& text, Rgba ink) {
    const float width = std::min(row.width(), text_width(text, font::small));
    const float left = row.point(static_cast<float>(share), 0).x - width / 2;
    row.min.x = std::clamp(left, row.min.x, row.max.x - width);
    draw_text(row, text, ink, font::small);
}

void draw_choices(Box bar, const event::Roll& roll, double total) {
    double before = 0;
    for (std::size_t i = 0; i < roll.choices.size(); ++i) {
        const double after = before + roll.choices[i].weight;
        const Box part =
            bar.slice(static_cast<float>(before / total), static_cast<float>(after / total));
        fill(part.inset(px(0.5F), 0),
             static_cast<double>(i) == roll.outcome ? colour::critical : colour::hovered, 3);
        before = after;
    }
}

// The draw as a needle on a bar from 0 to 1, against the threshold, range or weights.
void show_draw(const event::Roll& roll) {
    label_at(next_row(18), roll.draw, "drew " + on_dice(roll.draw), colour::text);
    const Box bar = next_row(26).inset(0, px(3));
    fill(bar, colour::well, 5);
    double total = 0;
    for (const Choice& choice : roll.choices) total += choice.weight;
    if (roll.kind == RollKind::chance) {
        const auto chance = static_cast<float>(std::clamp(roll.chance.value, 0.0, 1.0));
        fill(bar.slice(0, chance), fade(colour::critical, roll.succeeded() ? 0.9 : 0.4), 5);
        label_at(next_row(18), chance, "needs under " + on_dice(roll.chance.value),
                 colour::critical);
    } else if (roll.kind == RollKind::range) {
        fill(bar.slice(0, static_cast<float>(std::clamp(roll.draw, 0.0, 1.0))),
             fade(colour::accent, 0.5), 5);
        pair_row(decimal(roll.low, 4), decimal(roll.high, 4), colour::muted, font::small);
    } else if (total > 0) {
        draw_choices(bar, roll, total);
        for (std::size_t i = 0; i < roll.choices.size(); ++i)
            pair_row(roll.choices[i].label, percent(roll.choices[i].weight / total),
                     static_cast<double>(i) == roll.outcome ? colour::critical : colour::muted,
                     font::small);
    }
    const Box needle =
        Box::around(bar.point(static_cast<float>(std::clamp(roll.draw, 0.0, 1.0)), 0.5F),
                    {px(3), bar.height() + px(8)});
    fill(needle.inset(-px(1)), colour::ink, 2);
    fill(needle, colour::white, 2);
}

void show_fellows(Playback& playback, EventIndex at) {
    const Timeline& timeline = playback.timeline();
    const auto fellows = fellow_rolls(timeline, at);
    constexpr std::size_t most_chips = 8;
    if (fellows.size() < 2 || fellows.size() > most_chips) return;
    Box row;
    for (const EventIndex fellow : fellows) {
        const event::Roll& roll = *timeline[fellow].as<event::Roll>();
        const RuleEntry* rule = timeline.rule(roll.rule);
        const std::string label = !roll.about.empty() ? roll.about : rule ? rule->title : roll.rule;
        if (row.width() < chip_width(label)) row = next_row(25).inset(0, px(2));
        const Box chip = row.cut_left(chip_width(label), px(4));
        if (clickable("roll." + std::to_string(index(roll.id)), chip)) playback.inspect(fellow);
        tip(outcome_of(timeline, roll));
        draw_chip(chip, label, roll.succeeded() ? colour::critical : colour::muted);
        if (fellow == at) frame(chip, colour::text, 11);
    }
}

void show_explanation(const Timeline& timeline, EventIndex at) {
    if (const auto explained = explanation_of(timeline[at])) {
        const Step& last = explained->steps->back();
        heading(fmt::format("Why {} {}", figure(last.value, last.unit), explained->result));
        show_steps(*explained->steps, explained->result);
    }
}

void show_decision(const Timeline& timeline, const event::Decision& decision) {
    const Fighter& actor = timeline.fighter(decision.actor);
    paragraph(actor.name + " decides", colour_of(actor.side), font::small);
    paragraph(decision.choice, colour::text, font::title);
    paragraph(decision.reason, colour::muted, font::small);
    if (decision.candidates.empty()) return;
    heading("What it could have done");
    for (const Alternative& one : decision.candidates) {
        const std::string mark = one.score ? decimal(*one.score, 2) : one.chosen ? "" : "out";
        pair_row(one.label, one.chosen ? mark + " ✓" : mark,
                 one.chosen  ? colour::critical
                 : one.score ? colour::text
                             : colour::muted,
                 font::small);
        paragraph(one.remark, colour::faint, font::tiny);
        fill(next_row(5).inset(0, px(2)), fade(colour::line, 0.6));
    }
}

void show_roll(Playback& playback, EventIndex at, const event::Roll& roll) {
    const Timeline& timeline = playback.timeline();
    paragraph(fmt::format("Roll {} · {}", index(roll.id), title_of(timeline, roll)), colour::text,
              font::title);
    paragraph(context_of(timeline, at), colour::muted, font::small);
    gap(5);
    show_fellows(playback, at);
    gap(3);
    show_draw(roll);
    gap(2);
    pair_row(roll.forced ? "Outcome, forced" : "Outcome", outcome_of(timeline, roll),
             roll.succeeded() ? colour::critical : colour::text, font::strong);
    if (!roll.steps.empty()) {
        heading("Why " + percent(roll.chance.value));
        show_steps(roll.steps, "Chance");
    }
    for (const Explained& end : ends_of(roll)) {
        heading(
            fmt::format("Why {} {}", end.result, figure(end.steps->back().value, Unit::amount)));
        show_steps(*end.steps, end.result);
    }
    if (const auto result = timeline.result_of(at)) {
        show_explanation(timeline, *result);
        if (const Card* card = timeline.card_of(*result)) {
            heading(card->name);
            for (const std::string& line : card->lines) paragraph(line, colour::text, font::small);
        }
    }
    if (const RuleEntry* rule = timeline.rule(roll.rule)) {
        heading("Rule");
        paragraph(rule->sentence, colour::muted, font::small);
        gap(5);
        show_basis(rule->basis, "Basis");
    }
}

} // namespace

void show_event(Playback& playback, EventIndex event) {
    const Timeline& timeline = playback.timeline();
    if (const auto* roll = timeline[event].as<event::Roll>())
        return show_roll(playback, event, *roll);

    const auto& lines = playback.recording()->lines;
    const auto line = std::ranges::find(lines, event, &LogLine::subject);
    const Card* card = timeline.card_of(event);
    if (const auto* decision = timeline[event].as<event::Decision>())
        return show_decision(timeline, *decision);
    // Bookkeeping, such as a change of cooldowns, is shown as what caused it.
    if (!card && line == lines.end() && timeline[event].cause)
        return show_event(playback, *timeline[event].cause);
    if (const auto* decision = decision_behind(timeline, event)) {
        show_decision(timeline, *decision);
        gap(14);
    }
    if (card)
        show_card(*card);
    else
        paragraph(line != lines.end() ? line->text : name_at(timeline, event), colour::text,
                  font::title);
    gap(6);
    paragraph(context_of(timeline, event), colour::muted, font::small);
    paragraph(
        fmt::format("Event {} at {}; no roll decided it", event, clock_text(timeline[event].time)),
        colour::muted, font::small);
    if (const auto* turn = timeline[event].as<event::Turn>(); turn && turn->clock)
        pair_row("Turn clock", decimal(*turn->clock, 2));
    show_explanation(timeline, event);
}

} // namespace rollscope::viewer
