// A map, to and from the text in which it is drawn.
#include "engine/formats/terrain.hpp"

#include <doctest/doctest.h>

namespace rollscope::test {
namespace {

std::string refusal_of(std::string_view text) { return Terrain::parse(text).error_or("accepted"); }

TEST_CASE("a map has a line a row and a mark a cell, with x along the row") {
    const Terrain terrain = Terrain::parse(".#~\nLR.").value();
    CHECK(terrain.width() == 3);
    CHECK(terrain.height() == 2);
    std::vector<Ground> grounds;
    for (const Cell cell : terrain.cells()) grounds.push_back(terrain[cell]);
    using enum Ground;
    CHECK(grounds == std::vector{floor, wall, pit, left_start, right_start, floor});
    CHECK(terrain[Cell{2, 0}] == pit);
    CHECK(terrain.contains({2, 1}));
    for (const Cell outside : {Cell{3, 0}, {0, 2}, {-1, 0}, {0, -1}})
        CHECK_FALSE(terrain.contains(outside));
}

TEST_CASE("spaces, empty lines and carriage returns do not count, and the text reads back") {
    const Terrain terrain = Terrain::parse("\n  . #\t~ \r\n\r\nL R .\r\n").value();
    CHECK(terrain.text() == ". # ~\nL R .\n");
    CHECK(Terrain::parse(terrain.text()).value() == terrain);
}

TEST_CASE("a map that cannot be read says where") {
    CHECK(refusal_of("...\n..x").starts_with("the cell [2, 1] is none of"));
    CHECK(refusal_of("...\n\n..") == "row 1 has 2 cells, and row 0 has 3");
    CHECK(refusal_of(" \n") == "the map has no cell");
}

TEST_CASE("a map has 64 by 64 cells at most") {
    CHECK(refusal_of(Terrain{}.resized(64, 64).text()) == "accepted");
    for (const Terrain& large : {Terrain{}.resized(65, 1), Terrain{}.resized(1, 65)})
        CHECK(refusal_of(large.text()) == "the map is over the limit of 64 by 64 cells");
}

TEST_CASE("resizing cuts, or fills with floor, at the right and the bottom") {
    CHECK(Terrain::parse("#~\nLR").value().resized(3, 1).text() == "# ~ .\n");
    CHECK(Terrain::parse("#~\nLR").value().resized(1, 3).text() == "#\nL\n.\n");
}

TEST_CASE("a cell is written as [x, y]") {
    CHECK(cell_text({3, 5}) == "[3, 5]");
    CHECK(value_of(Cell{3, 5}) == Value{Value::List{3, 5}});
    CHECK(cell_of(Value::List{3, 5}) == Cell{3, 5});
}

} // namespace
} // namespace rollscope::test
