// Notes in a replay's header, as the window and as a text editor write them.
#include "engine/replay/verify.hpp"
#include "engine/report/text_log.hpp"
#include "engine/report/timeline_csv.hpp"
#include "tests/engine/scenario/small_duel.hpp"
#include "tests/support/process.hpp"

namespace rollscope::test {
namespace {

Timeline fight_with(EventNotes notes) {
    const Timeline fight = play(shipped("bloodwars-duel"), 1);
    Header header = fight.header();
    header.notes = std::move(notes);
    return {std::move(header), {fight.events().begin(), fight.events().end()}};
}

// With this typed at the end of the header.
std::string typed_into(std::string replay, std::string_view members) {
    return replay.insert(replay.rfind('}', replay.find('\n')), ", " + std::string{members} + " ");
}

Checked<Replay> with_typed(std::string_view members) {
    return parse_replay(typed_into(must(to_replay(fight_with({}))), members), "a.replay");
}

std::string after_header(const std::string& replay) { return replay.substr(replay.find('\n')); }

TEST_CASE("a note is saved as it is, and changes neither the events nor the digest") {
    const EventNotes notes{{0, "## %s {} \"quoted\" \\ \x1b[31m"},
                           {7, "Два\nlignes, 剣"},
                           {9, std::string(100'000, 'x')}};
    const std::string text = must(to_replay(fight_with(notes)));
    CHECK(after_header(text) == after_header(must(to_replay(fight_with({})))));
    const Replay replay = must(parse_replay(text, "a.replay"));
    CHECK(replay.integrity == Integrity::whole);
    CHECK(replay.timeline.header().notes == notes);
    CHECK_FALSE(must(verify(replay.timeline)));
}

TEST_CASE("notes that are typed in are sorted and joined, and the replay stays whole") {
    const Replay replay = must(with_typed(
        R"("notes": [{"text": "b", "event": 9}, {"event": 2, "text": "a"}, {"event": 9, "text": "c"},)"
        R"( {"event": 4, "text": " "}], "notes": [{"event": 3, "text": "\u00e9"}])"));
    CHECK(replay.integrity == Integrity::whole);
    CHECK(replay.timeline.header().notes == EventNotes{{2, "a"}, {3, "é"}, {9, "b\nc"}});
    CHECK(must(with_typed(R"("notes": [])")).integrity == Integrity::whole);
}

TEST_CASE("notes do not hide another change to the header") {
    std::string text = must(to_replay(fight_with({{1, "a"}})));
    text.replace(text.find("\"seed\":1"), 8, "\"seed\":2");
    CHECK(must(parse_replay(text, "a.replay")).integrity == Integrity::altered);
}

TEST_CASE("a bad note is refused with its place and its fault") {
    check_has(refusal(with_typed(R"("notes": "hello")")), {"a.replay:1", "must be a list"});
    check_has(
        refusal(with_typed(R"("notes": [{"event": 1, "text": "a"}, {"event": 2, "text": 5}])")),
        {"note 2", "\"text\""});
    for (const char* event : {"-1", "1.5", "\"3\"", "null"})
        check_has(
            refusal(with_typed(R"("notes": [{"text": "a", "event": )" + std::string{event} + "}]")),
            {"note 1", "\"event\""});
    check_has(refusal(with_typed(R"("notes": [{"event": 99999, "text": "Late"}])")),
              {"a.replay:1", "\"Late\"", "event 99999"});
    check_has(refusal(with_typed("\"notes\": [{\"event\": 1, \"text\": \"a\nb\"}]")),
              {"a.replay:1", "line break"});
}

TEST_CASE("a replay that is cut short keeps the notes of the events that it lost") {
    const std::string text = must(to_replay(fight_with({{1, "Early"}, {30, "Late"}})));
    const Replay replay = must(parse_replay(text.substr(0, text.find("{\"i\":10,")), "a.replay"));
    CHECK(replay.timeline.header().notes == EventNotes{{1, "Early"}, {9, "On event 30: Late"}});
}

TEST_CASE("saving notes into a replay of 1.0.0 changes nothing else in it") {
    const Scratch folder;
    for (const auto& stored :
         files_in(ROLLSCOPE_SOURCE_DIR "/tests/stored/1.0.0/replays", ".replay")) {
        CAPTURE(stored);
        const std::string original = must(read_file(stored, limit::replay_bytes, "a replay"));
        const std::string path = folder.write("old.replay", original);
        must(save_notes(path, {{3, "Look"}}));
        CHECK(after_header(folder.read("old.replay")) == after_header(original));
        const Replay replay = must(load_replay(path));
        CHECK(replay.integrity == Integrity::whole);
        CHECK(replay.timeline.header().notes == EventNotes{{3, "Look"}});
        must(save_notes(path, {}));
        CHECK((folder.read("old.replay") == original));
    }
}

TEST_CASE("notes that were changed here and on disk are merged, and no text is lost") {
    const EventNotes base{{1, "kept"}, {2, "ours"}, {3, "theirs"},
                          {4, "both"}, {5, "gone"}, {6, "x"}};
    const EventNotes ours{{1, "kept"}, {2, "Ours"}, {3, "theirs"}, {4, "here"}, {7, "new"}};
    const EventNotes theirs{{1, "kept"},  {2, "ours"}, {3, "Theirs"},
                            {4, "there"}, {5, "gone"}, {6, "y"}};
    CHECK(merged_notes(base, ours, theirs) ==
          EventNotes{
              {1, "kept"}, {2, "Ours"}, {3, "Theirs"}, {4, "here\nthere"}, {6, "y"}, {7, "new"}});
}

TEST_CASE("a note stays text in the log and in the table") {
    const Timeline fight = fight_with({{0, "=1+1, \"{}\" %s"}, {5, "red \x1b[31m\nsecond line"}});
    const std::string log = to_text(fight, Colour::off);
    check_has(log, {"=1+1, \"{}\" %s\n", "red \\x1b[31m\n", "second line\n"});
    const std::string table = to_csv(fight);
    check_has(table, {",note\n", ",\"'=1+1, \"\"{}\"\" %s\"\n", ",red \\x1b[31m second line\n"});
    CHECK(std::cmp_equal(std::ranges::count(table, '\n'), fight.size() + 1));
    CHECK_FALSE((log + table).contains('\x1b'));
}

} // namespace
} // namespace rollscope::test
