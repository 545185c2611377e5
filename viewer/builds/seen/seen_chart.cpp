#include "viewer/builds/seen/seen_chart.hpp"

#include "engine/base/figures.hpp"
#include "engine/report/english.hpp"
#include "viewer/ui/widgets.hpp"

namespace rollscope::viewer {
namespace {

// Each whole number has a width, so that a range of one number shows, and its ends are inside it.
struct SeenAxis {
    double from = 0;
    double to = 0;

    Box part(Box track, Hp low, Hp high, float least_width) const {
        const auto share = [&](double at) { return static_cast<float>((at - from) / (to - from)); };
        const Box exact = track.slice(share(static_cast<double>(low) - 0.5),
                                      share(static_cast<double>(high) + 0.5));
        return Box::around(exact.centre(), {std::max(exact.width(), least_width), exact.height()});
    }
};

SeenAxis seen_axis(std::span<const SeenLine> lines, const SeenNumber& seen) {
    Hp low = seen.low;
    Hp high = seen.high;
    for (const SeenLine& line : lines) {
        low = std::min(low, line.low);
        high = std::max(high, line.high);
    }
    const double margin = static_cast<double>(high - low) * 0.04 + 1;
    return {static_cast<double>(low) - margin, static_cast<double>(high) + margin};
}

Rgba seen_colour(std::optional<HitKind> kind) {
    if (!kind) return colour::status;
    return std::array{colour::accent, colour::critical, colour::shield}[index(*kind)];
}

} // namespace

void show_seen_chart(std::span<const SeenLine> lines, const SeenNumber& seen) {
    const SeenAxis axis = seen_axis(lines, seen);
    float label_width = 0;
    float figures_width = 0;
    for (const SeenLine& line : lines) {
        label_width = std::max(label_width, text_width(line.label, font::strong));
        figures_width = std::max(figures_width, text_width(line.span_words(), font::strong));
    }
    const auto track_in = [&](Box row) {
        if (is_narrow()) return row;
        row.cut_left(std::min(label_width, row.width() * 0.4F), px(12));
        row.cut_right(figures_width, px(12));
        return row;
    };
    const auto mark_on = [&](Box track) {
        return axis.part(track, seen.value, seen.value, 0).centre().x;
    };

    const Box head = next_row(28);
    const float x = mark_on(track_in(head));
    const std::string yours = "Yours: " + grouped(seen.value);
    const float width = text_width(yours, font::strong) + px(4);
    const float left = std::max(head.min.x, std::min(x - width / 2, head.max.x - width));
    draw_text(Box::at({left, head.min.y}, {width, px(18)}), yours, colour::white, font::strong,
              Align::centre);
    fill_arrow({x, head.max.y - px(5)}, {0, 1}, px(4.5F), colour::white);

    std::string_view conditions; // of the lines above
    for (const SeenLine& line : lines) {
        if (std::exchange(conditions, line.conditions) != line.conditions) {
            gap(6);
            paragraph(conditions.empty() ? "Without that" : capitalised(line.conditions),
                      colour::text, font::small);
        }
        const Box words = next_row(is_narrow() ? 20 : 24);
        const Box row = track_in(is_narrow() ? next_row(18) : words);
        const Font font = line.holds ? font::strong : font::body;
        const Rgba ink = line.holds ? colour::text : colour::muted;
        Box label = words;
        draw_text(label.cut_right(figures_width, px(8)), line.span_words(), ink, font,
                  Align::right);
        if (!is_narrow()) label.max.x = row.min.x - px(8);
        draw_text(label, line.label, ink, font);

        const Box track = Box::around(row.centre(), {row.width(), px(12)});
        fill(track, colour::well, 3);
        for (const auto& [low, high] : line.spans)
            fill(axis.part(track, low, high, px(4)), seen_colour(line.kind), 2);
        if (seen.low != seen.high)
            fill(axis.part(row, seen.low, seen.high, 0), fade(colour::white, 0.18));
        const Box mark = Box::around({x, row.centre().y}, {px(2), row.height()});
        fill(mark.inset(-px(1), 0), colour::ink);
        fill(mark, colour::white);
    }
}

} // namespace rollscope::viewer
