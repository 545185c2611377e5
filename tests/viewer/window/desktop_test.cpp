// The real window on other desktops: scaled ones, a window manager, and other keyboards.
#include "engine/formats/json.hpp"
#include "tests/viewer/window/driver.hpp"

using namespace rollscope;
using namespace rollscope::test;

namespace {

void run_on(const XServer& server, Words command) {
    const Finished finished = Process{std::move(command), {server.setting()}}.wait();
    REQUIRE_MESSAGE(finished.status == 0, finished.err);
}

void check_shape(const Value& state, int width, int height, double scale) {
    CHECK(state["width"].integer() == width);
    CHECK(state["height"].integer() == height);
    CHECK(state["scale"].number() == doctest::Approx(scale));
}

// The X11 codes of the keys that a user of the layout presses; 108 is AltGr.
struct KeyboardLayout {
    const char* name;
    const char* variant;
    std::string plus, minus, zero, left_bracket, right_bracket, letter_o;
};

} // namespace

TEST_CASE("the keys for scale, speed and Open work on other layouts") {
    const XServer server{"1920x1080"};
    const Scratch home;
    for (const KeyboardLayout& layout :
         {KeyboardLayout{"de", "", "35", "61", "19", "108+17", "108+18", "32"},
          {"es", "", "35", "61", "19", "108+34", "108+35", "32"},
          {"fr", "bepo", "16", "17", "19", "108+13", "108+14", "27"},
          {"fr", "", "50+21", "15", "19", "108+14", "108+20", "32"},
          {"ru", "", "50+21", "20", "19", "34", "35", "32"}}) {
        INFO(std::string{layout.name} << " " << std::string{layout.variant});
        // xdotool's first key brings a keyboard of its own into being, with the default layout.
        run_on(server, {"xdotool", "key", "50"});
        run_on(server, {"setxkbmap", "-layout", layout.name, "-variant", layout.variant});
        const Driver window{{"sxs-plain", "--at", "0", "--size", "1280x720"},
                            home,
                            Pixels::drawn,
                            server.setting()};
        const auto after = [&](const std::string& keys, const char* figure) {
            window.key(keys);
            return doctest::Approx(window.state()[figure].number());
        };
        const std::string control = "37+";
        CHECK(after(control + layout.plus, "scale") == 1.1);
        CHECK(after(control + layout.zero, "scale") == 1);
        CHECK(after(control + layout.minus, "scale") == 0.9);
        CHECK(after(control + layout.plus, "scale") == 1);
        CHECK(after(layout.right_bracket, "speed") == 2);
        CHECK(after(layout.left_bracket, "speed") == 1);
        window.key(control + layout.letter_o);
        window.point_of("file.name");
    }
}

TEST_CASE("on X11 at 192 dpi the window and all in it are twice the size, each time it opens") {
    const XServer server{"3840x2160"};
    const Scratch home;
    run_on(server, {"xrdb", "-nocpp", home.write("resources", "Xft.dpi: 192\n")});
    for (int run = 0; run < 2; ++run) {
        Driver window{{"sxs-plain", "--at", "0"}, home, Pixels::drawn, server.setting()};
        check_shape(window.state(), 3200, 1800, 2);
        CHECK(window.close().status == 0);
    }
}

TEST_CASE("on Wayland at twice the scale the window fits the screen") {
    const Scratch home;
    const Words session{"DISPLAY", "XDG_RUNTIME_DIR=" + (home / ""), "WAYLAND_DISPLAY=wayland-test",
                        "XDG_CONFIG_HOME=" + (home / "config")};
    // It takes the screen's size in units: 2560 by 1440 pixels.
    const Process compositor{{"weston", "--backend=headless-backend.so", "--use-pixman",
                              "--no-config", "--socket=wayland-test", "--width=1280",
                              "--height=720", "--scale=2"},
                             session};
    REQUIRE(eventually([&] { return std::filesystem::exists(home / "wayland-test"); }));
    const Process window{{built("rollscope"), "view", "sxs-plain", "--at", "0", "--rollouts", "0",
                          "--probe", home / "probe"},
                         session};
    Value state;
    REQUIRE_MESSAGE(eventually([&] {
                        state = parse_json(home.read("probe")).value_or(Value{});
                        return state["asleep"].flag();
                    }),
                    window.err());
    check_shape(state, 1280, 720, 1);
}

TEST_CASE("a screenshot is the same under a window manager, on a small screen at 192 dpi") {
    const Scratch home;
    const auto shoot = [&](const std::string& setting) {
        const Finished finished = run_rollscope({"view", "--rollouts", "0", "--at", "400", "--size",
                                                 "1600x900", "--screenshot", home / "a.png"},
                                                {"WAYLAND_DISPLAY", setting});
        REQUIRE_MESSAGE(finished.status == 0, finished.err);
        return home.read("a.png");
    };
    const XServer server{"1024x768"};
    run_on(server, {"xrdb", "-nocpp", home.write("resources", "Xft.dpi: 192\n")});
    const Process manager{{"openbox", "--sm-disable", "--startup", "touch " + (home / "ready")},
                          {server.setting(), "HOME=" + (home / "")}};
    REQUIRE(eventually([&] { return std::filesystem::exists(home / "ready"); }));
    CHECK((shoot(server.setting()) == shoot(display())));
}
