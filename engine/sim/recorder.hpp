// The two recorders. Rules hand over events as functions that make them, which only the full
// recorder calls.
#pragma once

#include "engine/sim/derivation.hpp"
#include "engine/sim/explanation_budget.hpp"
#include "engine/sim/goal_tally.hpp"
#include "engine/sim/rule.hpp"
#include "engine/timeline/events.hpp"

#include <algorithm>
#include <vector>

namespace rollscope {

// It keeps no events, and counts for a tally, a goal, both or neither.
class QuietRecorder {
public:
    struct [[maybe_unused]] Scope {};

    QuietRecorder(Tally* tally, GoalTally* goal_tally)
        : tally_(tally), goal_tally_(goal_tally && !goal_tally->idle() ? goal_tally : nullptr) {}

    static void emit(const auto& /*make*/) {}
    static void open(const auto& /*make*/) {}
    static void close() {}
    static Scope under_last(bool /*wanted*/ = true) { return {}; }
    static Time now() { return {}; }
    static void wait_until(Time) {}

    bool has_goal() const { return goal_tally_ != nullptr; }

    void count_roll(const RolledRule& rule, Side lucky, const Threshold& needed,
                    bool success) const {
        if (!tally_) return;
        Tally::Rolls& rolls = tally_->rolls[index(lucky)][rule.tally_slot];
        ++rolls.count;
        rolls.successes += std::int64_t{success};
        rolls.expected += needed.winners >> Tally::dropped_bits;
    }

    void count_roll_for_goal(const RolledRule& rule, FighterRef lucky, bool success) const {
        if (goal_tally_) goal_tally_->add_roll(lucky, rule.key, success);
    }

    void credit(Account account, std::int64_t Tally::Credits::* what, std::int64_t amount) const {
        if (tally_) tally_->credits[index(account)].*what += amount;
        if (what == &Tally::Credits::uses && wants(Counted::cast)) goal_tally_->add_cast(account);
    }

    void count(Counted counted, const FighterRef& ref, std::int64_t amount, const auto& key) const {
        if (wants(counted)) [[unlikely]]
            goal_tally_->add(counted, ref, amount, key());
    }

    bool wants(Counted counted) const { return goal_tally_ && goal_tally_->wants(counted); }
    GoalTally& goal_tally() const { return *goal_tally_; } // if it `wants` anything

private:
    Tally* tally_;
    GoalTally* goal_tally_;
};

// It keeps the playback clock and the chain of causes, which are no part of a fight's state.
class FullRecorder {
public:
    // While it lives, new events have one event as their cause.
    class Scope {
    public:
        Scope(FullRecorder& recorder, std::optional<EventIndex> cause)
            : recorder_(&recorder), outer_(std::exchange(recorder.cause_, cause)) {}
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope() { recorder_->cause_ = outer_; }

    private:
        FullRecorder* recorder_;
        std::optional<EventIndex> outer_;
    };

    void emit(const auto& make) { append(make()); }

    // Emits an event without a cause, such as a turn, and makes it the cause of what follows.
    void open(const auto& make) {
        close();
        append(make());
        cause_ = events_.size() - 1;
    }

    void close() { cause_.reset(); }

    Scope under_last(bool wanted = true) { return {*this, wanted ? events_.size() - 1 : cause_}; }
    Time now() const { return now_; }
    void wait_until(Time time) { now_ = std::max(now_, time); }

    static bool has_goal() { return false; }
    static void count_roll(const RolledRule&, Side, const Threshold&, bool /*success*/) {}
    static void count_roll_for_goal(const RolledRule&, FighterRef, bool /*success*/) {}
    static void credit(Account, std::int64_t Tally::Credits::*, std::int64_t /*amount*/) {}
    static void count(Counted, FighterRef, std::int64_t /*amount*/, const auto& /*key*/) {}

    // The explanation that several decisions in a row are adding to.
    std::optional<event::Decision>& draft() { return draft_; }

    std::size_t size() const { return events_.size(); }
    std::vector<Event> finish() && { return std::move(events_); }

private:
    void append(EventBody&& body);

    std::vector<Event> events_;
    ExplanationBudget explanations_;
    Time now_{};
    std::optional<EventIndex> cause_;
    std::optional<event::Decision> draft_;
};

template <Notes Noted>
using RecorderOf = std::conditional_t<Noted == Notes::on, FullRecorder&, QuietRecorder>;

} // namespace rollscope
