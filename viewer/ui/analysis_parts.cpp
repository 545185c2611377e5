#include "viewer/ui/analysis_parts.hpp"

namespace rollscope::viewer {

void show_remark(const std::optional<std::string>& remark, Rgba ink) {
    if (!remark) return;
    gap(4);
    paragraph(*remark, ink, font::small);
    gap(2);
}

void show_problems(std::span<const Problem> problems) {
    for (const Problem& problem : problems) show_remark(problem.what, colour::bad);
}

Goal goal_for(const Session& session, std::size_t fighter) {
    const Scenario& scenario = *session.scenario();
    return session.goal().or_victory_of(scenario.matchup->header().fighters[fighter].side,
                                        *scenario.game, *scenario.matchup);
}

Rgba colour_of(const Change& change) {
    if (!change.told_from_zero()) return colour::muted;
    return change.value > 0 ? colour::good : colour::bad;
}

void draw_change(Box box, const Change& change, AxisScale scale, int direction) {
    const auto across = [&](double value) {
        return static_cast<float>(std::clamp(scale.position_of(value), 0.0, 1.0));
    };
    const Box bar = box.inset(0, box.height() * 0.2F);
    fill(bar.slice(across(std::min(0.0, change.value)), across(std::max(0.0, change.value))),
         fade(colour_of(change.times(direction)), 0.6), 2);
    canvas().AddLine(box.point(across(0), 0), box.point(across(0), 1), colour::faint, px(1));
    const Box whiskers =
        box.inset(0, box.height() * 0.33F).slice(across(change.low), across(change.high));
    canvas().AddLine(whiskers.point(0, 0.5F), whiskers.point(1, 0.5F), colour::text, px(1.2F));
    for (const float end : {0.0F, 1.0F})
        canvas().AddLine(whiskers.point(end, 0), whiskers.point(end, 1), colour::text, px(1.2F));
}

void draw_change_in_well(Box box, const Comparison* comparison) {
    const Change change = comparison ? comparison->change() : Change{};
    const double reach = 1.15 * std::max({0.01, change.high, -change.low});
    fill(box, colour::well, 4);
    draw_change(box, change, {-reach, reach}, comparison ? comparison->gauge.direction() : 1);
}

} // namespace rollscope::viewer
