// A grid without a window: moves that overlap, hits on cells, summons, and the part in view.
#include "tests/viewer/model/fixture.hpp"
#include "viewer/model/playback/board_cues.hpp"
#include "viewer/model/playback/cues.hpp"
#include "viewer/model/playback/lane_layout.hpp"
#include "viewer/model/playback/looks.hpp"

using namespace rollscope;
using namespace rollscope::test;
using namespace rollscope::viewer;

namespace {

constexpr FighterId summoner{0};
constexpr FighterId rival{1};
constexpr FighterId first_wolf{2};

// Ann at [10, 12] with an owl for a pet, and Bob at [10, 8], on 21 by 20 cells.
Playback on_board(std::vector<Event> events) {
    Header header = two_fighters(100);
    header.map = Terrain{}.resized(21, 20);
    header.fighters[0].cell = Cell{10, 12};
    header.fighters[0].pet = "owl";
    header.fighters[1].cell = Cell{10, 8};
    events.insert(events.begin(), {Time{}, {}, event::Round{1}});
    events.push_back({events.back().time + Time{5000}, {}, event::Round{2}});
    return playback_of({std::move(header), std::move(events)});
}

event::Arrival summon_of_ann(int id, const std::string& look, Side side = Side::left) {
    return {{.id = static_cast<FighterId>(id),
             .name = look + " (Ann)",
             .side = side,
             .hp = 50,
             .max_hp = 50,
             .look = look,
             .cell = Cell{static_cast<std::int16_t>(id), 12},
             .owner = summoner}};
}

bool holds_point(const BoardRect& part, BoardPoint point) {
    return part.min.across < point.across && point.across < part.max.across &&
           part.min.down < point.down && point.down < part.max.down;
}

std::vector<std::string> texts_of(const Playback& playback) {
    std::vector<std::string> texts;
    for (const LogLine& line : playback.recording()->lines) texts.push_back(line.text);
    return texts;
}

} // namespace

TEST_CASE("two fighters who are pushed at once both slide") {
    Playback playback = on_board(
        {{Time{1000}, {}, event::Move{summoner, {{10, 13}, {10, 14}}, Time{200}, MoveKind::push}},
         {Time{1000}, {}, event::Move{rival, {{14, 8}}, Time{200}, MoveKind::push}}});
    playback.seek(Seconds{1.1}); // in half the time a slide goes three quarters of the way
    CHECK(whereabouts_of(playback, summoner).y == doctest::Approx(13.5));
    CHECK(whereabouts_of(playback, rival).x == doctest::Approx(13));
    CHECK(whereabouts_of(playback, rival).lift == 0);
    playback.seek(Seconds{1.3});
    CHECK(whereabouts_of(playback, rival).x == 14);
}

TEST_CASE("the log tells a pull from a push and a leap from a teleport, with the cells crossed") {
    const Playback playback = on_board(
        {{Time{}, {}, event::Action{summoner, "hook", Time{900}, ActionKind::cast, rival}},
         {Time{100}, 1, event::Move{rival, {{10, 11}}, Time{200}, MoveKind::push}},
         {Time{300}, 1, event::Move{rival, {{10, 10}, {10, 9}}, Time{200}, MoveKind::push}},
         {Time{500}, 1, event::Move{summoner, {{9, 9}}, Time{200}, MoveKind::jump}},
         {Time{700}, 1, event::Move{summoner, {{3, 3}}, Time{}, MoveKind::jump}}});
    for (const char* text :
         {"Bob is pulled 3 cells", "Bob is pushed 2 cells", "Ann leaps 4 cells", "Ann teleports"})
        CHECK_MESSAGE(std::ranges::contains(texts_of(playback), std::string{text}), text);
}

TEST_CASE("a hit's cells flash from its time, and the latest of a flurry stands for the rest") {
    const std::vector<Cell> wave{{9, 8}, {10, 8}};
    Playback playback = on_board({{Time{}, {}, event::Action{summoner, "rain", Time{2000}}},
                                  {Time{1000}, 1, event::Impact{summoner, wave, "wind"}},
                                  {Time{1100}, 1, event::Impact{summoner, {{4, 4}}, "wind"}},
                                  {Time{1200}, 1, event::Impact{summoner, wave, "wind"}}});
    const auto landed_at = [&](double seconds) {
        playback.seek(Seconds{seconds});
        std::vector<EventIndex> landed;
        for (const AreaFlash& flash : area_flashes_at(playback))
            if (flash.age >= 0) landed.push_back(flash.event);
        return landed;
    };
    CHECK(landed_at(0.99).empty());
    CHECK(area_flashes_at(playback).size() == 3); // on their way
    CHECK(landed_at(1.15) == std::vector<EventIndex>{2, 3});
    CHECK(landed_at(1.25) == std::vector<EventIndex>{3, 4});
    CHECK(landed_at(1.8).empty());
}

