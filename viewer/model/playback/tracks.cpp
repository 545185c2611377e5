#include "viewer/model/playback/tracks.hpp"

#include "engine/base/figures.hpp"
#include "engine/base/stopping.hpp"
#include "engine/grid/cells.hpp"
#include "engine/report/bare_events.hpp"
#include "engine/report/sides.hpp"
#include "engine/report/story/falls.hpp"
#include "engine/report/wording.hpp"

#include <algorithm>
#include <map>

namespace rollscope::viewer {
namespace {

// Around a blow that is of no action: the run up to it, and the way back.
constexpr Seconds lone_lead{0.5};
constexpr Seconds lone_tail{0.4};

class Sorter {
public:
    Sorter(Tracks& tracks, const Timeline& timeline) : tracks_(tracks), timeline_(timeline) {}

    void run() {
        tracks_.hp.resize(timeline_.fighters().size());
        for (const Fighter& fighter : timeline_.fighters())
            vitals_.push_back({fighter.hp, fighter.max_hp, fighter.cell.value_or(Cell{})});
        for (const Fighter& fighter : timeline_.header().fighters) plot(fighter.id);
        for (EventIndex i = 0; i < timeline_.size(); ++i)
            if (const auto* arrival = timeline_[i].as<event::Arrival>())
                last_arrival_[index(arrival->fighter.id)] = i;
        for (at_ = 0; at_ < timeline_.size(); ++at_) {
            stop_point();
            now_ = timeline_[at_].time;
            std::visit([&](const auto& body) { sort(body); }, timeline_[at_].body);
            if (const auto fallen = falls_.fall_at(at_)) fall(*fallen);
        }
        for (const Fighter& fighter : timeline_.fighters()) plot(fighter.id);
        for (HpCurve& curve : tracks_.hp) curve.finish();
        for (HpCurve& curve : tracks_.side_hp) curve.finish();
    }

private:
    struct Vitals {
        Hp hp;
        Hp max_hp;
        Cell cell;
    };

    // In floating point, since the HP of thousands of arrivals could overflow an Hp.
    struct HpSum {
        double hp = 0;
        double max_hp = 0;
    };

    void plot(FighterId id) {
        const HpSum own{static_cast<double>(vitals_[index(id)].hp),
                        static_cast<double>(vitals_[index(id)].max_hp)};
        tracks_.hp[index(id)].add(now_, own.hp, own.max_hp);
        if (!is_character(timeline_.fighter(id))) return;

        const std::size_t side = index(timeline_.fighter(id).side);
        const HpSum now = departed_[index(id)] && !is_log() ? HpSum{} : own; // a bench counts
        const HpSum before = std::exchange(in_side_sum_[index(id)], now);
        HpSum& sum = side_sums_[side];
        sum = {sum.hp + now.hp - before.hp, sum.max_hp + now.max_hp - before.max_hp};
        if (sum.max_hp > 0) tracks_.side_hp[side].add(now_, sum.hp, sum.max_hp);
    }

    bool is_log() const { return timeline_.header().is_from_another_engine(); }

    void set_hp(FighterId id, Hp hp) {
        vitals_[index(id)].hp = hp;
        plot(id);
    }

    Block& add_block(FighterId actor, const std::string& key, Time duration) {
        Block& block = tracks_.blocks.emplace_back(at_, now_, now_ + duration, actor);
        block.key = key;
        block.leader = tracks_.blocks.size() - 1;
        block.by_summon = !is_character(timeline_.fighter(actor));
        block.name = name_at(timeline_, at_);
        if (const Card* card = timeline_.card_of(at_)) {
            block.element = card->element;
            block.motion = card->motion;
            block.tone = card->tone;
        }
        return block;
    }

    HitMark& add_impact(ImpactKind kind, FighterId target, std::optional<FighterId> source,
                        std::string text) {
        HitMark& impact = tracks_.impacts.emplace_back(at_, now_, kind, target, source);
        impact.text = std::move(text);
        const auto cause = timeline_[at_].cause;
        if (!cause || kind == ImpactKind::status) return impact;
        if (const auto* hit = timeline_[*cause].as<event::Hit>()) {
            impact.number = hit->number;
            impact.of = hit->of;
            impact.element = hit->element;
        }
        const auto origin = origin_of(timeline_, *cause);
        if (origin && !tracks_.blocks.empty() && tracks_.blocks.back().event == origin)
            impact.block = tracks_.blocks.size() - 1;
        else if (origin)
            impact.tag = name_at(timeline_, *origin);
        impact.tick = origin && timeline_[*origin].is<event::Status>();
        return impact;
    }

