#include "viewer/replay/timeline/story_marks.hpp"

#include "engine/base/figures.hpp"
#include "viewer/replay/inspector/luck_panel.hpp"
#include "viewer/replay/timeline/contradiction_list.hpp"
#include "viewer/ui/moment_mark.hpp"
#include "viewer/ui/probe.hpp"
#include "viewer/ui/widgets.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

constexpr float mark_size = 16;
constexpr float shortest_caption = 90; // but for one that fits whole
constexpr std::size_t most_in_one_place = 4;

// Which of them stays where there is no room for all. The turning points, being few, always do.
int claim_to_room(MomentKind kind) {
    switch (kind) {
    case MomentKind::turning_point: return 4;
    case MomentKind::save: return 3;
    case MomentKind::fall: return 2;
    case MomentKind::revival: return 1;
    case MomentKind::lost_turn: break;
    }
    return 0;
}

std::string_view first_line_of(std::string_view text) { return text.substr(0, text.find('\n')); }

std::vector<std::string> words_at_fork(const DashedFight& dashed) {
    if (!dashed.pinned) return {"The forced roll", "From here on, " + dashed.name + " is dashed"};
    std::vector<std::string> words{"The first event that differs from " + dashed.name};
    if (dashed.divergence && dashed.divergence->first) {
        words.push_back("Here: " + dashed.divergence->first->words[0]);
        words.push_back("Dashed: " + dashed.divergence->first->words[1]);
    }
    return words;
}

} // namespace

StoryMarks::StoryMarks(const TrackArea& area, Box row, const Luck* luck,
                       const std::optional<DashedFight>& dashed)
    : row_(row) {
    if (dashed && dashed->fork) {
        marks_.push_back(
            {.event = *dashed->fork, .text = dashed->pinned ? "differs" : "forced", .fork = true});
        fork_words_ = words_at_fork(*dashed);
    }
    gather_moments(area);
    if (luck) rank_turning_points(area.playback.timeline(), *luck);
    gather_notes(area);
    gather_contradictions(area);
    for (Mark& mark : marks_) mark.x = area.x_of(mark.event);
    std::erase_if(marks_, [&](const Mark& mark) { return !area.shows(mark.x); });
    std::ranges::stable_sort(marks_, {}, &Mark::event);
    spread(area);
    place_captions(area);
}

void StoryMarks::gather_moments(const TrackArea& area) {
    const Timeline& timeline = area.playback.timeline();
    const auto moments = area.playback.moments();
    const auto time_of = [&](const Moment& moment) { return timeline[moment.event].time; };
    const bool crowded = area.crowded_by(moments.size(), 2 * mark_size);
    const auto keep_weightiest = [&](std::size_t first, std::size_t end) {
        const auto near = moments.subspan(first, end - first);
        const int most = std::ranges::max(near | std::views::transform(&Moment::kind) |
                                          std::views::transform(claim_to_room));
        std::size_t room = crowded ? 1 : most_in_one_place;
        for (int weight = most; weight >= 0 && room > 0; --weight)
            for (const Moment& moment : near) {
                const bool turning = moment.kind == MomentKind::turning_point;
                if (claim_to_room(moment.kind) != weight || (!turning && room == 0)) continue;
                marks_.push_back({moment.event, moment.kind, moment.text});
                room -= turning ? 0 : 1;
            }
    };
    for_each_bucket(moments, time_of, area.buckets(px(mark_size * (crowded ? 2.0F : 1.0F))),
                    keep_weightiest);
}

// The moment of a turning point is its roll's result. Its mark leads to the roll itself.
void StoryMarks::rank_turning_points(const Timeline& timeline, const Luck& luck) {
    for (std::size_t rank = 0; rank < luck.turning_points; ++rank) {
        const EventIndex roll = timeline.rolls()[index(luck.swings[rank].roll)];
        const EventIndex result = timeline.result_of(roll).value_or(roll);
        const auto mark = std::ranges::find_if(marks_, [&](const Mark& one) {
            return one.kind == MomentKind::turning_point && one.event == result && !one.rank;
        });
        if (mark == marks_.end()) continue;
        mark->event = roll;
        mark->rank = rank;
    }
}

void StoryMarks::gather_notes(const TrackArea& area) {
    const Timeline& timeline = area.playback.timeline();
    const auto notes = area.playback.notes();
    const std::size_t room = area.crowded_by(notes.size(), 2 * mark_size) ? 1 : most_in_one_place;
    for_each_bucket(
        notes, [&](const EventNote& note) { return timeline[note.event].time; },
        area.buckets(px(2 * mark_size)),
        [&](std::size_t first, std::size_t end) {
            for (const EventNote& note : notes.subspan(first, std::min(end - first, room)))
                marks_.push_back({.event = note.event, .text = note.text});
        });
}

void StoryMarks::gather_contradictions(const TrackArea& area) {
    const Timeline& timeline = area.playback.timeline();
    const auto& all = area.playback.recording()->contradictions;
    const std::size_t room = area.crowded_by(all.size(), 2 * mark_size) ? 1 : most_in_one_place;
    for_each_bucket(
        all, [&](const Contradiction& one) { return timeline[one.event].time; },
        area.buckets(px(2 * mark_size)),
        [&](std::size_t first, std::size_t end) {
            const std::size_t last = std::min(end, first + room) - 1;
            for (std::size_t i = first; i <= last; ++i)
                marks_.push_back({.event = all[i].event,
                                  .text = all[i].text,
                                  .contradictions = i == last ? end - last : 1});
        });
}

