#include "viewer/ui/touch.hpp"

#include "viewer/ui/theme.hpp"

#include <imgui_internal.h>

#include <cmath>
#include <utility>

namespace rollscope::viewer {
namespace {

constexpr float tap_slop = 8; // in units of the interface, as are the speeds, by the second
constexpr float least_flick = 120;
constexpr float fastest_flick = 4'000;
constexpr float resting_flick = 20;
constexpr float least_finger_gap = 24; // nearer than this, a tremor would be a large zoom
constexpr double long_press_seconds = 0.45;
constexpr float velocity_memory_seconds = 0.04F;
constexpr float flick_decay_seconds = 0.28F;
constexpr ImVec2 nowhere{-FLT_MAX, -FLT_MAX};

// Null in a clip's context.
Touch* current_touch() { return static_cast<Touch*>(ImGui::GetIO().UserData); }

float length_of(ImVec2 line) { return std::hypot(line.x, line.y); }

void point_finger_at(ImVec2 position) {
    ImGuiIO& io = ImGui::GetIO();
    io.AddMouseSourceEvent(ImGuiMouseSource_TouchScreen);
    io.AddMousePosEvent(position.x, position.y);
    io.AddMouseSourceEvent(ImGuiMouseSource_Mouse);
}

void set_finger_button(bool down) {
    ImGuiIO& io = ImGui::GetIO();
    io.AddMouseSourceEvent(ImGuiMouseSource_TouchScreen);
    io.AddMouseButtonEvent(ImGuiMouseButton_Left, down);
    io.AddMouseSourceEvent(ImGuiMouseSource_Mouse);
}

// The window, or the nearest around it, that has more to show to a finger that goes that way.
ImGuiID scrollable_from(ImGuiID inner, int axis, float travel) {
    ImGuiID at_its_end = 0; // the finger may yet turn back
    for (const ImGuiWindow* window = ImGui::FindWindowByID(inner); window;
         window = (window->Flags & ImGuiWindowFlags_ChildWindow) ? window->ParentWindow : nullptr) {
        if (window->ScrollMax[axis] <= 0 || (window->Flags & ImGuiWindowFlags_NoScrollWithMouse))
            continue;
        if (travel > 0 ? window->Scroll[axis] > 0 : window->Scroll[axis] < window->ScrollMax[axis])
            return window->ID;
        if (at_its_end == 0) at_its_end = window->ID;
    }
    return at_its_end;
}

} // namespace

void Touch::add(int finger, TouchPhase phase, ImVec2 position) {
    waiting_.push_back({finger, phase, position});
}

bool Touch::needs_frames() const {
    return !waiting_.empty() || changed_ ||
           (gesture_ != Gesture::none && gesture_ != Gesture::spent);
}

void Touch::advance() {
    const ImGuiContext& context = *ImGui::GetCurrentContext();
    const bool undecided = gesture_ == Gesture::undecided || gesture_ == Gesture::braking;
    // ImGui has had a frame to find what is under the finger.
    if (undecided) window_ = context.HoveredWindow ? context.HoveredWindow->ID : 0;
    changed_ = false;
    travel_ = 0;
    pinch_ = {.centre = pinch_.centre};

    if (context.InputEventsQueue.empty())
        while (!waiting_.empty() && !changed_ && take(waiting_.front())) waiting_.pop_front();
    if (gesture_ == Gesture::undecided && waiting_.empty() && !changed_ &&
        ImGui::GetTime() - pressed_at_ >= long_press_seconds)
        gesture_ = Gesture::long_press;
    roll(context.IO.DeltaTime);
    scroll();
    claims_.clear();
}

bool Touch::take(const Report& report) {
    const auto finger = std::ranges::find(fingers_, report.finger, &Finger::id);
    if (report.phase == TouchPhase::move) {
        if (finger != fingers_.end()) move(*finger, report.position);
        return true;
    }
    // What has moved in this frame is shown before the gesture ends.
    if (travel_ != 0 || pinch_.travel != ImVec2{} || pinch_.spread != 1) return false;
    changed_ = true;
    if (finger != fingers_.end()) {
        // A finger that comes down twice was lifted unseen.
        const bool counted = finger - fingers_.begin() < 2;
        fingers_.erase(finger);
        if (counted) lift(report.phase != TouchPhase::up);
    }
    if (report.phase == TouchPhase::down) press(report);
    return true;
}

void Touch::press(const Report& report) {
    fingers_.push_back({report.finger, report.position});
    if (fingers_.size() == 1) {
        const ImGuiWindow* rolling =
            gesture_ == Gesture::flick && std::abs(velocity_) > px(least_flick)
                ? ImGui::FindWindowByID(scrolled_)
                : nullptr;
        gesture_ = rolling && rolling->OuterRectClipped.Contains(report.position)
                       ? Gesture::braking
                       : Gesture::undecided;
        origin_ = report.position;
        // The clock is still that of the last frame, which may be from before a long sleep.
        pressed_at_ = ImGui::GetTime() + ImGui::GetIO().DeltaTime;
        point_finger_at(origin_);
    } else if (fingers_.size() == 2) {
        if (gesture_ == Gesture::drag) set_finger_button(false);
        point_finger_at(nowhere);
        gesture_ = Gesture::pinch;
        pinch_.centre = (fingers_[0].position + fingers_[1].position) * 0.5F;
    }
}

void Touch::move(Finger& finger, ImVec2 to) {
    if (gesture_ == Gesture::pinch) {
        const auto apart = [&] {
            return std::max(px(least_finger_gap),
                            length_of(fingers_[0].position - fingers_[1].position));
        };
        const float before = apart();
        finger.position = to;
        const ImVec2 centre = (fingers_[0].position + fingers_[1].position) * 0.5F;
        pinch_.spread *= apart() / before;
        pinch_.travel += centre - std::exchange(pinch_.centre, centre);
        return;
    }
    const ImVec2 from = std::exchange(finger.position, to);
    if (gesture_ == Gesture::swipe)
        travel_ += to[axis_] - from[axis_];
    else if (gesture_ == Gesture::drag || gesture_ == Gesture::long_press)
        point_finger_at(to);
    else if (gesture_ != Gesture::spent && length_of(to - origin_) > px(tap_slop))
        begin_moving(to);
}

void Touch::begin_moving(ImVec2 to) {
    axis_ = std::abs(to.x - origin_.x) > std::abs(to.y - origin_.y) ? 0 : 1;
    const DragAxis along = axis_ == 0 ? DragAxis::across : DragAxis::down;
    if (std::ranges::any_of(claims_, [&](const Claim& claim) {
            return claim.window == window_ && claim.box.contains(origin_) &&
                   (claim.axis == along || claim.axis == DragAxis::both);
        })) {
        gesture_ = Gesture::drag;
        changed_ = true;
        set_finger_button(true);
        return point_finger_at(to);
    }
    // A list is seldom swiped straight.
    if (scrollable_from(window_, axis_, 0) == 0) axis_ = 1;
    gesture_ = Gesture::swipe;
    travel_ = to[axis_] - origin_[axis_];
    scrolled_ = scrollable_from(window_, axis_, travel_);
    velocity_ = unscrolled_ = 0;
    point_finger_at(nowhere);
}

void Touch::lift(bool cancelled) {
    const bool taps = gesture_ == Gesture::undecided && !cancelled;
    if (taps) set_finger_button(true);
    if (taps || gesture_ == Gesture::drag) set_finger_button(false);
    point_finger_at(nowhere);
    const bool flicks =
        gesture_ == Gesture::swipe && !cancelled && std::abs(velocity_) > px(least_flick);
    gesture_ = flicks ? Gesture::flick : fingers_.empty() ? Gesture::none : Gesture::spent;
}

void Touch::roll(float seconds) {
    if (gesture_ == Gesture::swipe && seconds > 0) {
        const float speed = std::clamp(travel_ / seconds, -px(fastest_flick), px(fastest_flick));
        velocity_ = std::lerp(speed, velocity_, std::exp(-seconds / velocity_memory_seconds));
    } else if (gesture_ == Gesture::flick) {
        const float kept = std::exp(-seconds / flick_decay_seconds);
        travel_ = velocity_ * flick_decay_seconds * (1 - kept);
        velocity_ *= kept;
        if (std::abs(velocity_) < px(resting_flick)) gesture_ = Gesture::none;
    }
}

void Touch::scroll() {
    ImGuiWindow* window = travel_ != 0 ? ImGui::FindWindowByID(scrolled_) : nullptr;
    if (!window) return;
    unscrolled_ -= travel_;
    const float step = std::round(unscrolled_);
    unscrolled_ -= step;
    const float wanted = window->Scroll[axis_] + step;
    const float reached = std::clamp(wanted, 0.0F, window->ScrollMax[axis_]);
    axis_ == 0 ? ImGui::SetScrollX(window, reached) : ImGui::SetScrollY(window, reached);
    if (reached != wanted && gesture_ == Gesture::flick) gesture_ = Gesture::none;
}

bool Touch::began_in(Box box) const {
    return ImGui::GetCurrentWindowRead()->ID == window_ && box.contains(origin_);
}

void claim_drags(Box box, DragAxis axis) {
    if (Touch* touch = current_touch())
        touch->claims_.push_back({ImGui::GetCurrentWindowRead()->ID, box, axis});
}

ImVec2 swipe_over(Box box) {
    const Touch* touch = current_touch();
    ImVec2 travel;
    if (touch && touch->scrolled_ == 0 && touch->began_in(box))
        travel[touch->axis_] = touch->travel_;
    return travel;
}

std::optional<Pinch> pinch_over(Box box) {
    const Touch* touch = current_touch();
    if (!touch || touch->gesture_ != Touch::Gesture::pinch || !touch->began_in(box))
        return std::nullopt;
    return touch->pinch_;
}

bool by_touch() { return ImGui::GetIO().MouseSource == ImGuiMouseSource_TouchScreen; }

bool pointer_rests() {
    const Touch* touch = current_touch();
    return !touch || !by_touch() || touch->gesture_ == Touch::Gesture::long_press ||
           touch->gesture_ == Touch::Gesture::drag;
}

} // namespace rollscope::viewer