TEST_CASE("a pet leaves its owner's side while it is on the board, where it lies for a moment") {
    Playback playback = on_board({{Time{1000}, {}, summon_of_ann(2, "wolf")},
                                  {Time{2000}, {}, summon_of_ann(3, "owl")},
                                  {Time{3000}, {}, event::Defeat{FighterId{3}}},
                                  {Time{3000}, {}, event::Departure{first_wolf, "leaves"}}});
    const auto count_at = [&](double seconds) {
        playback.seek(Seconds{seconds});
        return fighters_on_stage(playback, Side::left).size();
    };
    CHECK(count_at(1.5) == 2);
    CHECK(has_pet_beside(playback, summoner));
    CHECK_FALSE(has_pet_beside(playback, rival));
    CHECK(count_at(2.5) == 3);
    CHECK_FALSE(has_pet_beside(playback, summoner));
    CHECK(count_at(3.2) == 3);
    CHECK(has_pet_beside(playback, summoner));
    CHECK(count_at(3.8) == 2);
    CHECK(count_at(5) == 1);
}

TEST_CASE("summons are in their owner's lane, or under it with one lane for each name") {
    std::vector<Event> events;
    for (int id = 2; id < 32; ++id) {
        const auto summon = static_cast<FighterId>(id);
        const Time now{1000 * id};
        events.push_back(
            {now,
             {},
             id % 2 == 0 ? summon_of_ann(id, "wolf") : summon_of_ann(id, "decoy", Side::right)});
        events.push_back({now, {}, event::Action{summon, "bite", Time{500}}});
        events.push_back({now + Time{500}, {}, event::Departure{summon, "leaves"}});
    }
    const Playback playback = on_board(std::move(events));
    const auto lanes_in = [&](float room, const LaneFolds& folds = {}) {
        std::vector<std::pair<std::size_t, std::size_t>> lanes; // whose, and how many actions
        for (const LaneSlot& slot :
             lay_out_lanes(playback.timeline(), playback.recording()->lanes, folds, {room, room})
                 .slots)
            lanes.emplace_back(index(*slot.fighter), slot.lane->blocks.size());
        return lanes;
    };
    using Lanes = decltype(lanes_in(0));
    CHECK(lanes_in(4 * 18) == Lanes{{0, 0}, {2, 15}, {3, 15}, {1, 0}});
    CHECK(lanes_in(4 * 18 - 1) == Lanes{{0, 30}, {1, 0}});
    CHECK(lanes_in(40, {.fighters = {{summoner, false}}}) == lanes_in(400));
    CHECK(lanes_in(400, {.fighters = {{summoner, true}}}) == lanes_in(40));
}

TEST_CASE("a summon that takes no turns is never due, and its HP is not its side's") {
    Playback playback =
        on_board({{Time{}, {}, event::Turn{1, summoner, 10}},
                  {Time{}, {}, summon_of_ann(2, "decoy", Side::right)},
                  {Time{1000}, {}, event::Damage{first_wolf, summoner, "", 40, 0, 10}},
                  {Time{2000}, {}, event::Turn{1, rival, 12}}});
    playback.seek(EventIndex{3});
    const TurnsDue due = playback.recording()->stage.turn_order.after(3, playback.scene(), 8);
    CHECK(due.next.size() == 8);
    CHECK_FALSE(std::ranges::contains(due.next, first_wolf, &DueTurn::actor));
    CHECK(std::ranges::min(playback.tracks().side_hp[1].share) == 1);
}

TEST_CASE("the view holds whoever acts, moves without a jolt, and is far smaller than the map") {
    for (const std::string scenario : {"sxs-grid-duel", "sxs-team", "dofus-glyphs"}) {
        CAPTURE(scenario);
        Playback playback = playback_of(play(shipped(scenario), 1));
        const Framing& framing = playback.recording()->stage.framing;
        constexpr Seconds frame{1.0 / 30};
        for (Seconds now{}; now < playback.timeline().length(); now += frame) {
            CAPTURE(now.count());
            playback.seek(now);
            const BoardRect part = framing.at(now);
            if (const Block* block = playback.block()) {
                const Whereabouts actor = whereabouts_of(playback, block->actor);
                REQUIRE(holds_point(part, BoardPoint::of(actor.x, actor.y)));
            }
            const BoardPoint next = framing.at(now + frame).centre();
            REQUIRE(std::abs(next.across - part.centre().across) < 0.5);
            REQUIRE(std::abs(next.down - part.centre().down) < 0.5);
        }
        if (scenario.starts_with("sxs"))
            CHECK(framing.at({}).width() <
                  BoardRect::whole(playback.timeline().header().map).width() / 2);
    }
}

TEST_CASE("every summon and Fantomon has a look of its own, and burning cells and traps theirs") {
    const Looks looks = must(Looks::load());
    for (const char* key :
         {"stonechief",      "treantling", "flame-wolf",  "waterling", "frenzy-totem", "decoy",
          "rock-rex",        "thalasson",  "flame-demon", "falko",     "boaro",        "mandragora",
          "zeioletus",       "terragon",   "sylvaerie",   "kels",      "armopi",       "herbote",
          "nyxarchon",       "aegiswing",  "pandarial",   "chomusuke", "cabbage-dog",  "prismora",
          "luminarch-steed", "yoldra",     "hexitty",     "mumpkin"}) {
        REQUIRE_MESSAGE(looks.has(key), key);
        CHECK_MESSAGE(std::ranges::any_of(looks[key].shapes,
                                          [](const LookShape& shape) { return !shape.paint.rgb; }),
                      key, " wears its side's colour");
    }
    CHECK(looks.ground("burn"));
    CHECK(looks.ground("blast-spirit"));
    CHECK_FALSE(looks.ground("stun"));
}
