// The sizes, columns and running totals of the numbers on the stage.
#include "engine/base/figures.hpp"
#include "tests/viewer/model/fixture.hpp"
#include "viewer/model/playback/numbers.hpp"

using namespace rollscope;
using namespace rollscope::test;
using namespace rollscope::viewer;

namespace {

// Ann's Flurry hits for 10, misses, hits for 30 and sets off Spark twice and a tick of Burn. Then
// her Jab hits for 7.
Playback flurry_then_jab() {
    constexpr FighterId striker{0};
    constexpr FighterId target{1};
    const auto damage = [&](Hp amount, Hp hp, bool critical = false) {
        return event::Damage{
            .target = target, .source = striker, .amount = amount, .hp = hp, .critical = critical};
    };
    return playback_of(
        {two_fighters(1000),
         {/* 0 */ {Time{0}, {}, event::Action{striker, "Flurry", Time{1000}}},
          /* 1 */ {Time{200}, 0, event::Hit{striker, target, 1, 3}},
          /* 2 */ {Time{200}, 1, damage(10, 990, true)},
          /* 3 */ {Time{400}, 0, event::Hit{striker, target, 2, 3}},
          /* 4 */ {Time{400}, 3, event::Miss{target, striker, "dodged", true}},
          /* 5 */ {Time{600}, 0, event::Hit{striker, target, 3, 3}},
          /* 6 */ {Time{600}, 5, damage(30, 960)},
          /* 7 */ {Time{600}, 6, event::Trigger{striker, "Spark"}},
          /* 8 */ {Time{600}, 7, damage(2, 958)},
          /* 9 */ {Time{600}, 7, damage(3, 955)},
          /* 10 */ {Time{1000}, 0, event::Status{target, StatusChange::ticked, {"Burn"}}},
          /* 11 */ {Time{1000}, 10, damage(4, 951)},
          /* 12 */ {Time{1000}, {}, event::Action{striker, "Jab", Time{1000}}},
          /* 13 */ {Time{1500}, 12, event::Hit{striker, target}},
          /* 14 */ {Time{1500}, 13, damage(7, 944)},
          /* 15 */ {Time{9000}, {}, event::Round{2}}}});
}

std::vector<std::string> words_of(std::span<const StageNumber> numbers) {
    std::vector<std::string> words;
    for (const StageNumber& number : numbers)
        words.push_back(number.text() + (number.label().empty() ? "" : " " + number.label()));
    return words;
}

} // namespace

TEST_CASE("a fighter's total is of all that an action took, and a miss shows only on its own") {
    Playback playback = flurry_then_jab();
    playback.seek(EventIndex{11});
    NumberColumns columns = numbers_at(playback).on[1];
    const auto totals = totals_of(columns);
    CHECK(words_of(totals) == std::vector<std::string>{"49"}); // 10 + 30 + 2 + 3 + 4
    CHECK(totals.at(0).mark->event == 6);
    CHECK(totals.at(0).kind == ImpactKind::hit);
    CHECK(words_of(totals_of({.others = {columns.others.at(0)}})) ==
          std::vector<std::string>{"5 Spark"});
    CHECK(words_of(totals_of({.own = {columns.own.at(1)}})) ==
          std::vector<std::string>{"0 dodged"});
}

TEST_CASE("a number's size follows its share of HP, so a small critical is under a large hit") {
    Playback playback = flurry_then_jab();
    playback.seek(EventIndex{6});
    const auto own = numbers_at(playback).on[1].own;
    REQUIRE(own.size() == 3);
    CHECK(own[0].kind == ImpactKind::critical);
    CHECK(own[0].size() == doctest::Approx(1.369).epsilon(0.001)); // 1 + 1.5 × (3 × 0.01)^0.4
    CHECK(own[1].size() == 1);
    CHECK(own[2].size() == doctest::Approx(1.5725).epsilon(0.001)); // 1 + 1.5 × (3 × 0.03)^0.4
}

