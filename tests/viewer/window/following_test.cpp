// The window on another engine's log: following it as it is written, and what is put away.
#include "engine/formats/json.hpp"
#include "tests/support/process.hpp"
#include "tests/viewer/window/headless.hpp"
#include "viewer/model/document/draft.hpp"
#include "viewer/ui/probe.hpp"

#include <fmt/format.h>

#include <fstream>

namespace rollscope::test {
namespace {

const std::string crypt_header =
    R"({"format":1,"game":"Crypt","fighters":[{"name":"Ann","side":"left","hp":90},)"
    R"({"name":"Bob","side":"right","hp":90}]})"
    "\n";

// Three events: the action, its roll and its damage.
std::string crypt_blow(int amount) {
    return R"({"type":"action","actor":"Ann","key":"slash","target":"Bob"})"
           "\n"
           R"({"type":"roll","rule":"hit","kind":"chance","chance":0.75,"outcome":true})"
           "\n" +
           fmt::format(R"({{"type":"damage","target":"Bob","amount":{}}})", amount) + '\n';
}

void add_to_log(const std::string& file, const std::string& text) {
    std::ofstream{file, std::ios::app} << text;
}

void draw_until(Headless& window, const std::function<bool()>& holds) {
    for (int frame = 0; frame < 4'000 && !holds(); ++frame) {
        std::this_thread::sleep_for(std::chrono::milliseconds{5});
        window.frame();
    }
    REQUIRE(holds());
    window.settle();
}

void await_events(Headless& window, std::size_t events) {
    draw_until(window, [&] { return window.playback().timeline().size() == events; });
}

void await_sign(Headless& window, std::string_view state) {
    draw_until(window, [&] { return window.state()["follow"].text() == state; });
}

TEST_CASE("a log is followed from an empty file to its end") {
    const Scratch folder;
    const std::string file = folder.write("fight.jsonl", "");
    Headless window{file, "replay"};
    CHECK(Headless::shows("awaited"));
    CHECK_FALSE(Headless::shows("share"));
    add_to_log(file, crypt_header + crypt_blow(5) + R"({"type":"dam)");
    await_events(window, 3);
    CHECK(window.playback().playing());
    CHECK(window.state()["message"].is_null());

    window.playback().advance(Seconds{60});
    CHECK(window.state()["follow"].text() == "waiting");
    CHECK_FALSE(window.playback().playing()); // so the window sleeps
    const viewer::Playhead waited_at = window.playback().playhead();
    add_to_log(file, R"(age","target":"Ann","amount":1})"
                     "\n" +
                         crypt_blow(6));
    await_events(window, 7);
    CHECK(window.playback().playing());
    CHECK(window.playback().playhead() == waited_at);

    click_and_settle(window, "follow");
    CHECK(window.playback().playhead().event == 6);
    CHECK(window.playback().waiting());
    click_and_settle(window, "follow");
    CHECK_FALSE(window.playback().waiting());
    click_and_settle(window, "follow");
    add_to_log(file, R"({"type":"end","outcome":"left"})");
    await_events(window, 8);
    window.playback().advance(Seconds{60});
    window.settle();
    CHECK(window.state()["outcome"].text() == "left");
    CHECK_FALSE(Headless::shows("follow"));
}

TEST_CASE("a log that grows or starts anew leaves a paused user's place and note alone") {
    const Scratch folder;
    const std::string file =
        folder.write("fight.jsonl", crypt_header + crypt_blow(5) + crypt_blow(6));
    Headless window{file, "replay"};
    window.playback().inspect(2);
    window.playback().select_span(EventSpan{0, 2});
    click_and_settle(window, "note.edit");
    Headless::type("Too ");
    window.settle();
    const Value before = window.state();
    add_to_log(file, crypt_blow(7));
    await_events(window, 9);
    for (const char* key : {"event", "time", "selected_event", "span", "playing", "view_from"})
        CHECK_MESSAGE(window.state()[key] == before[key], std::string{key});
    CHECK(window.state()["view_to"].number() == doctest::Approx(before["view_to"].number()));

    folder.write("fight.jsonl", crypt_header + crypt_blow(9));
    await_sign(window, "held_back");
    Headless::type("low");
    window.settle();
    click_and_settle(window, "note.done");
    await_events(window, 3);
    CHECK_FALSE(window.playback().playing());
    CHECK(window.playback().notes().empty());
    CHECK(window.app().session().branches().all().front().notes == EventNotes{{2, "Too low"}});
}

