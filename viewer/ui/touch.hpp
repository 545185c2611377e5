// Fingers as input. A tap is a click, a long press is a resting mouse, and a drag scrolls, unless a
// control has claimed it. Two fingers pinch.
#pragma once

#include "viewer/ui/box.hpp"

#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

namespace rollscope::viewer {

enum class TouchPhase : std::uint8_t { down, move, up, cancel };

enum class DragAxis : std::uint8_t { across, down, both };

// What two fingers did since the last frame.
struct Pinch {
    ImVec2 centre;
    ImVec2 travel;    // of the centre
    float spread = 1; // over 1 as they part
};

// Each of these is about a box of the current window.

// A drag that begins there, and along that axis, is given to ImGui as one of the mouse.
void claim_drags(Box box, DragAxis axis = DragAxis::both);

// How far a drag or a flick that began there has gone since the last frame, if nothing else took
// it.
ImVec2 swipe_over(Box box);

std::optional<Pinch> pinch_over(Box box);

// The pointer was last moved by a finger.
bool by_touch();

// The pointer is the mouse, or a finger that is held down, so what is under it may explain itself.
bool pointer_rests();

// Turns touches into ImGui's mouse events and scrolling. A Gui has one.
class Touch {
public:
    void add(int finger, TouchPhase phase, ImVec2 position);

    // Before each frame. It takes the touches up to the next that begins or ends a gesture, so they
    // have the same effect however many come between two frames.
    void advance();

    bool needs_frames() const;

private:
    friend void claim_drags(Box box, DragAxis axis);
    friend ImVec2 swipe_over(Box box);
    friend std::optional<Pinch> pinch_over(Box box);
    friend bool pointer_rests();

    enum class Gesture : std::uint8_t {
        none,
        undecided, // one finger, which has not moved yet
        braking,   // the same, but on a list that was rolling, so it is no tap
        long_press,
        drag,
        swipe,
        flick, // the swipe rolls on after the finger has left
        pinch,
        spent, // nothing more happens until every finger is up
    };

    struct Report {
        int finger = 0;
        TouchPhase phase = TouchPhase::down;
        ImVec2 position;
    };

    struct Finger {
        int id = 0;
        ImVec2 position;
    };

    struct Claim {
        ImGuiID window = 0;
        Box box;
        DragAxis axis = DragAxis::both;
    };

    bool take(const Report& report); // false if it must wait for the next frame
    void press(const Report& report);
    void move(Finger& finger, ImVec2 to);
    void lift(bool cancelled);
    void begin_moving(ImVec2 to);
    void roll(float seconds);
    void scroll();
    bool began_in(Box box) const;

    std::deque<Report> waiting_;
    std::vector<Finger> fingers_; // in the order in which they came down
    std::vector<Claim> claims_;   // of the last frame
    Gesture gesture_ = Gesture::none;
    bool changed_ = false; // a gesture began or ended in this frame

    ImVec2 origin_;
    ImGuiID window_ = 0; // under the origin
    double pressed_at_ = 0;

    int axis_ = 1;         // of a swipe, as an index of ImVec2
    ImGuiID scrolled_ = 0; // the window that it moves, if any
    float travel_ = 0;     // in this frame
    float unscrolled_ = 0; // ImGui scrolls by whole units, and this is the rest
    float velocity_ = 0;
    Pinch pinch_;
};

} // namespace rollscope::viewer
