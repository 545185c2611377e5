// A step of the build: `rollscope-parse-assets DATA TARGET` makes the parsed copies of DATA/assets,
// and lists what it read in TARGET.d, so that the build runs it again when any of that changes.
#include "engine/base/log.hpp"
#include "engine/formats/assets.hpp"
#include "engine/platform/files.hpp"

namespace rollscope {
namespace {

namespace fs = std::filesystem;

std::string escaped_for_make(const fs::path& path) {
    std::string escaped;
    for (const char letter : path.string()) {
        if (letter == ' ' || letter == '#') escaped += '\\';
        escaped.append(letter == '$' ? 2 : 1, letter);
    }
    return escaped;
}

Checked<void> parse_assets(const fs::path& data, const std::string& target) {
    fs::remove_all(data / "parsed");
    std::string rule = escaped_for_make(target) + ": " + escaped_for_make(data / "assets");
    for (const auto& entry : fs::recursive_directory_iterator{data / "assets"}) {
        const bool toml = entry.is_regular_file() && entry.path().extension() == ".toml";
        // A folder changes when it gains a file.
        if (toml || entry.is_directory()) rule += ' ' + escaped_for_make(entry.path());
        if (!toml) continue;
        if (auto written = write_parsed_copy(entry.path(), data); !written) return written;
    }
    return write_file(target + ".d", rule + '\n');
}

} // namespace
} // namespace rollscope

int main(int count, char** arguments) {
    if (count != 3) return 2;
    const auto done = rollscope::parse_assets(arguments[1], arguments[2]);
    if (done) return 0;
    rollscope::log::error(done.error().front().text());
    return 1;
}
