// Commentary, moments and the summary of fights that are written out event by event.
#include "engine/report/divergence.hpp"
#include "engine/report/english.hpp"
#include "engine/report/story/summary_report.hpp"
#include "engine/report/text_log.hpp"
#include "engine/report/wording.hpp"
#include "tests/engine/report/skirmish.hpp"

namespace rollscope::test {
namespace {

TEST_CASE("each action has a sentence with its figure, with causes or without") {
    const Texts expected{"Ann's Flurry deals 65 to Bob in 2 hits (1 critical, 5 absorbed).",
                         "Cyd's Mend restores 15 HP to Bob.",
                         "Ann's Big smash deals 70 and fells Bob; Ann loses 7 HP.",
                         "Ann wins in round 1 with 93% HP."};
    CHECK(bob_falls().sentences() == expected);
    CHECK(bob_falls().sentences(false) == expected);
}

TEST_CASE("a miss, a counter, a push, a loss of points, a tick and a lost turn are each told") {
    Skirmish fight;
    const EventIndex jab = fight.cast(Skirmish::ann, "jab");
    const EventIndex blow = fight.add(jab, event::Hit{Skirmish::ann, Skirmish::bob});
    fight.add(blow, event::Miss{Skirmish::bob, Skirmish::ann, "parried", true});
    fight.add(fight.add(blow, event::Trigger{Skirmish::bob, "riposte"}),
              event::Damage{Skirmish::ann, Skirmish::bob, "riposte", 9, 0, 91});
    const EventIndex shove = fight.cast(Skirmish::ann, "shove");
    fight.add(shove,
              event::Status{.target = Skirmish::bob, .held = {.key = "slow", .detail = "−2 AP"}});
    fight.add(shove, event::Move{Skirmish::bob, {{1, 0}, {2, 0}}, {}, MoveKind::push});
    const EventIndex turn = fight.add({}, event::Turn{1, Skirmish::bob});
    fight.add(
        fight.add(turn,
                  event::Status{Skirmish::bob, StatusChange::ticked, {"venom", 1, Skirmish::ann}}),
        event::Damage{Skirmish::bob, Skirmish::ann, "dart", 4, 0, 96});
    fight.add(turn, event::Action{Skirmish::bob, "stun", {}, ActionKind::skip});
    CHECK(fight.sentences() ==
          Texts{"Ann's Jab is parried by Bob; Bob strikes back for 9 with Riposte.",
                "Ann's Shove takes 2 AP from Bob and pushes Bob 2 cells.", "Venom deals 4 to Bob.",
                "Bob loses a turn to Stun."});
}

TEST_CASE("a sentence drops its details to stay short, and keeps its figure and its falls") {
    Skirmish fight;
    const EventIndex storm = fight.cast(Skirmish::ann, "storm-of-a-thousand-very-long-names");
    fight.hit(storm, {.target = Skirmish::cyd, .amount = 1, .absorbed = 2, .blocked = true});
    for (const char* status : {"weakness", "slowness", "blindness"})
        fight.add(storm, event::Status{.target = Skirmish::cyd, .held = {status}});
    fight.add(fight.hit(storm, {.target = Skirmish::bob, .amount = 100}),
              event::Defeat{Skirmish::bob});
    CHECK(
        fight.sentences() ==
        Texts{
            "Ann's Storm of a thousand very long names deals 103 to Cyd and Bob, and fells Bob."});
}

TEST_CASE("a save is lethal damage cut to leave 1 HP, and not any blow that leaves 1 HP") {
    const auto moments_after = [](const Steps& steps) {
        Skirmish fight;
        fight.hit(fight.cast(Skirmish::ann, "jab"),
                  {.target = Skirmish::bob, .amount = 99, .steps = steps});
        Texts found;
        for (const Moment& moment : moments_of(fight.timeline())) found.push_back(moment.text);
        return found;
    };
    CHECK(moments_after({{"Attack", Op::start, 250, 250}, {"Grit", Op::at_most, 99, 99}}) ==
          Texts{"Bob survives a lethal hit on 1 HP, thanks to Grit"});
    CHECK(moments_after({{"All its HP", Op::start, 100, 100}, {"Ward", Op::subtract, 1, 99}}) ==
          Texts{"Bob survives a lethal hit on 1 HP, thanks to Ward"});
    CHECK(
        moments_after({{"Attack", Op::start, 120, 120}, {"Armour", Op::subtract, 21, 99}}).empty());
    CHECK(moments_after({}).empty());
}

TEST_CASE("the totals count shields, overkill and harm to oneself, and say how much each was") {
    const Summary summary = bob_falls().summary();
    REQUIRE(summary.sources.size() == 3);
    CHECK(summary.sources[0] ==
          SourceTotal{Skirmish::ann, "big-smash", "Big smash", 77, 0, 0, 15, 7, 2, 0});
    CHECK(summary.sources[1] ==
          SourceTotal{Skirmish::ann, "flurry", "Flurry", 65, 0, 5, 0, 0, 2, 1});
    CHECK(summary.sources[2] == SourceTotal{Skirmish::cyd, "mend", "Mend", 0, 15});
}

TEST_CASE("a source is named as the commentary names its blows") {
    Skirmish fight;
    const auto tick = [&](const char* status, const char* credited, Hp hp) {
        const event::Status ticked{Skirmish::bob, StatusChange::ticked, {status, 1, Skirmish::ann}};
        fight.add(fight.add(fight.add({}, event::Turn{1, Skirmish::bob}), ticked),
                  event::Damage{Skirmish::bob, Skirmish::ann, credited, 4, 0, hp});
    };
    fight.hit(fight.cast(Skirmish::ann, "dart"), {.target = Skirmish::bob, .amount = 10});
    tick("venom", "dart", 86);
    tick("mark", "curse", 82);
    const Timeline plain = fight.timeline();
    Header header = plain.header();
    header.cards = {{.key = "dart", .name = "Dart"}, {.key = "curse", .name = "Curse"}};
    const Timeline timeline{header, {plain.events().begin(), plain.events().end()}};
    const auto totals = totals_in(timeline, {0, timeline.size() - 1});
    REQUIRE(totals.size() == 2);
    CHECK(totals[0].name == "Dart with Venom");
    CHECK(totals[1].name == "Mark (Curse)");
}

TEST_CASE("a sentence names a passive that fells, and has nobody survive after falling") {
    Skirmish fight;
    const EventIndex jab = fight.cast(Skirmish::ann, "jab");
    const Steps cut{{"Attack", Op::start, 250, 250}, {"Grit", Op::at_most, 99, 99}};
    const EventIndex blow = fight.hit(jab, {.target = Skirmish::bob, .amount = 99, .steps = cut});
    const EventIndex last = fight.add(fight.add(blow, event::Trigger{Skirmish::ann, "echo"}),
                                      event::Damage{Skirmish::bob, Skirmish::ann, "echo", 5, 0, 0});
    fight.add(last, event::Defeat{Skirmish::bob});
    CHECK(fight.sentences() == Texts{"Ann's Jab deals 104 and fells Bob with Echo."});
}

TEST_CASE("a sentence keeps its figure after any number of statuses, and says critical once") {
    Skirmish fight;
    const EventIndex action = fight.cast(Skirmish::ann, "critical-hit");
    for (int i = 0; i < 100; ++i)
        fight.add(action, event::Status{.target = Skirmish::bob, .held = {std::to_string(i)}});
    fight.hit(action, {.target = Skirmish::bob, .amount = 27, .critical = true});
    check_has(fight.sentences().at(0), {"Ann's Critical hit deals 27 to Bob"});
}

TEST_CASE("a verb agrees with several subjects") {
    for (const auto& [one, many] : {std::pair{"flees", "flee"},
                                    {"passes out", "pass out"},
                                    {"has no MP", "have no MP"},
                                    {"flies off", "fly off"},
                                    {"dies", "die"},
                                    {"is ambushed", "are ambushed"}})
        CHECK(plural_of(one) == many);
}

TEST_CASE("a roll for an amount is told by the amount, and a pick leads to what it picked") {
    Skirmish fight;
    const EventIndex turn = fight.add({}, event::Turn{1, Skirmish::ann});
    const EventIndex pick =
        fight.add(turn, event::Roll{.kind = RollKind::pick, .choices = {{"Jab", 1}, {"Kick", 1}}});
    const EventIndex jab = fight.add(turn, event::Action{Skirmish::ann, "jab"});
    fight.add(jab, event::Roll{.id = RollId{1},
                               .rule = "last-point",
                               .kind = RollKind::range,
                               .outcome = -0.9,
                               .low = -1,
                               .high = 1});
    fight.add(jab, event::Damage{Skirmish::bob, Skirmish::ann, "jab", 11, 0, 89});
    const EventIndex waves = fight.add(jab, event::Trigger{Skirmish::ann, "waves"});
    const Timeline timed = fight.timeline();
    std::vector<Event> events{timed.events().begin(), timed.events().end()};
    for (Event& event : events) event.time = {};
    const Timeline timeline{timed.header(), events};
    CHECK(timeline.result_of(pick) == jab);
    CHECK(what_came_of(timeline, RollId{1}) == "Ann's Jab rolled low and dealt 11");
    CHECK(event_in_words(timeline, waves) == "Ann sets off Waves");
}

TEST_CASE("a chain of causes is followed only so far, and its text grows only with its length") {
    constexpr std::size_t length = 3'000;
    Skirmish fight;
    const EventIndex jab = fight.cast(Skirmish::ann, "jab");
    EventIndex last = jab;
    for (std::size_t i = 0; i < length; ++i)
        last = fight.add(last, event::Damage{Skirmish::bob, Skirmish::ann, "jab", 0, 1, 100});
    const Timeline timeline = fight.timeline();
    CHECK(timeline.enclosing<event::Action>(jab + 100) == jab);
    CHECK_FALSE(timeline.enclosing<event::Action>(last));
    const std::string text = to_text(timeline, Colour::off);
    check_has(text, {"Ann's Jab deals 3,000 to Bob"});
    CHECK(text.size() < 200 * length);
}

TEST_CASE("the totals of a span know the HP from before it") {
    const Timeline timeline = bob_falls().timeline();
    const EventIndex fall = indices_of<event::Defeat>(timeline).front();
    const auto totals = totals_in(timeline, {fall - 1, fall});
    REQUIRE(totals.size() == 1);
    CHECK(totals[0].damage == 70);
    CHECK(totals[0].overkill == 15);
}

TEST_CASE("a fall's recap has the last blows with the HP before each, and the main sources") {
    const Summary summary = bob_falls().summary();
    REQUIRE(summary.falls.size() == 1);
    const Fall& fall = summary.falls[0];
    CHECK(fall.text == "Bob falls to Ann's Big smash");
    Amounts before;
    Texts amounts;
    for (const RecapBlow& blow : fall.blows) {
        before.push_back(blow.hp_before);
        amounts.push_back(blow_amount(blow));
    }
    CHECK(before == Amounts{100, 40, 55});
    CHECK(amounts == Texts{"−65", "+15", "−70"});
    CHECK(recap_words(bob_falls().timeline(), fall) ==
          "Bob took 135 (and regained 15): 52% from Ann's Big smash and 48% from Ann's Flurry.");
}

TEST_CASE("luck sets a side's successes against the sum of its odds") {
    Skirmish fight;
    const EventIndex jab = fight.cast(Skirmish::ann, "jab");
    for (int i = 0; i < 16; ++i) fight.roll(jab, Skirmish::ann, 0.5, i < 13);
    fight.roll(jab, Skirmish::ann, 1, true); // not in doubt
    fight.roll(jab, Skirmish::bob, 0.1, true);
    const auto [left, right] = fight.summary().luck;
    // 16 tosses have a mean of 8 and a standard deviation of 2.
    CHECK(left.deviations == doctest::Approx(2.5));
    CHECK(left.word() == "very lucky");
    check_has(luck_words(left), {"13 of 16 chances came off, against 8.0 expected."});
    CHECK(right.word() == "ordinary luck"); // three deviations, but not one whole success
}

TEST_CASE("choices of one name have the sum of their odds") {
    CHECK(chance_of_outcome({.kind = RollKind::pick,
                             .outcome = 2,
                             .choices = {{"Attack", 2}, {"Flee", 5}, {"Attack", 1}}}) == 0.375);
}

TEST_CASE("the text log has the commentary's sentences, a star on each moment, and the verdict") {
    check_has(to_text(bob_falls().timeline(), Colour::off),
              {"Cyd's Mend restores 15 HP to Bob.\n", "★ Bob falls to Ann's Big smash\n",
               "Ann wins in round 1 with 93% HP: Big smash dealt 52%"});
}

} // namespace
} // namespace rollscope::test
