// Which kind of display a window can open on.
#pragma once

#include <cstdint>
#include <expected>
#include <string>

namespace rollscope {

enum class DisplayServer : std::uint8_t { x11, wayland };

// Wayland if there are both. The error says why there is neither.
std::expected<DisplayServer, std::string> display_server();

} // namespace rollscope
