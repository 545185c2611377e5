#include "viewer/ui/figure.hpp"

#include "engine/base/text.hpp"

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
    Skeleton(const Pose& pose, const Look& look) {
        const Joints& pivots = look.joints;
        const double toppled = look.slumps ? 0 : pose.fallen;
        slumped_ = static_cast<float>(pose.fallen - toppled);
        const double strike = std::max(0.0, -pose.swing);
        const double wind = std::max(0.0, pose.swing);
        const double lean = 0.42 * pose.recoil + 0.12 * wind - 0.24 * strike + 0.2 * pose.dodge +
                            0.07 * pose.casting - 0.1 * pose.guard - 0.15 * std::abs(pose.stride);
        const auto sink =
            static_cast<float>(0.7 * pose.breath - 2.5 * strike - 2.5 * pose.guard - 0.7);
        const auto back = static_cast<float>(16 * pose.recoil + 30 * pose.dodge + 2 * pose.guard);
        root_ = {{-8, 0},
                 1.5 * toppled,
                 {static_cast<float>(46 * toppled) - back,
                  static_cast<float>(9 * toppled + 12 * pose.thrown)}};
        torso_ = {pivots[index(Bone::body)], lean, {0, sink}};

        const double arm = 1.5 * wind - 0.85 * strike + 0.55 * pose.casting + 0.65 * pose.guard +
                           0.03 * pose.breath + 0.2 * pose.recoil - 0.9 * pose.fallen;
        const double spread = 0.5 * pose.stride + 0.2 * strike;
        const auto reach = static_cast<float>(9 * pose.casting + 4 * strike);
        const auto turn = [&](Bone bone, double angle, LookPoint shift = {}) {
            joints_[index(bone)] = {pivots[index(bone)], angle, shift};
        };
        turn(Bone::arm, arm, {reach, 0});
        turn(Bone::far_arm, 0.5 * pose.casting + 0.4 * pose.recoil + 0.3 * pose.guard);
        turn(Bone::offhand, 0.35 * pose.guard - 0.5 * strike);
        turn(Bone::head, 0.22 * pose.recoil + 0.08 * pose.casting - 0.4 * lean - 0.35 * slumped_);
        turn(Bone::cape, -0.04 * pose.breath - 0.4 * std::abs(pose.stride) - 0.14 * pose.casting -
                             lean + 0.3 * pose.fallen);
        turn(Bone::far_leg, spread);
        turn(Bone::near_leg, -spread);
    }

    LookPoint place(Bone bone, LookPoint point) const {
        if (bone == Bone::floor) return point;
        const bool grounded = bone == Bone::far_leg || bone == Bone::near_leg || bone == Bone::base;
        point = joints_[index(bone)](point);
        if (!grounded) point = torso_(point);
        return root_({point.x * (1 + 0.15F * slumped_), point.y * (1 - 0.62F * slumped_)});
    }

private:
    float slumped_ = 0;
    Joint root_;
    Joint torso_;
    std::array<Joint, count_of<Bone>> joints_;
};

const Skeleton& at_rest() {
    static const Skeleton still{Pose{}, Look{}};
    return still;
}

Rgba colour_of_paint(const Paint& paint, Rgba side) {
    const Rgba base = paint.rgb ? rgb(*paint.rgb) : side;
    return blend(base, paint.shade > 0 ? colour::white : colour::ink, std::abs(paint.shade));
}

// Draws the shapes of one figure. They come bone by bone, and a bone is placed once.
class ShapePainter {
public:
    ShapePainter(const Footing& footing, const Skeleton& skeleton)
        : footing_(footing), skeleton_(skeleton) {
        constexpr std::size_t usual_points = 64;
        points_.reserve(usual_points);
    }

    void draw(const LookShape& shape, Rgba colour, double glow) {
        trace(shape);
        const int count = static_cast<int>(points_.size());
        if (count < 3) return;
        if (shape.glows && glow > 0) {
            const float reach = footing_.unit * static_cast<float>(12 + 14 * glow);
            fill_glow(std::ranges::fold_left(points_, ImVec2{},
                                             [](ImVec2 sum, ImVec2 point) { return sum + point; }) /
                          static_cast<float>(count),
                      {reach, reach}, fade(colour, 0.35 + 0.5 * glow));
        }
        // Ink covers the edge of a fill, which then needs no smoothing of its own.
        const ImDrawListFlags flags = list_.Flags;
        if (shape.inked) list_.Flags &= ~ImDrawListFlags_AntiAliasedFill;
        if (shape.convex)
            list_.AddConvexPolyFilled(points_.data(), count, colour);
        else if (shape.inked)
            fill_triangles(triangles_of(shape), colour);
        else
            list_.AddConcavePolyFilled(points_.data(), count, colour);
        list_.Flags = flags;
        if (shape.inked)
            list_.AddPolyline(points_.data(), count, blend(colour, colour::ink, 0.78),
                              ImDrawFlags_Closed, std::max(1.0F, footing_.unit * 0.75F));
    }

private:
    // A point is left out if it makes no difference at this size.
    bool shows(const LookShape& shape, std::size_t point) const {
        constexpr float least_relief = 0.3F; // in pixels
        return shape.relief[point] * footing_.unit > least_relief;
    }

