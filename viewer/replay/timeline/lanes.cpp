#include "viewer/replay/timeline/lanes.hpp"

#include "engine/report/sides.hpp"
#include "engine/report/wording.hpp"
#include "viewer/replay/timeline/glyphs.hpp"
#include "viewer/ui/figure.hpp"
#include "viewer/ui/probe.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

constexpr float shortest_name = 26; // in less room, too little of a name is left to know it by

// Where marks would crowd each other, the largest in each bucket stands for them all.
void draw_marks(TrackArea& area, const MarkRow& row, Box box, float largest, const auto& glyph) {
    const Playback& playback = area.playback;
    const float spacing = px(area.crowded_by(row.marks.size(), 6) ? 13 : 2);
    const bool pointed = box.inset(0, -px(2)).contains(area.mouse);
    float nearest = px(3);
    const auto draw_largest = [&](std::size_t first, std::size_t end) {
        const LaneMark& mark = row.marks[row.shares.largest(first, end)];
        const ImVec2 at{area.x_of(mark.time), box.centre().y};
        if (!area.shows(at.x)) return;
        const float radius = mark_radius(mark.share, largest);
        glyph(mark, at, radius);
        probe::mark("mark." + std::to_string(mark.event), Box::around(at, ImVec2{2, 2} * radius));
        if (const float distance = std::abs(area.mouse.x - at.x) - radius;
            pointed && distance < nearest) {
            nearest = distance;
            area.hover = {mark.event, true};
        }
    };
    for_each_bucket(row.marks, &LaneMark::time, area.buckets(spacing), draw_largest);

    const auto selected = playback.selected_event();
    const auto here =
        std::ranges::lower_bound(row.marks, selected.value_or(0), {}, &LaneMark::event);
    if (here != row.marks.end() && here->event == selected)
        canvas().AddCircle({area.x_of(here->time), box.centre().y},
                           mark_radius(here->share, largest) + px(3.5F), colour::white, 0,
                           px(1.5F));
}

void draw_hits(TrackArea& area, const MarkRow& row, Box box, float largest) {
    draw_marks(area, row, box, largest, [&](const LaneMark& mark, ImVec2 at, float radius) {
        const HitMark& hit = area.playback.tracks().impacts[mark.item];
        draw_hit_glyph(hit.kind, at, radius,
                       hit.kind == ImpactKind::hit ? element_colour(area.looks, hit.element) : 0);
    });
}

void draw_ticks(TrackArea& area, const MarkRow& row, Box box, float largest) {
    draw_marks(area, row, box, largest, [&](const LaneMark& mark, ImVec2 at, float radius) {
        draw_tick_glyph(at, radius, colour_of(area.playback.tracks().spans[mark.item], area.looks));
    });
}

TimeBuckets buckets_of_shapes(const TrackArea& area, std::size_t count) {
    return area.buckets(px(area.crowded_by(count, 5) ? 13 : 3));
}

// From the start of the first of them to `end`, and never too thin to see.
Box shape_between(const TrackArea& area, Box row, Seconds start, Seconds end, float gap) {
    const float left = area.x_of(start);
    return {{left, row.min.y}, {std::max(left + px(2), area.x_of(end) - gap), row.max.y}};
}

struct ShownCast {
    const Block* block = nullptr;
    float left = 0;
    float right = 0;
    std::size_t count = 1; // of the blocks that it stands for
};

std::vector<ShownCast> draw_blocks(TrackArea& area, Box box, const LaneSlot& slot) {
    const Playback& playback = area.playback;
    const Block* current = playback.block();
    const auto& blocks = slot.lane->blocks;
    std::vector<ShownCast> casts;
    const auto draw_last = [&](std::size_t first, std::size_t end) {
        const Block& block = playback.tracks().blocks[blocks[end - 1].block];
        const Box shape = shape_between(area, box, blocks[first].start, block.end, px(1.5F));
        if (shape.max.x < box.min.x) return;
        draw_block_shape(shape,
                         !block.cast                   ? BlockLook::idle
                         : block.by_summon             ? BlockLook::summon
                         : block.tone == Tone::charged ? BlockLook::special
                                                       : BlockLook::cast,
                         colour_of(slot.side), &block == current);
        if (playback.selected_event() == block.event) frame(shape, colour::white, 3);
        if (shape.contains(area.mouse)) area.hover = {block.event};
        if (block.cast) casts.emplace_back(&block, shape.min.x, shape.max.x, end - first);
    };
    for_each_bucket(blocks, &LaneBlock::start, buckets_of_shapes(area, blocks.size()), draw_last);
    return casts;
}

