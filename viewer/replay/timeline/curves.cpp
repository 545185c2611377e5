#include "viewer/replay/timeline/curves.hpp"

#include "engine/report/points.hpp"
#include "engine/report/sides.hpp"
#include "viewer/replay/timeline/glyphs.hpp"
#include "viewer/ui/chart.hpp"
#include "viewer/ui/probe.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

constexpr float roomy_curve = 90; // it gets a scale, and a curve for each fighter
constexpr std::size_t most_fighter_curves = 16;

Box beside(Box labels, const TrackArea& area) {
    return {{area.box.min.x, labels.min.y}, {area.box.max.x, labels.max.y}};
}

// From 0 to 1, with room for a line at either.
Chart chart_of_shares(const TrackArea& area, Box box) {
    const double margin = px(2) / std::max(px(8), box.height());
    return {box, {{area.axis.from().count(), area.axis.to().count()}}, {{-margin, 1 + margin}}};
}

// A name with a remark under it, or beside it where there is room for one line only.
void draw_track_label(Box box, std::string_view name, std::string_view brief,
                      std::string_view remark, Rgba ink, Font face) {
    box.cut_right(px(box.height() < px(roomy_curve) ? 6 : 32));
    if (text_width(name, font::small) > box.width()) name = brief;
    if (remark.empty()) return draw_text(box, name, colour::muted, font::small);
    if (box.height() < px(32)) {
        draw_text(box.cut_left(text_width(brief, font::small), px(5)), brief, colour::muted,
                  font::small);
    } else {
        box = box.inset(0, (box.height() - px(32)) / 2);
        draw_text(box.cut_top(px(15)), name, colour::muted, font::small);
    }
    draw_text(box, remark, ink, face);
}

void draw_scale(Box labels, const TrackArea& area) {
    if (labels.height() < px(roomy_curve)) return;
    const Box column = labels.cut_right(px(34)).inset(0, px(2));
    for (const int percent : {0, 50, 100}) {
        const float y = std::round(column.point(0, 1 - static_cast<float>(percent) / 100).y);
        const float middle = std::clamp(y, column.min.y + px(5), column.max.y - px(5));
        draw_text({{column.min.x, middle - px(6)}, {column.max.x - px(4), middle + px(6)}},
                  fmt::format("{}%", percent), colour::faint, smallest_font, Align::right);
        fill({{area.box.min.x, y}, {area.box.max.x, y + 1}}, fade(colour::line, 0.7));
    }
}

// From `from` to the edge of the view, or to the end of the curve's fight.
std::vector<StepPoint> hp_steps(const TrackArea& area, Box box, const HpCurve& curve,
                                Seconds from = {}) {
    TimeBuckets buckets = area.buckets(px(3));
    buckets.from = std::max(buckets.from, from);
    std::vector<StepPoint> points;
    if (curve.seconds.empty() || Seconds{curve.seconds.back()} < buckets.from) return points;
    for (const auto& [time, lowest, highest, after] :
         curve.steps_in(buckets, 1 / std::max(1.0F, box.height())))
        points.emplace_back(std::max(time, buckets.from).count(), lowest, highest, after);
    if (points.empty()) return points;
    const double last = points.back().after;
    points.emplace_back(std::min(curve.seconds.back(), buckets.to.count()), last, last, last);
    return points;
}

// One point of the win chance, with its time.
struct TimedChance {
    double seconds = 0;
    const CurvePoint* point = nullptr;
};

// The lowest and the highest of each bucket, both ends, and the nearest beyond the view.
std::vector<TimedChance> chances_in_view(const TrackArea& area, const Timeline& timeline,
                                         std::span<const CurvePoint> curve) {
    const auto time_of = [&](const CurvePoint& point) { return timeline[point.event].time; };
    const auto less = [](const CurvePoint& one, const CurvePoint& other) {
        return one.met * other.play_outs < other.met * one.play_outs;
    };
    std::vector<TimedChance> shown;
    const auto add = [&](const CurvePoint& point) {
        if (shown.empty() || shown.back().point < &point)
            shown.emplace_back(Seconds{time_of(point)}.count(), &point);
    };
    std::size_t after = 0;
    for_each_bucket(curve, time_of, area.buckets(px(area.crowded_by(curve.size(), 4) ? 12 : 4)),
                    [&](std::size_t first, std::size_t end) {
                        const auto [low, high] =
                            std::ranges::minmax_element(curve.subspan(first, end - first), less);
                        if (first == 0) add(curve.front());
                        add(*std::min(low, high));
                        add(*std::max(low, high));
                        after = end;
                    });
    if (after > 0) add(curve[after - 1]);
    if (after < curve.size()) add(curve[after]);
    return shown;
}

std::vector<ChartPoint> line_of(std::span<const TimedChance> chances) {
    std::vector<ChartPoint> line;
    line.reserve(chances.size());
    for (const auto& [seconds, point] : chances) line.emplace_back(seconds, point->chance().value);
    return line;
}

