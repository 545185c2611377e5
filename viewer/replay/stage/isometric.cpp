#include "viewer/replay/stage/isometric.hpp"

#include <cmath>

namespace rollscope::viewer {
namespace {

constexpr float slab = 0.13F;        // the thickness of the ground, in tile widths
constexpr float wall_height = 0.36F; // low, so that it hides nobody

constexpr Rgba light_tile = rgb(0x3b3d59);
constexpr Rgba dark_tile = rgb(0x34364f);
constexpr Rgba stone = rgb(0x77749a);

ImVec2 in_pixels(BoardPoint point, float tile) {
    return ImVec2{static_cast<float>(point.across), static_cast<float>(point.down)} * tile;
}

// A face that hangs from the edge between two corners.
void fill_face(ImVec2 from, ImVec2 to, float depth, Rgba colour) {
    canvas().AddQuadFilled(from, to, to + ImVec2{0, depth}, from + ImVec2{0, depth}, colour);
}

} // namespace

Isometric::Isometric(const Terrain& terrain, Box box, BoardRect shown)
    : terrain_(terrain),
      width_(static_cast<float>(
          std::max(1.0, std::min(box.width() / shown.width(), box.height() / shown.height())))),
      origin_(box.centre() - in_pixels(shown.centre(), width_)) {}

ImVec2 Isometric::at(double x, double y) const {
    return origin_ + in_pixels(BoardPoint::of(x, y), width_);
}

BoardPoint Isometric::point_under(ImVec2 point) const {
    return {(point.x - origin_.x) / width_, (point.y - origin_.y) / width_};
}

bool Isometric::shows_in(Box box, Cell cell) const { return box.inset(-width_).contains(at(cell)); }

std::optional<Cell> Isometric::cell_under(ImVec2 point) const {
    const ImVec2 offset = (point - origin_) / width_;
    const auto whole = [](float at) {
        return static_cast<std::int16_t>(std::lround(std::clamp(at, -1.0F, 1e3F)));
    };
    const Cell cell{whole(2 * offset.y + offset.x), whole(2 * offset.y - offset.x)};
    return terrain_.contains(cell) ? std::optional{cell} : std::nullopt;
}

std::array<ImVec2, 4> Isometric::corners(Cell cell, float size) const {
    const ImVec2 centre = at(cell);
    const float half = width_ * size / 2;
    return {centre - ImVec2{0, half / 2}, centre + ImVec2{half, 0}, centre + ImVec2{0, half / 2},
            centre - ImVec2{half, 0}};
}

void Isometric::fill_tile(Cell cell, Rgba colour, float size) const {
    canvas().AddConvexPolyFilled(corners(cell, size).data(), 4, colour);
}

void Isometric::mark_area(std::span<const Cell> cells, Rgba colour, double strength,
                          double tint) const {
    // The neighbour beyond each edge, in the order of the corners.
    constexpr std::array beyond{std::pair{0, -1}, std::pair{1, 0}, std::pair{0, 1},
                                std::pair{-1, 0}};
    Terrain members = Terrain{}.resized(terrain_.width(), terrain_.height());
    for (const Cell cell : cells)
        if (members.contains(cell)) members[cell] = Ground::wall;
    for (const Cell cell : cells) {
        if (!members.contains(cell)) continue;
        fill_tile(cell, fade(colour, tint * strength), 0.94F);
        const auto points = corners(cell, 1);
        for (std::size_t edge = 0; edge < 4; ++edge) {
            const Cell next{static_cast<std::int16_t>(cell.x + beyond[edge].first),
                            static_cast<std::int16_t>(cell.y + beyond[edge].second)};
            if (!members.contains(next) || members[next] != Ground::wall)
                canvas().AddLine(points[edge], points[(edge + 1) % 4], fade(colour, 0.9 * strength),
                                 px(1.5F));
        }
    }
}

// The seams are a row of cells at a time, and only the edges of the ground have faces.
void Isometric::draw_floor(Box within) const {
    const auto is_ground = [&](int x, int y) {
        const Cell cell{static_cast<std::int16_t>(x), static_cast<std::int16_t>(y)};
        return terrain_.contains(cell) && terrain_[cell] != Ground::pit;
    };
    std::vector<Cell> cells = terrain_.cells();
    std::erase_if(cells,
                  [&](Cell cell) { return !is_ground(cell.x, cell.y) || !shows_in(within, cell); });
    for (const Cell cell : cells) {
        const auto [top, right, bottom, left] = corners(cell, 1);
        if (!is_ground(cell.x, cell.y + 1)) fill_face(left, bottom, slab * width_, rgb(0x22233a));
        if (!is_ground(cell.x + 1, cell.y)) fill_face(bottom, right, slab * width_, rgb(0x191a2c));
    }
    for (auto first = cells.begin(); first != cells.end();) {
        auto last = first;
        while (last + 1 != cells.end() && last[1].y == last->y && last[1].x == last->x + 1) ++last;
        const auto from = corners(*first, 1);
        const auto to = corners(*last, 1);
        canvas().AddQuadFilled(from[0], to[1], to[2], from[3], rgb(0x282a40));
        first = last + 1;
    }
    for (const Cell cell : cells)
        fill_tile(cell, (cell.x + cell.y) % 2 == 0 ? light_tile : dark_tile, 0.95F);
}

void Isometric::draw_wall(Cell cell) const {
    auto points = corners(cell, 0.92F);
    for (ImVec2& point : points) point.y -= wall_height * width_;
    fill_face(points[3], points[2], wall_height * width_, blend(stone, colour::ink, 0.3));
    fill_face(points[2], points[1], wall_height * width_, blend(stone, colour::ink, 0.5));
    canvas().AddConvexPolyFilled(points.data(), 4, stone);
    canvas().AddPolyline(points.data(), 4, blend(stone, colour::white, 0.25), ImDrawFlags_Closed,
                         px(1));
}

} // namespace rollscope::viewer
