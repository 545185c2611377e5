#include "engine/scenario/file_kinds.hpp"

#include "engine/base/text.hpp"
#include "engine/base/types.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/paths.hpp"
#include "engine/scenario/library/folder.hpp"
#include "engine/scenario/library/item_file.hpp"
#include "engine/schema/vocabulary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

namespace rollscope {
namespace {

namespace fs = std::filesystem;

constexpr auto kind_names =
    names("a scenario", "a replay", "shards", "a character or an entry of your library",
          "a backup of a library", "an export");

bool has_key(std::string_view text, std::string_view key) {
    return std::ranges::any_of(split(text, '\n'), [&](std::string_view line) {
        return line.contains('=') && trimmed(line.substr(0, line.find('='))) == key;
    });
}

// Whatever it holds, since a damaged file may hold anything.
bool is_in_library(const fs::path& path) {
    const auto home = library_dir();
    std::error_code unreadable;
    const fs::path folder =
        fs::weakly_canonical(fs::absolute(path, unreadable), unreadable).parent_path();
    return home &&
           std::ranges::any_of(std::array{characters_folder, entries_folder, removed_folder},
                               [&](std::string_view own) {
                                   return fs::equivalent(folder, *home / own, unreadable);
                               });
}

// It need not be UTF-8: a byte-order mark and the zeros of UTF-16 are passed over.
std::string start_of(const fs::path& path, std::size_t bytes) {
    std::error_code unreadable;
    if (!fs::is_regular_file(path, unreadable)) return {};
    std::string start(bytes, '\0');
    std::ifstream file{path, std::ios::binary};
    start.resize(static_cast<std::size_t>(file.read(start.data(), std::ssize(start)).gcount()));
    std::erase(start, '\0');
    return start.erase(0, start.find_first_not_of("\xEF\xBB\xBF\xFF\xFE"));
}

// Another engine's log may begin with blank lines, or be one list.
bool opens_an_object(std::string_view start) {
    const std::size_t first = start.find_first_not_of(" \t\r\n[");
    return first != std::string_view::npos && start[first] == '{';
}

} // namespace

// A damaged file is still the user's, so nothing here needs it to parse.
FileKind kind_by_content(const fs::path& path) {
    const std::string start = start_of(path, limit::scenario_bytes);
    if (opens_an_object(start)) {
        if (start.contains(R"("fingerprint")")) return FileKind::shards;
        return start.contains(R"("format")") ? FileKind::replay : FileKind::exported;
    }
    // A backup has its count before the games of its files.
    if (has_key(start, library_key) && !has_key(start, "format"))
        return has_key(start, "count") && (start.contains("[[files]]") || !names_a_game(start))
                   ? FileKind::backup
                   : FileKind::library_item;
    return names_a_game(start) ? FileKind::scenario : FileKind::exported;
}

FileKind kind_by_ending(const fs::path& path) {
    const std::string name = lower_case(path.filename().string());
    if (name.ends_with(".toml")) return FileKind::scenario;
    return name.ends_with(".replay") ? FileKind::replay : FileKind::exported;
}

bool is_replay_file(const fs::path& path) {
    if (path.extension() == ".replay" || path.extension() == ".toml")
        return path.extension() == ".replay";
    // A log's engine may have printed something first, or nothing yet.
    constexpr std::size_t enough = 4096;
    const std::string start = start_of(path, enough);
    return path.extension() == ".jsonl" || opens_an_object(start) ||
           start.contains("\n{\"format\"");
}

bool names_a_game(std::string_view text) {
    return std::ranges::any_of(split(text, '\n'), [](std::string_view line) {
        if (!line.contains('=')) return false;
        std::string key{trimmed(line.substr(0, line.find('=')))};
        std::erase(key, '"');
        return static_cast<bool>(choice_named(std::array<std::string, 1>{"game"}, key));
    });
}

std::unexpected<Problems> not_a_scenario(std::string replay) {
    return refuse(Origin::named(std::move(replay)),
                  "is a replay, not a scenario; use show, verify or view");
}

Checked<void> guard_output(const fs::path& path, FileKind kind) {
    const Origin where = Origin::named(path.string());
    const auto is_other = [&](FileKind found) {
        return found != kind && found != FileKind::exported;
    };
    if (const FileKind held = kind_by_content(path); is_other(held))
        return refuse(where, fmt::format("holds {}, which {} would destroy; choose another name",
                                         kind_names[index(held)], kind_names[index(kind)]));
    if (is_in_library(path))
        return refuse(where, "is among the files of your library; choose another folder");
    // A backup is TOML too.
    if (const FileKind named = kind_by_ending(path);
        is_other(named) && (kind != FileKind::backup || named != FileKind::scenario))
        return refuse(where, fmt::format("is the name of {}, not of {}; choose another ending",
                                         kind_names[index(named)], kind_names[index(kind)]));
    std::error_code unreadable;
    if (fs::is_directory(path, unreadable))
        return refuse(where, "cannot be written: it is a folder");
    if (path.has_parent_path() && !fs::is_directory(path.parent_path(), unreadable))
        return refuse(where, "cannot be written: there is no such folder");
    return {};
}

Checked<void> save_file(const fs::path& path, FileKind kind, std::string_view bytes) {
    return guard_output(path, kind).and_then([&] { return write_file(path, bytes); });
}

} // namespace rollscope
