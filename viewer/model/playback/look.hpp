// One vector figure, ready to draw, and how it is made from what assets/looks says of it.
#pragma once

#include "engine/base/value.hpp"

#include <array>
#include <map>

namespace rollscope::viewer {

// In the order of drawing. `floor` never moves, and `base` only with the whole figure; the others
// move with the pose.
enum class Bone : std::uint8_t {
    floor,
    cape,
    far_arm,
    far_leg,
    near_leg,
    base,
    body,
    head,
    offhand,
    arm
};
constexpr auto names_of(Bone) {
    return names("floor", "cape", "far-arm", "far-leg", "near-leg", "base", "body", "head",
                 "offhand", "arm");
}

// Figures face right, stand on y = 0 and are about 100 high, with y upward.
struct LookPoint {
    float x = 0;
    float y = 0;
};

struct Paint {
    std::optional<std::uint32_t> rgb; // none for the colour of the fighter's side
    float shade = 0;                  // -1 is black, 1 is white
};

struct LookShape {
    Bone bone = Bone::body;
    Paint paint;
    std::vector<LookPoint> outline; // clockwise on a figure that faces right
    bool inked = true;              // it has a dark edge
    bool glows = false;
    bool convex = false;
    std::vector<float> relief; // by point: how far the outline would move without it

    // Of a shape that is not convex: its triangles, by how many of its points are drawn. They hold
    // in every pose, and are kept by whoever first draws it at that size.
    mutable std::map<std::size_t, std::vector<std::uint16_t>> triangles;
};

// By bone, the point that it turns about.
using Joints = std::array<LookPoint, count_of<Bone>>;
constexpr Joints usual_joints{
    {{0, 0}, {-6, 66}, {8, 60}, {4, 33}, {-5, 33}, {0, 0}, {0, 36}, {1, 66}, {8, 60}, {-3, 59}}};

struct Look {
    std::vector<LookShape> shapes;
    Joints joints = usual_joints;
    float height = 0;
    bool slumps = false; // fallen, it sinks where it stood: a long or squat figure cannot topple

    // A portrait shows the head, or the whole of a creature whose look frames it.
    bool whole_portrait = false;
    LookPoint portrait_centre{0, 84};
    float portrait_radius = 29;

    bool in_portrait(Bone bone) const {
        return whole_portrait ? bone != Bone::floor : bone == Bone::head;
    }
};

// `all` has the tables `looks`, `parts` and `colours`, which `written` refers to.
Checked<Look> make_look(const Value& written, const Value& all);

// Of "#rrggbb".
std::optional<std::uint32_t> rgb_of(std::string_view text);

} // namespace rollscope::viewer
