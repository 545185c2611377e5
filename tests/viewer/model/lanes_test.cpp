// The timeline without a window: its lanes, their layout, thinning, the ruler and spans.
#include "tests/viewer/model/fixture.hpp"
#include "viewer/model/playback/event_times.hpp"
#include "viewer/model/playback/lane_layout.hpp"
#include "viewer/model/playback/span_rows.hpp"
#include "viewer/model/playback/time_axis.hpp"

using namespace rollscope;
using namespace rollscope::test;
using namespace rollscope::viewer;

namespace {

constexpr FighterId ann{0};
constexpr FighterId bob{1};

Fighter lane_fighter(std::size_t id, Side side) {
    return {static_cast<FighterId>(id), "Fighter " + std::to_string(id), side, 100, 100};
}

Header lane_header(std::size_t left, std::size_t right) {
    Header header{.game = "none", .scenario = Value::Table{}};
    for (std::size_t id = 0; id < left + right; ++id)
        header.fighters.push_back(lane_fighter(id, id < left ? Side::left : Side::right));
    return header;
}

event::Status on_bob(StatusChange change, const char* key, std::uint32_t instance, int stacks = 1) {
    return {bob, change, {key, instance, ann, stacks}};
}

// Ann hits Bob for 20 and burns him. The burn gains stacks, ticks for 5 and ends; a chill comes
// while it lasts, and a daze after it.
Recording burning_duel() {
    const auto at = [](int seconds) { return Time{1000 * seconds}; };
    return {Timeline{lane_header(1, 1),
                     {{at(0), {}, event::Round{1}},
                      {at(1), {}, event::Action{ann, "torch", at(1), ActionKind::cast, bob}},
                      {at(1), 1, event::Hit{ann, bob}},
                      {at(1), 2, event::Damage{bob, ann, "torch", 20, 0, 80}},
                      {at(1), 2, on_bob(StatusChange::applied, "burn", 1)},
                      {at(3), {}, on_bob(StatusChange::renewed, "burn", 1, 3)},
                      {at(3), {}, on_bob(StatusChange::applied, "chill", 2)},
                      {at(4), {}, event::Round{2}},
                      {at(4), {}, on_bob(StatusChange::ticked, "burn", 1, 3)},
                      {at(4), 8, event::Damage{bob, ann, "burn", 5, 0, 75}},
                      {at(5), {}, on_bob(StatusChange::ended, "burn", 1, 3)},
                      {at(6), {}, on_bob(StatusChange::applied, "daze", 3)},
                      {at(7), {}, event::Heal{bob, bob, "rest", 10, 85}},
                      {at(8), {}, event::End{Outcome::draw}}}}};
}

LaneLayout layout_in(const Recording& fight, float room, const LaneFolds& folds = {},
                     Stretch view = {}) {
    return lay_out_lanes(fight.timeline, fight.lanes, folds, {room, room, view});
}

} // namespace

TEST_CASE("a status's span is cut where its stacks change") {
    const Recording fight = burning_duel();
    const StatusRow& burn = fight.lanes.fighters[index(bob)].named_rows.at(0);
    CHECK(burn.name == "Burn");
    REQUIRE(burn.pieces.size() == 2);
    CHECK(burn.pieces[0].stacks == 1);
    CHECK(burn.pieces[0].end == Seconds{3});
    CHECK(burn.pieces[1].stacks == 3);
    CHECK(burn.pieces[1].start == Seconds{3});
    CHECK(burn.pieces[1].end == Seconds{5});
    CHECK(burn.pieces[0].most_stacks == 3);
}

TEST_CASE("a tick is one mark on its status, as large as its damage, and none among the hits") {
    const Recording fight = burning_duel();
    const auto& ticks = fight.lanes.fighters[index(bob)].named_rows.at(0).ticks.marks;
    REQUIRE(ticks.size() == 1);
    CHECK(ticks[0].event == 9);
    CHECK(ticks[0].share == doctest::Approx(0.05));
    const Lane& attacker = fight.lanes.fighters[index(ann)];
    REQUIRE(attacker.hits.marks.size() == 1);
    CHECK(attacker.hits.marks[0].share == doctest::Approx(0.2));
    CHECK(attacker.passives.marks.empty());
    CHECK(attacker.ticks.marks.empty());
}

