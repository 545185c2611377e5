// Warnings, unfinished fights, stopping and the guard on outputs, in the real window.
#include "tests/viewer/window/driver.hpp"

using namespace rollscope;
using namespace rollscope::test;

TEST_CASE("a warning leads to the odds, where an unfinished fight can be watched") {
    const Scratch home;
    const Driver window{
        {fault_file("overflow"), "--set", "fighters.0.stats.crit_res=1", "--size", "1280x720"},
        home};
    window.click("warnings");
    window.await("tab", "odds");
    window.click("odds.fights.0");
    window.await("unfinished", 1'000);
    window.click("odds.unfinished");
    window.await("tab", "replay");
    window.await("outcome", "unfinished");
}

TEST_CASE("the window exports nothing over a scenario, however often it is asked") {
    const Scratch home;
    const std::string text = run_rollscope({"new", "bloodwars"}).out;
    const std::string file = home.write("mine.txt", text);
    const Driver window{{"--size", "1280x720", "--rollouts", "0", "--at", "1"}, home};
    window.click("export");
    window.click("export.text");
    window.key("ctrl+a");
    window.type(file);
    for (int asked = 0; asked < 3; ++asked) window.click("file.confirm");
    window.click("file.cancel");
    CHECK(home.read("mine.txt") == text);
}

TEST_CASE("odds that would take days end on Cancel, and when the window closes") {
    const Scratch home;
    Driver window{{fault_file("limits/dofus-wall-16"), "--tab", "odds", "--rollouts", "0", "--size",
                   "1280x720"},
                  home};
    window.click("odds.fights.3");
    window.click("odds.cancel");
    window.click("odds.fights.2"); // which starts them again
    window.point_of("odds.cancel");
    CHECK(window.close().status == 0);
}
