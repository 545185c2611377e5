// Why a fighter loses, in fights whose answer was planted.
#include "engine/analysis/why/batch.hpp"
#include "engine/report/why/sentences.hpp"
#include "tests/engine/analysis/paper.hpp"
#include "tests/engine/report/skirmish.hpp"

#include <random>

namespace rollscope::test {
namespace {

const Cause* cause_in(const Why& why, CauseKind kind) {
    const auto found = std::ranges::find(why.causes, kind, &Cause::kind);
    return found == why.causes.end() ? nullptr : &*found;
}

const Cause& found_cause(const Why& why, CauseKind kind) {
    REQUIRE_MESSAGE(cause_in(why, kind), name_of(kind));
    return *cause_in(why, kind);
}

// Of Ann, who is given these skills, with seeds from 1.
Why why_in(std::span<const Skirmish> fights, std::vector<std::string> skills = {}) {
    Header header = Skirmish{}.timeline().header();
    header.fighters[0].skills = std::move(skills);
    why::Batch batch{header, 0, 1};
    for (const Skirmish& fight : fights) {
        const Timeline written = fight.timeline();
        const Timeline timeline{header, {written.events().begin(), written.events().end()}};
        batch.add(why::count_fight(timeline, Skirmish::ann, 1));
    }
    return why::why_of(batch);
}

// Ann takes 30 from Cyd's poke, and then 70 from Bob's axe.
EventIndex fell_ann(Skirmish& fight, Outcome outcome = Outcome::right) {
    fight.hit(fight.cast(Skirmish::cyd, "poke"), {.target = Skirmish::ann, .amount = 30});
    const EventIndex blow =
        fight.hit(fight.cast(Skirmish::bob, "axe"), {.target = Skirmish::ann, .amount = 70});
    fight.add(blow, event::Defeat{Skirmish::ann});
    fight.add({}, event::End{outcome});
    return blow;
}

// Ann makes `rolls` rolls at that chance, and this tells how many succeed.
int roll_for_ann(Skirmish& fight, std::mt19937& dice, int rolls, double chance) {
    const EventIndex action = fight.cast(Skirmish::ann, "jab");
    int successes = 0;
    for (int i = 0; i < rolls; ++i) {
        const bool success = static_cast<double>(dice() % 100) < chance * 100;
        fight.roll(action, Skirmish::ann, chance, success);
        successes += success ? 1 : 0;
    }
    return successes;
}

} // namespace

TEST_CASE("why names the last blow, the sources of damage and a fall before any action") {
    std::vector<Skirmish> fights(1);
    const EventIndex blow = fell_ann(fights[0]);
    const Why why = why_in(fights);
    CHECK(why.causes.front().kind == CauseKind::never_acts);
    const Cause& last = found_cause(why, CauseKind::last_blow);
    CHECK((last.figures[0].subject == WhySubject{Whose::fighter, 1, "axe"}));
    CHECK(last.event == blow);

    fights[0] = {};
    fights[0].cast(Skirmish::ann, "jab");
    fell_ann(fights[0]);
    const Why having_acted = why_in(fights);
    CHECK(cause_in(having_acted, CauseKind::never_acts) == nullptr);
    const auto& sources = found_cause(having_acted, CauseKind::damage_taken).figures;
    REQUIRE(sources.size() == 2);
    CHECK(sources[0].rate() == 0.7);
    CHECK((sources[1] == WhyFigure{"damage", {Whose::fighter, 2, "poke"}, 30, 100}));
}

TEST_CASE("why counts turns lost to a status, and gives a seed in which one is") {
    std::vector<Skirmish> fights(4);
    EventIndex stunned = 0;
    for (Skirmish& fight : fights) {
        fight.cast(Skirmish::ann, "jab");
        if (&fight == &fights[2])
            stunned = fight.add(fight.add({}, event::Turn{2, Skirmish::ann}),
                                event::Action{Skirmish::ann, "stun", {}, ActionKind::skip});
        fell_ann(fight);
    }
    const Cause lost = found_cause(why_in(fights), CauseKind::lost_turns);
    CHECK((lost.figures == std::vector<WhyFigure>{{"turns", {.key = "stun"}, 1, 5}}));
    CHECK(lost.seed == 3);
    CHECK(lost.event == stunned);
}

TEST_CASE("why finds a skill that is never used and one that does little, but not a buff") {
    std::vector<Skirmish> fights(1);
    Skirmish& fight = fights[0];
    fight.hit(fight.cast(Skirmish::ann, "smash"), {.target = Skirmish::bob, .amount = 95});
    fight.hit(fight.cast(Skirmish::ann, "tickle"), {.target = Skirmish::cyd, .amount = 4});
    fight.add(fight.cast(Skirmish::ann, "rage"), event::Status{Skirmish::ann, {}, {"rage"}});
    const EventIndex trip = fight.cast(Skirmish::ann, "trip");
    fight.hit(trip, {.target = Skirmish::cyd, .amount = 1});
    fight.add(trip, event::Status{Skirmish::cyd, {}, {"stun"}});
    fell_ann(fight);
    const Why why = why_in(fights, {"smash", "tickle", "rage", "trip", "prayer"});
    CHECK((found_cause(why, CauseKind::unused_skills).figures ==
           std::vector<WhyFigure>{{"fights", {.key = "prayer"}, 0, 1}}));
    CHECK((found_cause(why, CauseKind::weak_skill).figures ==
           std::vector<WhyFigure>{{"casts", {.key = "tickle"}, 1, 4},
                                  {"damage", {.key = "tickle"}, 4, 100}}));
}

TEST_CASE("why takes nothing from an unfinished fight") {
    std::vector<Skirmish> fights(1);
    fell_ann(fights[0], Outcome::unfinished);
    const Why why = why_in(fights);
    CHECK(why.unfinished.count == 1);
    CHECK(why.losses == 0);
    CHECK(why.causes.empty());
}

TEST_CASE("why finds the roll that decides, in wins against losses and among losses alone") {
    for (const bool can_win : {true, false}) {
        std::mt19937 dice{1}; // NOLINT(*-random-generator-seed): the test must repeat
        std::vector<Skirmish> fights(200);
        for (Skirmish& fight : fights) {
            const int criticals = roll_for_ann(fight, dice, 5, 0.5);
            fight.hit(fight.cast(Skirmish::ann, "jab"),
                      {.target = Skirmish::bob, .amount = Hp{10} * criticals});
            fell_ann(fight, can_win && criticals >= 3 ? Outcome::left : Outcome::right);
        }
        const Why why = why_in(fights);
        CHECK(why.contrast == (can_win ? Contrast::wins_and_losses : Contrast::among_losses));
        const Cause& luck = found_cause(why, CauseKind::luck);
        CHECK(luck.figures[0].subject.key == "critical");
        CHECK(luck.figures[0].rate() >= 0.6);
        CHECK(luck.figures[1].rate() <= 0.4);
    }
}

// The wins are longer, and the chance is higher late in a fight, so they have more criticals and a
// higher rate of them. Neither had any part in the outcome.
TEST_CASE("why reports no difference that a fight's length explains") {
    std::mt19937 dice{2}; // NOLINT(*-random-generator-seed): the test must repeat
    std::vector<Skirmish> fights(300);
    for (bool wins = false; Skirmish& fight : fights) {
        wins = !wins;
        roll_for_ann(fight, dice, 5, 0.2);
        if (wins) roll_for_ann(fight, dice, 10, 0.8);
        fell_ann(fight, wins ? Outcome::left : Outcome::right);
    }
    const Why why = why_in(fights);
    CHECK(why.rates_compared == 1);
    CHECK(cause_in(why, CauseKind::luck) == nullptr);
}

// Ann does not win 0.545 of the fights: in 0.35 Bob's blow comes first and kills, and in 0.09 both
// miss. She wins only by hitting.
TEST_CASE("why agrees with a fight that is worked out on paper") {
    const Why why = must(analyse(WhyRequest{one_blow_each(), 0, 1, 1'000}));
    check_share(why.chance().value, 0.455, 1'000);
    check_share(found_cause(why, CauseKind::never_acts).figures[0].rate(), 0.35 / 0.545,
                why.losses);
    check_share(found_cause(why, CauseKind::misses).figures[0].rate(), 0.3, 600);
    const auto her_hits = std::ranges::find_if(why.causes, [](const Cause& cause) {
        return cause.kind == CauseKind::luck && cause.figures[0].subject.whose == Whose::fighter;
    });
    REQUIRE(her_hits != why.causes.end());
    CHECK(her_hits->figures[0].rate() == 1);
    CHECK(her_hits->figures[1].rate() == 0);
}

TEST_CASE("why says that a fighter runs out of rounds") {
    const Scenario scenario = shipped("sxs-plain", {"rules.round_cap=1"});
    const Why why = must(analyse(WhyRequest{scenario, 1, 1, 10}));
    CHECK(words_for(why, scenario, 1)
              .sentences.at(0)
              .contains("runs out of rounds in all of the fights"));
}

TEST_CASE("each cause's seed shows it, in every game and on any number of threads") {
    for (const std::string_view name : one_of_each_game) {
        CAPTURE(name);
        const WhyRequest request{shipped(std::string{name}), 1, 7, 24};
        const Why why = must(analyse(request, {.threads = 1}));
        CHECK((why == must(analyse(request))));
        CHECK(words_for(why, request.scenario, 1).sentences.size() == why.causes.size());
        REQUIRE(why.causes.size() >= 2);
        for (const Cause& cause : why.causes) {
            const Timeline fight = play(request.scenario, cause.seed);
            REQUIRE(cause.event < fight.size());
            if (!is_one_of(cause.kind, CauseKind::last_blow, CauseKind::damage_taken)) continue;
            const auto* damage = fight[cause.event].as<event::Damage>();
            REQUIRE(damage != nullptr);
            CHECK(damage->target == FighterId{1});
            CHECK(damage->key == cause.figures[0].subject.key);
            CHECK((cause.kind != CauseKind::last_blow || damage->hp == 0));
        }
    }
}

} // namespace rollscope::test
