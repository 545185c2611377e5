#include "viewer/model/playback/stage_tracks.hpp"

#include "engine/base/stopping.hpp"
#include "engine/report/wording.hpp"

namespace rollscope::viewer {
namespace {

bool gets_a_number(const Event& event) {
    const auto* status = event.as<event::Status>();
    return event.is<event::Damage, event::Heal, event::Miss>() ||
           (status && status->change == StatusChange::applied);
}

// An action's volley ends where its sentence does, so that the two tell of the same events.
std::vector<Volley> volleys_of(const Timeline& timeline, std::span<const Passage> commentary) {
    std::vector<Volley> volleys;
    auto passage = commentary.begin();
    bool growing = false;
    for (EventIndex i = 0; i < timeline.size(); ++i) {
        stop_point();
        while (passage != commentary.end() && passage->last < i) ++passage;
        const Event& event = timeline[i];
        if (event.is<event::Action>()) {
            if (!volleys.empty()) volleys.back().last = std::min(volleys.back().last, i - 1);
            growing = passage == commentary.end() || passage->first > i;
            volleys.emplace_back(i, growing ? i : passage->last);
        } else if (event.is<event::Turn, event::Round>()) {
            growing = false;
        } else if (gets_a_number(event) && (volleys.empty() || volleys.back().last < i)) {
            if (!std::exchange(growing, true)) volleys.emplace_back(i, i);
            volleys.back().last = i;
        }
    }
    return volleys;
}

void add_totals(std::vector<RunningTotal>& totals, const Timeline& timeline, Volley volley) {
    const auto* action = timeline[volley.first].as<event::Action>();
    if (!action) return;
    RunningTotal total{volley.first};
    totals.push_back(total);
    for (EventIndex i = volley.first + 1; i <= volley.last; ++i) {
        stop_point();
        const auto* damage = timeline[i].as<event::Damage>();
        const auto* heal = timeline[i].as<event::Heal>();
        const auto* miss = timeline[i].as<event::Miss>();
        if (damage && damage->source == action->actor && damage->target != action->actor) {
            const Hp dealt = damage->amount + damage->absorbed;
            total.hits += is_skills_own(timeline, i) ? 1 : 0;
            total.damage += dealt;
            total.share += static_cast<double>(dealt) /
                           static_cast<double>(timeline.fighter(damage->target).max_hp);
        } else if (heal && heal->source == action->actor) {
            total.healing += heal->amount;
        } else if (miss && miss->source == action->actor && is_skills_own(timeline, i) &&
                   timeline.enclosing<event::Hit>(i)) {
            ++total.misses;
        } else {
            continue;
        }
        total.event = i;
        totals.push_back(total);
    }
}

// One for each round, but a round keeps the last one's if that holds it and is not much too large.
std::vector<Framing> framings_of(const Timeline& timeline) {
    constexpr BoardRect least{{-2.6, -1.8}, {2.6, 1.8}}; // or two fighters would fill the stage
    constexpr double most_slack = 1.3;
    const Terrain& map = timeline.header().map;
    if (map.empty()) return {};
    std::vector<Framing> framings;
    std::vector<std::optional<Cell>> cells(timeline.fighters().size()); // of those who stand
    std::vector<std::optional<Cell>> fell_on(cells.size());
    std::optional<BoardRect> used;
    EventIndex since = 0;
    const auto use = [&](std::optional<Cell> cell) {
        if (cell && map.contains(*cell))
            used = BoardRect::around(*cell).joined(used.value_or(BoardRect::around(*cell)));
    };
    const auto end_round = [&] {
        BoardRect part = std::exchange(used, {}).value_or(BoardRect::whole(map));
        const BoardRect last = framings.empty() ? BoardRect{} : framings.back().part;
        // With a margin, so that a close fight is not left in a corner.
        const BoardRect needed = part.joined(least.scaled(0.7, {}).moved(part.centre()));
        const bool held = !framings.empty() && last.joined(needed) == last;
        part = needed.grown_toward(BoardRect::whole(map).centre(), least.width(), least.height());
        if (!held || (last.width() > most_slack * part.width() && last.height() > part.height()))
            framings.emplace_back(since, part);
    };
    for (const Fighter& fighter : timeline.header().fighters)
        use(cells[index(fighter.id)] = fighter.cell);
    for (EventIndex i = 0; i < timeline.size(); ++i) {
        stop_point();
        std::visit(Overloaded{[&](const event::Round&) {
                                  if (i == 0) return;
                                  end_round();
                                  since = i;
                                  std::ranges::for_each(cells, use);
                              },
                              [&](const event::Action& e) { use(e.cell); },
                              [&](const event::Move& e) {
                                  for (const Cell cell : e.path) use(cells[index(e.target)] = cell);
                              },
                              [&](const event::Arrival& e) {
                                  use(cells[index(e.fighter.id)] = e.fighter.cell);
                              },
                              [&](const event::Departure& e) { cells[index(e.target)].reset(); },
                              [&](const event::Defeat& e) {
                                  fell_on[index(e.target)] =
                                      std::exchange(cells[index(e.target)], {});
                              },
                              [&](const event::Revival& e) {
                                  use(cells[index(e.target)] = fell_on[index(e.target)]);
                              },
                              [](const auto&) {}},
                   timeline[i].body);
    }
    end_round();
    return framings;
}

} // namespace

StageTracks::StageTracks(const Timeline& timeline, std::span<const Passage> commentary)
    : volleys(volleys_of(timeline, commentary)), downfalls(timeline.fighters().size()),
      turn_order(timeline), framings(framings_of(timeline)) {
    for (const Volley volley : volleys) add_totals(totals, timeline, volley);

    std::vector<std::optional<FighterId>> last_struck_by(timeline.fighters().size());
    int round = 0;
    for (EventIndex i = 0; i < timeline.size(); ++i) {
        stop_point();
        std::visit(Overloaded{[&](const event::Round& e) {
                                  round = e.number;
                                  foci.emplace_back(i);
                              },
                              [&](const event::Turn& e) { foci.emplace_back(i, e.actor); },
                              [&](const event::Action& e) { foci.emplace_back(i, e.actor); },
                              [&](const event::Decision& e) { foci.emplace_back(i, e.actor); },
                              [&](const event::Damage& e) {
                                  last_struck_by[index(e.target)] =
                                      e.hp == 0 ? e.source : std::nullopt;
                              },
                              [&](const event::Defeat& e) {
                                  downfalls[index(e.target)].emplace_back(
                                      i, round, std::exchange(last_struck_by[index(e.target)], {}));
                              },
                              [](const auto&) {}},
                   timeline[i].body);
    }
}

bool is_skills_own(const Timeline& timeline, EventIndex event) {
    const auto origin = origin_of(timeline, event);
    if (!origin) return true; // a replay need not give causes
    const auto* trigger = timeline[*origin].as<event::Trigger>();
    return timeline[*origin].is<event::Action>() || (trigger && trigger->kind == EntryKind::skill);
}

} // namespace rollscope::viewer
