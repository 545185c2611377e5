#include "viewer/ui/chart.hpp"

#include <fmt/format.h>

#include <utility>

namespace rollscope::viewer {
namespace {

constexpr float tick_spacing = 30; // the least, on a vertical axis
constexpr float label_gap = 5;

ImVec2 pixel_in(Box area, AxisScale x, AxisScale y, ChartPoint point) {
    return area.point(static_cast<float>(x.position_of(point.x)),
                      static_cast<float>(1 - y.position_of(point.y)));
}

// Returns the plot area: what the labels leave of the box.
Box draw_axes(Box box, const Axis& x, const Axis& y) {
    const float height = font::small.pixels();
    float widest = 0;
    for (const AxisTick& tick : y.ticks)
        widest = std::max(widest, text_width(tick.label, font::small));
    Box area = box;
    if (!x.ticks.empty()) area.cut_bottom(height + px(label_gap));
    if (!y.ticks.empty()) area.cut_left(widest + px(label_gap));

    for (const auto& [value, label] : y.ticks) {
        const float down = std::floor(pixel_in(area, x.scale, y.scale, {0, value}).y);
        fill({{area.min.x, down}, {area.max.x, down + 1}}, colour::line);
        draw_text(Box::at({box.min.x, std::max(box.min.y, down - height / 2)}, {widest, height}),
                  label, colour::muted, font::small, Align::right);
    }
    // A label moves in from the edge of the box, and is left out if it would touch the last.
    float free_from = box.min.x;
    for (const auto& [value, label] : x.ticks) {
        const float width = text_width(label, font::small);
        const float left =
            std::min(pixel_in(area, x.scale, y.scale, {value, 0}).x - width / 2, box.max.x - width);
        if (left < free_from) continue;
        draw_text(Box::at({left, box.max.y - height}, {width, height}), label, colour::muted,
                  font::small);
        free_from = left + width + px(label_gap);
    }
    return area;
}

} // namespace

Axis numbered_axis(AxisScale scale, double step, std::string_view unit) {
    Axis axis{scale};
    for (const double value : scale.multiples_of(step))
        axis.ticks.emplace_back(value, fmt::format("{:g}{}", value, unit));
    return axis;
}

Axis percent_axis(AxisScale scale, float height) {
    return numbered_axis(scale,
                         scale.round_step(std::clamp(height / px(tick_spacing), 2.0F, 11.0F)), "%");
}

Chart::Chart(Box box, const Axis& x, const Axis& y)
    : x_(x.scale), y_(y.scale), area_(draw_axes(box, x, y)), clip_(area_) {}

ImVec2 Chart::pixel_of(ChartPoint point) const { return pixel_in(area_, x_, y_, point); }

std::optional<ChartPoint> Chart::hovered() const {
    const ImVec2 mouse = ImGui::GetMousePos();
    if (!ImGui::IsWindowHovered() || !area_.contains(mouse)) return std::nullopt;
    const ImVec2 position = (mouse - area_.min) / area_.size();
    return ChartPoint{x_.value_at(position.x), y_.value_at(1 - position.y)};
}

void Chart::line(std::span<const ChartPoint> points, Rgba colour, float thickness,
                 Stroke stroke) const {
    for (std::size_t i = 1; i < points.size(); ++i) {
        const ImVec2 from = pixel_of(points[i - 1]);
        const ImVec2 to = pixel_of(points[i]);
        if (stroke == Stroke::dashed)
            draw_dashed(from, to, colour, thickness);
        else
            canvas().AddLine(from, to, colour, px(thickness));
    }
}

void Chart::trace(std::span<const StepPoint> points, const auto& rise, const auto& run) const {
    if (points.empty()) return;
    const auto x_of = [&](double x) { return std::round(pixel_of({x, 0}).x); };
    const auto y_of = [&](double y) { return std::round(pixel_of({0, y}).y); };
    ImVec2 pen{x_of(points.front().x), y_of(points.front().high)};
    for (const StepPoint& point : points) {
        const float top = std::min(pen.y, y_of(point.high));
        const float bottom = std::max(pen.y, y_of(point.low));
        if (top == bottom && &point != &points.back()) continue;
        const float x = x_of(point.x);
        run(pen.x, x, pen.y);
        if (top != bottom) rise(x, top, bottom);
        pen = {x, y_of(point.after)};
    }
}

// Rectangles on whole pixels are sharper than smoothed lines, and several times quicker.
void Chart::steps(std::span<const StepPoint> points, Rgba colour, float thickness,
                  Stroke stroke) const {
    const float width = std::max(1.0F, std::round(px(thickness)));
    const ImVec2 offset = ImVec2{1, 1} * std::floor(width / 2);
    const auto draw = [&](ImVec2 from, ImVec2 to) {
        if (stroke == Stroke::dashed) return draw_dashed(from, to, colour, thickness);
        fill({from - offset, to - offset + ImVec2{width, width}}, colour);
    };
    trace(
        points, [&](float x, float top, float bottom) { draw({x, top}, {x, bottom}); },
        [&](float from, float to, float y) { draw({from, y}, {to, y}); });
}

void Chart::fill_under(std::span<const StepPoint> points, Rgba colour) const {
    const float floor = pixel_of({}).y;
    trace(
        points, [](float, float, float) {},
        [&](float from, float to, float y) { fill({{from, y}, {to, floor}}, colour); });
}

void Chart::band(std::span<const BandPoint> points, Rgba colour) const {
    // Smoothed edges would show as seams between the pieces.
    const ImDrawListFlags flags =
        std::exchange(canvas().Flags, canvas().Flags & ~ImDrawListFlags_AntiAliasedFill);
    for (std::size_t i = 1; i < points.size(); ++i) {
        const BandPoint& left = points[i - 1];
        const BandPoint& right = points[i];
        canvas().AddQuadFilled(pixel_of({left.x, left.high}), pixel_of({right.x, right.high}),
                               pixel_of({right.x, right.low}), pixel_of({left.x, left.low}),
                               colour);
    }
    canvas().Flags = flags;
}

void Chart::dot(ChartPoint point, float radius, Rgba colour) const {
    canvas().AddCircleFilled(pixel_of(point), px(radius), colour);
}

Box Chart::bar(BandPoint middle, double width, Rgba colour) const {
    Box box{pixel_of({middle.x - width / 2, middle.high}),
            pixel_of({middle.x + width / 2, middle.low})};
    box.min.y = std::min(box.min.y, box.max.y - px(1.5F));
    box.max.x = std::max(box.max.x, box.min.x + 1);
    fill(box, colour);
    return box;
}

} // namespace rollscope::viewer
