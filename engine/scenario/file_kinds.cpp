#include "engine/scenario/file_kinds.hpp"

#include "engine/base/text.hpp"
#include "engine/base/types.hpp"
#include "engine/platform/files.hpp"
#include "engine/schema/vocabulary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

namespace rollscope {
namespace {

namespace fs = std::filesystem;

constexpr auto kind_names = names("a scenario", "a replay", "shards", "an export");

// A damaged file is still the user's, so nothing here needs it to parse.
FileKind kind_by_content(const fs::path& path) {
    std::error_code unreadable;
    if (!fs::is_regular_file(path, unreadable)) return FileKind::exported;
    std::string start(limit::scenario_bytes, '\0');
    std::ifstream file{path, std::ios::binary};
    start.resize(static_cast<std::size_t>(file.read(start.data(), std::ssize(start)).gcount()));
    // Nor does it need to be UTF-8: a byte-order mark and the zeros of UTF-16 are passed over.
    std::erase(start, '\0');
    start.erase(0, start.find_first_not_of("\xEF\xBB\xBF\xFF\xFE"));

    if (start.starts_with('{')) {
        if (start.contains(R"("fingerprint")")) return FileKind::shards;
        return start.contains(R"("format")") ? FileKind::replay : FileKind::exported;
    }
    return names_a_game(start) ? FileKind::scenario : FileKind::exported;
}

} // namespace

FileKind kind_by_ending(const fs::path& path) {
    const std::string name = lower_case(path.filename().string());
    if (name.ends_with(".toml")) return FileKind::scenario;
    return name.ends_with(".replay") ? FileKind::replay : FileKind::exported;
}

bool is_replay_file(const fs::path& path) {
    if (path.extension() == ".replay" || path.extension() == ".toml")
        return path.extension() == ".replay";
    std::error_code unreadable;
    if (!fs::is_regular_file(path, unreadable)) return false;
    std::string start(4, '\0');
    std::ifstream{path, std::ios::binary}.read(start.data(), std::ssize(start));
    return start.starts_with('{') || start == "\uFEFF{";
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
    if (const FileKind named = kind_by_ending(path); is_other(named))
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
