// Questions that are answered in the background, and the form of a search.
#include "tests/support/fights.hpp"
#include "viewer/model/jobs/search_form.hpp"
#include "viewer/model/jobs/study.hpp"

using namespace rollscope;
using namespace rollscope::test;
using namespace rollscope::viewer;

TEST_CASE("a study starts once for each question, and keeps what it had when cancelled") {
    Study<int> study;
    int starts = 0;
    const auto follow = [&](int question) {
        study.follow({{}, {question}}, [&] {
            ++starts;
            return [question](const Workers& workers,
                              const Sharpened<int>& sharpened) -> Checked<int> {
                sharpened(-question);
                while (question == 2 && !workers.told_to_stop()) std::this_thread::yield();
                return question;
            };
        });
    };
    for (follow(1); study.busy();) follow(1);
    CHECK(*study.answer() == 1);
    for (follow(2); !study.answer();) follow(2);
    study.cancel();
    follow(2);
    CHECK(study.cancelled());
    CHECK(*study.answer() == -2);
    CHECK(starts == 2);
}

TEST_CASE("the form's locks, pieces and opponents reach the plan, and last through an edit") {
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
    const SearchPlan plan = must(form.plan(edited, {}, 10'000));
    CHECK(plan.oppositions.size() == 2);
    // 15 orders of Techniques with the second locked, and 16 sets of the Charms that are worn.
    CHECK(must(LoadoutSpace::of(edited, 0, plan.limits)).all(1'000)->size() == 15 * 16);
    form.follow(edited, 1);
    CHECK(must(form.plan(edited, {}, 10'000)).limits == Limits{});
}
