#include "tests/layout/sources.hpp"

#include "engine/base/text.hpp"
#include "engine/platform/files.hpp"
#include "tests/support/fights.hpp"

#include <fmt/format.h>

namespace rollscope::test {

std::string source_text(const std::string& path) {
    return must(read_file(ROLLSCOPE_SOURCE_DIR "/" + path, limit::scenario_bytes, "a source"));
}

std::string findings_in(const std::string& folder, const LineCheck& check) {
    const std::filesystem::path root{ROLLSCOPE_SOURCE_DIR};
    std::string findings;
    int files = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{root / folder}) {
        const std::string path = entry.path().lexically_relative(root).generic_string();
        if (!path.ends_with(".cpp") && !path.ends_with(".hpp")) continue;
        ++files;
        const std::string text = source_text(path);
        int number = 0;
        for (const std::string_view line : split(text, '\n')) {
            ++number;
            if (const std::string finding = check(path, line); !finding.empty())
                findings += fmt::format("\n{}:{}: {}", path, number, finding);
        }
    }
    REQUIRE(files > 0);
    return findings;
}

} // namespace rollscope::test
