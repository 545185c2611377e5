#include "viewer/model/playback/time_axis.hpp"

#include <algorithm>
#include <array>

namespace rollscope::viewer {

TimeAxis::TimeAxis(Seconds length)
    : length_(std::max(length, narrowest)), width_(std::min(length_, usual)) {}

void TimeAxis::zoom(double factor, double position) {
    const Seconds anchor = time_at(position);
    width_ = std::clamp(width_ / factor, narrowest, length_);
    pan(anchor - time_at(position));
}

void TimeAxis::set_length(Seconds length) {
    const bool whole = width_ >= length_;
    length_ = std::max(length, narrowest);
    width_ = whole ? length_ : std::min(width_, length_);
    pan({});
}

void TimeAxis::pan(Seconds by) { from_ = std::clamp(from_ + by, Seconds{}, length_ - width_); }

void TimeAxis::show_from(Seconds time) {
    fit();
    zoom(length_ / std::max(narrowest, length_ - time), 1);
}

void TimeAxis::show(Seconds from, Seconds to) {
    width_ = std::clamp((to - from) * 1.1, narrowest, length_);
    pan((from + to) / 2 - time_at(0.5));
}

// No step is finer than the tenths that the clock shows, and from a minute they go by minutes.
RulerStep TimeAxis::ruler_step(double most_steps) const {
    constexpr auto steps = std::to_array<std::pair<double, int>>({{0.1, 2},
                                                                  {0.2, 2},
                                                                  {0.5, 5},
                                                                  {1, 5},
                                                                  {2, 4},
                                                                  {5, 5},
                                                                  {10, 5},
                                                                  {15, 3},
                                                                  {30, 3},
                                                                  {60, 6},
                                                                  {120, 4},
                                                                  {300, 5},
                                                                  {600, 5},
                                                                  {900, 3},
                                                                  {1'800, 3}});
    const double least = width_.count() / std::max(1.0, most_steps);
    for (const auto& [seconds, parts] : steps)
        if (seconds >= least) return {Seconds{seconds}, parts};
    return {std::chrono::ceil<std::chrono::hours>(Seconds{least}), 2};
}

void TimeAxis::reveal(Seconds time) {
    constexpr double first = 0.1;
    constexpr double last = 0.7;
    pan(time - std::clamp(time, time_at(first), time_at(last)));
}

} // namespace rollscope::viewer
