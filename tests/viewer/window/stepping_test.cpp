// Stepping, selecting, running to an event and filling the window, by keys and clicks.
#include "tests/support/process.hpp"
#include "tests/viewer/window/headless.hpp"
#include "viewer/ui/probe.hpp"

using namespace rollscope;
using namespace rollscope::test;
using namespace rollscope::viewer;

namespace {

// Takes the input, and then lets a step play out.
void play_out(Headless& window) {
    window.settle();
    window.playback().advance(Seconds{1e4});
    window.settle();
}

void press_key(Headless& window, ImGuiKeyChord keys) {
    Headless::press(keys);
    play_out(window);
}

void click_on(Headless& window, const std::string& id) {
    Headless::click(id);
    play_out(window);
}

Box box_of_control(const std::string& id) {
    REQUIRE_MESSAGE(Headless::shows(id), id);
    const Value box = probe::marks()[id];
    const auto side = [&](std::size_t i) { return static_cast<float>(box.items()[i].number()); };
    return {{side(0), side(1)}, {side(2), side(3)}};
}

} // namespace

TEST_CASE("the arrow keys and the buttons follow the Step control") {
    Headless window{"sxs-plain", "replay", {1280, 720}};
    const Playback& playback = window.playback();
    const Timeline& timeline = playback.timeline();
    const auto actions = indices_of<event::Action>(timeline);
    const auto damages = indices_of<event::Damage>(timeline);

    Headless::press(ImGuiKey_Home);
    for (int press = 0; press < 5; ++press) Headless::press(ImGuiKey_RightArrow);
    play_out(window);
    CHECK_FALSE(playback.playing());
    CHECK(playback.block()->event == actions[4]);
    CHECK(playback.playhead().event >= *(std::ranges::lower_bound(damages, actions[5]) - 1));
    click_on(window, "back");
    CHECK(playback.block()->event == actions[3]);

    click_on(window, "start");
    click_on(window, "stride.1");
    press_key(window, ImGuiKey_RightArrow);
    click_on(window, "forward");
    CHECK(playback.selected_event() == damages[1]);

    press_key(window, ImGuiKey_DownArrow);
    CHECK(window.state()["stride"].text() == "roll");
    press_key(window, ImGuiKey_RightArrow);
    const auto rolls = timeline.rolls();
    CHECK(playback.selected_event() == *std::ranges::find_if(rolls, [&](EventIndex roll) {
              return roll > damages[1] && timeline[roll].as<event::Roll>()->in_doubt();
          }));

    press_key(window, ImGuiKey_Home);
    press_key(window, ImGuiMod_Ctrl | ImGuiKey_RightArrow);
    CHECK(playback.playhead().event + 1 == indices_of<event::Turn>(timeline)[1]);
}

TEST_CASE("a click on a loss of AP shows both its rolls, and the state after it") {
    Headless window{"dofus-slow-down", "replay", {1280, 720}};
    const Timeline& timeline = window.playback().timeline();
    const EventIndex loss = indices_of<event::Status>(timeline).front();
    click_on(window, "line." + std::to_string(loss));
    CHECK(window.playback().selected_event() == loss);
    const auto& resources = window.playback().scene()[FighterId{1}].resources;
    CHECK(std::ranges::find(resources, "AP", &Resource::key)->value == 6 - 2);
    CHECK_FALSE(Headless::shows("no_roll"));

    // Either can be opened, and forced, without losing the event.
    CHECK(timeline.roll(RollId{1}).rule == "removal");
    CHECK(timeline.roll(RollId{2}).rule == "removal");
    click_on(window, "roll.2");
    click_on(window, "roll.1");
    CHECK(window.playback().selected_event() == loss);
    click_on(window, "what_if");
    CHECK(window.playback().timeline().header().forces == std::vector{Force{RollId{1}, 0}});

    window.playback().inspect(1); // the first turn
    window.settle();
    CHECK(Headless::shows("no_roll"));
}

TEST_CASE("Run to finds what is typed or ticked, and says when there is no more") {
    Headless window{"sxs-duel", "replay", {1280, 720}};
    const Playback& playback = window.playback();
    const Timeline& timeline = playback.timeline();
    const auto selected = [&] { return timeline[playback.selected_event().value()]; };

    press_key(window, ImGuiMod_Ctrl | ImGuiKey_F);
    Headless::type("eclipse");
    click_on(window, "run.kind.action");
    click_on(window, "run.next");
    CHECK(selected().as<event::Action>()->key == "eclipse-slash");
    const auto first = playback.selected_event();
    press_key(window, ImGuiKey_Enter);
    CHECK_FALSE(Headless::shows("run.next"));
    CHECK(playback.selected_event() > first);
    press_key(window, ImGuiMod_Shift | ImGuiKey_F3);
    CHECK(playback.selected_event() == first);
    click_on(window, "run.back");
    CHECK(playback.selected_event() == first);
    CHECK(Headless::shows("run.none"));

    press_key(window, ImGuiKey_End);
    press_key(window, ImGuiMod_Shift | ImGuiKey_M);
    CHECK(selected().is<event::Defeat>());
    CHECK_FALSE(Headless::shows("run.none"));
    click_on(window, "moment.forward");
    CHECK(Headless::shows("run.none"));
}

TEST_CASE("each panel fills the window and comes back, and the transport stays") {
    Headless window{"dq9-tactics", "replay", {1280, 720}};
    const std::array<std::pair<std::string, std::string>, 4> panels{
        {{"log", "log"},
         {"stage", "stage"},
         {"inspector", "inspector.event"},
         {"timeline", "timeline"}}};
    ImGuiKey key = ImGuiKey_1;
    for (const auto& [panel, part] : panels) {
        CAPTURE(panel);
        const ImVec2 usual = box_of_control(part).size();
        click_on(window, "fill." + panel);
        CHECK(box_of_control(part).height() > usual.y * 1.3F);
        for (const auto& other : panels)
            CHECK(Headless::shows(other.second) == (other.first == panel));
        const EventIndex before = window.playback().playhead().event;
        click_on(window, "forward");
        CHECK(window.playback().playhead().event > before);
        press_key(window, ImGuiKey_Escape);
        CHECK(box_of_control(part).width() == usual.x);

        press_key(window, key);
        CHECK(window.state()["filling"].text() == panel);
        click_on(window, "fill." + panel);
        CHECK(window.state()["filling"].is_null());
        key = static_cast<ImGuiKey>(key + 1);
    }
}

TEST_CASE("the transport's controls fit side by side, down to the least room") {
    for (const float width : {1024.0F, 1160.0F, 1280.0F}) {
        Headless window{"sxs-duel", "replay", {width, width * 9 / 16}};
        float right = 0;
        for (const char* id : {"start", "end", "slower", "faster", "moment.back", "holds",
                               "run.back", "run.forward", "fit", "fill.log"}) {
            const Box box = box_of_control(id);
            CHECK_MESSAGE(box.min.x >= right, id);
            CHECK_MESSAGE(box.width() >= 24, id);
            right = box.max.x;
        }
    }
}

TEST_CASE("turning holds off is kept in the preferences") {
    Headless window{"sxs-plain", "replay"};
    click_on(window, "holds");
    CHECK_FALSE(window.playback().holds());
    const Scratch home;
    REQUIRE(save_preferences(window.app().preferences(), home / "viewer.toml"));
    CHECK_FALSE(load_preferences(home / "viewer.toml").holds);
    press_key(window, ImGuiKey_H);
    CHECK(window.app().preferences().holds);
}
