// Who stands, who arrives, and whose place is used again.
#include "engine/sim/roster.hpp"

#include <doctest/doctest.h>

#include <set>

namespace rollscope::test {
namespace {

constexpr FighterBase fresh{.hp = 7, .max_hp = 7};
constexpr FighterId ann{0};
constexpr FighterId bob{1};

struct TwoAndTheirCalls {
    Roster<FighterBase> roster;

    TwoAndTheirCalls() {
        roster.add_starter(Side::left, fresh);
        roster.add_starter(Side::right, fresh);
    }

    std::optional<FighterId> call(FighterId caller, bool lets_go = true) {
        return roster.admit(roster[caller].ref.side, fresh, caller,
                            [=](FighterId) { return lets_go; });
    }

    std::uint32_t key_of_call(FighterId caller) {
        return roster[call(caller).value()].ref.dice_key;
    }

    std::vector<std::size_t> standing(Side side) const {
        std::vector<std::size_t> ids;
        for (const FighterId id : roster.standing(side)) ids.push_back(index(id));
        return ids;
    }
};

TEST_CASE_FIXTURE(TwoAndTheirCalls, "those who stand are listed by side, in order of id") {
    call(bob);
    call(ann);
    roster.set_presence(ann, Presence::defeated);
    CHECK(standing(Side::left) == std::vector<std::size_t>{3});
    roster.set_presence(ann, Presence::standing);
    CHECK(standing(Side::left) == std::vector<std::size_t>{0, 3});
    CHECK(standing(Side::right) == std::vector<std::size_t>{1, 2});
}

TEST_CASE_FIXTURE(TwoAndTheirCalls, "a fight holds 32 at once") {
    for (int i = 0; i < 30; ++i) REQUIRE(call(ann));
    CHECK_FALSE(call(ann));
    roster.set_presence(bob, Presence::defeated);
    CHECK_FALSE_MESSAGE(call(ann), "one who began the fight is never forgotten");
    roster.set_presence(FighterId{9}, Presence::defeated);
    CHECK_FALSE_MESSAGE(call(ann, false), "nor is one that the game still needs");
    CHECK(call(ann) == FighterId{32});
}

TEST_CASE_FIXTURE(TwoAndTheirCalls, "a fallen arrival's place is used again, and its id never") {
    std::set<std::uint32_t> keys{0, 1};
    for (std::size_t id = 2; id < 1'002; ++id) {
        const FighterId arrival = call(bob).value();
        REQUIRE(index(arrival) == id);
        REQUIRE(roster.place_of(arrival) == 2);
        keys.insert(roster[arrival].ref.dice_key);
        roster.set_presence(arrival, Presence::defeated);
    }
    CHECK(keys.size() == 1'002);
    CHECK(roster.everyone().size() == 3);
    CHECK_FALSE(roster.remembers(FighterId{2}));
    CHECK_FALSE(roster.stands(FighterId{2}));
    CHECK(roster.forgotten_hp(Side::right) == 999 * 7);
}

TEST_CASE("another's call does not move an arrival's dice") {
    TwoAndTheirCalls alone;
    TwoAndTheirCalls crowded;
    crowded.call(ann);
    CHECK(alone.key_of_call(bob) == crowded.key_of_call(bob));
    crowded.call(ann);
    CHECK(alone.key_of_call(bob) == crowded.key_of_call(bob));
}

} // namespace
} // namespace rollscope::test
