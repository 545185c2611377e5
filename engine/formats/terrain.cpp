#include "engine/formats/terrain.hpp"

#include "engine/base/text.hpp"

#include <fmt/format.h>

namespace rollscope {

std::expected<Terrain, std::string> Terrain::parse(std::string_view text) {
    Terrain terrain;
    int row = 0;
    for (const std::string_view line : split(text, '\n')) {
        if (trimmed(line).empty()) continue;
        int width = 0;
        for (auto rest = trimmed(line); !rest.empty(); rest = trimmed(rest.substr(1))) {
            const char mark = rest.front();
            if (!ground_marks.contains(mark))
                return std::unexpected{fmt::format(
                    "the cell [{}, {}] is none of . (floor), # (wall), ~ (pit), L and R "
                    "(where a side starts)",
                    width, row)};
            terrain.grounds_.push_back(static_cast<Ground>(ground_marks.find(mark)));
            ++width;
        }
        if (row == 0) terrain.width_ = width;
        if (std::max(width, ++row) > limit::grid)
            return std::unexpected{
                fmt::format("the map is over the limit of {0} by {0} cells", limit::grid)};
        if (width != terrain.width_)
            return std::unexpected{fmt::format("row {} has {} cells, and row 0 has {}", row - 1,
                                               width, terrain.width_)};
    }
    if (terrain.empty()) return std::unexpected{"the map has no cell"};
    return terrain;
}

std::string Terrain::text() const {
    std::string drawn;
    for (const Cell cell : cells())
        (drawn += ground_marks[index((*this)[cell])]) += cell.x + 1 < width_ ? ' ' : '\n';
    return drawn;
}

std::vector<Cell> Terrain::cells() const {
    std::vector<Cell> all;
    all.reserve(grounds_.size());
    for (int y = 0; y < height(); ++y)
        for (int x = 0; x < width(); ++x)
            all.push_back({static_cast<std::int16_t>(x), static_cast<std::int16_t>(y)});
    return all;
}

Terrain Terrain::resized(int width, int height) const {
    Terrain other;
    other.width_ = width;
    other.grounds_.resize(static_cast<std::size_t>(width) * height);
    for (const Cell cell : other.cells())
        if (contains(cell)) other[cell] = (*this)[cell];
    return other;
}

Cell cell_of(const Value& checked) {
    return {static_cast<std::int16_t>(checked.items()[0].integer()),
            static_cast<std::int16_t>(checked.items()[1].integer())};
}

Value value_of(Cell cell) { return Value::List{cell.x, cell.y}; }

std::string cell_text(Cell cell) { return fmt::format("[{}, {}]", cell.x, cell.y); }

} // namespace rollscope
