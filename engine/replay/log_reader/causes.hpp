// Works out what each event of a log is part of, and so who acts on whom where it does not say.
#pragma once

#include "engine/replay/log_reader/draft.hpp"

namespace rollscope::log_reader {

class Causes {
public:
    explicit Causes(const Draft& draft) : draft_(draft) {}

    // Gives the next event the cause, actor, source, target and key that it leaves out.
    void place(Event& event, Fields& given);

    // Once that event is the last of the draft.
    void note_last();

    // After a line that could not be read, what it might have told is not asked for.
    void lose_track() { is_lost_ = true; }

private:
    using Link = std::optional<EventIndex>;

    // Who does what to whom, in an action, a trigger, a hit or the tick of a status.
    struct Setting {
        std::optional<FighterId> actor;
        std::optional<FighterId> target;
        std::string key;
        std::string element;
    };

    Setting setting_of(Link cause) const;
    Link likely_cause(const Event& event, const Fields& given) const;
    Link cause_of_effect(const Setting& effect, bool harms) const;
    Link passed_roll() const;
    Link within() const;
    const HeldStatus* status_behind(std::optional<FighterId> target, std::string_view key) const;
    void fill(Event& event, Fields& given) const;
    void fill_fighter(FighterId& field, std::optional<FighterId> known, std::string_view key,
                      Fields& given, std::string_view advice = {}) const;

    const Draft& draft_;
    std::vector<Link> frames_; // of each event: the nearest of it and its causes with a Setting

    // What is still going on.
    Link turn_; // or the round, before its first turn
    Link decision_;
    Link action_;
    Link aside_; // a passive or a tick, which has one effect unless more bear its key
    Link hit_;
    Link damage_;
    bool aside_is_spent_ = false;
    bool is_lost_ = false;
};

} // namespace rollscope::log_reader
