// Input has the same effect at any pace, and no edit is lost without a question.
#include "tests/support/process.hpp"
#include "tests/viewer/window/headless.hpp"
#include "viewer/ui/theme.hpp"

#include <imgui_internal.h>

using namespace rollscope;
using namespace rollscope::test;

namespace {

using Strokes = std::vector<std::function<void()>>;

// Each letter is a stroke of its own.
void add(Strokes& strokes, std::string_view text, ImGuiKeyChord then) {
    for (const char letter : text) strokes.emplace_back([=] { Headless::type({&letter, 1}); });
    strokes.emplace_back([=] { Headless::press(then); });
}

// Runs the test with frames of each length, and from no frame between two strokes to several.
void at_every_pace(
    const std::string& tab,
    const std::function<void(Headless&, const std::function<void(const Strokes&)>&)>& test) {
    for (const float frame_seconds : {1.0F / 60, 0.5F})
        for (const int frames_between : {0, 1, 2, 3}) {
            INFO(frames_between << " frames of " << frame_seconds << " s between strokes");
            Headless window{"sxs-plain", tab};
            ImGui::GetIO().DeltaTime = frame_seconds;
            test(window, [&](const Strokes& strokes) {
                for (const auto& stroke : strokes) {
                    stroke();
                    for (int i = 0; i < frames_between; ++i) window.frame();
                }
                window.settle();
            });
        }
}

std::int64_t left_stat(const Headless& window, const char* key) {
    return window.state()["fighters"].items()[0]["stats"][key].integer();
}

Strokes clicking(const std::string& id) {
    return {[=] { Headless::click(id); }};
}

void begin_typing_atk(Headless& window) {
    Headless::click("fighters.0.stats.atk");
    Headless::type("1234");
    window.settle();
}

} // namespace

