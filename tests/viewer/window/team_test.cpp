// The window on a fight that no duel can give: two full sides, with every kind of event.
#include "engine/replay/replay.hpp"
#include "tests/viewer/window/driver.hpp"

using namespace rollscope;
using namespace rollscope::test;

namespace {

Fighter recruit(int id) {
    constexpr auto looks = names("warrior", "knight", "paladin", "duelist", "berserker", "mage",
                                 "sorcerer", "archmage", "sage", "arcanist", "unheard-of");
    return {.id = static_cast<FighterId>(id),
            .name = "Héros " + std::to_string(id),
            .side = id < 8 ? Side::left : Side::right,
            .hp = 100,
            .max_hp = 100,
            .look = std::string{looks[id % looks.size()]},
            .resources = {{"MP", 5, 10}}};
}

Timeline team_fight() {
    Header header{.game = "none", .title = "Eight against eight", .scenario = Value::Table{}};
    for (int id = 0; id < 15; ++id) header.fighters.push_back(recruit(id));
    constexpr FighterId hero{0};
    constexpr FighterId late{15};
    const auto at = [](int milliseconds) { return Time{milliseconds}; };
    return {std::move(header),
            {{at(0), {}, event::Round{1}},
             {at(500), {}, event::Arrival{recruit(15)}},
             {at(1000), {}, event::Turn{1, hero}},
             {at(1000), 2,
              event::Roll{.id = RollId{0},
                          .rule = "aim",
                          .kind = RollKind::pick,
                          .draw = 0.8,
                          .outcome = 1,
                          .choices = {{"near", 3}, {"far", 1}}}},
             {at(1000), 2, event::Action{hero, "swing", at(1000), ActionKind::cast, late}},
             {at(1500), 4, event::Hit{hero, late}},
             {at(1500), 5,
              event::Roll{.id = RollId{1},
                          .rule = "blow",
                          .kind = RollKind::range,
                          .draw = 0.5,
                          .outcome = 100,
                          .low = 90,
                          .high = 110}},
             {at(1500), 5, event::Damage{.target = late, .source = hero, .amount = 100}},
             {at(1500), 7, event::Defeat{late}},
             {at(2500), 2, event::ResourceChange{hero, {"MP", 1, 10}}},
             {at(2500), 2, event::Revival{late, 50}},
             {at(3000), 2, event::Move{hero, {{1, 1}}, at(200)}},
             {at(3500), 2, event::Departure{late, "flees"}},
             {at(4000), {}, event::End{Outcome::fled}}}};
}

} // namespace

TEST_CASE("a replay of sixteen fighters, from a game that is not known, can be watched") {
    const Scratch home;
    must(save_replay(team_fight(), home / "team.replay"));
    Driver window{{home / "team.replay", "--at", "0", "--size", "1280x720"}, home};
    const auto on_stage = [&] { return window.state()["boxes"]["figure.15"].is_list(); };
    CHECK_FALSE(on_stage());
    window.key("shift+Right");
    window.key("shift+Right");
    window.await("selected_event", 6);
    CHECK(on_stage());

    window.click("fighter.15");
    CHECK(window.state()["selected_fighter"] == Value{15});
    window.key("Home");
    window.key("End");
    CHECK_FALSE(on_stage());
    window.click("tab.builds");
    window.key("n");
    CHECK(window.state()["message"].text().contains("cannot play"));
    CHECK(window.close().status == 0);
}
