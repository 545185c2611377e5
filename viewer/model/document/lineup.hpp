// Edits to who fights and where. Like those of edit.hpp, each gives a whole new scenario.
#pragma once

#include "engine/formats/terrain.hpp"
#include "engine/scenario/edit.hpp"
#include "viewer/model/document/refit.hpp"

namespace rollscope::viewer {

// The new fighter is the last. `own` has keys to give it beside the preset.
Checked<Scenario> with_fighter(const Scenario& scenario, Side side, const std::string& preset,
                               const Value& own = {});
// The orders that cannot do without the fighter go with it.
Checked<Refit> without_fighter(const Scenario& scenario, std::size_t fighter);

// Another monster: its preset if it has one, or else the same sheet without the moves that
// were given for the old one. `own` has keys to give it beside that.
Checked<Scenario> with_kind(const Scenario& scenario, std::size_t fighter, const Field& field,
                            const std::string& kind, const Value& own = {});

// The rest are for a fight that has a map.

// Two fighters swap if the cell is taken. Everyone else stays put, so those who were placed
// automatically get their present cells written down.
Checked<Scenario> with_fighter_on(const Scenario& scenario, std::size_t fighter, Cell cell);
Checked<Scenario> with_map(const Scenario& scenario, const Terrain& map);

// Whether the game has a usual map, and this is another.
bool has_own_map(const Scenario& scenario);

// If the fighters cannot stay where they are, the game places them afresh.
Checked<Scenario> with_usual_map(const Scenario& scenario);

// A rectangle of cells.
struct MapPart {
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;

    bool operator==(const MapPart&) const = default;
};

// The starting cells and the fighters with a cell to spare all round, or more at the sides to
// come near `least_width`.
MapPart part_in_use(const Header& header, int least_width);

} // namespace rollscope::viewer
