#include "viewer/model/playback/playback.hpp"

#include <algorithm>

namespace rollscope::viewer {

Playback::Playback(std::shared_ptr<const Recording> recording) { load(std::move(recording)); }

void Playback::load(std::shared_ptr<const Recording> recording) {
    recording_ = std::move(recording);
    playhead_ = {};
    scene_ = timeline().scene_after(0);
    moments_ = recording_->moments;
    notes_ = timeline().header().notes;
    selected_span_.reset();
    deselect();
    seek(Seconds{});
}

void Playback::play() {
    if (playhead_.event + 1 == timeline().size()) seek(Seconds{});
    selected_event_.reset();
    playing_ = true;
}

void Playback::change_speed(int notches) {
    speed_ = std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(speed_) + notches, 0,
                                        std::ssize(speeds) - 1);
}

void Playback::advance(Seconds elapsed) {
    if (!playing_) return;
    seek(playhead_.time + elapsed * speed());
    if (playhead_.time >= Seconds{timeline().length()}) pause();
}

void Playback::move_to(Playhead playhead) {
    if (playhead.event != playhead_.event) scene_ = timeline().scene_after(playhead.event);
    playhead_ = playhead;
}

void Playback::seek(Seconds time) {
    const auto events = timeline().events();
    time = std::clamp<Seconds>(time, events.front().time, events.back().time);
    const auto after =
        std::ranges::upper_bound(events, time, {}, [](const Event& e) { return Seconds{e.time}; });
    move_to({static_cast<EventIndex>(after - events.begin() - 1), time});
}

void Playback::seek(EventIndex event) {
    event = std::min(event, timeline().size() - 1);
    move_to({event, timeline()[event].time});
}

void Playback::to_start() {
    selected_event_.reset();
    seek(EventIndex{0});
}

void Playback::to_end() {
    selected_event_.reset();
    pause();
    seek(timeline().size() - 1);
}

void Playback::step(Stride stride, Direction direction) {
    pause();
    const std::span<const EventIndex> stops = stride == Stride::roll     ? timeline().rolls()
                                              : stride == Stride::action ? tracks().actions
                                                                         : tracks().turns;
    // From a selected roll the next roll is its neighbour, even if the playhead is on its result.
    const bool from_selection = stride == Stride::roll && selected_event_ &&
                                Seconds{timeline()[*selected_event_].time} == playhead_.time;
    const EventIndex from = from_selection ? *selected_event_ : playhead_.event;
    auto stop = std::ranges::upper_bound(stops, from);
    if (direction == Direction::back) {
        if (playhead_.time == Seconds{timeline()[from].time})
            stop = std::ranges::lower_bound(stops, from);
        if (stop == stops.begin()) return to_start();
        --stop;
    } else if (stop == stops.end()) {
        return to_end();
    }
    selected_event_.reset();
    stride == Stride::roll ? inspect(*stop) : seek(*stop);
}

void Playback::inspect(EventIndex event) {
    pause();
    seek(event);
    selected_fighter_.reset();
    selected_event_ = deciding_roll(timeline(), playhead_.event).value_or(playhead_.event);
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
    if (selected_event_) return selected_event_;
    const auto rolls = timeline().rolls();
    for (auto roll = std::ranges::upper_bound(rolls, playhead_.event); roll != rolls.begin();)
        if (timeline()[*--roll].as<event::Roll>()->in_doubt()) return *roll;
    return std::nullopt;
}

const Block* Playback::block() const {
    const auto& blocks = tracks().blocks;
    const auto after = std::ranges::upper_bound(blocks, playhead_.event, {}, &Block::event);
    if (after == blocks.begin() || playhead_.time > (after - 1)->end) return nullptr;
    // The next turn or round can begin at the same time as this action ends.
    for (const auto* starts : {&tracks().turns, &tracks().rounds})
        if (const auto next = std::ranges::upper_bound(*starts, (after - 1)->event);
            next != starts->end() && *next <= playhead_.event)
            return nullptr;
    return &*(after - 1);
}

std::optional<EventIndex> deciding_roll(const Timeline& timeline, EventIndex event) {
    if (timeline[event].is<event::Roll>()) return event;
    const auto cause = timeline[event].cause;
    if (!cause) return std::nullopt;
    if (timeline[*cause].is<event::Roll>()) return cause;
    if (!timeline[*cause].is<event::Hit>()) return std::nullopt;
    for (EventIndex i = event; --i > *cause;)
        if (timeline[i].is<event::Roll>() && timeline[i].cause == cause) return i;
    const auto shared = timeline[*cause].cause; // by the hits on several targets
    return shared && timeline[*shared].is<event::Roll>() ? shared : std::nullopt;
}

const event::Decision* decision_behind(const Timeline& timeline, EventIndex event) {
    const auto cause = timeline[event].cause;
    if (cause && timeline[*cause].is<event::Decision>())
        return timeline[*cause].as<event::Decision>();
    const auto* action = timeline[event].as<event::Action>();
    if (!action || action->kind != ActionKind::cast) return nullptr;
    for (EventIndex i = event; i > 0 && !timeline[i].is<event::Round>(); --i)
        if (const auto* decision = timeline[i].as<event::Decision>();
            decision && decision->actor == action->actor)
            return decision;
    return nullptr;
}

std::vector<EventIndex> fellow_rolls(const Timeline& timeline, EventIndex roll) {
    const auto fellow = [&](EventIndex i) {
        return timeline[i].is<event::Roll>() && timeline[i].cause == timeline[roll].cause;
    };
    EventIndex first = roll;
    while (first > 0 && fellow(first - 1)) --first;
    std::vector<EventIndex> rolls;
    for (EventIndex i = first; i < timeline.size() && fellow(i); ++i) rolls.push_back(i);
    return rolls;
}

} // namespace rollscope::viewer
