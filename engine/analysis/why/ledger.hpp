// The reading of a timeline behind `count_fight`.
#pragma once

#include "engine/analysis/hp_changes.hpp"
#include "engine/analysis/why/counts.hpp"

#include <map>

namespace rollscope::why {

// The counts of a fight as they grow. Its texts must outlive it.
class Ledger {
public:
    struct About {
        Whose whose = Whose::nobody;
        std::uint16_t fighter = 0;
        std::string_view key;
        std::string_view detail;

        auto operator<=>(const About&) const = default;
    };

    Ledger(const Timeline& fight, FighterId fighter) : timeline(fight), me(fighter) {}

    // Of the events that add to one count, the first with the largest amount is kept to be watched.
    void add(Topic topic, const About& about, EventIndex event, std::int64_t amount = 1);
    void write_to(FightCounts& counts) const;

    bool is_foe(FighterId id) const {
        return timeline.fighter(id).side != timeline.fighter(me).side;
    }

    // By itself if it is in the scenario, and with its side and its name if it arrived later.
    About one(std::optional<FighterId> id, std::string_view key = {},
              std::string_view detail = {}) const;
    // With its side, unless it is the fighter in question.
    About group(FighterId id, std::string_view key = {}, std::string_view detail = {}) const;

    const Timeline& timeline;
    FighterId me;

private:
    struct Sum {
        std::int64_t amount = 0;
        std::int64_t largest = 0;
        EventIndex event = 0;
    };

    std::map<std::pair<Topic, About>, Sum> sums_;
};

// The action whose hit this damage or miss ends. A tick, a passive's damage and an effect that is
// resisted have none.
std::optional<EventIndex> action_of_blow(const Timeline& timeline, EventIndex i);

// What the fighter does with its turns, and what comes of its skills and passives.
void count_turns(Ledger& ledger);
void count_skills(Ledger& ledger);

} // namespace rollscope::why
