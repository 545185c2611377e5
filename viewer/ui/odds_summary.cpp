#include "viewer/ui/odds_summary.hpp"

#include "engine/analysis/odds/odds_report.hpp"
#include "engine/base/figures.hpp"
#include "engine/report/points.hpp"
#include "engine/report/wording.hpp"
#include "viewer/ui/trust_view.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

void draw_side(Box box, const Odds* odds, std::span<const Fighter> fighters, Side side) {
    const Align align = side == Side::left ? Align::left : Align::right;
    draw_text(box.cut_top(px(20)), side_name(fighters, side), colour_of(side), font::strong, align);
    const Share share = odds ? odds->share(victory(side)) : Share{};
    draw_text(box.cut_top(px(38)), odds ? value_text(share) : "…", colour::text, Font{34, true},
              align);
    if (odds) draw_text(box, interval_text(share), colour::muted, font::small, align);
}

} // namespace

void show_odds_summary(const ScenarioOdds& measured, const Session& session) {
    const Scenario& scenario = *session.scenario();
    const Odds* odds = measured.so_far();
    const auto& fighters = scenario.matchup->header().fighters;
    const Box figures = next_row(76);
    draw_side(figures.slice(0, 0.49F), odds, fighters, Side::left);
    draw_side(figures.slice(0.51F, 1), odds, fighters, Side::right);

    const Box bar = next_row(26).inset(0, px(5));
    fill(bar, colour::well, 4);
    float from = 0;
    for (const Outcome outcome :
         {Outcome::left, Outcome::draw, Outcome::fled, Outcome::unfinished, Outcome::right}) {
        const float to = from + static_cast<float>(odds ? odds->share(outcome).value : 0);
        fill(bar.slice(from, to).inset(px(0.5F), 0), colour_of(outcome), 4);
        from = to;
    }
    for (const Outcome outcome : scenario.game->outcomes) {
        if (outcome == Outcome::left || outcome == Outcome::right) continue;
        const Share share = odds ? odds->share(outcome) : Share{};
        if (outcome == Outcome::unfinished && share.value == 0) continue;
        pair_row(outcome_name(fighters, outcome), odds ? share_text(share) : "", colour::muted,
                 font::small);
    }
    if (const int cap = scenario.matchup->header().round_cap; cap != 0) {
        pair_row("Reached the cap", odds ? share_text(odds->capped_share()) : "", colour::muted,
                 font::small);
        if (odds)
            tip(fmt::format("{} lasted all {}. They are among the outcomes above.",
                            counted(odds->capped.count, "fight"), counted(cap, "round")));
    }
    if (!session.goal().is_left_win())
        pair_row("Goal", odds ? share_text(odds->goal_share()) : "", colour::good, font::small);
    pair_row(odds ? counted(odds->fights, "fight") + (measured.job.busy() ? " so far" : "")
             : measured.job.cancelled() ? "Cancelled"
                                        : "Playing…",
             "95% intervals", colour::muted, font::small);
    std::string change;
    if (odds && measured.before()) {
        const auto [now, low, high] = odds->goal_share();
        const double before = *measured.before();
        change = fmt::format(
            "{} {} points", session.goal().is_left_win() ? side_name(fighters, Side::left) : "Goal",
            in_points({now - before, low - before, high - before}));
    }
    // The row is kept even while it is empty, so that the first edit moves nothing under it.
    pair_row(measured.before() ? "Last change" : "", change, colour::text, font::small);
    show_warnings(session.trust(), odds ? odds->unfinished() : Unfinished{});
}

void show_unmodelled(const Matchup& matchup) {
    const auto gaps = unmodelled(matchup);
    if (!gaps.empty()) heading("Not modelled");
    for (const std::string& line : gaps) {
        paragraph(line, colour::muted, font::small);
        gap(2);
    }
}

} // namespace rollscope::viewer
