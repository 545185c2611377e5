#include "viewer/shell/frame_pace.hpp"

#include "viewer/ui/probe.hpp"

namespace rollscope::viewer {
namespace {

constexpr Seconds after_change{0.5}; // frames go on this long, for tooltips and scrolling
constexpr Seconds shortest_frame{1.0 / 120};
constexpr Seconds progress_frame{1.0 / 12};
constexpr Seconds look_at_reading{0.02};      // no frame is drawn for it
constexpr Seconds longest_step{0.5};          // a stall does not skip a stretch of the fight
constexpr std::int64_t frames_for_growth = 2; // a scroll bar takes its size in the second

} // namespace

bool FramePace::begin_frame(App& app, bool input) {
    const auto now = Clock::now();
    inputs_ += input ? 1 : 0;
    // A clip is of one fight, so nothing is reloaded while it is recorded.
    const std::size_t growths = app.session().growths();
    const bool changed = (!app.clip().recording() && app.poll()) || input;
    if (changed && (input || app.session().growths() == growths)) {
        quiet_frames_ = 0;
        last_change_ = now;
    } else if (changed) {
        // A log that grows under a paused playhead keeps no window awake.
        quiet_frames_ = std::min(quiet_frames_, frames_to_settle - frames_for_growth);
    }
    reading_ = app.session().reads_log();
    const Seconds elapsed = now - std::exchange(last_frame_, now);
    if (!awake_ && !changed && !app.working()) return false;
    app.session().playback().advance(std::min(elapsed, longest_step));
    return true;
}

void FramePace::end_frame(const App& app) {
    if (app.restless()) last_change_ = last_frame_;
    // The frame in which work ends may already have drawn its progress.
    if (std::exchange(working_, app.working()) && !working_) quiet_frames_ = 0;
    awake_ = ++quiet_frames_ < frames_to_settle || last_frame_ - last_change_ < after_change;
}

std::optional<Seconds> FramePace::rest(const App& app) const {
    if (awake_) return shortest_frame - (Clock::now() - last_frame_);
    if (reading_) return look_at_reading;
    return app.working() ? std::optional{progress_frame} : std::nullopt;
}

Value FramePace::probe_state(const App& app) const {
    Value state = app.probe_state();
    state.set("frame", ImGui::GetFrameCount())
        .set("inputs", inputs_)
        .set("quiet_frames", quiet_frames_);
    state.set("asleep", !rest(app)).set("boxes", probe::marks()).set("faults", probe::faults());
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    state.set("width", double{display.x}).set("height", double{display.y});
    return state;
}

} // namespace rollscope::viewer
