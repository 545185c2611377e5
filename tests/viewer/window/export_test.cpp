// Exports from the real window.
#include "tests/viewer/window/driver.hpp"

using namespace rollscope;
using namespace rollscope::test;

namespace {

void save_as(const Driver& window, const std::string& path) {
    window.type(path);
    window.key("Return");
}

void ask_for_clip(const Driver& window, const char* from, const char* to) {
    window.click("export");
    window.click("export.clip");
    for (const auto& [id, text] : {std::pair{"clip.from", from}, {"clip.to", to}}) {
        window.click(id);
        window.type(text);
    }
}

} // namespace

TEST_CASE("a span of the fight is exported as a clip, in each format") {
    const Scratch home;
    const Driver window{{"--at", "0", "--size", "800x600"}, home};
    // Half a second has 16 frames at 30 a second, and 11 at 20.
    for (const auto& [button, file, frames] :
         {std::tuple{"clip.format.0", "a.mp4", "16\n"}, {"clip.format.1", "a.gif", "11\n"}}) {
        ask_for_clip(window, "12", "12,5");
        window.click(button);
        window.click("clip.export");
        save_as(window, home / file);
        CHECK(window.await("message", "Saved " + (home / file))["time"] == Value{12.5});
        CHECK(Process{{"ffprobe", "-v", "error", "-count_frames", "-show_entries",
                       "stream=nb_read_frames", "-of", "csv=p=0", home / file}}
                  .wait()
                  .out == frames);
    }
}

TEST_CASE("a clip that is cancelled leaves no file") {
    const Scratch home;
    const Driver window{{"--at", "0", "--size", "800x600"}, home};
    ask_for_clip(window, "0", "999");
    window.click("clip.export");
    save_as(window, home / "long.mp4");
    window.click("clip.cancel");
    window.await("asleep", true);
    CHECK(std::filesystem::is_empty(home / ""));
}

TEST_CASE("a window that ends while it records a clip leaves no file") {
    const Scratch home;
    const Scratch clips;
    Driver window{{"--at", "0", "--size", "800x600"}, home};
    ask_for_clip(window, "0", "999");
    window.click("clip.export");
    save_as(window, clips / "long.GIF");
    REQUIRE(eventually([&] { return !std::filesystem::is_empty(clips / ""); }));
    CHECK(window.close().status == 0);
    CHECK(std::filesystem::is_empty(clips / ""));
}
