// The fold of events into a Scene, and the Timeline around it, with no rules at hand.
#include "engine/timeline/timeline.hpp"

#include <doctest/doctest.h>

namespace rollscope::test {
namespace {

constexpr FighterId knight{0};
constexpr FighterId slime{1};

Fighter fighter(std::size_t id) {
    return {.id = static_cast<FighterId>(id),
            .name = std::to_string(id),
            .hp = 80,
            .max_hp = 100,
            .stats = {{10}, {20}},
            .resources = {{"MP", 5, 9}},
            .cell = Cell{1, 1}};
}

Header header() { return {.fighters = {fighter(0), fighter(1)}}; }

Timeline timeline_of(const std::vector<EventBody>& bodies) {
    std::vector<Event> events;
    events.reserve(bodies.size());
    for (const EventBody& body : bodies) events.push_back({.body = body});
    return {header(), std::move(events)};
}

Scene after(const std::vector<EventBody>& bodies) {
    return timeline_of(bodies).scene_after(bodies.size() - 1);
}

TEST_CASE("arrivals get their own place in the Scene, as many as a fight holds") {
    std::vector<EventBody> bodies;
    for (std::size_t id = 2; id < limit::fighters; ++id)
        bodies.emplace_back(event::Arrival{fighter(id)});
    bodies.emplace_back(event::Damage{.target = FighterId{15}, .hp = 7});
    const Timeline timeline = timeline_of(bodies);
    CHECK(timeline.scene_after(0).fighters.size() == 3);
    CHECK(timeline.fighter(FighterId{15}).name == "15");
    const Scene scene = after(bodies);
    REQUIRE(scene.fighters.size() == 32);
    CHECK(scene[FighterId{15}].hp == 7);
    CHECK(scene[FighterId{14}] == scene[knight]);
}

TEST_CASE("a defeated fighter can be revived, and one that leaves keeps its id") {
    CHECK(after({event::Defeat{slime}})[slime].presence == Presence::defeated);
    const Scene revived = after({event::Defeat{slime}, event::Revival{slime, 50}});
    CHECK(revived[slime].presence == Presence::standing);
    CHECK(revived[slime].hp == 50);
    const Scene left = after({event::Departure{slime, "fled"}, event::Arrival{fighter(2)}});
    CHECK(left[slime].presence == Presence::gone);
    CHECK(left[FighterId{2}].presence == Presence::standing);
}

TEST_CASE("a resource is changed by its key, added when it is new, and kept at zero") {
    const Scene scene = after(
        {event::ResourceChange{knight, {"AP", 6, 6}}, event::ResourceChange{knight, {"MP", 0, 9}}});
    CHECK(scene[knight].resources == std::vector<Resource>{{"MP", 0, 9}, {"AP", 6, 6}});
    CHECK(scene[slime].resources == std::vector<Resource>{{"MP", 5, 9}});
}

TEST_CASE("a move ends on the last cell of its path") {
    CHECK(after({event::Move{knight, {{1, 2}, {2, 2}}}})[knight].cell == Cell{2, 2});
    CHECK(after({event::Move{knight, {}}})[knight].cell == Cell{1, 1});
}

TEST_CASE("statuses are told apart by instance and keep their order") {
    const auto ward = [](std::uint32_t instance, StatusChange change, Hp shield) {
        return event::Status{
            knight, change, {.key = "ward", .instance = instance, .shield = shield}};
    };
    const Scene scene =
        after({ward(0, StatusChange::applied, 10), ward(1, StatusChange::applied, 20),
               ward(2, StatusChange::applied, 40), ward(0, StatusChange::absorbed, 1),
               ward(1, StatusChange::ended, 20)});
    REQUIRE(scene[knight].statuses.size() == 2);
    CHECK(scene[knight].statuses[0].shield == 1);
    CHECK(scene[knight].shield() == 41);
}

TEST_CASE("a battlefield effect is replaced by its key and removed with no stacks") {
    const Scene scene = after({event::Battlefield{"fog"}, event::Battlefield{"rain"},
                               event::Battlefield{"rain", 3}, event::Battlefield{"fog", 0}});
    CHECK(scene.battlefield == std::vector<event::Battlefield>{{"rain", 3}});
}

TEST_CASE("an event sets the values that it carries and no others") {
    Scene expected = Scene::opening(header());
    CHECK(after({event::Note{}, event::Roll{}, event::Hit{}, event::Miss{}, event::Action{},
                 event::Trigger{}, event::Overflow{}}) == expected);
    expected.round = 3;
    expected.actor = slime;
    expected.outcome = Outcome::fled;
    expected.fighters[0].hp = 90;
    expected.fighters[0].max_hp = 150;
    expected.fighters[0].stats[1] = {25, {{"Buff", 5}}};
    expected.fighters[0].cooldowns = {2, -1};
    CHECK(
        after({event::Round{3}, event::Turn{1, slime}, event::Heal{.target = knight, .hp = 90},
               event::MaxHp{knight, 150}, event::StatChange{knight, "def", 1, {25, {{"Buff", 5}}}},
               event::Cooldowns{knight, {2, -1}}, event::End{Outcome::fled}}) == expected);
}

TEST_CASE("seeking is right on both sides of every keyframe") {
    std::vector<EventBody> bodies;
    bodies.reserve(1100);
    for (int i = 0; i < 1100; ++i) bodies.emplace_back(event::Round{i});
    const Timeline timeline = timeline_of(bodies);
    int wrong = 0;
    for (int i = 0; i < 1100; ++i) wrong += timeline.scene_after(i).round == i ? 0 : 1;
    CHECK(wrong == 0);
    CHECK(timeline.end() == nullptr);
}

TEST_CASE("a roll leads to what it caused, or else to the end of its hit") {
    const Timeline timeline{header(),
                            {{.body = event::Action{}},
                             {.cause = 0, .body = event::Hit{}},
                             {.cause = 1, .body = event::Roll{}},
                             {.cause = 1, .body = event::Damage{}},
                             {.cause = 3, .body = event::Roll{}},
                             {.cause = 4, .body = event::Status{}},
                             {.cause = 3, .body = event::Roll{}},
                             {.body = event::End{}}}};
    CHECK(std::ranges::equal(timeline.rolls(), std::array<EventIndex, 3>{2, 4, 6}));
    CHECK(timeline.result_of(2) == 3);
    CHECK(timeline.result_of(4) == 5);
    CHECK_FALSE(timeline.result_of(6).has_value());
    CHECK(timeline.enclosing<event::Action>(5) == 0);
    CHECK_FALSE(timeline.enclosing<event::Turn>(5).has_value());
}

TEST_CASE("a fighter's own card is preferred to another's") {
    Header with_cards = header();
    with_cards.cards = {{.key = "jab", .owner = knight, .name = "first"},
                        {.key = "jab", .owner = slime, .name = "second"}};
    const Timeline timeline{with_cards, {}};
    CHECK(timeline.card(EntryKind::skill, "jab", slime)->name == "second");
    CHECK(timeline.card(EntryKind::skill, "jab", std::nullopt)->name == "first");
    CHECK(timeline.card(EntryKind::status, "jab", knight) == nullptr);
}

TEST_CASE("a seek is right among keyframes that grow apart as the scene grows") {
    std::vector<EventBody> arrivals;
    for (std::size_t id = 2; id < 1'500; ++id) arrivals.emplace_back(event::Arrival{fighter(id)});
    const Timeline timeline = timeline_of(arrivals);
    for (const EventIndex at : {0, 255, 256, 257, 1'000, 1'287, 1'288, 1'497})
        CHECK(timeline.scene_after(at).fighters.size() == at + 3);
}

} // namespace
} // namespace rollscope::test
