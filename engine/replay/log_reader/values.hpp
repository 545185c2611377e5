// What each type of event needs, and the values that follow from the lines before it.
#pragma once

#include "engine/replay/log_reader/draft.hpp"

#include <set>

namespace rollscope::log_reader {

// Before its keys are read, since they depend on its kind.
void prepare(event::Roll& roll, Fields& given);

class Values {
public:
    explicit Values(Draft& draft) : draft_(draft) {}

    void settle(Event& event, Fields& given);

private:
    void settle(event::Round& round, Fields& given);
    void settle(event::Turn& turn, Fields& given);
    void settle(event::Action& action, Fields& given);
    void settle(event::Hit& hit, std::optional<EventIndex> cause, Fields& given);
    void settle(event::Damage& damage, Fields& given);
    void settle(event::Heal& heal, Fields& given);
    void settle(event::Status& status, Fields& given);
    void settle(event::StatChange& stat, Fields& given) const;
    void settle(event::MaxHp& change, Fields& given);
    void settle(event::ResourceChange& change, Fields& given);
    void settle(event::Battlefield& effect, Fields& given);
    void settle(event::Revival& revival, Fields& given);
    void settle(event::End& end, Fields& given) const;

    Draft& draft_;
    int round_ = 0;
    std::map<std::pair<EventIndex, FighterId>, int> hits_; // by cause and target
    std::set<std::pair<std::string, std::uint32_t>> battlefield_;
};

} // namespace rollscope::log_reader
