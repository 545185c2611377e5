// How far each move on a grid went, and in what manner, which its event alone does not say.
#pragma once

#include "engine/timeline/timeline.hpp"

#include <map>

namespace rollscope {

enum class Manner : std::uint8_t { walk, push, pull, leap, teleport };

struct MoveMade {
    Manner manner = Manner::walk;
    std::int64_t cells = 0;

    std::string predicate() const; // "is pulled 3 cells"
};

// By event. A push that ends nearer to whoever is acting is a pull, and a jump that is part of an
// attack is a leap.
std::map<EventIndex, MoveMade> moves_made(const Timeline& timeline);

} // namespace rollscope
