#include "viewer/replay/timeline/gestures.hpp"

#include "engine/report/wording.hpp"
#include "viewer/model/playback/event_times.hpp"
#include "viewer/ui/probe.hpp"
#include "viewer/ui/touch.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

constexpr float handle_reach = 6;

// If the mouse is on a handle of the selected span, the time of its other end.
std::optional<Seconds> opposite_end(const TrackArea& area) {
    const auto span = area.playback.selected_span();
    if (!span) return std::nullopt;
    const auto [start, end] = times_of(area.playback.timeline(), *span);
    const float to_start = std::abs(area.mouse.x - area.x_of(start));
    const float to_end = std::abs(area.mouse.x - area.x_of(end));
    if (std::min(to_start, to_end) > px(by_touch() ? finger_size / 2 : handle_reach))
        return std::nullopt;
    return to_start < to_end ? end : start;
}

void scrub_to(Playback& playback, Seconds time) {
    playback.pause();
    if (playback.selected_event()) playback.deselect();
    playback.seek(time);
}

void tell_of_ruler(const TrackArea& area) {
    const bool on_handle = opposite_end(area).has_value();
    ImGui::SetMouseCursor(on_handle ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_TextInput);
    tip(on_handle    ? "Drag to move this end of the span"
        : by_touch() ? "Tap twice to select a round and see its totals"
                     : "Drag to select a span and see its totals. Double-click for a round");
}

} // namespace

std::optional<Seconds> TimelineGestures::handle(const TrackArea& area, Box ruler,
                                                Playback& playback, TimeAxis& axis) {
    const ImGuiIO& io = ImGui::GetIO();
    const Box box = area.box;
    ImGui::SetCursorScreenPos(box.min);
    ImGui::InvisibleButton("timeline", {std::max(1.0F, box.width()), std::max(1.0F, box.height())},
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    probe::mark("timeline", {{box.min.x, ruler.max.y}, box.max});
    const double position = (io.MousePos.x - box.min.x) / std::max(1.0F, box.width());
    const double within = std::clamp(position, 0.0, 1.0);
    claim_drags(box, DragAxis::across);

    if (const auto pinch = pinch_over(box)) {
        axis.pan(axis.width() * (-pinch->travel.x / box.width()));
        axis.zoom(pinch->spread, (pinch->centre.x - box.min.x) / box.width());
    } else if (ImGui::IsItemActivated()) {
        press(area, ruler, playback, axis.time_at(within));
    } else if (ImGui::IsItemActive() && drag_ == Drag::pan) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
        axis.pan(axis.width() * (-io.MouseDelta.x / box.width()));
    } else if (ImGui::IsItemActive() && drag_ != Drag::done && ImGui::IsMousePosValid() &&
               ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(3))) {
        // Dragging past an edge scrolls, faster the farther out.
        axis.pan(axis.width() * (position - within) * std::min(io.DeltaTime, 0.05F) * 12);
        (drag_ == Drag::select) ? select_to(playback, axis.time_at(within))
                                : scrub_to(playback, axis.time_at(within));
    } else if (ImGui::IsItemDeactivated()) {
        // A click on the ruler is no span.
        if (drag_ == Drag::select && !selecting_) scrub_to(playback, axis.time_at(within));
    } else if (ImGui::IsItemHovered() && !ImGui::IsItemActive()) {
        if (io.MouseWheel != 0) axis.zoom(std::pow(1.25, io.MouseWheel), position);
        axis.pan(axis.width() * (-0.08 * io.MouseWheelH));
        if (area.hover.mark) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
        if (!ruler.contains(io.MousePos)) return axis.time_at(position);
        tell_of_ruler(area);
    }
    if (!ImGui::IsItemActive()) selecting_.reset();
    return std::nullopt;
}

void TimelineGestures::press(const TrackArea& area, Box ruler, Playback& playback, Seconds time) {
    const ImGuiIO& io = ImGui::GetIO();
    const bool on_ruler = ruler.contains(area.mouse);
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left) || io.KeyShift) {
        drag_ = Drag::pan;
    } else if (on_ruler && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
        drag_ = Drag::done;
        playback.select_span(round_at(*playback.recording(), time));
    } else if ((on_ruler && (!by_touch() || opposite_end(area))) || io.KeyCtrl) {
        // A finger on the ruler is after the playhead, unless it is on an end of the span.
        drag_ = Drag::select;
        anchor_ = opposite_end(area).value_or(time);
    } else {
        drag_ = Drag::scrub;
        area.hover.mark ? playback.inspect(*area.hover.event) : scrub_to(playback, time);
    }
}

// It pauses, or the view would follow the playhead away from under the mouse.
void TimelineGestures::select_to(Playback& playback, Seconds time) {
    playback.pause();
    selecting_ = {std::min(anchor_, time), std::max(anchor_, time)};
    playback.select_span(events_within(playback.timeline(), *selecting_));
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    ImGui::SetTooltip(
        "%s", fmt::format("{} to {}", clock_text(selecting_->start), clock_text(selecting_->end))
                  .c_str());
}

void handle_span_keys(Playback& playback) {
    const ImGuiIO& io = ImGui::GetIO();
    if (io.KeyCtrl || io.WantTextInput || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) return;
    const EventIndex here = playback.playhead().event;
    const EventSpan whole{0, playback.timeline().size() - 1};
    const EventSpan span = playback.selected_span().value_or(whole);
    if (ImGui::IsKeyPressed(ImGuiKey_I, false))
        playback.select_span(EventSpan{here, span.last >= here ? span.last : whole.last});
    if (ImGui::IsKeyPressed(ImGuiKey_O, false))
        playback.select_span(EventSpan{span.first <= here ? span.first : whole.first, here});
}

void draw_overview(Box box, const Playback& playback, TimeAxis& axis) {
    const auto share = [&](Seconds time) { return static_cast<float>(time / axis.length()); };
    clickable("overview", box.inset(0, -px(3)));
    claim_drags(box.inset(0, -px(3)), DragAxis::across);
    const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    if (ImGui::IsItemActive()) {
        const Seconds at = axis.length() * ((ImGui::GetMousePos().x - box.min.x) / box.width());
        if (!ImGui::IsItemActivated())
            axis.pan(axis.length() * (ImGui::GetIO().MouseDelta.x / box.width()));
        else if (at < axis.from() || at > axis.to())
            axis.pan(at - axis.time_at(0.5));
    }
    const auto part = [&](Seconds from, Seconds to, float least) {
        const Box slice = box.slice(share(from), share(to));
        return slice.inset(std::min(0.0F, slice.width() - px(least)) / 2, 0);
    };
    fill(box, colour::well, 3);
    fill(part(axis.from(), axis.to(), 8), lit ? colour::faint : colour::hovered, 3);
    if (const auto span = playback.selected_span()) {
        const auto [start, end] = times_of(playback.timeline(), *span);
        fill(part(start, end, 2).inset(0, box.height() * 0.3F), colour::muted);
    }
    fill(part(playback.playhead().time, playback.playhead().time, 2), colour::white);
}

} // namespace rollscope::viewer
