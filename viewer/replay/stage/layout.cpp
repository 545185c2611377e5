#include "viewer/replay/stage/layout.hpp"

namespace rollscope::viewer {

Box half_of(Box box, Side side, float share) {
    return side == Side::left ? box.slice(0, share) : box.slice(1 - share, 1);
}

Layout duel_layout(Box arena, const Sides& sides) {
    const Box plates = Box{arena}.cut_top(px(arena.height() < px(210) ? 70 : 88));
    arena.cut_top(px(66)); // a second row of statuses is rare, and may reach into the sky
    const float unit =
        std::max(0.1F, std::min(arena.height() * 0.92F / figure_height, arena.width() / 350));
    const float ground = arena.max.y - 15 * unit;
    Layout layout{.floor = Box::around({arena.centre().x, ground},
                                       {std::min(arena.width(), 400 * unit), 34 * unit}),
                  .line = std::clamp(8 * unit, px(14), px(19))};
    for (const Side side : {Side::left, Side::right}) {
        const float facing = facing_of(side);
        const Footing home{{arena.centre().x - facing * 70 * unit, ground}, unit, facing};
        const float near = home.at(-34, 0).x;
        const float far =
            std::clamp(near - facing * layout.line * 9, arena.min.x - px(8), arena.max.x + px(8));
        layout.fighters.push_back(
            {sides[index(side)].front(),
             home,
             half_of(plates, side, 0.46F),
             {{std::min(near, far), arena.min.y}, {std::max(near, far), home.at(0, 8).y}}});
    }
    return layout;
}

void place_plates(Layout& layout, Box arena, const Sides& sides, float width) {
    for (const Side side : {Side::left, Side::right}) {
        const auto& ids = sides[index(side)];
        Box column = side == Side::left ? Box{arena}.cut_left(width) : Box{arena}.cut_right(width);
        const float pitch = std::min(
            px(69), arena.height() / static_cast<float>(std::max<std::size_t>(ids.size(), 1)));
        for (const FighterId id : ids)
            layout.fighters.push_back({.id = id, .vitals = column.cut_top(pitch - px(2), px(2))});
    }
}

float plate_width(Box arena) { return std::clamp(arena.width() * 0.2F, px(112), px(190)); }

// Each side stands in a zigzag from the back of the floor to its front, in as many files as it
// needs.
Layout team_layout(Box arena, const Sides& sides) {
    Layout layout;
    place_plates(layout, arena, sides, plate_width(arena));
    const Box field = arena.inset(plate_width(arena) + px(4), 0);
    const std::size_t most = std::max(sides[0].size(), sides[1].size());
    const float unit = std::max(0.1F, std::min(field.height() *
                                                   (most > 4   ? 0.33F
                                                    : most > 2 ? 0.4F
                                                               : 0.55F) /
                                                   figure_height,
                                               field.width() / 480));
    const Box ground{{field.min.x, field.min.y + (figure_height + 8) * unit},
                     {field.max.x, field.max.y - px(14)}};
    layout.floor =
        Box::around(ground.centre(), {field.width() * 1.25F, ground.height() * 1.45F + 20 * unit});
    layout.line = std::clamp(18 * unit, px(12), px(16));
    for (FighterLayout& placed : layout.fighters) {
        const Side side = std::ranges::contains(sides[0], placed.id) ? Side::left : Side::right;
        const auto& ids = sides[index(side)];
        const auto place =
            static_cast<std::size_t>(std::ranges::find(ids, placed.id) - ids.begin());
        const std::size_t files = ids.size() > 4 ? 3 : std::min<std::size_t>(ids.size(), 2);
        const auto share = [](std::size_t at, std::size_t of) {
            return of == 1 ? 0.5F : static_cast<float>(at) / static_cast<float>(of - 1);
        };
        const float back = files == 3 ? std::lerp(0.08F, 0.39F, share(place % files, files))
                                      : std::lerp(0.17F, 0.37F, share(place % files, files));
        placed.home = {ground.point(0.5F - facing_of(side) * back, share(place, ids.size())), unit,
                       facing_of(side)};
        placed.floaters = {{placed.home.feet.x - px(70), arena.min.y - px(30)},
                           {placed.home.feet.x + px(70), placed.home.at(0, 104).y}};
    }
    std::ranges::stable_sort(layout.fighters, {},
                             [](const FighterLayout& placed) { return placed.home.feet.y; });
    return layout;
}

} // namespace rollscope::viewer