TEST_CASE("in every shipped scenario, no statuses overlap in a row and no event has two marks") {
    for (const ShippedScenario& scenario : shipped_scenarios()) {
        INFO(scenario.name);
        const Recording fight{play(shipped(scenario.name), 1)};
        std::vector<EventIndex> marked;
        for (const Lane& lane : fight.lanes.fighters) {
            for (const auto* rows : {&lane.named_rows, &lane.packed_rows})
                for (const StatusRow& row : *rows)
                    CHECK(std::ranges::adjacent_find(row.pieces,
                                                     [](const auto& one, const auto& next) {
                                                         return one.end > next.start;
                                                     }) == row.pieces.end());
            for (const MarkRow* row : {&lane.hits, &lane.passives, &lane.ticks})
                for (const LaneMark& mark : row->marks) marked.push_back(mark.event);
        }
        std::ranges::sort(marked);
        CHECK(marked.empty() == (scenario.name == "dofus-slow-down")); // which deals no damage
        CHECK(std::ranges::adjacent_find(marked) == marked.end());
    }
}

TEST_CASE("statuses have a row each where that fits, then share rows, then fold away") {
    // Two lanes are 36 high, and a row 12. Bob has three statuses, two of them at once.
    const Recording fight = burning_duel();
    const auto rows_in = [&](float room) { return layout_in(fight, room).slots.at(1).statuses; };
    CHECK(rows_in(72).size() == 3);
    CHECK(rows_in(72)[2].name == "Daze");
    CHECK(rows_in(71).size() == 2);
    CHECK(rows_in(71)[0].name.empty());
    CHECK(rows_in(59).size() == 1);
    CHECK(layout_in(fight, 59).slots.at(1).hidden.size() == 1);
    CHECK(rows_in(47).empty());

    const LaneLayout unfolded = layout_in(fight, 47, {.fighters = {{bob, false}}});
    CHECK(unfolded.slots.at(1).statuses.size() == 3);
    CHECK(unfolded.height == 72); // it scrolls, and nothing gets lower
    CHECK(layout_in(fight, 500, {.fighters = {{bob, true}}}).slots.at(1).statuses.empty());
}

TEST_CASE("where a team's lanes do not fit, the larger side folds first") {
    const Recording fight{Timeline{lane_header(3, 5), {{Time{}, {}, event::Round{1}}}}};
    CHECK(layout_in(fight, 8 * 18).slots.size() == 8);
    const LaneLayout one_folded = layout_in(fight, 8 * 18 - 1);
    REQUIRE(one_folded.slots.size() == 4);
    CHECK_FALSE(one_folded.slots.back().fighter);
    CHECK(layout_in(fight, 4 * 18 - 1).slots.size() == 2);
    CHECK(layout_in(fight, 4 * 18 - 1, {.sides = {std::nullopt, false}}).slots.size() == 6);
    CHECK(layout_in(fight, 400, {.sides = {true, std::nullopt}}).slots.size() == 6);
    CHECK(layout_in(fight, 400).height == doctest::Approx(400));
}

TEST_CASE("the hundredth arrival has a lane while it is there") {
    std::vector<Event> events;
    for (int id = 2; id < 102; ++id) {
        events.push_back({Time{2000 * id}, {}, event::Arrival{lane_fighter(id, Side::right)}});
        events.push_back({Time{2000 * id + 1000}, {}, event::Defeat{static_cast<FighterId>(id)}});
    }
    const Recording fight{Timeline{lane_header(1, 1), std::move(events)}};
    const LaneLayout layout =
        layout_in(fight, 200, {.sides = {std::nullopt, false}}, {Seconds{201.5}, Seconds{203}});
    REQUIRE(layout.slots.size() == 3);
    CHECK(layout.slots.back().fighter == FighterId{101});
}

