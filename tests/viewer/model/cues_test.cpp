// Animation as a function of the playhead.
#include "tests/viewer/model/fixture.hpp"
#include "viewer/model/playback/cues.hpp"

using namespace rollscope;
using namespace rollscope::test;
using namespace rollscope::viewer;

namespace {

constexpr FighterId berserker{0};
constexpr FighterId archmage{1};

auto frame_of(const Playback& playback) {
    return std::tuple{playback.scene(),
                      pose_of(playback, berserker),
                      pose_of(playback, archmage),
                      floaters_of(playback, berserker),
                      trailing_share(playback, archmage),
                      passive_glow(playback, archmage, "radiant-sear")};
}

} // namespace

TEST_CASE("scrubbing backwards gives the frames that playing forwards gave") {
    Playback playback = duel_playback();
    std::vector<std::pair<Seconds, decltype(frame_of(playback))>> frames;
    for (playback.play(); playback.playing(); playback.advance(Seconds{0.073}))
        frames.emplace_back(playback.playhead().time, frame_of(playback));
    REQUIRE(frames.size() > 500);
    for (std::size_t i = frames.size(); i-- > 0;) {
        playback.seek(frames[i].first);
        REQUIRE((frame_of(playback) == frames[i].second));
    }
}

TEST_CASE("floating numbers never overlap") {
    std::size_t most_at_once = 0;
    for (Seed seed = 1; seed <= 3; ++seed) {
        Playback playback = duel_playback(seed);
        for (playback.play(); playback.playing(); playback.advance(Seconds{0.017})) {
            const auto floaters = floaters_of(playback, berserker);
            most_at_once = std::max(most_at_once, floaters.size());
            for (std::size_t i = 1; i < floaters.size(); ++i)
                REQUIRE(floaters[i].rise >= floaters[i - 1].rise + floaters[i - 1].height - 1e-9);
        }
    }
    CHECK(most_at_once >= 16); // all of Divine Wrath's hits fall within 1.4 s
}

TEST_CASE("a fighter winds up, and its blow lands as the target recoils") {
    Playback playback = bare_playback();
    const Block block = first_block(playback, "eclipse-slash");
    playback.seek(block.start + Seconds{1.40}); // the last hit is at 1.48 s
    CHECK(pose_of(playback, berserker).swing > 0.9);
    CHECK(pose_of(playback, berserker).advance == 1);
    playback.seek(block.start + Seconds{1.481});
    CHECK(pose_of(playback, berserker).swing == -1);
    CHECK(pose_of(playback, archmage).recoil > 0.5);
    CHECK(pose_of(playback, archmage).guard == 0);
    CHECK(latest_hit(playback)->number == 6);
}

TEST_CASE("a blocked hit raises the guard in place of a recoil") {
    Playback playback = bare_playback({{"block", 1}});
    playback.seek(indices_of<event::Damage>(playback.timeline()).front());
    CHECK(pose_of(playback, archmage).guard == 1);
    CHECK(pose_of(playback, archmage).recoil == 0);
}

TEST_CASE("the trail holds lost HP for a moment, then catches up") {
    Playback playback = bare_playback();
    const Block block = first_block(playback, "eclipse-slash");
    playback.seek(block.start + Seconds{0.45});
    CHECK(trailing_share(playback, archmage) == doctest::Approx(1));
    playback.seek(block.start + Seconds{2.5});
    const FighterScene& scene = playback.scene()[archmage];
    CHECK(scene.hp < scene.max_hp);
    CHECK(trailing_share(playback, archmage) ==
          static_cast<double>(scene.hp) / static_cast<double>(scene.max_hp));
}

TEST_CASE("the loser has fallen by the end, and the winner has not") {
    Playback playback = duel_playback();
    const FighterId loser = all<event::Defeat>(playback.timeline()).at(0).target;
    playback.to_end();
    CHECK(pose_of(playback, loser).fallen == 1);
    CHECK(pose_of(playback, loser == berserker ? archmage : berserker).fallen == 0);
}

TEST_CASE("statuses that overlap on one fighter are in different rows") {
    const Playback playback = duel_playback();
    int overlaps = 0;
    for (const StatusSpan& a : playback.tracks().spans) {
        for (const StatusSpan& b : playback.tracks().spans) {
            if (&a >= &b || a.holder != b.holder || a.end <= b.start || b.end <= a.start) continue;
            ++overlaps;
            CHECK(a.row != b.row);
        }
    }
    CHECK(overlaps > 0);
}

TEST_CASE("a co-op is one block, in which the other three take part") {
    std::vector<std::string> settings{"rules.round_cap=1"};
    for (const char* member : {"0", "1", "2", "3"})
        settings.push_back(std::string{"fighters."} + member +
                           "={name='Ann', side='left', vocation='mage', level=45, glowing=true, "
                           "stats={agility=999, hp=999}, plan=[{do='coup', co_op='cast-away'}]}");
    const Playback playback = playback_of(play(shipped("dq9-tactics", settings), 1));
    CHECK(std::ranges::count(playback.tracks().blocks, "cast-away", &Block::key) == 1);
    CHECK(first_block(playback, "cast-away").partners.size() == 3);
}

TEST_CASE("a crowded side clears away its earliest fallen arrivals, and nobody else") {
    Header header;
    std::vector<Event> events;
    for (std::uint16_t id = 0; id < 12; ++id) {
        const Fighter fighter{FighterId{id}, "Imp", id == 0 ? Side::left : Side::right, 1, 1};
        if (id < 2)
            header.fighters.push_back(fighter);
        else
            events.push_back({.body = event::Arrival{fighter}});
        if (id != 0 && id != 3) events.push_back({.body = event::Defeat{fighter.id}});
    }
    const EventIndex last = events.size() - 1;
    Playback playback = playback_of({std::move(header), std::move(events)});
    playback.seek(last);
    std::vector<std::size_t> shown;
    for (const FighterId id : fighters_on_stage(playback, Side::right)) shown.push_back(index(id));
    CHECK(shown == std::vector<std::size_t>{1, 3, 6, 7, 8, 9, 10, 11});
}
