// A chart for one frame: its axes, and the lines, bands and bars that are drawn in their units.
#pragma once

#include "viewer/ui/chart_scale.hpp"
#include "viewer/ui/draw.hpp"

#include <optional>
#include <string>

namespace rollscope::viewer {

struct AxisTick {
    double value = 0;
    std::string label;
};

struct Axis {
    AxisScale scale;
    std::vector<AxisTick> ticks; // with none, the axis is not drawn and takes no room
};

// With a tick at each multiple of `step`, labelled with its number and `unit`.
Axis numbered_axis(AxisScale scale, double step, std::string_view unit = "");

// In percent, with as many round ticks as suit an axis of this many pixels.
Axis percent_axis(AxisScale scale, float height);

struct ChartPoint {
    double x = 0;
    double y = 0;
};

struct BandPoint {
    double x = 0;
    double low = 0;
    double high = 0;
};

// At `x` a stepped line goes as low and as high as these, and leaves at `after`.
struct StepPoint {
    double x = 0;
    double low = 0;
    double high = 0;
    double after = 0;
};

enum class Stroke : bool { solid, dashed };

// Nothing is drawn outside its plot area while it lives.
class Chart {
public:
    // Draws the labels of both axes inside `box`, and a grid line at each tick of `y`.
    Chart(Box box, const Axis& x, const Axis& y);

    ImVec2 pixel_of(ChartPoint point) const;
    std::optional<ChartPoint> hovered() const; // where the mouse is

    void line(std::span<const ChartPoint> points, Rgba colour, float thickness,
              Stroke stroke = Stroke::solid) const;
    void steps(std::span<const StepPoint> points, Rgba colour, float thickness,
               Stroke stroke = Stroke::solid) const;
    void fill_under(std::span<const StepPoint> points, Rgba colour) const;
    void band(std::span<const BandPoint> points, Rgba colour) const;
    void dot(ChartPoint point, float radius, Rgba colour) const;

    // However small its value, it is drawn large enough to see. Returns where it is.
    Box bar(BandPoint middle, double width, Rgba colour) const;

private:
    // Calls `rise(x, top, bottom)` and `run(from, to, y)` in whole pixels, for each step that
    // shows.
    void trace(std::span<const StepPoint> points, const auto& rise, const auto& run) const;

    AxisScale x_;
    AxisScale y_;
    Box area_;
    Clip clip_;
};

} // namespace rollscope::viewer
