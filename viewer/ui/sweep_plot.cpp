#include "viewer/ui/sweep_plot.hpp"

#include "viewer/ui/analysis_parts.hpp"
#include "viewer/ui/chart.hpp"

namespace rollscope::viewer {
namespace {

Axis swept_axis(const Sweep& sweep) {
    const double from = sweep.points.front().value;
    const double to = sweep.points.back().value;
    const double margin = from == to ? 1 : (to - from) * 0.1;
    Axis axis{{from - margin, to + margin}};
    for (const double value : {from, sweep.points[sweep.points.size() / 2].value, to})
        axis.ticks.emplace_back(value, sweep.tunable.text(value));
    return axis;
}

} // namespace

std::optional<double> draw_sweep(Box box, const Sweep& sweep) {
    if (const auto remark = saturation_remark(sweep))
        scrolling("sweep.remark", box.cut_top(px(44)), [&] { show_remark(remark); });
    std::vector<ChartPoint> curve;
    std::vector<BandPoint> interval;
    for (const auto& [value, comparison] : sweep.points) {
        const Share chance = comparison.after();
        curve.emplace_back(value, 100 * chance.value);
        interval.emplace_back(value, 100 * chance.low, 100 * chance.high);
    }
    const AxisScale chances =
        AxisScale::around_percentages(std::ranges::min(interval, {}, &BandPoint::low).low,
                                      std::ranges::max(interval, {}, &BandPoint::high).high);
    const Chart chart{box, swept_axis(sweep), percent_axis(chances, box.height())};
    const std::array<ChartPoint, 2> now{
        {{sweep.tunable.value, chances.to}, {sweep.tunable.value, chances.from}}};
    chart.line(now, colour::muted, 1, Stroke::dashed);
    draw_text(Box::at(chart.pixel_of(now[0]) + ImVec2{px(5), px(2)}, {px(60), px(16)}), "now",
              colour::muted, font::small);

    chart.band(interval, fade(colour::accent, 0.3));
    chart.line(curve, colour::accent, 1.5F);
    for (const ChartPoint& point : curve) chart.dot(point, 2.5F, colour::accent);

    const auto mouse = chart.hovered();
    if (!mouse) return std::nullopt;
    const Sweep::Point& nearest = *std::ranges::min_element(
        sweep.points, {}, [&](const Sweep::Point& one) { return std::abs(one.value - mouse->x); });
    const Comparison& comparison = nearest.comparison;
    chart.dot({nearest.value, 100 * comparison.after().value}, 4.5F, colour::white);
    tooltip([&] {
        pair_row(sweep.tunable.field.label, sweep.tunable.text(nearest.value), colour::text,
                 font::strong);
        pair_row("Chance", share_text(comparison.after()));
        pair_row("Points gained", with_margin(comparison.difference()),
                 colour_of(comparison.difference()));
    });
    return nearest.value;
}

} // namespace rollscope::viewer
