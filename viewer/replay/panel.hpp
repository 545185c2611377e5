// The panels of the Replay tab, any of which can fill the window.
#pragma once

#include "engine/base/names.hpp"

#include <cstdint>

namespace rollscope::viewer {

enum class Panel : std::uint8_t { log, stage, inspector, timeline };
constexpr auto names_of(Panel) { return names("log", "stage", "inspector", "timeline"); }

} // namespace rollscope::viewer
