#include "viewer/replay/stage/lettering.hpp"

#include "engine/base/text.hpp"
#include "engine/report/sides.hpp"
#include "viewer/ui/flow.hpp"

namespace rollscope::viewer {

std::string short_name(const Fighter& fighter) {
    return is_character(fighter) ? fighter.name : kind_of_summon(fighter);
}

Box aligned_in(Box room, float width, Align align) {
    const float before = align == Align::left ? 0 : align == Align::centre ? 0.5F : 1;
    room.cut_left(std::max(0.0F, room.width() - width) * before);
    return room.cut_left(width);
}

Font shrunk_to_fit(std::string_view text, float width, Font font, float smallest) {
    while (font.size > smallest && text_width(text, font) > width)
        font.size = std::max(smallest, font.size - 1);
    return font;
}

std::vector<std::string> wrapped_lines(std::string_view text, float width, Font font,
                                       std::size_t most) {
    constexpr std::size_t most_bytes = 2000; // more than any stage has room for
    std::vector<std::string> lines;
    for (const std::string_view paragraph : split(text.substr(0, most_bytes), '\n')) {
        if (trimmed(paragraph).empty()) continue;
        if (lines.size() == most) {
            lines.back() += "…";
            break;
        }
        std::ranges::move(lines_of_paragraph(trimmed(paragraph), width, font, most - lines.size()),
                          std::back_inserter(lines));
    }
    return lines;
}

void draw_lines(Box box, std::span<const std::string> lines, float pitch, Rgba colour, Font font,
                Align align) {
    for (const std::string& line : lines) draw_text(box.cut_top(pitch), line, colour, font, align);
}

void draw_pointer(Box label, Box body, Rgba colour) {
    const auto nearest = [](Box box, ImVec2 point) {
        return ImVec2{std::max(box.min.x, std::min(point.x, box.max.x)),
                      std::max(box.min.y, std::min(point.y, box.max.y))};
    };
    const ImVec2 from = nearest(label, body.centre());
    const ImVec2 to = nearest(body.inset(body.width() * 0.25F, body.height() * 0.06F), from);
    canvas().AddLine(from, to, colour, px(1.5F));
    canvas().AddCircleFilled(to, px(2), colour, 8);
}

} // namespace rollscope::viewer
