// An entry of a game's rulebook: what a rule says and how far it can be trusted.
#pragma once

#include "engine/base/types.hpp"
#include "engine/sim/place.hpp"

#include <string_view>

namespace rollscope {

struct Rule {
    std::string_view key;
    std::string_view title;
    Basis basis;
    std::string_view sentence;
};

// Whose luck a success is: a critical is the attacker's, a block the target's.
enum class Credit : std::uint8_t { actor, target };

// A rule that is settled by a roll.
struct RolledRule {
    Rule rule;
    std::uint8_t tally_slot;  // its position among the game's rolled rules
    std::string_view success; // "critical"
    std::string_view failure; // "not critical"
    Credit credit = Credit::actor;
    Salt salt{rule.key};
};

} // namespace rollscope
