// The small chips of the stage: a fighter's statuses, and battlefield effects.
#pragma once

#include "viewer/replay/stage/stage_frame.hpp"

namespace rollscope::viewer {

constexpr Font chip_font{11.5F};

struct ChipPlace {
    Box box;
    std::string text;
    const HeldStatus* held = nullptr; // none for the last chip, which counts those left out
    const Card* card = nullptr;
    std::string left_out;
};

// In rows of that height. Those that do not fit are counted in a last chip, which lists them.
std::vector<ChipPlace> place_chips(const Playback& playback, Box box, float height, FighterId id);
void draw_chips(StageFrame& stage, std::span<const ChipPlace> chips, FighterId id);

float small_chip_width(std::string_view text);
void draw_small_chip(Box box, std::string_view text, Rgba colour, double glow);

// The latest event so far that `wanted` accepts.
void inspect_latest(Playback& playback, const std::function<bool(const Event&)>& wanted);

} // namespace rollscope::viewer
