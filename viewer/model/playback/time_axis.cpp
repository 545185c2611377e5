#include "viewer/model/playback/time_axis.hpp"

#include <algorithm>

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

void TimeAxis::reveal(Seconds time) {
    constexpr double first = 0.1;
    constexpr double last = 0.7;
    pan(time - std::clamp(time, time_at(first), time_at(last)));
}

} // namespace rollscope::viewer
