// A display for tests of the window, and waiting for what happens on it.
#pragma once

#include <functional>
#include <string>

namespace rollscope::test {

// DISPLAY=:N for an Xvfb that lasts as long as the test program.
const std::string& display();

// False if it has not come to hold in a minute. That only turns a hang into a failure.
bool eventually(const std::function<bool()>& holds);

} // namespace rollscope::test
