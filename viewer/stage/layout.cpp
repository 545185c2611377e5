#include "viewer/stage/layout.hpp"

namespace rollscope::viewer {

Box half_of(Box box, Side side, float share) {
    return side == Side::left ? box.slice(0, share) : box.slice(1 - share, 1);
}

Layout duel_layout(Box arena, const Sides& sides) {
    const Box plates = Box{arena}.cut_top(px(88));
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
        layout.spots.push_back(
            {sides[index(side)].front(),
             home,
             half_of(plates, side, 0.46F),
             {{std::min(near, far), arena.min.y}, {std::max(near, far), home.at(0, 8).y}}});
    }
    return layout;
}

// Each side stands in ranks of up to four, the first rank nearest the middle.
Layout team_layout(Box arena, const Sides& sides) {
    Layout layout{.floor = Box::around(arena.point(0.5F, 0.58F), arena.size() * ImVec2{1.5F, 0.9F}),
                  .line = px(13)};
    const std::size_t largest = std::max(sides[0].size(), sides[1].size());
    const std::size_t rows = std::clamp<std::size_t>(largest, 1, largest > 6 ? 4 : 3);
    for (const Side side : {Side::left, Side::right}) {
        const auto& ids = sides[index(side)];
        const Box half = half_of(arena, side, 0.48F);
        const std::size_t ranks = (ids.size() + rows - 1) / rows;
        const ImVec2 size{half.width() / static_cast<float>(std::max<std::size_t>(ranks, 1)),
                          half.height() / static_cast<float>(rows)};
        for (std::size_t n = 0; n < ids.size(); ++n) {
            const std::size_t rank = n / rows;
            const auto column = static_cast<float>(side == Side::left ? ranks - 1 - rank : rank);
            Box cell = Box::at(half.min + size * ImVec2{column, static_cast<float>(n % rows)}, size)
                           .inset(px(2));
            const float unit =
                std::max(0.1F, std::min(cell.height() / figure_height, cell.width() * 0.4F / 70));
            const Box body =
                side == Side::left ? cell.cut_right(70 * unit) : cell.cut_left(70 * unit);
            const Box plate = side == Side::left ? cell.cut_right(px(150)) : cell.cut_left(px(150));
            layout.spots.push_back({ids[n],
                                    {body.point(0.5F, 0.97F), unit, facing_of(side)},
                                    Box{plate}.cut_bottom(px(62)),
                                    body.inset(-px(14), 0)});
        }
    }
    std::ranges::stable_sort(layout.spots, {}, [](const Spot& spot) { return spot.home.feet.y; });
    return layout;
}

} // namespace rollscope::viewer
