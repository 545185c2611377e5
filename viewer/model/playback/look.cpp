#include "viewer/model/playback/look.hpp"

#include "engine/schema/checker.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <numbers>
#include <ranges>

namespace rollscope::viewer {
namespace {

constexpr float pi = std::numbers::pi_v<float>;
constexpr float always_drawn = std::numeric_limits<float>::infinity();

Field shape_field() {
    using namespace field;
    const auto numbers = [](const char* key, std::size_t min, std::size_t max) {
        return list(key, key, number("", "", -500, 500), min, max).if_given();
    };
    return record("", "Shape",
                  {choice<Bone>("bone", "Bone"), text("fill", "Fill"),
                   number("shade", "Shade", -1, 1).or_else(0), flag("ink", "Ink", true),
                   flag("glow", "Glow", false), numbers("polygon", 6, 200), numbers("blob", 6, 200),
                   numbers("oval", 3, 4), numbers("limb", 6, 6)});
}

std::vector<float> numbers_of(const Value& list) {
    std::vector<float> numbers;
    for (const Value& item : list.items()) numbers.push_back(static_cast<float>(item.number()));
    return numbers;
}

std::vector<LookPoint> points_of(const Value& list) {
    const auto numbers = numbers_of(list);
    std::vector<LookPoint> points;
    for (std::size_t i = 0; i + 1 < numbers.size(); i += 2)
        points.push_back({numbers[i], numbers[i + 1]});
    return points;
}

// Chaikin's corner cutting.
std::vector<LookPoint> rounded(const std::vector<LookPoint>& corners) {
    std::vector<LookPoint> cut;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const LookPoint a = corners[i];
        const LookPoint b = corners[(i + 1) % corners.size()];
        for (const float t : {0.25F, 0.75F})
            cut.push_back({std::lerp(a.x, b.x, t), std::lerp(a.y, b.y, t)});
    }
    return cut;
}

void add_arc(std::vector<LookPoint>& points, LookPoint centre, LookPoint radius, float from,
             float to, int steps) {
    for (int i = 0; i < steps; ++i) {
        const float angle =
            std::lerp(from, to, static_cast<float>(i) / static_cast<float>(steps - 1));
        points.push_back(
            {centre.x + radius.x * std::cos(angle), centre.y + radius.y * std::sin(angle)});
    }
}

std::vector<LookPoint> outline_of(const Value& shape) {
    std::vector<LookPoint> points = points_of(shape["polygon"]);
    if (!shape["blob"].is_null()) points = rounded(rounded(points_of(shape["blob"])));
    if (const auto n = numbers_of(shape["oval"]); !n.empty())
        add_arc(points, {n[0], n[1]}, {n[2], n.back()}, 0, 2 * pi * 23 / 24, 24);
    if (const auto n = numbers_of(shape["limb"]); !n.empty()) {
        const float across = std::atan2(n[4] - n[1], n[3] - n[0]) + pi / 2;
        add_arc(points, {n[0], n[1]}, {n[2], n[2]}, across, across + pi, 8);
        add_arc(points, {n[3], n[4]}, {n[5], n[5]}, across + pi, across + 2 * pi, 8);
    }
    float area = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const LookPoint next = points[(i + 1) % points.size()];
        area += points[i].x * next.y - next.x * points[i].y;
    }
    if (area > 0) std::ranges::reverse(points);
    return points;
}

