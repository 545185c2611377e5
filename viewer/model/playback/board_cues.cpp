#include "viewer/model/playback/board_cues.hpp"

#include "viewer/model/playback/cues.hpp"
#include "viewer/model/playback/event_times.hpp"

#include <cmath>
#include <ranges>

namespace rollscope::viewer {
namespace {

constexpr std::size_t most_moves_at_once = 2 * limit::fighters;
constexpr std::size_t most_flashes = 24;
constexpr Seconds flash_time{0.5};

double height_of_leap(const Travel& travel) {
    const Cell from = travel.path.front();
    const Cell to = travel.path.back();
    return std::min(1.0, 0.3 + 0.15 * std::hypot(to.x - from.x, to.y - from.y));
}

} // namespace

// Pushes go on while hits land, so several fighters can be on the move.
const Travel* last_travel_of(const Playback& playback, FighterId fighter) {
    for (const Travel& travel : up_to_event(playback.tracks().travels, playback.playhead().event) |
                                    std::views::reverse | std::views::take(most_moves_at_once))
        if (travel.fighter == fighter) return &travel;
    return nullptr;
}

Whereabouts whereabouts_of(const Playback& playback, FighterId fighter) {
    const auto [last_event, now] = playback.playhead();
    const Travel* latest = last_travel_of(playback, fighter);
    if (!latest || now > latest->end || playback.scene().outcome) {
        const Cell cell = playback.scene()[fighter].cell.value_or(Cell{});
        return {static_cast<double>(cell.x), static_cast<double>(cell.y)};
    }
    const Travel& travel = *latest;
    // Play passes an instant whole, so only a selection stands amid its events. The stage then
    // shows what came of the move, with the way that it went.
    const bool amid_instant = last_event_by(playback.timeline(), now) != last_event;
    double done = now == travel.end || (now == travel.start && amid_instant)
                      ? 1
                      : std::max(0.0, (now - travel.start) / (travel.end - travel.start));
    if (travel.kind == MoveKind::push) done *= 2 - done; // it slides to a stop
    const double steps = done * static_cast<double>(travel.path.size() - 1);
    const auto step = std::min(static_cast<std::size_t>(steps), travel.path.size() - 2);
    const double part = steps - static_cast<double>(step);
    const Cell from = travel.path[step];
    const Cell to = travel.path[step + 1];
    return {std::lerp(from.x, to.x, part), std::lerp(from.y, to.y, part),
            travel.kind == MoveKind::jump ? 4 * done * (1 - done) * height_of_leap(travel) : 0,
            &travel};
}

std::vector<AreaFlash> area_flashes_at(const Playback& playback) {
    const Timeline& timeline = playback.timeline();
    const auto [last_event, now] = playback.playhead();
    const auto& all = playback.tracks().area_hits;
    const auto next = std::ranges::upper_bound(all, last_event);
    const auto impact_at = [&](EventIndex i) { return timeline[i].as<event::Impact>(); };
    std::vector<AreaFlash> flashes;
    for (const EventIndex i :
         std::span{all.begin(), next} | std::views::reverse | std::views::take(most_flashes)) {
        const double age = (now - Seconds{timeline[i].time}) / flash_time;
        if (age >= 1) break;
        if (std::ranges::none_of(flashes, [&](const AreaFlash& later) {
                return later.impact->cells == impact_at(i)->cells;
            }))
            flashes.emplace_back(i, impact_at(i), age);
    }
    std::ranges::reverse(flashes);

    const Block* block = playback.block();
    for (const EventIndex i : std::span{next, all.end()} | std::views::take(most_flashes)) {
        const Seconds due = timeline[i].time;
        if (!block || due > block->end || due - now > flight_time) break;
        if (due > now && impact_at(i)->actor == block->actor)
            flashes.emplace_back(i, impact_at(i), (now - due) / flight_time);
    }
    return flashes;
}

bool has_pet_beside(const Playback& playback, FighterId fighter) {
    const Scene& scene = playback.scene();
    const std::string& pet = playback.timeline().fighter(fighter).pet;
    return !pet.empty() && scene[fighter].presence == Presence::standing &&
           std::ranges::none_of(playback.timeline().fighters().first(scene.fighters.size()),
                                [&](const Fighter& other) {
                                    return other.owner == fighter && other.look == pet &&
                                           scene[other.id].presence == Presence::standing;
                                });
}

} // namespace rollscope::viewer
