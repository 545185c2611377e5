#include "engine/platform/terminal.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdlib>

namespace rollscope {
namespace {

std::string with_codes(std::string_view text, std::string_view codes) {
    return fmt::format("\x1b[{}m{}\x1b[0m", codes, text);
}

} // namespace

Colour terminal_colour() {
    const char* refused = std::getenv("NO_COLOR");
    return ::isatty(STDOUT_FILENO) == 1 && (!refused || *refused == 0) ? Colour::on : Colour::off;
}

bool standard_error_is_terminal() { return ::isatty(STDERR_FILENO) == 1; }

std::string styled(std::string_view text, TextStyle style) {
    switch (style) {
    case TextStyle::plain: break;
    case TextStyle::bold: return with_codes(text, "1");
    case TextStyle::faint: return with_codes(text, "2");
    case TextStyle::bold_yellow: return with_codes(text, "1;33");
    case TextStyle::bold_blue: return with_codes(text, "1;34");
    case TextStyle::bright_yellow: return with_codes(text, "93");
    case TextStyle::green: return with_codes(text, "32");
    case TextStyle::magenta: return with_codes(text, "35");
    case TextStyle::cyan: return with_codes(text, "36");
    }
    return std::string{text};
}

std::string on_background(std::string_view text, long red, long green, long blue) {
    return with_codes(text, fmt::format("97;48;2;{};{};{}", red, green, blue));
}

} // namespace rollscope
