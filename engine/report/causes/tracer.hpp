// The pass over a fight's events that ties rolls to what they decided.
//
// A recorded cause says only what an event came under. Some rolls are the cause of their outcome,
// but most come before it, under the same cause: a hit's dodge, block and critical before its
// damage, or a monster's draw of a target before its action. Those wait for the next event there.
#pragma once

#include "engine/report/causes/causality.hpp"

#include <algorithm>
#include <map>

namespace rollscope {

// Whether `next` only carries `event` through: the points that a status takes, or the fall of a
// fighter whose HP a hit has just taken.
bool is_aftermath(const Timeline& timeline, EventIndex event, EventIndex next);

class Causality::Tracer {
public:
    Tracer(Causality& causality, const Timeline& timeline)
        : links_(causality.links_), grouped_(causality.grouped_), timeline_(timeline) {}

    void run();

private:
    using Rolls = std::vector<EventIndex>;

    // The rolls under one cause.
    struct Siblings {
        Rolls waiting;
        Rolls shared; // they hold for all that follows under it
        RollGroup shared_group;
        std::optional<EventIndex> decided; // the last event that waiting rolls went to
        bool opening = true;               // only rolls and costs have come so far
    };

    static Rolls those_of(const Rolls& rolls, const auto& wanted) {
        Rolls found;
        std::ranges::copy_if(rolls, std::back_inserter(found), wanted);
        return found;
    }

    const event::Roll& roll_at(EventIndex at) const { return *timeline_[at].as<event::Roll>(); }
    RollGroup group(const Rolls& rolls);
    void give(const Rolls& rolls);

    void hold_back(const event::Roll& roll);
    void take_waiting(Siblings& siblings);
    bool decides(const event::Roll& roll, const Siblings& siblings) const;
    bool repeats(EventIndex decided) const;
    void share(Siblings& siblings, const Rolls& rolls);
    void pass_result_up();
    void follow_outcomes();

    // These tie an event to rolls that were made long before it, under another cause.
    void trace(const event::Round& round);
    void trace(const event::Turn& turn);
    void trace(const event::Decision& decision);
    void trace(const event::Action& action);
    void trace(const event::Status& status);
    void trace(const event::Damage& damage) { wounded_[damage.target] = at_; }
    void trace(const event::Defeat& defeat);
    void trace(const event::Departure& departure);
    void trace(const event::Reward& reward);
    void trace(const event::End& end);
    static void trace(const auto& /*body*/) {}

    std::vector<Links>& links_;
    std::vector<EventIndex>& grouped_;
    const Timeline& timeline_;
    EventIndex at_ = 0;

    std::map<std::optional<EventIndex>, Siblings> siblings_; // by cause
    Rolls order_;    // made before the first round, for the order of every turn
    Rolls of_round_; // made ahead of this round's turns
    Rolls unspent_;  // of actions, with nothing to show for them yet
    std::map<FighterId, EventIndex> decided_ahead_;
    std::map<FighterId, EventIndex> wounded_;
    std::map<std::pair<FighterId, std::uint32_t>, EventIndex> applied_by_instance_;
    std::map<std::pair<FighterId, std::string_view>, EventIndex> applied_by_key_;
    std::optional<EventIndex> last_to_go_;
    bool begun_ = false;
};

} // namespace rollscope
