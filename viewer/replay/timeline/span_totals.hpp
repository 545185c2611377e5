// The selected span's damage and healing by fighter and source, beside the timeline's tracks.
#pragma once

#include "viewer/model/jobs/job.hpp"
#include "viewer/model/playback/playback.hpp"
#include "viewer/model/playback/span_rows.hpp"
#include "viewer/model/playback/time_axis.hpp"
#include "viewer/ui/box.hpp"

namespace rollscope::viewer {

class SpanTotals {
public:
    // For each frame. The sums are made again, on another thread, when the span changes.
    void follow(const Playback& playback);

    // There must be a selected span.
    void draw(Box box, Playback& playback, TimeAxis& axis) const;

    bool busy() const { return job_.busy(); }
    std::span<const SpanRow> rows() const { return rows_; }

private:
    std::shared_ptr<const Recording> recording_;
    std::optional<EventSpan> span_;
    Job<std::vector<SpanRow>> job_;
    std::vector<SpanRow> rows_; // those of the last span stay until the new ones come
};

} // namespace rollscope::viewer
