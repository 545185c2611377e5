// The terms that measure a fight, against counts made from its events and against arithmetic.
#include "engine/analysis/goal_terms.hpp"
#include "engine/analysis/odds/find.hpp"
#include "tests/engine/analysis/paper.hpp"
#include "tests/engine/scenario/small_duel.hpp"
#include "tests/support/teams.hpp"

#include <map>
#include <set>

using namespace rollscope;
using namespace rollscope::test;

namespace {

Checked<Goal> goal_measuring(const Scenario& scenario, std::string_view term) {
    return Goal{}.with_measure(term, Better::higher, "--measure", *scenario.game,
                               *scenario.matchup);
}

double value_of_term(const Scenario& scenario, std::string_view term, Seed seed) {
    const Goal goal = must(goal_measuring(scenario, term));
    return goal.measure()->value_of(Judge{*scenario.matchup, goal}.play(seed).ticks);
}

// The value of each term that a fight's events give, by its text.
class TermsFromEvents {
public:
    explicit TermsFromEvents(const Timeline& timeline) : timeline_(timeline) {
        Scene scene = Scene::opening(timeline.header());
        for (const Event& event : timeline.events()) {
            count(event, scene);
            scene.apply(event);
        }
        for (const auto& [held, turns] : turns_with_)
            values[fmt::format("uptime({}, {})", held.first, held.second)] =
                turns / turns_[held.second];
    }

    std::map<std::string, double> values;

private:
    // The side, and the fighter too if a term can name it.
    std::vector<std::string> names_for(FighterId id) const {
        const Fighter& fighter = timeline_.fighter(timeline_.fighter(id).owner.value_or(id));
        std::vector<std::string> all{std::string{name_of(fighter.side)}};
        if (index(fighter.id) < timeline_.header().fighters.size())
            all.push_back(std::to_string(index(fighter.id)));
        return all;
    }

    void add(std::string_view opening, FighterId doer, std::int64_t amount) {
        for (const std::string& who : names_for(doer))
            values[fmt::format("{}{})", opening, who)] += static_cast<double>(amount);
    }

    void count(const Event& event, const Scene& before) {
        if (const auto* e = event.as<event::Damage>(); e && e->source && e->source != e->target)
            add("damage(", *e->source, before.fighters[index(e->target)].hp - e->hp + e->absorbed);
        if (const auto* e = event.as<event::Heal>(); e && e->source)
            add("healing(", *e->source, e->amount);
        if (const auto* e = event.as<event::Status>()) count_removal(*e);
        if (const auto* e = event.as<event::Reward>();
            e && e->key != "experience" && !e->key.ends_with("(stolen)"))
            values[e->key == "gold" ? e->key : "drops(" + e->key + ")"] +=
                static_cast<double>(e->amount);
        if (const auto* e = event.as<event::Turn>(); e && !timeline_.fighter(e->actor).owner) {
            std::set<std::string> held;
            for (const HeldStatus& status : before.fighters[index(e->actor)].statuses)
                held.insert(status.key);
            for (const std::string& who : names_for(e->actor)) {
                ++turns_[who];
                for (const std::string& key : held) ++turns_with_[{key, who}];
            }
        }
    }

    void count_removal(const event::Status& status) {
        const std::string_view minus = "−";
        const std::string& detail = status.held.detail; // "−2 AP"
        if (timeline_.header().game != "dofus" || status.change != StatusChange::applied ||
            !detail.starts_with(minus) || status.held.source == status.target)
            return;
        if (detail.ends_with(" AP") || detail.ends_with(" MP"))
            add(detail.ends_with(" AP") ? "removed(ap, " : "removed(mp, ", *status.held.source,
                std::stoi(detail.substr(minus.size())));
    }

    const Timeline& timeline_;
    std::map<std::string, double> turns_;
    std::map<std::pair<std::string, std::string>, double> turns_with_;
};

void check_terms_of(const Scenario& scenario, Seed seed, std::set<std::string>& kinds_seen) {
    auto expected = TermsFromEvents{play(scenario, seed)}.values;
    for (const Measure& offered : measures_offered(*scenario.game, *scenario.matchup))
        for (const char* kind : {"damage", "healing", "removed", "drops", "gold"})
            if (offered.term.starts_with(kind)) expected.try_emplace(offered.term, 0);
    std::vector<std::string> terms;
    terms.reserve(expected.size());
    for (const auto& [term, value] : expected) terms.push_back(term);
    constexpr std::size_t at_a_time = GoalTally::capacity / 2;
    for (std::size_t first = 0; first < terms.size(); first += at_a_time) {
        const auto some =
            std::span{terms}.subspan(first, std::min(at_a_time, terms.size() - first));
        const Goal goal =
            must(Goal{}.with_measures(some, Better::higher, "", *scenario.game, *scenario.matchup));
        const Judge judge{*scenario.matchup, goal};
        GoalTally counts = judge.empty_tally();
        const Result result = judge.opening().play_on(Dice{seed}, counts);
        for (std::size_t i = 0; i < some.size(); ++i) {
            const double value = goal.measures()[i].value_of(judge.ticks_of(i, result, counts));
            CHECK_MESSAGE(std::abs(value - expected[some[i]]) < 1e-9, some[i], " is ", value,
                          ", not ", expected[some[i]]);
            if (value > 0) kinds_seen.insert(some[i].substr(0, some[i].find('(')));
        }
    }
}

} // namespace

TEST_CASE("each measured term agrees with the recorded fight, in every shipped scenario") {
    std::vector<Scenario> scenarios{two_teams()};
    for (const ShippedScenario& one : shipped_scenarios()) scenarios.push_back(shipped(one.name));
    std::set<std::string> kinds_seen;
    for (const Scenario& scenario : scenarios)
        for (const Seed seed : {1, 2, 3}) {
            INFO(scenario.title(), ", seed ", seed);
            check_terms_of(scenario, seed, kinds_seen);
        }
    CHECK(kinds_seen ==
          std::set<std::string>{"damage", "drops", "gold", "healing", "removed", "uptime"});
}

