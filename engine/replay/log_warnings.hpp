// What a log that reads may yet not mean.
#pragma once

#include "engine/replay/replay.hpp"

namespace rollscope {

// The reader's guesses, and each look that is not known. None for a replay of ours.
Problems warnings_about(const Replay& replay);

} // namespace rollscope
