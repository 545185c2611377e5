// Edits to a fighter that take away what it can no longer have or do, where that is all that stands
// in the edit's way.
#pragma once

#include "engine/scenario/edit.hpp"

namespace rollscope::viewer {

struct Refit {
    Scenario scenario;
    std::vector<std::string> dropped; // "Iron axe", "an order that uses Zing"
};

// As `with_value`, which is all that it is for a fighter that is not taught its skills.
Checked<Refit> refit_with_value(const Scenario& scenario, const std::string& path, Value value);

// Another class or vocation, with the same level, points and figures. The fighter leaves a shipped
// preset, and a name that was only that of the preset or the class follows.
Checked<Refit> refit_as_kind(const Scenario& scenario, std::size_t fighter, const Field& field,
                             const std::string& kind);

// `entry` is the whole fighter, as it is to be written.
Checked<Refit> refit_as_written(const Scenario& scenario, std::size_t fighter, Value entry);

// Whether the fighter or its preset gives this list, so that it is not worked out.
bool is_given(const Scenario& scenario, std::size_t fighter, const Field& field);

// Leaves the list to the game again, and the preset if that gave it.
Checked<Refit> refit_as_taught(const Scenario& scenario, std::size_t fighter, const Field& field);

// Puts on a piece of a loadout that has places. It takes the place of the one in `slot` if they are
// worn at the same place, or else of what is worn there if both cannot be. An empty key takes off
// the one in `slot`, which may be past the last.
Checked<Refit> refit_wearing(const Scenario& scenario, std::size_t fighter, const Field& field,
                             std::size_t slot, const std::string& key);

} // namespace rollscope::viewer
