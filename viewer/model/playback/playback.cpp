#include "viewer/model/playback/playback.hpp"

#include "viewer/model/playback/event_times.hpp"

#include <algorithm>
#include <cmath>

namespace rollscope::viewer {
namespace {

// Sums of frame times differ in their last bits, so the playhead moves in whole microseconds.
constexpr double ticks_a_second = 1e6;
constexpr Seconds one_tick{1 / ticks_a_second};

constexpr Seconds run_up_to_first_blow{0.5};
constexpr double hurry = 4; // times the speed, for each step that waits

// The stops before a place, and those after it. Of several at one event, only the subject tells
// which is the place.
std::pair<std::span<const Stop>, std::span<const Stop>> split_at(std::span<const Stop> stops,
                                                                 const Stop& place) {
    const auto there = std::ranges::equal_range(stops, place.event, {}, &Stop::event);
    const auto exact = std::ranges::find(there, place);
    if (exact != there.end()) return {{stops.begin(), exact}, {exact + 1, stops.end()}};
    return {{stops.begin(), there.begin()}, {there.end(), stops.end()}};
}

} // namespace

Playback::Playback(std::shared_ptr<const Recording> recording) { load(std::move(recording)); }

void Playback::load(std::shared_ptr<const Recording> recording) {
    recording_ = std::move(recording);
    live_ = false;
    playhead_ = {};
    set_scene();
    notes_ = timeline().header().notes;
    set_moments(recording_->moments);
    set_swings({});
    selected_span_.reset();
    deselect();
    seek(Seconds{});
}

void Playback::grow(std::shared_ptr<const Recording> recording) {
    // A time that the reader filled in may have moved, now that it knows what comes next.
    const Seconds since_event = clock_ - Seconds{timeline()[playhead_.event].time};
    const bool longer = recording->timeline.size() > timeline().size();
    recording_ = std::move(recording);
    live_ = live_ || longer;
    Seconds time = Seconds{timeline()[playhead_.event].time} + since_event;
    if (playhead_.event + 1 < timeline().size())
        time = std::min<Seconds>(time, timeline()[playhead_.event + 1].time);
    if (std::chrono::abs(time - clock_) > one_tick) clock_ = playhead_.time = time;
    set_scene();
    set_moments(recording_->moments);
    set_swings({});
    if (longer && std::exchange(waiting_, false)) playing_ = true;
}

bool Playback::may_grow() const {
    return recording_->log && recording_->log->followed && !timeline().end();
}

void Playback::wait_at_end() {
    arrive_at({timeline().size() - 1});
    waiting_ = may_grow();
}

void Playback::set_moments(std::vector<Moment> moments) {
    moments_ = std::move(moments);
    holds_ = holds_for(*recording_, moments_, notes_);
}

void Playback::set_notes(std::vector<EventNote> notes) {
    notes_ = std::move(notes);
    holds_ = holds_for(*recording_, moments_, notes_);
}

void Playback::set_swings(std::span<const Swing> swings) {
    const TellingRolls& unmeasured = recording_->telling_rolls;
    telling_rolls_ =
        swings.empty()
            ? std::shared_ptr<const TellingRolls>{recording_, &unmeasured}
            : std::make_shared<const TellingRolls>(unmeasured.with_swings(timeline(), swings));
}

void Playback::play() {
    pause();
    if (playhead_.event + 1 == timeline().size() && is_live()) return wait_at_end();
    if (playhead_.event + 1 == timeline().size()) seek(Seconds{});
    selected_event_.reset();
    playing_ = true;
    // A fight opens with all of its first instant done, so play would never come to these.
    if (playhead_.time == timeline()[0].time)
        for (const Hold& hold : holds_between(0, playhead_.event)) hold_left_ += hold.length;
}

void Playback::pause() {
    playing_ = false;
    waiting_ = false;
    plays_span_ = false;
    due_.clear();
    hold_left_ = {};
}

void Playback::change_speed(int notches) {
    speed_ = std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(speed_) + notches, 0,
                                        std::ssize(speeds) - 1);
}

void Playback::set_holds(bool on) {
    holds_on_ = on;
    if (!on) hold_left_ = {};
}

std::span<const Hold> Playback::holds_between(EventIndex first, EventIndex last) const {
    if (!holds_on_) return {};
    const auto from = std::ranges::lower_bound(holds_, first, {}, &Hold::event);
    return {from, std::ranges::upper_bound(from, holds_.end(), last, {}, &Hold::event)};
}

