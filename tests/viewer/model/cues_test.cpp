// Animation as a function of the playhead.
#include "tests/viewer/model/fixture.hpp"
#include "viewer/model/playback/board_cues.hpp"
#include "viewer/model/playback/captions.hpp"
#include "viewer/model/playback/cues.hpp"
#include "viewer/model/playback/numbers.hpp"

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
                      numbers_at(playback),
                      commentary_at(playback, 3),
                      moments_at(playback),
                      fighter_in_focus(playback),
                      trailing_share(playback, archmage),
                      passive_glow(playback, archmage, "radiant-sear")};
}

} // namespace

TEST_CASE("scrubbing backwards gives the frames that playing forwards gave") {
    Playback playback = duel_playback();
    std::vector<std::pair<Playhead, decltype(frame_of(playback))>> frames;
    for (playback.play(); playback.playing(); playback.advance(Seconds{0.073}))
        frames.emplace_back(playback.playhead(), frame_of(playback));
    REQUIRE(frames.size() > 500);
    for (std::size_t i = frames.size(); i-- > 0;) {
        playback.seek(frames[i].first.time);
        if (playback.playhead() != frames[i].first) playback.seek(frames[i].first.event); // a hold
        REQUIRE((frame_of(playback) == frames[i].second));
    }
}

TEST_CASE("recoil and flash follow the share of HP that a hit takes, critical or not") {
    const FighterId target{1};
    Playback playback = playback_of(
        {two_fighters(3000),
         {{.time = Time{0},
           .body = event::Damage{.target = target, .amount = 3, .hp = 2997, .critical = true}},
          {.time = Time{1000},
           .body = event::Damage{.target = target, .amount = 1000, .hp = 1997}}}});
    playback.seek(EventIndex{0}); // (3 × 0.001)^0.4 = 0.0979, and 0.1 + 0.9 × that
    CHECK(pose_of(playback, target).recoil == doctest::Approx(0.1881).epsilon(0.001));
    CHECK(pose_of(playback, target).flash == doctest::Approx(0.1881).epsilon(0.001));
    playback.seek(EventIndex{1}); // a third of its HP
    CHECK(pose_of(playback, target).recoil == doctest::Approx(1));
    CHECK(pose_of(playback, target).flash == doctest::Approx(1));
}

TEST_CASE("paused on an event, nothing shows of a later one at the same time") {
    const FighterId target{1};
    Playback playback =
        playback_of({two_fighters(100),
                     {{.body = event::Damage{.target = target, .amount = 10, .hp = 90}},
                      {.body = event::Damage{.target = target, .amount = 90, .hp = 0}},
                      {.body = event::Defeat{target}},
                      {.body = event::End{Outcome::left}}}});
    playback.seek(EventIndex{0});
    CHECK(numbers_at(playback).on[1].own.size() == 1);
    CHECK(trailing_share(playback, target) == doctest::Approx(1));
    CHECK(pose_of(playback, target).recoil < 1);
    CHECK(moments_at(playback).empty());
    playback.seek(EventIndex{1});
    CHECK(pose_of(playback, target).fallen == 0);
    playback.seek(EventIndex{2});
    CHECK(pose_of(playback, target).fallen > 0.8);
    playback.seek(EventIndex{3}); // no time is left in which to land
    CHECK(pose_of(playback, target).fallen == 1);
    CHECK(pose_of(playback, target).thrown == 0);
}

TEST_CASE("paused on a move, the fighter is where it ends") {
    Playback playback = playback_of(play(shipped("dofus-glyphs"), 1));
    const EventIndex first = indices_of<event::Move>(playback.timeline()).at(0);
    const event::Move& move = *playback.timeline()[first].as<event::Move>();
    playback.seek(first);
    CHECK(whereabouts_of(playback, move.target).x == move.path.back().x);
    CHECK(whereabouts_of(playback, move.target).y == move.path.back().y);
}

TEST_CASE("during a planned choice the fighter in focus is the chooser") {
    Playback playback = playback_of(play(shipped("dq9-tactics"), 1));
    int out_of_turn = 0;
    for (const EventIndex i : indices_of<event::Decision>(playback.timeline())) {
        playback.seek(i);
        const FighterId chooser = playback.timeline()[i].as<event::Decision>()->actor;
        CHECK(fighter_in_focus(playback) == chooser);
        out_of_turn += playback.scene().actor != chooser ? 1 : 0;
    }
    CHECK(out_of_turn > 0);
}

TEST_CASE("a fighter winds up, and its blow lands as the target recoils") {
    Playback playback = bare_playback();
    const Block block = first_block(playback, "eclipse-slash");
    playback.seek(block.start + Seconds{1.40}); // the last hit is at 1.48 s
    CHECK(pose_of(playback, berserker).swing > 0.9);
    CHECK(pose_of(playback, berserker).advance == 1);
    playback.seek(block.start + Seconds{1.481});
    CHECK(pose_of(playback, berserker).swing == -1);
    CHECK(pose_of(playback, archmage).recoil > 0.1); // which is that of a hit for nothing
    CHECK(pose_of(playback, archmage).guard == 0);
    CHECK(latest_hit(playback)->number == 6);
}

TEST_CASE("a blocked hit raises the guard in place of a recoil") {
    Playback playback = bare_playback({{"block", 1}});
    playback.seek(indices_of<event::Damage>(playback.timeline()).front());
    CHECK(pose_of(playback, archmage).guard == 1);
    CHECK(pose_of(playback, archmage).recoil == 0);
}

TEST_CASE("the trail holds all that an action takes, then catches up") {
    Playback playback = bare_playback();
    const Block block = first_block(playback, "eclipse-slash");
    playback.seek(block.start + Seconds{0.45});
    CHECK(trailing_share(playback, archmage) == doctest::Approx(1));
    playback.seek(block.start + Seconds{1.5}); // the last of six hits has landed
    CHECK(trailing_share(playback, archmage) == doctest::Approx(1));
    playback.seek(block.end + Seconds{1});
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
    Header header{.scenario = Value::Table{}};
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
