#include "viewer/model/jobs/clip_script.hpp"

#include "engine/base/text.hpp"
#include "engine/report/wording.hpp"
#include "viewer/model/playback/event_times.hpp"

#include <cmath>

namespace rollscope::viewer {
namespace {

constexpr Time clock_tick{100};

Time to_the_millisecond(Seconds time) { return Time{std::llround(time.count() * 1000)}; }

std::optional<double> plain_number(std::string text) {
    std::ranges::replace(text, ',', '.');
    if (text.find_first_not_of("0123456789.") != std::string::npos) return std::nullopt;
    return double_from(text);
}

} // namespace

Size usual_size(ClipFormat format, bool whole_window) {
    if (format == ClipFormat::png) return {1600, 900};
    return format == ClipFormat::mp4 || whole_window ? Size{1280, 720} : Size{800, 450};
}

ClipScript::ClipScript(Playback playback, ClipPlan plan)
    : plan_(std::move(plan)), playback_(std::move(playback)) {
    playback_.pause();
    if (!plan_.whole_window) playback_.deselect();
    if (plan_.format == ClipFormat::png) return;

    const auto notch_of = [](double speed) {
        return std::ranges::lower_bound(Playback::speeds, speed);
    };
    playback_.change_speed(static_cast<int>(notch_of(plan_.speed) - notch_of(playback_.speed())));
    playback_.play_span(plan_.span);
    playback_.advance({}); // the first frame has all of its instant, as the others do
    // A stranger's replay may last for years, which is more frames than can be counted.
    const Seconds length = std::min(playback_.time_to_play(plan_.span), 1000 * ClipPlan::longest);
    frames_ = static_cast<int>(
        std::ceil((length + ClipPlan::lingering).count() * frame_rate(plan_.format) - 1e-6));
}

std::optional<std::string> ClipScript::objection() const {
    if (length() <= ClipPlan::longest) return std::nullopt;
    return "this would last " + clock_text(length()) + ", and a clip lasts ten minutes at most";
}

void ClipScript::next_frame() {
    ++frame_;
    playback_.advance(Seconds{1} / frame_rate(plan_.format));
}

std::optional<EventSpan> action_at_hand(const Playback& playback) {
    const auto& actions = playback.tracks().actions;
    if (actions.empty()) return std::nullopt;
    const auto after = std::ranges::upper_bound(
        actions, playback.selected_event().value_or(playback.playhead().event));
    const EventIndex first = after == actions.begin() ? *after : *(after - 1);
    const auto stops = playback.recording()->stops.by(Stride::action);
    const auto result = std::ranges::lower_bound(stops, first, {}, &Stop::event);
    return EventSpan{first, result == stops.end() ? playback.timeline().size() - 1 : result->event};
}

EventIndex first_event_for(const Timeline& timeline, Seconds from) {
    const Time time = to_the_millisecond(from);
    const EventIndex next = first_event_from(timeline, time);
    if (next == 0 || (next < timeline.size() && timeline[next].time < time + clock_tick))
        return next;
    return first_event_from(timeline, timeline[next - 1].time);
}

EventIndex last_event_for(const Timeline& timeline, Seconds to) {
    const Time time = to_the_millisecond(to);
    const Time next =
        timeline[std::min(first_event_from(timeline, time), timeline.size() - 1)].time;
    return first_event_from(timeline, std::max(time + clock_tick, next + Time{1})) - 1;
}

std::optional<Seconds> read_clock(std::string_view text) {
    constexpr double most_seconds = 1e9;
    const auto parts = split(trimmed(text), ':');
    if (parts.empty() || parts.size() > 2) return std::nullopt;
    const auto seconds = plain_number(std::string{parts.back()});
    const auto minutes = parts.size() == 2 ? plain_number(std::string{parts.front()}) : 0.0;
    if (!seconds || !minutes || *minutes != std::floor(*minutes) ||
        (parts.size() == 2 && *seconds >= 60))
        return std::nullopt;
    return Seconds{std::min(*minutes * 60 + *seconds, most_seconds)};
}

} // namespace rollscope::viewer
