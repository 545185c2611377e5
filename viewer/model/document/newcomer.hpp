// A character that the user has yet to fill in, its first fight, and which of a fighter's figures
// are still not the user's own.
#pragma once

#include "engine/scenario/scenario.hpp"

#include <set>

namespace rollscope::viewer {

constexpr std::string_view level_key = "level";

// The commented scenario that `rollscope new` prints.
Checked<Scenario> starter_of(const Game& game);

// Whether it is a record of a fighter's figures, as the game's screen shows them.
bool is_sheet(const Field& field);

// Whether it is the fighter's level, or what follows from that and gives it in turn, as a rank.
bool is_of_level(const Game& game, const Field& field);

// A fighter as written, with only the keys that it cannot do without. Its figures are *stand-ins*,
// and its kind and its level are those of the starter's first fighter.
Checked<Value> blank_fighter(const Game& game, const std::string& name);

// That fighter against one of the starter's, under the game's usual rules. It comes first.
Checked<Scenario> first_fight(const Game& game, Value fighter, Side side = Side::left);

struct Borrowed {
    std::set<std::string> paths;        // of the stand-ins and the defaults, as for --set
    std::vector<std::string> stand_ins; // labels: "HP"
    std::size_t defaults = 0;
    std::vector<std::string> empty_slots; // labels: "Charms"
    bool grave = false;                   // the odds say little of the user's character

    Borrowed(const Scenario& scenario, std::size_t fighter);

    // "HP and ATK are stand-ins. 12 figures are the game's defaults." Empty if all is its own.
    std::string in_words() const;
};

// For each of the user's own characters whose odds should not be taken for the user's.
Warnings stand_in_warnings(const Scenario& scenario);

} // namespace rollscope::viewer
