#include "viewer/model/document/sharing.hpp"

#include "engine/play/share.hpp"
#include "viewer/model/document/session.hpp"

namespace rollscope::viewer {

std::optional<SharedPlayhead> place_of(const Playback& playback) {
    const Timeline& timeline = playback.timeline();
    const auto [event, time] = playback.playhead();
    // A fight opens with all of its first instant done.
    const bool within_instant =
        event > 0 && event + 1 < timeline.size() && timeline[event + 1].time == timeline[0].time;
    if (time == timeline[0].time && !within_instant && !playback.selected_event())
        return std::nullopt;
    return SharedPlayhead{event, std::chrono::round<Time>(time), playback.selected_event()};
}

void go_to(Playback& playback, const SharedPlayhead& place) {
    playback.pause();
    if (!place.time) return playback.inspect(place.event);
    if (place.selected) playback.inspect(*place.selected);
    playback.seek(Seconds{*place.time});
    if (playback.playhead().event != place.event) playback.seek(place.event);
}

Checked<std::string> Session::share_code(OpensAt opens_at) const {
    const Branch& shown = branches_.current();
    const Timeline& timeline = shown.recording->timeline;
    const Checked<Scenario>& scenario = shown.recording->scenario;
    const auto place = opens_at == OpensAt::playhead ? place_of(playback_) : std::nullopt;
    if (const auto& log = shown.recording->log)
        return noted_log(log->text, shown.notes).and_then([&](const std::string& text) {
            return pack_log(text, place);
        });
    if (!scenario)
        return refuse({}, "this replay does not verify, so no code can play it; send its file");
    // The name that a branch is given anyway would only make the code longer.
    const bool named = shown.parent && shown.name != recorded_branch_name(timeline, shown.fork);
    return rollscope::share_code(*scenario, timeline,
                                 {.branch = named ? shown.name : timeline.header().branch,
                                  .notes = shown.notes,
                                  .playhead = place});
}

void Session::tell_if_changed(const Recording& fight) {
    if (const Warning* changed = changed_fight_in(fight.trust.warnings))
        tell({.bad = true,
              .title = "This fight has changed since it was shared",
              .lines = {changed->text}});
}

} // namespace rollscope::viewer
