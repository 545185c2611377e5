// Dear ImGui's context as the product sets it up, and the pace at which it is given input.
#pragma once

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

    static bool has_waiting_input();

private:
    int frames_to_settle_ = 0;
    std::optional<double> waiting_since_; // by ImGui's clock, while some input is left waiting
};

} // namespace rollscope::viewer
