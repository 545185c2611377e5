// A game's rulebook: what each rule says, how far it can be trusted, and what can be counted.
#pragma once

#include "engine/base/types.hpp"
#include "engine/sim/place.hpp"
#include "engine/sim/tally.hpp"
#include "engine/timeline/header.hpp"

#include <array>
#include <stdexcept>
#include <string_view>

namespace rollscope {

struct Rule {
    std::string_view key;
    std::string_view title;
    Basis basis;
    std::string_view sentence;
};

// Whose luck a success is: a critical is the attacker's, a block the target's, and a fumble that of
// the actor's foes.
enum class Credit : std::uint8_t { actor, target, foes };

// A rule that is settled by a roll.
struct RolledRule : Rule {
    std::string_view success; // "critical"
    std::string_view failure; // "not critical"
    Phrasing phrasing = Phrasing::quoted;
    Credit credit = Credit::actor;
    Salt salt{key};
    std::uint8_t tally_slot = 0; // its position in the list that `rolled_rules` made

    // The same rule, for an occasion on which its success is another's luck.
    constexpr RolledRule credited_to(Credit lucky) const {
        RolledRule same = *this;
        same.credit = lucky;
        return same;
    }
};

template <std::size_t Count>
consteval auto rolled_rules(const RolledRule (&listed)[Count]) { // NOLINT(*-avoid-c-arrays)
    static_assert(Count <= Tally::max_rules);
    auto rules = std::to_array(listed);
    for (std::size_t i = 0; i < Count; ++i) rules[i].tally_slot = static_cast<std::uint8_t>(i);
    return rules;
}

// Something that a game counts for goals, beside what every game has.
struct GameCounter {
    std::string_view key; // as a goal names it: "thefts"
};

// An entry of one of the lists, for code to name. A key that is not there does not compile.
template <class Entry, std::size_t Count>
consteval const Entry& listed_in(const std::array<Entry, Count>& list, std::string_view key) {
    for (const Entry& entry : list)
        if (entry.key == key) return entry;
    throw std::logic_error{"the list has no such key"};
}

} // namespace rollscope
