// Steps, selection, the roll that the inspector holds, and running to an event.
#include "engine/scenario/catalogue.hpp"
#include "tests/viewer/model/fixture.hpp"
#include "viewer/model/playback/run_to.hpp"

#include <ranges>

using namespace rollscope;
using namespace rollscope::test;
using namespace rollscope::viewer;

namespace {

void step_on(Playback& playback, Stride stride) {
    playback.step(stride, Direction::forward);
    playback.advance(Seconds{1e6});
}

void for_each_shipped_fight(const auto& check) {
    for (const ShippedScenario& file : shipped_scenarios()) {
        INFO(file.name);
        Playback playback = playback_of(play(shipped(file.name), 1));
        playback.to_start();
        check(playback);
    }
}

// What was selected at each step from the start to the end, with the playhead there.
std::vector<Stop> walk(Playback& playback, Stride stride) {
    std::vector<Stop> stops;
    for (step_on(playback, stride); playback.playhead().event + 1 < playback.timeline().size();
         step_on(playback, stride)) {
        REQUIRE(stops.size() < playback.timeline().size());
        stops.emplace_back(playback.playhead().event, playback.selected_event());
    }
    return stops;
}

} // namespace

TEST_CASE("a step plays one action at the playback speed, and stops on its result") {
    Playback playback = bare_playback();
    const Timeline& timeline = playback.timeline();
    const Block& first = first_block(playback, "eclipse-slash");
    const auto actions = indices_of<event::Action>(timeline);
    const auto later = std::ranges::upper_bound(actions, first.event);
    const EventIndex next = later == actions.end() ? timeline.size() - 1 : *later;
    playback.seek(first.event);
    playback.change_speed(1);
    playback.step(Stride::action, Direction::forward);
    playback.advance(Seconds{0.25});
    CHECK(playback.playing());
    CHECK(playback.playhead().time.count() == doctest::Approx(first.start.count() + 0.5));
    playback.advance(Seconds{60});
    CHECK_FALSE(playback.playing());
    CHECK(playback.playhead().event < next);
    const auto damages = indices_of<event::Damage>(timeline);
    CHECK(playback.playhead().event >= *(std::ranges::lower_bound(damages, next) - 1));
    CHECK(playback.block()->event == first.event);
}

TEST_CASE("steps visit every roll in doubt and every change of HP, and come back the same way") {
    for_each_shipped_fight([](Playback& playback) {
        const Timeline& timeline = playback.timeline();
        for (const Stride stride : {Stride::roll, Stride::hit, Stride::action, Stride::turn}) {
            CAPTURE(name_of(stride));
            playback.to_start();
            const std::vector<Stop> stops = walk(playback, stride);
            std::vector<EventIndex> visited;
            for (const Stop& stop : stops)
                if (stop.subject) visited.push_back(*stop.subject);
            for (EventIndex i = 0; i < timeline.size(); ++i) {
                const auto* roll = timeline[i].as<event::Roll>();
                if (stride == Stride::roll)
                    CHECK(std::ranges::binary_search(visited, i) == (roll && roll->in_doubt()));
                if (stride == Stride::hit && timeline[i].is<event::Damage, event::Miss>())
                    CHECK(std::ranges::binary_search(visited, i));
            }
            for (const Stop& stop : stops | std::views::reverse) {
                playback.step(stride, Direction::back);
                REQUIRE(Stop{playback.playhead().event, playback.selected_event()} == stop);
            }
            playback.step(stride, Direction::back);
            CHECK(playback.playhead().event == 0);
        }
    });
}

TEST_CASE("a step by action has at most one action, and one by turn at most one turn") {
    for_each_shipped_fight([](Playback& playback) {
        const auto events = playback.timeline().events();
        for (const Stride stride : {Stride::action, Stride::turn}) {
            playback.to_start();
            EventIndex from = 0;
            for (const Stop& stop : walk(playback, stride)) {
                const auto played = events.subspan(from + 1, stop.event - from);
                CHECK(std::ranges::count(played, name_of(stride), &Event::type) <= 1);
                from = stop.event;
            }
            CHECK(std::ranges::none_of(events.subspan(from + 1),
                                       &Event::is<event::Action, event::Damage>));
        }
    });
}

TEST_CASE("pressing again while a step plays loses no step, and Left takes one back") {
    Playback patient = duel_playback();
    Playback hasty = patient;
    for (int press = 0; press < 5; ++press) step_on(patient, Stride::action);
    for (int press = 0; press < 6; ++press) {
        hasty.step(Stride::action, Direction::forward);
        hasty.advance(Seconds{0.01});
    }
    hasty.step(Stride::action, Direction::back);
    CHECK(hasty.playing());
    hasty.advance(Seconds{1e6});
    CHECK(hasty.playhead() == patient.playhead());

    hasty.step(Stride::action, Direction::forward);
    hasty.advance(Seconds{0.01});
    hasty.step(Stride::action, Direction::back);
    CHECK_FALSE(hasty.playing());
    CHECK(hasty.playhead() == patient.playhead());
}

