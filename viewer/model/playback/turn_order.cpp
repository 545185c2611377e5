#include "viewer/model/playback/turn_order.hpp"

#include "engine/base/stopping.hpp"
#include "engine/report/sides.hpp"

#include <limits>
#include <map>
#include <ranges>

namespace rollscope::viewer {
namespace {

constexpr EventIndex never_taken = std::numeric_limits<EventIndex>::max();

// More than the stage has room for. These bound the work on a replay with endless rounds.
constexpr std::size_t most_turns_restored = 64;
constexpr std::size_t most_turns_passed_over = 512;

bool stands_in(const Scene& scene, FighterId id) {
    return index(id) < scene.fighters.size() && scene[id].presence == Presence::standing;
}

} // namespace

TurnOrder::TurnOrder(const Timeline& timeline) : rounds_(1), clocks_(timeline.fighters().size()) {
    std::vector<bool> stands(timeline.fighters().size());
    for (const Fighter& fighter : timeline.header().fighters)
        stands[index(fighter.id)] = fighter.hp > 0;
    std::vector<bool> stood = stands; // as the round began
    std::vector<std::optional<EventIndex>> cut_at(stands.size());
    std::vector<bool> departed(stands.size());
    const auto leave = [&](FighterId id, EventIndex i) {
        stands[index(id)] = false;
        cut_at[index(id)] = i;
    };
    for (EventIndex i = 0; i < timeline.size(); ++i) {
        stop_point();
        std::visit(Overloaded{[&](const event::Round&) {
                                  restore_cut_turns(cut_at, stood);
                                  check_same_order();
                                  rounds_.emplace_back(i);
                                  stood = stands;
                                  std::ranges::fill(cut_at, std::nullopt);
                              },
                              [&](const event::Turn& e) {
                                  rounds_.back().places.push_back({{e.actor, i}, i});
                                  clocked_ = clocked_ && e.clock;
                                  if (clocked_) clocks_[index(e.actor)].emplace_back(i, *e.clock);
                              },
                              [&](const event::Defeat& e) { leave(e.target, i); },
                              [&](const event::Departure& e) {
                                  leave(e.target, i);
                                  departed[index(e.target)] = true;
                              },
                              [&](const event::Revival& e) { stands[index(e.target)] = true; },
                              [&](const event::Arrival& e) { stands[index(e.fighter.id)] = true; },
                              [](const auto&) {}},
                   timeline[i].body);
    }
    // A summon may take no turns, or only so many, and its first says nothing of its pace.
    for (const Fighter& fighter : timeline.fighters()) {
        const std::size_t id = index(fighter.id);
        if (is_character(fighter) && !clocks_[id].empty())
            slowest_start_ = std::max(slowest_start_, clocks_[id].front().clock);
        paced_.push_back(is_character(fighter) || (!departed[id] && clocks_[id].size() > 1));
    }
    // A log that tells of no turns has no order of them to guess.
    if (std::ranges::none_of(timeline.events(), &Event::is<event::Turn>)) {
        rounds_.assign(1, {});
        clocked_ = same_order_ = false;
        return;
    }
    for (auto& cut : cut_at) cut = cut.value_or(timeline.size());
    restore_cut_turns(cut_at, stood);
    check_same_order();
    same_order_ = same_order_ && rounds_.size() > 2; // one round says nothing of the next
    clocked_ = clocked_ && !std::ranges::all_of(clocks_, &std::vector<ClockedTurn>::empty);
}

// A fighter who was cut off gets as many turns as it had in the round before, and at least one.
// Each goes where it was then, or as near as it can, given that it came after the cut.
void TurnOrder::restore_cut_turns(const std::vector<std::optional<EventIndex>>& cut_at,
                                  const std::vector<bool>& stood) {
    if (std::ranges::none_of(cut_at, [](const auto& cut) { return cut.has_value(); })) return;
    std::vector<FighterId> expected;
    if (rounds_.size() > 1)
        for (const Place& place : rounds_[rounds_.size() - 2].places)
            if (stood[index(place.turn.actor)]) expected.push_back(place.turn.actor);
    std::vector<bool> listed(stood.size());
    for (const FighterId id : expected) listed[index(id)] = true;
    for (std::size_t id = 0; id < stood.size(); ++id)
        if (stood[id] && !listed[id]) expected.push_back(static_cast<FighterId>(id));

    std::vector<Place>& places = rounds_.back().places;
    std::vector<int> taken(stood.size());
    for (const Place& place : places) ++taken[index(place.turn.actor)];
    const std::size_t most = places.size() + most_turns_restored;
    std::ptrdiff_t earliest = 0;
    for (std::size_t at = 0; at < expected.size() && places.size() < most; ++at) {
        const std::size_t id = index(expected[at]);
        if (taken[id]-- > 0 || !cut_at[id]) continue;
        const auto after_cut = std::ranges::upper_bound(places, *cut_at[id], {}, &Place::from);
        earliest = std::max({earliest, after_cut - places.begin(),
                             static_cast<std::ptrdiff_t>(std::min(at, places.size()))});
        const auto where = places.begin() + earliest++;
        places.insert(where, {{expected[at]}, where == places.end() ? never_taken : where->from});
    }
}

void TurnOrder::check_same_order() {
    if (!same_order_ || rounds_.size() < 2 || rounds_[rounds_.size() - 2].places.empty()) return;
    const std::vector<Place>& before = rounds_[rounds_.size() - 2].places;
    auto sought = before.begin();
    for (const Place& place : rounds_.back().places) {
        sought = std::find_if(sought, before.end(),
                              [&](const Place& old) { return old.turn.actor == place.turn.actor; });
        same_order_ = sought != before.end();
        if (!same_order_) return;
        ++sought;
    }
}

// Where a fighter's recorded turns run out, it goes on at the pace of its last two.
std::vector<DueTurn> TurnOrder::by_clock(EventIndex event, const Scene& scene,
                                         std::size_t most) const {
    double now = 0;
    for (const auto& own : std::span{clocks_}.first(scene.fighters.size())) {
        const auto next = std::ranges::upper_bound(own, event, {}, &ClockedTurn::event);
        if (next != own.begin()) now = std::max(now, (next - 1)->clock);
    }
    std::multimap<std::pair<double, EventIndex>, DueTurn> due;
    for (std::size_t i = 0; i < scene.fighters.size(); ++i) {
        const auto id = static_cast<FighterId>(i);
        if (!stands_in(scene, id)) continue;
        const auto& own = clocks_[i];
        auto next = std::ranges::upper_bound(own, event, {}, &ClockedTurn::event);
        double clock = own.empty() ? 0 : own.back().clock;
        const double pace =
            own.empty() ? slowest_start_ : clock - (own.size() > 1 ? own[own.size() - 2].clock : 0);
        for (std::size_t count = 0; count < most; ++count) {
            if (next != own.end()) {
                due.emplace(std::pair{next->clock, next->event}, DueTurn{id, next->event});
                ++next;
            } else if (paced_[i]) {
                clock = std::max(now, clock + pace);
                due.emplace(std::pair{clock, never_taken}, DueTurn{id});
            }
        }
    }
    return due | std::views::values | std::views::take(most) | std::ranges::to<std::vector>();
}

TurnsDue TurnOrder::after(EventIndex event, const Scene& scene, std::size_t most) const {
    if (scene.outcome) return {};
    const auto& places =
        (std::ranges::upper_bound(rounds_, event, {}, &RoundOrder::event) - 1)->places;
    const auto next = std::ranges::upper_bound(places, event, {}, &Place::from);
    TurnsDue due;
    if (next != places.begin()) due.current = (next - 1)->turn;
    if (clocked_) {
        due.next = by_clock(event, scene, most);
        return due;
    }
    const auto first = static_cast<std::size_t>(next - places.begin());
    const std::size_t end = std::min(first + most_turns_passed_over,
                                     same_order_ ? first + places.size() : places.size());
    for (std::size_t at = first; at < end && due.next.size() < most; ++at) {
        const DueTurn& turn = places[at % places.size()].turn;
        if (stands_in(scene, turn.actor))
            due.next.push_back(at < places.size() ? turn : DueTurn{turn.actor});
    }
    return due;
}

} // namespace rollscope::viewer
