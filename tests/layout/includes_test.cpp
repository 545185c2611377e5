// Which folder may include which, and who may know the operating system.
#include "engine/base/text.hpp"
#include "tests/layout/sources.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <vector>

namespace rollscope::test {
namespace {

constexpr auto viewer_folders = {"model", "ui", "replay", "builds", "odds", "compare", "shell"};

// How the includes of libraries start. Any other that ends in .h is taken for the system's.
constexpr auto window_libraries = {"imgui", "GLFW/", "png.h"};
constexpr auto other_libraries = {"csv.h", "fmt/", "spdlog/", "utf8proc.h", "xxhash.h", "zlib.h"};

// Calls and names that reach the system through a standard header or through none.
constexpr auto system_words = {"<csignal>", "getenv(", "std::system(", "\"/dev/", "\"/proc/"};

// Lowest first, each with a slash at its end.
std::vector<std::string> folders_in_order() {
    const std::string cmake = source_text("engine/CMakeLists.txt");
    constexpr std::string_view opening = "foreach(folder ";
    const std::size_t from = cmake.find(opening) + opening.size();
    std::string list = cmake.substr(from, cmake.find(')', from) - from);
    std::ranges::replace(list, '\n', ' ');

    std::vector<std::string> folders;
    for (const std::string_view name : split(list, ' '))
        if (!name.empty()) folders.push_back("engine/" + std::string{name} + "/");
    for (const char* name : viewer_folders) folders.push_back("viewer/" + std::string{name} + "/");
    return folders;
}

// Empty for a file that is in no game's folder.
std::string_view game_of(std::string_view path) {
    const auto parts = split(path, '/');
    return path.starts_with("engine/games/") && parts.size() > 3 ? parts[2] : "";
}

std::string fault_of_own_header(std::string_view path, std::string_view header) {
    static const std::vector<std::string> folders = folders_in_order();
    const auto folder_of = [](std::string_view file) {
        return std::ranges::find_if(folders,
                                    [&](auto& folder) { return file.starts_with(folder); });
    };
    const auto user = folder_of(path);
    const auto used = folder_of(header);
    if (user == folders.end()) return "this file's folder is not in the list";
    if (used == folders.end() || header.contains(".."))
        return "an include names a file of a listed folder, from the root";
    if (used > user) return *user + " may not use " + *used;
    if (!game_of(header).empty() && game_of(header) != game_of(path) &&
        path != "engine/games/registry.cpp")
        return "only the registry and a game itself may include that game's files";
    return "";
}

std::string fault_of_outside_header(std::string_view path, std::string_view header) {
    const auto starts_header = [&](const char* start) { return header.starts_with(start); };
    if (header.starts_with("engine/") || header.starts_with("viewer/"))
        return "the project's own headers are included in quotes";
    if (std::ranges::any_of(window_libraries, starts_header))
        return path.starts_with("engine/") || path.starts_with("viewer/model/")
                   ? "the engine and the viewer's model know no window"
                   : "";
    if (header.ends_with(".h") && std::ranges::none_of(other_libraries, starts_header) &&
        !path.starts_with("engine/platform/"))
        return "only engine/platform may include a header of the system";
    return "";
}

std::string layout_fault(std::string_view path, std::string_view line) {
    for (const std::string word : system_words)
        if (line.contains(word) && !path.starts_with("engine/platform/"))
            return "only engine/platform may use " + word;
    if (!trimmed(line).starts_with("#include")) return "";
    const std::size_t opening = line.find_first_of("\"<");
    const std::string_view rest = line.substr(opening + 1);
    const std::string_view header = rest.substr(0, rest.find_first_of("\">"));
    return line[opening] == '"' ? fault_of_own_header(path, header)
                                : fault_of_outside_header(path, header);
}

TEST_CASE("a folder uses only those before it, and only platform knows the system") {
    CHECK(findings_in("engine", layout_fault) == "");
    CHECK(findings_in("viewer", layout_fault) == "");
}

TEST_CASE("each kind of wrong include is noticed") {
    const auto wrong = std::to_array<std::array<std::string_view, 3>>({
        {"engine/sim/a.hpp", R"(#include "engine/grid/b.hpp")", "engine/sim/ may not use"},
        {"engine/cli/a.cpp", R"(#include "viewer/model/b.hpp")", "engine/cli/ may not use"},
        {"viewer/ui/a.cpp", R"(#include "viewer/replay/stage/b.hpp")", "viewer/ui/ may not use"},
        {"engine/new/a.cpp", R"(#include "engine/base/b.hpp")", "not in the list"},
        {"engine/base/a.cpp", R"(#include "../sim/b.hpp")", "from the root"},
        {"engine/base/a.cpp", "#include <engine/sim/b.hpp>", "in quotes"},
        {"engine/games/dq9/a.cpp", R"(#include "engine/games/dofus/b.hpp")", "only the registry"},
        {"viewer/shell/a.cpp", R"(#include "engine/games/dofus/b.hpp")", "only the registry"},
        {"viewer/model/jobs/a.cpp", "#include <imgui.h>", "no window"},
        {"engine/cli/a.cpp", "#include <unistd.h>", "only engine/platform"},
        {"viewer/ui/a.cpp", R"(std::getenv("HOME");)", "only engine/platform"},
    });
    for (const auto& [path, line, fault] : wrong)
        CHECK_MESSAGE(layout_fault(path, line).contains(fault), std::string{line});
}

} // namespace
} // namespace rollscope::test
