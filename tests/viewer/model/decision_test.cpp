// What the window reads out of fights in which fighters move and decide.
#include "tests/support/fights.hpp"
#include "viewer/model/playback/board_cues.hpp"
#include "viewer/model/playback/cues.hpp"

namespace rollscope::test {
namespace {

using namespace viewer;

Playback playback_of(const std::string& scenario) {
    return Playback{std::make_shared<const Recording>(play(shipped(scenario), 1))};
}

TEST_CASE("every cast leads to its decision, made then or as the round began") {
    for (const char* scenario : {"dq9-boss", "dq9-tactics"}) {
        const Timeline timeline = play(shipped(scenario), 1);
        for (const EventIndex i : indices_of<event::Action>(timeline)) {
            const event::Action& action = *timeline[i].as<event::Action>();
            const event::Decision* decision = decision_behind(timeline, i);
            const bool decided = action.kind == ActionKind::cast;
            REQUIRE((decision != nullptr) == decided);
            if (decided) CHECK(decision->choice.contains(timeline.card_of(i)->name));
        }
    }
}

TEST_CASE("a co-op is one block that all four take part in") {
    const Playback playback = playback_of("dq9-co-op");
    const Block& block = playback.tracks().blocks.front();
    CHECK(block.name == "Omnipotension");
    CHECK(block.tone == Tone::charged);
    for (const int member : {0, 1, 2, 3}) CHECK(block.involves(static_cast<FighterId>(member)));
    CHECK_FALSE(block.involves(FighterId{4}));
}

TEST_CASE("a fighter is between two cells half way through a step, and on the last at the end") {
    Playback playback = playback_of("dofus-duel");
    const Travel travel = playback.tracks().travels.at(0);
    playback.seek(travel.start + (travel.end - travel.start) / (2 * (std::ssize(travel.path) - 1)));
    const Whereabouts moving = whereabouts_of(playback, travel.fighter);
    CHECK(moving.x == doctest::Approx((travel.path[0].x + travel.path[1].x) / 2.0));
    CHECK(moving.y == doctest::Approx((travel.path[0].y + travel.path[1].y) / 2.0));
    playback.seek(travel.end);
    CHECK(whereabouts_of(playback, travel.fighter).x == travel.path.back().x);
    CHECK(whereabouts_of(playback, travel.fighter).y == travel.path.back().y);
}

} // namespace
} // namespace rollscope::test
