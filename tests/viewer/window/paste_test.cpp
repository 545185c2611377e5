// Pasting a sheet in Builds, and adding a CSV file of characters.
#include "engine/scenario/library/library.hpp"
#include "tests/support/process.hpp"
#include "tests/viewer/window/headless.hpp"

namespace rollscope::test {
namespace {

void paste_into(Headless& window, const char* text) {
    ImGui::SetClipboardText(text);
    Headless::press(ImGuiMod_Ctrl | ImGuiKey_V);
    window.settle();
}

Value first_fighter_of(Headless& window) {
    return window.app().session().scenario()->resolved["fighters"].items()[0];
}

TEST_CASE("a pasted sheet is previewed, and applied as one edit") {
    Headless window{"sxs-duel", "builds"};
    window.settle();
    const Value before = first_fighter_of(window);
    click_and_settle(window, "fighters.0.sheet");
    paste_into(window, "Paladin\nHP 1.5M\nCrit Rate 35.3\nGuild: Night");
    for (const char* part : {"sheet.unread", "sheet.read", "sheet.defaults"})
        CHECK(Headless::shows(part));
    CHECK(first_fighter_of(window) == before);

    click_and_settle(window, "sheet.apply");
    const Value after = first_fighter_of(window);
    CHECK(after["class"].text() == "paladin");
    CHECK(after["stats"] == Value{before["stats"]}.set("hp", 1500000).set("crit_rate", 0.353));
    CHECK(Headless::shows("dropped")); // the Techniques of the class that it was
    click_and_settle(window, "builds.undo");
    CHECK(first_fighter_of(window) == before);
}

TEST_CASE("a sheet is pasted by touch in the narrow layout, where its box has no keyboard yet") {
    Headless window{"dofus-duel", "builds", {390, 760}};
    window.settle();
    window.tap("fighters.0.sheet");
    paste_into(window, "PA 10\nForce 500");
    window.tap("sheet.apply");
    CHECK(first_fighter_of(window)["totals"]["ap"].number() == 10);
    CHECK(first_fighter_of(window)["stats"]["strength"].number() == 500);
}

TEST_CASE("a dropped CSV file is previewed, and then all of it is added or none") {
    const Scratch folder;
    const std::string rows = "name,hp,guild\nVlad,900,Night\n";
    Headless window{"sxs-plain", "replay"};
    window.playback().pause();
    const auto drop_as_vampires = [&](const std::string& text) {
        window.app().open(folder.write("guild.csv", text));
        window.settle();
        click_and_settle(window, "table.game");
        click_and_settle(window, "table.game.bloodwars");
    };
    drop_as_vampires(rows + "Mina,lots,Night");
    CHECK(Headless::shows("refusal"));
    click_and_settle(window, "table.add");
    click_and_settle(window, "table.cancel");

    drop_as_vampires(rows + "Mina,800,Night");
    CHECK(Headless::shows("table.unread"));
    CHECK(read_library().items.empty());
    click_and_settle(window, "table.add");
    CHECK(read_library().items.size() == 2);
    CHECK_FALSE(Headless::shows("table.add"));
}

} // namespace
} // namespace rollscope::test
