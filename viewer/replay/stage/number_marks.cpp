#include "viewer/replay/stage/number_marks.hpp"

#include "engine/base/figures.hpp"
#include "viewer/replay/stage/effects.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

namespace rollscope::viewer {
namespace {

enum class NumberShape : std::uint8_t { none, star, shield, drop, bubble };

constexpr float longest_number_word = 130;
constexpr Rgba block_steel = rgb(0xaeb9cf);

// How it landed. A tick has a drop besides.
NumberShape shape_of(const StageNumber& number) {
    if (number.kind == ImpactKind::critical) return NumberShape::star;
    if (number.kind == ImpactKind::blocked) return NumberShape::shield;
    return number.mark->absorbed ? NumberShape::bubble : NumberShape::none;
}

Rgba colour_of_number(const StageNumber& number, const Looks& looks) {
    switch (number.kind) {
    case ImpactKind::hit: return element_colour(looks, number.mark->element);
    case ImpactKind::critical: return colour::white;
    case ImpactKind::blocked: return block_steel;
    case ImpactKind::heal: return colour::good;
    case ImpactKind::status: return colour_of(number.mark->tone);
    default: return rgb(0xb9c0d4);
    }
}

void draw_number_shape(NumberShape shape, ImVec2 centre, float radius, Rgba colour) {
    std::vector<ImVec2> points;
    switch (shape) {
    case NumberShape::star:
        for (int corner = 0; corner < 16; ++corner) {
            const float angle = static_cast<float>(corner) * std::numbers::pi_v<float> / 8;
            const float reach = corner % 2 == 1 ? 0.42F : corner % 4 == 0 ? 1.15F : 0.85F;
            points.push_back(ImVec2{std::cos(angle), std::sin(angle)} * reach);
        }
        break;
    case NumberShape::shield:
        points = {{0, -1},    {0.85F, -0.7F}, {0.8F, 0.15F},  {0.45F, 0.7F},
                  {0, 1.05F}, {-0.45F, 0.7F}, {-0.8F, 0.15F}, {-0.85F, -0.7F}};
        break;
    case NumberShape::drop:
        points = {{0, -1.1F}, {0.6F, -0.05F},  {0.68F, 0.4F},  {0.45F, 0.82F},
                  {0, 1},     {-0.45F, 0.82F}, {-0.68F, 0.4F}, {-0.6F, -0.05F}};
        break;
    case NumberShape::bubble:
        return canvas().AddCircle(centre, radius * 0.8F, colour, 0, radius * 0.3F);
    case NumberShape::none: return;
    }
    for (ImVec2& point : points) point = centre + point * radius;
    canvas().AddConcavePolyFilled(points.data(), static_cast<int>(points.size()), colour);
}

// The widths of its parts, in pixels.
struct NumberParts {
    std::string text;
    std::string label;
    Font font;
    Font label_font;
    float text_width = 0;
    float label_width = 0;
    float shape_width = 0;
    float drop_width = 0;
    float padding = 0;

    NumberParts(const StageNumber& number, NumberScale scale)
        : text(number.text()), label(number.label()),
          font{scale.line * std::lerp(1.0F, static_cast<float>(number.size()), scale.growth), true},
          label_font{scale.line} {
        const auto bounded = [](std::string_view words, Font in) {
            return std::min(viewer::text_width(words, in), px(longest_number_word));
        };
        text_width = number.amount > 0 ? viewer::text_width(text, font) : bounded(text, font);
        label_width = label.empty() ? 0 : bounded(label, label_font) + px(4);
        shape_width = shape_of(number) == NumberShape::none ? 0 : font.pixels() * 0.78F;
        drop_width = number.mark->tick ? font.pixels() * 0.7F : 0;
        padding = number.kind == ImpactKind::critical ? font.pixels() * 0.14F : 0;
    }
};

std::string tip_of(const StageNumber& number) {
    std::string_view how;
    switch (shape_of(number)) {
    case NumberShape::star: how = "Critical: "; break;
    case NumberShape::shield: how = "Blocked: "; break;
    case NumberShape::bubble: how = "A shield took some or all: "; break;
    case NumberShape::drop:
    case NumberShape::none: break;
    }
    return number.amount == 0
               ? ""
               : fmt::format("{}{}{} of its full HP", number.mark->tick ? "Tick. " : "", how,
                             percent(number.share, 1));
}

} // namespace

ImVec2 size_of_number(const StageNumber& number, NumberScale scale) {
    const NumberParts parts{number, scale};
    return {parts.drop_width + parts.shape_width + parts.text_width + parts.label_width +
                2 * parts.padding,
            std::ceil(parts.font.pixels() * 1.04F + px(1))};
}

void draw_number(StageFrame& stage, Box box, const StageNumber& number, NumberScale scale,
                 double opacity, bool mark_last) {
    const NumberParts parts{number, scale};
    const EventIndex event = number.mark->event;
    const Rgba colour = fade(colour_of_number(number, stage.looks), opacity);
    stage.hotspots.emplace_back(
        fmt::format("number.{}", event), box, [event](Playback& live) { live.inspect(event); },
        tip_of(number));

    const double age = (stage.playback.playhead().time - number.mark->time).count();
    if (number.amount > 0 && age < 0.25)
        fill_glow(box.centre(), box.size() * ImVec2{0.85F, 1.3F},
                  fade(colour, 0.4 * (1 - ease(age, 0, 0.25))));
    const auto cut = [&](float width) {
        return mark_last ? box.cut_right(width) : box.cut_left(width);
    };
    const Box words = box.cut_right(parts.label_width);
    if (!parts.label.empty())
        draw_outlined(words, parts.label, fade(colour::text, 0.9 * opacity), parts.label_font,
                      Align::right);
    if (number.kind == ImpactKind::critical)
        fill(box.inset(0, px(0.5F)), fade(critical_red, opacity), 4);
    box = box.inset(parts.padding, 0);
    if (number.mark->tick)
        draw_number_shape(NumberShape::drop, cut(parts.drop_width).centre(),
                          parts.drop_width * 0.49F, colour);
    const NumberShape shape = shape_of(number);
    draw_number_shape(shape, cut(parts.shape_width).centre(), parts.shape_width * 0.44F,
                      shape == NumberShape::bubble ? fade(colour::shield, opacity) : colour);
    if (number.kind == ImpactKind::critical)
        draw_text(box, parts.text, colour, parts.font, Align::centre);
    else
        draw_outlined(box, parts.text, colour, parts.font, Align::centre);
}

} // namespace rollscope::viewer
