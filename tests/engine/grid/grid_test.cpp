// Distance, sight, walks, areas, occupancy, pushes, and where fighters start.
#include "engine/formats/toml.hpp"
#include "engine/grid/areas.hpp"
#include "engine/grid/map.hpp"
#include "engine/grid/paths.hpp"
#include "engine/grid/pushes.hpp"
#include "engine/grid/sight.hpp"
#include "tests/support/fights.hpp"

#include <fmt/format.h>

namespace rollscope::test {
namespace {

using namespace grid;

Map map_of(std::string rows) {
    std::ranges::replace(rows, '/', '\n');
    return Map{Terrain::parse(rows).value()};
}

std::vector<Cell> between(Cell from, Cell to) {
    std::vector<Cell> cells;
    any_between(from, to, [&](Cell cell) {
        cells.push_back(cell);
        return false;
    });
    return cells;
}

std::string listed(const std::vector<Cell>& cells) {
    std::string text;
    for (const Cell cell : cells)
        text += fmt::format("{}({},{})", text.empty() ? "" : " ", cell.x, cell.y);
    return text;
}

// The steps of the shortest walk, or -1.
int steps_to(const Map& map, Cell from, Cell to, const CellSet& blocked = {}, int most = 9999) {
    Walks walks{from, map.floor, blocked};
    const auto end = walks.nearest(most, [&](Walks::Index stop) { return walks.cell(stop) == to; });
    return end ? walks.steps(*end) : -1;
}

// Each of `fighters` is a side's initial, or a cell.
Checked<std::vector<Cell>> place(const char* rows,
                                 std::initializer_list<std::string_view> fighters) {
    std::string text;
    for (const std::string_view one : fighters)
        text += fmt::format("[[fighters]]\nname = 'Ann'\nside = '{}'\n{}{}\n",
                            one == "R" ? "right" : "left", one.size() > 1 ? "cell = " : "# ", one);
    const Value written = must(parse_toml(text, "map.toml"));
    std::vector<Placement> placements;
    for (const Value& fighter : written["fighters"].items()) {
        Placement& placement =
            placements.emplace_back(WrittenFighter::common_fields().read(fighter));
        if (!fighter["cell"].is_null()) placement.cell = read_as<Written<Cell>>(fighter["cell"]);
    }
    return map_of(rows).place(placements);
}

TEST_CASE("distance adds both axes, and a line keeps to one") {
    // ArakneUtils' cells 157, 227 and 0 on a map of width 15.
    CHECK(distance({17, -7}, {17, -2}) == 5);
    CHECK(distance({17, -7}, {0, 0}) == 24);
    CHECK(in_line({3, 1}, {3, 9}));
    CHECK(in_line({3, 1}, {0, 1}));
    CHECK_FALSE(in_line({3, 1}, {4, 2}));
}

TEST_CASE("a direction follows the longer axis, and x on a diagonal") {
    CHECK(direction({5, 5}, {6, 2}) == Cell{0, -1});
    CHECK(direction({5, 5}, {1, 6}) == Cell{-1, 0});
    CHECK(direction({5, 5}, {7, 7}) == Cell{1, 0});
}

TEST_CASE("a circle gives each cell within its radius once, the nearest first") {
    constexpr Cell centre{9, 9};
    CellSet seen;
    std::vector<int> distances;
    CHECK_FALSE(any_within(centre, 3, [&](Cell cell) {
        const bool again = seen.has(cell);
        seen.add(cell);
        distances.push_back(distance(centre, cell));
        return again;
    }));
    CHECK(distances.size() == 1 + 4 + 8 + 12);
    CHECK(std::ranges::is_sorted(distances));
    CHECK(distances.back() == 3);
}

TEST_CASE("a set holds the corners of the largest grid, and nothing outside it") {
    CellSet set;
    for (const Cell cell : {Cell{0, 0}, {63, 0}, {0, 63}, {63, 63}}) set.add(cell);
    CHECK(set.has({63, 63}));
    for (const Cell cell : {Cell{-1, 0}, {0, -1}, {64, 0}, {0, 64}, {31, 0}})
        CHECK_FALSE(set.has(cell));
    set.remove({63, 63});
    CHECK_FALSE(set.has({63, 63}));
    CHECK(set.has({0, 63}));
}

TEST_CASE("sight crosses the known cells, and none that it only touches at a corner") {
    CHECK(listed(between({0, 0}, {-4, 1})) == "(-1,0) (-2,0) (-2,1) (-3,1)");
    CHECK(listed(between({0, 0}, {5, -5})) == "(1,-1) (2,-2) (3,-3) (4,-4)");
    // ArakneUtils also has (-3,-10), whose corner this touches.
    CHECK(listed(between({0, 0}, {-7, -19})) ==
          "(0,-1) (-1,-1) (-1,-2) (-1,-3) (-1,-4) (-2,-4) (-2,-5) (-2,-6) (-2,-7) (-3,-7) (-3,-8) "
          "(-3,-9) (-4,-10) (-4,-11) (-4,-12) (-5,-12) (-5,-13) (-5,-14) (-5,-15) (-6,-15) "
          "(-6,-16) (-6,-17) (-6,-18) (-7,-18)");
    CHECK(between({2, 2}, {2, 2}).empty());
    CHECK(between({2, 2}, {2, 3}).empty());
}

TEST_CASE("sight crosses exactly the cells with corners on both sides of it, either way") {
    for (int x = -8; x <= 8; ++x) {
        for (int y = -8; y <= 8; ++y) {
            const Cell to = cell_at(x, y);
            std::vector<Cell> expected;
            for (int i = 0; i <= magnitude(x); ++i)
                for (int j = 0; j <= magnitude(y); ++j)
                    if (const Cell cell = cell_at(i * sign(x), j * sign(y));
                        cell != Cell{} && cell != to &&
                        2 * magnitude(cell.x * y - cell.y * x) < magnitude(x) + magnitude(y))
                        expected.push_back(cell);
            CHECK(listed(between({}, to)) == listed(expected));
            std::ranges::reverse(expected);
            CHECK(listed(between(to, {})) == listed(expected));
        }
    }
}

TEST_CASE("a wall blocks feet and sight, and a pit only feet") {
    const Map map = map_of("L#~.R");
    for (const int x : {0, 1, 2, 3, 4}) {
        CHECK(map.floor.has(cell_at(x, 0)) == (x != 1 && x != 2));
        CHECK(map.walls.has(cell_at(x, 0)) == (x == 1));
    }
}

TEST_CASE("a walk is the shortest way around walls, pits and blocked cells, never diagonal") {
    const Map map = map_of(".#./.~./...");
    CHECK(steps_to(map, {0, 0}, {0, 0}) == 0);
    CHECK(steps_to(map, {0, 0}, {2, 0}) == 6);
    CHECK(steps_to(map, {0, 0}, {2, 0}, {}, 6) == 6);
    CHECK(steps_to(map, {0, 0}, {2, 0}, {}, 5) == -1);
    CellSet blocked;
    blocked.add({1, 2});
    CHECK(steps_to(map, {0, 0}, {2, 0}, blocked) == -1);
    CHECK(steps_to(map_of(".#/#."), {0, 0}, {1, 1}) == -1);
}

TEST_CASE("a walk gives each of its cells, and of equal ways goes along x first") {
    const Map map = map_of(".../.../...");
    Walks walks{{0, 0}, map.floor, {}};
    const auto end =
        walks.nearest(9, [&](Walks::Index stop) { return walks.cell(stop) == Cell{2, 1}; });
    std::vector<Cell> cells;
    for (const int count : {0, 1, 2, 3, 4})
        cells.push_back(walks.cell(walks.along(end.value(), count)));
    CHECK(listed(cells) == "(0,0) (1,0) (2,0) (2,1) (2,1)");
}

TEST_CASE("a walk can enter a dead end, and start on one, but not pass through one") {
    const Map map = map_of(".../...");
    CellSet dead_ends;
    for (const Cell cell : {Cell{0, 0}, {1, 0}}) dead_ends.add(cell);
    Walks walks{{0, 0}, map.floor, {}, &dead_ends};
    const auto path_to = [&](Cell goal) {
        const Path path = walks.path_to(
            walks.nearest(9, [&](Walks::Index stop) { return walks.cell(stop) == goal; }).value());
        return listed({path.begin(), path.end()});
    };
    CHECK(path_to({0, 0}) == "");
    CHECK(path_to({1, 0}) == "(1,0)");
    CHECK(path_to({2, 0}) == "(0,1) (1,1) (2,1) (2,0)");
}

TEST_CASE("an area is a circle, a cross, or a bar across the line of the attack") {
    const Map map{Terrain{}.resized(9, 9)};
    const auto cells = [&](AreaShape shape, int size, Cell from) {
        return Area{shape, size}.cells_on(map.floor, from, {4, 4});
    };
    CHECK(listed(cells(AreaShape::circle, 0, {0, 4})) == "(4,4)");
    CHECK(cells(AreaShape::circle, 2, {0, 4}).size() == 1 + 4 + 8);
    CHECK(listed(cells(AreaShape::cross, 2, {0, 4})) ==
          "(4,4) (5,4) (4,5) (3,4) (4,3) (6,4) (4,6) (2,4) (4,2)");
    CHECK(listed(cells(AreaShape::bar, 1, {0, 3})) == "(4,4) (4,5) (4,3)");
    CHECK(listed(cells(AreaShape::bar, 1, {3, 8})) == "(4,4) (5,4) (3,4)");
}

TEST_CASE("a square has its corners, a disc is round, and either can spare its middle") {
    const Map map{Terrain{}.resized(9, 9)};
    const auto count = [&](Area area) { return area.cells_on(map.floor, {0, 4}, {4, 4}).size(); };
    CHECK(count({AreaShape::square, 2}) == 5 * 5);
    CHECK(count({AreaShape::disc, 2}) == 1 + 3 + 5 + 3 + 1);
    CHECK(count({AreaShape::disc, 3}) == 1 + 5 + 5 + 7 + 5 + 5 + 1);
    CHECK(count({.shape = AreaShape::square, .size = 1, .least = 1}) == 8);
    CHECK(count({.shape = AreaShape::circle, .size = 2, .least = 2}) == 8);
}

TEST_CASE("a front stretches from the attacker toward its aim, however far that is") {
    const Map map{Terrain{}.resized(9, 9)};
    const auto cells = [&](Area area, Cell aim) {
        std::vector<Cell> found = area.cells_on(map.floor, {4, 4}, aim);
        std::ranges::sort(found, {}, [](Cell cell) { return std::pair{cell.x, cell.y}; });
        return listed(found);
    };
    CHECK(cells({AreaShape::front, 3}, {5, 4}) == "(5,4) (6,4) (7,4)");
    CHECK(cells({AreaShape::front, 1, 3}, {3, 8}) == "(3,5) (4,5) (5,5)");
    CHECK(cells({AreaShape::front, 1, 3}, {2, 2}) == "(3,3) (3,4) (3,5)"); // a diagonal is sideways
    CHECK(cells({AreaShape::front, 3, 1, 2}, {4, 4}) == "(4,1) (4,2)");    // its own cell is up
}

TEST_CASE("an area gives each cell that it covers once, and none lies past its radius") {
    const Cell from{20, 20};
    for (const std::string_view name : all_names<AreaShape>)
        for (const Cell aim : {Cell{23, 21}, Cell{19, 16}, from}) {
            CAPTURE(name);
            const Area area{*from_name<AreaShape>(name), 3, 5, 1};
            CellSet covered;
            for_each_within(from, 19, [&](Cell cell) {
                if (area.covers(from, aim, cell)) covered.add(cell);
            });
            CellSet given;
            area.for_each_cell(from, aim, [&](Cell cell) {
                CHECK_FALSE(given.has(cell));
                given.add(cell);
            });
            CHECK(given == covered);
        }
}

TEST_CASE("a set gives its cells row by row, and tells whether it lost any") {
    CellSet set;
    for (const Cell cell : {Cell{63, 2}, Cell{0, 63}, Cell{5, 2}}) set.add(cell);
    CellSet some;
    some.add({5, 2});
    CHECK(set.remove_all(some));
    CHECK_FALSE(set.remove_all(some));
    std::vector<Cell> left;
    set.for_each([&](Cell cell) { left.push_back(cell); });
    CHECK(listed(left) == "(63,2) (0,63)");
}

TEST_CASE("an area's floor leaves out walls, pits and what is off the map") {
    const Map map = map_of(".#./~..");
    CHECK(listed(Area{AreaShape::circle, 2}.cells_on(map.floor, {}, {0, 0})) ==
          "(0,0) (2,0) (1,1)");
}

TEST_CASE("occupancy follows those who enter, move and leave") {
    Occupancy occupancy;
    occupancy.enter(FighterId{7}, {1, 1});
    occupancy.enter(FighterId{300}, {2, 1});
    occupancy.move({1, 1}, {63, 63});
    CHECK_FALSE(occupancy.at({1, 1}));
    CHECK(occupancy.at({63, 63}) == FighterId{7});
    occupancy.leave({63, 63});
    CHECK_FALSE(occupancy.cells().has({63, 63}));
    CHECK(occupancy.at({2, 1}) == FighterId{300});
    CHECK_FALSE(occupancy.at({-1, 64}));
}

TEST_CASE("a push leads away from the centre, or from the attacker for whoever is on the centre") {
    CHECK(push_direction({0, 4}, {4, 4}, {4, 3}) == Cell{0, -1});
    CHECK(push_direction({0, 4}, {4, 4}, {4, 4}) == Cell{1, 0});
    CHECK(push_direction({4, 4}, {4, 4}, {4, 4}) == Cell{0, 0});
}

TEST_CASE("a push stops before a fighter, a pit or the edge, and counts the cells that are left") {
    const Map map = map_of("....~/.....");
    Occupancy occupancy;
    occupancy.enter(FighterId{0}, {3, 1});
    const auto traced = [&](Cell from, Cell way, int cells) {
        const Push push = trace_push(from, way, cells, map.floor, occupancy);
        return fmt::format("{} | {}", listed({push.path.begin(), push.path.end()}),
                           push.cells_blocked);
    };
    CHECK(traced({1, 0}, {1, 0}, 1) == "(2,0) | 0");
    CHECK(traced({1, 0}, {1, 0}, 5) == "(2,0) (3,0) | 3");
    CHECK(traced({1, 1}, {1, 0}, 3) == "(2,1) | 2");
    CHECK(traced({1, 1}, {0, 1}, 2) == " | 2");
    CHECK(traced({1, 1}, {0, 0}, 2) == " | 0");
}

TEST_CASE("a walk can cross the largest map") {
    const Map map{Terrain{}.resized(limit::grid, limit::grid)};
    CHECK(steps_to(map, {0, 0}, {63, 63}) == 126);
    CHECK(steps_to(map, {63, 63}, {64, 63}) == -1);
}

TEST_CASE("a fighter has its own cell, else the next start, else the floor nearest its edge") {
    CHECK(listed(must(place("..L.R/...../..L..", {"L", "R", "[2, 0]", "L", "R"}))) ==
          "(2,2) (4,0) (2,0) (0,1) (4,1)");
}

TEST_CASE("a fighter that cannot be placed is refused, with the line and the reason") {
    const std::string on_wall = refusal(place(".#~", {"[1, 0]"}));
    CHECK(on_wall.starts_with("map.toml:4:"));
    CHECK(on_wall.ends_with("Ann cannot stand on [1, 0]: it is a wall"));
    CHECK(refusal(place(".#~", {"[2, 0]"})).ends_with("it is a pit"));
    CHECK(refusal(place(".#~", {"[0, 1]"})).ends_with("off the map, which is 3 by 1 from [0, 0]"));
    CHECK(refusal(place(".#~", {"[0, 0]", "[0, 0]"})).ends_with("is taken by another fighter"));
    CHECK(refusal(place(".#~", {"L", "R"})).ends_with("no free floor left for \"Ann\""));
}

} // namespace
} // namespace rollscope::test
