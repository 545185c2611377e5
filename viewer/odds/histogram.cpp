#include "viewer/odds/histogram.hpp"

#include "engine/analysis/odds/odds_report.hpp"
#include "engine/base/figures.hpp"
#include "engine/report/points.hpp"
#include "engine/report/wording.hpp"
#include "viewer/ui/chart.hpp"
#include "viewer/ui/probe.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>

#include <cmath>

namespace rollscope::viewer {
namespace {

struct Pointed {
    std::size_t bin = 0;
    Outcome outcome = Outcome::left;
};

Axis axis_of_bins(const Histogram& histogram, std::size_t first, std::size_t last) {
    const double margin = histogram.step * (histogram.trimmed ? 1 : 0.5);
    const double from = histogram.middle_of(first) - margin;
    const double to = histogram.middle_of(last) + margin;
    const double bins_to_a_tick =
        std::ceil(static_cast<double>(last - first + 1) / (histogram.trimmed ? 12 : 5));
    Axis axis = numbered_axis({from, to}, histogram.step * bins_to_a_tick, histogram.unit);
    axis.scale.to += (to - from) * 0.03; // room for the last label
    return axis;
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
    const Chart chart{box, axis_of_bins(histogram, first, last),
                      percent_axis({0, tallest * 1.12}, box.height())};
    const auto mouse = chart.hovered();
    std::optional<Pointed> pointed;
    for (std::size_t i = first; i <= last; ++i) {
        const double middle = histogram.middle_of(i);
        const bool over = mouse && std::abs(mouse->x - middle) < histogram.step / 2;
        double below = 0;
        for (std::size_t part = 0; part < count_of<Outcome>; ++part) {
            const Bin& bin = histogram.bins[i][part];
            if (bin.count == 0) continue;
            const auto outcome = static_cast<Outcome>(part);
            const Box bar = chart.bar({middle, below, below + share(bin)}, histogram.step * 0.86,
                                      blend(colour_of(outcome), colour::white, over ? 0.25 : 0));
            probe::mark(fmt::format("{}.{}.{}", histogram.id, i, name_of(outcome)), bar);
            if (over && mouse->y >= below) pointed = {i, outcome};
            below += share(bin);
        }
    }
    if (!pointed) return std::nullopt;

    const Bin& bin = histogram.bins[pointed->bin][index(pointed->outcome)];
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    tooltip([&] {
        paragraph(histogram.label(pointed->bin), colour::text, font::strong);
        pair_row(outcome_name(fighters, pointed->outcome),
                 fmt::format("{} ({})", counted(bin.count, "fight"),
                             value_text(share_of(bin.count, fights))),
                 colour_of(pointed->outcome));
        paragraph(in_touch_words(fmt::format("Click to watch seed {}", bin.first)), colour::muted,
                  font::small);
    });
    return ImGui::IsMouseClicked(ImGuiMouseButton_Left) ? bin.seed() : std::nullopt;
}

} // namespace rollscope::viewer
