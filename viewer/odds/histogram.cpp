#include "viewer/odds/histogram.hpp"

#include "engine/analysis/odds/odds_report.hpp"
#include "engine/base/figures.hpp"
#include "engine/report/wording.hpp"
#include "viewer/ui/probe.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>
#include <implot.h>

#include <cmath>

namespace rollscope::viewer {
namespace {

struct Pointed {
    std::size_t bin = 0;
    Outcome outcome = Outcome::left;
};

void set_up_axes(const Histogram& histogram, std::size_t first, std::size_t last, double tallest) {
    constexpr ImPlotAxisFlags fixed = ImPlotAxisFlags_Lock | ImPlotAxisFlags_NoHighlight;
    const auto at = [&](double bin) { return histogram.first + histogram.step * bin; };
    const double margin = histogram.trimmed ? 1 : 0.5;
    const double from = at(static_cast<double>(first) - margin);
    const double to = at(static_cast<double>(last) + margin);
    ImPlot::SetupAxes(nullptr, nullptr, fixed | ImPlotAxisFlags_NoGridLines, fixed);
    ImPlot::SetupAxesLimits(from, to + (to - from) * 0.03, 0, tallest * 1.12, ImPlotCond_Always);
    ImPlot::SetupAxisFormat(ImAxis_X1, histogram.tick_format);
    ImPlot::SetupAxisFormat(ImAxis_Y1, "%g%%");

    const double stride = histogram.step * std::ceil(static_cast<double>(last - first + 1) /
                                                     (histogram.trimmed ? 12 : 5));
    std::vector<double> ticks;
    for (int tick = 0; tick * stride <= to; ++tick) ticks.push_back(tick * stride);
    ImPlot::SetupAxisTicks(ImAxis_X1, ticks.data(), static_cast<int>(ticks.size()));
}

// The parts of a bar, from the bottom up.
void draw_legend(Box row, const Histogram& histogram, std::span<const Fighter> fighters) {
    for (std::size_t outcome = 0; outcome < count_of<Outcome>; ++outcome) {
        if (std::ranges::none_of(histogram.bins,
                                 [&](const ByOutcome& bin) { return bin[outcome].count > 0; }))
            continue;
        const std::string name = outcome_name(fighters, static_cast<Outcome>(outcome));
        fill(Box::around(row.cut_left(px(10), px(5)).centre(), {px(10), px(10)}),
             colour_of(static_cast<Outcome>(outcome)), 2);
        draw_text(row.cut_left(text_width(name, font::small), px(14)), name, colour::muted,
                  font::small);
    }
}

} // namespace

std::optional<Seed> draw_histogram(Box box, const Histogram& histogram, std::int64_t fights,
                                   std::span<const Fighter> fighters) {
    const auto share = [&](const Bin& bin) { return 100 * share_of(bin.count, fights).value; };
    std::size_t first = histogram.trimmed ? histogram.bins.size() - 1 : 0;
    std::size_t last = histogram.trimmed ? 0 : histogram.bins.size() - 1;
    double tallest = 0;
    for (std::size_t i = 0; i < histogram.bins.size(); ++i) {
        if (all_of(histogram.bins[i]).count == 0) continue;
        first = std::min(first, i);
        last = std::max(last, i);
        tallest = std::max(tallest, share(all_of(histogram.bins[i])));
    }
    if (tallest == 0) {
        draw_text(box, "No such fight", colour::muted, font::body, Align::centre);
        return std::nullopt;
    }
    draw_legend(box.cut_bottom(px(18)), histogram, fighters);
    ImGui::SetCursorScreenPos(box.min);
    ImGui::PushFont(nullptr, font::small.size);
    std::optional<Pointed> pointed;
    if (ImPlot::BeginPlot(("##" + histogram.id).c_str(), box.size(),
                          ImPlotFlags_CanvasOnly | ImPlotFlags_NoFrame)) {
        set_up_axes(histogram, first, last, tallest);
        const ImVec2 mouse = ImGui::GetMousePos();
        ImPlot::PushPlotClipRect();
        for (std::size_t i = first; i <= last; ++i) {
            const double centre = histogram.first + histogram.step * static_cast<double>(i);
            const double half = histogram.step * 0.43;
            const bool over = ImPlot::IsPlotHovered() &&
                              std::abs(ImPlot::GetPlotMousePos().x - centre) < histogram.step / 2;
            double below = 0;
            for (std::size_t outcome = 0; outcome < count_of<Outcome>; ++outcome) {
                const Bin& bin = histogram.bins[i][outcome];
                if (bin.count == 0) continue;
                Box bar{ImPlot::PlotToPixels(centre - half, below + share(bin)),
                        ImPlot::PlotToPixels(centre + half, below)};
                bar.min.y = std::min(bar.min.y, bar.max.y - px(1.5F)); // a rare outcome still shows
                bar.max.x = std::max(bar.max.x, bar.min.x + 1);
                if (over && (below == 0 || mouse.y < bar.max.y))
                    pointed = {i, static_cast<Outcome>(outcome)};
                fill(bar, blend(colour_of(static_cast<Outcome>(outcome)), colour::white,
                                over ? 0.25 : 0));
                probe::mark(fmt::format("{}.{}.{}", histogram.id, i, all_names<Outcome>[outcome]),
                            bar);
                below += share(bin);
            }
        }
        ImPlot::PopPlotClipRect();
        ImPlot::EndPlot();
    }
    ImGui::PopFont();
    if (!pointed) return std::nullopt;

    const Bin& bin = histogram.bins[pointed->bin][index(pointed->outcome)];
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    tooltip([&] {
        paragraph(histogram.label(pointed->bin), colour::text, font::strong);
        pair_row(outcome_name(fighters, pointed->outcome),
                 fmt::format("{} ({})", counted(bin.count, "fight"), percent(share(bin) / 100)),
                 colour_of(pointed->outcome));
        paragraph(fmt::format("Click to watch seed {}", bin.first), colour::muted, font::small);
    });
    return ImGui::IsMouseClicked(ImGuiMouseButton_Left) ? bin.seed() : std::nullopt;
}

} // namespace rollscope::viewer
