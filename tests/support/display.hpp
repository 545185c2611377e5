// A display for tests of the window, and waiting for what happens on it.
#pragma once

#include "tests/support/process.hpp"

#include <functional>
#include <string>

namespace rollscope::test {

// An Xvfb with a screen of "WxH" pixels.
class XServer {
public:
    explicit XServer(const std::string& size);

    const std::string& setting() const { return setting_; } // DISPLAY=:N

private:
    Process server_;
    std::string setting_;
};

// The setting of one that lasts as long as the test program.
const std::string& display();

// False if it has not come to hold in a minute. That only turns a hang into a failure.
bool eventually(const std::function<bool()>& holds);

} // namespace rollscope::test
