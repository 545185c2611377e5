// The TOML files that ship with Rollscope. Parsing them would be most of a short command's time, so
// the build keeps a parsed copy of each under parsed/, beside assets/.
#pragma once

#include "engine/base/value.hpp"

#include <filesystem>

namespace rollscope {

// What `read_toml` gives for a file under `data`/assets. A parsed copy is used only if it was made
// from this very text, so an edited asset counts at once.
Checked<Value> read_asset(const std::filesystem::path& file, const std::filesystem::path& data);
Checked<Value> read_asset(const std::filesystem::path& file); // in the program's data folder

Checked<void> write_parsed_copy(const std::filesystem::path& file,
                                const std::filesystem::path& data);

} // namespace rollscope
