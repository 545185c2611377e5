// Where the fighters, their figures and their plates go on the stage.
#pragma once

#include "viewer/ui/figure.hpp"

namespace rollscope::viewer {

constexpr float figure_height = 122; // in units of a look, with hat and raised weapon

using Sides = std::array<std::vector<FighterId>, 2>;

// Where one fighter and what belongs to it go.
struct FighterLayout {
    FighterId id{};
    Footing home;
    Box vitals;
    Box floaters;
};

struct Layout {
    std::vector<FighterLayout> fighters; // back to front
    Box floor;
    float line = 0; // the height of an ordinary floating number
};

// The part of a box that is a side's, as a share of its width.
Box half_of(Box box, Side side, float share);

// Adds each fighter to the layout, with its plate in a column down its side's edge.
void place_plates(Layout& layout, Box arena, const Sides& sides, float width);
float plate_width(Box arena);

Layout duel_layout(Box arena, const Sides& sides);
Layout team_layout(Box arena, const Sides& sides);

} // namespace rollscope::viewer
