#include "viewer/compare/sweep_plot.hpp"

#include "viewer/compare/parts.hpp"

#include <implot.h>

#include <cmath>

namespace rollscope::viewer {
namespace {

void set_up_sweep_axes(const Sweep& sweep) {
    constexpr ImPlotAxisFlags fixed = ImPlotAxisFlags_Lock | ImPlotAxisFlags_NoHighlight;
    const double from = sweep.points.front().value;
    const double to = sweep.points.back().value;
    const double margin = from == to ? 1 : (to - from) * 0.1;
    ImPlot::SetupAxes(nullptr, nullptr, fixed | ImPlotAxisFlags_NoGridLines, fixed);
    ImPlot::SetupAxesLimits(from - margin, to + margin, -2, 102, ImPlotCond_Always);
    ImPlot::SetupAxisFormat(ImAxis_Y1, "%g%%");
    const std::array ticks{from, sweep.points[sweep.points.size() / 2].value, to};
    const std::array labels{sweep.tunable.text(ticks[0]), sweep.tunable.text(ticks[1]),
                            sweep.tunable.text(ticks[2])};
    ImPlot::SetupAxisTicks(
        ImAxis_X1, ticks.data(), ticks.size(),
        std::array{labels[0].c_str(), labels[1].c_str(), labels[2].c_str()}.data());
}

void draw_sweep_curve(const Sweep& sweep, const Sweep::Point* pointed) {
    const auto at = [](const Sweep::Point& point, double Share::* part) {
        return ImPlot::PlotToPixels(point.value, 100 * (point.comparison.after().*part));
    };
    const ImVec2 now = ImPlot::PlotToPixels(sweep.tunable.value, 100);
    draw_dashed(now, ImPlot::PlotToPixels(sweep.tunable.value, 0), colour::muted);
    draw_text(Box::at(now + ImVec2{px(5), px(2)}, {px(60), px(16)}), "now", colour::muted,
              font::small);
    for (std::size_t i = 1; i < sweep.points.size(); ++i) {
        const Sweep::Point& left = sweep.points[i - 1];
        const Sweep::Point& right = sweep.points[i];
        canvas().AddQuadFilled(at(left, &Share::high), at(right, &Share::high),
                               at(right, &Share::low), at(left, &Share::low),
                               fade(colour::accent, 0.3));
        canvas().AddLine(at(left, &Share::value), at(right, &Share::value), colour::accent,
                         px(1.5F));
    }
    for (const Sweep::Point& point : sweep.points)
        canvas().AddCircleFilled(at(point, &Share::value), px(&point == pointed ? 4.5F : 2.5F),
                                 &point == pointed ? colour::white : colour::accent);
}

} // namespace

void draw_sweep(Box box, const Sweep& sweep) {
    if (const auto remark = saturation_remark(sweep))
        scrolling("sweep.remark", box.cut_top(px(44)), [&] { show_remark(remark); });
    ImGui::SetCursorScreenPos(box.min);
    ImGui::PushFont(nullptr, font::small.size);
    const Sweep::Point* pointed = nullptr;
    if (ImPlot::BeginPlot("##sweep", box.size(), ImPlotFlags_CanvasOnly | ImPlotFlags_NoFrame)) {
        set_up_sweep_axes(sweep);
        if (ImPlot::IsPlotHovered())
            pointed = &*std::ranges::min_element(sweep.points, {}, [](const Sweep::Point& point) {
                return std::abs(point.value - ImPlot::GetPlotMousePos().x);
            });
        ImPlot::PushPlotClipRect();
        draw_sweep_curve(sweep, pointed);
        ImPlot::PopPlotClipRect();
        ImPlot::EndPlot();
    }
    ImGui::PopFont();
    if (!pointed) return;
    tooltip([&] {
        pair_row(sweep.tunable.field.label, sweep.tunable.text(pointed->value), colour::text,
                 font::strong);
        pair_row("Chance", share_text(pointed->comparison.after()));
        pair_row("Points gained", with_margin(pointed->comparison.difference()),
                 colour_of(pointed->comparison.difference()));
    });
}

} // namespace rollscope::viewer