TEST_CASE("a log that is caught as its engine writes it all afresh is no new run") {
    const Scratch folder;
    const std::string start = crypt_header + crypt_blow(5);
    const std::string file = folder.write("fight.jsonl", start + crypt_blow(6));
    viewer::Session session{must(viewer::open_file({file}))};
    const auto before = session.playback().recording();
    const auto read = [&](const std::string& text) {
        folder.write("fight.jsonl", text);
        bool news = false;
        for (const bool reading : {true, false})
            while (session.reads_log() != reading) {
                std::this_thread::sleep_for(std::chrono::milliseconds{2});
                news |= session.poll();
            }
        return news;
    };
    CHECK_FALSE(read(start));
    CHECK_FALSE(read(start + crypt_blow(6) + R"({"type":"act)"));
    CHECK(read(start + crypt_blow(6) + crypt_blow(7)));
    CHECK(session.playback().recording()->continues(*before));
}

TEST_CASE("a log's warnings stay on show, and are no failure") {
    const Scratch folder;
    const viewer::Session session{must(viewer::open_file({folder.write(
        "fight.jsonl", crypt_header + R"({"type":"heal","target":"Bob","amount":5})")}))};
    REQUIRE(session.message());
    CHECK((session.message()->warns && !session.message()->bad));
    CHECK(session.message()->lines.at(0).contains("fight.jsonl:2"));
}

TEST_CASE("a log that turns bad keeps its last good fight until it is mended") {
    const Scratch folder;
    const std::string good = crypt_header + crypt_blow(5);
    const std::string file = folder.write("fight.jsonl", good);
    Headless window{file, "replay"};
    add_to_log(file, R"({"type":"dance"})"
                     "\n"
                     R"({"type":"defeat","target":"Zed"})"
                     "\n");
    await_sign(window, "has_errors");
    CHECK(window.playback().timeline().size() == 3);
    click_and_settle(window, "notice.close");
    click_and_settle(window, "follow");
    const Value lines = window.state()["message_lines"];
    REQUIRE(lines.items().size() == 2);
    CHECK(lines.items()[0].text().contains("fight.jsonl:5"));
    CHECK(lines.items()[1].text().contains("fight.jsonl:6"));

    folder.write("fight.jsonl", good);
    await_sign(window, "behind");
    CHECK(window.state()["message"].is_null());
}

TEST_CASE("a write that changes neither the size nor the time of a log is seen") {
    const Scratch folder;
    const std::string file = folder.write("fight.jsonl", crypt_header + crypt_blow(5));
    // A time in the future is as doubtful as the present one, however slowly this test runs.
    const auto tick = viewer::written_at(file) + std::chrono::hours{1};
    std::filesystem::last_write_time(file, tick);
    Headless window{file, "replay"};
    folder.write("fight.jsonl", crypt_header + crypt_blow(7));
    std::filesystem::last_write_time(file, tick);
    draw_until(window,
               [&] { return window.playback().timeline()[2].as<event::Damage>()->amount == 7; });
}

TEST_CASE("notes go into a log that has ended, and outlast its engine writing it again") {
    const Scratch folder;
    const std::string file = folder.write("fight.jsonl", crypt_header + crypt_blow(5));
    const std::string ending = R"({"type":"end","outcome":"left"})"
                               "\n";
    Headless window{file, "replay"};
    viewer::Session& session = window.app().session();
    session.set_note(1, "Lucky");
    add_to_log(file, crypt_blow(6));
    await_events(window, 6);
    CHECK_FALSE(session.shows_opened_replay());
    session.save(viewer::Export::replay, file);
    CHECK(session.message()->lines.at(0).contains("still being written"));

    add_to_log(file, ending);
    await_events(window, 7);
    click_and_settle(window, "save");
    const std::string events = crypt_blow(5) + crypt_blow(6) + ending;
    CHECK(folder.read("fight.jsonl").ends_with("}\n" + events));
    CHECK(must(load_replay(file)).timeline.header().notes == EventNotes{{1, "Lucky"}});
    CHECK_FALSE(session.has_unsaved_notes());

    folder.write("fight.jsonl", crypt_header + events);
    draw_until(window, [&] { return session.has_unsaved_notes(); });
    CHECK(session.branches().current().notes == EventNotes{{1, "Lucky"}});
}

TEST_CASE("what needs rules is put away for a log, in both layouts") {
    const Scratch folder;
    const std::string file = folder.write("fight.jsonl", crypt_header + crypt_blow(5));
    for (const ImVec2 size : {ImVec2{1280, 720}, ImVec2{390, 844}}) {
        Headless window{file, "replay", size, 10};
        window.playback().inspect(1);
        Headless::press(ImGuiKey_N);
        window.settle();
        CHECK(window.state()["message"].is_null());
        CHECK_FALSE(window.app().working());
        CHECK_FALSE(window.app().turn_to("odds"));
        CHECK(Headless::shows("game"));
        if (Headless::shows("menu")) click_and_settle(window, "menu");
        CHECK(Headless::shows("no_rules"));
        for (const char* id : {"tab.builds", "tab.odds", "tab.compare", "seed", "new_seed",
                               "what_if", "inspector.4"})
            CHECK_MESSAGE(!Headless::shows(id), std::string{id});
        click_and_settle(window, "share");
        CHECK(Headless::shows("share.page"));
        CHECK_FALSE(Headless::shows("share.copy"));
        click_and_settle(window, "share.close");
        CHECK(viewer::probe::faults() == Value{Value::List{}});

        window.app().open("sxs-plain");
        window.frame();
        window.settle();
        CHECK(Headless::shows("tab.odds"));
    }
}

TEST_CASE("a shared log, and a draft of it, need no file") {
    const Scratch folder;
    viewer::Session sender{
        must(viewer::open_file({folder.write("fight.jsonl", crypt_header + crypt_blow(5))}))};
    sender.set_note(2, "</script>");
    sender.playback().inspect(2);
    viewer::Session receiver{must(viewer::open_file({must(sender.share_code())}))};
    CHECK(receiver.playback().selected_event() == 2);
    CHECK(receiver.follow_state() == viewer::FollowState::none);
    receiver.set_note(0, "Mine");

    const viewer::Session back =
        must(viewer::restore_draft(parse_json(to_json(viewer::draft_of(receiver))).value()));
    CHECK(back.opened().is_log);
    CHECK(back.playback().timeline().size() == 3);
    CHECK(back.branches().current().notes == EventNotes{{0, "Mine"}, {2, "</script>"}});
    CHECK(back.has_unsaved_notes());
}

} // namespace
} // namespace rollscope::test
