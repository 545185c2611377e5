// What a scenario's [rules] come to.
#pragma once

#include "engine/games/dq9/content/stats.hpp"

namespace rollscope::dq9 {

// Where the decompiled code says otherwise than the guide.
enum class Dispute : std::uint8_t { caps, glow, monster_tension, spell_ward, poison };
constexpr auto names_of(Dispute) {
    return names("caps", "glow", "monster_tension", "spell_ward", "poison");
}

enum class Opening : std::uint8_t { normal, surprise, ambush, random, from_behind };
constexpr auto names_of(Opening) {
    return names("normal", "surprise", "ambush", "random", "from-behind");
}

struct Options {
    bool scripted = false;
    bool coups = true;
    Opening opening = Opening::normal;
    int players = 1;
    EnumArray<Dispute, bool> decompiled;
};

} // namespace rollscope::dq9
