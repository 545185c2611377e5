// The digest by which a share code knows its fight again.
#pragma once

#include "engine/timeline/events.hpp"

#include <span>

namespace rollscope {

// Of what happened, and not of how it is worded or explained: 16 hexadecimal digits. Its facts are
// listed in docs/sharing.md. Stored codes hold it, so a member that events gain is never added.
std::string fight_digest(std::span<const Fighter> fighters, std::span<const Event> events);

} // namespace rollscope
