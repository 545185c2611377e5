#include "viewer/model/playback/stage_tracks.hpp"

#include "engine/base/stopping.hpp"
#include "engine/report/story/falls.hpp"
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
            // A log may have no actions or turns to part one blow from the next.
            if (growing && timeline.header().is_from_another_engine() &&
                timeline[volleys.back().last].time != event.time)
                growing = false;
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
                   (timeline.enclosing<event::Hit>(i) ||
                    timeline.header().is_from_another_engine())) {
            ++total.misses;
        } else {
            continue;
        }
        total.event = i;
        totals.push_back(total);
    }
}

} // namespace

StageTracks::StageTracks(const Timeline& timeline, std::span<const Passage> commentary)
    : volleys(volleys_of(timeline, commentary)), downfalls(timeline.fighters().size()),
      exits(downfalls.size()), arrivals(downfalls.size()), turn_order(timeline), framing(timeline) {
    for (const Volley volley : volleys) add_totals(totals, timeline, volley);

    std::vector<std::optional<FighterId>> last_struck_by(timeline.fighters().size());
    const Falls falls{timeline};
    int round = 0;
    for (EventIndex i = 0; i < timeline.size(); ++i) {
        stop_point();
        std::visit(
            Overloaded{[&](const event::Round& e) {
                           round = e.number;
                           foci.emplace_back(i);
                       },
                       [&](const event::Turn& e) { foci.emplace_back(i, e.actor); },
                       [&](const event::Action& e) { foci.emplace_back(i, e.actor); },
                       [&](const event::Decision& e) { foci.emplace_back(i, e.actor); },
                       [&](const event::Damage& e) {
                           last_struck_by[index(e.target)] = e.hp == 0 ? e.source : std::nullopt;
                       },
                       [&](const event::Arrival& e) { arrivals[index(e.fighter.id)].push_back(i); },
                       [&](const event::Departure& e) { exits[index(e.target)].push_back(i); },
                       [](const auto&) {}},
            timeline[i].body);
        if (const auto fallen = falls.fall_at(i)) {
            exits[index(*fallen)].push_back(i);
            downfalls[index(*fallen)].emplace_back(
                i, round, std::exchange(last_struck_by[index(*fallen)], {}));
        }
    }
}

bool is_skills_own(const Timeline& timeline, EventIndex event) {
    const auto origin = origin_of(timeline, event);
    if (!origin) return true; // a replay need not give causes
    const auto* trigger = timeline[*origin].as<event::Trigger>();
    return timeline[*origin].is<event::Action>() || (trigger && trigger->kind == EntryKind::skill);
}

} // namespace rollscope::viewer
