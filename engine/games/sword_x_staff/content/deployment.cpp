#include "engine/games/sword_x_staff/content/deployment.hpp"

#include <fmt/format.h>

namespace rollscope::sxs {

// clang-format off
const char* const real_map =
    "####....#...#......##\n"
    "#...................#\n"
    "....................#\n"
    "..................###\n"
    "....................#\n"
    "...#..............#.#\n"
    ".....#..RRRRR..#....#\n"
    "........RRRRR.......#\n"
    ".##.....RRRRR.......#\n"
    "........RRRRR.......#\n"
    "........LLLLL.......#\n"
    "........LLLLL.......#\n"
    ".....#..LLLLL..#....#\n"
    "........LLLLL........\n"
    "#....................\n"
    ".....................\n"
    ".....................\n"
    "#...................#\n"
    "##.................##\n"
    "####....#####..#.####\n";
// clang-format on

namespace {

// A side's places on the real map.
struct Home {
    Ground box;
    std::string_view box_in_words;
    Cell entry; // of a character who is alone
    std::array<Cell, team_size> formation;
};

const Home& home_of(Side side) {
    static constexpr Home left{Ground::left_start,
                               "[8, 10] to [12, 13]",
                               {10, 11},
                               {{{10, 10}, {9, 10}, {11, 10}, {10, 11}}}};
    static constexpr Home right{
        Ground::right_start, "[8, 6] to [12, 9]", {10, 7}, {{{10, 9}, {9, 9}, {11, 9}, {10, 8}}}};
    return side == Side::left ? left : right;
}

// The first place that no other has. If a side's are all taken, the map finds it another.
std::optional<Written<Cell>> next_place(std::span<const grid::Placement> all, Side side) {
    const Home& home = home_of(side);
    const auto side_of = [](const grid::Placement& one) { return *one.fighter.side; };
    const bool alone = std::ranges::count(all, side, side_of) == 1;
    for (const Cell place :
         alone ? std::span{&home.entry, 1} : std::span{home.formation.data(), team_size})
        if (std::ranges::none_of(all, [&](const grid::Placement& one) {
                return one.cell && one.cell->value == place;
            }))
            return Written<Cell>{place};
    return std::nullopt;
}

Problems outside_their_boxes(const grid::Map& map, std::span<const Character> characters) {
    Problems problems;
    for (const Character& one : characters) {
        const Home& home = home_of(*one.side);
        if (one.cell && !one.unrestricted && map.terrain[**one.cell] != home.box)
            problems.emplace_back(
                one.cell->origin,
                fmt::format("{} cannot begin on {}: the {} side deploys from {}; unrestricted = "
                            "true lifts this limit",
                            one.name, cell_text(**one.cell), name_of(*one.side),
                            home.box_in_words));
    }
    return problems;
}

} // namespace

Checked<std::vector<Cell>> deploy(const grid::Map& map, std::span<const Character> characters) {
    std::vector<grid::Placement> placements;
    for (const Character& one : characters)
        placements.emplace_back(static_cast<const WrittenFighter&>(one), one.cell);
    if (map.terrain != *Terrain::parse(real_map)) return map.place(placements);

    for (grid::Placement& one : placements)
        if (!one.cell) one.cell = next_place(placements, *one.fighter.side);
    auto cells = map.place(placements);
    if (!cells) return cells;
    if (Problems problems = outside_their_boxes(map, characters); !problems.empty())
        return std::unexpected{std::move(problems)};
    return cells;
}

} // namespace rollscope::sxs
