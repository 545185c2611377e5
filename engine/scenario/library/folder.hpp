// Where the library keeps its files.
#pragma once

#include "engine/scenario/library/library.hpp"

namespace rollscope {

constexpr std::string_view characters_folder = "characters";
constexpr std::string_view entries_folder = "content";
constexpr std::string_view removed_folder = "removed";

// Those in use, which leaves out the removed.
std::vector<std::filesystem::path> library_files();

// A file that has not changed is parsed only once.
Checked<LibraryItem> read_item(const std::filesystem::path& file);

// As `read_library`, but quicker: the items have not met the checker.
Library read_unchecked_library();

} // namespace rollscope