TEST_CASE("whatever is selected, the scene is the fold after what it tells of") {
    for_each_shipped_fight([](Playback& playback) {
        const Timeline& timeline = playback.timeline();
        for (EventIndex i = 0; i < timeline.size(); ++i) {
            CAPTURE(i);
            playback.inspect(i);
            const auto [at, time] = playback.playhead();
            REQUIRE(playback.selected_event() == i);
            REQUIRE(at >= i);
            if (const auto* damage = timeline[i].as<event::Damage>()) {
                CHECK(playback.scene()[damage->target].hp == damage->hp);
                CHECK(time == Seconds{timeline[i].time});
            }
            if (const auto* move = timeline[i].as<event::Move>()) {
                // A push goes on while a cast's hits do, and the playhead passes none of those.
                const Time end = timeline[i].time + move->duration;
                const Time shown =
                    move->kind == MoveKind::push ? std::min(end, timeline[at + 1].time) : end;
                CHECK(time.count() == doctest::Approx(Seconds{shown}.count()));
            }
            // Nothing of the next action shows, and nothing of this hit, tick or action is left
            // out.
            for (EventIndex later = i + 1; later <= at; ++later)
                if (!timeline[i].is<event::Roll>())
                    CHECK_FALSE(timeline[later].is<event::Action>());
            if (at + 1 < timeline.size() && timeline[i].is<event::Status, event::Action>())
                CHECK(timeline[at + 1].cause != i);
        }
        for (const LogLine& line : playback.recording()->lines) {
            playback.inspect(line.event);
            CHECK(playback.playhead().event >= line.subject);
            CHECK((playback.scene() == timeline.scene_after(playback.playhead().event)));
        }
    });
}

TEST_CASE("in play the inspector holds one roll an action, and none before its outcome") {
    for_each_shipped_fight([](Playback& playback) {
        const Recording& recording = *playback.recording();
        std::vector<EventIndex> held;
        for (EventIndex i = 0; i < recording.timeline.size(); ++i) {
            playback.seek(i);
            const auto roll = playback.inspected();
            if (!roll || (!held.empty() && held.back() == roll)) continue;
            held.push_back(*roll);
            CHECK(*roll <= i);
            CHECK(recording.timeline[*roll].as<event::Roll>()->in_doubt());
            const auto outcome = recording.causality.outcome_of(*roll);
            if (outcome && recording.timeline[*outcome].time == recording.timeline[*roll].time)
                CHECK(*outcome <= i);
        }
        CHECK_FALSE(held.empty());
        for (const Passage& passage : recording.commentary)
            CHECK(std::ranges::count_if(held, [&](EventIndex roll) {
                      return roll >= passage.first && roll <= passage.last;
                  }) <= 1);
    });
}

TEST_CASE("the telling roll is the lone critical, unless another roll's swing was measured") {
    Playback playback = bare_playback({{"critical", 0}, {"critical", 0}, {"critical", 1}});
    const Timeline& timeline = playback.timeline();
    const auto criticals = rolls_of(timeline, "critical");
    playback.seek(timeline.rolls()[index(criticals[0].id)]);
    step_on(playback, Stride::action);
    CHECK(playback.inspected() == timeline.rolls()[index(criticals[2].id)]);

    const std::array swings{Swing{criticals[0].id, {0.1, 0.05, 0.15}},
                            Swing{criticals[1].id, {0.2, -0.1, 0.5}}}; // within noise
    playback.set_swings(swings);
    CHECK(playback.inspected() == timeline.rolls()[index(criticals[0].id)]);
}

TEST_CASE("running to an event finds each match in turn, both ways, and stays put after the last") {
    Playback playback = duel_playback();
    const Timeline& timeline = playback.timeline();
    const auto matches = [&](const EventFilter& filter) {
        playback.to_start();
        std::vector<EventIndex> found;
        while (run_to(playback, filter, Direction::forward))
            found.push_back(*playback.selected_event());
        for (std::size_t i = found.size(); i-- > 1;) {
            REQUIRE(playback.selected_event() == found[i]);
            REQUIRE(run_to(playback, filter, Direction::back));
        }
        CHECK_FALSE(run_to(playback, filter, Direction::back));
        return found;
    };
    auto criticals = indices_of<event::Damage>(timeline);
    std::erase_if(criticals,
                  [&](EventIndex i) { return !timeline[i].as<event::Damage>()->critical; });
    CHECK(matches({.kinds = 1U << index(LineKind::critical)}) == criticals);

    auto casts = indices_of<event::Action>(timeline);
    std::erase_if(casts, [&](EventIndex i) {
        return timeline[i].as<event::Action>()->key != "divine-wrath";
    });
    CHECK(matches({.words = "WRATH divine", .kinds = 1U << index(LineKind::action)}) == casts);
    CHECK(matches({.words = "no such words"}).empty());

    CHECK(std::ssize(matches({.sought = Sought::rolls,
                              .rolls = {.rule = "block", .outcomes = RollOutcomes::successes}})) ==
          std::ranges::count_if(all<event::Damage>(timeline), &event::Damage::blocked));

    CHECK(matches({.sought = Sought::moments, .words = "falls"}) ==
          indices_of<event::Defeat>(timeline));
    playback.set_notes({{10, "one"}, {20, "two"}, {30, "one more"}});
    CHECK(matches({.sought = Sought::notes, .words = "one"}) == std::vector<EventIndex>{10, 30});
}