TEST_CASE("an action's hits are in one column, and its passives and ticks in another") {
    using Words = std::vector<std::string>;
    Playback playback = flurry_then_jab();
    playback.seek(EventIndex{11});
    const NumberColumns columns = numbers_at(playback).on[1];
    CHECK(words_of(columns.own) == Words{"10", "0 dodged", "30"});
    REQUIRE(words_of(columns.others) == Words{"5 Spark ×2", "4 Burn"});
    CHECK_FALSE(columns.others[0].mark->tick);
    CHECK(columns.others[1].mark->tick);
    CHECK(words_of(with_oldest_summed(columns.own, 2)) == Words{"10 first 2", "30"});
    CHECK(words_of(with_oldest_summed(columns.own, 1)) == Words{"40 first 3"});
}

TEST_CASE("the numbers of the action before are dimmed, and go when the next one lands") {
    Playback playback = flurry_then_jab();
    playback.seek(EventIndex{11});
    CHECK(numbers_at(playback).opacity == 1);
    playback.seek(EventIndex{13});
    CHECK(numbers_at(playback).volley->first == 0);
    CHECK(numbers_at(playback).opacity < 0.6);
    playback.seek(EventIndex{14});
    CHECK(words_of(numbers_at(playback).on[1].own) == std::vector<std::string>{"7"});
    CHECK(numbers_at(playback).on[1].others.empty());
    playback.seek(Seconds{4});
    CHECK(numbers_at(playback).volley == nullptr);
}

TEST_CASE("the total runs with the hits") {
    Playback playback = flurry_then_jab();
    const auto total_after = [&](EventIndex event) {
        playback.seek(event);
        const ActionCounter counter = counter_of(playback, *volley_at(playback)).value();
        return counter.block->name + "|" + counter.count + "|" + counter.amount;
    };
    CHECK(total_after(1) == "Flurry||");
    CHECK(total_after(2) == "Flurry|1 hit|10");
    CHECK(total_after(4) == "Flurry|1 hit, 1 miss|10");
    CHECK(total_after(6) == "Flurry|2 hits, 1 miss|40");
    CHECK(total_after(11) == "Flurry|2 hits, 1 miss|49");
    CHECK(total_after(12) == "Jab||");
    CHECK(total_after(14) == "Jab|1 hit|7");
    CHECK(counter_of(playback, *volley_at(playback))->lone);
    playback.seek(EventIndex{4});
    CHECK_FALSE(counter_of(playback, *volley_at(playback))->lone);
}

TEST_CASE("at the end of every action its total is the log's and the commentary's") {
    for (const std::string scenario :
         {"sxs-duel", "dq9-boss", "dq9-tactics", "dq9-slimes", "bloodwars-siege", "dofus-glyphs"}) {
        CAPTURE(scenario);
        Playback playback = playback_of(play(shipped(scenario), 1));
        const Recording& recording = *playback.recording();
        int totals = 0;
        for (const LogLine& row : recording.lines) {
            if (!recording.timeline[row.event].is<event::Action>()) continue;
            CAPTURE(row.event);
            const Passage& passage = *passage_with(recording.commentary, row.event);
            playback.seek(passage.last);
            const ShownNumbers shown = numbers_at(playback);
            REQUIRE(shown.volley);
            REQUIRE(shown.volley->first == row.event);
            CHECK(shown.opacity == 1);
            if (row.amount.empty()) continue;
            ++totals;
            CHECK(counter_of(playback, *shown.volley)->amount == row.amount);
            CHECK_MESSAGE(passage.sentence.contains(row.amount), passage.sentence);
        }
        CHECK(totals > 3);
    }
}

TEST_CASE("all sixteen hits of Divine Wrath are on show at its end") {
    Playback playback = duel_playback();
    const Block block = first_block(playback, "divine-wrath");
    playback.seek(passage_with(playback.recording()->commentary, block.event)->last);
    CHECK(numbers_at(playback).on[0].own.size() == 16);
}
