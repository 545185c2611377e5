// The browser version's page with a share code in it, so that it opens on that fight.
#pragma once

#include "engine/base/problem.hpp"

#include <filesystem>
#include <string_view>

namespace rollscope {

bool is_page_name(const std::filesystem::path& path); // by its ending

// Only the code goes into the page, and a code is only letters, digits and a dot.
Checked<std::string> page_with_code(std::string page, std::string_view code);
Checked<void> save_page(const std::filesystem::path& path, std::string_view code);

// Empty if the page has none.
std::string_view code_in_page(std::string_view page);

} // namespace rollscope
