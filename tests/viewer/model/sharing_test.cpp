// A Session's share code and its draft.
#include "engine/formats/code_text.hpp"
#include "engine/formats/json.hpp"
#include "engine/replay/replay.hpp"
#include "engine/scenario/loading.hpp"
#include "tests/support/process.hpp"
#include "tests/viewer/model/fixture.hpp"
#include "viewer/model/document/draft.hpp"
#include "viewer/model/document/preferences.hpp"

namespace rollscope::test {
namespace {

using namespace viewer;

const std::string commented_duel = R"(# My duel
format = 2
game = "bloodwars"

[[fighters]] # mine
side = "left"
preset = "melee" # for now

[[fighters]] # theirs
side = "right"
preset = "gun"
)";

// The other fighter goes first, with a note on each of the two fights.
Session noted_branch(const std::string& name = "bloodwars-duel") {
    Session session{must(open_file({name, 42}))};
    session.set_note(5, "On the plain fight");
    session.what_if({RollId{0}, 1 - session.playback().timeline().roll(RollId{0}).outcome});
    settle(session);
    session.rename_branch("The other first");
    session.set_note(7, "On the branch");
    return session;
}

void rename_left(Session& session, const std::string& name) {
    session.edit(must(with_value(*session.scenario(), "fighters.0.name", name)));
    settle(session);
}

// Through JSON, as a browser keeps it.
Session reloaded(const Session& session) {
    return must(restore_draft(parse_json(to_json(draft_of(session))).value()));
}

void check_same_view(const Session& one, const Session& other) {
    CHECK(std::ranges::equal(one.playback().timeline().events(),
                             other.playback().timeline().events()));
    CHECK(one.seed() == other.seed());
    CHECK(one.branches().current().name == other.branches().current().name);
    CHECK(std::ranges::equal(one.playback().notes(), other.playback().notes()));
    CHECK(one.playback().playhead() == other.playback().playhead());
    CHECK(one.playback().selected_event() == other.playback().selected_event());
}

std::string as_if_rules_changed(const std::string& code) {
    Value inside = *parse_json(unpack_code(code).value().bytes);
    return pack_code(to_json(inside.set("digest", "0123456789abcdef"))).value();
}

TEST_CASE("a shared code opens on the same branch, notes and playhead, with no file") {
    Session sender = noted_branch();
    Session receiver{must(open_file({"dq9-solo", 3}))};
    for (const auto& move : std::vector<std::function<void(Playback&)>>{
             [](Playback& playback) { playback.inspect(12); },
             [](Playback& playback) { playback.seek(Seconds{2.345}); },
             [](Playback& playback) { playback.deselect(), playback.seek(EventIndex{3}); },
             [](Playback& playback) { playback.to_end(); }}) {
        move(sender.playback());
        receiver.open("“" + must(sender.share_code()) + "”");
        settle(receiver);
        check_same_view(sender, receiver);
        CHECK_FALSE(receiver.playback().playing());
    }
    CHECK(receiver.branches().all().size() == 2);
    CHECK(receiver.opened().file.empty());
    CHECK_FALSE(receiver.can_save_in_place());
    CHECK_FALSE(receiver.unsaved());
    CHECK_FALSE(receiver.has_unsaved_notes());
    CHECK_FALSE(receiver.message());

    const std::string from_start = must(sender.share_code(OpensAt::start));
    sender.playback().to_start();
    CHECK(must(sender.share_code()) == from_start);
    CHECK(Session{must(open_file({from_start}))}.playback().playing());
}

TEST_CASE("the code is of the fight on show, with its unsaved edits or of a visitor") {
    Session session{must(open_file({"bloodwars-duel"}))};
    const auto shared = [&] { return must(open_file({must(session.share_code())})).recording; };
    rename_left(session, "Ann");
    CHECK(shared()->timeline.fighter(FighterId{0}).name == "Ann");
    session.show_visitor({lean_copy(shipped("bloodwars-duel", {"fighters.0.name=Bob"})), "B"}, 9);
    settle(session);
    CHECK(shared()->timeline.fighter(FighterId{0}).name == "Bob");
    CHECK(shared()->timeline.header().seed == 9);

    const Session old{
        must(open_file({ROLLSCOPE_SOURCE_DIR "/tests/stored/1.0.0/replays/dq9.replay"}))};
    CHECK(refusal(old.share_code()).contains("send its file"));
}

TEST_CASE("a code can be pinned, a bad one changes nothing, and a changed one says so") {
    const std::string code = must(noted_branch().share_code());
    Session session{must(open_file({"bloodwars-duel"}))};
    session.pin_file(code);
    session.open(code.substr(0, 80));
    settle(session);
    CHECK(session.pin()->recording->timeline.header().seed == 42);
    CHECK(session.seed() == 1);
    CHECK(session.message()->title == "The code does not open");

    for (const auto take : {&Session::pin_file, &Session::open}) {
        session.dismiss();
        (session.*take)(as_if_rules_changed(code));
        settle(session);
        REQUIRE(session.message());
        CHECK(session.message()->bad);
        CHECK(session.message()->title.contains("has changed"));
    }
    CHECK(changed_fight_in(session.trust().warnings));
    CHECK(changed_fight_in(reloaded(session).trust().warnings));

    // As when a later version brings back the draft.
    Value draft = draft_of(Session{must(open_file({code}))});
    CHECK_FALSE(must(restore_draft(draft)).message());
    CHECK(must(restore_draft(draft.set("code", as_if_rules_changed(code)))).message());
}

TEST_CASE("a draft brings back each listed fight, its notes, the goal and the playhead") {
    Session session = noted_branch();
    must(session.set_goal("rounds <= 3"));
    session.playback().inspect(12);
    const Value draft = draft_of(session);
    CHECK(draft == draft_of(session));

    Session back = reloaded(session);
    check_same_view(session, back);
    CHECK(draft_of(back) == draft);
    CHECK(back.opened().file == session.opened().file);
    CHECK(back.goal().text() == "rounds <= 3");
    CHECK(back.has_unsaved_notes());
    CHECK_FALSE(back.unsaved());
    CHECK_FALSE(back.playback().playing());
    settle(back);
    CHECK_FALSE(back.message());
    back.remove_branch();
    CHECK(note_on(back.playback().notes(), 5) == "On the plain fight");
    CHECK(draft_of(back) != draft);
}

TEST_CASE("a draft's edits are still unsaved, and save with the comments of a file that is gone") {
    const Scratch folder;
    Session session = noted_branch(folder.write("duel.toml", commented_duel));
    rename_left(session, "Ann");
    CHECK(reloaded(session).can_save_in_place());
    REQUIRE(session.save_scenario(folder / "unbroken.toml"));
    rename_left(session, "Anne");
    std::filesystem::remove(folder / "duel.toml");
    std::filesystem::rename(folder / "unbroken.toml", folder / "moved.toml");

    Session back = reloaded(session);
    check_same_view(session, back);
    CHECK(back.unsaved());
    CHECK(back.branches().all().size() == 3);
    CHECK(back.branches().all().front().recording->timeline.fighter(FighterId{0}).name == "Blade");
    REQUIRE(back.save_scenario(folder / "after.toml"));
    REQUIRE(session.save_scenario(folder / "unbroken.toml"));
    CHECK(folder.read("after.toml") == folder.read("unbroken.toml"));
    for (const char* kept : {"# My duel", "]] # mine", "\"melee\" # for now", "\"Anne\""})
        CHECK(folder.read("after.toml").contains(kept));
    back.undo();
    CHECK(back.scenario()->matchup->header().fighters[0].name == "Ann");
}

TEST_CASE("a draft of a replay needs its file only if today's rules cannot play it") {
    const Scratch folder;
    must(save_replay(noted_branch().branches().current().annotated_timeline(),
                     folder / "new.replay"));
    std::filesystem::copy(ROLLSCOPE_SOURCE_DIR "/tests/stored/1.0.0/replays/dq9.replay",
                          folder / "old.replay");
    for (const bool plays : {true, false}) {
        const std::string file = folder / (plays ? "new.replay" : "old.replay");
        Session session{must(open_file({file}))};
        session.set_note(2, "Unsaved");
        const Session back = reloaded(session);
        check_same_view(session, back);
        CHECK(back.has_unsaved_notes());
        CHECK(back.shows_opened_replay());
        CHECK(back.playback().playing());

        std::filesystem::remove(file);
        if (plays)
            check_same_view(session, reloaded(session));
        else
            CHECK(refusal(restore_draft(draft_of(session))).contains("old.replay again"));
    }
}

TEST_CASE("a draft keeps a visitor on show beside the open scenario") {
    Session session{must(open_file({"bloodwars-duel"}))};
    session.show_visitor({lean_copy(shipped("bloodwars-siege")), "build B"}, 9);
    settle(session);
    const Session back = reloaded(session);
    check_same_view(session, back);
    CHECK(back.visitor()->name == "build B");
    CHECK(back.scenario()->title() == "Blade against Gunner");
}

TEST_CASE("a draft with any key spoilt is refused, or opens") {
    const Value draft = draft_of(noted_branch());
    CHECK(refusal(restore_draft(Value{draft}.set("version", 2))).contains("another version"));
    int refused = 0;
    for (const Value& junk : {Value{}, Value{-1}, Value{99}, Value{"x"}}) {
        for (const Member& member : draft.members())
            refused += restore_draft(Value{draft}.set(member.key, junk)) ? 0 : 1;
        for (const char* list : {"fights", "scenarios"})
            for (const Member& member : draft[list].items().back().members()) {
                Value spoilt = draft;
                spoilt.slot(list).as_list().back().set(member.key, junk);
                refused += restore_draft(spoilt) ? 0 : 1;
            }
    }
    CHECK(refused >= 16); // the version, the fights, the scenarios and the choice among the fights
}

TEST_CASE("the address for links is kept with the preferences") {
    const Scratch folder;
    REQUIRE(save_preferences({.share_address = "https://a.org/"}, folder / "viewer.toml"));
    CHECK(load_preferences(folder / "viewer.toml").share_address == "https://a.org/");
}

} // namespace
} // namespace rollscope::test
