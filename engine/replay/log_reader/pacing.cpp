// Times and durations for the events of a log that give none, at the pace of our own fights. An
// event's time depends only on the lines before it, unless a later time leaves it no room.
#include "engine/base/stopping.hpp"
#include "engine/replay/codec_keys.hpp"
#include "engine/replay/log_reader/draft.hpp"

#include <algorithm>
#include <cmath>

namespace rollscope::log_reader {
namespace {

constexpr Time after_round{450};
constexpr Time after_turn{250};
constexpr Time wind_up{500};
constexpr Time between_blows{220};
constexpr Time follow_through{550};
constexpr Time idling{650};
constexpr Time before_end{350};
constexpr std::array<Time, count_of<MoveKind>> move_times{Time{200}, Time{120}, Time{400}};
constexpr auto latest_time = std::chrono::duration_cast<Time>(Seconds{codec::longest_seconds});
constexpr auto longest_span = std::chrono::duration_cast<Time>(Seconds{codec::longest_duration});

// Of an action or a skill that follows one, which wind up; null for any other event.
Time* cast_duration(Event& event) {
    if (auto* action = std::get_if<event::Action>(&event.body)) return &action->duration;
    auto* trigger = std::get_if<event::Trigger>(&event.body);
    return trigger && trigger->kind == EntryKind::skill ? &trigger->duration : nullptr;
}

std::optional<FighterId> target_of_blow(const Event& event) {
    if (const auto* hit = event.as<event::Hit>()) return hit->target;
    if (const auto* roll = event.as<event::Roll>()) return roll->target;
    if (const auto* miss = event.as<event::Miss>()) return miss->target;
    if (const auto* damage = event.as<event::Damage>()) return damage->target;
    if (const auto* heal = event.as<event::Heal>()) return heal->target;
    return std::nullopt;
}

bool is_result(const Event& event) { return event.is<event::Damage, event::Heal, event::Miss>(); }

// Whether it is worth a moment of its own, when it is no part of an action.
bool is_seen(const Event& event) {
    if (const auto* status = event.as<event::Status>())
        return is_one_of(status->change, StatusChange::applied, StatusChange::ticked);
    return is_result(event) || event.is<event::Hit, event::Trigger, event::Arrival, event::Move,
                                        event::Departure, event::Revival, event::Defeat>();
}

class Pacer {
public:
    explicit Pacer(Draft& draft) : events_(draft.events), stated_(draft.stated) {}

    void run() {
        for (EventIndex i = 0; i < events_.size(); ++i) {
            stop_point();
            Event& event = events_[i];
            casts_.push_back(cast_duration(event) ? std::optional{i}
                             : event.cause        ? casts_[*event.cause]
                                                  : std::nullopt);
            const Time natural = std::min(std::max(now_, due(i)), latest_time);
            if (stated_[i].time)
                keep_to(i, natural);
            else
                event.time = natural;
            now_ = event.time;
            hold(i);
        }
        fit_durations();
    }

private:
    bool is_in_cast(EventIndex i) const { return casts_[i] && casts_[i] != i; }

    Time due(EventIndex i) {
        const Event& event = events_[i];
        if (is_in_cast(i)) return std::min(due_in_cast(event), deadline_);
        if (event.is<event::End>()) return clear_ + before_end;
        const bool is_opening_blow =
            !has_begun_ && (is_result(event) || event.is<event::Hit, event::Roll>());
        // The opening statuses and the filling of the bench take one moment in all.
        has_begun_ |= casts_[i] || is_result(event) ||
                      event.is<event::Round, event::Turn, event::Hit, event::Move>();
        if (is_opening_blow) return std::max(clear_, wind_up); // its maker must run up to it
        if (!has_begun_) return now_;
        if (casts_[i] || event.is<event::Round, event::Turn, event::Decision>()) return clear_;
        const bool is_loose = !event.cause || events_[*event.cause].is<event::Round, event::Turn>();
        return is_loose && (is_seen(event) || event.is<event::Roll>()) ? clear_ : now_;
    }

