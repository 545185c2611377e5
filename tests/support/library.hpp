// A library of a test's own. Each test case has an empty one already, as have the programs that it
// starts, so that none can touch the user's.
#pragma once

#include "tests/support/process.hpp"

namespace rollscope::test {

// While it lives, ROLLSCOPE_HOME is a new, empty folder: another machine, as it were.
class OwnLibrary {
public:
    OwnLibrary();
    OwnLibrary(const OwnLibrary&) = delete;
    OwnLibrary& operator=(const OwnLibrary&) = delete;
    ~OwnLibrary();

    // `name` is like "characters/aria.toml".
    std::string write(std::string_view name, std::string_view text) const; // returns the path
    std::string read(std::string_view name) const { return folder_.read(name); }
    std::string folder() const { return folder_ / ""; }

private:
    Scratch folder_;
    std::string before_;
};

} // namespace rollscope::test
