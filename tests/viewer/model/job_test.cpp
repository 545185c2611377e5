// Work in the background, and the form of a search.
#include "engine/analysis/odds/odds.hpp"
#include "tests/support/fights.hpp"
#include "tests/viewer/model/fixture.hpp"
#include "viewer/model/jobs/job.hpp"
#include "viewer/model/jobs/search_form.hpp"

#include <latch>

using namespace rollscope;
using namespace rollscope::test;
using namespace rollscope::viewer;

TEST_CASE("a job starts once for each question, and keeps what it had when cancelled") {
    const Scenario scenario = shipped("sxs-plain");
    Job<Odds> job;
    int starts = 0;
    const auto follow = [&](std::int64_t fights) {
        job.follow({{}, {fights}}, [&]() -> Checked<OddsRequest> {
            ++starts;
            return OddsRequest{scenario, {}, {.fights = fights}};
        });
        std::this_thread::yield();
    };
    for (follow(10); job.busy();) follow(10);
    CHECK(job.answer()->fights == 10);
    for (follow(most_fights); !job.answer();) follow(most_fights);
    job.cancel();
    follow(most_fights);
    CHECK(job.cancelled());
    CHECK_FALSE(job.busy());
    CHECK(job.answer()->fights >= 1'000);
    CHECK(starts == 2);
}

TEST_CASE("a request that cannot be made gives its problems as the job's answer") {
    Job<Odds> job;
    job.ask<OddsRequest>({}, refuse({}, "no such stat"));
    while (job.busy()) job.poll();
    CHECK_FALSE(job.answer());
    REQUIRE(job.problems().size() == 1);
    CHECK(job.problems().front().what == "no such stat");
}

// The first work cannot end until this thread has gone on, so any wait for it would hang.
TEST_CASE("neither cancelling nor starting again waits for the old work, whose answer is dropped") {
    std::latch release{1};
    std::vector<int> order;
    Job<int> job;
    job.start([&](const Workers& workers, const SoFar<int>& so_far) {
        release.wait();
        so_far(1);
        order.push_back(workers.told_to_stop() ? 1 : 0);
        return 1;
    });
    job.cancel();
    job.start([&](const Workers&, const SoFar<int>&) {
        order.push_back(2);
        return 2;
    });
    release.count_down();
    while (!job.answer()) job.poll();
    CHECK(*job.answer() == 2);
    CHECK(order == std::vector{1, 2});
}

TEST_CASE("the form's locks, pieces and opponents reach the request, and last through an edit") {
    const Scenario duel = shipped("sxs-duel");
    SearchForm form;
    form.follow(duel, 0);
    for (const SlotChoices& slots : form.space()->all_choices())
        for (std::size_t piece = 0; piece < slots.pieces.size(); ++piece)
            form.set_owned(slots, piece, false);
    form.toggle_lock(form.space()->all_choices()[0], 1);
    form.toggle_opponent("");
    CHECK(form.faces(""));
    form.toggle_opponent("paladin");

    const Scenario edited = shipped("sxs-duel", {"fighters.0.stats.atk=1000"});
    form.follow(edited, 0);
    const OptimizeRequest request = must(form.request(edited, {}, 10'000));
    CHECK(request.oppositions.size() == 2);
    // 15 orders of Techniques with the second locked, and 16 sets of the Charms that are worn.
    CHECK(must(LoadoutSpace::of(edited, 0, request.limits)).all(1'000)->size() == 15 * 16);
    form.follow(edited, 1);
    CHECK(must(form.request(edited, {}, 10'000)).limits == Limits{});
}

TEST_CASE("a cancelled job gets what its work had measured when it stopped") {
    std::latch begun{1};
    Job<int> job;
    job.start([&](const Workers& workers, const SoFar<int>& so_far) {
        begun.count_down();
        while (!workers.told_to_stop()) std::this_thread::yield();
        so_far(7);
        return 0;
    });
    begun.wait();
    job.cancel();
    CHECK_FALSE(job.busy());
    while (!job.answer()) job.poll();
    CHECK(*job.answer() == 7);
}

TEST_CASE("a lack of memory is the job's answer") {
    Job<int> job;
    job.start([](const Workers&, const SoFar<int>&) -> int { throw std::bad_alloc{}; });
    while (job.busy()) job.poll();
    CHECK(job.problems().size() == 1);
}

// The first decision of that fight takes minutes, and the second opening waits for the first.
TEST_CASE("opening a file is stopped within a decision, by Cancel and by closing") {
    Session session{must(open_file({"sxs-plain"}))};
    const auto open_slow_fight = [&] {
        session.open(fault_file("limits/dofus-slow-decision"));
        std::this_thread::sleep_for(std::chrono::milliseconds{100});
    };
    open_slow_fight();
    session.cancel();
    session.open("bloodwars-duel");
    settle(session);
    CHECK(session.scenario()->game->key == "bloodwars");
    open_slow_fight();
}
