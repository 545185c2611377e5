// Rectangles, and layout by cutting pieces off them.
#pragma once

#include <imgui.h>

#include <algorithm>

namespace rollscope::viewer {

struct Box {
    ImVec2 min;
    ImVec2 max;

    static Box at(ImVec2 corner, ImVec2 size) { return {corner, corner + size}; }
    static Box around(ImVec2 centre, ImVec2 size) { return at(centre - size * 0.5F, size); }

    float width() const { return max.x - min.x; }
    float height() const { return max.y - min.y; }
    ImVec2 size() const { return max - min; }
    ImVec2 centre() const { return (min + max) * 0.5F; }
    ImVec2 point(float across, float down) const { return min + size() * ImVec2{across, down}; }

    bool contains(ImVec2 p) const {
        return p.x >= min.x && p.y >= min.y && p.x < max.x && p.y < max.y;
    }

    bool overlaps(const Box& other) const {
        return min.x < other.max.x && other.min.x < max.x && min.y < other.max.y &&
               other.min.y < max.y;
    }

    Box inset(float x, float y) const { return {min + ImVec2{x, y}, max - ImVec2{x, y}}; }
    Box inset(float by) const { return inset(by, by); }

    // The part between two shares of the width.
    Box slice(float from, float to) const { return {point(from, 0), point(to, 1)}; }

    // Each takes a piece off one side, and a gap after it, and returns the piece.
    Box cut_left(float size, float gap = 0) {
        const Box piece{min, {std::min(min.x + size, max.x), max.y}};
        min.x = std::min(piece.max.x + gap, max.x);
        return piece;
    }

    Box cut_right(float size, float gap = 0) {
        const Box piece{{std::max(max.x - size, min.x), min.y}, max};
        max.x = std::max(piece.min.x - gap, min.x);
        return piece;
    }

    Box cut_top(float size, float gap = 0) {
        const Box piece{min, {max.x, std::min(min.y + size, max.y)}};
        min.y = std::min(piece.max.y + gap, max.y);
        return piece;
    }

    Box cut_bottom(float size, float gap = 0) {
        const Box piece{{min.x, std::max(max.y - size, min.y)}, max};
        max.y = std::max(piece.min.y - gap, min.y);
        return piece;
    }
};

} // namespace rollscope::viewer
