// A recorded fight: its header, its events, and the Scene after any of them.
#pragma once

#include "engine/timeline/scene.hpp"

#include <span>

namespace rollscope {

class Timeline {
public:
    Timeline(Header header, std::vector<Event> events);

    const Header& header() const { return header_; }
    std::span<const Event> events() const { return events_; }
    const Event& operator[](EventIndex i) const { return events_[i]; }
    std::size_t size() const { return events_.size(); }
    Time length() const { return events_.empty() ? Time{} : events_.back().time; }
    const event::End* end() const; // null for a fight that was cut short

    // The Scene once event `i` has happened; it starts from the nearest keyframe.
    Scene scene_after(EventIndex i) const;

    // Every fighter by id, later arrivals included.
    std::span<const Fighter> fighters() const { return fighters_; }
    const Fighter& fighter(FighterId id) const { return fighters_[index(id)]; }

    // The event of each roll, by id.
    std::span<const EventIndex> rolls() const { return rolls_; }
    const event::Roll& roll(RollId id) const {
        return *events_[rolls_[index(id)]].as<event::Roll>();
    }

    // The nearest of event `i` and its causes that is one of `Bodies`. No game's chain of causes is
    // near `longest_chain`, which keeps work on every event linear in a replay with a longer one.
    template <class... Bodies>
    std::optional<EventIndex> enclosing(EventIndex i) const {
        constexpr int longest_chain = 128;
        std::optional at = i;
        for (int step = 0; at && step <= longest_chain; ++step, at = events_[*at].cause)
            if (events_[*at].is<Bodies...>()) return at;
        return std::nullopt;
    }

    // What came of a roll, by a look at the next few events: the first thing that it caused, else
    // the end of the hit that it is in, else what it picked. `Causality` follows a roll further.
    std::optional<EventIndex> result_of(EventIndex roll) const;

    // Prefers the owner's own card, since figures differ from one fighter to the next.
    const Card* card(EntryKind kind, std::string_view key, std::optional<FighterId> owner) const;

    // The card of an action, a trigger or a status event; null for the others.
    const Card* card_of(EventIndex i) const;

    const RuleEntry* rule(std::string_view key) const;

private:
    struct Keyframe {
        EventIndex before = 0;
        Scene scene;
    };

    Header header_;
    std::vector<Event> events_;
    std::vector<Fighter> fighters_;
    std::vector<EventIndex> rolls_;
    std::vector<Keyframe> keyframes_;
};

} // namespace rollscope
