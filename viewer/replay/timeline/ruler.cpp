#include "viewer/replay/timeline/ruler.hpp"

#include "engine/report/wording.hpp"
#include "viewer/ui/chart_scale.hpp"
#include "viewer/ui/probe.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {

void draw_ruler(const TrackArea& area, Box box) {
    constexpr float least_spacing = 76;
    fill(box, colour::well, 3);
    probe::mark("ruler", box);
    const auto [step, parts] = area.axis.ruler_step(box.width() / px(least_spacing));
    const AxisScale view{(area.axis.from() - step).count(), area.axis.to().count()};
    for (const double seconds : view.multiples_of(step.count())) {
        const Seconds time{seconds};
        for (int part = 0; part < parts; ++part) {
            const float x = std::round(area.x_of(time + step * part / parts));
            fill({{x, part == 0 ? box.min.y + px(2) : box.max.y - px(2.5F)}, {x + 1, box.max.y}},
                 fade(colour::faint, part == 0 ? 1 : 0.7));
        }
        const std::string label = clock_text(time);
        const Box place = Box::at({std::round(area.x_of(time)) + px(4), box.min.y},
                                  {text_width(label, font::tiny), box.height() - px(2)});
        if (place.min.x < box.min.x || place.max.x > box.max.x) continue;
        draw_text(place, label, colour::muted, font::tiny);
        probe::mark("ruler." + label, place);
    }
}

void draw_rounds(const TrackArea& area, Box row, std::span<const Box> taken) {
    const Timeline& timeline = area.playback.timeline();
    const auto& rounds = area.playback.tracks().rounds;
    const auto time_of = [&](EventIndex round) { return timeline[round].time; };
    float free_from = -FLT_MAX;
    const auto draw_first = [&](std::size_t first, std::size_t) {
        const float x = std::round(area.x_of(rounds[first]));
        if (x < free_from || !area.shows(x)) return;
        const int number = timeline[rounds[first]].as<event::Round>()->number;
        const std::string label = number == 0 ? "Set-up" : fmt::format("R{}", number);
        const Box place =
            Box::at({x + px(4), row.min.y}, {text_width(label, font::tiny), row.height()});
        free_from = place.max.x + px(5);
        const Box reach{{x, row.min.y}, {free_from, row.max.y}};
        const bool hidden =
            std::ranges::any_of(taken, [&](const Box& other) { return reach.overlaps(other); });
        fill({{x, hidden ? row.max.y : row.min.y}, {x + 1, area.box.max.y}}, colour::line);
        if (!hidden && place.max.x <= row.max.x) draw_text(place, label, colour::muted, font::tiny);
    };
    // In a long fight, rounds that are far enough apart to be numbered.
    const bool crowded = area.crowded_by(rounds.size(), 30);
    for_each_bucket(rounds, time_of, area.buckets(px(crowded ? 64 : 8)), draw_first);
}

void draw_span(const TrackArea& area, Box ruler, Stretch span) {
    const Box lit{{area.x_of(span.start), ruler.min.y}, {area.x_of(span.end), area.box.max.y}};
    fill(lit, fade(colour::white, 0.06));
    fill(Box{lit}.cut_top(ruler.height()), fade(colour::white, 0.14));
    for (const auto& [id, x] : {std::pair{"span.from", lit.min.x}, {"span.to", lit.max.x}}) {
        if (!area.shows(x)) continue;
        const Box handle = Box::around({std::round(x), ruler.centre().y}, {px(5), ruler.height()});
        fill({{std::round(x), lit.min.y}, {std::round(x) + 1, lit.max.y}},
             fade(colour::text, 0.45));
        fill(handle, colour::text, 2);
        probe::mark(id, handle);
    }
}

void draw_playhead(const TrackArea& area, Box ruler) {
    const float x = std::round(area.x_of(area.playback.playhead().time));
    if (!area.shows(x)) return;
    fill({{x - px(0.75F), ruler.max.y}, {x + px(0.75F), area.box.max.y}}, colour::white);
    fill_arrow({x, ruler.max.y + px(2)}, {0, 1}, px(5.5F), colour::white);
}

} // namespace rollscope::viewer
