// What holds for where fighters stand and how they walk, read from a fight's events alone.
#pragma once

#include "engine/timeline/timeline.hpp"

namespace rollscope::test {

// The first breach, or an empty text: two units on one cell or one on a blocked cell, a walk or a
// push that skips or crosses a taken cell, a walk out of turn or too long, a gauge out of range.
// Some readings of the rules give more steps than one turn's, which `limited` then says.
std::string breach_on_the_board(const Timeline& timeline, bool limited);

} // namespace rollscope::test
