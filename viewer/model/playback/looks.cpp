#include "viewer/model/playback/looks.hpp"

#include "engine/formats/assets.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/paths.hpp"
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

std::optional<std::uint32_t> rgb_of(std::string_view text) {
    std::uint32_t rgb = 0;
    if (text.size() != 7 || text[0] != '#') return std::nullopt;
    const auto [end, error] = std::from_chars(&text[1], text.data() + text.size(), rgb, 16);
    return end == text.data() + text.size() ? std::optional{rgb} : std::nullopt;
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

Look look_of(const Value& written, const Value& all, Problems& problems) {
    static const Field described = shape_field();
    Look look;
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
            look.shapes.push_back({shape["bone"].choice<Bone>(),
                                   {rgb, static_cast<float>(shape["shade"].number())},
                                   outline_of(shape),
                                   shape["ink"].flag(),
                                   shape["glow"].flag()});
        }
    }
    for (LookShape& shape : look.shapes) {
        measure(shape);
        for (const LookPoint point : shape.outline) look.height = std::max(look.height, point.y);
    }
    std::ranges::stable_sort(look.shapes, {}, &LookShape::bone);
    for (const std::string_view key : {"head", "portrait"}) {
        const auto circle = numbers_of(written[key]);
        if (circle.size() != 3 || circle[2] <= 0) continue;
        look.whole_portrait = key == "portrait";
        look.portrait_centre = {circle[0], circle[1]};
        look.portrait_radius = circle[2];
    }
    return look;
}

} // namespace

Checked<Looks> Looks::load() {
    const auto folder = data_dir() / "assets" / "looks";
    Value all = Value::Table{};
    for (const auto& file : files_in(folder, ".toml")) {
        const auto part = read_asset(file);
        if (!part) return std::unexpected{part.error()};
        all.overlay(*part);
    }
    Looks looks;
    Problems problems;
    for (const auto& [key, written] : all["looks"].members())
        looks.looks_[key] = look_of(written, all, problems);
    for (const auto& [key, written] : all["grounds"].members())
        looks.grounds_[key] = look_of(written, all, problems);
    for (const auto& [key, colour] : all["elements"].members())
        if (const auto rgb = rgb_of(colour.text())) looks.elements_[key] = *rgb;
    if (!looks.has("plain"))
        problems.emplace_back(Origin::named(folder.string()), "the looks are missing");
    if (!problems.empty()) return std::unexpected{std::move(problems)};
    return looks;
}

const Look& Looks::operator[](const std::string& key) const {
    return looks_.at(has(key) ? key : "plain");
}

const Look* Looks::ground(const std::string& status) const {
    const auto found = grounds_.find(status);
    return found == grounds_.end() ? nullptr : &found->second;
}

std::optional<std::uint32_t> Looks::element_rgb(const std::string& element) const {
    const auto found = elements_.find(element);
    return found == elements_.end() ? std::nullopt : std::optional{found->second};
}

} // namespace rollscope::viewer