    // A log need not say whom an action is aimed at, nor put a blow in an action at all.
    void complete(HitMark& impact, const std::string& key) {
        if (!is_log()) return;
        if (stands_alone(timeline_, at_)) {
            if (impact.source && !is_key_of_effect(timeline_, key) &&
                (impact.source != impact.target || !impact.is_blow()))
                impact.block = lone_block(impact, key);
            else
                impact.tag = name_of_key(timeline_, key, impact.source);
        }
        if (!impact.block) return;
        Block& block = tracks_.blocks[*impact.block];
        if (!block.target && impact.is_blow() && impact.target != block.actor)
            block.target = impact.target;
        if (impact.element.empty()) impact.element = block.element;
        if (impact.of == 0) impact.number = impact.of = 1;
    }

    // Blows of one instant share theirs. Where two are close, each has half of the time between.
    std::size_t lone_block(const HitMark& impact, const std::string& key) {
        Seconds start = std::max(Seconds{}, now_ - lone_lead);
        if (!tracks_.blocks.empty()) {
            Block& last = tracks_.blocks.back();
            const Seconds struck = timeline_[last.event].time;
            if (last.lone && struck == now_ && last.actor == impact.source && last.key == key)
                return tracks_.blocks.size() - 1;
            if (last.lone) last.end = std::min(last.end, (struck + now_) / 2);
            start = std::clamp(last.end, start, now_);
        }
        Block& block = add_block(*impact.source, key, {});
        block.start = start;
        block.end = now_ + lone_tail;
        block.lone = true;
        block.name = !key.empty()       ? name_of_key(timeline_, key, impact.source)
                     : impact.is_blow() ? "Attack"
                                        : "Healing";
        block.element = impact.element;
        const Card* card = timeline_.card(EntryKind::skill, key, impact.source);
        const bool afar = grid::distance(vitals_[index(block.actor)].cell,
                                         vitals_[index(impact.target)].cell) > 1;
        if (impact.is_blow()) block.motion = card ? card->motion : Motion::melee;
        if (impact.is_blow() && is_one_of(block.motion, Motion::self, Motion::melee))
            block.motion = afar ? Motion::projectile : Motion::melee;
        if (card && block.element.empty()) block.element = card->element;
        return tracks_.blocks.size() - 1;
    }

    void measure(HitMark& impact, Hp amount) const {
        impact.amount = amount;
        impact.share =
            static_cast<double>(amount) / static_cast<double>(vitals_[index(impact.target)].max_hp);
    }

    void sort(const event::Round&) { tracks_.rounds.push_back(at_); }
    void sort(const event::Turn&) { tracks_.turns.push_back(at_); }

    void sort(const event::Action& e) {
        tracks_.actions.push_back(at_);
        Block& block = add_block(e.actor, e.key, e.duration);
        block.target = e.target;
        block.cast = e.kind == ActionKind::cast;
    }

    void sort(const event::Trigger& e) {
        if (e.duration == Time{}) return;
        // Another fighter's use of the very skill that caused it is a part in that action.
        if (Block* last = tracks_.blocks.empty() ? nullptr : &tracks_.blocks.back();
            last && timeline_[at_].cause == last->event && last->key == e.key &&
            last->actor != e.actor) {
            if (!last->involves(e.actor)) last->partners.push_back(e.actor);
            return;
        }
        Block& block = add_block(e.actor, e.key, e.duration);
        if (tracks_.blocks.size() == 1) return;
        const Block& followed = *(&block - 1);
        block.target = followed.target;
        block.leader = followed.leader;
    }

    void sort(const event::Damage& e) {
        const ImpactKind kind = e.critical  ? ImpactKind::critical
                                : e.blocked ? ImpactKind::blocked
                                            : ImpactKind::hit;
        HitMark& impact = add_impact(kind, e.target, e.source, grouped(e.amount + e.absorbed));
        impact.element = e.element;
        impact.absorbed = e.absorbed > 0;
        impact.lost = std::max<Hp>(0, vitals_[index(e.target)].hp - e.hp);
        measure(impact, e.amount + e.absorbed);
        complete(impact, e.key);
        set_hp(e.target, e.hp);
    }

    void sort(const event::Miss& e) {
        complete(add_impact(e.evaded ? ImpactKind::evaded : ImpactKind::missed, e.target, e.source,
                            std::string{miss_words(e)}),
                 "");
    }

    void sort(const event::Heal& e) {
        if (e.amount > 0) {
            HitMark& impact =
                add_impact(ImpactKind::heal, e.target, e.source, "+" + grouped(e.amount));
            measure(impact, e.amount);
            complete(impact, e.key);
        }
        set_hp(e.target, e.hp);
    }

    void sort(const event::Hit& e) {
        tracks_.longest_flurry = std::max(tracks_.longest_flurry, e.of);
    }
    void sort(const event::Impact&) { tracks_.area_hits.push_back(at_); }

