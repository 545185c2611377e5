// The turns that the stage shows as due.
#include "tests/viewer/model/fixture.hpp"

using namespace rollscope;
using namespace rollscope::test;
using namespace rollscope::viewer;

namespace {

// A digit is that fighter's turn, a letter from "a" on the fall of one, and "|" a new round.
Playback fight_written_as(std::string_view script, std::span<const double> clocks = {}) {
    Header header;
    for (std::uint16_t id = 0; id < 3; ++id)
        header.fighters.push_back({FighterId{id}, "Imp", id == 0 ? Side::left : Side::right, 1, 1});
    std::vector<Event> events;
    std::size_t turns = 0;
    for (const char letter : script) {
        if (letter == '|')
            events.push_back({.body = event::Round{1}});
        else if (letter >= 'a')
            events.push_back({.body = event::Defeat{static_cast<FighterId>(letter - 'a')}});
        else
            events.push_back({.body = event::Turn{
                                  1, static_cast<FighterId>(letter - '0'),
                                  clocks.empty() ? std::nullopt : std::optional{clocks[turns++]}}});
    }
    return playback_of({std::move(header), std::move(events)});
}

std::string due_after(Playback playback, EventIndex event) {
    playback.seek(event);
    std::string digits;
    for (const DueTurn& turn :
         playback.recording()->stage.turn_order.after(event, playback.scene(), 5).next)
        digits += std::to_string(index(turn.actor));
    return digits;
}

} // namespace

TEST_CASE("a fighter who falls before its turn is due until it falls") {
    const Playback playback = fight_written_as("|210|0b2|20");
    CHECK(due_after(playback, 4) == "012"); // as in the round before, it is second
    CHECK(due_after(playback, 5) == "12");
    CHECK(due_after(playback, 6) == "2");
}

TEST_CASE("the turn order does not give away a wipe, nor the next round's order") {
    const Playback playback = fight_written_as("|120|0bc");
    CHECK(due_after(playback, 1) == "20");
    CHECK(due_after(playback, 5) == "12");
    CHECK(due_after(playback, 7).empty());
}

TEST_CASE("an order that never changes goes round, with those who will fall") {
    const Playback playback = fight_written_as("|012|0b2|02");
    CHECK(due_after(playback, 3) == "012");
    CHECK(due_after(playback, 5) == "120");
    CHECK(due_after(playback, 6) == "20");
}

TEST_CASE("by a clock, each fighter goes on at its own pace past the end of the fight") {
    // The first acts every 10, the second every 16 and the third every 45.
    constexpr std::array<double, 8> clocks{10, 16, 20, 30, 32, 40, 45, 48};
    const Playback playback = fight_written_as("|01001021a", clocks);
    CHECK(due_after(playback, 7) == "10010"); // 48, 50, 60, 64, 70
    CHECK(due_after(playback, 9) == "11211"); // 64, 80, 90, 96, 112
}

TEST_CASE("in dq9-tactics all who stand are due at the start of every round") {
    Playback playback = playback_of(play(shipped("dq9-tactics"), 1));
    REQUIRE(!all<event::Defeat>(playback.timeline()).empty());
    for (const EventIndex round : playback.tracks().rounds) {
        playback.seek(round);
        const TurnsDue due =
            playback.recording()->stage.turn_order.after(round, playback.scene(), 32);
        for (const Fighter& fighter : playback.timeline().header().fighters)
            CHECK(std::ranges::contains(due.next, fighter.id, &DueTurn::actor) ==
                  (playback.scene()[fighter.id].presence == Presence::standing));
    }
}
