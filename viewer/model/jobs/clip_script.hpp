// What a clip or a picture shows: which stretch of the fight, and the playback at each frame.
#pragma once

#include "viewer/model/jobs/clip.hpp"
#include "viewer/model/playback/playback.hpp"

namespace rollscope::viewer {

struct ClipPlan {
    static constexpr Seconds longest{600};
    static constexpr Seconds lingering{1.5}; // of the last frame, so that a loop has an end

    std::filesystem::path path;
    ClipFormat format = ClipFormat::gif;
    EventSpan span; // a picture has none, and is of the playhead
    double speed = 1;
    Size size;
    bool whole_window = false;

    bool operator==(const ClipPlan&) const = default;
};

// Large enough to read, and for a clip small enough for a chat.
Size usual_size(ClipFormat format, bool whole_window);

// It plays a copy of the playback, so it has the same holds and notes and moves no other playhead.
class ClipScript {
public:
    ClipScript(Playback playback, ClipPlan plan);

    const ClipPlan& plan() const { return plan_; }
    Playback& playback() { return playback_; } // at the frame that is due

    int frames() const { return frames_; }
    Seconds length() const { return Seconds{frames_} / frame_rate(plan_.format); }
    std::optional<std::string> objection() const; // why it cannot be made

    bool ended() const { return frame_ == frames_; }
    double progress() const { return static_cast<double>(frame_) / frames_; }
    void next_frame();

private:
    ClipPlan plan_;
    Playback playback_;
    int frames_ = 1;
    int frame_ = 0;
};

// The action that is selected or was last begun, up to its result.
std::optional<EventSpan> action_at_hand(const Playback& playback);

// The shortest span that has both times in it. Each stands for the tenth of a second that it
// begins.
EventIndex first_event_for(const Timeline& timeline, Seconds from);
EventIndex last_event_for(const Timeline& timeline, Seconds to);

// As the clock shows it, "1:24.0", or in seconds.
std::optional<Seconds> read_clock(std::string_view text);

} // namespace rollscope::viewer
