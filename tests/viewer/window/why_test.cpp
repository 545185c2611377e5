// "Why do I lose?", in the Odds tab.
#include "tests/viewer/window/headless.hpp"

#include <thread>

namespace rollscope::test {
namespace {

void await_causes(Headless& window) {
    do {
        std::this_thread::sleep_for(std::chrono::milliseconds{5});
        window.frame();
    } while (window.state()["causes"].is_null() && window.app().working());
    window.settle();
}

TEST_CASE("why a chosen fighter loses is told, and a cause is watched at its event") {
    for (const ImVec2 size : {ImVec2{1280, 720}, ImVec2{390, 844}}) {
        Headless window{"bloodwars-duel", "odds", size};
        window.settle();
        CHECK_FALSE(Headless::shows("why.fighter"));
        click_and_settle(window, "why.open");
        click_and_settle(window, "why.fighter");
        click_and_settle(window, "why.fighter.1");
        await_causes(window);
        click_and_settle(window, "why.watch.0");
        CHECK(window.state()["tab"].text() == "replay");
        const Value first = window.state()["causes"].items()[0];
        CHECK(window.state()["why_fighter"].integer() == 1);
        CHECK(std::cmp_equal(window.playback().timeline().header().seed, first["seed"].integer()));
        CHECK(window.state()["selected_event"] == first["event"]);
    }
}

} // namespace
} // namespace rollscope::test
