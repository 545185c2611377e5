// The shapes that the lanes are made of, which the legend shows too.
#pragma once

#include "viewer/model/playback/tracks.hpp"
#include "viewer/ui/draw.hpp"

namespace rollscope::viewer {

constexpr Font smallest_font{10.5F};

// In pixels, up to `most`. A mark's area grows with the share of HP that it stands for.
float mark_radius(float share, float most);

// Each kind has a shape of its own, so colour is not the only sign. A plain hit is its element's.
void draw_hit_glyph(ImpactKind kind, ImVec2 centre, float radius, Rgba element);
void draw_tick_glyph(ImVec2 centre, float radius, Rgba colour);

enum class BlockLook : std::uint8_t { cast, special, summon, idle };
void draw_block_shape(Box box, BlockLook look, Rgba side, bool current = false);

// `fullness` is the share of its most stacks that it has; 0 for a status that does not stack.
void draw_status_shape(Box box, Rgba colour, float fullness);

// How many statuses a fighter has, where they are folded away.
void draw_status_count(ImVec2 centre, std::int64_t count);

} // namespace rollscope::viewer
