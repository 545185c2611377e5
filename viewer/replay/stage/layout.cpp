#include "viewer/replay/stage/layout.hpp"

#include <cmath>

namespace rollscope::viewer {

Box half_of(Box box, Side side, float share) {
    return side == Side::left ? box.slice(0, share) : box.slice(1 - share, 1);
}

Layout duel_layout(Box arena, const Sides& sides) {
    const Box plates = arena.cut_top(px(64), px(2));
    const float unit =
        std::max(0.1F, std::min((arena.height() - px(16)) / figure_height, arena.width() / 440));
    const float ground = arena.max.y - px(20) - 3 * unit;
    Layout layout{.floor = Box::around({arena.centre().x, ground},
                                       {std::min(arena.width(), 380 * unit), 26 * unit})};
    layout.counter = Box::around({arena.centre().x, arena.max.y - px(9)}, {184 * unit, px(18)});
    for (const Side side : {Side::left, Side::right}) {
        const float facing = facing_of(side);
        const Footing home{{arena.centre().x - facing * 56 * unit, ground}, unit, facing};
        Box numbers = arena;
        (side == Side::left ? numbers.max.x : numbers.min.x) = home.at(-42, 0).x;
        layout.fighters.push_back({.id = sides[index(side)].front(),
                                   .home = home,
                                   .plate = half_of(plates, side, 0.47F),
                                   .numbers = numbers});
    }
    return layout;
}

Box place_plates_down(Layout& layout, Box room, const Sides& sides, float width) {
    for (const Side side : {Side::left, Side::right}) {
        const auto& ids = sides[index(side)];
        Box column = side == Side::left ? Box{room}.cut_left(width) : Box{room}.cut_right(width);
        const auto count = static_cast<float>(std::max<std::size_t>(ids.size(), 1));
        // A horde goes two abreast, where its plates would be too low for a line of text.
        const bool paired = ids.size() > limit::fighters / 2 && room.height() / count < px(18);
        const float pitch = std::min(px(ids.size() == 1 ? 114 : 98),
                                     room.height() / (paired ? std::ceil(count / 2) : count));
        Box row;
        for (std::size_t i = 0; i < ids.size(); ++i) {
            if (!paired || i % 2 == 0) row = column.cut_top(pitch - px(3), px(3));
            layout.fighters.push_back(
                {.id = ids[i],
                 .plate =
                     paired ? half_of(row, i % 2 == 0 ? Side::left : Side::right, 0.495F) : row});
        }
    }
    return room.inset(width, 0);
}

// A plate has a row for its statuses while that leaves the fight most of the room.
Box place_plates_across(Layout& layout, Box room, const Sides& sides) {
    constexpr std::size_t most_rows = 4;
    const std::size_t most = std::max({sides[0].size(), sides[1].size(), std::size_t{1}});
    const std::size_t rows = std::min(most_rows, (most + 1) / 2);
    const float roomy = px(rows == 1 ? 54 : 41) * static_cast<float>(rows);
    const Box plates = room.cut_top(
        roomy < room.height() * 0.27F ? roomy : px(25) * static_cast<float>(rows), px(1));
    for (const Side side : {Side::left, Side::right}) {
        const auto& ids = sides[index(side)];
        const Box half = half_of(plates, side, 0.495F).inset(-px(1), 0);
        const std::size_t across =
            std::max(std::min(ids.size(), 2UZ), (ids.size() + rows - 1) / rows);
        for (std::size_t i = 0; i < ids.size(); ++i) {
            const std::size_t row = i / across;
            const ImVec2 size =
                half.size() / ImVec2{static_cast<float>(across), static_cast<float>(rows)};
            const ImVec2 place{static_cast<float>(i % across), static_cast<float>(row)};
            layout.fighters.push_back(
                {.id = ids[i], .plate = Box::at(half.min + place * size, size).inset(px(1))});
        }
    }
    return room;
}

float plate_width(Box arena) { return std::clamp(arena.width() * 0.205F, px(118), px(180)); }

// Each side stands in a zigzag from the back of the floor to its front, in as many files as it
// needs.
Layout team_layout(Box arena, const Sides& sides, bool narrow) {
    Layout layout;
    Box field = narrow
                    ? place_plates_across(layout, arena, sides).inset(px(12), 0)
                    : place_plates_down(layout, arena, sides, plate_width(arena)).inset(px(4), 0);
    layout.counter = field.cut_top(px(narrow ? counter_line_height : counter_height));
    const std::size_t most = std::max(sides[0].size(), sides[1].size());
    const float height = field.height() * (most > 4 ? 0.34F : most > 2 ? 0.42F : 0.56F);
    const float unit = std::max(0.1F, std::min(height / figure_height, field.width() / 440));
    const Box ground{{field.min.x, field.min.y + (figure_height - 8) * unit},
                     {field.max.x, field.max.y - px(16)}};
    layout.floor =
        Box::around(ground.centre(), {field.width() * 1.25F, ground.height() * 1.3F + 20 * unit});
    for (FighterLayout& placed : layout.fighters) {
        const Side side = std::ranges::contains(sides[0], placed.id) ? Side::left : Side::right;
        const auto& ids = sides[index(side)];
        const auto place =
            static_cast<std::size_t>(std::ranges::find(ids, placed.id) - ids.begin());
        const std::size_t files = ids.size() > limit::fighters / 2 ? 5
                                  : ids.size() > 4 ? 3
                                                   : std::min<std::size_t>(ids.size(), 2);
        const auto share = [](std::size_t at, std::size_t of) {
            return of == 1 ? 0.5F : static_cast<float>(at) / static_cast<float>(of - 1);
        };
        // The files lean, so that nobody's numbers lie on the body of the one behind.
        const float down = share(place, ids.size());
        const float file = share(place % files, files);
        const float back = files >= 3 ? std::lerp(0.35F, 0.07F, file) + 0.06F * (1 - down)
                                      : std::lerp(0.26F, 0.1F, file) + 0.13F * (1 - down);
        placed.home = {ground.point(0.5F - facing_of(side) * back, down), unit, facing_of(side)};
    }
    std::ranges::stable_sort(layout.fighters, {},
                             [](const FighterLayout& placed) { return placed.home.feet.y; });
    return layout;
}

} // namespace rollscope::viewer
