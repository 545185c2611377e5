#include "viewer/ui/gui.hpp"

#include "engine/base/log.hpp"
#include "viewer/ui/display.hpp"
#include "viewer/ui/probe.hpp"

#include <imgui_internal.h>

#include <algorithm>

namespace rollscope::viewer {
namespace {

using InputEvents = std::vector<ImGuiInputEvent>;

// After Tab, or a click that opens a dialog, a field takes up to this many frames to get the
// keyboard, and ImGui drops whatever is typed in those.
constexpr int frames_for_focus = 2;
constexpr double double_click_seconds = 0.3;
constexpr float double_click_reach = 6;
constexpr float double_tap_reach = 24;

bool is_plain_key(const ImGuiInputEvent& event) {
    return event.Type == ImGuiInputEventType_Key && ImGui::IsNamedKey(event.Key.Key) &&
           !ImGui::IsLRModKey(event.Key.Key);
}

bool is_letter(const ImGuiInputEvent& event) { return event.Type == ImGuiInputEventType_Text; }
bool is_key_press(const ImGuiInputEvent& event) { return is_plain_key(event) && event.Key.Down; }
bool is_click(const ImGuiInputEvent& event) {
    return event.Type == ImGuiInputEventType_MouseButton;
}

// ImGui repeats a key for as long as it thinks that it is down, so a release must not wait its
// turn.
void hurry_releases(InputEvents& events) {
    for (auto event = events.begin(); event != events.end(); ++event) {
        const auto same_key = [&](const ImGuiInputEvent& other) {
            return is_plain_key(other) && other.Key.Key == event->Key.Key;
        };
        if (is_plain_key(*event) && !event->Key.Down &&
            std::none_of(events.begin(), event, same_key))
            std::rotate(events.begin(), event, event + 1);
    }
}

// A frame takes one letter, key or click, since it sees them as a set and not in their order.
InputEvents::iterator end_of_frame(InputEvents& events, bool settling) {
    const auto first = std::ranges::find_if(events, [](const ImGuiInputEvent& event) {
        return is_letter(event) || is_key_press(event) || is_click(event);
    });
    if (first == events.end()) return first;
    // A button that stayed down would drag, or repeat a step of a scrollbar.
    if (settling && (!is_click(*first) || first->MouseButton.Down)) return first;
    const bool types = is_key_press(*first) && first + 1 != events.end() && is_letter(first[1]);
    return first + (types ? 2 : 1);
}

} // namespace

Gui::Gui() {
    ImGuiContext& context = *ImGui::CreateContext();
    ImGuiIO& io = context.IO;
    io.UserData = &touch_;
    io.IniFilename = nullptr;
    io.ConfigInputTextCursorBlink = false; // a blinking cursor would keep the window awake

    // ImGui's aids for programmers are not for users. Its complaints go to the log and the probe.
    io.ConfigDebugHighlightIdConflicts = false;
    io.ConfigErrorRecoveryEnableAssert = false;
    io.ConfigErrorRecoveryEnableDebugLog = false;
    io.ConfigErrorRecoveryEnableTooltip = false;
    context.ErrorCallback = [](ImGuiContext*, void*, const char* complaint) {
        log::debug(complaint);
        probe::report(complaint);
    };
    context.ConfigNavWindowingKeyNext = context.ConfigNavWindowingKeyPrev = 0; // Ctrl+Tab
}

Gui::~Gui() { ImGui::DestroyContext(); }

// What waits stays in ImGui's own queue between frames, where ImGui looks to tell whether a key
// that is reported has changed.
void Gui::begin_frame() {
    touch_.advance();
    auto& queue = ImGui::GetCurrentContext()->InputEventsQueue;
    InputEvents events{queue.begin(), queue.end()};
    hurry_releases(events);
    const auto last = end_of_frame(events, frames_to_settle_ > 0);
    const auto enqueue = [&](const ImGuiInputEvent& event) { queue.push_back(event); };
    queue.resize(0);
    std::for_each(events.begin(), last, enqueue);
    // The time that a click has waited for slow frames is not the user's.
    ImGuiIO& io = ImGui::GetIO();
    const double now = ImGui::GetTime() + io.DeltaTime;
    io.MouseDoubleClickTime =
        static_cast<float>(double_click_seconds + now - waiting_since_.value_or(now));
    io.MouseDoubleClickMaxDist = by_touch() ? double_tap_reach : double_click_reach;
    ImGui::NewFrame();
    adapt_to_display();

    // ImGui may itself leave some for the next frame.
    const bool commanded =
        queue.empty() && last != events.begin() && (is_key_press(last[-1]) || is_click(last[-1]));
    frames_to_settle_ = commanded ? frames_for_focus : std::max(0, frames_to_settle_ - 1);
    std::for_each(last, events.end(), enqueue);
    waiting_since_ = queue.empty() ? std::nullopt : std::optional{waiting_since_.value_or(now)};
}

bool Gui::has_waiting_input() {
    const ImGuiContext& context = *ImGui::GetCurrentContext();
    return !context.InputEventsQueue.empty() ||
           static_cast<const Touch*>(context.IO.UserData)->needs_frames();
}

} // namespace rollscope::viewer
