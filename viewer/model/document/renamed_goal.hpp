// How a goal follows the fighters that it names.
#pragma once

#include "engine/timeline/header.hpp"

namespace rollscope::viewer {

// The condition with the new name of each fighter that has one. Both lists are of the same
// fighters.
std::string renamed_goal(std::string_view condition, std::span<const Fighter> before,
                         std::span<const Fighter> after);

} // namespace rollscope::viewer