    // Blows on several targets land together, and those on one target in a row.
    Time due_in_cast(const Event& event) {
        if (event.is<event::ResourceChange, event::Cooldowns, event::Note>()) return now_;
        const auto target = target_of_blow(event);
        const bool is_next = target ? std::ranges::contains(struck_, *target)
                                    : !struck_.empty() && event.is<event::Roll, event::Trigger>();
        if (is_next || struck_.size() > limit::fighters) {
            landing_ = now_ + between_blows;
            struck_.clear();
        }
        if (target && is_result(event)) struck_.push_back(*target);
        return landing_;
    }

    // The events since the last stated time are hurried if this one leaves them too little.
    void keep_to(EventIndex i, Time natural) {
        const Time time = events_[i].time;
        if (time < now_) {
            const double scale = Seconds{time - anchor_} / Seconds{natural - anchor_};
            for (EventIndex k = unanchored_; k < i; ++k) {
                const auto since = static_cast<double>((events_[k].time - anchor_).count());
                events_[k].time = anchor_ + Time{std::llround(since * scale)};
            }
            clear_ = landing_ = time;
        }
        if (target_of_blow(events_[i])) landing_ = time;
        anchor_ = time;
        unanchored_ = i + 1;
    }

    void hold(EventIndex i) {
        Event& event = events_[i];
        if (Time* duration = cast_duration(event)) {
            const auto* action = event.as<event::Action>();
            const bool is_idle = action && action->kind != ActionKind::cast;
            if (!stated_[i].duration) *duration = is_idle ? idling : wind_up + follow_through;
            landing_ = now_ + std::min(wind_up, *duration / 2);
            clear_ = now_ + *duration;
            deadline_ = stated_[i].duration ? clear_ : latest_time;
            struck_.clear();
        } else if (auto* move = std::get_if<event::Move>(&event.body)) {
            const auto steps = move->kind == MoveKind::jump ? 1 : std::ssize(move->path);
            if (!stated_[i].duration)
                move->duration =
                    std::min<Time>(move_times[index(move->kind)] * steps, longest_span);
            clear_ = std::max(clear_, now_ + move->duration);
        } else if (event.is<event::Round, event::Turn>()) {
            clear_ = now_ + (event.is<event::Round>() ? after_round : after_turn);
        } else if (is_seen(event) && (!is_in_cast(i) || deadline_ == latest_time)) {
            // A blow of no action has no wind-up of its own, so the next needs room for one.
            const bool is_lone = is_result(event) && !casts_[i];
            clear_ = std::max(clear_, now_ + follow_through + (is_lone ? wind_up : Time{}));
        }
    }

    // A cast lasts until its last effect has been seen, but not into whatever comes next.
    void fit_durations() {
        std::optional<EventIndex> open;
        for (EventIndex i = 0; i < events_.size(); ++i) {
            const Event& event = events_[i];
            const bool is_next =
                casts_[i] == i || event.is<event::Round, event::Turn, event::End>();
            if (open && !stated_[*open].duration) {
                Time& duration = *cast_duration(events_[*open]);
                const Time since = event.time - events_[*open].time;
                if (is_next)
                    duration = std::min(duration, since);
                else if (casts_[i] == open && is_seen(event))
                    duration = std::clamp(since + follow_through, duration, longest_span);
            }
            if (is_next) open = casts_[i] == i ? casts_[i] : std::nullopt;
        }
    }

    std::vector<Event>& events_;
    const std::vector<StatedOfEvent>& stated_;
    std::vector<std::optional<EventIndex>> casts_; // that each event is, or is part of
    std::vector<FighterId> struck_;                // at `landing_`
    Time now_{};
    Time clear_{};   // when what is on stage is over
    Time landing_{}; // of the cast's blow
    Time deadline_ = latest_time;
    Time anchor_{}; // the last stated time
    EventIndex unanchored_ = 0;
    bool has_begun_ = false;
};

} // namespace

void pace(Draft& draft) { Pacer{draft}.run(); }

} // namespace rollscope::log_reader