TEST_CASE("a measured blow of 100 on 50 HP is 50 damage and the whole margin") {
    const Scenario scenario = one_blow_each();
    std::set<Outcome> seen;
    for (Seed seed = 1; seed <= 60; ++seed) {
        const Outcome outcome = play(scenario, seed).end()->outcome;
        seen.insert(outcome);
        const int ann = outcome == Outcome::left ? 1 : 0;
        const int bob = outcome == Outcome::right ? 1 : 0;
        CHECK(value_of_term(scenario, "damage(Ann)", seed) == 50 * ann);
        CHECK(value_of_term(scenario, "damage", seed) == 50 * (ann + bob));
        CHECK(value_of_term(scenario, "healing(left)", seed) == 0);
        CHECK(value_of_term(scenario, "margin", seed) == ann - bob);
    }
    CHECK(seen.size() == 3);
}

// Each hits 70% of the time, for 11% of the other's HP if it is the first to strike and for 10% if
// not. Only Bob hits in 0.7 × 0.3 of the fights, and in half of those he strikes second. A critical
// is too rare to show.
TEST_CASE("a measured margin is compared with negative numbers and percentages") {
    const Scenario scenario = must(Ambush{}.checked());
    const auto share = [&](std::string_view condition) {
        return must(analyse(OddsRequest{scenario, goal_of(scenario, condition), {.fights = 4'000}}))
            .goal_share()
            .value;
    };
    const double behind = share("margin < -5%");
    check_share(behind, 0.21, 4'000);
    for (const std::string_view same : {"-5% > margin", "margin < −0.05", "margin <= -0.051"})
        CHECK_MESSAGE(share(same) == behind, same);
    check_share(share("margin == -10%"), 0.105, 4'000);
    CHECK(share("margin >= -1 and margin <= 100% and damage(left) > -1") == 1);
    check_has(refusal(Goal::parse("margin > -20", "", *scenario.game, *scenario.matchup)),
              {"write -20%"});
}

// The guide: 90% for the first point, then 83.3%; after a dodge it is 90% again.
TEST_CASE("Slow Down is measured to remove 0, 1 and 2 AP in 1%, 24% and 75% of its casts") {
    constexpr std::int64_t fights = 100'000;
    const Scenario scenario = shipped("dofus-slow-down");
    const Goal goal = must(goal_measuring(scenario, "removed(ap, left)"));
    const Odds odds = must(analyse(OddsRequest{scenario, goal, {.fights = fights}}));
    const auto bars = bars_of(odds.spread, *goal.measure());
    const std::array expected{0.01 + 0.99 * 0.01, 0.99 * 0.24, 0.99 * 0.75};
    REQUIRE(bars.size() == 3);
    for (std::size_t lost = 0; lost < 3; ++lost) {
        CHECK(bars[lost].label(*goal.measure()) == std::to_string(lost));
        check_share(static_cast<double>(bars[lost].fights.count) / fights, expected[lost], fights);
        const Goal wanted = goal_of(scenario, fmt::format("removed(ap, left) == {}", lost));
        const Seed seed = bars[lost].fights.first;
        CHECK(must(analyse(FindRequest{scenario, wanted})).seeds.at(0) == seed);
        // Its target has one turn, which begins with the loss if there was one.
        CHECK(value_of_term(scenario, "uptime(Slow Down, Cobaye)", seed) == (lost > 0 ? 1 : 0));
        CHECK(value_of_term(scenario, "removed(mp, left)", seed) == 0);
        CHECK(value_of_term(scenario, "removed(ap, right)", seed) == 0);
    }
    CHECK(goal.measure()->label == "AP removed by Légumisator");
}

TEST_CASE("a win over Lleviathan is measured as its 1,256 HP, its 960 gold and its sure drop") {
    const Scenario scenario = shipped("dq9-solo");
    REQUIRE(play(scenario, 1).end()->outcome == Outcome::left);
    CHECK(value_of_term(scenario, "damage(Hero)", 1) == 1'256);
    CHECK(value_of_term(scenario, "gold", 1) == 960);
    CHECK(value_of_term(scenario, "drops(celestial-skein)", 1) == 1);
    const Scenario weak = shipped("dq9-solo", {"fighters.0.stats.hp=1"});
    CHECK(value_of_term(weak, "gold", 1) == 0);
    CHECK(value_of_term(weak, "drops(Celestial skein)", 1) == 0);
}

TEST_CASE("what cannot be measured is refused with the cause") {
    const Scenario duel = shipped("sxs-duel");
    const auto why_not = [&](std::string_view term) { return refusal(goal_measuring(duel, term)); };
    check_has(why_not("removed(ap, left)"),
              {"has no removal of points", "margin, rounds", "uptime"});
    check_has(why_not("drops(herb)"), {"has no drops", "damage, healing"});
    check_has(why_not("gold"), {"has no gold", "damage, healing"});
    check_has(why_not("luck"), {"is not a known name", "damage, healing"});
    CHECK_FALSE(why_not("luck").contains("gold"));
    check_has(why_not("winner"), {"winner is a word, not a number"});
    check_has(why_not("rounds > 3"), {"a measure is one number"});
    check_has(why_not(""), {"expected a name"});
    check_has(why_not("damage(nobody)"), {"is not a side or a fighter"});
    check_has(refusal(goal_measuring(shipped("dofus-duel"), "removed(hp, left)")),
              {"is not a kind of point", "ap"});
}
