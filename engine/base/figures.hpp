// Numbers as players read them, the same in every locale.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace rollscope {

std::string grouped(std::int64_t number);             // 2,640,000
std::string decimal(double number, int max_decimals); // 1,234.5, with no trailing zeros

enum class Rounding : std::uint8_t { nearest, down, up };

// A part of `whole`, with its trailing zeros. It gets more decimals where these would make it read
// as nothing or as the whole, and it is neither.
std::string part_of(double whole, double part, int decimals, Rounding rounding = Rounding::nearest);

// A rate or a chance that is known exactly: 45.5%, 0.002%. One that was measured is a Share.
std::string percent(double fraction, int max_decimals = 2);

std::string with_sign(std::int64_t number);                     // +2, −2
std::string span_text(std::int64_t least, std::int64_t most);   // "7–11", or "13"
std::string counted(std::int64_t count, std::string_view noun); // "1 turn", "2 turns"
} // namespace rollscope