void Playback::play_span(EventSpan span) {
    pause();
    selected_event_.reset();
    span.first == 0 ? to_start() : seek(span.first);
    due_.emplace_back(std::clamp(span.last, playhead_.event, timeline().size() - 1));
    playing_ = plays_span_ = true;
    for (const Hold& hold : holds_between(span.first, span.first)) hold_left_ = hold.length;
}

Seconds Playback::time_to_play(EventSpan span) const {
    const EventIndex first = std::min(span.first, timeline().size() - 1);
    const EventIndex last = std::clamp(span.last, first, timeline().size() - 1);
    Seconds length = (at_rest_after(last).time - start_of(first)) / speed();
    for (const Hold& hold : holds_between(first, last)) length += hold.length / hold_speed();
    return length;
}

void Playback::advance(Seconds elapsed) {
    while (playing_ && spend(elapsed)) {
    }
}

// Takes from `elapsed` the rest of a hold, or the way to the next hold or stop. False if it ran
// out.
bool Playback::spend(Seconds& elapsed) {
    if (holding()) {
        const Seconds left = hold_left_ / hold_speed();
        const bool over = elapsed + one_tick >= left;
        hold_left_ = over ? Seconds{} : hold_left_ - elapsed * hold_speed();
        elapsed = std::max(elapsed - left, Seconds{});
        return over;
    }
    const Stop stop = due_.empty() ? Stop{timeline().size() - 1} : due_.front();
    const auto waiting = static_cast<double>(due_.empty() ? 0 : due_.size() - 1);
    const double pace = speed() * std::max(1.0, hurry * waiting);
    const auto ahead = holds_between(playhead_.event + 1, stop.event);
    const bool rests =
        !ahead.empty() && waiting == 0 && (plays_span_ || ahead.front().event < stop.event);
    const Playhead next = rests
                              ? Playhead{ahead.front().event, timeline()[ahead.front().event].time}
                              : at_rest_after(stop.event);
    if (const Seconds reached = clock_ + elapsed * pace; reached + one_tick < next.time) {
        move_to(
            playhead_at(Seconds{std::round(reached.count() * ticks_a_second) / ticks_a_second}));
        clock_ = reached;
        return false;
    }
    elapsed = std::clamp((clock_ - next.time) / pace + elapsed, Seconds{}, elapsed);
    move_to(next);
    if (rests) {
        hold_left_ = ahead.front().length;
    } else if (due_.size() > 1) {
        due_.erase(due_.begin());
    } else if (due_.empty()) {
        wait_at_end();
    } else {
        arrive_at(stop);
    }
    return true;
}

Seconds Playback::start_of(EventIndex event) const {
    const Seconds time = timeline()[event].time;
    if (event > 0 || tracks().impacts.empty() || tracks().impacts.front().time > time) return time;
    return std::max(time - run_up_to_first_blow, Seconds{});
}

void Playback::set_scene() {
    scene_ = before_first_event() ? Scene::opening(timeline().header())
                                  : timeline().scene_after(playhead_.event);
}

// A move is recorded as it starts, and has happened only once the fighter is there.
Playhead Playback::at_rest_after(EventIndex event) const {
    Seconds time = timeline()[event].time;
    if (const Travel* travel = latest_of(tracks().travels, event);
        travel && event + 1 < timeline().size())
        time = std::clamp<Seconds>(travel->end, time, timeline()[event + 1].time);
    return {event, time};
}

Playhead Playback::playhead_at(Seconds time) const {
    time = std::clamp<Seconds>(time, start_of(0), timeline().length());
    return {last_event_by(timeline(), time), time};
}

void Playback::move_to(Playhead playhead) {
    const bool was_before = before_first_event();
    const EventIndex was_at = std::exchange(playhead_, playhead).event;
    if (playhead.event != was_at || was_before != before_first_event()) set_scene();
    clock_ = playhead.time;
}

// Play goes on from there, but a step is given up.
void Playback::jump_to(Playhead playhead) {
    if (!due_.empty()) pause();
    if (std::exchange(waiting_, false)) playing_ = true;
    hold_left_ = {};
    move_to(playhead);
}

void Playback::seek(Seconds time) { jump_to(playhead_at(time)); }

