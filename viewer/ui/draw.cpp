#include "viewer/ui/draw.hpp"

#include "engine/base/text.hpp"

#include <cmath>
#include <numbers>

namespace rollscope::viewer {
namespace {

struct PlacedText {
    std::string shown; // empty if not a letter fits
    ImVec2 corner;
};

PlacedText placed_text(Box box, std::string_view text, Font font, Align align) {
    std::string shown = printable(text);
    float width = text_width(shown, font);
    if (width > box.width() + 1) {
        const float room = box.width() - text_width("…", font);
        if (room < font.pixels()) return {};
        const char* cut = nullptr;
        font.face()->CalcTextSizeA(font.pixels(), room, 0, shown.data(),
                                   shown.data() + shown.size(), &cut);
        shown = std::string{trimmed({shown.data(), cut})} + "…";
        width = text_width(shown, font);
    }
    const float share_before = align == Align::left ? 0 : align == Align::centre ? 0.5F : 1;
    const float spare = (box.width() - width) * share_before;
    return {std::move(shown),
            {std::round(box.min.x + spare), std::round(box.centre().y - font.pixels() / 2)}};
}

} // namespace

ImDrawList& canvas() { return *ImGui::GetWindowDrawList(); }

float text_width(std::string_view text, Font font) {
    if (text.empty()) return 0;
    const ImVec2 size = font.face()->CalcTextSizeA(font.pixels(), FLT_MAX, 0, text.data(),
                                                   text.data() + text.size());
    return std::ceil(size.x);
}

void draw_text(Box box, std::string_view text, Rgba colour, Font font, Align align) {
    const auto [shown, corner] = placed_text(box, text, font, align);
    canvas().AddText(font.face(), font.pixels(), corner, colour, shown.c_str());
}

void draw_slanted(ImVec2 foot, float length, std::string_view text, Rgba colour, Font font) {
    constexpr float cosine = 0.6F;
    constexpr float sine = 0.8F;
    // Letters are clipped where they stand before they are turned, so that is put off until after.
    const ImVec2 least = canvas().GetClipRectMin();
    const ImVec2 most = canvas().GetClipRectMax();
    canvas().PushClipRect({0, 0}, ImGui::GetIO().DisplaySize + ImVec2{length, 0});
    const int first = canvas().VtxBuffer.Size;
    draw_text(Box::at(foot - ImVec2{0, font.pixels() / 2}, {length, font.pixels()}), text, colour,
              font);
    for (ImDrawVert& vertex :
         std::span{canvas().VtxBuffer.begin() + first, canvas().VtxBuffer.end()}) {
        const ImVec2 from = vertex.pos - foot;
        vertex.pos =
            foot + ImVec2{from.x * cosine + from.y * sine, from.y * cosine - from.x * sine};
    }
    if (canvas().VtxBuffer.Size > first)
        canvas().CmdBuffer.back().ClipRect = {least.x, least.y, most.x, most.y};
    canvas().PopClipRect();
}

void draw_outlined(Box box, std::string_view text, Rgba colour, Font font, Align align) {
    const float edge = std::max(1.0F, std::round(font.pixels() / 18));
    const double opacity = (colour >> IM_COL32_A_SHIFT) / 255.0;
    const PlacedText placed = placed_text(box, text, font, align);
    const auto draw = [&](ImVec2 offset, Rgba ink) {
        canvas().AddText(font.face(), font.pixels(), placed.corner + offset, ink,
                         placed.shown.c_str());
    };
    for (const ImVec2 offset : {ImVec2{-edge, 0}, {edge, 0}, {0, -edge}, {0, edge}})
        draw(offset, fade(colour::ink, opacity * opacity * 0.8));
    draw({}, colour);
}

void fill(Box box, Rgba colour, float rounding) {
    if (box.width() > 0) canvas().AddRectFilled(box.min, box.max, colour, px(rounding));
}

void frame(Box box, Rgba colour, float rounding, float thickness) {
    canvas().AddRect(box.min, box.max, colour, px(rounding), 0, px(thickness));
}

void fill_gradient(Box box, Rgba top, Rgba bottom) {
    canvas().AddRectFilledMultiColor(box.min, box.max, top, top, bottom, bottom);
}

// Two rings, so that the light falls off faster near the centre, as a real glow does.
void fill_glow(ImVec2 centre, ImVec2 radius, Rgba colour) {
    constexpr int spokes = 28;
    static const auto ways = [] {
        std::array<ImVec2, spokes> made;
        for (int i = 0; i < spokes; ++i) {
            const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(i) / spokes;
            made[i] = {std::cos(angle), std::sin(angle)};
        }
        return made;
    }();
    if (colour >> IM_COL32_A_SHIFT == 0) return;
    const Rgba halfway = fade(colour, 0.3);
    const Rgba edge = fade(colour, 0);
    ImDrawList& list = canvas();
    list.PrimReserve(spokes * 9, 1 + spokes * 2);
    const auto first = list._VtxCurrentIdx;
    const ImVec2 uv = ImGui::GetFontTexUvWhitePixel();
    list.PrimWriteVtx(centre, uv, colour);
    for (unsigned i = 0; i < spokes; ++i) {
        const ImVec2 reach = radius * ways[i];
        list.PrimWriteVtx(centre + reach * 0.5F, uv, halfway);
        list.PrimWriteVtx(centre + reach, uv, edge);
        const unsigned here = 1 + 2 * i;
        const unsigned next = 1 + 2 * ((i + 1) % spokes);
        for (const unsigned vertex :
             {0U, here, next, here, here + 1, next + 1, here, next + 1, next})
            list.PrimWriteIdx(static_cast<ImDrawIdx>(first + vertex));
    }
}

void fill_diamond(ImVec2 centre, float radius, Rgba colour) {
    canvas().AddNgonFilled(centre, radius, colour, 4);
}

// Dashes keep their place on the screen, so that short pieces of one line join up.
void draw_dashed(ImVec2 from, ImVec2 to, Rgba colour, float thickness) {
    const int axis = std::abs(to.x - from.x) >= std::abs(to.y - from.y) ? 0 : 1;
    if (from[axis] > to[axis]) std::swap(from, to);
    const float length = to[axis] - from[axis];
    const float period = px(7);
    const auto point = [&](float along) {
        return from + (to - from) * std::clamp((along - from[axis]) / length, 0.0F, 1.0F);
    };
    const bool slants = from[1 - axis] != to[1 - axis];
    ImVec2 width;
    width[1 - axis] = std::max(1.0F, std::round(px(thickness)));
    // Only the dashes in view are drawn: a zoomed chart's line can be millions of pixels long.
    const float first = std::max(from[axis], canvas().GetClipRectMin()[axis]);
    const float last = std::min(to[axis], canvas().GetClipRectMax()[axis]);
    if (length <= 0 || first >= last) return;
    for (auto dash = static_cast<int>(std::floor(first / period));
         static_cast<float>(dash) * period < last; ++dash) {
        const float start = static_cast<float>(dash) * period;
        const float end = start + period * 0.55F;
        if (end <= from[axis]) continue;
        if (slants)
            canvas().AddLine(point(start), point(end), colour, px(thickness));
        else // many times quicker
            canvas().AddRectFilled(point(start), point(end) + width, colour);
    }
}

void fill_arrow(ImVec2 centre, ImVec2 direction, float radius, Rgba colour) {
    const ImVec2 along = direction * radius;
    const ImVec2 across{-along.y, along.x};
    canvas().AddTriangleFilled(centre + along * 0.85F, centre - along * 0.75F + across,
                               centre - along * 0.75F - across, colour);
}

} // namespace rollscope::viewer
