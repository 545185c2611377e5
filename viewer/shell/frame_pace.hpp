// When a frame is drawn, on the desktop and in a browser alike. Paused and untouched, none is.
#pragma once

#include "viewer/shell/app.hpp"

namespace rollscope::viewer {

constexpr int frames_to_settle = 4;

class FramePace {
public:
    // Takes finished work, and moves the fight on. False if that leaves nothing new to draw.
    bool begin_frame(App& app, bool input);
    void end_frame(const App& app);

    // Until the next frame is due. Nothing while only input or a changed file would make it so.
    std::optional<Seconds> rest(const App& app) const;

    Value probe_state(const App& app) const; // with the last frame's controls

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point last_frame_ = Clock::now();
    Clock::time_point last_change_ = last_frame_;
    std::int64_t inputs_ = 0;
    std::int64_t quiet_frames_ = 0;
    bool awake_ = true;
    bool reading_ = false;
    bool working_ = false;
};

} // namespace rollscope::viewer
