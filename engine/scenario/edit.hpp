// Edits to a scenario. Each gives a whole new scenario that has passed the reader's checks, or
// says why not.
#pragma once

#include "engine/scenario/scenario.hpp"

namespace rollscope {

// The position of the fighter that a path leads into.
std::optional<std::size_t> fighter_position(const Scenario& scenario, std::string_view path);

// `written` in place of what the scenario was. A title that only names the fighters follows them,
// and so do the orders that name them.
Checked<Scenario> rewritten(const Scenario& before, Value written);

// The resolved fighter that a path leads into; null for any other path.
const Value& fighter_at(const Scenario& scenario, std::string_view path);

// `path` is as for --set. When a fighter's change makes some of its loadout illegal, that goes.
// So does a rank that a new level cannot have, and a level that a new rank cannot.
Checked<Scenario> with_value(const Scenario& scenario, const std::string& path, Value value);

// The fighter keeps its side and its cell, its name if the user chose that, and `unrestricted` if
// it needs it. `own` has keys to give it beside the preset.
Checked<Scenario> with_preset(const Scenario& scenario, std::size_t fighter,
                              const std::string& preset, const Value& own = {});

// Each member of `fields` replaces the fighter's own.
Checked<Scenario> with_fields(const Scenario& scenario, std::size_t fighter, const Value& fields);

// Whether a preset has none of the other side's fields.
bool suits(const Game& game, const Value& preset, Side side);

// Puts others in place of a side's fighters, one for one; any more come last. They take over the
// cells, and the choices of a loadout, such as a tactic, that they do not make themselves.
void replace_side(Value& written, const Game& game, Side side, std::span<const Value> fighters);

// The same for one fighter, whose teammates stay.
void replace_fighter(Value& written, const Game& game, const Fighter& old, Value fighter);

} // namespace rollscope
