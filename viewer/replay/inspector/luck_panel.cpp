#include "viewer/replay/inspector/luck_panel.hpp"

#include "engine/base/figures.hpp"
#include "engine/report/english.hpp"
#include "engine/report/results/luck_text.hpp"
#include "engine/report/results/text_parts.hpp"
#include "engine/report/wording.hpp"
#include "viewer/ui/result_buttons.hpp"
#include "viewer/ui/trust_view.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

constexpr std::size_t most_ranked = 15;

// True when it is clicked.
bool show_swing(const Session& session, const Luck& luck, std::size_t rank) {
    const Timeline& timeline = session.playback().timeline();
    const Swing& swing = luck.swings[rank];
    const Gain gain = gain_of(timeline, luck, session.goal(), swing);
    const bool turning = rank < luck.turning_points;
    Box row = next_row(row_size(24));
    const bool clicked =
        list_row("luck." + std::to_string(rank), row,
                 session.playback().selected_event() == timeline.rolls()[index(swing.roll)]);
    const std::string story = capitalised(story_of(timeline, swing.roll));
    row = row.inset(px(3), 0);
    if (turning) draw_rank(row.cut_left(px(16), px(6)).centre(), rank);
    const std::string label = fmt::format("Roll {}", index(swing.roll));
    const Font face = turning ? Font{14, true} : font::small;
    const std::string points = fmt::format("{} for {}", with_margin(gain.change), gain.name);
    if (text_width(label, face) + text_width(points, face) + px(6) <= row.width())
        draw_text(row.cut_left(text_width(label, face), px(6)), label, colour::text, face);
    draw_text(row, points, colour_of(gain), face, Align::right);
    paragraph(story, turning ? colour::text : colour::muted, font::small);
    gap(3);
    return clicked;
}

std::optional<std::size_t> show_swings(const Session& session, const Luck& luck, std::size_t from,
                                       std::size_t to, std::string_view title) {
    std::optional<std::size_t> clicked;
    bool headed = false;
    for (std::size_t rank = from; rank < std::min(to, luck.swings.size()); ++rank) {
        if (!luck.swings[rank].change.told_from_zero()) continue;
        if (!std::exchange(headed, true)) heading(title);
        if (show_swing(session, luck, rank)) clicked = rank;
    }
    return clicked;
}

} // namespace

Rgba colour_of(const Gain& gain) {
    if (gain.change.value < 0) return colour::bad;
    return gain.side ? colour_of(*gain.side) : colour::good;
}

void draw_rank(ImVec2 centre, std::size_t rank) {
    canvas().AddCircleFilled(centre, px(8.5F), colour::ink);
    canvas().AddCircleFilled(centre, px(7.5F), colour::critical);
    draw_text(Box::around(centre, {px(16), px(16)}), std::to_string(rank + 1), colour::ink,
              font::label, Align::centre);
}

void LuckPanel::show_fortunes(const std::shared_ptr<const Recording>& recording) {
    if (std::exchange(counted_, recording) != recording)
        fortunes_ = fortunes_of(recording->timeline);
    std::optional<Side> headed;
    for (const Fortune& row : fortunes_) {
        if (std::exchange(headed, row.side) != row.side) {
            gap(8);
            draw_cells(next_row(22),
                       std::array<std::string, 3>{
                           side_name(recording->timeline.header().fighters, row.side), "Observed",
                           "Expected"},
                       62, colour_of(row.side), font::label);
        }
        const Box line = next_row(19);
        tip(counted(row.rolls, "roll") + " in doubt. " + row.rule->sentence);
        draw_cells(line, std::array{row.rule->title, grouped(row.successes), row.expected_text()},
                   62, colour::text, font::small);
    }
}

std::optional<EventIndex> LuckPanel::draw(Box box, Session& session, BranchLuck& branch_luck) {
    const auto recording = session.playback().recording();
    const Luck* luck = branch_luck.of(recording);
    Box top = box.cut_top(px(row_size(26)), px(2));
    ResultWriter write;
    if (luck && !luck->curve.empty())
        write = [&](ResultForm form) {
            if (form == ResultForm::csv)
                return swings_csv(recording->timeline, *luck, session.goal());
            return standalone_text("", luck_text(recording->timeline, *luck, session.goal()),
                                   with_unfinished(recording->trust, luck->unfinished()));
        };
    result_buttons("luck", top, "turning-points", write);
    draw_text(top.cut_left(text_width("Goal"), px(8)), "Goal", colour::muted);
    goal_.draw_goal(top, session);
    if (branch_luck.job.busy()) {
        if (cancellable("luck.cancel", box.cut_bottom(px(row_size(26)), px(4)),
                        branch_luck.job.progress()))
            branch_luck.job.cancel();
    } else if (luck && !luck->finished &&
               button("luck.again", box.cut_bottom(px(row_size(26)), px(4)),
                      "Cancelled: measure again")) {
        branch_luck.job.forget();
        return std::nullopt;
    }
    std::optional<std::size_t> clicked;
    scrolling("luck", box, [&] {
        if (goal_.problem()) paragraph(goal_.problem()->what, colour::bad, font::small);
        if (!recording->scenario)
            for (const Problem& problem : recording->scenario.error())
                paragraph(problem.text(), colour::bad, font::small);
        show_warnings(recording->trust, luck ? luck->unfinished() : Unfinished{});
        if (luck)
            clicked = luck->finished
                          ? show_swings(session, *luck, 0, luck->turning_points, "Turning points")
                          : show_swings(session, *luck, 0, Luck::most_turning_points,
                                        "Largest so far, unconfirmed");
        if (const auto remark = luck && !branch_luck.job.busy() ? remark_on(*luck) : std::nullopt) {
            gap(8);
            paragraph(*remark, colour::muted, font::small);
        }
        show_fortunes(recording);
        if (luck && luck->finished)
            if (const auto lesser = show_swings(session, *luck, luck->turning_points, most_ranked,
                                                "Next, as first estimates"))
                clicked = lesser;
        show_assumptions("luck.assumptions", recording->trust);
    });
    return clicked.transform([&](std::size_t rank) {
        return recording->timeline.rolls()[index(luck->swings[rank].roll)];
    });
}

} // namespace rollscope::viewer
