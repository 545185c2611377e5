// A map drawn as diamonds: x runs down to the right, and y down to the left.
#pragma once

#include "viewer/model/playback/board_view.hpp"
#include "viewer/ui/draw.hpp"

namespace rollscope::viewer {

class Isometric {
public:
    // So that `shown` fills the box. The rest of the board lies around it.
    Isometric(const Terrain& terrain, Box box, BoardRect shown);

    float tile_width() const { return width_; }
    float figure_unit() const { return width_ * 0.01066F; } // a figure is 1.3 tile widths tall
    ImVec2 at(double x, double y) const;
    ImVec2 at(Cell cell) const { return at(cell.x, cell.y); }
    BoardPoint point_under(ImVec2 point) const;
    std::optional<Cell> cell_under(ImVec2 point) const;

    // `size` is a share of the tile.
    void fill_tile(Cell cell, Rgba colour, float size = 1) const;

    // Tints the cells and draws a line around them.
    void mark_area(std::span<const Cell> cells, Rgba colour, double strength,
                   double tint = 0.3) const;

    bool shows_in(Box box, Cell cell) const;
    void draw_floor(Box within) const;
    void draw_wall(Cell cell) const;

private:
    // Clockwise from the top.
    std::array<ImVec2, 4> corners(Cell cell, float size) const;

    const Terrain& terrain_;
    float width_;
    ImVec2 origin_; // the centre of [0, 0]
};

} // namespace rollscope::viewer
