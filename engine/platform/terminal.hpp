// Whether output goes to a terminal, and the escape codes that colour and erase text there.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace rollscope {

enum class Colour : bool { off, on };

// On if standard output is a terminal, unless the user has set NO_COLOR.
Colour terminal_colour();

bool standard_error_is_terminal();

enum class TextStyle : std::uint8_t {
    plain,
    bold,
    faint,
    bold_yellow,
    bold_blue,
    bright_yellow,
    green,
    magenta,
    cyan
};

std::string styled(std::string_view text, TextStyle style);

// In white on this colour, whose channels go from 0 to 255.
std::string on_background(std::string_view text, long red, long green, long blue);

// Printing this empties the line that the cursor is on.
constexpr std::string_view erase_line = "\r\x1b[K";

} // namespace rollscope
