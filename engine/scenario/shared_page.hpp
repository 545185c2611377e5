// The browser version's page with a share code in it, so that it opens on that fight.
#pragma once

#include "engine/base/problem.hpp"

#include <filesystem>
#include <string_view>

namespace rollscope {

bool is_page_name(const std::filesystem::path& path); // by its ending

// In place of a code, a page may have another engine's log, packed in the same letters.
constexpr std::string_view packed_log_prefix = "log.";
bool is_packed_log(std::string_view code);

// Only the code goes into the page, and a code is only letters, digits and dots.
Checked<std::string> page_with_code(std::string page, std::string_view code);
Checked<void> save_page(const std::filesystem::path& path, std::string_view code);

// Empty if the page has none.
std::string_view code_in_page(std::string_view page);

} // namespace rollscope
