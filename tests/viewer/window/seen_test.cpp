// Checking a number against the game, from Builds.
#include "tests/viewer/window/headless.hpp"

#include <thread>

namespace rollscope::test {
namespace {

void enter_seen_number(Headless& window, std::string_view number, const std::string& awaited) {
    click_and_settle(window, "seen.number");
    Headless::press(ImGuiMod_Ctrl | ImGuiKey_A);
    Headless::type(number);
    Headless::press(ImGuiKey_Enter);
    window.settle();
    while (!Headless::shows(awaited) && window.app().working()) {
        std::this_thread::sleep_for(std::chrono::milliseconds{5});
        window.frame();
    }
    REQUIRE(Headless::shows(awaited));
}

// Attack 66 on defence 50 gives 18 to 22.
TEST_CASE("a number that was seen is checked and its hit is watched, in both layouts") {
    for (const ImVec2 size : {ImVec2{1280, 720}, ImVec2{390, 844}}) {
        Headless window{"dq9-boss", "builds", size};
        window.settle();
        click_and_settle(window, "fighters.0.check");
        enter_seen_number(window, "lots", "refusal");
        enter_seen_number(window, "22", "seen.verdict.fits");
        click_and_settle(window, "seen.watch");
        CHECK(window.state()["tab"].text() == "replay");
        const viewer::Playback& playback = window.playback();
        const auto* damage =
            playback.timeline()[playback.selected_event().value()].as<event::Damage>();
        REQUIRE(damage != nullptr);
        CHECK(damage->amount == 22);
    }
}

} // namespace
} // namespace rollscope::test
