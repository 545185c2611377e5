// The Replay tab in the real window.
#include "engine/replay/replay.hpp"
#include "tests/viewer/window/driver.hpp"

#include <cmath>

using namespace rollscope;
using namespace rollscope::test;

namespace {

EventIndex after(const std::vector<EventIndex>& stops, EventIndex event) {
    return *std::ranges::upper_bound(stops, event);
}

// The number in the id of the first control on show whose id starts so and that `wanted` accepts.
std::size_t find_control(const Value& state, std::string_view prefix, const auto& wanted) {
    for (const auto& [id, box] : state["boxes"].members())
        if (id.starts_with(prefix) && wanted(std::stoul(id.substr(prefix.size()))))
            return std::stoul(id.substr(prefix.size()));
    FAIL("no such control: " << prefix);
    return 0;
}

} // namespace

TEST_CASE("the window opens on a playing duel, and the keys move the playhead") {
    const Timeline timeline = play(shipped("sxs-duel"), 1);
    const auto actions = indices_of<event::Action>(timeline);
    const Scratch home;
    Driver window{{"--size", "1280x720"}, home, Pixels::drawn};
    window.await(
        [](const Value& now) { return now["playing"].flag() && now["time"].number() > 0; });
    CHECK(window.state()["title"].text() == "Berserker against Archmage");

    window.key("space");
    window.await("playing", false);
    window.key("Home");
    window.await("event", 0);
    const auto await_within = [&](EventIndex first, EventIndex next) {
        return window.await([&](const Value& now) {
            const auto event = static_cast<EventIndex>(now["event"].integer());
            return !now["playing"].flag() && event > first && event < next;
        });
    };
    for (std::size_t i = 0; i < 2; ++i) {
        window.key("Right");
        await_within(actions[i], actions[i + 1]);
    }
    window.key("Left");
    await_within(actions[0], actions[1]);

    window.key("shift+Right");
    const Value at_roll = await_within(actions[1], actions[2]);
    CHECK(timeline[at_roll["selected_event"].integer()].as<event::Roll>()->in_doubt());
    const auto turns = indices_of<event::Turn>(timeline);
    window.key("ctrl+Right");
    await_within(at_roll["event"].integer(), after(turns, actions[1]));
    window.key("End");
    window.await("event", timeline.size() - 1);

    window.key("bracketright");
    window.await("speed", 2);
    window.key("bracketleft");
    window.key("bracketleft");
    window.await("speed", 0.5);
    window.key("F1");
    window.click("keys.close");
    window.key("n");
    window.await(
        [](const Value& now) { return now["seed"].integer() != 1 && now["playing"].flag(); });

    const Finished finished = window.close();
    CHECK(finished.status == 0);
    CHECK(finished.err == "");
}

TEST_CASE("the mouse scrubs, zooms and pans the timeline, and selects rolls") {
    const Timeline timeline = play(shipped("sxs-duel"), 1);
    const Scratch home;
    const Driver window{{"--size", "1280x720", "--at", "0"}, home};

    const auto scrub = [&](double from, double to) {
        const Value before = window.state();
        const double span = before["view_to"].number() - before["view_from"].number();
        window.drag(window.point_of("timeline", from, 0.03), window.point_of("timeline", to, 0.03));
        const Value now = window.state();
        const Seconds time{now["time"].number()};
        CHECK(std::abs(time.count() - (before["view_from"].number() + span * to)) < span / 500);
        const auto event = static_cast<EventIndex>(now["event"].integer());
        CHECK(timeline[event].time <= time);
        CHECK(timeline[event + 1].time > time);
    };
    scrub(0.1, 0.8);
    scrub(0.7, 0.25);

    const Value wide = window.state();
    for (int notch = 0; notch < 5; ++notch) window.click("timeline", 4);
    const Value close = window.state();
    const double span = close["view_to"].number() - close["view_from"].number();
    CHECK(span == doctest::Approx((wide["view_to"].number() - wide["view_from"].number()) /
                                  std::pow(1.25, 5)));
    window.drag(window.point_of("timeline", 0.2, 0.9), window.point_of("timeline", 0.7, 0.9), 3);
    CHECK(window.state()["view_from"].number() ==
          doctest::Approx(close["view_from"].number() - span / 2).epsilon(0.01));
    CHECK(window.state()["time"] == close["time"]);

    // A hit that was neither blocked nor absorbed comes straight after its critical roll.
    const EventIndex damage = find_control(window.state(), "mark.", [&](EventIndex i) {
        return timeline[i].is<event::Damage>() && timeline[i].as<event::Damage>()->critical &&
               timeline[i - 1].is<event::Roll>();
    });
    window.click("mark." + std::to_string(damage));
    CHECK(window.state()["event"] == Value{damage});
    CHECK(window.state()["selected_event"] == Value{damage});
    CHECK(timeline[damage - 1].as<event::Roll>()->rule == "critical");

    const RollId block = timeline[damage - 2].as<event::Roll>()->id;
    window.click("roll." + std::to_string(index(block)));
    CHECK(window.state()["selected_event"] == Value{damage});

    window.click("inspector.2");
    const std::size_t listed = find_control(window.state(), "roll.",
                                            [&](std::size_t id) { return id > index(block) + 1; });
    window.click("roll." + std::to_string(listed));
    CHECK(window.state()["selected_event"] == Value{timeline.rolls()[listed]});
    CHECK(timeline[window.state()["event"].integer()].time ==
          timeline[timeline.rolls()[listed]].time);

    const EventIndex line = find_control(window.state(), "line.", [&](EventIndex i) {
        return i > damage && timeline[i].is<event::Damage>();
    });
    window.click("line." + std::to_string(line));
    CHECK(window.state()["event"] == Value{line});
    window.click("fighter.1");
    CHECK(window.state()["selected_fighter"] == Value{1});
}

