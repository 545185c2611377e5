#include "viewer/ui/sweep_plot.hpp"

#include "engine/base/figures.hpp"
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

// A share is in per cent. Any other mean is in its own unit, and need not start from zero.
Axis axis_of_levels(const Gauge& gauge, double low, double high, float height) {
    if (!gauge.measure) return percent_axis(AxisScale::around_percentages(low, high), height);
    const double room = high > low ? (high - low) * 0.1 : 1;
    Axis axis = percent_axis({low - room, high + room}, height);
    for (AxisTick& tick : axis.ticks)
        tick.label = (tick.value < 0 ? "−" : "") + decimal(std::abs(tick.value), 6) +
                     (gauge.measure->is_share ? "%" : "");
    return axis;
}

} // namespace

std::optional<double> draw_sweep(Box box, const Sweep& sweep) {
    const Gauge& gauge = sweep.gauge;
    const double factor = gauge.measure && !gauge.measure->is_share ? 1 : 100;
    if (const auto remark =
            gauge.stands_in() ? short_stand_in_remark(gauge) : saturation_remark(sweep))
        scrolling("sweep.remark", box.cut_top(px(44)), [&] { show_remark(remark); });
    std::vector<ChartPoint> curve;
    std::vector<BandPoint> interval;
    for (const auto& [value, comparison] : sweep.points) {
        const Estimate level = comparison.level_after();
        curve.emplace_back(value, factor * level.value);
        interval.emplace_back(value, factor * level.low, factor * level.high);
    }
    const Axis levels =
        axis_of_levels(gauge, std::ranges::min(interval, {}, &BandPoint::low).low,
                       std::ranges::max(interval, {}, &BandPoint::high).high, box.height());
    const Chart chart{box, swept_axis(sweep), levels};
    const std::array<ChartPoint, 2> now{
        {{sweep.tunable.value, levels.scale.to}, {sweep.tunable.value, levels.scale.from}}};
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
    chart.dot({nearest.value, factor * comparison.level_after().value}, 4.5F, colour::white);
    tooltip([&] {
        pair_row(sweep.tunable.field.label, sweep.tunable.text(nearest.value), colour::text,
                 font::strong);
        if (gauge.stands_in()) pair_row("Chance", share_text(comparison.after()));
        pair_row(level_heading(gauge), level_text(gauge, comparison.level_after()));
        pair_row(change_heading(gauge), with_margin(gauge, comparison.change()),
                 colour_of(comparison.gain()));
    });
    return nearest.value;
}

} // namespace rollscope::viewer
