#include "tests/support/display.hpp"

#include "tests/support/process.hpp"

#include <doctest/doctest.h>

#include <thread>

namespace rollscope::test {

bool eventually(const std::function<bool()>& holds) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 60s;
    while (!holds()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(10ms);
    }
    return true;
}

const std::string& display() {
    static const Process server{{"Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24",
                                 "-nolisten", "tcp", "-noreset"}};
    static const std::string setting = [] {
        REQUIRE_MESSAGE(eventually([] { return server.out().ends_with('\n'); }),
                        "Xvfb did not start: " << server.err());
        return "DISPLAY=:" + server.out().substr(0, server.out().size() - 1);
    }();
    return setting;
}

} // namespace rollscope::test
