#include "viewer/replay/timeline/curves.hpp"

#include "viewer/replay/inspector/luck_panel.hpp"
#include "viewer/ui/probe.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>
#include <implot.h>

namespace rollscope::viewer {
namespace {

// Within the plot of the HP curves.
void draw_parents_hp(const Lanes& lanes, Box box, const Branch& branch) {
    const Recording& parent = *branch.parent;
    const Seconds from =
        std::max<Seconds>(lanes.axis.from(), branch.recording->timeline[branch.fork].time);
    const Clip clip{box};
    for (const Fighter& fighter : parent.timeline.fighters()) {
        const HpCurve& curve = parent.tracks.hp[index(fighter.id)];
        const auto point = [&](std::size_t i) {
            return ImVec2{lanes.x_of(std::max(from, Seconds{curve.seconds[i]})),
                          ImPlot::PlotToPixels(0, curve.share[i]).y};
        };
        const auto next =
            std::ranges::upper_bound(curve.seconds, from.count()) - curve.seconds.begin();
        const auto first = static_cast<std::size_t>(std::max<std::ptrdiff_t>(0, next - 1));
        ImVec2 last = point(first);
        for (std::size_t i = first + 1; i < curve.seconds.size() && last.x < box.max.x; ++i) {
            const ImVec2 at = point(i);
            if (at.x - last.x < 2 && i + 1 < curve.seconds.size()) continue;
            draw_dashed(last, {at.x, last.y}, fade(colour_of(fighter.side), 0.85), 1.3F);
            draw_dashed({at.x, last.y}, at, fade(colour_of(fighter.side), 0.85), 1.3F);
            last = at;
        }
    }
}

// Calls `piece` with each two neighbouring points in view and their places across.
void for_each_piece(const Lanes& lanes, const Timeline& timeline, const Luck& luck,
                    const auto& piece) {
    const auto time_of = [&](const CurvePoint& point) {
        return Seconds{timeline[point.event].time};
    };
    const auto x_of = [&](const CurvePoint& point) {
        return lanes.area.point(static_cast<float>(lanes.axis.position_of(time_of(point))), 0).x;
    };
    const Seconds shortest = lanes.time_of(px(4));
    auto last = std::ranges::lower_bound(luck.curve, lanes.axis.from(), {}, time_of);
    if (last != luck.curve.begin()) --last;
    for (auto point = last + 1; point != luck.curve.end() && time_of(*last) <= lanes.axis.to();
         ++point) {
        if (time_of(*point) < time_of(*last) + shortest && point + 1 != luck.curve.end()) continue;
        piece(*last, *point, x_of(*last), x_of(*point));
        last = point;
    }
}

float height_of(Box box, double chance) { return box.point(0, static_cast<float>(1 - chance)).y; }

// As on a chess site: the left side's share rises from the bottom and the right side's hangs from
// the top. What is between them is the other outcomes.
void draw_shares(const Lanes& lanes, Box box, const Luck& luck, const Goal& goal) {
    const Rgba ink = goal.is_left_win() ? colour::left : colour::good;
    const ImDrawListFlags flags =
        std::exchange(canvas().Flags, canvas().Flags & ~ImDrawListFlags_AntiAliasedFill);
    for_each_piece(lanes, lanes.playback.timeline(), luck,
                   [&](const CurvePoint& a, const CurvePoint& b, float left, float right) {
                       const auto band = [&](double a_low, double a_high, double b_low,
                                             double b_high, Rgba colour) {
                           canvas().AddQuadFilled({left, height_of(box, a_high)},
                                                  {right, height_of(box, b_high)},
                                                  {right, height_of(box, b_low)},
                                                  {left, height_of(box, a_low)}, colour);
                       };
                       band(0, a.chance().value, 0, b.chance().value, fade(ink, 0.34));
                       if (goal.is_left_win())
                           band(1 - a.share(Outcome::right), 1, 1 - b.share(Outcome::right), 1,
                                fade(colour::right, 0.24));
                       band(a.chance().low, a.chance().high, b.chance().low, b.chance().high,
                            fade(colour::white, 0.22));
                   });
    canvas().Flags = flags;
    fill({box.point(0, 0.5F), box.point(1, 0.5F) + ImVec2{0, 1}}, fade(colour::white, 0.16));
    for_each_piece(lanes, lanes.playback.timeline(), luck,
                   [&](const CurvePoint& a, const CurvePoint& b, float left, float right) {
                       canvas().AddLine({left, height_of(box, a.chance().value)},
                                        {right, height_of(box, b.chance().value)}, ink, px(1.7F));
                   });
}

} // namespace

void draw_hp_curves(const Lanes& lanes, Box box, const Branch& branch,
                    std::optional<FighterId> featured) {
    ImGui::SetCursorScreenPos(box.min);
    if (box.height() < px(8) ||
        !ImPlot::BeginPlot("##hp", box.size(),
                           ImPlotFlags_CanvasOnly | ImPlotFlags_NoInputs | ImPlotFlags_NoFrame))
        return;
    ImPlot::SetupAxes(nullptr, nullptr, ImPlotAxisFlags_NoDecorations,
                      ImPlotAxisFlags_NoDecorations);
    ImPlot::SetupAxesLimits(lanes.axis.from().count(), lanes.axis.to().count(), -0.02, 1.04,
                            ImPlotCond_Always);
    for (const Fighter& fighter : lanes.playback.timeline().fighters()) {
        const HpCurve& curve = lanes.playback.tracks().hp[index(fighter.id)];
        const auto at = [&](Seconds time) {
            return std::ranges::lower_bound(curve.seconds, time.count()) - curve.seconds.begin();
        };
        const auto first = std::max<std::ptrdiff_t>(0, at(lanes.axis.from()) - 1);
        const auto count = std::min(std::ssize(curve.seconds), at(lanes.axis.to()) + 1) - first;
        const auto every =
            std::max<std::ptrdiff_t>(1, count / static_cast<std::ptrdiff_t>(box.width() / 2 + 1));
        const bool faint = featured && featured != fighter.id;
        const ImVec4 colour = ImGui::ColorConvertU32ToFloat4(colour_of(fighter.side));
        ImPlot::SetNextLineStyle(colour * ImVec4{1, 1, 1, faint ? 0.3F : 1}, px(faint ? 1 : 1.6F));
        ImPlot::SetNextFillStyle(
            colour, 0.18F / static_cast<float>(lanes.playback.timeline().fighters().size()));
        ImPlot::PlotStairs(fmt::format("##{}", index(fighter.id)).c_str(), &curve.seconds[first],
                           &curve.share[first], static_cast<int>(count / every),
                           ImPlotStairsFlags_Shaded, 0, static_cast<int>(every * sizeof(double)));
    }
    if (branch.parent) draw_parents_hp(lanes, box, branch);
    ImPlot::EndPlot();
}

void draw_win_chance(const Lanes& lanes, Box box, const Branch& branch, const Luck* luck,
                     const Luck* parents, const Goal& goal) {
    fill(box, colour::well);
    if (!luck) return;
    probe::mark("win_chance", box);
    const Clip clip{box};
    box = box.inset(0, px(1));
    draw_shares(lanes, box, *luck, goal);
    if (parents)
        for_each_piece(lanes, branch.parent->timeline, *parents,
                       [&](const CurvePoint& a, const CurvePoint& b, float left, float right) {
                           if (b.event >= branch.fork)
                               draw_dashed({left, height_of(box, a.chance().value)},
                                           {right, height_of(box, b.chance().value)},
                                           fade(colour::white, 0.75), 1.3F);
                       });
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
