// Notes, the pin and the question of a clip, worked by keys and clicks.
#include "tests/support/process.hpp"
#include "tests/viewer/window/headless.hpp"
#include "viewer/ui/probe.hpp"

namespace rollscope::test {
namespace {

void click_on(Headless& window, std::initializer_list<const char*> ids) {
    for (const char* id : ids) {
        Headless::click(id);
        window.settle();
    }
}

void enter_text(Headless& window, std::string_view text) {
    Headless::type(text);
    Headless::press(ImGuiKey_Enter);
    window.settle();
}

void write_note(Headless& window, EventIndex event, std::string_view text) {
    window.playback().inspect(event);
    Headless::press(ImGuiKey_T);
    window.settle();
    enter_text(window, text);
}

std::string note_text(Headless& window, EventIndex event) {
    return std::string{note_on(window.playback().notes(), event)};
}

TEST_CASE("a note is written, found in the list, deleted and brought back") {
    Headless window{"sxs-plain", "replay", {1280, 720}};
    write_note(window, 40, "## %s {} n [x]");
    CHECK(note_text(window, 40) == "## %s {} n [x]");
    CHECK(window.state()["seed"] == Value{1});
    CHECK(window.state()["speed"] == Value{1});
    CHECK_FALSE(Headless::shows("note.text"));
    write_note(window, 90, "## %s {} n [x]");

    click_on(window, {"notes", "notes.0"});
    CHECK(window.playback().selected_event() == 40);
    click_on(window, {"note.edit", "note.delete"});
    CHECK(window.playback().notes().size() == 1);
    click_on(window, {"note.undo"});
    CHECK(note_text(window, 40) == "## %s {} n [x]");

    click_on(window, {"note.edit"});
    Headless::type("more");
    Headless::press(ImGuiKey_Escape);
    window.settle();
    CHECK(note_text(window, 40) == "## %s {} n [x]");
    click_on(window, {"note.undo"});
    CHECK(note_text(window, 40) == "## %s {} n [x]more");
    CHECK(viewer::probe::faults() == Value{Value::List{}});
}

TEST_CASE("a note that is opened again is typed on from its end") {
    Headless window{"sxs-duel", "replay"};
    write_note(window, 40, "one");
    write_note(window, 90, "two");
    write_note(window, 40, " more");
    CHECK(note_text(window, 40) == "one more");
}

TEST_CASE("closing asks about the notes of a fight that is no longer on show, and saves them") {
    const Scratch folder;
    Headless window{"dq9-solo", "replay"};
    write_note(window, 10, "Keep me");
    Headless::press(ImGuiKey_N);
    window.settle();
    window.app().ask_to_close();
    window.settle();
    click_on(window, {"unsaved.save"});
    CHECK_FALSE(window.app().closed());
    enter_text(window, folder / "kept.replay");
    CHECK(window.app().closed());
    const Replay kept = must(load_replay(folder / "kept.replay"));
    CHECK(kept.timeline.header().seed == 1);
    CHECK(kept.timeline.header().notes == EventNotes{{10, "Keep me"}});
}

TEST_CASE("Ctrl+S writes the notes of an open replay to its file, even one being typed") {
    const Scratch folder;
    must(save_replay(play(shipped("dofus-duel"), 1), folder / "a.replay"));
    Headless window{folder / "a.replay", "replay"};
    window.playback().inspect(20);
    click_on(window, {"note.edit"});
    Headless::type("Half a thought");
    Headless::press(ImGuiMod_Ctrl | ImGuiKey_S);
    window.settle();
    CHECK_FALSE(window.state()["unsaved_notes"].flag());
    CHECK(must(load_replay(folder / "a.replay")).timeline.header().notes ==
          EventNotes{{20, "Half a thought"}});
}

TEST_CASE("a typed seed is pinned, leads to the first difference, and is swapped and unpinned") {
    Headless window{"sxs-plain", "replay", {1024, 576}};
    click_on(window, {"pin"});
    enter_text(window, "7");
    CHECK(window.state()["pin"].text() == "Seed 7");
    click_on(window, {"branch.difference"});
    CHECK(window.playback().selected_event() == window.playback().timeline().rolls().front());
    click_on(window, {"pin.swap"});
    CHECK(window.state()["seed"] == Value{7});
    CHECK(window.state()["pin"].text() == "Seed 1");
    click_on(window, {"pin.remove"});
    CHECK(window.state()["pin"].is_null());
    CHECK_FALSE(Headless::shows("branch.difference"));
}

TEST_CASE("a clip is of the selected span, and its times are typed as the clock's") {
    Headless window{"sxs-duel", "replay", {1280, 720}};
    window.playback().select_span(EventSpan{100, 200});
    const viewer::Playhead before = window.playback().playhead();
    click_on(window, {"export", "export.clip"});
    CHECK(Headless::shows("clip.preview"));
    CHECK(window.state()["clip"]["first"] == Value{100});
    CHECK(window.state()["clip"]["last"] == Value{200});

    click_on(window, {"clip.to"});
    enter_text(window, "soon");
    click_on(window, {"clip.export"});
    CHECK_FALSE(Headless::shows("file.name"));
    click_on(window, {"clip.to"});
    enter_text(window, "1:04.0");
    const auto last = static_cast<EventIndex>(window.state()["clip"]["last"].integer());
    CHECK(window.playback().timeline()[last].time >= Time{64'000});
    CHECK(window.playback().timeline()[last].time < Time{66'000});
    CHECK(window.playback().playhead() == before);
}

// Some file systems keep times too coarsely to tell two quick writes apart.
void reload(Headless& window, const std::string& file) {
    std::filesystem::last_write_time(file, viewer::written_at(file) + std::chrono::seconds{2});
    window.settle();
}

TEST_CASE("a note that changes on disk as it is typed keeps both texts, in any alphabet") {
    const Scratch folder;
    const std::string file = folder / "a.replay";
    must(save_replay(play(shipped("sxs-plain"), 1), file));
    Headless window{file, "replay"};
    window.playback().inspect(20);
    click_on(window, {"note.edit"});
    ImGui::GetIO().AddInputCharactersUTF8("Моя");
    window.settle();
    must(save_notes(file, {{20, "Theirs"}}));
    reload(window, file);
    enter_text(window, "!");
    CHECK(note_text(window, 20) == "Моя\nTheirs!");
}

TEST_CASE("no picture is made of a fight that a reload replaced while its name was asked for") {
    const Scratch folder;
    const std::string file = folder / "a.replay";
    must(save_replay(play(shipped("sxs-plain"), 1), file));
    Headless window{file, "replay"};
    click_on(window, {"export", "export.picture", "clip.export"});
    must(save_replay(play(shipped("sxs-duel"), 1), file));
    reload(window, file);
    enter_text(window, folder / "a.png");
    CHECK_FALSE(window.app().clip().recording());
    CHECK(window.state()["message"].text() == "Nothing was saved");
}

} // namespace
} // namespace rollscope::test
