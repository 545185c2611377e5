// What a fighter can decide to do on its turn.
#pragma once

#include "engine/games/dofus/content/spells.hpp"
#include "engine/grid/paths.hpp"

#include <variant>

namespace rollscope::dofus {

struct EndTurnCommand {};

struct WalkCommand {
    grid::Path path; // never empty
};

struct CastCommand {
    Slot slot = 0;
    Cell aim;
};

using TurnCommand = std::variant<EndTurnCommand, WalkCommand, CastCommand>;

} // namespace rollscope::dofus
