#include "viewer/replay/timeline/hover_summary.hpp"

#include "engine/base/figures.hpp"
#include "engine/report/luck_report.hpp"
#include "engine/report/wording.hpp"
#include "viewer/model/playback/event_times.hpp"
#include "viewer/replay/timeline/curves.hpp"
#include "viewer/ui/flow.hpp"

#include <fmt/format.h>

namespace rollscope::viewer {
namespace {

constexpr std::size_t most_fighters_listed = 12;

void show_pointed(const Recording& recording, const Hover& hover) {
    for (std::size_t i = 0; i < hover.words.size(); ++i)
        paragraph(hover.words[i], i == 0 ? colour::text : colour::muted,
                  i == 0 ? font::strong : font::small);
    if (hover.words.empty()) {
        const auto& lines = recording.lines;
        const auto after = std::ranges::upper_bound(lines, *hover.event, {}, &LogLine::event);
        if (after != lines.begin())
            pair_row((after - 1)->text, (after - 1)->amount, colour::text, font::strong);
        paragraph(context_of(recording.timeline, *hover.event), colour::muted, font::small);
    }
    gap(4);
}

// The first fighters, and those who came later and are still standing.
void show_hp(const Timeline& timeline, const Scene& scene) {
    std::size_t count = 0;
    for (const Fighter& fighter : timeline.fighters().first(scene.fighters.size())) {
        const FighterScene& now = scene[fighter.id];
        if (index(fighter.id) >= timeline.header().fighters.size() &&
            now.presence != Presence::standing)
            continue;
        if (++count <= most_fighters_listed)
            pair_row(fighter.name,
                     now.presence == Presence::gone ? "gone" : grouped(now.hp) + " HP",
                     colour_of(fighter.side), font::small);
    }
    if (count > most_fighters_listed)
        paragraph(fmt::format("and {} more", count - most_fighters_listed), colour::muted,
                  font::small);
}

void show_chances(const Session& session, const CurvePoint& point) {
    const auto& fighters = session.playback().timeline().header().fighters;
    const bool goal = !session.goal().is_left_win();
    gap(4);
    pair_row(goal ? "The goal is met" : outcome_name(fighters, Outcome::left),
             share_text(point.chance()), colour::text, font::small);
    for (const Outcome outcome :
         {Outcome::left, Outcome::right, Outcome::draw, Outcome::fled, Outcome::unfinished})
        if (point.share(outcome) > 0 && (goal || outcome != Outcome::left))
            pair_row(outcome_name(fighters, outcome),
                     value_text(share_of(point.outcomes[index(outcome)], point.play_outs)),
                     colour::muted, font::small);
}

void show_dashed(const DashedFight& dashed, Seconds time) {
    const Timeline& timeline = dashed.recording->timeline;
    gap(4);
    pair_row("Dashed: " + dashed.name, time > timeline.length() ? "over" : "", colour::muted,
             font::small);
    for (const Side side : {Side::left, Side::right}) {
        const HpCurve& curve = dashed.recording->tracks.side_hp[index(side)];
        const auto next = std::ranges::upper_bound(curve.seconds, time.count());
        if (next != curve.seconds.begin())
            pair_row(side_name(timeline.fighters(), side),
                     whole_points(curve.share[next - curve.seconds.begin() - 1]) + "% HP",
                     fade(colour_of(side), 0.8), font::small);
    }
}

} // namespace

void show_hover_summary(const Session& session, const BranchLuck& branch_luck, const Hover& hover,
                        Seconds time) {
    const auto& recording = session.playback().recording();
    const Timeline& timeline = recording->timeline;
    if (hover.event) show_pointed(*recording, hover);
    if (hover.mark) time = timeline[*hover.event].time;
    const EventIndex at = hover.mark ? *hover.event : last_event_by(timeline, time);
    const Scene scene = timeline.scene_after(at);
    pair_row(time > timeline.length()           ? "Over"
             : scene.round > 0                  ? "Round " + std::to_string(scene.round)
             : recording->tracks.rounds.empty() ? "Time"
                                                : "Set-up",
             clock_text(time), colour::muted, font::small);
    show_hp(timeline, scene);
    if (const Luck* luck = branch_luck.of(recording)) show_chances(session, point_at(*luck, at));
    if (const auto dashed = session.dashed()) show_dashed(*dashed, time);
}

} // namespace rollscope::viewer
