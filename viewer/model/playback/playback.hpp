// The one playhead and the one selection that every panel follows.
#pragma once

#include "engine/report/story/totals.hpp"
#include "viewer/model/playback/tracks.hpp"

#include <memory>

namespace rollscope::viewer {

// Several events can share a time, so a time alone does not say what has happened.
struct Playhead {
    EventIndex event = 0; // the last one that has happened
    Seconds time{};

    bool operator==(const Playhead&) const = default;
};

enum class Stride : std::uint8_t { roll, action, turn };
enum class Direction : std::uint8_t { back, forward };

class Playback {
public:
    static constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0};

    explicit Playback(std::shared_ptr<const Recording> recording);

    // Starts another fight from its beginning, at the same speed.
    void load(std::shared_ptr<const Recording> recording);

    const std::shared_ptr<const Recording>& recording() const { return recording_; }
    const Timeline& timeline() const { return recording_->timeline; }
    const Tracks& tracks() const { return recording_->tracks; }
    const Scene& scene() const { return scene_; }
    Playhead playhead() const { return playhead_; }
    bool playing() const { return playing_; }
    double speed() const { return speeds[speed_]; }

    void play(); // from the start again, if it is at the end
    void pause() { playing_ = false; }
    void toggle() { playing_ ? pause() : play(); }
    void change_speed(int notches);
    void advance(Seconds elapsed);

    void seek(Seconds time);
    void seek(EventIndex event);
    void to_start();
    void to_end();

    // Pauses on the next roll, action or turn; past the last one, at the end.
    void step(Stride stride, Direction direction);

    // Pauses on the event and selects it, or the roll that decided it.
    void inspect(EventIndex event);
    void select(FighterId fighter);
    void deselect();

    std::optional<EventIndex> selected_event() const { return selected_event_; }
    std::optional<FighterId> selected_fighter() const { return selected_fighter_; }

    // A stretch of the fight, for its totals or a clip. It stays while the fight plays.
    std::optional<EventSpan> selected_span() const { return selected_span_; }
    void select_span(std::optional<EventSpan> span) { selected_span_ = span; }

    // In order of event. The turning points are among them once the luck is measured.
    std::span<const Moment> moments() const { return moments_; }
    void set_moments(std::vector<Moment> moments) { moments_ = std::move(moments); }

    // In order of event, as the user has edited them.
    std::span<const EventNote> notes() const { return notes_; }
    void set_notes(std::vector<EventNote> notes) { notes_ = std::move(notes); }

    // The selection, else the latest roll whose outcome was in doubt.
    std::optional<EventIndex> inspected() const;

    // The action or follow-up that is playing at the playhead.
    const Block* block() const;

private:
    void move_to(Playhead playhead);

    std::shared_ptr<const Recording> recording_;
    Playhead playhead_;
    Scene scene_;
    bool playing_ = false;
    std::size_t speed_ = 2;
    std::optional<EventIndex> selected_event_;
    std::optional<FighterId> selected_fighter_;
    std::optional<EventSpan> selected_span_;
    std::vector<Moment> moments_;
    std::vector<EventNote> notes_;
};

// The last roll that led to the event, if any did.
std::optional<EventIndex> deciding_roll(const Timeline& timeline, EventIndex event);

// The decision that an action or a move came of: its cause, or one that was made ahead of its turn.
const event::Decision* decision_behind(const Timeline& timeline, EventIndex event);

// The rolls that were made together with this one, such as a hit's dodge, block and critical.
std::vector<EventIndex> fellow_rolls(const Timeline& timeline, EventIndex roll);

} // namespace rollscope::viewer