// A name may run on past its block, as far as the next. Casts of one skill in a row share a name,
// where each has no room for its own.
void name_blocks(const TrackArea& area, Box line, std::span<const ShownCast> casts, Font face,
                 const LaneSlot& slot) {
    const Timeline& timeline = area.playback.timeline();
    const bool of_summons = slot.fighter && !is_character(timeline.fighter(*slot.fighter));
    for (auto first = casts.begin(), next = first; first != casts.end(); first = next) {
        const Block& block = *first->block;
        const auto room = [&] {
            const float to = next == casts.end() ? line.max.x : std::min(line.max.x, next->left);
            return Box{{std::max(first->left, line.min.x) + px(3), line.min.y},
                       {to - px(3), line.max.y}};
        };
        const auto repeats = [&] {
            return next != casts.end() && next->count == 1 && next->block->actor == block.actor &&
                   next->left - next[-1].right < next->right - next->left &&
                   next->block->name == block.name;
        };
        ++next;
        if (first->count > 1) continue;
        if (repeats() && text_width(block.name, face) > room().width())
            while (repeats()) ++next;
        if (room().width() < px(shortest_name)) continue;

        std::string name = block.name;
        if (next - first > 1) name += fmt::format(" ×{}", next - first);
        // In its owner's lane, who a summon is says more than what it does.
        const bool guest = block.by_summon && !of_summons;
        if (guest || !slot.fighter) {
            const Fighter& actor = timeline.fighter(block.actor);
            const std::string who = guest ? kind_of_summon(actor) : actor.name;
            if (auto whole = fmt::format("{}: {}", who, name);
                text_width(whole, face) <= room().width())
                name = std::move(whole);
            else if (guest)
                name = who;
        }
        draw_text(room(), name, fade(colour::text, guest ? 0.65 : 0.88), face);
        probe::mark("name." + std::to_string(block.event), room());
    }
}

// "Slow Down (−2 AP) on Cra", "Mark ×7 on Archmage"
std::string status_words(const Timeline& timeline, const StatusSpan& span, int stacks) {
    return fmt::format(
        "{}{} on {}",
        span.name.starts_with(span.title) ? span.name
                                          : fmt::format("{} ({})", span.title, span.name),
        stacks > 1 ? fmt::format(" ×{}", stacks) : "", timeline.fighter(span.holder).name);
}

struct ShownPiece {
    const StatusPiece* piece = nullptr;
    Box shape;
};

// Each span is named once, in its first stretch that has the room, clear of the ticks. The other
// stretches of one that stacks have their count alone.
void name_pieces(const TrackArea& area, const StatusRow& row, std::span<const ShownPiece> pieces,
                 Font face) {
    std::optional<std::size_t> named;
    for (const auto& [piece, shape] : pieces) {
        Box room{{std::max(shape.min.x, area.box.min.x), shape.min.y},
                 {std::min(shape.max.x, area.box.max.x), shape.max.y}};
        if (room.width() < px(12)) continue;
        room = room.inset(px(room.width() < px(shortest_name) ? 1 : 4), 0);
        const StatusSpan& span = area.playback.tracks().spans[piece->span];
        const std::string count = piece->stacks > 1 ? fmt::format("×{}", piece->stacks) : "";
        const std::string name = count.empty() ? span.name : span.name + " " + count;
        const float width = named == piece->span ? 0 : text_width(name, face);

        constexpr int most_ticks_passed = 4;
        const auto x_of = [&](const LaneMark& tick) { return area.x_of(tick.time); };
        auto tick = std::ranges::lower_bound(row.ticks.marks, room.min.x - px(6), {}, x_of);
        for (int passed = 0;
             tick != row.ticks.marks.end() && passed < most_ticks_passed &&
             x_of(*tick) < std::min(room.max.x - px(shortest_name), room.min.x + width + px(6));
             ++tick, ++passed)
            room.min.x = x_of(*tick) + px(7);
        if (tick != row.ticks.marks.end()) room.max.x = std::min(room.max.x, x_of(*tick) - px(5));

        const Rgba ink = blend(colour_of(span, area.looks), colour::white, 0.65);
        if (named != piece->span &&
            room.width() >= (count.empty() ? std::min(width, px(shortest_name)) : width)) {
            draw_text(room, name, ink, face);
            named = piece->span;
        } else if (!count.empty() && text_width(count, face) <= room.width()) {
            draw_text(room, count, ink, face);
        } else {
            continue;
        }
        if (!count.empty()) probe::mark("stacks." + std::to_string(piece->event), room);
    }
}

} // namespace

