// Where the fighters, their figures and their plates go on the stage.
#pragma once

#include "viewer/ui/figure.hpp"

namespace rollscope::viewer {

constexpr float figure_height = 122; // in units of a look, with hat and raised weapon
constexpr float counter_height = 42;
constexpr float counter_line_height = 22; // with its title and its total on one line

using Sides = std::array<std::vector<FighterId>, 2>;

// Where one fighter and what belongs to it go.
struct FighterLayout {
    FighterId id{};
    Footing home;
    Footing now; // once the figures are drawn: it may have run at another
    Box body;    // what its figure covers now, standing or lying; not set in a duel off the grid
    std::optional<Box> plate;   // none for a summon on a grid
    std::optional<Box> numbers; // in a duel; the others' go over their heads
};

struct Layout {
    std::vector<FighterLayout> fighters; // back to front
    Box floor;
    Box counter; // of the action; in a duel, of its name alone
    Align counter_align = Align::centre;
};

// The part of a box that is a side's, as a share of its width.
Box half_of(Box box, Side side, float share);

// Both add each fighter to the layout with its plate, and give the room that is left. The plates go
// in a column down each side's edge, or in rows across its half of the top.
Box place_plates_down(Layout& layout, Box room, const Sides& sides, float width);
Box place_plates_across(Layout& layout, Box room, const Sides& sides);
float plate_width(Box arena);

Layout duel_layout(Box arena, const Sides& sides);
Layout team_layout(Box arena, const Sides& sides, bool narrow);

} // namespace rollscope::viewer