// Each is pushed right by those before it, and then left by the edge and those after it.
void StoryMarks::spread(const TrackArea& area) {
    float least = row_.min.x - px(mark_size / 2);
    for (Mark& mark : marks_) {
        const float width = mark.fork ? chip_width(mark.text) : px(mark_size);
        mark.box = Box::around({std::max(mark.x, least + width / 2), row_.centre().y},
                               {width, px(mark_size)});
        least = mark.box.max.x;
    }
    float most = area.box.max.x + px(mark_size / 2);
    for (Mark& mark : marks_ | std::views::reverse) {
        const ImVec2 back{std::max(0.0F, mark.box.max.x - most), 0};
        mark.box = {mark.box.min - back, mark.box.max - back};
        most = mark.box.min.x;
    }
    std::erase_if(marks_, [&](const Mark& mark) { return mark.box.centre().x < row_.min.x - 1; });
}

// Words go after their mark, or before it where more of them fit there, as at the end of a fight.
void StoryMarks::place_captions(const TrackArea& area) {
    constexpr std::size_t longest_measured = 200; // bytes: a note may be pages long
    // Words run on beyond the view, or they would change sides as it follows the playhead.
    const float end = area.x_of(area.axis.length());
    float free_from = row_.min.x;
    for (auto mark = marks_.begin(); mark != marks_.end(); ++mark) {
        const float free_to = mark + 1 == marks_.end() ? end : mark[1].box.min.x - px(10);
        Box after{{mark->box.max.x + px(2), row_.min.y}, {free_to, row_.max.y}};
        Box before{{free_from, row_.min.y}, {mark->box.min.x - px(2), row_.max.y}};
        if (const float room = std::max(after.width(), before.width());
            !mark->fork && room >= px(mark_size)) {
            const float width =
                text_width(first_line_of(mark->text).substr(0, longest_measured), font::tiny);
            if (after.width() >= std::min(width, room) &&
                room >= std::min(width, px(shortest_caption)))
                mark->caption = after.cut_left(width);
            else if (room >= std::min(width, px(shortest_caption)))
                mark->caption = before.cut_right(width);
        }
        mark->caption.max.x = std::min(mark->caption.max.x, row_.max.x);
        free_from = std::max(mark->box.max.x, mark->caption.max.x) + px(14);
    }
}

std::vector<Box> StoryMarks::taken() const {
    std::vector<Box> boxes;
    for (const Mark& mark : marks_) boxes.insert(boxes.end(), {mark.box, mark.caption});
    return boxes;
}

std::string StoryMarks::draw_glyph(const Mark& mark) const {
    const float radius = px(mark_size * 0.4F);
    if (mark.fork) {
        draw_chip(mark.box, mark.text, colour::critical);
        return "fork";
    }
    if (mark.rank) {
        draw_rank(mark.box.centre(), *mark.rank);
        return fmt::format("turning.{}", *mark.rank);
    }
    if (mark.contradictions > 0) {
        draw_contradiction_mark(mark.box.centre(), radius);
        return fmt::format("timeline.contradiction.{}", mark.event);
    }
    if (!mark.kind) {
        draw_note_mark(mark.box.centre(), radius);
        return fmt::format("timeline.note.{}", mark.event);
    }
    draw_moment_mark(*mark.kind, mark.box.centre(), radius);
    return fmt::format("timeline.{}.{}", name_of(*mark.kind), mark.event);
}

std::vector<std::string> StoryMarks::words_for(const Mark& mark) const {
    if (mark.fork) return fork_words_;
    if (mark.contradictions == 0) return {std::string{mark.text}};
    std::vector<std::string> words{"Contradiction", std::string{mark.text}};
    if (mark.contradictions > 1)
        words.push_back(fmt::format("And {} more just after it",
                                    grouped(static_cast<std::int64_t>(mark.contradictions - 1))));
    return words;
}

void StoryMarks::draw(TrackArea& area) const {
    for (const Mark& mark : marks_) {
        const Rgba ink = mark.kind                 ? colour_of(*mark.kind)
                         : mark.fork               ? colour::critical
                         : mark.contradictions > 0 ? contradiction_colour
                                                   : colour::text;
        const bool pointed = mark.box.contains(area.mouse) || mark.caption.contains(area.mouse);
        const ImVec2 foot{std::round(mark.x), row_.max.y + px(3)};
        if (mark.fork)
            draw_dashed(foot, {foot.x, area.box.max.y}, ink, 1.6F);
        else if (pointed || mark.kind != MomentKind::lost_turn)
            fill({foot, {foot.x + 1, area.box.max.y}}, fade(ink, pointed ? 0.9 : 0.28));
        canvas().AddLine(mark.box.point(0.5F, 0.95F), foot, fade(ink, 0.6), px(1));
        probe::mark(draw_glyph(mark), mark.box);
        if (mark.caption.width() > 0) {
            draw_text(mark.caption, first_line_of(mark.text), blend(ink, colour::white, 0.35),
                      font::tiny);
            probe::mark(fmt::format("timeline.caption.{}", mark.event), mark.caption);
        }
        if (pointed) area.hover = {mark.event, true, words_for(mark)};
    }
}

} // namespace rollscope::viewer
