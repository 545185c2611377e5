// The browser version of Rollscope, which is one HTML file.
#pragma once

#include "engine/base/problem.hpp"

#include <string>

namespace rollscope {

namespace limit {
constexpr std::size_t page_bytes = std::size_t{64} << 20;
} // namespace limit

// Its text as it was built, with no fight in it. Where there is none, the refusal says how to get
// it.
Checked<std::string> read_web_page();

} // namespace rollscope
