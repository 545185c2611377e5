// The whole interface with no window behind it, so that a test decides what comes between frames.
#pragma once

#include "tests/support/fights.hpp"
#include "viewer/shell/app.hpp"
#include "viewer/ui/box.hpp"
#include "viewer/ui/gui.hpp"

namespace rollscope::test {

class Headless {
public:
    Headless(const std::string& scenario, const std::string& tab, ImVec2 size = {1600, 900},
             std::int64_t play_outs = 0);

    viewer::App& app() { return app_; }
    viewer::Playback& playback() { return app_.session().playback(); }
    Value state() const { return app_.probe_state(); }

    void frame();
    // Until all input is taken, the session has nothing more to do, and some more frames are drawn.
    void settle(int quiet_frames = 4);

    // These only queue their input. A control must be on show.
    static void press(ImGuiKeyChord keys);
    static void type(std::string_view ascii);
    static void point_at(const std::string& id);
    static void click(const std::string& id);

    // Each of these draws a frame for each move of the fingers, and settles once they are up.
    void tap(const std::string& id) { drag(box_of(id).centre(), {}); }
    void drag(ImVec2 from, ImVec2 by); // it rests before it lifts, so that nothing rolls on
    void pinch(ImVec2 centre, float from_apart, float to_apart, ImVec2 by = {});

    viewer::Gui& gui() { return gui_; }

    static viewer::Box box_of(const std::string& id);
    static bool shows(const std::string& id);

private:
    viewer::Gui gui_;
    viewer::App app_;
};

inline void click_and_settle(Headless& window, const std::string& id) {
    Headless::click(id);
    window.settle();
}

} // namespace rollscope::test
