// Colours, fonts and the scale of the interface.
#pragma once

#include "engine/timeline/header.hpp"

#include <imgui.h>

namespace rollscope::viewer {

using Rgba = ImU32;

constexpr Rgba rgb(std::uint32_t hex) {
    return IM_COL32(hex >> 16 & 0xFF, hex >> 8 & 0xFF, hex & 0xFF, 0xFF);
}

namespace colour {
constexpr Rgba window = rgb(0x0c0e14);
constexpr Rgba panel = rgb(0x161923);
constexpr Rgba well = rgb(0x0e1017);
constexpr Rgba raised = rgb(0x252a3a);
constexpr Rgba hovered = rgb(0x323950);
constexpr Rgba line = rgb(0x2a3043);
constexpr Rgba selected = rgb(0x2c3558);
constexpr Rgba text = rgb(0xe6e9f2);
constexpr Rgba muted = rgb(0x949cb3);
constexpr Rgba faint = rgb(0x626a82);
constexpr Rgba ink = rgb(0x11121b);
constexpr Rgba white = rgb(0xffffff);
constexpr Rgba accent = rgb(0x5ba7ff);
constexpr Rgba left = rgb(0xff9a52);
constexpr Rgba right = rgb(0x5ba7ff);
constexpr Rgba critical = rgb(0xffd45e);
constexpr Rgba good = rgb(0x62d99a);
constexpr Rgba bad = rgb(0xff6f6f);
constexpr Rgba status = rgb(0xb992ff);
constexpr Rgba shield = rgb(0x8fe3ee);
} // namespace colour

Rgba fade(Rgba colour, double opacity);
Rgba blend(Rgba from, Rgba to, double share);
Rgba colour_of(Side side);
Rgba colour_of(Outcome outcome);
Rgba colour_of(Tone tone);
Rgba colour_of(Basis basis);

// A length of the interface in pixels, at the current scale.
float px(float units);

struct Font {
    float size = 15; // in units of the interface
    bool bold = false;

    ImFont* face() const;
    float pixels() const;
};

namespace font {
constexpr Font body{15};
constexpr Font strong{15, true};
constexpr Font small{13};
constexpr Font label{12, true};
constexpr Font tiny{11.5F};
constexpr Font title{18, true};
} // namespace font

Checked<void> load_fonts();
void apply_theme(float scale);

} // namespace rollscope::viewer