void draw_actions(TrackArea& area, Box box, const LaneSlot& slot) {
    box = box.inset(0, px(box.height() < px(24) ? 0.5F : 1));
    // The ground is there for as long as the fighter stands.
    for_each_bucket(slot.lane->standing, &Stretch::start,
                    buckets_of_shapes(area, slot.lane->standing.size()),
                    [&](std::size_t first, std::size_t end) {
                        fill(shape_between(area, box, slot.lane->standing[first].start,
                                           slot.lane->standing[end - 1].end, 0),
                             fade(colour_of(slot.side), 0.045));
                    });
    const auto casts = draw_blocks(area, box, slot);
    const Font face = box.height() < px(25)   ? smallest_font
                      : box.height() < px(40) ? font::tiny
                                              : font::small;
    name_blocks(area, box.cut_top(face.pixels() + (box.height() < px(22) ? 0 : px(2))), casts, face,
                slot);

    // Passives get a row of their own where there is room for one.
    const Box own = box.height() < px(15) ? box : box.cut_top(box.height() * 0.6F);
    const auto largest_in = [](Box row) { return std::clamp(row.height() * 0.5F, px(4), px(9)); };
    draw_hits(area, slot.lane->passives, box, largest_in(box));
    draw_hits(area, slot.lane->hits, own, largest_in(own));
    if (slot.statuses.empty()) return draw_ticks(area, slot.lane->ticks, box, largest_in(box));
    for (const StatusRow& row : slot.hidden) draw_ticks(area, row.ticks, box, largest_in(box));
}

void draw_statuses(TrackArea& area, Box box, const StatusRow& row) {
    box.max.y -= 1;
    std::vector<ShownPiece> shown;
    const auto draw_last = [&](std::size_t first, std::size_t end) {
        const StatusPiece& piece = row.pieces[end - 1];
        const StatusSpan& span = area.playback.tracks().spans[piece.span];
        const Box shape = shape_between(area, box, row.pieces[first].start, piece.end,
                                        piece.end == span.end ? 1 : 0);
        if (shape.max.x < box.min.x) return;
        draw_status_shape(shape, colour_of(span, area.looks),
                          piece.most_stacks > 1 ? static_cast<float>(std::max(1, piece.stacks)) /
                                                      static_cast<float>(piece.most_stacks)
                                                : 0);
        if (shape.contains(area.mouse))
            area.hover = {
                piece.event,
                false,
                {status_words(area.playback.timeline(), span, piece.stacks),
                 fmt::format("From {} to {}", clock_text(span.start), clock_text(span.end))}};
        shown.emplace_back(&piece, shape);
    };
    for_each_bucket(row.pieces, &StatusPiece::start, buckets_of_shapes(area, row.pieces.size()),
                    draw_last);
    name_pieces(area, row, shown, box.height() < px(15) ? smallest_font : font::tiny);
    draw_ticks(area, row.ticks, box, box.height() * 0.5F);
}

Rgba colour_of(const StatusSpan& span, const Looks& looks) {
    return status_colour(looks, span.tone, span.element);
}

} // namespace rollscope::viewer
