// The ground of a fight on a grid, and the text in which a scenario draws it.
#pragma once

#include "engine/base/types.hpp"
#include "engine/base/value.hpp"

namespace rollscope {

// A pit cannot be stood on but can be seen across.
enum class Ground : std::uint8_t { floor, wall, pit, left_start, right_start };
constexpr auto names_of(Ground) {
    return names("floor", "wall", "pit", "left start", "right start");
}
constexpr std::string_view ground_marks = ".#~LR";

constexpr bool walkable(Ground ground) { return ground != Ground::wall && ground != Ground::pit; }

// x runs along a row and y down the rows, both from 0. It is empty for a fight with no grid.
class Terrain {
public:
    // A line a row and a mark a cell. Spaces and empty lines do not count.
    static std::expected<Terrain, std::string> parse(std::string_view text);
    std::string text() const;

    int width() const { return width_; }
    int height() const { return width_ == 0 ? 0 : static_cast<int>(grounds_.size()) / width_; }
    bool empty() const { return grounds_.empty(); }
    std::vector<Cell> cells() const; // row by row

    bool contains(Cell cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < width() && cell.y < height();
    }

    Ground operator[](Cell cell) const { return grounds_[cell.y * width_ + cell.x]; }
    Ground& operator[](Cell cell) { return grounds_[cell.y * width_ + cell.x]; }

    // Cut, or filled with floor, at the right and the bottom.
    Terrain resized(int width, int height) const;

    bool operator==(const Terrain&) const = default;

private:
    int width_ = 0;
    std::vector<Ground> grounds_;
};

Cell cell_of(const Value& checked); // from [x, y]
Value value_of(Cell cell);
std::string cell_text(Cell cell);

} // namespace rollscope
