// The pinned fight and the notes of a session, through other seeds, branches and reloads.
#include "tests/support/odd_fight.hpp"
#include "tests/support/process.hpp"
#include "tests/viewer/model/fixture.hpp"
#include "viewer/model/jobs/branch_luck.hpp"

namespace rollscope::viewer {
namespace {

using namespace test;

EventNotes notes_on_show(const Session& session) {
    return {session.playback().notes().begin(), session.playback().notes().end()};
}

void go_to_seed(Session& session, Seed seed) {
    session.play_seed(seed);
    settle(session);
}

event::Roll flip_last_critical(Session& session) {
    auto rolls = rolls_of(session.playback().timeline(), "critical");
    std::erase_if(rolls, [](const event::Roll& roll) { return !roll.in_doubt(); });
    const event::Roll& roll = rolls.at(std::min<std::size_t>(rolls.size() - 1, 12));
    session.what_if({roll.id, 1 - roll.outcome});
    settle(session);
    return roll;
}

// Some file systems keep times too coarsely to tell two quick writes apart.
void change_on_disk(Session& session, const std::function<void()>& change) {
    const auto before = std::filesystem::last_write_time(session.opened().file);
    change();
    std::filesystem::last_write_time(session.opened().file, before + std::chrono::seconds{2});
    settle(session);
}

std::string duel_with(std::string_view left_keys) {
    return "format = 2\ngame = \"sword-x-staff\"\nrules.field = \"none\"\n"
           "[[fighters]]\nside = \"left\"\n"
           "preset = \"berserker\"\n" +
           std::string{left_keys} + "\n[[fighters]]\nside = \"right\"\npreset = \"archmage\"\n";
}

TEST_CASE("a pin stays while other seeds play, and swaps with the one on show") {
    Session session{must(open_file({"sxs-plain"}))};
    const auto first = session.playback().recording();
    session.pin_shown();
    CHECK_FALSE(session.dashed());
    go_to_seed(session, 2);
    go_to_seed(session, 3);
    REQUIRE(session.dashed());
    CHECK(session.dashed()->recording == first);
    CHECK(session.dashed()->name == "Seed 1");
    CHECK(session.dashed()->fork == first->timeline.rolls().front());

    session.playback().seek(Seconds{5});
    session.swap_with_pin();
    CHECK(session.playback().recording() == first);
    CHECK(session.seed() == 1);
    CHECK(session.playback().playhead().time == Seconds{5});
    CHECK(session.dashed()->name == "Seed 3");
    session.unpin();
    CHECK_FALSE(session.dashed());
}

TEST_CASE("a pin takes the place of a branch's parent, and has its win chance measured") {
    Session session{must(open_file({"sxs-plain"}))};
    const auto parent = session.playback().recording();
    const event::Roll flipped = flip_last_critical(session);
    CHECK(session.dashed()->recording == parent);
    CHECK(session.dashed()->divergence->first->difference.event ==
          parent->timeline.rolls()[index(flipped.id)]);
    session.pin_seed(9);
    settle(session);
    CHECK(session.dashed()->recording->timeline.header().seed == 9);

    BranchLuck luck{10};
    do luck.follow(session.branches().current(), session.goal(), session.pin());
    while (luck.job.busy());
    CHECK(luck.of(session.pin()->recording));
    CHECK_FALSE(luck.of(parent));
}

TEST_CASE("a replay is pinned by its file, and a bad file leaves the pin as it was") {
    const Scratch folder;
    Session session{must(open_file({"dq9-solo"}))};
    must(save_replay(session.playback().timeline(), folder / "same.replay"));
    session.pin_file(folder / "same.replay");
    settle(session);
    CHECK(session.dashed()->divergence->same());
    CHECK_FALSE(session.dashed()->fork);

    session.pin_file(folder.write("bad.replay", "no"));
    settle(session);
    CHECK(session.message()->bad);
    CHECK(session.pin()->name == "same.replay");
    session.open("dq9-slimes");
    settle(session);
    CHECK(session.pin());
    session.open("sxs-plain");
    settle(session);
    CHECK_FALSE(session.pin());
}

TEST_CASE("notes belong to their fight, and outlast other seeds and branches") {
    Session session{must(open_file({"sxs-plain"}))};
    session.set_note(5, "On the seed");
    flip_last_critical(session);
    CHECK(notes_on_show(session).empty());
    session.set_note(6, "On the branch");
    go_to_seed(session, 2);
    session.set_note(7, "On another");
    go_to_seed(session, 1);
    CHECK(notes_on_show(session) == EventNotes{{5, "On the seed"}});
    go_to_seed(session, 2);
    CHECK(notes_on_show(session) == EventNotes{{7, "On another"}});
    REQUIRE(session.branches().all().size() == 3);
    session.choose_branch(1);
    CHECK(notes_on_show(session) == EventNotes{{6, "On the branch"}});
}

TEST_CASE("notes are unsaved until a replay has them") {
    const Scratch folder;
    Session session{must(open_file({"dq9-solo"}))};
    session.set_note(5, "Look");
    session.save(Export::text, folder / "a.txt");
    session.save(Export::replay, folder / "none/a.replay");
    settle(session);
    CHECK(folder.read("a.txt").contains("Look"));
    CHECK(session.has_unsaved_notes());
    session.save(Export::replay, folder / "a.replay");
    settle(session);
    CHECK_FALSE(session.has_unsaved_notes());

    Session again{must(open_file({folder / "a.replay"}))};
    CHECK(notes_on_show(again) == EventNotes{{5, "Look"}});
    again.set_note(5, "");
    CHECK(again.has_unsaved_notes());
    REQUIRE(again.shows_opened_replay());
    again.save_notes();
    settle(again);
    CHECK(again.message()->title.starts_with("Saved"));
    CHECK(must(load_replay(folder / "a.replay")).timeline.header().notes.empty());
}

TEST_CASE("a note written while another file is being read is not dropped") {
    Session session{must(open_file({"sxs-plain"}))};
    session.open("dq9-solo");
    session.set_note(1, "Wait");
    settle(session);
    CHECK(notes_on_show(session) == EventNotes{{1, "Wait"}});
}

TEST_CASE("a replay that changes on disk reloads, and unsaved notes stay") {
    const Scratch folder;
    const std::string file = folder / "a.replay";
    must(save_replay(play(shipped("sxs-plain"), 1), file));
    Session session{must(open_file({file}))};
    session.playback().pause();
    session.playback().seek(Seconds{3.21});
    session.set_note(2, "Here");
    change_on_disk(session, [&] { must(save_notes(file, {{4, "There"}})); });
    CHECK(notes_on_show(session) == EventNotes{{2, "Here"}, {4, "There"}});

    change_on_disk(session, [&] { folder.write("a.replay", "half"); });
    CHECK(session.message()->bad);
    change_on_disk(session, [&] { must(save_replay(play(shipped("sxs-plain"), 2), file)); });
    CHECK(session.seed() == 2);
    CHECK(session.playback().playhead().time == Seconds{3.21});
    CHECK(notes_on_show(session).empty());
    CHECK(session.branches().all().front().notes == EventNotes{{2, "Here"}, {4, "There"}});
}

TEST_CASE("a reload carries notes over, or keeps the fight that they speak of") {
    const Scratch folder;
    Session session{must(open_file({folder.write("duel.toml", duel_with(""))}))};
    const EventNotes notes{
        {indices_of<event::Damage>(session.playback().timeline()).back(), "Ouch"}};
    session.set_note(notes[0].event, notes[0].text);
    change_on_disk(session, [&] { folder.write("duel.toml", duel_with("name = \"Élodie\"")); });
    CHECK(notes_on_show(session) == notes);
    CHECK(session.branches().all().size() == 1);

    change_on_disk(session, [&] { folder.write("duel.toml", duel_with("stats = { atk = 9 }")); });
    CHECK(notes_on_show(session).empty());
    CHECK(session.branches().all().back().notes == notes);
    CHECK(session.message()->lines.at(0).contains("notes"));
    change_on_disk(session, [&] { folder.write("duel.toml", duel_with("")); });
    CHECK(notes_on_show(session) == notes);
}

TEST_CASE("a branch's default name follows its roll through a reload") {
    const Scratch folder;
    Session session{must(open_file({folder.write("duel.toml", duel_with(""))}))};
    const RollId before = flip_last_critical(session).id;
    change_on_disk(session, [&] { folder.write("duel.toml", duel_with("charms = []")); });
    const RollId after = session.playback().timeline().header().forces.at(0).roll;
    REQUIRE(after != before);
    CHECK(session.branches().current().name.starts_with("Roll " + std::to_string(index(after)) +
                                                        ":"));
}

std::string annotated_replay(const Scratch& folder, const Timeline& fight) {
    std::string file = folder / "a.replay";
    must(save_replay(fight, file));
    must(save_notes(file, {{4, "Saved"}}));
    return file;
}

EventNotes notes_in(const std::string& file) {
    return must(load_replay(file)).timeline.header().notes;
}

TEST_CASE("the notes of a replay that another program writes over stay, as unsaved") {
    const Scratch folder;
    const std::string file = annotated_replay(folder, play(shipped("sxs-plain"), 1));
    Session session{must(open_file({file}))};
    change_on_disk(session, [&] { must(save_replay(play(shipped("sxs-plain"), 2), file)); });
    CHECK(session.branches().all().front().notes == EventNotes{{4, "Saved"}});
    CHECK(session.has_unsaved_notes());
}

TEST_CASE("a fight that is saved over the open replay is listed once") {
    const Scratch folder;
    must(save_replay(play(shipped("sxs-plain"), 1), folder / "a.replay"));
    Session session{must(open_file({folder / "a.replay"}))};
    go_to_seed(session, 2);
    session.set_note(3, "New");
    session.save(Export::replay, folder / "a.replay");
    settle(session);
    change_on_disk(session, [] {});
    CHECK(session.branches().all().size() == 1);
    CHECK(notes_on_show(session) == EventNotes{{3, "New"}});
    CHECK_FALSE(session.has_unsaved_notes());
}

TEST_CASE("notes are saved again before the last save has ended") {
    const Scratch folder;
    const std::string file = annotated_replay(folder, play(shipped("sxs-plain"), 1));
    std::filesystem::last_write_time(file, written_at(file) - std::chrono::seconds{2});
    Session session{must(open_file({file}))};
    for (const char* text : {"One", "Two"}) {
        session.set_note(4, text);
        session.save_notes();
    }
    settle(session);
    CHECK(session.message()->title.starts_with("Saved"));
    CHECK(notes_in(file) == EventNotes{{4, "Two"}});
    CHECK_FALSE(session.has_unsaved_notes());
}

TEST_CASE("notes are not written to a version of the replay that was never read") {
    const Scratch folder;
    const std::string file = annotated_replay(folder, play(shipped("sxs-plain"), 1));
    Session session{must(open_file({file}))};
    session.set_note(2, "Mine");
    must(save_notes(file, {{6, "Theirs"}}));
    std::filesystem::last_write_time(file, written_at(file) + std::chrono::seconds{2});
    REQUIRE(session.poll());
    session.cancel();
    CHECK_FALSE(session.shows_opened_replay());
    session.save_notes();
    settle(session);
    CHECK(notes_in(file) == EventNotes{{6, "Theirs"}});
    CHECK(session.has_unsaved_notes());
}

TEST_CASE("the notes of a replay with a forced roll and no name are saved in its file") {
    const Scratch folder;
    Session played{must(open_file({"sxs-plain"}))};
    flip_last_critical(played);
    Session session{must(open_file({annotated_replay(folder, played.playback().timeline())}))};
    REQUIRE(session.branches().current().parent);
    CHECK(session.shows_opened_replay());
    session.rename_branch("Another");
    CHECK_FALSE(session.shows_opened_replay());
}

TEST_CASE("edits to a replay's scenario outlast a change of the replay on disk") {
    const Scratch folder;
    const std::string file = annotated_replay(folder, play(shipped("sxs-plain"), 1));
    Session session{must(open_file({file}))};
    const Scenario edited = shipped("sxs-plain", {"rules.round_cap=3"});
    session.edit(edited);
    settle(session);
    SUBCASE("to another fight") {
        change_on_disk(session, [&] { must(save_replay(play(shipped("sxs-plain"), 2), file)); });
        REQUIRE(session.seed() == 2);
        session.undo();
    }
    SUBCASE("to one that today's rules cannot set up") {
        change_on_disk(session, [&] { must(save_replay(odd_fight(1), file)); });
        CHECK(session.message()->title.contains("not reloaded"));
    }
    REQUIRE(session.scenario());
    CHECK(session.scenario()->resolved == edited.resolved);
}

TEST_CASE("a pin does not bring back a note that was deleted") {
    Session session{must(open_file({"sxs-plain"}))};
    session.set_note(5, "Wrong");
    session.pin_shown();
    session.set_note(5, "");
    go_to_seed(session, 2);
    session.swap_with_pin();
    CHECK(session.seed() == 1);
    CHECK(notes_on_show(session).empty());
}

TEST_CASE("cancelling other work keeps the first difference from the pin") {
    Session session{must(open_file({"sxs-plain"}))};
    session.pin_seed(2);
    settle(session);
    session.open("sxs-duel");
    session.cancel();
    settle(session);
    CHECK(session.dashed()->fork);
}

TEST_CASE("the swings of one goal do not choose the telling rolls of the next") {
    Session session{must(open_file({"sxs-plain"}))};
    BranchLuck luck{10};
    const auto follow = [&] {
        luck.follow(session.branches().current(), session.goal());
        luck.mark_turning_points(session.playback(), session.goal());
    };
    do follow();
    while (luck.job.busy());
    CHECK(session.playback().has_swings());
    must(session.set_goal("rounds < 15"));
    follow();
    CHECK_FALSE(session.playback().has_swings());
}

} // namespace
} // namespace rollscope::viewer
