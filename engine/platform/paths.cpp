#include "engine/platform/paths.hpp"

#include <dlfcn.h>
#include <link.h>

#include <cstdlib>

namespace rollscope {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> folder_in_variable(const char* name) {
    const char* value = std::getenv(name);
    if (!value || !fs::path{value}.is_absolute()) return std::nullopt;
    return value;
}

} // namespace

fs::path program_dir() {
    std::error_code unknown;
    return fs::read_symlink("/proc/self/exe", unknown).parent_path();
}

fs::path data_dir() {
    if (const char* chosen = std::getenv("ROLLSCOPE_DATA")) return chosen;
    // This code is either in bin/PROGRAM or in lib/librollscope.so. The loader knows a library's
    // path, and gives an empty one for the program.
    Dl_info symbol{};
    link_map* object = nullptr;
    ::dladdr1(reinterpret_cast<void*>(&data_dir), &symbol, reinterpret_cast<void**>(&object),
              RTLD_DL_LINKMAP);
    std::error_code unknown;
    const fs::path folder = object && *object->l_name != 0
                                ? fs::canonical(object->l_name, unknown).parent_path()
                                : program_dir();
    return folder.parent_path() / "share" / "rollscope";
}

std::optional<fs::path> home_dir() { return folder_in_variable("HOME"); }

std::optional<fs::path> config_dir() {
    if (const auto chosen = folder_in_variable("XDG_CONFIG_HOME")) return *chosen / "rollscope";
    return home_dir().transform(
        [](const fs::path& home) { return home / ".config" / "rollscope"; });
}

std::optional<fs::path> library_dir() {
    std::error_code unknown;
    if (const char* chosen = std::getenv("ROLLSCOPE_HOME"); chosen && *chosen != 0)
        return fs::absolute(chosen, unknown);
    // Not rollscope/, which is where an installation keeps its own files.
    constexpr const char* name = "rollscope-library";
    if (const auto chosen = folder_in_variable("XDG_DATA_HOME")) return *chosen / name;
    return home_dir().transform(
        [&](const fs::path& home) { return home / ".local" / "share" / name; });
}

} // namespace rollscope
