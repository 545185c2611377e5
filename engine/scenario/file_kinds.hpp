// What a file holds, and the one guard between anything that is saved and the user's own files.
#pragma once

#include "engine/base/problem.hpp"

#include <filesystem>
#include <string_view>

namespace rollscope {

// A table, a log, a picture or a clip is an export: it can be made again.
enum class FileKind : std::uint8_t { scenario, replay, shards, library_item, backup, exported };

FileKind kind_by_content(const std::filesystem::path& path);
FileKind kind_by_ending(const std::filesystem::path& path);
bool is_replay_file(const std::filesystem::path& path); // by its ending or how it begins
bool names_a_game(std::string_view text); // as a scenario does, though it may not parse

std::unexpected<Problems> not_a_scenario(std::string replay);

// Refuses a path that holds a file of another kind, but for an export, or is named as one. Asked
// before long work, it also refuses a path that has no folder.
Checked<void> guard_output(const std::filesystem::path& path, FileKind kind);

// `write_file` behind the guard.
Checked<void> save_file(const std::filesystem::path& path, FileKind kind, std::string_view bytes);

} // namespace rollscope
