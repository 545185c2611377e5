// The product's source files, line by line, for tests of what they may hold.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace rollscope::test {

// Says what is wrong with a line of a file, or nothing. The path starts at the repository's root.
using LineCheck = std::function<std::string(std::string_view path, std::string_view line)>;

// What `check` finds in the C++ files under a folder, one finding a line, each with its place.
std::string findings_in(const std::string& folder, const LineCheck& check);

std::string source_text(const std::string& path);

} // namespace rollscope::test
