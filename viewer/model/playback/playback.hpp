// The one playhead and the one selection that every panel follows.
#pragma once

#include "engine/report/story/totals.hpp"
#include "viewer/model/playback/holds.hpp"

#include <memory>

namespace rollscope::viewer {

// Several events can share a time, so a time alone does not say what has happened.
struct Playhead {
    EventIndex event = 0; // the last one that has happened
    Seconds time{};

    bool operator==(const Playhead&) const = default;
};

enum class Direction : std::uint8_t { back, forward };

class Playback {
public:
    static constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0};

    explicit Playback(std::shared_ptr<const Recording> recording);

    // Starts another fight from its beginning, with the same speed, stride and holding.
    void load(std::shared_ptr<const Recording> recording);

    // Takes a later reading of the same log. The playhead and the selection stay.
    void grow(std::shared_ptr<const Recording> recording);

    // Play that comes to the last event of a log with no end waits there, and goes on as it grows.
    bool may_grow() const;
    bool waiting() const { return waiting_; }
    void wait_at_end();
    bool is_live() const { return live_ && may_grow(); } // its file has been seen to change
    void expect_growth() { live_ = true; }

    const std::shared_ptr<const Recording>& recording() const { return recording_; }
    const Timeline& timeline() const { return recording_->timeline; }
    const Tracks& tracks() const { return recording_->tracks; }
    const Scene& scene() const { return scene_; }
    Playhead playhead() const { return playhead_; }
    // A log may open with a blow. Play then starts a moment before it, when nothing has happened.
    bool before_first_event() const { return playhead_.time < timeline()[0].time; }
    bool playing() const { return playing_; } // during a step and a hold too
    double speed() const { return speeds[speed_]; }

    void play(); // from the start again, if it is at the end and not live
    void pause();
    void toggle() { playing_ || waiting_ ? pause() : play(); }
    void change_speed(int notches);

    // Where it gets to depends on the sum of what has elapsed, and not on how that is cut up.
    void advance(Seconds elapsed);

    // Plays from the first event to the last and pauses, with the holds of both.
    void play_span(EventSpan span);
    Seconds time_to_play(EventSpan span) const; // at this speed, holds included

    // Whether play rests on moments and notes, and whether it is resting on one now.
    bool holds() const { return holds_on_; }
    void set_holds(bool on);
    bool holding() const { return hold_left_ > Seconds{}; }

    void seek(Seconds time);
    void seek(EventIndex event);
    void to_start();
    void to_end();

    Stride stride() const { return stride_; }
    void set_stride(Stride stride) { stride_ = stride; }

    // Forward it plays the next roll, hit, action or turn, and pauses on its result. Steps that are
    // asked for meanwhile follow, and hurry those before them. Back it goes to the last result.
    void step(Stride stride, Direction direction);

    // Selects the event, and pauses once all that it tells of has happened.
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
    void set_moments(std::vector<Moment> moments);

    // In order of event, as the user has edited them.
    std::span<const EventNote> notes() const { return notes_; }
    void set_notes(std::vector<EventNote> notes);

    // Measured swings then say which rolls are the most telling.
    void set_swings(std::span<const Swing> swings);
    bool has_swings() const { return telling_rolls_.get() != &recording_->telling_rolls; }
    const TellingRolls& telling_rolls() const { return *telling_rolls_; }

    // The selection, else the most telling roll of the latest action, once its outcome is seen. A
    // fight with no rolls has its latest blow instead.
    std::optional<EventIndex> inspected() const;

    // The action or follow-up that is playing at the playhead.
    const Block* block() const;

private:
    Seconds start_of(EventIndex event) const;
    void set_scene();
    Playhead at_rest_after(EventIndex event) const;
    Playhead playhead_at(Seconds time) const;
    void move_to(Playhead playhead);
    void jump_to(Playhead playhead);
    void arrive_at(const Stop& stop);
    void step_back(std::span<const Stop> stops);
    std::span<const Hold> holds_between(EventIndex first, EventIndex last) const;
    double hold_speed() const { return std::max(speed(), 1.0); }
    bool spend(Seconds& elapsed);

    std::shared_ptr<const Recording> recording_;
    Playhead playhead_;
    Seconds clock_{}; // the playhead's time before it is rounded
    Scene scene_;
    bool playing_ = false;
    bool waiting_ = false;
    bool live_ = false;
    std::size_t speed_ = 2;
    Stride stride_ = Stride::action;
    std::vector<Stop> due_; // the steps that are under way, in order
    bool plays_span_ = false;

    bool holds_on_ = true;
    std::vector<Hold> holds_;
    Seconds hold_left_{}; // at 1×

    std::optional<EventIndex> selected_event_;
    std::optional<FighterId> selected_fighter_;
    std::optional<EventSpan> selected_span_;
    std::vector<Moment> moments_;
    std::vector<EventNote> notes_;
    std::shared_ptr<const TellingRolls> telling_rolls_;
};

// The decision that an action or a move came of: its cause, or one that was made ahead of its turn.
const event::Decision* decision_behind(const Timeline& timeline, EventIndex event);

} // namespace rollscope::viewer
