// Commentary, moments and the summary of fights that are written out event by event.
#include "engine/report/story/commentary.hpp"
#include "engine/report/story/summary_report.hpp"
#include "engine/report/story/table_rows.hpp"
#include "engine/report/text_log.hpp"
#include "engine/report/wording.hpp"
#include "tests/engine/scenario/small_duel.hpp"
#include "tests/support/reading.hpp"

namespace rollscope::test {
namespace {

// Ann stands against Bob and Cyd, and each has 100 HP. There are no cards.
class Skirmish {
public:
    static constexpr FighterId ann{0};
    static constexpr FighterId bob{1};
    static constexpr FighterId cyd{2};

    Skirmish() { add({}, event::Round{1}); }

    EventIndex add(std::optional<EventIndex> cause, EventBody body) {
        events_.emplace_back(Time{events_.size()}, cause, std::move(body));
        return events_.size() - 1;
    }

    EventIndex cast(FighterId actor, const std::string& key) {
        return add(add({}, event::Turn{1, actor}), event::Action{actor, key});
    }

    // It takes its source and key from the action, and the HP left from those before.
    EventIndex hit(EventIndex action, event::Damage damage) {
        const event::Action cause = *events_[action].as<event::Action>();
        Hp& hp = hp_[index(damage.target)];
        damage.source = cause.actor;
        damage.key = cause.key;
        damage.hp = hp = std::max<Hp>(0, hp - damage.amount);
        return add(add(action, event::Hit{cause.actor, damage.target}), std::move(damage));
    }

    void heal(EventIndex action, FighterId target, Hp amount) {
        const event::Action cause = *events_[action].as<event::Action>();
        add(action,
            event::Heal{target, cause.actor, cause.key, amount, hp_[index(target)] += amount});
    }

    void roll(EventIndex cause, FighterId actor, double chance, bool success) {
        add(cause, event::Roll{.id = static_cast<RollId>(rolls_++),
                               .rule = "critical",
                               .actor = actor,
                               .outcome = success ? 1.0 : 0.0,
                               .chance = {chance}});
    }

    Timeline timeline(bool with_causes = true) const {
        Header header{.fighters = {{ann, "Ann", Side::left, 100, 100},
                                   {bob, "Bob", Side::right, 100, 100},
                                   {cyd, "Cyd", Side::right, 100, 100}}};
        std::vector<Event> events = events_;
        if (!with_causes)
            for (Event& event : events) event.cause.reset();
        return {std::move(header), std::move(events)};
    }

    Texts sentences(bool with_causes = true) const {
        Texts found;
        for (const Passage& passage : commentary_on(timeline(with_causes)))
            found.push_back(passage.sentence);
        return found;
    }

    Summary summary() const { return summary_of(timeline(), moments_of(timeline())); }

private:
    std::vector<Event> events_;
    std::array<Hp, 3> hp_{100, 100, 100};
    std::uint32_t rolls_ = 0;
};

// Ann takes Bob from 100 HP to 40, he heals to 55, and her 70 fells him with 15 to spare.
Skirmish bob_falls() {
    Skirmish fight;
    const EventIndex flurry = fight.cast(Skirmish::ann, "flurry");
    fight.hit(flurry, {.target = Skirmish::bob, .amount = 20, .absorbed = 5});
    fight.hit(flurry, {.target = Skirmish::bob, .amount = 40, .critical = true});
    fight.heal(fight.cast(Skirmish::cyd, "mend"), Skirmish::bob, 15);
    const EventIndex smash = fight.cast(Skirmish::ann, "big-smash");
    fight.add(fight.hit(smash, {.target = Skirmish::bob, .amount = 70}),
              event::Defeat{Skirmish::bob});
    fight.hit(smash, {.target = Skirmish::ann, .amount = 7});
    fight.add({}, event::End{Outcome::left});
    return fight;
}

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
    // 70 of the 135 that Ann dealt to her foes is 52%.
    CHECK(summary.verdict == "Ann wins in round 1 with 93% HP: it dealt 135 and took 7, and Big "
                             "smash dealt 52% of its damage.");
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
          "It took 135 (and regained 15): 52% from Ann's Big smash and 48% from Ann's Flurry.");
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
    check_has(luck_words(left), {"13 of its 16 chances came off, against 8.0 expected."});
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
               "Ann wins in round 1 with 93% HP: it dealt 135"});
}

} // namespace
} // namespace rollscope::test