TEST_CASE("a replay is saved and opened from the window, and a bad file leaves the fight") {
    const Scratch home;
    Driver window{{"sxs-plain", "--seed", "9", "--at", "40", "--size", "1280x720"}, home};
    const Value opened_at = window.state()["event"];
    const auto choose = [&](const char* keys, const std::string& path) {
        window.key(keys);
        window.type(path);
        window.key("Return");
    };
    choose("ctrl+s", home / "kept");
    window.await("message", "Saved " + (home / "kept.replay"));
    CHECK(home.read("kept.replay") == must(to_replay(play(shipped("sxs-plain"), 9))));

    choose("ctrl+o", home.write("bad.toml", "format = 2\ngame = \"sword-x-stuff\"\n"));
    const Value refused = window.await("message", "The file does not open");
    CHECK(refused["message_lines"].items()[0].text().contains("bad.toml:2"));
    CHECK(refused["event"] == opened_at);

    window.click("seed");
    window.type("77");
    window.key("Return");
    window.await("seed", 77);
    choose("ctrl+o", home / "kept.replay");
    window.await("seed", 9);

    window.key("ctrl+equal");
    window.await("scale", double{1.1F});
    CHECK(window.close().status == 0);
    CHECK(home.read("config/rollscope/viewer.toml").contains("kept.replay"));
    CHECK(home.read("config/rollscope/viewer.toml").contains("width = 1280"));
}

TEST_CASE("paused and untouched, the window draws no frame") {
    const Scratch home;
    const Driver window{{"--at", "100", "--size", "1280x720"}, home};
    const Value asleep = window.await("asleep", true);
    // Starting a program gives a window that is still drawing time to show it.
    CHECK(run_rollscope({"odds", "sxs-duel", "--fights", "30000"}).status == 0);
    CHECK(window.state()["frame"] == asleep["frame"]);
}

TEST_CASE("an empty --goal is no goal") {
    const Scratch home;
    const Driver window{{"sxs-plain", "--goal", "", "--seed", "1K", "--rollouts", "0"}, home};
    CHECK(window.await("seed", 1'000)["goal"].text().empty());
}

TEST_CASE("--screenshot saves the same frame each time, at the size asked for") {
    const Scratch home;
    const auto shoot = [&](const char* name, const char* at) {
        const Finished finished =
            run_rollscope({"view", "--rollouts", "20", "--at", at, "--size", "1280x720",
                           "--screenshot", home / name},
                          {"WAYLAND_DISPLAY", display(), "XDG_CONFIG_HOME=" + (home / "config")});
        CHECK(finished.status == 0);
        return home.read(name);
    };
    const std::string png = shoot("a.png", "400");
    CHECK(png.substr(1, 3) == "PNG");
    CHECK(png.substr(16, 8) == std::string{"\0\0\x05\0\0\0\x02\xd0", 8}); // 0x500 by 0x2d0
    CHECK((shoot("b.png", "400") == png));
    CHECK((shoot("c.png", "900") != png));
    CHECK_FALSE(std::filesystem::exists(home / "config"));
}

TEST_CASE("with no display, or a bad argument, the viewer says so") {
    const auto refusal_of = [](Words arguments) {
        arguments.insert(arguments.begin(), "view");
        const Finished finished = run_rollscope(arguments, {"DISPLAY", "WAYLAND_DISPLAY"});
        CHECK(finished.status == 2);
        return finished.err;
    };
    CHECK(refusal_of({}).contains("no display"));
    CHECK(refusal_of({"--tab", "bilds"}).contains("\"builds\""));
    CHECK(refusal_of({"--size", "big"}).contains("WxH"));
    CHECK(refusal_of({"--at", "999999"}).contains("events"));
}
