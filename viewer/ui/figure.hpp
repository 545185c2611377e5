// One fighter's vector figure, posed.
#pragma once

#include "viewer/model/playback/cues.hpp"
#include "viewer/model/playback/looks.hpp"
#include "viewer/ui/draw.hpp"

namespace rollscope::viewer {

// Where a figure stands on screen.
struct Footing {
    ImVec2 feet;
    float unit = 1;     // pixels per unit of the look
    float facing = 1;   // 1 is right, -1 is left
    float height = 104; // of the top of its head, in units of the look

    ImVec2 at(float forward, float up) const { return feet + ImVec2{forward * facing, -up} * unit; }
    ImVec2 chest() const { return at(0, height / 2); }
    Box bounds() const { return {feet - ImVec2{24, height} * unit, feet + ImVec2{24, 2} * unit}; }
};

constexpr float facing_of(Side side) { return side == Side::left ? 1 : -1; }

void draw_figure(const Look& look, const Footing& footing, const Pose& pose, Rgba side);

// With no pose and no shadow.
void draw_still(const Look& look, const Footing& footing, Rgba side);

// At rest on a tinted panel, and made smaller if it is too tall for that.
void draw_framed_figure(const Look& look, Box box, Side side);

// The head alone, in a disc.
void draw_portrait(const Look& look, ImVec2 centre, float radius, Side side, double strength);

Rgba element_colour(const Looks& looks, const std::string& element);

// An element's colour for a status that has one, such as a burn; else its tone's.
Rgba status_colour(const Looks& looks, Tone tone, const std::string& element);

} // namespace rollscope::viewer
