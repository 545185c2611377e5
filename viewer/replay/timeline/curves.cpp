#include "viewer/replay/timeline/curves.hpp"

#include "viewer/replay/inspector/luck_panel.hpp"
#include "viewer/ui/chart.hpp"
#include "viewer/ui/probe.hpp"
#include "viewer/ui/widgets.hpp"

namespace rollscope::viewer {
namespace {

Axis axis_of_time(const Lanes& lanes) {
    return {{lanes.axis.from().count(), lanes.axis.to().count()}};
}

// The corners of the curve's steps, from `from` to the edge of the view. Changes that are less
// than two pixels apart make one step.
std::vector<ChartPoint> hp_steps(const Lanes& lanes, const HpCurve& curve, Seconds from) {
    const double to = lanes.axis.to().count();
    const double shortest = lanes.time_of(2).count();
    const auto next = std::ranges::upper_bound(curve.seconds, from.count()) - curve.seconds.begin();
    auto i = static_cast<std::size_t>(std::max<std::ptrdiff_t>(0, next - 1));
    std::vector<ChartPoint> steps{{std::max(from.count(), curve.seconds[i]), curve.share[i]}};
    while (++i < curve.seconds.size() && steps.back().x < to) {
        const ChartPoint last = steps.back();
        const double time = std::min(to, curve.seconds[i]);
        if (steps.size() == 1 || time - last.x >= shortest)
            steps.insert(steps.end(), 2, {time, last.y});
        if (curve.seconds[i] <= to) steps.back().y = curve.share[i];
    }
    return steps;
}

// One point of the win chance, with its time.
struct TimedChance {
    double seconds = 0;
    const CurvePoint* point = nullptr;
};

// Those in view and the nearest outside it on each side, at least four pixels apart.
std::vector<TimedChance> chances_in_view(const Lanes& lanes, const Timeline& timeline,
                                         std::span<const CurvePoint> curve) {
    const auto time_of = [&](const CurvePoint& point) {
        return Seconds{timeline[point.event].time}.count();
    };
    const double shortest = lanes.time_of(px(4)).count();
    auto point = std::ranges::lower_bound(curve, lanes.axis.from().count(), {}, time_of);
    if (point != curve.begin()) --point;
    std::vector<TimedChance> shown{{time_of(*point), &*point}};
    while (++point != curve.end() && shown.back().seconds <= lanes.axis.to().count())
        if (time_of(*point) >= shown.back().seconds + shortest || point + 1 == curve.end())
            shown.emplace_back(time_of(*point), &*point);
    return shown;
}

std::vector<ChartPoint> line_of(std::span<const TimedChance> chances) {
    std::vector<ChartPoint> line;
    line.reserve(chances.size());
    for (const auto& [seconds, point] : chances) line.emplace_back(seconds, point->chance().value);
    return line;
}

} // namespace

void draw_hp_curves(const Lanes& lanes, Box box, const Branch& branch,
                    std::optional<FighterId> featured) {
    if (box.height() < px(8)) return;
    const Chart chart{box, axis_of_time(lanes), {{-0.02, 1.04}}};
    const auto fighters = lanes.playback.timeline().fighters();
    for (const Fighter& fighter : fighters) {
        const auto steps =
            hp_steps(lanes, lanes.playback.tracks().hp[index(fighter.id)], lanes.axis.from());
        std::vector<BandPoint> under;
        under.reserve(steps.size());
        for (const auto [x, y] : steps) under.emplace_back(x, 0, y);
        const Rgba ink = colour_of(fighter.side);
        const bool faint = featured && featured != fighter.id;
        chart.band(under, fade(ink, 0.18 / static_cast<double>(fighters.size())));
        chart.line(steps, fade(ink, faint ? 0.3 : 1), faint ? 1 : 1.6F);
    }
    if (!branch.parent) return;
    const Seconds from =
        std::max<Seconds>(lanes.axis.from(), branch.recording->timeline[branch.fork].time);
    for (const Fighter& fighter : branch.parent->timeline.fighters())
        chart.line(hp_steps(lanes, branch.parent->tracks.hp[index(fighter.id)], from),
                   fade(colour_of(fighter.side), 0.85), 1.3F, Stroke::dashed);
}

// As on a chess site: the left side's share rises from the bottom and the right side's hangs from
// the top. What is between them is the other outcomes.
void draw_win_chance(const Lanes& lanes, Box box, const Branch& branch, const Luck* luck,
                     const Luck* parents, const Goal& goal) {
    fill(box, colour::well);
    if (!luck) return;
    probe::mark("win_chance", box);
    const Chart chart{box, axis_of_time(lanes), {{-0.02, 1.02}}};
    const auto chances = chances_in_view(lanes, lanes.playback.timeline(), luck->curve);
    std::vector<BandPoint> met;
    std::vector<BandPoint> right_wins;
    std::vector<BandPoint> interval;
    for (const auto& [seconds, point] : chances) {
        const Share chance = point->chance();
        met.emplace_back(seconds, 0, chance.value);
        right_wins.emplace_back(seconds, 1 - point->share(Outcome::right), 1);
        interval.emplace_back(seconds, chance.low, chance.high);
    }
    const Rgba ink = goal.is_left_win() ? colour::left : colour::good;
    chart.band(met, fade(ink, 0.34));
    if (goal.is_left_win()) chart.band(right_wins, fade(colour::right, 0.24));
    chart.band(interval, fade(colour::white, 0.22));
    fill({box.point(0, 0.5F), box.point(1, 0.5F) + ImVec2{0, 1}}, fade(colour::white, 0.16));
    chart.line(line_of(chances), ink, 1.7F);
    if (!parents) return;

    const CurvePoint* shared = &point_at(*parents, std::max<EventIndex>(branch.fork, 1) - 1);
    chart.line(line_of(chances_in_view(lanes, branch.parent->timeline,
                                       {shared, std::to_address(parents->curve.end())})),
               fade(colour::white, 0.75), 1.3F, Stroke::dashed);
}

void draw_turning_points(Lanes& lanes, Box box, const Luck& luck) {
    const Timeline& timeline = lanes.playback.timeline();
    const float size = px(16);
    struct Mark {
        EventIndex event;
        std::size_t rank;
        float x; // of the badge, which makes way for its neighbours
    };
    std::vector<Mark> marks;
    for (std::size_t rank = 0; rank < luck.turning_points; ++rank) {
        const EventIndex at = timeline.rolls()[index(luck.swings[rank].roll)];
        if (const float x = lanes.x_of(timeline[at].time); x >= box.min.x && x <= box.max.x)
            marks.emplace_back(at, rank, x);
    }
    std::ranges::sort(marks, {}, &Mark::event);
    float least = box.min.x + size / 2;
    for (std::size_t i = 0; i < marks.size(); ++i) {
        const auto [at, rank, x] = marks[i];
        const float most = box.max.x - size * (static_cast<float>(marks.size() - i) - 0.5F);
        // Each stands on the side that the curve leaves free.
        const bool high = point_at(luck, at).chance().value > 0.5;
        const Box mark = Box::around({std::min(std::max(x, least), most),
                                      high ? box.max.y - size * 0.55F : box.min.y + size * 0.55F},
                                     {size, size});
        least = mark.centre().x + size;
        canvas().AddLine(mark.centre(), {x, box.centre().y}, fade(colour::critical, 0.7), px(1));
        draw_rank(mark.centre(), rank);
        probe::mark("turning." + std::to_string(rank), mark);
        if (mark.contains(ImGui::GetMousePos())) lanes.hover = {at, true};
    }
}

Box fork_label(const Lanes& lanes, const Branch& branch) {
    const float x = lanes.x_of(branch.recording->timeline[branch.fork].time);
    const float width = chip_width("forced");
    const float left = x - width - px(7);
    return Box::at({left < lanes.area.min.x ? x + px(7) : left, lanes.area.min.y}, {width, px(16)});
}

void draw_fork(const Lanes& lanes, const Branch& branch) {
    const float x = lanes.x_of(branch.recording->timeline[branch.fork].time);
    if (x < lanes.area.min.x || x > lanes.area.max.x) return;
    fill({lanes.area.min, {x, lanes.area.max.y}}, fade(colour::panel, 0.35));
    draw_dashed({x, lanes.area.min.y}, {x, lanes.area.max.y}, colour::critical, 1.6F);
    const Box label = fork_label(lanes, branch);
    draw_chip(label, "forced", colour::critical);
    probe::mark("fork", label);
}

const CurvePoint& point_at(const Luck& luck, EventIndex event) {
    return *(std::ranges::upper_bound(luck.curve, event, {}, &CurvePoint::event) - 1);
}

} // namespace rollscope::viewer
