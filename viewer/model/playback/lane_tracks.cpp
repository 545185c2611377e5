#include "viewer/model/playback/lane_tracks.hpp"

#include "engine/base/fixed_list.hpp"
#include "engine/base/stopping.hpp"
#include "engine/report/story/falls.hpp"
#include "engine/report/wording.hpp"
#include "viewer/model/playback/tracks.hpp"

#include <map>
#include <set>

namespace rollscope::viewer {
namespace {

void index_marks(MarkRow& row) {
    std::ranges::sort(row.marks, {}, &LaneMark::event);
    std::vector<float> shares(row.marks.size());
    std::ranges::transform(row.marks, shares.begin(), &LaneMark::share);
    row.shares = RangeMaximum{std::move(shares)};
}

void index_marks(Lane& lane) {
    stop_point();
    for (MarkRow* row : {&lane.hits, &lane.passives, &lane.ticks}) index_marks(*row);
    for (auto* rows : {&lane.named_rows, &lane.packed_rows})
        for (StatusRow& row : *rows) index_marks(row.ticks);
}

// The rows of a status that is held twice at once go together, where its first is.
void group_by_name(std::vector<StatusRow>& rows) {
    std::map<std::string, std::size_t> places;
    for (const StatusRow& row : rows) places.emplace(row.name, places.size());
    std::ranges::stable_sort(rows, {}, [&](const StatusRow& row) { return places.at(row.name); });
}

// Rows for statuses, in which each takes the first that is free.
class RowFinder {
public:
    StatusRow& row_for(const StatusSpan& span, const std::string& name,
                       std::vector<StatusRow>& rows) {
        auto& by_end = free_from_[{&rows, name}];
        auto& idle = idle_[{&rows, name}];
        for (; !by_end.empty() && by_end.begin()->first <= span.start; by_end.erase(by_end.begin()))
            idle.insert(by_end.begin()->second);
        const std::size_t row = idle.empty() ? rows.size() : idle.extract(idle.begin()).value();
        if (row == rows.size()) rows.emplace_back(name);
        by_end.emplace(span.end, row);
        return rows[row];
    }

private:
    using Key = std::pair<const std::vector<StatusRow>*, std::string>;

    std::map<Key, std::multimap<Seconds, std::size_t>> free_from_;
    std::map<Key, std::set<std::size_t>> idle_;
};

class LaneSorter {
public:
    LaneSorter(LaneTracks& lanes, const Timeline& timeline, const Tracks& tracks)
        : lanes_(lanes), timeline_(timeline), tracks_(tracks) {}

    void run() {
        lanes_.fighters.resize(timeline_.fighters().size());
        group_summons();
        follow_fighters();
        sort_blocks();
        for (std::size_t span = 0; span < tracks_.spans.size(); ++span)
            for (const EventIndex tick : tracks_.spans[span].ticks)
                ticks_[tick] = {timeline_[tick].time, tick, span};
        sort_impacts();
        sort_statuses();
        for (Lane& lane : lanes_.fighters) {
            group_by_name(lane.named_rows);
            index_marks(lane);
        }
        for (Lane& lane : lanes_.sides) index_marks(lane);
        for (auto& [owner, summons] : lanes_.summons) {
            summons.with_owner.standing = lanes_.fighters[index(owner)].standing;
            index_marks(summons.with_owner);
        }
    }

private:
    void group_summons() {
        std::map<std::pair<FighterId, std::string_view>, FighterId> firsts;
        for (const Fighter& fighter : timeline_.fighters()) {
            const FighterId character = characters_.emplace_back(
                fighter.owner ? characters_[index(*fighter.owner)] : fighter.id);
            if (character == fighter.id) {
                lanes_.lane_owners.push_back(fighter.id);
                continue;
            }
            const auto [first, is_new] = firsts.try_emplace({character, fighter.name}, fighter.id);
            lanes_.lane_owners.push_back(first->second);
            if (is_new) lanes_.summons[character].firsts.push_back(fighter.id);
        }
    }

    FighterId lane_owner(FighterId id) const { return lanes_.lane_owners[index(id)]; }
    Lane& own_lane(FighterId id) { return lanes_.fighters[index(lane_owner(id))]; }

    FixedList<Lane*, 3> lanes_of(FighterId id) {
        const FighterId character = characters_[index(id)];
        FixedList<Lane*, 3> all;
        all.push_back(&own_lane(id));
        all.push_back(&lanes_.sides[index(timeline_.fighter(character).side)]);
        if (const auto found = lanes_.summons.find(character); found != lanes_.summons.end())
            all.push_back(&found->second.with_owner);
        return all;
    }