void Playback::seek(EventIndex event) {
    event = std::min(event, timeline().size() - 1);
    jump_to({event, timeline()[event].time});
}

void Playback::to_start() {
    selected_event_.reset();
    jump_to({0, start_of(0)});
}

void Playback::to_end() {
    playing_ || waiting_ ? wait_at_end() : arrive_at({timeline().size() - 1});
}

void Playback::arrive_at(const Stop& stop) {
    pause();
    move_to(at_rest_after(stop.event));
    selected_event_ = stop.subject;
    if (stop.subject) selected_fighter_.reset();
}

void Playback::step(Stride stride, Direction direction) {
    if (plays_span_ || waiting_) pause();
    const auto stops = recording_->stops.by(stride);
    if (direction == Direction::back) return step_back(stops);
    auto later =
        split_at(stops, due_.empty() ? Stop{playhead_.event, selected_event_} : due_.back()).second;
    if (before_first_event() && due_.empty()) later = stops;
    const Stop next = later.empty() ? Stop{timeline().size() - 1} : later.front();
    if (due_.empty() || due_.back() != next) due_.push_back(next);
    // A roll or a hit stays selected until the next is there, so that the inspector keeps still.
    if (!next.subject) selected_event_.reset();
    hold_left_ = {};
    playing_ = true;
    advance({});
}

void Playback::step_back(std::span<const Stop> stops) {
    if (due_.size() > 1) return due_.pop_back();
    Stop from{playhead_.event, selected_event_};
    if (!due_.empty())
        from = due_.front();
    else if (playhead_.time > at_rest_after(from.event).time)
        from = {from.event + 1};
    const auto earlier = split_at(stops, from).first;
    arrive_at(earlier.empty() ? Stop{} : earlier.back());
    if (earlier.empty() && start_of(0) < timeline()[0].time) to_start();
}

void Playback::inspect(EventIndex event) {
    event = std::min(event, timeline().size() - 1);
    arrive_at({recording_->causality.settled(timeline(), event), event});
    // A number is seen as it lands, though another of the hit's targets may still be sliding.
    if (timeline()[event].is<event::Damage>())
        move_to({playhead_.event, timeline()[playhead_.event].time});
}

void Playback::select(FighterId fighter) {
    selected_event_.reset();
    selected_fighter_ = fighter;
}

void Playback::deselect() {
    selected_event_.reset();
    selected_fighter_.reset();
}

std::optional<EventIndex> Playback::inspected() const {
    if (selected_event_ || before_first_event()) return selected_event_;
    if (!timeline().rolls().empty()) return telling_rolls_->at(playhead_.event);
    const HitMark* latest = latest_of(tracks().impacts, playhead_.event);
    return latest ? std::optional{latest->event} : std::nullopt;
}

const Block* Playback::block() const {
    const Block* latest = latest_of(tracks().blocks, playhead_.event);
    const auto& blocks = tracks().blocks;
    if (const std::size_t next = latest ? latest - blocks.data() + 1 : 0;
        next < blocks.size() && blocks[next].lone && playhead_.time > blocks[next].start)
        return &blocks[next];
    if (!latest || playhead_.time > latest->end) return nullptr;
    if (latest->lone) return latest;
    // The next turn or round can begin at the same time as this action ends.
    for (const auto* starts : {&tracks().turns, &tracks().rounds})
        if (const auto next = std::ranges::upper_bound(*starts, latest->event);
            next != starts->end() && *next <= playhead_.event)
            return nullptr;
    return latest;
}

const event::Decision* decision_behind(const Timeline& timeline, EventIndex event) {
    const auto cause = timeline[event].cause;
    if (cause && timeline[*cause].is<event::Decision>())
        return timeline[*cause].as<event::Decision>();
    if (const auto* move = timeline[event].as<event::Move>(); move && event > 0) {
        const auto* decision = timeline[event - 1].as<event::Decision>();
        return decision && decision->actor == move->target ? decision : nullptr;
    }
    const auto* action = timeline[event].as<event::Action>();
    if (!action || action->kind != ActionKind::cast) return nullptr;
    for (EventIndex i = event; i > 0 && !timeline[i].is<event::Round>(); --i)
        if (const auto* decision = timeline[i].as<event::Decision>();
            decision && decision->actor == action->actor)
            return decision;
    return nullptr;
}

} // namespace rollscope::viewer
