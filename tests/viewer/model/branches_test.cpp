// Branches, and the luck and the search in the background.
#include "tests/support/process.hpp"
#include "tests/viewer/model/fixture.hpp"
#include "viewer/model/jobs/branch_luck.hpp"

using namespace rollscope;
using namespace rollscope::test;
using namespace rollscope::viewer;

namespace {

// The other outcome of the shown fight's `nth` critical roll.
Force flip_of(const Session& session, std::size_t nth) {
    auto rolls = rolls_of(session.playback().timeline(), "critical");
    std::erase_if(rolls, [](const event::Roll& roll) { return !roll.in_doubt(); });
    return {rolls.at(nth).id, 1 - rolls.at(nth).outcome};
}

} // namespace

TEST_CASE("branches are branched, switched and removed") {
    Session session{must(open_file({"sxs-plain"}))};
    const auto plain = session.playback().recording();
    const Force first = flip_of(session, 2);
    session.what_if(first);
    settle(session);
    const EventIndex fork = plain->timeline.rolls()[index(first.roll)];
    CHECK(session.branches().current().parent == plain);
    CHECK(session.branches().current().fork == fork);
    CHECK(session.playback().selected_event() == fork);
    CHECK_FALSE(session.playback().playing());

    session.what_if(flip_of(session, 9));
    settle(session);
    const auto grandchild = session.playback().recording();
    CHECK(grandchild->timeline.header().forces.size() == 2);
    session.choose_branch(1);
    session.remove_branch();
    CHECK(session.playback().recording() == plain);
    REQUIRE(session.branches().all().size() == 2);
    CHECK(session.branches().all()[1].recording == grandchild);
    CHECK(session.branches().all()[1].parent == plain);
    CHECK(session.branches().all()[1].fork == fork);
}

TEST_CASE("a saved branch opens under its name, beside the fight that it came from") {
    const Scratch folder;
    Session session{must(open_file({"sxs-plain", 5}))};
    const auto plain = session.playback().recording();
    session.what_if(flip_of(session, 4));
    settle(session);
    session.rename_branch("Près du but ## %s");
    session.save(Export::replay, folder / "a.replay");
    settle(session);

    const Session again{must(open_file({folder / "a.replay"}))};
    const Branch& shown = again.branches().current();
    CHECK(shown.name == "Près du but ## %s");
    CHECK(shown.fork == session.branches().current().fork);
    CHECK(shown.recording->scenario.has_value());
    CHECK(std::ranges::equal(shown.parent->timeline.events(), plain->timeline.events()));
}

TEST_CASE("a new seed keeps a fight that has branches, and drops one that has none") {
    Session session{must(open_file({"sxs-plain"}))};
    session.play_seed(2);
    settle(session);
    CHECK(session.branches().all().size() == 1);
    session.what_if(flip_of(session, 0));
    settle(session);
    session.play_seed(3);
    settle(session);
    CHECK(session.branches().all().size() == 3);
    CHECK(session.branches().current().name == "Seed 3");
}

TEST_CASE("an impossible what-if is a message, and the fight stays") {
    Session session{must(open_file({"sxs-plain"}))};
    session.what_if({RollId{0}, 1});
    settle(session);
    REQUIRE(session.message());
    CHECK(session.message()->lines.at(0).contains("0%"));
    CHECK(session.branches().all().size() == 1);
}

TEST_CASE("the luck in the background is that of the command, and follows the goal") {
    Session session{must(open_file({"bloodwars-duel"}))};
    const auto fight = session.playback().recording();
    BranchLuck luck{100};
    for (const char* condition : {"", "rounds <= 4"}) {
        must(session.set_goal(condition));
        luck.follow(session.branches().current(), session.goal());
        while (luck.job.busy()) luck.follow(session.branches().current(), session.goal());
        REQUIRE(luck.of(fight));
        CHECK(*luck.of(fight) ==
              must(analyse(LuckRequest{*session.scenario(), session.goal(), 1, {}, 100})));
    }
    CHECK_FALSE(session.set_goal("rounds <").has_value());
    CHECK(session.goal().text() == "rounds <= 4");
}

TEST_CASE("a branch's parent gets a curve, and its swings once it is shown") {
    Session session{must(open_file({"bloodwars-duel"}))};
    const auto parent = session.playback().recording();
    const auto first = rolls_of(parent->timeline, "hit").front();
    session.what_if({first.id, 1 - first.outcome});
    settle(session);
    BranchLuck luck{50};
    const auto measure = [&] {
        do luck.follow(session.branches().current(), session.goal());
        while (luck.job.busy());
    };
    measure();
    REQUIRE(luck.of(parent));
    CHECK(luck.of(session.playback().recording())->finished);
    CHECK(luck.of(parent)->curve.front().play_outs == 50);
    CHECK_FALSE(luck.of(parent)->finished);
    session.choose_branch(0);
    measure();
    CHECK(luck.of(parent)->finished);
    CHECK_FALSE(luck.of(parent)->swings.empty());
}
