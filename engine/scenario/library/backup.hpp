// The whole library as one readable file.
#pragma once

#include "engine/scenario/library/library.hpp"

namespace rollscope {

constexpr std::string_view backup_file_name = "rollscope-library.toml";

// Every file as it is, with its comments, and the damaged ones too. One that cannot be read as text
// is named at the backup's head, and in `left_out`.
Checked<std::string> backup_text(Warnings* left_out = nullptr);
Checked<void> save_backup(const std::filesystem::path& path, Warnings* left_out = nullptr);

struct RestoredBackup {
    LibraryChange added;
    std::size_t already_there = 0;
    Warnings remarks; // on what took another name, and on damaged files

    std::string summary() const; // a sentence
};

// It only adds. An item whose name is taken by a different one gets a number. The file may also be
// that of one character or entry.
Checked<RestoredBackup> restore_backup(const std::filesystem::path& path);

} // namespace rollscope