TEST_CASE("a side's HP is that of all its fighters, less those who left") {
    constexpr FighterId third{2};
    const Recording fight{Timeline{lane_header(1, 2),
                                   {{Time{1000}, {}, event::Damage{bob, ann, "", 50, 0, 50}},
                                    {Time{2000}, {}, event::Departure{third}},
                                    {Time{3000}, {}, event::End{Outcome::draw}}}}};
    const auto share_at = [&](double seconds) {
        const TimeBuckets instant{Seconds{seconds}, Seconds{seconds}, Seconds{0.1}};
        return fight.tracks.side_hp[1].steps_in(instant, 0).at(0).after;
    };
    CHECK(share_at(0.5) == 1);
    CHECK(share_at(1.5) == 0.75);
    CHECK(share_at(2.5) == 0.5);
}

TEST_CASE("a thinned curve keeps its ends and its extremes") {
    // 10,000 points over 100 s at 50 HP, but for one at 3 and one at 97. The last is 0.
    HpCurve curve;
    for (int i = 0; i < 10'000; ++i)
        curve.add(Seconds{i / 100.0}, i == 4'321 ? 3 : i == 7'777 ? 97 : i == 9'999 ? 0 : 50, 100);
    curve.finish();
    const auto steps = curve.steps_in({Seconds{}, Seconds{100}, Seconds{10}}, 0.01);
    CHECK(steps.size() <= 20);
    CHECK(steps.front().time == Seconds{});
    CHECK(steps.back().after == 0);
    const auto step_at = [&](double seconds) {
        return std::ranges::upper_bound(steps, Seconds{seconds}, {}, &HpStep::time)[-1];
    };
    CHECK(step_at(43.21).lowest == 0.03);
    CHECK(step_at(43.21).after == 0.5);
    CHECK(step_at(43.21).time > Seconds{33.21});
    CHECK(step_at(77.77).highest == 0.97);
}

TEST_CASE("buckets hold each item in view once, and the one before them") {
    const std::vector<double> times{0.5, 1.5, 2, 2.1, 2.9, 5, 5.5, 9};
    using Runs = std::vector<std::pair<std::size_t, std::size_t>>;
    Runs runs;
    for_each_bucket(times, std::identity{}, {Seconds{2.5}, Seconds{6}, Seconds{1}},
                    [&](std::size_t first, std::size_t end) { runs.emplace_back(first, end); });
    CHECK(runs == Runs{{1, 2}, {2, 5}, {5, 7}});
}

TEST_CASE("the largest of every run is that which a search finds") {
    for (std::size_t size = 1; size < 24; ++size) {
        std::vector<float> values(size);
        for (std::size_t i = 0; i < size; ++i) values[i] = static_cast<float>(i * 7 % 23);
        const RangeMaximum maximum{values};
        for (std::size_t first = 0; first < size; ++first)
            for (std::size_t end = first + 1; end <= size; ++end)
                CHECK(values[maximum.largest(first, end)] ==
                      std::ranges::max(std::span{values}.subspan(first, end - first)));
    }
}

TEST_CASE("the ruler steps by round times, no finer than the clock reads") {
    const auto step_for = [](double seconds) {
        TimeAxis axis{Seconds{seconds}};
        axis.fit();
        return axis.ruler_step(10).length.count();
    };
    CHECK(step_for(0.5) == 0.1);
    CHECK(step_for(19) == 2);
    CHECK(step_for(101) == 15);
    CHECK(step_for(700) == 120);
    CHECK(step_for(40'000) == 7'200);
}

TEST_CASE("a span has the events between two times, and their totals by fighter and source") {
    const Recording fight = burning_duel();
    CHECK(events_within(fight.timeline, {Seconds{1}, Seconds{4}}) == EventSpan{1, 9});
    CHECK_FALSE(events_within(fight.timeline, {Seconds{1.5}, Seconds{2.5}}));
    CHECK(round_at(fight, Seconds{2}) == EventSpan{0, 6});
    CHECK(round_at(fight, Seconds{4}) == EventSpan{7, 13});

    std::vector<std::tuple<std::string, Hp, Hp>> rows;
    for (const SpanRow& row : span_rows(fight.timeline, {0, 13}))
        rows.emplace_back(row.name, row.damage, row.healing);
    CHECK(rows == decltype(rows){{"Fighter 0", 25, 0},
                                 {"Torch", 20, 0},
                                 {"Burn", 5, 0},
                                 {"Fighter 1", 0, 10},
                                 {"Rest", 0, 10}});
    CHECK(span_rows(fight.timeline, {4, 8}).empty());
}
