#include "viewer/ui/measure_histogram.hpp"

#include "engine/base/figures.hpp"
#include "engine/report/points.hpp"
#include "viewer/ui/chart.hpp"
#include "viewer/ui/probe.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

// Bar i stands from i to i + 1. One value is labelled under its middle, and a range at its start.
Axis axis_of_bars(std::span<const MeasureBar> bars, const Measure& measure, float width) {
    const auto count = static_cast<double>(bars.size());
    const double room = std::max(count / 25, (5 - count) / 2); // so that a few are not vast
    Axis axis{{-room, count + room}};
    float widest = 0;
    for (const MeasureBar& bar : bars)
        widest = std::max(widest, text_width(measure.text_of(bar.from), font::small));
    const double labels = std::max(1.0F, width / (widest + px(24)));
    const auto every = std::max<std::int64_t>(1, std::llround(axis.scale.round_step(labels)));
    // Counted from zero, so that the labels are round numbers.
    const std::int64_t first =
        bars.size() > 1 ? std::llround(bars[0].from / (bars[1].from - bars[0].from)) : 0;
    for (std::size_t i = 0; i < bars.size(); ++i)
        if ((first + static_cast<std::int64_t>(i)) % every == 0)
            axis.ticks.emplace_back(static_cast<double>(i) + (bars[i].from == bars[i].to ? 0.5 : 0),
                                    measure.text_of(bars[i].from));
    return axis;
}

} // namespace

std::optional<Seed> draw_measure_histogram(const std::string& id, Box box, const Spread& spread,
                                           const Measure& measure, Rgba ink) {
    const std::vector<MeasureBar> bars = bars_of(spread, measure);
    if (bars.empty()) return std::nullopt;
    const auto share = [&](const MeasureBar& bar) {
        return share_of(bar.fights.count, spread.fights);
    };
    double tallest = 0;
    for (const MeasureBar& bar : bars) tallest = std::max(tallest, 100 * share(bar).value);
    const Chart chart{box, axis_of_bars(bars, measure, box.width()),
                      percent_axis({0, tallest * 1.12}, box.height())};
    const auto mouse = chart.hovered();
    const MeasureBar* pointed = nullptr;
    for (std::size_t i = 0; i < bars.size(); ++i) {
        if (bars[i].fights.count == 0) continue;
        const double middle = static_cast<double>(i) + 0.5;
        const bool over = mouse && std::abs(mouse->x - middle) < 0.5;
        if (over) pointed = &bars[i];
        probe::mark(fmt::format("{}.{}", id, i),
                    chart.bar({middle, 0, 100 * share(bars[i]).value}, 0.86,
                              blend(ink, colour::white, over ? 0.25 : 0)));
    }
    if (!pointed) return std::nullopt;

    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    tooltip([&] {
        paragraph(pointed->label(measure) + " " + measure.unit, colour::text, font::strong);
        pair_row(counted(pointed->fights.count, "fight"), share_text(share(*pointed)));
        paragraph(in_touch_words(fmt::format("Click to watch seed {}", pointed->fights.first)),
                  colour::muted, font::small);
    });
    return ImGui::IsMouseClicked(ImGuiMouseButton_Left) ? pointed->fights.seed() : std::nullopt;
}

} // namespace rollscope::viewer
