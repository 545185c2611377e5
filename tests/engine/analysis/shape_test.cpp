// What all analyses share: requests and answers as JSON, and stopping.
#include "engine/analysis/remote.hpp"
#include "engine/formats/json.hpp"
#include "engine/report/compare_report.hpp"
#include "tests/engine/analysis/paper.hpp"
#include "tests/support/team_by_post.hpp"

#include <future>

using namespace rollscope;
using namespace rollscope::test;

namespace {

Value through_json(const Value& value) { return parse_json(to_json(value)).value(); }

// A Tunable has no ==, so those that hold one are compared by their reports and their comparisons.
bool same_answer(const auto& one, const auto& other) { return one == other; }

bool same_answer(const Weights& one, const Weights& other) {
    return report_of(one) == report_of(other) && one.unfinished == other.unfinished &&
           std::ranges::equal(one.stats, other.stats, {}, &Weight::comparison, &Weight::comparison);
}

bool same_answer(const Sweep& one, const Sweep& other) {
    return report_of(one) == report_of(other) && one.unfinished == other.unfinished &&
           one.tunable.text(0.5) == other.tunable.text(0.5) &&
           std::ranges::equal(one.points, other.points, {}, &Sweep::Point::comparison,
                              &Sweep::Point::comparison);
}

bool same_answer(const BreakEven& one, const BreakEven& other) {
    const auto figures = [](const EvenStat& stat) {
        return std::tuple{stat.tunable.path, stat.to, stat.across, stat.nearest};
    };
    return one.base == other.base && one.fights == other.fights &&
           std::ranges::equal(one.stats, other.stats, {}, figures, figures);
}

// One of each analysis. No member has its default, so one that lost its key changes the answer.
std::vector<Analyses::Request> one_of_each_analysis() {
    const Scenario duel = shipped("sxs-duel", {"fighters.0.stats.crit_rate=50%"});
    const Goal goal = goal_of(duel, "winner == right and rounds <= 16");
    const Scenario blows = one_blow_each();
    const Sampling sampling{7, 300};
    const auto first = rolls_of(play(duel, 5), "critical").front();
    const Limits limits{{"charms"}, Value::List{}};
    return {OddsRequest{duel, goal, {7, 5'000, 0.05}},
            FindRequest{duel, goal, 40, 500, 3},
            LuckRequest{duel, goal, 5, {{first.id, 1 - first.outcome}}, 2},
            LuckRequest{duel, goal, 5, {}, 3, LuckDepth::curve},
            CompareRequest{duel, shipped("sxs-duel"), goal, sampling},
            WeightsRequest{duel, goal, sampling, 1, {{"atk", 40'000}, {"rules.round_cap", -90}}},
            SweepRequest{duel, goal, sampling, 1, "crit_rate", 0.1, 0.9, 3},
            MatrixRequest{duel, goal, {"paladin", "archmage"}, 9, 50},
            WhyRequest{shipped("dq9-boss"), 1, 5, 150},
            BreakEvenRequest{blows, goal_of(blows, "winner == draw"), 1, 7, {"dodge", "attacks"}},
            SeenRequest{shipped("dq9-boss"), 1, "multithrust", 0, {40, 39, 41}},
            OptimizeRequest{
                duel, goal, 1, limits, {must(opposition_of(duel, 1, "paladin"))}, 10'000, 4}};
}

} // namespace

TEST_CASE("a request read from JSON gives the same answer, and that answer reads back the same") {
    for (const Analyses::Request& any : one_of_each_analysis()) {
        const auto check = [&]<class Request>(const Request& request) {
            CAPTURE(Request::key);
            const auto answer = must(analyse(request));
            const Value sent = through_json(encode_request(request));
            const auto received = must(decode_request(sent));
            CHECK(encode_request(received) == sent);
            const Value reply = encode_answer(must(analyse(std::get<Request>(received))));
            const auto replied = must(decode_answer(through_json(reply)));
            CHECK(same_answer(std::get<typename Request::Answer>(replied), answer));
        };
        std::visit(check, any);
    }
}

TEST_CASE("each member of a team that shares no memory comes to the answer that threads give") {
    for (const Analyses::Request& any : one_of_each_analysis()) {
        const std::string request = write_request(any);
        const auto reply_of = [&](Team* team) {
            return serve_request(request, {.team = team}, [](const WriteReply&) {});
        };
        PostOffice office{2};
        TeamByPost first{office, 0};
        TeamByPost second{office, 1};
        auto other = std::async(std::launch::async, reply_of, &second);
        const std::string reply = reply_of(&first);
        CHECK(must(read_reply(reply)).index() == any.index());
        CHECK(other.get() == reply);
        CHECK(reply_of(nullptr) == reply);
    }
}

TEST_CASE("every shipped scenario is the same fight after JSON") {
    std::vector<Scenario> scenarios{one_blow_each()};
    for (const ShippedScenario& one : shipped_scenarios()) scenarios.push_back(shipped(one.name));
    for (const Scenario& scenario : scenarios) {
        CAPTURE(scenario.title());
        const auto after_json = [&]<class Request>(const Request& request) {
            return std::get<Request>(must(decode_request(through_json(encode_request(request)))))
                .scenario;
        };
        CHECK(after_json(OddsRequest{scenario}).resolved == scenario.resolved);
        CHECK(after_json(OddsRequest{scenario}).warnings == scenario.warnings);
        CHECK(after_json(LuckRequest{scenario}).resolved == scenario.resolved);
    }
}

TEST_CASE("a total that is too wide for a JSON number stays exact") {
    Odds odds;
    odds.credits.push_back({.damage = (Total{1} << 70) + 1});
    CHECK((std::get<Odds>(must(decode_answer(through_json(encode_answer(odds))))) == odds));
}

TEST_CASE("a request that does not read is refused by its key") {
    const Value sound = encode_request(OddsRequest{shipped("sxs-duel")});
    const auto refused = [&](std::string_view key, const Value& value) {
        return refusal(decode_request(Value{sound}.set(key, value)));
    };
    CHECK(refused("analysis", "tarot").contains("\"tarot\" is not a known analysis"));
    CHECK(refused("fights", {}).contains("\"fights\" is missing"));
    CHECK(refused("goal", "rounds <").contains("\"goal\""));
    CHECK(refused("scenario", Value::Table{}).contains("\"written\" is missing"));
}

TEST_CASE("a fight that is told to stop ends before its next action") {
    const Scenario scenario = shipped("sxs-duel");
    const Matchup& matchup = *scenario.matchup;
    std::stop_source source;
    int actions = 0;
    const Observer stop_after_three = [&](std::size_t, const Position&) {
        if (++actions == 3) source.request_stop();
    };
    const auto finishes = [&](const auto& work) {
        return run_until_stopped(source.get_token(), work);
    };
    CHECK_FALSE(finishes([&] { play(scenario, 1, stop_after_three); }));
    CHECK(actions == 3);

    Result result;
    CHECK_FALSE(finishes([&] { matchup.play(1, {&result, 1}, nullptr); }));
    const Judge counting{matchup, goal_of(scenario, "falls(left) == 0")};
    CHECK_FALSE(finishes([&] { counting.play(1); }));
    CHECK_FALSE(finishes([] { shipped("sxs-plain"); }));
}

TEST_CASE("an analysis that is stopped before its first fight has measured nothing") {
    std::stop_source source;
    source.request_stop();
    for (const Analyses::Request& any : one_of_each_analysis()) {
        const auto check = [&]<class Request>(const Request& request) {
            CAPTURE(Request::key);
            CHECK_FALSE(must(analyse(request, {.stop = source.get_token()}, [](const auto&) {
                            FAIL("it told of nothing");
                        })).measured());
        };
        std::visit(check, any);
    }
}

// The first tasks are one fight each, and on one thread progress is told after each task.
TEST_CASE("a stopped analysis keeps every first seed that it has played") {
    const Scenario duel = shipped("sxs-duel");
    const Scenario weaker = shipped("sxs-duel", {"fighters.0.stats.atk=400000"});
    const auto after_tasks = [](int tasks, const auto& request) {
        std::stop_source source;
        return must(analyse(request, {1, source.get_token(), [&](double) {
                                          if (--tasks == 0) source.request_stop();
                                      }}));
    };
    CHECK((after_tasks(3, OddsRequest{duel}) == odds_of(duel, {1, 3})));
    CHECK(after_tasks(3, FindRequest{duel, goal_of(duel, "rounds > 0")}).seeds ==
          std::vector<Seed>{1, 2, 3});
    CHECK((after_tasks(7, CompareRequest{duel, weaker}) ==
           must(analyse(CompareRequest{duel, weaker, {}, {1, 3}}))));
    const Matrix matrix = after_tasks(3, MatrixRequest{duel});
    CHECK(matrix.cells[0].fights == 3);
    CHECK(matrix.cells[1].fights == 0);
}

// Progress is told while other tasks are still to do, and they all meet the stop.
TEST_CASE("no analysis counts a fight that was stopped") {
    for (const Analyses::Request& any : one_of_each_analysis()) {
        const auto check = [&]<class Request>(const Request& request) {
            CAPTURE(Request::key);
            std::stop_source source;
            const auto answer = must(
                analyse(request, {3, source.get_token(), [&](double) { source.request_stop(); }}));
            CHECK(source.stop_requested());
            if constexpr (requires { answer.unfinished(); })
                CHECK(answer.unfinished().count == 0);
            else
                CHECK(answer.unfinished.count == 0);
            if constexpr (requires { answer.finished; }) CHECK_FALSE(answer.finished);
        };
        std::visit(check, any);
    }
}
