// The timeline is the truth: what it promises, in every shipped scenario.
#include "engine/replay/replay.hpp"
#include "engine/replay/verify.hpp"
#include "tests/engine/games/invariants.hpp"
#include "tests/engine/games/shipped.hpp"

namespace rollscope::test {
namespace {

TEST_CASE("the fold equals the rules' own Scene after every action") {
    for_each_fight(
        100, [](const Scenario& scenario, Seed seed) { CHECK(fold_drift(scenario, seed) == ""); });
}

// The first two seeds try every event, and the others a stride that starts at the seed.
TEST_CASE("seeking to an event gives the same Scene as playing to it") {
    for_each_fight(200, [](const Scenario& scenario, Seed seed) {
        const Timeline timeline = play(scenario, seed);
        const EventIndex stride = seed <= 2 ? 1 : 50;
        Scene played = Scene::opening(timeline.header());
        int differences = 0;
        for (EventIndex i = 0; i < timeline.size(); ++i) {
            played.apply(timeline[i]);
            if ((i + seed) % stride == 0 && timeline.scene_after(i) != played) ++differences;
        }
        CHECK(differences == 0);
    });
}

TEST_CASE("time never falls, causes are earlier, roll ids count up and the end is last") {
    for_each_fight(100, [](const Scenario& scenario, Seed seed) {
        CHECK(disorder(play(scenario, seed)) == "");
    });
}

// Turns and casts last a while, so what they set off comes during them; the rest are instants.
TEST_CASE("a passive fires at the time of its cause") {
    for_each_fight(30, [](const Scenario& scenario, Seed seed) {
        const Timeline timeline = play(scenario, seed);
        for (const EventIndex i : indices_of<event::Trigger>(timeline)) {
            if (timeline[i].as<event::Trigger>()->kind != EntryKind::passive) continue;
            REQUIRE(timeline[i].cause.has_value());
            const Event& cause = timeline[*timeline[i].cause];
            if (!cause.is<event::Round, event::Turn, event::Action>())
                CHECK(timeline[i].time == cause.time);
        }
    });
}

TEST_CASE("damage and heals add up to the HP that they report, which stay in range") {
    for_each_fight(100, [](const Scenario& scenario, Seed seed) {
        CHECK(hp_out_of_range(play(scenario, seed)) == "");
    });
}

TEST_CASE("each step follows from the one before, and the last is the number used") {
    for_each_fight(50, [](const Scenario& scenario, Seed seed) {
        CHECK(broken_derivation(play(scenario, seed)) == "");
    });
}

TEST_CASE("every roll has its rule and every action, trigger and status its card") {
    for_each_fight(20, [](const Scenario& scenario, Seed seed) {
        const Timeline timeline = play(scenario, seed);
        std::vector<EventIndex> unexplained;
        for (EventIndex i = 0; i < timeline.size(); ++i) {
            const auto* roll = timeline[i].as<event::Roll>();
            const auto* action = timeline[i].as<event::Action>();
            const bool needs_card =
                timeline[i].is<event::Trigger, event::Status, event::Battlefield>() ||
                (action && action->kind != ActionKind::pass);
            if ((roll && !timeline.rule(roll->rule)) || (needs_card && !timeline.card_of(i)))
                unexplained.push_back(i);
        }
        CHECK(unexplained == std::vector<EventIndex>{});
    });
}

TEST_CASE("a replay reads back as the same fight, writes the same bytes and verifies") {
    for_each_fight(3, [](const Scenario& scenario, Seed seed) {
        const Timeline timeline = play(scenario, seed);
        const std::string text = must(to_replay(timeline));
        const Replay replay = must(parse_replay(text, "fight.replay"));
        CHECK(replay.integrity == Integrity::whole);
        CHECK(replay.timeline.header() == timeline.header());
        CHECK(std::ranges::equal(replay.timeline.events(), timeline.events()));
        CHECK((must(to_replay(replay.timeline)) == text));
        CHECK_FALSE(must(verify(replay.timeline)).has_value());
    });
}

} // namespace
} // namespace rollscope::test
