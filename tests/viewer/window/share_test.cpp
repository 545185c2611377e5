// The Share dialog, and pasting a code.
#include "engine/play/share.hpp"
#include "tests/viewer/window/headless.hpp"

namespace rollscope::test {
namespace {

// Dear ImGui's own clipboard, which no other program sees.
std::string clipboard_text() { return ImGui::GetClipboardText(); }

std::string code_of_siege() {
    const Scenario siege = shipped("bloodwars-siege");
    return must(share_code(siege, play(siege, 42), {.playhead = SharedPlayhead{30}}));
}

TEST_CASE("Share copies the code of the playhead or of the start, and with an address a link") {
    Headless window{"bloodwars-duel", "replay"};
    window.playback().inspect(12);
    click_and_settle(window, "share");
    click_and_settle(window, "share.copy");
    CHECK(must(load_fight(clipboard_text())).playhead.value().selected == 12U);

    click_and_settle(window, "share.playhead");
    click_and_settle(window, "share.address");
    Headless::type("https://a.org/");
    window.settle();
    click_and_settle(window, "share.copy");
    CHECK(clipboard_text().starts_with("https://a.org/#rs1."));
    CHECK_FALSE(must(load_fight(clipboard_text())).playhead);
    CHECK(window.app().preferences().share_address == "https://a.org/");
}

TEST_CASE("Ctrl+V opens the code on the clipboard, unless a field has the keyboard") {
    Headless window{"bloodwars-duel", "replay"};
    const auto paste = [&](const std::string& text) {
        ImGui::SetClipboardText(text.c_str());
        Headless::press(ImGuiMod_Ctrl | ImGuiKey_V);
        window.settle();
    };
    paste("sxs-duel");
    CHECK(window.state()["message"].text() == "The clipboard has no share code");

    click_and_settle(window, "share");
    click_and_settle(window, "share.paste");
    paste(code_of_siege().substr(0, 90));
    CHECK(window.state()["share"]["problem"].text() == "");
    click_and_settle(window, "share.open");
    CHECK(window.state()["share"]["problem"].text().contains("cut short"));
    click_and_settle(window, "share.close");
    CHECK(window.state()["seed"] == Value{1});

    paste("> " + code_of_siege().insert(60, "\n> "));
    CHECK(window.state()["seed"] == Value{42});
    CHECK(window.state()["selected_event"] == Value{30});
    CHECK(window.app().preferences().recent.empty());
}

TEST_CASE("a code in the dialog's field opens with Enter, once unsaved notes are asked about") {
    Headless window{"bloodwars-duel", "replay"};
    window.app().session().set_note(3, "Mine");
    click_and_settle(window, "share");
    click_and_settle(window, "share.paste");
    ImGui::SetClipboardText(code_of_siege().insert(60, "\n").c_str());
    Headless::press(ImGuiMod_Ctrl | ImGuiKey_V);
    window.settle();
    Headless::press(ImGuiKey_Enter);
    window.settle();
    CHECK(window.state()["seed"] == Value{1});
    click_and_settle(window, "unsaved.discard");
    CHECK(window.state()["seed"] == Value{42});
}

} // namespace
} // namespace rollscope::test
