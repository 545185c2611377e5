// What can be told of a number from the way that a log printed it.
#pragma once

#include <string>

namespace rollscope {

// The worth of its last decimal: 1 for 12, 0.01 for 0.75, and 0 if it has over twelve.
double last_place_of(double number);

// The fewest faces of a die that could give this draw: 4 for 0.75, and 6 for 0.166667. A draw
// from a generator of doubles gives `countless_faces`.
constexpr double countless_faces = 1 << 17;
double faces_behind(double draw);

// With all the digits that matter, so that two numbers that differ read so.
std::string as_logged(double number);

} // namespace rollscope
