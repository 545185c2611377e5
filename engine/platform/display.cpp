#include "engine/platform/display.hpp"

#include <cstdlib>

namespace rollscope {

std::expected<DisplayServer, std::string> display_server() {
    const auto is_set = [](const char* variable) {
        const char* value = std::getenv(variable);
        return value && *value != 0;
    };
    if (is_set("WAYLAND_DISPLAY")) return DisplayServer::wayland;
    if (is_set("DISPLAY")) return DisplayServer::x11;
    return std::unexpected{"there is no display, as DISPLAY and WAYLAND_DISPLAY are unset"};
}

} // namespace rollscope
