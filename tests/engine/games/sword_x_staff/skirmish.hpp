// A fight on the grid with round numbers, and ways to read who went where.
#pragma once

#include "tests/engine/games/sword_x_staff/duel.hpp"

namespace rollscope::test {

// The ids that come after a duel's two: of those who join, and then of companions as they arrive.
constexpr FighterId third{2};
constexpr FighterId fourth{3};
constexpr FighterId fifth{4};
constexpr FighterId sixth{5};

using Cells = std::vector<Cell>;

// A Duel on an open map of 21 by 21 cells, counted from the top left. Those who `join` are as plain
// as the first two, and each a shade slower than the last, so all take turns in the order of ids.
// Everyone walks 4 cells a turn. An `attack` with no `aim` reaches a unit 1 cell away.
class Skirmish : public Duel {
public:
    Skirmish(Cell left_cell, Cell right_cell, Shipped shipped = Shipped::unused);

    Skirmish& join(Side side, Cell cell);
    Skirmish& block(const Cells& cells);
    Skirmish& on_the_real_map();

    // An `attack` on a unit within `range`.
    Skirmish& bolt(FighterId who, std::string_view key, int range, std::string_view effects = "");

    // These take a Charm's slot, and act before the battle. A control is on the nearest enemy.
    Skirmish& wounded(FighterId who, double share_left);
    Skirmish& inflicts(FighterId who, std::string_view control);

private:
    Skirmish& place(FighterId who, Cell cell);

    std::string map_;
};

// Plays with a script, once the same fight on seed 1 has kept the invariants of every fight.
Timeline play_checked(Duel& duel, int rounds, Script script = {});

// The invariants that a fight breaks, or an empty text. The first leaves out those that odd content
// may: that no two rolls share a place, and that each figure's steps add up.
std::string breach_with_any_content(const Scenario& scenario, Seed seed);
std::string breach_of_invariants(const Scenario& scenario, Seed seed);

// Where each of a fighter's moves ended: "walk 10,7", "push 10,5", "jump 3,4".
Texts moves_of(const Timeline& timeline, FighterId who);

Cell last_cell(const Timeline& timeline, FighterId who);
Cells aims_of(const Timeline& timeline, std::string_view key); // of each cast
std::vector<Fighter> arrivals(const Timeline& timeline);
std::string first_reason(const Timeline& timeline, FighterId who); // of its first decision

// The cells that hold `key` when the fight ends, row by row.
Cells ground_of(const Timeline& timeline, std::string_view key);

// The ids of those who take each round's turns: "0123", "023".
Texts turns_by_round(const Timeline& timeline);

// Who dealt damage with `key` to whom: "0>1".
Texts blows_of(const Timeline& timeline, std::string_view key);

// The ids of those on whom the status `key` was applied, in order: "13".
std::string holders_of(const Timeline& timeline, std::string_view key);

} // namespace rollscope::test

template <>
struct doctest::StringMaker<rollscope::Cell> {
    static String convert(rollscope::Cell cell);
};

template <>
struct doctest::StringMaker<rollscope::test::Cells> {
    static String convert(const rollscope::test::Cells& cells);
};