// The last event that the dashed fight shares with the open one, from which it is drawn.
EventIndex last_shared(const DashedFight& dashed) {
    if (dashed.divergence && dashed.divergence->lineup) return 0;
    return std::min(std::max<EventIndex>(dashed.fork.value_or(0), 1),
                    dashed.recording->timeline.size()) -
           1;
}

} // namespace

void draw_hp_curves(const TrackArea& area, Box labels, const std::optional<DashedFight>& dashed,
                    std::optional<FighterId> featured) {
    const Box box = beside(labels, area);
    const Tracks& tracks = area.playback.tracks();
    const auto fighters = area.playback.timeline().fighters();
    const auto characters = static_cast<std::size_t>(std::ranges::count_if(fighters, is_character));
    if (characters <= 2 && featured && is_character(fighters[index(*featured)])) featured.reset();
    const Fighter* named = featured ? &fighters[index(*featured)] : nullptr;
    draw_track_label(
        labels,
        characters > 2 && !named && labels.height() < px(roomy_curve) ? "HP of each side" : "HP",
        "HP", named ? named->name : "", named ? colour::text : 0, font::tiny);
    draw_scale(labels, area);
    probe::mark("hp", box);

    const Chart chart = chart_of_shares(area, box);
    if (characters > 2 && characters <= most_fighter_curves && box.height() >= px(roomy_curve))
        for (const Fighter& fighter : fighters | std::views::filter(is_character))
            chart.steps(hp_steps(area, box, tracks.hp[index(fighter.id)]),
                        fade(colour_of(fighter.side), 0.3), 1);
    for (const Side side : {Side::left, Side::right}) {
        const auto steps = hp_steps(area, box, tracks.side_hp[index(side)]);
        chart.fill_under(steps, fade(colour_of(side), 0.09));
        chart.steps(steps, colour_of(side), 1.6F);
        if (!steps.empty())
            probe::mark(fmt::format("hp.{}.end", name_of(side)),
                        Box::at(chart.pixel_of({steps.back().x, steps.back().after}), {}));
    }
    if (named) chart.steps(hp_steps(area, box, tracks.hp[index(named->id)]), colour::text, 1.2F);
    if (!dashed) return;
    const Seconds from = dashed->recording->timeline[last_shared(*dashed)].time;
    for (const Side side : {Side::left, Side::right}) {
        const auto steps =
            hp_steps(area, box, dashed->recording->tracks.side_hp[index(side)], from);
        chart.steps(steps, fade(colour_of(side), 0.85), 1.3F, Stroke::dashed);
        if (!steps.empty())
            probe::mark(fmt::format("hp.{}.dashed_end", name_of(side)),
                        Box::at(chart.pixel_of({steps.back().x, steps.back().after}), {}));
    }
}

// As on a chess site: the left side's share rises from the bottom and the right side's hangs from
// the top. What is between them is the other outcomes.
void draw_win_chance(const TrackArea& area, Box labels, const std::optional<DashedFight>& dashed,
                     const BranchLuck& branch_luck, const Goal& goal) {
    const Box box = beside(labels, area);
    const Luck* luck = branch_luck.of(area.playback.recording());
    const Rgba ink = goal.is_left_win() ? colour::left : colour::good;
    draw_track_label(
        labels, goal.is_left_win() ? "Win chance" : "Goal chance",
        goal.is_left_win() ? "Win" : "Goal",
        luck ? whole_points(point_at(*luck, area.playback.playhead().event).chance().value) + "%"
             : "",
        ink, font::strong);
    fill(box, colour::well);
    draw_scale(labels, area);
    if (!luck) return;
    probe::mark("win_chance", box);
    const Chart chart = chart_of_shares(area, box);
    std::vector<ChartPoint> line;
    std::vector<BandPoint> met;
    std::vector<BandPoint> right_wins;
    std::vector<BandPoint> interval;
    for (const auto& [seconds, point] :
         chances_in_view(area, area.playback.timeline(), luck->curve)) {
        const Share chance = point->chance();
        line.emplace_back(seconds, chance.value);
        met.emplace_back(seconds, 0, chance.value);
        right_wins.emplace_back(seconds, 1 - point->share(Outcome::right), 1);
        interval.emplace_back(seconds, chance.low, chance.high);
    }
    chart.band(met, fade(ink, 0.34));
    if (goal.is_left_win()) chart.band(right_wins, fade(colour::right, 0.24));
    chart.band(interval, fade(colour::white, 0.22));
    fill({box.point(0, 0.5F), box.point(1, 0.5F) + ImVec2{0, 1}}, fade(colour::white, 0.16));
    chart.line(line, ink, 1.7F);

    const Luck* other = dashed ? branch_luck.of(dashed->recording) : nullptr;
    if (!other) return;
    chart.line(line_of(chances_in_view(
                   area, dashed->recording->timeline,
                   {&point_at(*other, last_shared(*dashed)), std::to_address(other->curve.end())})),
               fade(colour::white, 0.75), 1.3F, Stroke::dashed);
}

const CurvePoint& point_at(const Luck& luck, EventIndex event) {
    return *(std::ranges::upper_bound(luck.curve, event, {}, &CurvePoint::event) - 1);
}

} // namespace rollscope::viewer
