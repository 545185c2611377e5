#include "viewer/replay/inspector/inspect_roll.hpp"

#include "engine/base/figures.hpp"
#include "engine/report/english.hpp"
#include "engine/report/wording.hpp"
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
void show_needle(const event::Roll& roll) {
    const auto drawn = static_cast<float>(std::clamp(roll.draw.value_or(0), 0.0, 1.0));
    if (roll.draw) label_at(next_row(18), drawn, "drew " + on_dice(*roll.draw), colour::text);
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
        // With no draw, the bar shows where in its range the number lies.
        const double share =
            roll.in_doubt() ? (roll.outcome - roll.low) / (roll.high - roll.low) : 1;
        fill(bar.slice(0, roll.draw ? drawn : static_cast<float>(std::clamp(share, 0.0, 1.0))),
             fade(colour::accent, 0.5), 5);
        pair_row(signed_decimal(roll.low, 4), signed_decimal(roll.high, 4), colour::muted,
                 font::small);
    } else if (total > 0) {
        draw_choices(bar, roll, total);
        for (std::size_t i = 0; i < roll.choices.size(); ++i)
            pair_row(roll.choices[i].label, percent(roll.choices[i].weight / total),
                     static_cast<double>(i) == roll.outcome ? colour::critical : colour::muted,
                     font::small);
    }
    if (!roll.draw) return;
    const Box needle = Box::around(bar.point(drawn, 0.5F), {px(3), bar.height() + px(8)});
    fill(needle.inset(-px(1)), colour::ink, 2);
    fill(needle, colour::white, 2);
}

} // namespace

void show_draw(const Timeline& timeline, const event::Roll& roll) {
    show_needle(roll);
    gap(2);
    pair_row(roll.forced ? "Outcome, forced" : "Outcome", outcome_of(timeline, roll),
             roll.succeeded() ? colour::critical : colour::text, font::strong);
}

void show_odds(const event::Roll& roll) {
    if (!roll.steps.empty()) {
        heading("Why " + percent(roll.chance.value));
        show_steps(roll.steps, "Chance");
    }
    for (const Explained& end : ends_of(roll)) {
        heading(
            fmt::format("Why {} {}", end.result, figure(end.steps->back().value, Unit::amount)));
        show_steps(*end.steps, end.result);
    }
}

void show_rule(const Timeline& timeline, const event::Roll& roll) {
    if (const RuleEntry* rule = timeline.rule(roll.rule); rule && !rule->sentence.empty()) {
        heading("Rule");
        paragraph(rule->sentence, colour::muted, font::small);
        if (basis_in(timeline.header()) == WithBasis::no) return;
        gap(5);
        show_basis(rule->basis, "Basis");
    }
}

bool roll_row(const Timeline& timeline, const event::Roll& roll, bool with_name, bool chosen) {
    Box row = next_row(row_size(21));
    const bool clicked = list_row("roll." + std::to_string(index(roll.id)), row, chosen);
    if (ImGui::IsItemHovered()) tip(story_of(timeline, roll.id));
    row = row.inset(px(5), 0);
    const Rgba ink = roll.in_doubt() ? colour::text : colour::muted;
    if (roll.kind != RollKind::range)
        draw_text(row.cut_right(px(40), px(4)), percent(chance_of_outcome(roll), 1), colour::muted,
                  font::small, Align::right);
    std::string title = roll.about.empty() ? title_of(timeline, roll) : capitalised(roll.about);
    if (const auto owner = owner_of(timeline, roll); owner && with_name)
        title = timeline.fighter(*owner).name + ": " + title;
    const std::string outcome = outcome_of(timeline, roll);
    const float room =
        std::max(row.width() * 0.6F, row.width() - text_width(title, font::small) - px(8));
    draw_text(row.cut_right(std::min(text_width(outcome, font::small), room), px(8)), outcome,
              roll.succeeded() ? colour::critical : ink, font::small, Align::right);
    draw_text(row, title, ink, font::small);
    return clicked;
}

} // namespace rollscope::viewer
