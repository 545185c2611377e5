#include "tests/support/library.hpp"

#include <cstdlib>

namespace rollscope::test {

OwnLibrary::OwnLibrary() {
    if (const char* before = std::getenv("ROLLSCOPE_HOME")) before_ = before;
    ::setenv("ROLLSCOPE_HOME", folder().c_str(), 1);
}

OwnLibrary::~OwnLibrary() { ::setenv("ROLLSCOPE_HOME", before_.c_str(), 1); }

std::string OwnLibrary::write(std::string_view name, std::string_view text) const {
    std::filesystem::create_directories(std::filesystem::path{folder_ / name}.parent_path());
    return folder_.write(name, text);
}

} // namespace rollscope::test