    // As positions among the points of a figure that faces right. Cutting a shape up takes many
    // times as long as drawing it.
    const std::vector<std::uint16_t>& triangles_of(const LookShape& shape) const {
        const auto [found, is_new] = shape.triangles.try_emplace(points_.size());
        if (!is_new) return found->second;
        std::vector<ImVec2> upright;
        for (std::size_t i = 0; i < shape.outline.size(); ++i)
            if (shows(shape, i)) upright.emplace_back(shape.outline[i].x, -shape.outline[i].y);
        ImDrawList scratch{ImGui::GetDrawListSharedData()};
        scratch._ResetForNewFrame();
        scratch.Flags = ImDrawListFlags_None;
        scratch.AddConcavePolyFilled(upright.data(), static_cast<int>(upright.size()),
                                     colour::white);
        for (const ImDrawIdx corner : scratch.IdxBuffer)
            found->second.push_back(static_cast<std::uint16_t>(corner));
        return found->second;
    }

    void fill_triangles(std::span<const std::uint16_t> corners, Rgba colour) {
        list_.PrimReserve(static_cast<int>(corners.size()), static_cast<int>(points_.size()));
        const std::size_t first = list_._VtxCurrentIdx;
        const std::size_t last = first + points_.size() - 1;
        for (const std::uint16_t corner : corners)
            list_.PrimWriteIdx(
                static_cast<ImDrawIdx>(footing_.facing < 0 ? last - corner : first + corner));
        const ImVec2 uv = ImGui::GetFontTexUvWhitePixel();
        for (const ImVec2 point : points_) list_.PrimWriteVtx(point, uv, colour);
    }

    // Clockwise on screen, as ImGui needs it to smooth an edge.
    void trace(const LookShape& shape) {
        if (std::exchange(bone_, shape.bone) != shape.bone) {
            const auto on_screen = [&](LookPoint point) {
                const LookPoint placed = skeleton_.place(shape.bone, point);
                return footing_.at(placed.x, placed.y);
            };
            origin_ = on_screen({0, 0});
            forward_ = (on_screen({100, 0}) - origin_) / 100;
            up_ = (on_screen({0, 100}) - origin_) / 100;
        }
        points_.clear();
        for (std::size_t i = 0; i < shape.outline.size(); ++i)
            if (shows(shape, i))
                points_.push_back(origin_ + forward_ * shape.outline[i].x +
                                  up_ * shape.outline[i].y);
        if (footing_.facing < 0) std::ranges::reverse(points_);
    }

    const Footing& footing_;
    const Skeleton& skeleton_;
    ImDrawList& list_ = canvas();
    std::optional<Bone> bone_;
    ImVec2 origin_;
    ImVec2 forward_;
    ImVec2 up_;
    std::vector<ImVec2> points_;
};

} // namespace

void draw_figure(const Look& look, const Footing& footing, const Pose& pose, Rgba side) {
    const auto lying = static_cast<float>(pose.fallen);
    fill_glow(footing.feet, ImVec2{44 + 36 * lying, 9} * footing.unit, fade(rgb(0), 0.85));
    const Skeleton skeleton{pose, look};
    ShapePainter painter{footing, skeleton};
    for (const LookShape& shape : look.shapes) {
        const Rgba lit = blend(colour_of_paint(shape.paint, side), colour::white, 0.6 * pose.flash);
        painter.draw(shape, blend(lit, colour::panel, 0.45 * std::max(pose.fallen, pose.dimmed)),
                     (0.15 + 0.85 * pose.casting) * (1 - pose.fallen));
    }
}

void draw_still(const Look& look, const Footing& footing, Rgba side) {
    ShapePainter painter{footing, at_rest()};
    for (const LookShape& shape : look.shapes)
        painter.draw(shape, colour_of_paint(shape.paint, side), 0);
}

void draw_framed_figure(const Look& look, Box box, Side side) {
    fill(box, blend(colour::well, colour_of(side), 0.13), 8);
    const Clip clip{box};
    const float unit = box.height() / std::max(128.0F, look.height * 1.1F);
    draw_figure(look, {box.point(0.5F, 0.95F), unit, facing_of(side)}, {}, colour_of(side));
}

void draw_portrait(const Look& look, ImVec2 centre, float radius, Side side, double strength) {
    const auto dimmed = [&](Rgba colour) { return blend(colour::panel, colour, strength); };
    canvas().AddCircleFilled(centre, radius, dimmed(blend(colour::well, colour_of(side), 0.28)));
    canvas().AddCircle(centre, radius, dimmed(colour_of(side)), 0, px(1.5F));
    Footing footing{centre, radius / look.portrait_radius, facing_of(side)};
    footing.feet = footing.at(-look.portrait_centre.x, -look.portrait_centre.y);
    ShapePainter painter{footing, at_rest()};
    for (const LookShape& shape : look.shapes)
        if (look.in_portrait(shape.bone))
            painter.draw(shape, dimmed(colour_of_paint(shape.paint, colour_of(side))), 0);
}

Rgba element_colour(const Looks& looks, const std::string& element) {
    if (element.empty() || element == "none") return colour::text;
    if (const auto known = looks.element_rgb(element)) return rgb(*known);
    const std::string name = folded(element);
    if (const auto known = looks.element_rgb(name)) return rgb(*known);
    // Any other has a hue of its own, the same in every fight, and pale enough to be read.
    unsigned hue = 0;
    for (const char letter : name) hue = (hue * 31 + static_cast<unsigned char>(letter)) % 359;
    return ImColor::HSV(static_cast<float>(hue) / 359, 0.5F, 1);
}

Rgba status_colour(const Looks& looks, Tone tone, const std::string& element) {
    const bool elemental = tone == Tone::neutral && !element.empty();
    return elemental ? element_colour(looks, element) : colour_of(tone);
}

} // namespace rollscope::viewer
