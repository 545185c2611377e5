// The window on a log that contradicts itself.
#include "tests/support/process.hpp"
#include "tests/viewer/window/headless.hpp"
#include "viewer/ui/probe.hpp"

namespace rollscope::test {
namespace {

TEST_CASE("contradictions are marked and counted, and their list jumps to each") {
    std::string log = R"({"format":1,"game":"mine","fighters":[{"name":"Ann","side":"left",)"
                      R"("hp":9},{"name":"Bob","side":"right","hp":30}]})"
                      "\n";
    for (int i = 0; i < 2'000; ++i)
        log +=
            R"({"type":"action","actor":"Ann","key":"jab"})"
            "\n"
            R"({"type":"roll","rule":"hit","actor":"Ann","chance":0.5,"draw":0.9,"outcome":true})"
            "\n";
    const Scratch folder;
    const std::string file = folder.write("faults.jsonl", log);
    for (const ImVec2 size : {ImVec2{1280, 720}, ImVec2{390, 844}}) {
        Headless window{"sxs-plain", "replay", size};
        window.settle();
        CHECK_FALSE(Headless::shows("contradictions"));
        window.app().session().open(file);
        window.settle();
        window.playback().pause();
        REQUIRE(window.playback().recording()->contradictions.size() == 2'000);
        CHECK(Headless::shows("timeline.contradiction.1"));
        click_and_settle(window, "contradictions");
        CHECK_FALSE(Headless::shows("contradictions.100"));
        click_and_settle(window, "contradictions.2");
        CHECK(window.playback().selected_event() == 5);
        CHECK(Headless::shows("inspector.contradiction"));
        CHECK(viewer::probe::faults() == Value{Value::List{}});
    }
}

} // namespace
} // namespace rollscope::test
