// What several kinds of content share, as it is written.
#pragma once

#include "engine/games/dq9/content/stats.hpp"
#include "engine/sim/setup.hpp"

namespace rollscope::dq9 {

using EntryKey = Written<std::string>;

// What a monster, a piece of gear and a fighter may all have.
struct Defences {
    template <Named Key>
    using Figures = EnumArray<Key, std::optional<double>>;

    Figures<Bonus> bonuses;
    Figures<Element> elements;
    Figures<Hazard> hazards;

    static const Fields<Defences>& fields();
};

} // namespace rollscope::dq9
