// Reading and writing whole files, and finding the program's own data.
#pragma once

#include "engine/base/problem.hpp"

#include <filesystem>
#include <string_view>

namespace rollscope {

// `kind` names the file in the refusal of one over `max_bytes`: "a scenario".
Checked<std::string> read_file(const std::filesystem::path& path, std::size_t max_bytes,
                               std::string_view kind);

// Without its byte-order mark. Text in any other encoding is refused, never guessed at.
Checked<std::string_view> as_utf8(std::string_view bytes, const Origin& file);
Checked<std::string> read_text(const std::filesystem::path& path, std::size_t max_bytes,
                               std::string_view kind);

// All or nothing: on any failure the old file stays whole.
Checked<void> write_file(const std::filesystem::path& path, std::string_view bytes);

// The files in a folder that have this ending, sorted; none if the folder is missing.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder,
                                            std::string_view extension);

std::filesystem::path program_dir();

// ../share/rollscope from the program or the library, or $ROLLSCOPE_DATA. It holds assets/ and
// fonts/.
std::filesystem::path data_dir();

} // namespace rollscope
