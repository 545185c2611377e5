// A chart for one frame: its axes, and the lines, bands and bars that are drawn in their units.
#pragma once

#include "viewer/ui/chart_scale.hpp"
#include "viewer/ui/draw.hpp"

#include <optional>
#include <string>

namespace rollscope::viewer {

struct Tick {
    double value = 0;
    std::string label;
};

struct Axis {
    Scale scale;
    std::vector<Tick> ticks; // with none, the axis is not drawn and takes no room
};

// With a tick at each multiple of `step`, labelled with its number and `unit`.
Axis numbered_axis(Scale scale, double step, std::string_view unit = "");

// In percent, with as many round ticks as suit an axis of this many pixels.
Axis percent_axis(Scale scale, float height);

struct ChartPoint {
    double x = 0;
    double y = 0;
};

struct BandPoint {
    double x = 0;
    double low = 0;
    double high = 0;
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
    void band(std::span<const BandPoint> points, Rgba colour) const;
    void dot(ChartPoint point, float radius, Rgba colour) const;

    // However small its value, it is drawn large enough to see. Returns where it is.
    Box bar(BandPoint middle, double width, Rgba colour) const;

private:
    Scale x_;
    Scale y_;
    Box area_;
    Clip clip_;
};

} // namespace rollscope::viewer
