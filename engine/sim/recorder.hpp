// The recorder policies: silent, tally, watch and full. Rules hand over events as functions that
// make them, which only the full recorder calls.
#pragma once

#include "engine/sim/rule.hpp"
#include "engine/sim/watch.hpp"
#include "engine/timeline/events.hpp"

#include <algorithm>
#include <vector>

namespace rollscope {

class Uncounted {
public:
    static void count_rolls(const RolledRule&, FighterRef, int /*count*/, const Threshold&,
                            bool /*success*/) {}
    static void credit(Account, std::int64_t Tally::Credits::*, std::int64_t /*amount*/) {}
    static void count(Counter, FighterRef, std::int64_t /*amount*/) {}
    static void count_status(FighterRef, const auto& /*key*/) {}
};

class SilentRecorder : public Uncounted {
public:
    static constexpr Notes notes = Notes::off;

    struct [[maybe_unused]] Scope {};

    static void emit(const auto& /*make*/) {}
    static void open(const auto& /*make*/) {}
    static void close() {}
    static Scope under_last(bool /*wanted*/ = true) { return {}; }
    static Time now() { return {}; }
    static void wait_until(Time) {}
};

class TallyRecorder : public SilentRecorder {
public:
    explicit TallyRecorder(Tally& tally) : tally_(&tally) {}

    void count_rolls(const RolledRule& rule, FighterRef lucky, int count, const Threshold& needed,
                     bool success) const {
        Tally::Rolls& rolls = tally_->rolls[index(lucky.side)][rule.tally_slot];
        rolls.count += count;
        rolls.successes += success ? 1 : 0;
        rolls.expected += needed.winners >> Tally::dropped_bits;
    }

    void credit(Account account, std::int64_t Tally::Credits::* what, std::int64_t amount) const {
        tally_->credits[index(account)].*what += amount;
    }

private:
    Tally* tally_;
};

class GoalRecorder : public SilentRecorder {
public:
    explicit GoalRecorder(GoalTally& goal_tally)
        : goal_tally_(&goal_tally), idle_(goal_tally.idle()) {}

    void count_rolls(const RolledRule& rule, FighterRef lucky, int count, const Threshold&,
                     bool success) const {
        if (idle_) [[likely]]
            return;
        if (wants(Counter::roll)) goal_tally_->add(Counter::roll, lucky, count, rule.rule.key);
        if (success && wants(Counter::success))
            goal_tally_->add(Counter::success, lucky, 1, rule.rule.key);
    }

    void credit(Account account, std::int64_t Tally::Credits::* what,
                std::int64_t /*amount*/) const {
        if (what == &Tally::Credits::uses && wants(Counter::cast)) goal_tally_->add_cast(account);
    }

    void count(Counter counter, FighterRef ref, std::int64_t amount) const {
        if (wants(counter)) goal_tally_->add(counter, ref, amount);
    }

    void count_status(FighterRef holder, const auto& key) const {
        if (wants(Counter::status)) [[unlikely]]
            goal_tally_->add(Counter::status, holder, 1, key());
    }

private:
    bool wants(Counter counter) const { return goal_tally_->wants(counter); }

    GoalTally* goal_tally_;
    bool idle_;
};

// It keeps the playback clock and the chain of causes, which are no part of a fight's state.
class FullRecorder : public Uncounted {
public:
    static constexpr Notes notes = Notes::on;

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

    [[gnu::noinline]] void emit(const auto& make) { append(make()); }

    // Emits an event without a cause, such as a turn, and makes it the cause of what follows.
    [[gnu::noinline]] void open(const auto& make) {
        close();
        append(make());
        cause_ = events_.size() - 1;
    }

    void close() { cause_.reset(); }

    Scope under_last(bool wanted = true) { return {*this, wanted ? events_.size() - 1 : cause_}; }
    Time now() const { return now_; }
    void wait_until(Time time) { now_ = std::max(now_, time); }

    std::size_t size() const { return events_.size(); }
    std::vector<Event> finish() && { return std::move(events_); }

private:
    void append(EventBody&& body);

    std::vector<Event> events_;
    Time now_{};
    std::optional<EventIndex> cause_;
};

} // namespace rollscope
