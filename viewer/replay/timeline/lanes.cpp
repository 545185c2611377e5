#include "viewer/replay/timeline/lanes.hpp"

#include "viewer/ui/figure.hpp"
#include "viewer/ui/probe.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

// Blocks narrower than this are plain bars, at most one per this width, to bound a frame's cost.
constexpr float thinnest = 4;

// A critical is a diamond, a block a square and a miss a ring, so colour is not the only sign.
void draw_mark(const HitMark& impact, ImVec2 at, Rgba element) {
    const float radius = px(impact.block ? 2.6F : 2.1F);
    switch (impact.kind) {
    case ImpactKind::critical: return fill_diamond(at, radius * 1.7F, colour::critical);
    case ImpactKind::blocked: return fill(Box::around(at, ImVec2{2, 2} * radius), colour::shield);
    case ImpactKind::hit: return canvas().AddCircleFilled(at, radius, element, 8);
    case ImpactKind::heal:
        fill(Box::around(at, ImVec2{2.6F, 0.8F} * radius), colour::good);
        return fill(Box::around(at, ImVec2{0.8F, 2.6F} * radius), colour::good);
    default: return canvas().AddCircle(at, radius, colour::muted, 8, px(1));
    }
}

void draw_marks(Lanes& lanes, Box box, FighterId fighter, float own_y, float other_y) {
    const Playback& playback = lanes.playback;
    const ImVec2 mouse = ImGui::GetMousePos();
    float nearest = px(7);
    std::array last_x{-1e9F, -1e9F};
    const auto impacts = playback.tracks().impacts_between(lanes.axis.from(), lanes.axis.to());
    // Where there are more hits than pixels, only a sample is drawn.
    const std::size_t every = 1 + impacts.size() / static_cast<std::size_t>(box.width() + 1);
    const float spacing = every > 1 ? px(8) : 1;
    for (std::size_t i = 0; i < impacts.size(); i += every) {
        const HitMark& impact = impacts[i];
        if (impact.source != fighter || impact.kind == ImpactKind::status) continue;
        const ImVec2 at{lanes.x_of(impact.time), impact.block ? own_y : other_y};
        const bool selected = playback.selected_event() &&
                              playback.playhead().time == impact.time &&
                              playback.timeline()[*playback.selected_event()].cause ==
                                  playback.timeline()[impact.event].cause;
        float& last = last_x[impact.block ? 0 : 1];
        if (at.x - last < spacing && !selected) continue; // it would cover the one before
        last = at.x;
        draw_mark(impact, at, element_colour(lanes.looks, impact.element));
        if (selected) canvas().AddCircle(at, px(6.5F), colour::white, 0, px(1.5F));
        probe::mark("mark." + std::to_string(impact.event), Box::around(at, {px(4), px(4)}));
        const float distance = std::abs(mouse.x - at.x) + std::abs(mouse.y - at.y) * 0.6F;
        if (box.contains(mouse) && distance < nearest) {
            nearest = distance;
            lanes.hover = {impact.event, true};
        }
    }
}

} // namespace

void draw_rounds(const Lanes& lanes, Box ruler, Box taken) {
    const Timeline& timeline = lanes.playback.timeline();
    float free_from = -1e9F;
    for (const EventIndex at : lanes.playback.tracks().rounds) {
        const float x = std::round(lanes.x_of(timeline[at].time));
        if (x < free_from || x < ruler.min.x - px(50) || x > ruler.max.x) continue;
        const int number = timeline[at].as<event::Round>()->number;
        const std::string label = number == 0 ? "Set-up" : fmt::format("R{}", number);
        fill({{x, ruler.min.y}, {x + 1, lanes.area.max.y}}, colour::line);
        free_from = x + text_width(label, font::tiny) + px(9);
        if (const Box place{{x + px(4), ruler.min.y}, {free_from, ruler.max.y}};
            !place.overlaps(taken))
            draw_text(place, label, colour::muted, font::tiny);
    }
}

