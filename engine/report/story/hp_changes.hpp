// What a change of HP is called, and whether it was a save.
#pragma once

#include "engine/analysis/hp_changes.hpp"

namespace rollscope {

// The skill or passive that gets the credit: "Meteoric Flames" for the Burn that it left.
std::string source_name(const Timeline& timeline, const HpChange& change);

// What made the change itself: "Burn". It is empty where a log does not say.
std::string blow_name(const Timeline& timeline, const HpChange& change);

// Harm that a fighter did to itself, as by recoil, and not by a status that it bears.
bool is_self_inflicted(const Timeline& timeline, const HpChange& change);

// "Berserker's Eclipse Slash", "Poison", or for harm to oneself "its own Kamikazee".
std::string blow_with_owner(const Timeline& timeline, const HpChange& change);

// A lethal hit that its target survived.
struct Save {
    Hp lethal = 0;       // what it would have taken
    std::string saviour; // empty where the events do not say
};
std::optional<Save> save_in(const Timeline& timeline, const HpChange& change);

} // namespace rollscope
