#include "viewer/replay/stage/lettering.hpp"

#include "engine/base/text.hpp"

namespace rollscope::viewer {

Font shrunk_to_fit(std::string_view text, float width, Font font, float smallest) {
    while (font.size > smallest && text_width(text, font) > width)
        font.size = std::max(smallest, font.size - 1);
    return font;
}

std::vector<std::string> wrapped_lines(std::string_view text, float width, Font font,
                                       std::size_t most) {
    constexpr std::size_t longest_line = 2000; // in bytes; more than any stage is wide
    std::vector<std::string> lines;
    while (!text.empty() && lines.size() < most) {
        const std::string_view paragraph = text.substr(0, text.substr(0, longest_line).find('\n'));
        const char* end = font.face()->CalcWordWrapPosition(
            font.pixels(), paragraph.data(), paragraph.data() + paragraph.size(), width);
        const std::string_view line{paragraph.data(), end};
        if (!trimmed(line).empty()) lines.emplace_back(trimmed(line));
        text.remove_prefix(line.size());
        text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \n")));
        if (line.empty() && !paragraph.empty() && !paragraph.starts_with(' ')) break; // too narrow
    }
    if (!text.empty() && !lines.empty()) lines.back() += "…";
    return lines;
}

void draw_lines(Box box, std::span<const std::string> lines, float pitch, Rgba colour, Font font,
                Align align) {
    for (const std::string& line : lines) draw_text(box.cut_top(pitch), line, colour, font, align);
}

} // namespace rollscope::viewer
