#include "tests/support/display.hpp"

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

XServer::XServer(const std::string& size)
    : server_({"Xvfb", "-displayfd", "1", "-screen", "0", size + "x24", "-nolisten", "tcp",
               "-noreset"}) {
    REQUIRE_MESSAGE(eventually([&] { return server_.out().ends_with('\n'); }),
                    "Xvfb did not start: " << server_.err());
    setting_ = "DISPLAY=:" + server_.out();
    setting_.pop_back();
}

const std::string& display() {
    static const XServer server{"1920x1080"};
    return server.setting();
}

} // namespace rollscope::test
