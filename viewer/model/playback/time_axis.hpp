// The stretch of a fight that the timeline shows, and its arithmetic of zooming and panning.
#pragma once

#include "engine/base/types.hpp"

namespace rollscope::viewer {

struct RulerStep {
    Seconds length{};
    int parts = 1; // into which lesser ticks cut it

    bool operator==(const RulerStep&) const = default;
};

// Positions are fractions of the timeline's width.
class TimeAxis {
public:
    static constexpr Seconds narrowest{0.5};
    static constexpr Seconds usual{20};

    explicit TimeAxis(Seconds length = Seconds{1});

    Seconds length() const { return length_; }
    Seconds from() const { return from_; }
    Seconds to() const { return from_ + width_; }
    Seconds width() const { return width_; }

    double position_of(Seconds time) const { return (time - from_) / width_; }
    Seconds time_at(double position) const { return from_ + width_ * position; }

    // A factor over 1 zooms in. The time under `position` stays there.
    void zoom(double factor, double position);
    void set_length(Seconds length); // what is in view stays, as far as it can
    void pan(Seconds by);
    void show_from(Seconds time);        // to the end
    void show(Seconds from, Seconds to); // with a margin at each end
    void fit() { zoom(width_ / length_, 0); }

    // Scrolls just enough to keep `time` clear of both edges.
    void reveal(Seconds time);

    // The least round step that cuts the view into `most_steps` or fewer.
    RulerStep ruler_step(double most_steps) const;

private:
    Seconds length_;
    Seconds width_;
    Seconds from_{};
};

} // namespace rollscope::viewer
