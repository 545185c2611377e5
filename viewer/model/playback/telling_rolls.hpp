// How much each roll mattered, and the one of each action that mattered most.
#pragma once

#include "engine/analysis/luck/luck.hpp"
#include "engine/report/causes/causality.hpp"
#include "engine/report/story/commentary.hpp"

namespace rollscope::viewer {

// Its functions take the timeline that it was made from.
class TellingRolls {
public:
    // By how surprising each outcome was, and by what came of it.
    TellingRolls(const Timeline& timeline, const Causality& causality,
                 std::span<const Passage> passages);

    // A swing that is clear of noise outranks all of that.
    TellingRolls with_swings(const Timeline& timeline, std::span<const Swing> swings) const;

    // The last action's whose outcome has been seen once `event` has happened.
    std::optional<EventIndex> at(EventIndex event) const;

    // Of equals, the last. `rolls` are events.
    std::optional<EventIndex> most_telling(const Timeline& timeline,
                                           std::span<const EventIndex> rolls) const;

private:
    struct Weighed {
        float weight = 0; // 0 if it was not in doubt
        std::size_t action = 0;
        EventIndex seen = 0; // its outcome has happened
    };

    struct Told {
        EventIndex seen = 0;
        EventIndex roll = 0;
    };

    void choose(const Timeline& timeline);

    std::vector<Weighed> rolls_; // by id
    std::vector<Told> told_;     // in order of both
};

} // namespace rollscope::viewer
