#include "viewer/model/playback/board_view.hpp"

#include <algorithm>

namespace rollscope::viewer {

BoardRect BoardRect::around(Cell cell) {
    return BoardRect{{-0.55, -1.3}, {0.55, 0.5}}.moved(BoardPoint::of(cell.x, cell.y));
}

BoardRect BoardRect::whole(const Terrain& terrain) {
    const auto right = static_cast<std::int16_t>(terrain.width() - 1);
    const auto bottom = static_cast<std::int16_t>(terrain.height() - 1);
    return around({0, 0})
        .joined(around({right, 0}))
        .joined(around({0, bottom}))
        .joined(around({right, bottom}));
}

BoardRect BoardRect::joined(const BoardRect& other) const {
    return {{std::min(min.across, other.min.across), std::min(min.down, other.min.down)},
            {std::max(max.across, other.max.across), std::max(max.down, other.max.down)}};
}

BoardRect BoardRect::moved(BoardPoint by) const {
    return {{min.across + by.across, min.down + by.down},
            {max.across + by.across, max.down + by.down}};
}

BoardRect BoardRect::scaled(double factor, BoardPoint about) const {
    const auto scale = [&](BoardPoint point) {
        return BoardPoint{about.across + (point.across - about.across) * factor,
                          about.down + (point.down - about.down) * factor};
    };
    return {scale(min), scale(max)};
}

BoardRect BoardRect::grown_toward(BoardPoint point, double least_width, double least_height) const {
    const auto grow = [](double& from, double& to, double toward, double least) {
        const double spare = std::max(0.0, least - (to - from));
        const double before = std::clamp(from - (toward - least / 2), 0.0, spare);
        from -= before;
        to += spare - before;
    };
    BoardRect grown = *this;
    grow(grown.min.across, grown.max.across, point.across, least_width);
    grow(grown.min.down, grown.max.down, point.down, least_height);
    return grown;
}

void BoardView::show(const Terrain& terrain, BoardRect used) {
    const BoardRect whole = BoardRect::whole(terrain);
    if (std::exchange(whole_, whole) != whole) chosen_.reset();
    used_ = used;
}

void BoardView::zoom(double factor, BoardPoint about) {
    const BoardRect now = shown();
    const double most =
        1.25 * std::max(whole_.width() / now.width(), whole_.height() / now.height());
    const double least = std::min(1.0, lowest / now.height());
    chosen_ = now.scaled(std::clamp(1 / factor, least, std::max(1.0, most)), about);
    pan({});
}

void BoardView::pan(BoardPoint by) {
    const BoardPoint from = shown().centre();
    chosen_ = shown().moved(
        {std::clamp(from.across + by.across, whole_.min.across, whole_.max.across) - from.across,
         std::clamp(from.down + by.down, whole_.min.down, whole_.max.down) - from.down});
}

} // namespace rollscope::viewer
