// Where characters begin on the grid, and the cells that are refused.
#include "tests/engine/games/sword_x_staff/skirmish.hpp"

#include <fmt/format.h>

namespace rollscope::test {
namespace {

// So many a side on the real map, with no cell given.
Duel undeployed(int each_side) {
    Duel duel;
    duel.rules("field = 'grid'");
    for (int pair = 1; pair < each_side; ++pair)
        for (const Side side : {Side::left, Side::right}) duel.add(side);
    return duel;
}

Cells opening_cells(const Duel& duel) {
    const Scenario scenario = duel.scenario();
    Cells cells;
    for (const Fighter& fighter : scenario.matchup->header().fighters)
        cells.push_back(fighter.cell.value_or(Cell{-1, -1}));
    return cells;
}

TEST_CASE("the real map has 21 by 20 cells, 52 of them blocked, and two boxes of 20") {
    const Scenario scenario = undeployed(1).scenario();
    const Terrain& map = scenario.matchup->header().map;
    const auto count = [&](Ground ground) {
        return std::ranges::count(map.cells(), ground, [&](Cell cell) { return map[cell]; });
    };
    CHECK(map.width() == 21);
    CHECK(map.height() == 20);
    CHECK(count(Ground::wall) == 52);
    CHECK(count(Ground::left_start) == 20);
    CHECK(count(Ground::right_start) == 20);
}

TEST_CASE("a lone character begins on its entry cell, and a team in the default formation") {
    CHECK(opening_cells(undeployed(1)) == Cells{{10, 11}, {10, 7}});
    CHECK(opening_cells(undeployed(4)) ==
          Cells{{10, 10}, {10, 9}, {9, 10}, {9, 9}, {11, 10}, {11, 9}, {10, 11}, {10, 8}});
}

TEST_CASE("a character with no cell takes the next place that nobody was given") {
    CHECK(opening_cells(undeployed(2).fighter(third, "cell = [10, 10]")) ==
          Cells{{9, 10}, {10, 9}, {10, 10}, {9, 9}});
}

TEST_CASE("two characters on one cell are refused, by name") {
    Duel duel = undeployed(2);
    duel.fighter(left, "cell = [8, 12]").fighter(third, "cell = [8, 12]");
    CHECK(refusal(duel.checked())
              .contains("Fighter 2 cannot stand on [8, 12]: it is taken by another fighter"));
}

TEST_CASE("a blocked cell and one off the map are refused, even when unrestricted") {
    const auto refused = [](const char* cell) {
        return refusal(undeployed(1)
                           .fighter(right, fmt::format("cell = {}, unrestricted = true", cell))
                           .checked());
    };
    CHECK(refused("[5, 6]").contains("Right cannot stand on [5, 6]: it is a wall"));
    CHECK(refused("[21, 3]").contains("Right cannot stand on [21, 3]: it is off the map"));
}

TEST_CASE("a cell outside the side's box is refused unless the character is unrestricted") {
    for (const char* cell : {"[7, 10]", "[13, 13]", "[10, 14]", "[10, 9]"}) {
        Duel duel = undeployed(1);
        CHECK(refusal(duel.fighter(left, fmt::format("cell = {}", cell)).checked())
                  .contains(fmt::format("Left cannot begin on {}: the left side deploys from "
                                        "[8, 10] to [12, 13]; unrestricted = true",
                                        cell)));
        CHECK(duel.fighter(left, "unrestricted = true").checked().has_value());
    }
    CHECK(opening_cells(
              undeployed(1).fighter(left, "cell = [12, 13]").fighter(right, "cell = [8, 6]")) ==
          Cells{{12, 13}, {8, 6}});
}

TEST_CASE("a fifth character is refused, by name") {
    Duel duel = undeployed(4);
    duel.fighter(duel.add(Side::right), "name = 'Eve'");
    CHECK(refusal(duel.checked())
              .contains(R"(with "Eve", the right side is over the limit of 4 fighters)"));
}

TEST_CASE("a map of the user's own has starts but no box") {
    Duel duel = undeployed(1);
    duel.rules(R"(map = ".L..\n..R.")");
    CHECK(opening_cells(duel) == Cells{{1, 0}, {2, 1}});
    CHECK(opening_cells(duel.fighter(left, "cell = [3, 1]")) == Cells{{3, 1}, {2, 1}});
}

TEST_CASE("off the grid a cell means nothing") {
    CHECK(opening_cells(Duel{}.fighter(left, "cell = [0, 0]")) == Cells{{-1, -1}, {-1, -1}});
}

} // namespace
} // namespace rollscope::test
