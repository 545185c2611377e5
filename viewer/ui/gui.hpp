// Dear ImGui's context as the product sets it up, and the pace at which it is given input.
#pragma once

#include "viewer/ui/touch.hpp"

#include <optional>

namespace rollscope::viewer {

class Gui {
public:
    Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    // Begins a frame with as much of the waiting input as it can act on. The rest waits, in order,
    // so input has the same effect however much of it comes between two frames.
    void begin_frame();

    // For each raw touch, in ImGui's units. The same touch must not also be given as a mouse.
    void touch(int finger, TouchPhase phase, ImVec2 position) {
        touch_.add(finger, phase, position);
    }

    // Also true while a gesture needs frames: a long press is being timed, or a flick still rolls.
    static bool has_waiting_input();

private:
    Touch touch_;
    int frames_to_settle_ = 0;
    std::optional<double> waiting_since_; // by ImGui's clock, while some input is left waiting
};

} // namespace rollscope::viewer
