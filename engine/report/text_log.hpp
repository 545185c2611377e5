// Fights, rolls and derivations as text for a terminal.
#pragma once

#include "engine/platform/terminal.hpp"
#include "engine/timeline/timeline.hpp"

namespace rollscope {

std::string to_text(const Timeline& timeline, Colour colour);

// The roll's draw, its odds, what came of it and its rule.
std::string roll_text(const Timeline& timeline, RollId id);

// One step a line, with the steps of its operand indented under it.
std::string steps_text(const Steps& steps);

} // namespace rollscope
