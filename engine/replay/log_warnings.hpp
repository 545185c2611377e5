// What a log that reads may yet not mean.
#pragma once

#include "engine/replay/replay.hpp"

namespace rollscope {

// The reader's guesses, and each look that is not known, in order of line. None for a replay of
// ours.
Problems warnings_about(const Replay& replay);

} // namespace rollscope
