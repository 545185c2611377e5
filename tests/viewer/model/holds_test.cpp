// Resting on moments and notes.
#include "engine/scenario/catalogue.hpp"
#include "tests/viewer/model/fixture.hpp"
#include "viewer/model/playback/board_cues.hpp"
#include "viewer/model/playback/cues.hpp"

using namespace rollscope;
using namespace rollscope::test;
using namespace rollscope::viewer;

namespace {

// One fighter loses a turn each second.
Playback stunned_playback(int turns) {
    const FighterId one{0};
    std::vector<Event> events{{Time{}, {}, event::Round{1}}};
    for (int turn = 1; turn <= turns; ++turn)
        events.push_back(
            {Time{1'000 * turn}, 0, event::Action{one, "stun", Time{500}, ActionKind::skip}});
    events.push_back({Time{1'000 * (turns + 1)}, {}, event::End{}});
    Playback playback = playback_of(
        {{.fighters = {{.id = one, .name = "A", .hp = 1, .max_hp = 1}}}, std::move(events)});
    std::vector<Moment> moments;
    for (const EventIndex i : indices_of<event::Action>(playback.timeline()))
        moments.emplace_back(MomentKind::lost_turn, i);
    playback.set_moments(std::move(moments));
    return playback;
}

Seconds time_of_all(const Playback& playback) {
    return playback.time_to_play({0, playback.timeline().size() - 1});
}

} // namespace

TEST_CASE("play holds on a moment, with the playhead on it, for less at speed, or not at all") {
    Playback playback = stunned_playback(1);
    playback.play();
    playback.advance(Seconds{1.5});
    CHECK(playback.holding());
    CHECK(playback.playhead() == Playhead{1, Seconds{1}});
    playback.advance(Seconds{0.35}); // the hold is 0.6 s
    CHECK(playback.playhead() == Playhead{1, Seconds{1.25}});

    CHECK(time_of_all(playback).count() == doctest::Approx(2.6));
    playback.change_speed(1);
    CHECK(time_of_all(playback).count() == doctest::Approx(1.3));
    playback.set_holds(false);
    CHECK(time_of_all(playback).count() == doctest::Approx(1));
    playback.to_start();
    playback.advance(Seconds{0.75});
    CHECK(playback.playhead().time == Seconds{1.5});
}

TEST_CASE("a run of lost turns is held only at first") {
    // 0.6 s, then 0.3 s, and the rest are too short to be worth a hold.
    CHECK(time_of_all(stunned_playback(100)).count() == doctest::Approx(101 + 0.6 + 0.3));
}

TEST_CASE("a note is held for as long as it takes to read, at either end of a span too") {
    Playback playback = stunned_playback(3);
    playback.set_moments({});
    playback.set_notes({{1, std::string(20, 'a')}, {3, std::string(60, 'a')}});
    CHECK(playback.time_to_play({1, 3}).count() == doctest::Approx(2 + 2 + 4));
    playback.play_span({1, 3});
    playback.advance(Seconds{1.9});
    CHECK(playback.playhead() == Playhead{1, Seconds{1}});
    playback.advance(Seconds{6});
    CHECK(playback.playing());
    playback.advance(Seconds{0.1});
    CHECK_FALSE(playback.playing());
    CHECK(playback.playhead() == Playhead{3, Seconds{3}});
}

TEST_CASE("a note on the first event is held as the fight begins") {
    Playback playback = stunned_playback(1);
    playback.set_notes({{0, std::string(20, 'a')}});
    playback.play();
    playback.advance(Seconds{2.5});
    CHECK(playback.playhead() == Playhead{0, Seconds{0.5}});
}

TEST_CASE("a note on a move is held before the fighter sets out, playing or paused") {
    Playback playback = playback_of(play(shipped("dofus-glyphs"), 1));
    const Travel& travel = playback.tracks().travels.at(0);
    playback.set_notes({{travel.event, "Look"}});
    playback.play();
    playback.advance(travel.start + Seconds{0.5});
    REQUIRE(playback.holding());
    CHECK(whereabouts_of(playback, travel.fighter).y == travel.path.front().y);
    playback.pause();
    CHECK(whereabouts_of(playback, travel.fighter).y == travel.path.front().y);
    CHECK(whereabouts_of(playback, travel.fighter).x == travel.path.front().x);
}

TEST_CASE("where play gets to does not depend on how the time is cut up") {
    Playback fine = duel_playback();
    fine.play();
    Playback coarse = fine;
    int seconds = 0;
    for (; coarse.playing(); ++seconds) {
        for (int frame = 0; frame < 30; ++frame) fine.advance(Seconds{1.0 / 30});
        coarse.advance(Seconds{1});
        REQUIRE(fine.playhead() == coarse.playhead());
        REQUIRE(fine.holding() == coarse.holding());
    }
    CHECK(time_of_all(coarse) > coarse.timeline().length());
    CHECK(seconds == static_cast<int>(std::ceil(time_of_all(coarse).count())));
}

TEST_CASE("no hold falls among an action's hits, wherever the moment or the note is") {
    for (const ShippedScenario& file : shipped_scenarios()) {
        INFO(file.name);
        const Playback playback = playback_of(play(shipped(file.name), 1));
        const Timeline& timeline = playback.timeline();
        std::vector<EventNote> everywhere;
        everywhere.reserve(timeline.size());
        for (EventIndex i = 0; i < timeline.size(); ++i) everywhere.emplace_back(i, "a");
        const auto holds = holds_for(*playback.recording(), playback.moments(), everywhere);
        for (const EventIndex hit : indices_of<event::Hit>(timeline)) {
            const auto action = timeline.enclosing<event::Action>(hit);
            if (!action) continue;
            const Hold& last = *(std::ranges::upper_bound(holds, hit, {}, &Hold::event) - 1);
            CHECK(timeline[last.event].time <= timeline[*action].time);
        }
    }
}

TEST_CASE("the duel's lethal hit survived is held once the cast's last hit has landed") {
    Playback playback = duel_playback();
    const Timeline& timeline = playback.timeline();
    const auto save = std::ranges::find(playback.moments(), MomentKind::save, &Moment::kind);
    REQUIRE(save != playback.moments().end());
    const auto cast = timeline.enclosing<event::Action>(save->event).value();
    playback.seek(cast);
    for (playback.play(); playback.playing() && !playback.holding();)
        playback.advance(Seconds{0.05});
    // Divine Wrath's sixteenth hit comes 2.24 s into it.
    CHECK(playback.playhead().time == Seconds{timeline[cast].time + Time{2'240}});
}
