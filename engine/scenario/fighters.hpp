// A scenario's [[fighters]]: their presets, their names, and what the game lets them have.
#pragma once

#include "engine/sim/game.hpp"

namespace rollscope {

// The record of one of them.
Field fighter_field(const Game& game);

// Whether it is a record that a fighter may have one of, and that begins with its kind: a pet.
bool is_companion(const Field& field);

// As written, with what its preset gives where it says nothing.
Value over_preset(const Value& fighter, const Game& game, const Value& content);

// The others take fighters as the checker leaves them, with a null for each value that it refused.
void check_sides(const Value& fighters, const Game& game, Problems& problems);
void check_loadout(const Value& fighter, const Game& game, const Value& content,
                   Problems& problems);

// Of points that a fighter is written to have both as a bonus and as a total, which hides it.
Warnings hidden_bonuses(const Value& written, const Game& game);

// What it has beyond the game's limits, whether or not it is `unrestricted`. It can be a preset.
Problems beyond_limits(const Value& fighter, const Game& game, const Value& content);

// The log tells fighters apart by name, so a second "Archmage" becomes "Archmage 2", or takes the
// next number that is nobody's written name.
void number_namesakes(Value::List& fighters);

} // namespace rollscope
