// How a cache hands out what it keeps. A quiet fight takes its word. A recorded fight, in a test
// or not, works the formula out again and throws std::logic_error if the cache is stale.
#pragma once

#include "engine/sim/derivation.hpp"
#include "engine/sim/place.hpp"

#include <stdexcept>

namespace rollscope {

// A chance that is ready to be rolled, with its steps in a recorded fight.
template <Notes Noted>
struct ReadyChance {
    Threshold threshold;
    [[no_unique_address]] Notepad<Noted> notepad;
};

template <class Number, Notes Noted>
ReadyChance<Noted> as_chance(Derivation<Number, Noted> odds) {
    odds.at_least("Never under 0%", 0).at_most("Never over 100%", 1);
    ReadyChance<Noted> ready{Threshold::of({static_cast<double>(odds.value())})};
    if constexpr (Noted == Notes::on) ready.notepad.steps = std::move(odds).steps();
    return ready;
}

inline void check_cache(bool fresh) {
    if (!fresh) throw std::logic_error{"a cache differs from the formula whose result it keeps"};
}

// `formula` gives the Derivation of the chance.
template <Notes Noted>
ReadyChance<Noted> cached_chance(const Threshold& kept, const auto& formula) {
    if constexpr (Noted == Notes::on) {
        ReadyChance<Noted> again = as_chance(formula());
        check_cache(again.threshold == kept);
        return again;
    } else {
        return {kept};
    }
}

// `formula` gives the Derivation of the number.
template <Notes Noted, class Number>
Derivation<Number, Noted> cached_number(Number kept, const auto& formula) {
    if constexpr (Noted == Notes::on) {
        Derivation<Number, Noted> again = formula();
        check_cache(again.value() == kept);
        return again;
    } else {
        return {"", kept, Unit::amount};
    }
}

// The same for a cache that knows when it does not hold. The formula is then worked out.
template <Notes Noted, class Number>
Derivation<Number, Noted> cached_number_if(bool holds, const Number& kept, const auto& formula) {
    if (holds) [[likely]]
        return cached_number<Noted>(kept, formula);
    return formula();
}

// For what has no steps to show, such as a set of listeners.
template <Notes Noted, class Kept>
const Kept& cached(const Kept& kept, const auto& formula) {
    if constexpr (Noted == Notes::on) check_cache(formula() == kept);
    return kept; // NOLINT(bugprone-return-const-ref-from-parameter): it is the cache's own member
}

} // namespace rollscope