    // A lane that summons share has one stretch for as long as any of them stands.
    void follow_fighters() {
        const Seconds end = timeline_.length();
        std::vector<bool> stands(characters_.size());
        std::vector<int> standing_in(characters_.size()); // by lane
        const auto stand = [&](FighterId id, Seconds from) {
            if (stands[index(id)]) return;
            stands[index(id)] = true;
            if (standing_in[index(lane_owner(id))]++ == 0)
                own_lane(id).standing.emplace_back(from, end);
        };
        const auto drop = [&](FighterId id, Seconds at) {
            if (!stands[index(id)]) return;
            stands[index(id)] = false;
            if (--standing_in[index(lane_owner(id))] == 0) own_lane(id).standing.back().end = at;
        };
        for (Lane& side : lanes_.sides) side.standing = {{Seconds{}, end}};
        for (const Fighter& fighter : timeline_.header().fighters) stand(fighter.id, {});
        const Falls falls{timeline_};
        for (EventIndex i = 0; i < timeline_.size(); ++i) {
            stop_point();
            const Event& event = timeline_[i];
            if (const auto* e = event.as<event::Arrival>()) stand(e->fighter.id, event.time);
            if (const auto risen = falls.rise_at(i)) stand(*risen, event.time);
            if (const auto fallen = falls.fall_at(i)) drop(*fallen, event.time);
            if (const auto* e = event.as<event::Departure>()) drop(e->target, event.time);
        }
    }

    void sort_blocks() {
        for (std::size_t i = 0; i < tracks_.blocks.size(); ++i) {
            const Block& block = tracks_.blocks[i];
            for (Lane* lane : lanes_of(block.actor)) lane->blocks.emplace_back(block.start, i);
            for (const FighterId partner : block.partners)
                own_lane(partner).blocks.emplace_back(block.start, i);
        }
    }

    // What a tick does is told by the tick's own mark, which leads to the first of it.
    void sort_impacts() {
        for (std::size_t i = 0; i < tracks_.impacts.size(); ++i) {
            stop_point();
            const HitMark& impact = tracks_.impacts[i];
            if (impact.kind == ImpactKind::status) continue;
            const auto share = static_cast<float>(impact.share);
            const auto origin = impact.tick ? origin_of(timeline_, impact.event) : std::nullopt;
            if (const auto tick = origin ? ticks_.find(*origin) : ticks_.end();
                tick != ticks_.end()) {
                LaneMark& mark = tick->second;
                if (mark.event == tick->first) mark = {impact.time, impact.event, mark.item};
                mark.share += share;
                continue;
            }
            for (Lane* lane : lanes_of(impact.source.value_or(impact.target)))
                (impact.block ? lane->hits : lane->passives)
                    .marks.emplace_back(impact.time, impact.event, i, share);
        }
    }

    void sort_statuses() {
        std::map<std::pair<FighterId, std::string_view>, int> most_stacks;
        for (const StatusSpan& span : tracks_.spans)
            for (const StackChange& change : span.stacks) {
                int& most = most_stacks[{span.holder, span.title}];
                most = std::max(most, change.stacks);
            }
        RowFinder named;
        RowFinder packed;
        for (std::size_t i = 0; i < tracks_.spans.size(); ++i) {
            stop_point();
            const StatusSpan& span = tracks_.spans[i];
            Lane& own = own_lane(span.holder);
            for (StatusRow* row : {&named.row_for(span, span.title, own.named_rows),
                                   &packed.row_for(span, "", own.packed_rows)}) {
                for (auto change = span.stacks.begin(); change != span.stacks.end(); ++change)
                    row->pieces.emplace_back(
                        timeline_[change->event].time,
                        change + 1 == span.stacks.end() ? span.end
                                                        : timeline_[change[1].event].time,
                        change->event, i, change->stacks, most_stacks[{span.holder, span.title}]);
                for (const EventIndex tick : span.ticks) row->ticks.marks.push_back(ticks_[tick]);
            }
            for (Lane* lane : lanes_of(span.holder))
                for (const EventIndex tick : span.ticks) lane->ticks.marks.push_back(ticks_[tick]);
        }
    }

    LaneTracks& lanes_;
    const Timeline& timeline_;
    const Tracks& tracks_;
    std::vector<FighterId> characters_;    // by fighter: itself, or the one who summoned it
    std::map<EventIndex, LaneMark> ticks_; // by the event of the tick
};

} // namespace

LaneTracks::LaneTracks(const Timeline& timeline, const Tracks& tracks) {
    LaneSorter{*this, timeline, tracks}.run();
}

} // namespace rollscope::viewer
