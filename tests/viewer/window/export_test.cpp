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

TEST_CASE("a clip is exported in each format, and leaves the playhead where it was") {
    const Scratch home;
    const Driver window{
        {"--at", "0", "--rollouts", "0", "--size", "1024x576"}, home, Pixels::drawn};
    for (const auto& [button, file, size] : {std::tuple{"clip.format.1", "a.mp4", "1280,720,"},
                                             {"clip.format.0", "a.gif", "800,450,"}}) {
        ask_for_clip(window, "0:12.0", "12,5");
        window.click(button);
        const std::string frames = std::to_string(window.state()["clip"]["frames"].integer());
        window.click("clip.export");
        save_as(window, home / file);
        CHECK(window.await("message", "Saved " + (home / file))["event"] == Value{0});
        CHECK(Process{{"ffprobe", "-v", "error", "-count_frames", "-show_entries",
                       "stream=width,height,nb_read_frames", "-of", "csv=p=0", home / file}}
                  .wait()
                  .out == size + frames + "\n");
    }
}

TEST_CASE("a picture from the window is the one that the command makes") {
    const Scratch home;
    const Driver window{
        {"--at", "300", "--rollouts", "0", "--size", "1024x576"}, home, Pixels::drawn};
    for (const char* id : {"export", "export.picture", "clip.export"}) window.click(id);
    save_as(window, home / "a.png");
    window.await("message", "Saved " + (home / "a.png"));
    run_rollscope({"clip", "sxs-duel", "--to", "300", "-o", home / "b.png"},
                  {"WAYLAND_DISPLAY", display()});
    CHECK((home.read("a.png") == home.read("b.png")));
}

TEST_CASE("a clip that is cancelled leaves no file") {
    const Scratch home;
    const Driver window{{"--at", "0", "--size", "1024x576"}, home, Pixels::drawn};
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
    Driver window{{"--at", "0", "--size", "1024x576"}, home, Pixels::drawn};
    ask_for_clip(window, "0", "999");
    window.click("clip.export");
    save_as(window, clips / "long.GIF");
    REQUIRE(eventually([&] { return !std::filesystem::is_empty(clips / ""); }));
    CHECK(window.close().status == 0);
    CHECK(std::filesystem::is_empty(clips / ""));
}
