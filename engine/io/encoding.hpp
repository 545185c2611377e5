// Text as editors save it.
#pragma once

#include "engine/core/problem.hpp"

#include <string_view>

namespace rollscope {

// As UTF-8 with line feeds. It takes UTF-8 and UTF-16, and reads anything else as Windows-1252.
Checked<std::string> decoded(std::string_view bytes, const Origin& file);

} // namespace rollscope
