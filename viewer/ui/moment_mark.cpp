#include "viewer/ui/moment_mark.hpp"

#include <vector>

namespace rollscope::viewer {
namespace {

// Draws in a square from -1 to 1, with y downward.
struct MarkPen {
    ImVec2 centre;
    float radius;

    // The corners run clockwise, or ImGui does not smooth the edge.
    void polygon(std::initializer_list<ImVec2> corners, Rgba colour) const {
        std::vector<ImVec2> points;
        for (const ImVec2 corner : corners) points.push_back(centre + corner * radius);
        canvas().AddConcavePolyFilled(points.data(), static_cast<int>(points.size()), colour);
    }

    void disc(ImVec2 at, float size, Rgba colour) const {
        canvas().AddCircleFilled(centre + at * radius, size * radius, colour);
    }

    void slab(ImVec2 from, ImVec2 to, float rounding, Rgba colour) const {
        canvas().AddRectFilled(centre + from * radius, centre + to * radius, colour,
                               rounding * radius);
    }
};

} // namespace

Rgba colour_of(MomentKind kind) {
    switch (kind) {
    case MomentKind::save: return rgb(0xff8fc7);
    case MomentKind::fall: return colour::bad;
    case MomentKind::revival: return colour::good;
    case MomentKind::lost_turn: return colour::status;
    case MomentKind::turning_point: break;
    }
    return colour::critical;
}

Rgba draw_moment_mark(MomentKind kind, ImVec2 centre, float radius, double opacity) {
    const MarkPen pen{centre, radius};
    const Rgba paint = fade(colour_of(kind), opacity);
    const Rgba hole = fade(colour::ink, opacity);
    // clang-format off
    switch (kind) {
    case MomentKind::save:
        pen.polygon({{0, -0.48F}, {0.2F, -0.76F}, {0.5F, -0.86F}, {0.8F, -0.74F}, {0.98F, -0.42F},
                     {0.94F, -0.05F}, {0.62F, 0.36F}, {0, 0.92F}, {-0.62F, 0.36F}, {-0.94F, -0.05F},
                     {-0.98F, -0.42F}, {-0.8F, -0.74F}, {-0.5F, -0.86F}, {-0.2F, -0.76F}}, paint);
        break;
    case MomentKind::fall:
        pen.disc({0, -0.16F}, 0.82F, paint);
        pen.slab({-0.46F, 0.4F}, {0.46F, 0.95F}, 0.15F, paint);
        pen.polygon({{0, 0.2F}, {0.13F, 0.48F}, {-0.13F, 0.48F}}, hole);
        for (const float side : {-1.0F, 1.0F}) {
            pen.disc({0.35F * side, -0.08F}, 0.24F, hole);
            pen.slab({0.16F * side - 0.04F, 0.68F}, {0.16F * side + 0.04F, 0.95F}, 0, hole);
        }
        break;
    case MomentKind::revival:
        pen.polygon({{0, -1}, {0.85F, 0}, {0.32F, 0}, {0.32F, 0.5F}, {-0.32F, 0.5F}, {-0.32F, 0},
                     {-0.85F, 0}}, paint);
        pen.slab({-0.7F, 0.68F}, {0.7F, 0.95F}, 0.1F, paint);
        break;
    case MomentKind::lost_turn:
        pen.polygon({{-0.72F, -0.92F}, {0.72F, -0.92F}, {0.68F, -0.58F}, {0.14F, 0}, {0.68F, 0.58F},
                     {0.72F, 0.92F}, {-0.72F, 0.92F}, {-0.68F, 0.58F}, {-0.14F, 0},
                     {-0.68F, -0.58F}}, paint);
        pen.polygon({{-0.42F, -0.66F}, {0.42F, -0.66F}, {0, -0.22F}}, hole);
        break;
    case MomentKind::turning_point:
        pen.polygon({{0.38F, -1.05F}, {0.16F, -0.2F}, {0.74F, -0.2F}, {-0.38F, 1.05F},
                     {-0.16F, 0.2F}, {-0.74F, 0.2F}}, paint);
        break;
    }
    // clang-format on
    return colour_of(kind);
}

Rgba draw_note_mark(ImVec2 centre, float radius, double opacity) {
    constexpr Rgba paper = rgb(0xf4ecd6);
    const MarkPen pen{centre, radius};
    pen.slab({-0.95F, -0.85F}, {0.95F, 0.45F}, 0.3F, fade(paper, opacity));
    pen.polygon({{-0.55F, 0.4F}, {0.1F, 0.4F}, {-0.55F, 1}}, fade(paper, opacity));
    for (const float down : {-0.5F, -0.1F})
        pen.slab({-0.58F, down}, {0.58F, down + 0.18F}, 0, fade(colour::ink, opacity));
    return paper;
}

} // namespace rollscope::viewer