// To the left of the way from `from` to `to`, times the length of that way.
float offset_of(LookPoint point, LookPoint from, LookPoint to) {
    return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

// As Douglas and Peucker simplify a line. `last` may be one past the end, for the first point.
void measure_relief(LookShape& shape, std::size_t first, std::size_t last, float at_most) {
    if (last - first < 2) return;
    const LookPoint from = shape.outline[first];
    const LookPoint to = shape.outline[last % shape.outline.size()];
    const auto offset = [&](std::size_t i) {
        return std::abs(offset_of(shape.outline[i], from, to));
    };
    const std::size_t farthest = std::ranges::max(std::views::iota(first + 1, last), {}, offset);
    const float relief = std::min(
        at_most, offset(farthest) / std::max(0.001F, std::hypot(to.x - from.x, to.y - from.y)));
    if (at_most != always_drawn) shape.relief[farthest] = relief;
    measure_relief(shape, first, farthest, relief);
    measure_relief(shape, farthest, last, relief);
}

// However small it is drawn, a shape keeps four points.
void measure(LookShape& shape) {
    const std::vector<LookPoint>& points = shape.outline;
    const std::size_t count = points.size();
    shape.relief.assign(count, always_drawn);
    measure_relief(shape, 0, count / 2, always_drawn);
    measure_relief(shape, count / 2, count, always_drawn);
    shape.convex = std::ranges::all_of(std::views::iota(0UZ, count), [&](std::size_t i) {
        return offset_of(points[(i + 2) % count], points[i], points[(i + 1) % count]) <= 0.001F;
    });
}

// `written` on top of the looks that it is `like`: parts add up, and any other key replaces.
Value with_ancestors(const Value& written, const Value& all, Problems& problems) {
    constexpr std::size_t longest_line = 8;
    std::vector<const Value*> line{&written};
    while (!(*line.back())["like"].is_null()) {
        const Value& like = (*line.back())["like"];
        const Value& parent = all["looks"][like.text()];
        if (parent.is_null() || line.size() == longest_line) {
            problems.emplace_back(like.origin(), parent.is_null()
                                                     ? "no such look: " + like.text()
                                                     : "too many looks build on one another");
            break;
        }
        line.push_back(&parent);
    }
    Value whole = Value::Table{};
    Value::List parts;
    for (const Value* look : line | std::views::reverse) {
        whole.overlay(*look);
        const auto own = (*look)["parts"].items();
        parts.insert(parts.end(), own.begin(), own.end());
    }
    whole.set("parts", std::move(parts));
    return whole;
}

// Takes what is drawn for a bone's usual joint to where one look has that joint.
struct Mount {
    LookPoint usual;
    LookPoint joint;
    float scale = 1;

    LookPoint operator()(LookPoint point) const {
        return {joint.x + (point.x - usual.x) * scale, joint.y + (point.y - usual.y) * scale};
    }
};

using Mounts = std::array<Mount, count_of<Bone>>;

Mounts mounts_of(const Value& written, Problems& problems) {
    const Value& given = written["size"];
    const float size = given.is_null() ? 1 : static_cast<float>(given.number());
    if (size <= 0) problems.emplace_back(given.origin(), "a size is a number above 0");
    Mounts mounts;
    for (std::size_t bone = 0; bone < mounts.size(); ++bone) {
        const LookPoint usual = usual_joints[bone];
        mounts[bone] = {usual, {usual.x * size, usual.y * size}, size};
    }
    mounts[index(Bone::floor)].scale = 1;
    for (const auto& [name, place] : written["joints"].members()) {
        const auto bone = from_name<Bone>(name);
        const auto n = numbers_of(place);
        if (!bone || n.size() != 3 || n[2] <= 0) {
            problems.emplace_back(place.origin(), "a joint is a bone with [x, y, scale]: " + name);
            continue;
        }
        Mount& mount = mounts[index(*bone)];
        mount = {mount.usual, {n[0] * size, n[1] * size}, n[2] * size};
    }
    return mounts;
}

std::vector<LookShape> shapes_of(const Value& written, const Value& all, Problems& problems) {
    static const Field described = shape_field();
    std::vector<LookShape> made;
    for (const Value& part : written["parts"].items()) {
        const Value& shapes = all["parts"][part.text()];
        if (shapes.is_null()) problems.emplace_back(part.origin(), "no such part: " + part.text());
        for (const Value& unchecked : shapes.items()) {
            const Value shape = check(unchecked, described, part.text(), {}, problems);
            const std::string& fill = shape["fill"].text();
            const Value& own = written["colours"][fill];
            const auto rgb = rgb_of((own.is_null() ? all["colours"][fill] : own).text());
            if (!rgb && fill != "side")
                problems.emplace_back(shape.origin(), "no such colour: " + fill);
            made.push_back({shape["bone"].choice<Bone>(),
                            {rgb, static_cast<float>(shape["shade"].number())},
                            outline_of(shape),
                            shape["ink"].flag(),
                            shape["glow"].flag()});
        }
    }
    std::ranges::stable_sort(made, {}, &LookShape::bone);
    return made;
}

// The tips of horns and wings may stand a little out of the disc, which leaves more for the face.
void fit_portrait(Look& look) {
    constexpr float share_inside = 0.92F;
    std::vector<LookPoint> points;
    for (const LookShape& shape : look.shapes)
        if (look.in_portrait(shape.bone))
            points.insert(points.end(), shape.outline.begin(), shape.outline.end());
    if (points.empty()) return;
    const auto [left, right] = std::ranges::minmax(points, {}, &LookPoint::x);
    const auto [low, high] = std::ranges::minmax(points, {}, &LookPoint::y);
    const LookPoint centre{(left.x + right.x) / 2, (low.y + high.y) / 2};
    float farthest = 1;
    for (const LookPoint point : points)
        farthest = std::max(farthest, std::hypot(point.x - centre.x, point.y - centre.y));
    look.portrait_centre = centre;
    look.portrait_radius = std::max(share_inside * farthest, look.portrait_radius * 0.8F);
}

void frame_portrait(Look& look, const Value& written, const Mounts& mounts, Problems& problems) {
    const Value& portrait = written["portrait"];
    const auto circle = numbers_of(portrait.is_null() ? written["head"] : portrait);
    look.whole_portrait = portrait.is_list() || portrait.text() == "whole";
    if (circle.size() == 3 && circle[2] > 0) {
        look.portrait_centre = {circle[0], circle[1]};
        look.portrait_radius = circle[2];
    }
    const Mount& mount = mounts[index(look.whole_portrait ? Bone::body : Bone::head)];
    look.portrait_centre = mount(look.portrait_centre);
    look.portrait_radius *= mount.scale;
    if (!portrait.is_text()) return;
    if (!look.whole_portrait && portrait.text() != "head")
        problems.emplace_back(portrait.origin(), R"(a portrait is "head", "whole" or a circle)");
    fit_portrait(look);
}

} // namespace

std::optional<std::uint32_t> rgb_of(std::string_view text) {
    std::uint32_t rgb = 0;
    if (text.size() != 7 || text[0] != '#') return std::nullopt;
    const auto [end, error] = std::from_chars(&text[1], text.data() + text.size(), rgb, 16);
    return end == text.data() + text.size() ? std::optional{rgb} : std::nullopt;
}

Checked<Look> make_look(const Value& written, const Value& all) {
    Problems problems;
    const Value whole = with_ancestors(written, all, problems);
    const Mounts mounts = mounts_of(whole, problems);
    Look look{.shapes = shapes_of(whole, all, problems), .slumps = whole["slumps"].flag()};
    std::ranges::transform(mounts, look.joints.begin(), &Mount::joint);
    for (LookShape& shape : look.shapes) {
        for (LookPoint& point : shape.outline) {
            point = mounts[index(shape.bone)](point);
            look.height = std::max(look.height, point.y);
        }
        measure(shape);
    }
    frame_portrait(look, whole, mounts, problems);
    if (!problems.empty()) return std::unexpected{std::move(problems)};
    return look;
}

} // namespace rollscope::viewer