void draw_actions(Lanes& lanes, Box box, FighterId fighter) {
    const Playback& playback = lanes.playback;
    const auto& blocks = playback.tracks().blocks;
    const Rgba side = colour_of(playback.timeline().fighter(fighter).side);
    const bool named = box.height() >= px(19);
    const Font name_font = box.height() >= px(26) ? font::tiny : Font{10};
    Seconds free_from{};
    for (auto block = std::ranges::lower_bound(blocks, lanes.axis.from(), {}, &Block::end);
         block != blocks.end() && block->start <= lanes.axis.to(); ++block) {
        if (block->start < free_from || !block->involves(fighter)) continue;
        const float left = lanes.x_of(block->start);
        free_from = block->start + lanes.time_of(px(thinnest));
        const Box shape{
            {left, box.min.y},
            {std::max(left + px(thinnest) - 1, lanes.x_of(block->end) - px(1.5F)), box.max.y}};
        if (shape.contains(ImGui::GetMousePos())) lanes.hover = {block->event};
        if (shape.width() < px(thinnest)) {
            fill(shape, fade(side, block->cast ? 0.3 : 0.1));
            continue;
        }
        const bool current = &*block == playback.block();
        const bool charged = block->tone == Tone::charged;
        if (block->cast)
            fill(
                shape,
                blend(colour::panel, charged ? colour_of(block->tone) : side, current ? 0.55 : 0.3),
                4);
        if (charged) frame(shape, colour_of(block->tone), 4, 1.5F);
        if (!block->cast || playback.selected_event() == block->event)
            frame(shape, block->cast ? colour::white : fade(side, current ? 0.9 : 0.3), 4);
        if (named && block->cast)
            draw_text(Box{shape}.cut_top(std::min(px(15), box.height() * 0.5F)).inset(px(3), 0),
                      block->name, fade(colour::text, 0.85), name_font);
    }
    draw_marks(lanes, box, fighter, box.point(0, named ? 0.62F : 0.34F).y, box.point(0, 0.86F).y);
}

void draw_statuses(Lanes& lanes, Box box, FighterId fighter) {
    const Playback& playback = lanes.playback;
    const Seconds least = lanes.time_of(px(thinnest));
    std::vector<const StatusSpan*> shown;
    std::vector<Seconds> free_from; // by row, of those that are in view
    for (const StatusSpan& span : playback.tracks().spans) {
        if (span.start > lanes.axis.to()) break;
        if (span.holder != fighter || span.end < lanes.axis.from()) continue;
        free_from.resize(std::max<std::size_t>(free_from.size(), span.row + 1));
        if (span.end < free_from[span.row]) continue;
        free_from[span.row] = span.end + least;
        shown.push_back(&span);
    }
    const float pitch = std::min(
        px(16), box.height() / static_cast<float>(std::max<std::size_t>(1, free_from.size())));
    const ImVec2 mouse = ImGui::GetMousePos();
    for (const StatusSpan* one : shown) {
        const StatusSpan& span = *one;
        const float top = box.min.y + pitch * static_cast<float>(span.row);
        const float left = lanes.x_of(span.start);
        const Box shape{{left, top + std::min(1.0F, pitch / 4)},
                        {std::max(left + px(2), lanes.x_of(span.end) - 1), top + pitch}};
        const bool thin = shape.width() < px(2 * thinnest);
        const Rgba colour = status_colour(lanes.looks, span.tone, span.element);
        fill(shape, blend(colour::panel, colour, pitch >= px(6.5F) ? 0.34 : 0.55), thin ? 0 : 5);
        if (shape.contains(mouse)) lanes.hover = {span.event};
        if (thin) continue;

        Box label{{std::max(shape.min.x, box.min.x) + px(8), shape.min.y}, shape.max};
        for (const EventIndex tick : span.ticks) {
            const ImVec2 at{lanes.x_of(playback.timeline()[tick].time), shape.centre().y};
            canvas().AddCircleFilled(at, std::clamp(pitch * 0.36F, px(2), px(3.5F)), colour, 10);
            if (at.x > label.min.x) label.max.x = std::min(label.max.x, at.x - px(4));
            if (shape.inset(-px(4), 0).contains(mouse) && std::abs(mouse.x - at.x) < px(5))
                lanes.hover = {tick, true};
        }
        if (pitch >= px(6.5F) && label.width() > px(12))
            draw_text(label, span.name, blend(colour, colour::white, 0.6),
                      Font{std::min(10.5F, pitch / px(1) + 1.5F)});
    }
}

} // namespace rollscope::viewer
