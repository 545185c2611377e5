// The vector figures of fighters and the colours of elements, as assets/looks describes them.
#pragma once

#include "engine/base/value.hpp"

#include <map>

namespace rollscope::viewer {

// In the order of drawing. `base` stays on the ground; the others move with the pose.
enum class Bone : std::uint8_t { cape, far_arm, far_leg, near_leg, base, body, head, offhand, arm };
constexpr auto names_of(Bone) {
    return names("cape", "far-arm", "far-leg", "near-leg", "base", "body", "head", "offhand",
                 "arm");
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

struct Look {
    std::vector<LookShape> shapes;
    float height = 0;

    // A portrait shows the head, or the whole of a creature whose look frames it.
    bool whole_portrait = false;
    LookPoint portrait_centre{0, 84};
    float portrait_radius = 29;
};

class Looks {
public:
    static Checked<Looks> load();

    // The look called "plain" stands in for one that is not known.
    const Look& operator[](const std::string& key) const;
    bool has(const std::string& key) const { return looks_.contains(key); }

    // What stands on each cell that a status lies on, such as a flame. Null for one that has none.
    const Look* ground(const std::string& status) const;

    std::optional<std::uint32_t> element_rgb(const std::string& element) const;

private:
    std::map<std::string, Look> looks_;
    std::map<std::string, Look> grounds_;
    std::map<std::string, std::uint32_t> elements_;
};

} // namespace rollscope::viewer
