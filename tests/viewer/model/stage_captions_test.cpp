// The commentary, moments and notes on the stage.
#include "tests/viewer/model/fixture.hpp"
#include "viewer/model/playback/captions.hpp"

using namespace rollscope;
using namespace rollscope::test;
using namespace rollscope::viewer;

namespace {

// Four events: two at 1 s, one at 2 s and one at 60 s.
Playback quiet_minute() {
    return playback_of({two_fighters(10),
                        {{Time{1000}, {}, event::Round{1}},
                         {Time{1000}, {}, event::Round{2}},
                         {Time{2000}, {}, event::Round{3}},
                         {Time{60000}, {}, event::Round{4}}}});
}

} // namespace

TEST_CASE("a sentence shows only once all that it says has happened, and stays through the next") {
    Playback playback = duel_playback();
    const auto& passages = playback.recording()->commentary;
    REQUIRE(passages.size() > 30);
    for (std::size_t i = 1; i < passages.size(); ++i) {
        const Passage& passage = passages[i];
        if (passage.first < passage.last) {
            playback.seek(passage.last - 1);
            CHECK(commentary_at(playback, 2).at(0) ==
                  CommentaryLine{passage.opening, passage.actor, false});
        }
        playback.seek(passage.last);
        CHECK(commentary_at(playback, 2).at(0).text == passage.sentence);
        CHECK(commentary_at(playback, 2).at(1).text == passages[i - 1].sentence);
    }
}

TEST_CASE("a moment's caption is whole on its own event, absent before it, and lingers") {
    Playback playback = quiet_minute();
    playback.set_moments({{MomentKind::fall, 1, FighterId{1}, "Bob falls"}});
    playback.seek(EventIndex{0});
    CHECK(moments_at(playback).empty());
    playback.seek(EventIndex{1});
    CHECK(moments_at(playback) == std::vector{MomentCaption{playback.moments().data(), 1, 1}});
    playback.seek(Seconds{3.5});
    CHECK(moments_at(playback) == std::vector{MomentCaption{playback.moments().data(), 1, 0}});
    playback.seek(Seconds{4.1});
    CHECK(moments_at(playback).empty());
}

TEST_CASE("a moment leads on its own event, and then the gravest of the fresh ones does") {
    Playback playback = quiet_minute();
    playback.set_moments({{MomentKind::save, 1, FighterId{0}, "Ann survives"},
                          {MomentKind::lost_turn, 2, FighterId{1}, "Bob sleeps"}});
    const auto leader = [&] { return moments_at(playback).at(0).moment->kind; };
    playback.seek(EventIndex{2});
    CHECK(leader() == MomentKind::lost_turn);
    playback.seek(Seconds{2.1});
    CHECK(leader() == MomentKind::save);
    playback.seek(Seconds{2.5});
    CHECK(leader() == MomentKind::lost_turn);
    CHECK(has_been_saved(playback, FighterId{0}));
    CHECK_FALSE(has_been_saved(playback, FighterId{1}));
    playback.seek(EventIndex{0});
    CHECK_FALSE(has_been_saved(playback, FighterId{0}));
}

TEST_CASE("a note stays for three seconds, and one more for each fifteen letters") {
    Playback playback = quiet_minute();
    const std::string text(60, 'a');
    playback.set_notes({{1, text}});
    playback.seek(EventIndex{0});
    CHECK(notes_at(playback).empty());
    playback.seek(EventIndex{1});
    CHECK(notes_at(playback) == std::vector{NoteCaption{text, 1}});
    playback.seek(Seconds{7.7});
    CHECK(notes_at(playback) == std::vector{NoteCaption{text, 1}});
    playback.seek(Seconds{8.1});
    CHECK(notes_at(playback).empty());
}

TEST_CASE("a note stays by its letters, and not by its bytes") {
    Playback playback = quiet_minute();
    playback.set_notes({{1, "Пятнадцать букв"}});
    playback.seek(Seconds{4.7});
    CHECK(notes_at(playback).size() == 1);
    playback.seek(Seconds{5.1});
    CHECK(notes_at(playback).empty());
}
