// Numbers as players read them, the same in every locale.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace rollscope {

std::string grouped(std::int64_t number);             // 2,640,000
std::string decimal(double number, int max_decimals); // 1,234.5, with no trailing zeros
std::string percent(double fraction, int max_decimals = 2);
std::string fixed_percent(double fraction, int decimals = 2);   // with its trailing zeros
std::string with_sign(std::int64_t number);                     // +2, −2
std::string span_text(std::int64_t least, std::int64_t most);   // "7–11", or "13"
std::string counted(std::int64_t count, std::string_view noun); // "1 turn", "2 turns"
} // namespace rollscope