TEST_CASE("what is typed after Tab, Shift+Tab or Enter goes where it was meant to") {
    at_every_pace("builds", [](Headless& window, const auto& send) {
        Strokes strokes = clicking("fighters.0.stats.hp");
        add(strokes, "2200000", ImGuiKey_Tab);
        add(strokes, "480000", ImGuiKey_Tab);
        add(strokes, "4809", ImGuiKey_Backspace);
        add(strokes, "K", ImGuiMod_Shift | ImGuiKey_Tab);
        add(strokes, "", ImGuiKey_End);
        add(strokes, "", ImGuiKey_Backspace);
        add(strokes, "7", ImGuiKey_Enter);
        send(strokes);
        CHECK(left_stat(window, "hp") == 2'200'000);
        CHECK(left_stat(window, "atk") == 480'007);
        CHECK(left_stat(window, "def") == 480'000);
    });
}

TEST_CASE("what is typed into a dialog that is still opening is not lost") {
    const Scratch folder;
    const std::string file = folder / "a.toml";
    std::filesystem::copy(must(locate("dq9-solo")), file);
    at_every_pace("builds", [&](Headless& window, const auto& send) {
        Strokes strokes = clicking("fighters.0.techniques.0");
        add(strokes, "heavy imp", ImGuiKey_Enter);
        send(strokes);
        CHECK(window.state()["fighters"].items()[0]["techniques"].items()[0].text() ==
              "plain-heavy-impact");

        strokes.clear();
        add(strokes, "", ImGuiMod_Ctrl | ImGuiKey_Z);
        add(strokes, "", ImGuiMod_Ctrl | ImGuiKey_O);
        add(strokes, file, ImGuiKey_Enter);
        send(strokes);
        CHECK(window.app().session().opened().file == file);
    });
}

TEST_CASE("keys of playback act once each, in order, with the modifier that was held") {
    const auto actions = indices_of<event::Action>(play(shipped("sxs-plain"), 1));
    at_every_pace("replay", [&](Headless& window, const auto& send) {
        Strokes strokes;
        for (const ImGuiKeyChord keys : std::initializer_list<ImGuiKeyChord>{
                 ImGuiKey_End, ImGuiMod_Ctrl | ImGuiKey_LeftArrow, ImGuiKey_Home,
                 ImGuiKey_RightArrow, ImGuiKey_RightArrow})
            add(strokes, "", keys);
        add(strokes, "]]][", ImGuiKey_RightArrow);
        send(strokes);
        window.playback().advance(Seconds{60});
        CHECK(window.playback().block()->event == actions[2]);
        CHECK(window.playback().speed() == 4);
    });
}

TEST_CASE("a Tab that comes up after the next key has gone down does not repeat") {
    Headless window{"sxs-plain", "builds"};
    ImGuiIO& io = ImGui::GetIO();
    io.DeltaTime = 0.5F;
    Headless::click("fighters.0.stats.hp");
    io.AddKeyEvent(ImGuiKey_Tab, true);
    Headless::type("4");
    io.AddKeyEvent(ImGuiKey_Tab, false);
    Headless::type("80K");
    Headless::press(ImGuiKey_Enter);
    window.settle();
    CHECK(left_stat(window, "atk") == 480'000);
}

TEST_CASE("closing or opening asks about a field that is still being typed in") {
    Headless window{"sxs-plain", "builds"};
    begin_typing_atk(window);
    SUBCASE("closing") { window.app().ask_to_close(); }
    SUBCASE("opening") { window.app().open("dq9-solo"); }
    window.settle();
    CHECK(Headless::shows("unsaved.save"));
    CHECK(left_stat(window, "atk") == 1234);
    CHECK_FALSE(window.app().closed());
}

TEST_CASE("closing asks about edits that a reload replaced, and can bring them back") {
    const Scratch folder;
    const std::string file = folder / "a.toml";
    std::filesystem::copy(must(locate("sxs-plain")), file);
    Headless window{file, "builds"};
    begin_typing_atk(window);
    Headless::press(ImGuiKey_Enter);
    window.settle();
    std::filesystem::last_write_time(file, {});
    window.settle();
    CHECK(left_stat(window, "atk") != 1234);

    window.app().ask_to_close();
    window.settle();
    Headless::click("unsaved.restore");
    window.settle();
    CHECK_FALSE(window.app().closed());
    CHECK(left_stat(window, "atk") == 1234);
    CHECK(window.state()["unsaved"].flag());
}

TEST_CASE("a reload keeps the branch on show, and the zoom") {
    const Scratch folder;
    const std::string file = folder / "a.toml";
    std::filesystem::copy(must(locate("sxs-plain")), file);
    Headless window{file, "replay"};
    const event::Roll roll = rolls_of(window.playback().timeline(), "critical").at(0);
    window.app().session().what_if({roll.id, 1 - roll.outcome});
    window.settle();
    Headless::point_at("timeline");
    ImGui::GetIO().AddMouseWheelEvent(0, 8);
    window.settle();
    const Value before = window.state();
    REQUIRE(before["view_from"].number() > before["time"].number());

    std::filesystem::last_write_time(file, {});
    window.settle();
    CHECK(window.state()["message"].text() == "Reloaded a.toml");
    for (const char* key : {"branch", "branches", "forced", "time", "view_from", "view_to"})
        CHECK_MESSAGE(window.state()[key] == before[key], std::string{key});
}

TEST_CASE("Ctrl+Tab brings up no switcher of windows") {
    Headless window{"sxs-plain", "builds"};
    ImGui::GetIO().AddKeyEvent(ImGuiMod_Ctrl, true);
    Headless::press(ImGuiKey_Tab);
    window.settle();
    CHECK(ImGui::GetCurrentContext()->NavWindowingTarget == nullptr);
}

TEST_CASE("on a display with two pixels to a unit, both fonts are drawn with that many") {
    Headless window{"sxs-plain", "replay"};
    ImGui::GetIO().DisplayFramebufferScale = {2, 2};
    window.frame();
    for (const ImFont* face : ImGui::GetIO().Fonts->Fonts)
        CHECK(face->LastBaked->RasterizerDensity == 2);
}
