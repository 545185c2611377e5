#include "viewer/ui/figure.hpp"

#include <cmath>

namespace rollscope::viewer {
namespace {

// A turn about a joint, counter-clockwise for a figure that faces right, and then a shift.
struct Joint {
    LookPoint pivot;
    double angle = 0;
    LookPoint shift;
    float cosine = static_cast<float>(std::cos(angle));
    float sine = static_cast<float>(std::sin(angle));

    LookPoint operator()(LookPoint p) const {
        const float x = p.x - pivot.x;
        const float y = p.y - pivot.y;
        return {pivot.x + x * cosine - y * sine + shift.x,
                pivot.y + x * sine + y * cosine + shift.y};
    }
};

class Skeleton {
public:
    explicit Skeleton(const Pose& pose) {
        const double strike = std::max(0.0, -pose.swing);
        const double wind = std::max(0.0, pose.swing);
        const double lean = 0.42 * pose.recoil + 0.12 * wind - 0.24 * strike + 0.2 * pose.dodge +
                            0.07 * pose.casting - 0.1 * pose.guard - 0.15 * std::abs(pose.stride);
        const auto sink =
            static_cast<float>(0.7 * pose.breath - 2.5 * strike - 2.5 * pose.guard - 0.7);
        const auto back = static_cast<float>(16 * pose.recoil + 30 * pose.dodge + 2 * pose.guard);
        root_ = {{-8, 0},
                 1.5 * pose.fallen,
                 {static_cast<float>(46 * pose.fallen) - back,
                  static_cast<float>(9 * pose.fallen + 12 * pose.thrown)}};
        torso_ = {{0, 36}, lean, {0, sink}};

        const double arm = 1.5 * wind - 0.85 * strike + 0.55 * pose.casting + 0.65 * pose.guard +
                           0.03 * pose.breath + 0.2 * pose.recoil - 0.9 * pose.fallen;
        const double spread = 0.5 * pose.stride + 0.2 * strike;
        const auto reach = static_cast<float>(9 * pose.casting + 4 * strike);
        joint(Bone::arm) = {{-3, 59}, arm, {reach, 0}};
        joint(Bone::far_arm) = {{8, 60}, 0.5 * pose.casting + 0.4 * pose.recoil + 0.3 * pose.guard};
        joint(Bone::offhand) = {{8, 60}, 0.35 * pose.guard - 0.5 * strike};
        joint(Bone::head) = {{1, 66}, 0.22 * pose.recoil + 0.08 * pose.casting - 0.4 * lean};
        joint(Bone::cape) = {{-6, 66},
                             -0.04 * pose.breath - 0.4 * std::abs(pose.stride) -
                                 0.14 * pose.casting - lean + 0.3 * pose.fallen};
        joint(Bone::far_leg) = {{4, 33}, spread};
        joint(Bone::near_leg) = {{-5, 33}, -spread};
    }

    LookPoint place(Bone bone, LookPoint point) const {
        const bool grounded = bone == Bone::far_leg || bone == Bone::near_leg || bone == Bone::base;
        point = joints_[index(bone)](point);
        return root_(grounded ? point : torso_(point));
    }

private:
    Joint& joint(Bone bone) { return joints_[index(bone)]; }

    Joint root_;
    Joint torso_;
    std::array<Joint, count_of<Bone>> joints_;
};

Rgba colour_of_paint(const Paint& paint, Rgba side) {
    const Rgba base = paint.rgb ? rgb(*paint.rgb) : side;
    return blend(base, paint.shade > 0 ? colour::white : colour::ink, std::abs(paint.shade));
}

bool is_convex(std::span<const ImVec2> clockwise) {
    for (std::size_t i = 0; i < clockwise.size(); ++i) {
        const ImVec2 in = clockwise[i] - clockwise[(i == 0 ? clockwise.size() : i) - 1];
        const ImVec2 out = clockwise[i + 1 == clockwise.size() ? 0 : i + 1] - clockwise[i];
        if (in.x * out.y < in.y * out.x) return false;
    }
    return true;
}

// ImGui smooths the edge of a fill only if its points run clockwise on screen.
void draw_shape(const LookShape& shape, const Footing& footing, const Skeleton& skeleton,
                Rgba colour, double glow) {
    std::vector<ImVec2> points;
    points.reserve(shape.outline.size());
    ImVec2 sum;
    for (const LookPoint point : shape.outline) {
        const LookPoint placed = skeleton.place(shape.bone, point);
        sum += points.emplace_back(footing.at(placed.x, placed.y));
    }
    if (footing.facing < 0) std::ranges::reverse(points);
    const int count = static_cast<int>(points.size());
    if (count < 3) return;
    if (shape.glows && glow > 0) {
        const float reach = footing.unit * static_cast<float>(12 + 14 * glow);
        fill_glow(sum / static_cast<float>(count), {reach, reach}, fade(colour, 0.35 + 0.5 * glow));
    }
    // Cutting a shape into triangles is most of a figure's cost, and a convex one needs none.
    if (is_convex(points))
        canvas().AddConvexPolyFilled(points.data(), count, colour);
    else
        canvas().AddConcavePolyFilled(points.data(), count, colour);
    if (shape.inked)
        canvas().AddPolyline(points.data(), count, blend(colour, colour::ink, 0.78),
                             ImDrawFlags_Closed, std::max(1.0F, footing.unit * 0.75F));
}

} // namespace

void draw_figure(const Look& look, const Footing& footing, const Pose& pose, Rgba side) {
    const auto lying = static_cast<float>(pose.fallen);
    fill_glow(footing.feet, ImVec2{44 + 36 * lying, 9} * footing.unit, fade(rgb(0), 0.85));
    const Skeleton skeleton{pose};
    for (const LookShape& shape : look.shapes) {
        const Rgba lit = blend(colour_of_paint(shape.paint, side), colour::white, 0.6 * pose.flash);
        draw_shape(shape, footing, skeleton, blend(lit, colour::panel, 0.45 * pose.fallen),
                   (0.15 + 0.85 * pose.casting) * (1 - pose.fallen));
    }
}

void draw_portrait(const Look& look, ImVec2 centre, float radius, Side side, double strength) {
    const auto dimmed = [&](Rgba colour) { return blend(colour::panel, colour, strength); };
    canvas().AddCircleFilled(centre, radius, dimmed(blend(colour::well, colour_of(side), 0.28)));
    canvas().AddCircle(centre, radius, dimmed(colour_of(side)), 0, px(1.5F));
    Footing footing{centre, radius / look.portrait_radius, facing_of(side)};
    footing.feet = footing.at(-look.portrait_centre.x, -look.portrait_centre.y);
    const Skeleton still{Pose{}};
    for (const LookShape& shape : look.shapes)
        if (shape.bone == Bone::head || look.whole_portrait)
            draw_shape(shape, footing, still, dimmed(colour_of_paint(shape.paint, colour_of(side))),
                       0);
}

Rgba element_colour(const Looks& looks, const std::string& element) {
    return looks.element_rgb(element).transform(rgb).value_or(colour::text);
}

Rgba status_colour(const Looks& looks, Tone tone, const std::string& element) {
    const bool elemental = tone == Tone::neutral && !element.empty();
    return elemental ? element_colour(looks, element) : colour_of(tone);
}

} // namespace rollscope::viewer
