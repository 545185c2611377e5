// The words and numbers of a line of a sheet, without its bullets, Markdown and emoji.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace rollscope {

enum class SheetTokenKind : std::uint8_t {
    word,
    number,  // with its sign and its K or M, and a per cent sign that touches it
    colon,   // or an equals sign or an arrow
    gap,     // between two things: a comma, a bullet, an emoji
    wall,    // a tab or a bar, which no value runs past
    bracket, // or another sign that separates nothing
    end,
};

struct SheetToken {
    SheetTokenKind kind = SheetTokenKind::end;
    std::string_view text; // in the line
};

// The last is an `end`.
std::vector<SheetToken> sheet_tokens(std::string_view line);

// Without blanks, or the Markdown and quotes around it.
std::string_view undecorated(std::string_view text);

} // namespace rollscope
