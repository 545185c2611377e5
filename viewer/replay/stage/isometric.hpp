// A map drawn as diamonds: x runs down to the right, and y down to the left.
#pragma once

#include "engine/formats/terrain.hpp"
#include "viewer/ui/draw.hpp"

namespace rollscope::viewer {

class Isometric {
public:
    // As large as fits, with `headroom` tile widths above the far corner for those who stand there.
    Isometric(const Terrain& terrain, Box box, float headroom);

    float tile_width() const { return width_; }
    ImVec2 at(double x, double y) const;
    ImVec2 at(Cell cell) const { return at(cell.x, cell.y); }
    std::optional<Cell> cell_under(ImVec2 point) const;

    // `size` is a share of the tile.
    void fill_tile(Cell cell, Rgba colour, float size = 1) const;

    // Tints the cells and draws a line around them.
    void mark_area(std::span<const Cell> cells, Rgba colour, double strength) const;

    void draw_floor() const;
    void draw_wall(Cell cell) const;

private:
    // Clockwise from the top.
    std::array<ImVec2, 4> corners(Cell cell, float size) const;

    const Terrain& terrain_;
    float width_;
    ImVec2 origin_; // the centre of [0, 0]
};

} // namespace rollscope::viewer
