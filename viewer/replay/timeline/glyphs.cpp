#include "viewer/replay/timeline/glyphs.hpp"

namespace rollscope::viewer {
namespace {

constexpr float narrowest_rounded = 16; // a square shape is several times quicker to draw

} // namespace

float mark_radius(float share, float most) {
    constexpr float share_of_largest = 0.3F;
    return std::lerp(std::min(px(1.7F), most), most,
                     std::sqrt(std::clamp(share / share_of_largest, 0.0F, 1.0F)));
}

void draw_hit_glyph(ImpactKind kind, ImVec2 centre, float radius, Rgba element) {
    switch (kind) {
    case ImpactKind::critical: return fill_diamond(centre, radius * 1.35F, colour::critical);
    case ImpactKind::blocked:
        return fill(Box::around(centre, ImVec2{1.8F, 1.8F} * radius), colour::shield);
    case ImpactKind::hit:
        return canvas().AddCircleFilled(centre, radius, element,
                                        radius > 5      ? 14
                                        : radius > 2.5F ? 9
                                                        : 6);
    case ImpactKind::heal:
        radius = std::max(radius, px(2.2F));
        fill(Box::around(centre, ImVec2{2.4F, 0.8F} * radius), colour::good);
        return fill(Box::around(centre, ImVec2{0.8F, 2.4F} * radius), colour::good);
    default: return canvas().AddCircle(centre, px(2.6F), colour::muted, 8, px(1));
    }
}

void draw_tick_glyph(ImVec2 centre, float radius, Rgba colour) {
    fill_arrow(centre, {0, 1}, std::max(radius * 1.2F, px(3)), blend(colour, colour::white, 0.35));
}

void draw_block_shape(Box box, BlockLook look, Rgba side, bool current) {
    const Rgba paint = look == BlockLook::special ? colour_of(Tone::charged) : side;
    if (box.width() < px(narrowest_rounded))
        return fill(box, fade(paint, look == BlockLook::idle ? 0.1 : current ? 0.55 : 0.3));
    if (look == BlockLook::idle) return frame(box, fade(side, current ? 0.9 : 0.3), 3);
    if (look == BlockLook::summon) {
        fill(box, blend(colour::panel, paint, current ? 0.42 : 0.15), 3);
        return draw_dashed(box.point(0, 1), box.max, fade(paint, 0.8));
    }
    fill(box, blend(colour::panel, paint, current ? 0.55 : 0.3), 3);
    if (look == BlockLook::special) frame(box, paint, 3, 1.5F);
}

void draw_status_shape(Box box, Rgba colour, float fullness) {
    if (fullness == 0)
        return fill(box, fade(colour, 0.3), box.width() < px(narrowest_rounded) ? 0 : 4);
    fill(box, fade(colour, 0.2));
    fill({box.point(0, 1 - fullness), box.max}, fade(colour, 0.26));
}

void draw_status_count(ImVec2 centre, std::int64_t count) {
    const Box box = Box::around(centre, {px(18), px(13)});
    fill(box, colour::hovered, 4);
    draw_text(box, "+" + std::to_string(count), colour::text, smallest_font, Align::centre);
}

} // namespace rollscope::viewer
