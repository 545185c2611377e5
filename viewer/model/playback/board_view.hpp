// The part of a grid that the stage shows, and how zooming and panning change it.
#pragma once

#include "engine/formats/terrain.hpp"

namespace rollscope::viewer {

// On the picture of the board, in tile widths from the centre of cell [0, 0].
struct BoardPoint {
    double across = 0;
    double down = 0;

    // A cell's x runs down to the right, and its y down to the left.
    static BoardPoint of(double x, double y) { return {(x - y) / 2, (x + y) / 4}; }
    bool operator==(const BoardPoint&) const = default;
};

struct BoardRect {
    BoardPoint min;
    BoardPoint max;

    // The cell, and a fighter who stands on it.
    static BoardRect around(Cell cell);
    static BoardRect whole(const Terrain& terrain);

    double width() const { return max.across - min.across; }
    double height() const { return max.down - min.down; }
    BoardPoint centre() const { return {min.across + width() / 2, min.down + height() / 2}; }

    BoardRect joined(const BoardRect& other) const;
    BoardRect moved(BoardPoint by) const;
    BoardRect scaled(double factor, BoardPoint about) const;

    // To at least that size, with its centre as near to `point` as it can be.
    BoardRect grown_toward(BoardPoint point, double least_width, double least_height) const;

    bool operator==(const BoardRect&) const = default;
};

// The stage fits `shown()` into its room. Until the user moves it, that is the part that the
// fight uses.
class BoardView {
public:
    static constexpr double lowest = 2; // of the part shown, in tile widths

    // For each frame. The user's view is kept for as long as the board has the same size.
    void show(const Terrain& terrain, BoardRect used);

    BoardRect shown() const { return chosen_.value_or(used_); }
    bool fits_fight() const { return !chosen_; }
    bool fits_board() const { return shown() == whole_; }

    void zoom(double factor, BoardPoint about); // which stays where it is on the screen
    void pan(BoardPoint by);                    // the view's centre stays over the board
    void fit_fight() { chosen_.reset(); }
    void fit_board() { chosen_ = whole_; }

private:
    BoardRect whole_;
    BoardRect used_;
    std::optional<BoardRect> chosen_;
};

} // namespace rollscope::viewer
