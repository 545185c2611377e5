#include "tests/viewer/window/driver.hpp"

#include "engine/formats/json.hpp"

#include <cmath>
#include <csignal>

namespace rollscope::test {
namespace {

Words viewer_command(Words arguments, const std::string& probe) {
    arguments.insert(arguments.begin(), {built("rollscope"), "view", "--probe", probe});
    // The luck takes seconds of every core, so only the tests that ask for it get it.
    if (!std::ranges::contains(arguments, "--rollouts"))
        arguments.insert(arguments.end(), {"--rollouts", "0"});
    return arguments;
}

} // namespace

Driver::Driver(Words arguments, const Scratch& home, Pixels pixels, std::string display_setting)
    : display_(std::move(display_setting)),
      viewer_(viewer_command(std::move(arguments), folder_ / "probe.json"),
              {"WAYLAND_DISPLAY", display_, "XDG_CONFIG_HOME=" + (home / "config"),
               pixels == Pixels::skipped ? "GALLIUM_NOOP=1" : "GALLIUM_NOOP"}) {
    await([](const Value& now) { return now["frame"].integer() > 1; });
    // With no window manager, keys go to the window under the mouse.
    move({300, 3});
}

Value Driver::state() const { return parse_json(folder_.read("probe.json")).value_or(Value{}); }

Value Driver::await(const std::function<bool(const Value&)>& holds) const {
    Value now;
    if (eventually([&] { return holds(now = state()); })) return now;
    for (const char* bulky : {"boxes", "fighters"}) now.erase(bulky);
    FAIL("the window never got there; it is at " << to_json(now) << " and said " << viewer_.err());
    return now;
}

Value Driver::await(std::string_view key, const Value& wanted) const {
    INFO("waiting for " << key << " = " << to_json(wanted));
    return await([&](const Value& now) { return now[key] == wanted; });
}

Point Driver::point_of(const std::string& id, double across, double down) const {
    INFO("looking for " << id);
    const Value now = await([&](const Value& shown) { return shown["boxes"][id].is_list(); });
    const auto box = now["boxes"][id].items();
    return {static_cast<int>(std::lerp(box[0].number(), box[2].number(), across)),
            static_cast<int>(std::lerp(box[1].number(), box[3].number(), down))};
}

// The window counts its frames since the last input, so a count that has started again and then
// risen shows that this input was taken and drawn.
void Driver::send(Words command) const {
    const std::int64_t before = state()["inputs"].integer();
    command.insert(command.begin(), "xdotool");
    const Finished sent = Process{std::move(command), {display_}}.wait();
    REQUIRE_MESSAGE(sent.status == 0, sent.err);
    const std::int64_t frame = state()["frame"].integer();
    const Value drawn = await([&](const Value& now) {
        return now["inputs"].integer() > before && now["quiet_frames"].integer() >= 3 &&
               (now["asleep"].flag() || now["frame"].integer() >= frame + 3);
    });
    REQUIRE(to_json(drawn["faults"]) == "[]");
}

void Driver::key(const std::string& keys) const { send({"key", keys}); }
void Driver::type(const std::string& text) const { send({"type", "--delay", "2", "--", text}); }

// By way of another point, so that there is a move even if the mouse is there already.
void Driver::move(Point to) const {
    send({"mousemove", std::to_string(to.x + 1), std::to_string(to.y), "mousemove",
          std::to_string(to.x), std::to_string(to.y)});
}

void Driver::click(const std::string& id, int button) const {
    move(point_of(id));
    send({"click", std::to_string(button)});
}

void Driver::drag(Point from, Point to, int button) const {
    move(from);
    send({"mousedown", std::to_string(button)});
    move({(from.x + to.x) / 2, (from.y + to.y) / 2});
    move(to);
    send({"mouseup", std::to_string(button)});
}

Finished Driver::close() {
    viewer_.signal(SIGTERM);
    return viewer_.wait();
}

} // namespace rollscope::test