    void sort(const event::Status& e) {
        if (departed_[index(e.target)] && !is_character(timeline_.fighter(e.target))) return;
        const std::pair key{e.target, e.held.instance};
        if (is_log() && e.change == StatusChange::ended && !open_.contains(key)) return;
        // A status that changes its strength starts a new span.
        if (const auto open = open_.find(key); open != open_.end() && !e.held.detail.empty() &&
                                               tracks_.spans[open->second].name != e.held.detail) {
            tracks_.spans[open->second].end = now_;
            open_.erase(open);
        }
        if (!open_.contains(key)) {
            open_[key] = tracks_.spans.size();
            const Card* card = timeline_.card_of(at_);
            StatusSpan& span = tracks_.spans.emplace_back(
                at_, now_, timeline_.length(), e.target, e.held.instance, name_at(timeline_, at_),
                card ? card->tone : Tone::neutral, card ? card->element : "");
            if (!e.held.detail.empty()) span.name = e.held.detail;
            if (span.tone != Tone::neutral || (is_log() && e.change == StatusChange::applied))
                add_impact(ImpactKind::status, e.target, e.held.source, span.name).tone = span.tone;
        }
        StatusSpan& span = tracks_.spans[open_[key]];
        if (e.change == StatusChange::ticked) span.ticks.push_back(at_);
        if (span.stacks.empty() ||
            (e.change != StatusChange::ended && span.stacks.back().stacks != e.held.stacks))
            span.stacks.emplace_back(at_, e.held.stacks);
        if (e.change != StatusChange::ended) return;
        span.end = now_;
        open_.erase(key);
    }

    void sort(const event::MaxHp& e) {
        vitals_[index(e.target)].max_hp = e.max_hp;
        set_hp(e.target, std::min(vitals_[index(e.target)].hp, e.max_hp));
    }

    void sort(const event::Move& e) {
        if (e.path.empty()) return;
        Travel& travel =
            tracks_.travels.emplace_back(at_, now_, now_ + e.duration, e.target, e.kind, e.path);
        travel.path.insert(travel.path.begin(),
                           std::exchange(vitals_[index(e.target)].cell, e.path.back()));
    }

    void sort(const event::Battlefield& e) { tracks_.has_battlefield |= e.cells.empty(); }
    void sort(const event::Arrival& e) {
        Vitals& vitals = vitals_[index(e.fighter.id)];
        vitals.max_hp = e.fighter.max_hp;
        vitals.cell = e.fighter.cell.value_or(vitals.cell);
        departed_[index(e.fighter.id)] = false;
        set_hp(e.fighter.id, e.fighter.hp);
    }

    void sort(const event::Revival& e) {
        departed_[index(e.target)] = false;
        set_hp(e.target, e.hp);
    }

    // It takes its statuses with it, unless it will be back.
    void leave(FighterId id) {
        departed_[index(id)] = true;
        plot(id);
        if (last_arrival_[index(id)] <= at_) end_statuses(id);
    }

    // A log need not end the statuses of the fallen.
    void fall(FighterId id) {
        if (!is_character(timeline_.fighter(id))) return leave(id);
        if (!is_log()) return;
        end_statuses(id);
        if (vitals_[index(id)].hp > 0) set_hp(id, 0);
    }

    void end_statuses(FighterId id) {
        for (auto open = open_.lower_bound({id, 0}); open != open_.end() && open->first.first == id;
             open = open_.erase(open))
            tracks_.spans[open->second].end = now_;
    }

    void sort(const event::Departure& e) { leave(e.target); }

    static void sort(const auto&) {}

    Tracks& tracks_;
    const Timeline& timeline_;
    std::vector<Vitals> vitals_;
    std::vector<bool> departed_ = std::vector<bool>(timeline_.fighters().size());
    std::vector<HpSum> in_side_sum_ = std::vector<HpSum>(timeline_.fighters().size());
    std::vector<EventIndex> last_arrival_ = std::vector<EventIndex>(timeline_.fighters().size());
    Falls falls_{timeline_};
    std::array<HpSum, 2> side_sums_;
    std::map<std::pair<FighterId, std::uint32_t>, std::size_t> open_;
    EventIndex at_ = 0;
    Seconds now_{};
};

} // namespace

Tracks::Tracks(const Timeline& timeline) { Sorter{*this, timeline}.run(); }

std::span<const HitMark> Tracks::impacts_between(Seconds from, Seconds to) const {
    const auto first = std::ranges::lower_bound(impacts, from, {}, &HitMark::time);
    return {first, std::ranges::upper_bound(first, impacts.end(), to, {}, &HitMark::time)};
}

} // namespace rollscope::viewer
