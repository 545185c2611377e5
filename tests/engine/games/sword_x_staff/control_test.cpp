// Stun, Frozen and Taunt.
#include "tests/engine/games/sword_x_staff/duel.hpp"

#include <fmt/format.h>

namespace rollscope::test {
namespace {

Duel controlled(std::string_view status, int turns) {
    Duel duel;
    duel.status("bound", status)
        .attack(left, "bind", "uses = 1",
                fmt::format("{{ do = 'apply', status = 'bound', turns = {} }}", turns));
    return duel;
}

constexpr auto stun = "kind = 'ailment', control = 'stun'";
constexpr auto frozen = "kind = 'ailment', control = 'freeze', reapply = 'refuse'";

TEST_CASE("Stun and Frozen cost the holder its action for their turns") {
    for (const char* status : {stun, frozen}) {
        const auto fight = controlled(status, 2).attack(right, "reply").play(4);
        CHECK(turns_of(fight, "bound") == Turns{1, 2});
        CHECK(turns_of(fight, "reply") == Turns{3, 4});
        CHECK(all<event::Action>(fight).at(1).kind == ActionKind::skip);
    }
}

TEST_CASE("Stun halts cooldowns and Frozen does not") {
    const auto casts = [](const char* status) {
        return turns_of(controlled(status, 2).attack(right, "slow", "cooldown = 2").play(6),
                        "slow");
    };
    CHECK(casts(stun) == Turns{5});
    CHECK(casts(frozen) == Turns{3, 6});
}

TEST_CASE("other statuses run out during a lost turn") {
    for (const char* status : {stun, frozen})
        CHECK(history_of(controlled(status, 2).holds(right, "brief", "", 1).play(2), "brief") ==
              Texts{"applied before", "expired R1"});
}

TEST_CASE("Frozen cannot be applied again while it lasts") {
    Duel duel = controlled(frozen, 2);
    const auto fight = duel.define("techniques", "bind", "uses = 2").play(3);
    CHECK(history_of(fight, "bound") == Texts{"applied L1", "expired R2"});
}

TEST_CASE("a lost turn is not a turn without a Technique") {
    const auto fight = controlled(stun, 1).when(right, "idler", "on = 'idle-turn'", "").play(3);
    CHECK(times_fired(fight, "idler") == 2);
}

TEST_CASE("a helpless wearer's Charms do not strike, but they still heal") {
    for (const char* status : {stun, frozen}) {
        const auto fight =
            controlled(status, 1)
                .when(right, "aura", "on = 'turn-start'", "{ do = 'strike', coefficient = 1 }")
                .when(right, "balm", "on = 'turn-start'", "{ do = 'heal', coefficient = 0.001 }")
                .play(2);
        CHECK(times_fired(fight, "aura") == 1);
        CHECK(times_fired(fight, "balm") == 2);
    }
}

TEST_CASE("a Stun in the middle of a turn stops the casts that were still to come") {
    const auto fight = Duel{}
                           .status("bound", stun)
                           .attack(left, "a")
                           .attack(left, "b")
                           .when(right, "shock", "on = 'hit-taken'",
                                 "{ do = 'apply', status = 'bound', turns = 1 }")
                           .play(1);
    CHECK(action_keys(fight) == Texts{"a", "pass"});
}

TEST_CASE("Taunt bars support on the grid, and changes nothing off it") {
    Duel duel = controlled("kind = 'debuff', control = 'taunt'", 1);
    duel.support(right, "rest", "", "").attack(right, "reply");
    CHECK(turns_of(duel.play(2), "rest") == Turns{1, 2});
    const auto fight = duel.rules("field = 'grid'").play(2);
    CHECK(turns_of(fight, "rest") == Turns{2});
    CHECK(turns_of(fight, "reply") == Turns{1, 2});
}

TEST_CASE("a status with no effect is applied and shown, and changes nothing") {
    const auto fight = controlled("kind = 'ailment'", 2).attack(right, "reply").play(3);
    CHECK(history_of(fight, "bound") == Texts{"applied L1", "expired R2"});
    CHECK(damage_to(fight, left) == Amounts{1000, 1000, 1000});
}

} // namespace
} // namespace rollscope::test
