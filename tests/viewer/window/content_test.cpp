// The editor of the user's own content, by mouse and keys.
#include "engine/formats/json.hpp"
#include "tests/support/display.hpp"
#include "tests/viewer/window/headless.hpp"
#include "viewer/model/document/my_library.hpp"
#include "viewer/ui/probe.hpp"

using namespace rollscope;
using namespace rollscope::test;

namespace {

void type_into_entry(Headless& window, const std::string& id, std::string_view text) {
    click_and_settle(window, id);
    Headless::type(text);
    window.settle();
}

void press_and_settle(Headless& window, ImGuiKeyChord keys) {
    Headless::press(keys);
    window.settle();
}

} // namespace

TEST_CASE("a spell is copied, changed, swept, undone and kept") {
    Headless window{"dofus-duel", "builds"};
    window.settle();
    const viewer::ContentEditor& editor = window.app().builds().editor();
    const EntryRef spell{"spells", "my/crush"};
    const auto scenario = [&]() -> const Scenario& { return *window.app().session().scenario(); };
    const auto spells = [&] {
        return to_json(scenario().resolved["fighters"].items()[0]["spells"]);
    };

    click_and_settle(window, "edit.fighters.0.spells.0");
    click_and_settle(window, "content.copy");
    Headless::type("Crush");
    press_and_settle(window, ImGuiKey_Enter);
    CHECK(spells().contains("my/crush"));
    CHECK_FALSE(spells().contains("pressure"));
    press_and_settle(window, ImGuiMod_Ctrl | ImGuiKey_Z);
    CHECK(editor.card().name == "Pressure");
    press_and_settle(window, ImGuiMod_Ctrl | ImGuiKey_Y);
    CHECK(editor.card().name == "Crush");

    const std::string ap = spell.path() + ".ap";
    const Value usual = spell.in(scenario())["ap"];
    type_into_entry(window, ap, "7");
    CHECK(editor.card().subtitle.starts_with("7 AP")); // as it is typed
    CHECK(spell.in(scenario())["ap"] == usual);
    press_and_settle(window, ImGuiKey_Enter);
    CHECK(spell.in(scenario())["ap"] == Value{7});

    type_into_entry(window, ap, "700");
    press_and_settle(window, ImGuiKey_Enter);
    CHECK(Headless::shows("refusal"));
    CHECK(spell.in(scenario())["ap"] == Value{7});
    press_and_settle(window, ImGuiMod_Ctrl | ImGuiKey_Z);
    CHECK(spell.in(scenario())["ap"] == usual);
    press_and_settle(window, ImGuiMod_Ctrl | ImGuiKey_Y);

    click_and_settle(window, "sweep." + ap);
    REQUIRE(eventually([&] {
        window.frame();
        return editor.odds().swept() && editor.odds().comparison();
    }));
    CHECK_FALSE(editor.odds().comparison()->same);
    CHECK(editor.odds().swept()->points.front().value == 2); // five to either side of 7
    CHECK(editor.odds().swept()->points.back().value == 12);
    const viewer::Box plot = Headless::box_of("content.sweep");
    window.drag(plot.point(0.95F, 0.6F), {});
    CHECK(spell.in(scenario())["ap"] == Value{12});

    click_and_settle(window, "content.remove");
    CHECK(Headless::shows("refusal"));
    click_and_settle(window, "content.keep");
    press_and_settle(window, ImGuiMod_Ctrl | ImGuiKey_Z);
    CHECK(viewer::my_library().get().items.empty());
    CHECK(spell.in(scenario())["ap"] == Value{12});
    press_and_settle(window, ImGuiMod_Ctrl | ImGuiKey_Y);
    click_and_settle(window, "content.original");
    CHECK(spells().contains("pressure"));
    CHECK(spell.in(scenario()).is_null());
    click_and_settle(window, "content.back");

    click_and_settle(window, "fighters.0.spells.1");
    click_and_settle(window, "option.my/crush");
    CHECK(spells().contains("my/crush"));
    CHECK(spell.in(scenario())["ap"] == Value{12});

    click_and_settle(window, "builds.page.2");
    click_and_settle(window, "content.kept.spells.my/crush.more");
    click_and_settle(window, "option.remove");
    CHECK(viewer::my_library().get().items.empty());
    click_and_settle(window, "content.library.undo");
    CHECK(viewer::my_library().get().items.size() == 1);
    CHECK(to_json(viewer::probe::faults()) == "[]");
}

TEST_CASE("each kind of entry of each game can be copied, and its form has no clash of ids") {
    for (const char* name : {"sxs-duel", "dq9-solo", "dofus-duel", "bloodwars-duel"}) {
        Headless window{name, "builds", {1920, 3000}};
        window.settle(2);
        click_and_settle(window, "builds.page.2");
        const viewer::Session& session = window.app().session();
        for (const Field& kind : session.scenario()->game->schema.collections) {
            INFO(std::string{name} << " " << kind.key);
            if ((*session.scenario()->content)[kind.key].members().empty()) continue;
            click_and_settle(window, "content.new");
            click_and_settle(window, "option." + kind.key);
            press_and_settle(window, ImGuiKey_Enter);
            click_and_settle(window, Headless::shows("copy.only") ? "copy.only" : "copy.in_place");
            const std::string path = window.app().builds().editor().entry().path();
            CHECK(path.contains(".my/"));
            click_and_settle(window, path + ".group.More");
            CHECK(Headless::shows(path + ".note"));
            press_and_settle(window, ImGuiKey_Escape);
        }
        CHECK(to_json(viewer::probe::faults()) == "[]");
    }
}

TEST_CASE("the picker's copy joins its original, in the narrow layout too") {
    Headless window{"dofus-duel", "builds", {400, 860}};
    window.settle();
    click_and_settle(window, "fighters.0.spells.0");
    click_and_settle(window, "picker.copy");
    click_and_settle(window, "copy.beside");
    CHECK(window.app()
              .session()
              .scenario()
              ->resolved["fighters"]
              .items()[0]["spells"]
              .items()
              .back() == Value{"my/pressure"});
    CHECK(Headless::shows("content.spells.my/pressure.ap"));
    click_and_settle(window, "content.part.2");
    const Value marks = viewer::probe::marks();
    for (const Member& mark : marks.members()) CHECK_FALSE(mark.key.starts_with("cut."));
}
