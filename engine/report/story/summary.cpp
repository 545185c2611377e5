#include "engine/report/story/summary.hpp"

#include "engine/base/stopping.hpp"
#include "engine/report/story/verdict.hpp"
#include "engine/report/wording.hpp"

#include <cmath>
#include <map>
#include <ranges>

namespace rollscope {
namespace {

// `life` is what befell the fighter since it last entered the fight.
std::vector<RecapBlow> last_blows(const Timeline& timeline, std::span<const HpChange> life) {
    std::vector<RecapBlow> blows;
    std::optional<EventIndex> later_action;
    for (const HpChange& change : life | std::views::reverse) {
        stop_point();
        if (change.amount == 0) continue;
        std::string name = blow_name(timeline, change);
        const auto action = timeline.enclosing<event::Action, event::Turn>(change.event);
        const bool same_action = std::exchange(later_action, action) == action &&
                                 (action || !timeline.header().is_from_another_engine());
        if (blows.empty() || !same_action || blows.back().name != name ||
            blows.back().source != change.source || blows.back().heals == change.is_loss()) {
            if (blows.size() == Fall::most_blows) break;
            blows.push_back({.event = change.event,
                             .source = change.source,
                             .name = std::move(name),
                             .heals = !change.is_loss(),
                             .self_inflicted = is_self_inflicted(timeline, change),
                             .hp_after = change.after});
        }
        RecapBlow& blow = blows.back();
        const auto* damage = timeline[change.event].as<event::Damage>();
        ++blow.hits;
        blow.criticals += damage && damage->critical ? 1 : 0;
        blow.amount += change.amount;
        blow.hp_before = change.before;
    }
    std::ranges::reverse(blows);
    return blows;
}

Fall fall_of(const Timeline& timeline, const Moment& moment, int round,
             std::span<const HpChange> life) {
    Fall fall{.fighter = moment.fighter,
              .event = moment.event,
              .round = round,
              .text = moment.text,
              .blows = last_blows(timeline, life),
              .sources = totals_of(timeline, life)};
    for (const SourceTotal& source : fall.sources) {
        fall.damage_taken += source.damage;
        fall.healing_received += source.healing;
    }
    std::erase_if(fall.sources, [](const SourceTotal& source) { return source.damage == 0; });
    std::ranges::stable_sort(fall.sources, std::greater{}, &SourceTotal::damage);
    if (fall.sources.size() > Fall::most_sources) fall.sources.resize(Fall::most_sources);
    return fall;
}

std::vector<Fall> falls_in(const Timeline& timeline, std::span<const Moment> moments,
                           std::span<const HpChange> changes) {
    std::vector<Fall> falls;
    std::vector<std::vector<HpChange>> lives(timeline.fighters().size());
    auto change = changes.begin();
    int round = 0;
    EventIndex passed = 0;
    for (const Moment& moment : moments) {
        if (moment.kind != MomentKind::fall) continue;
        for (; passed < moment.event; ++passed)
            if (const auto* begun = timeline[passed].as<event::Round>()) round = begun->number;
        for (; change != changes.end() && change->event <= moment.event; ++change)
            if (change->kind != HpChangeKind::revival)
                lives[index(change->target)].push_back(*change);
        falls.push_back(
            fall_of(timeline, moment, round, std::exchange(lives[index(moment.fighter)], {})));
    }
    return falls;
}

struct ChanceCount {
    std::int64_t chances = 0;
    std::int64_t successes = 0;
    double expected = 0;
    double variance = 0;

    void add(const event::Roll& roll) {
        ++chances;
        successes += roll.succeeded() ? 1 : 0;
        expected += roll.chance.value;
        variance += roll.chance.value * (1 - roll.chance.value);
    }

    double deviations() const {
        return variance > 0 ? (static_cast<double>(successes) - expected) / std::sqrt(variance) : 0;
    }
};

SideLuck luck_of(const Timeline& timeline, Side side) {
    ChanceCount all;
    std::map<std::string_view, ChanceCount> by_rule;
    for (const EventIndex at : timeline.rolls()) {
        stop_point();
        const event::Roll& roll = *timeline[at].as<event::Roll>();
        if (!is_test_of_luck(timeline, at) || side_favoured_by(timeline, roll) != side) continue;
        all.add(roll);
        by_rule[roll.rule].add(roll);
    }
    SideLuck luck{side, all.chances, all.successes, all.expected, all.deviations()};
    double furthest = 1;
    for (const auto& [key, count] : by_rule) {
        if (std::abs(count.deviations()) < furthest) continue;
        furthest = std::abs(count.deviations());
        luck.furthest = {title_of(timeline, {.rule = std::string{key}}), count.successes,
                         count.expected};
    }
    return luck;
}

std::vector<RewardTotal> rewards_in(const Timeline& timeline) {
    // A stranger's replay may hold amounts whose sum would overflow.
    constexpr std::int64_t most = std::int64_t{1} << 53;
    std::vector<RewardTotal> totals;
    std::map<std::pair<FighterId, std::string_view>, std::size_t> places;
    for (const Event& event : timeline.events()) {
        stop_point();
        const auto* reward = event.as<event::Reward>();
        if (!reward) continue;
        const auto [place, fresh] =
            places.try_emplace({reward->target, reward->key}, totals.size());
        if (fresh) totals.emplace_back(reward->target, reward->key, 0, is_item(*reward));
        std::int64_t& amount = totals[place->second].amount;
        amount = std::min(most, amount + std::min(most, reward->amount));
    }
    std::ranges::stable_sort(
        totals, {}, [](const RewardTotal& total) { return std::pair{total.fighter, total.item}; });
    return totals;
}

} // namespace

// One success more or less than expected is no luck to speak of, however unlikely it was.
std::string_view SideLuck::word() const {
    const double surplus = std::abs(static_cast<double>(successes) - expected);
    if (std::abs(deviations) < 1 || surplus < 1) return "ordinary luck";
    if (std::abs(deviations) < 2 || surplus < 2) return deviations > 0 ? "lucky" : "unlucky";
    return deviations > 0 ? "very lucky" : "very unlucky";
}

Summary summary_of(const Timeline& timeline, std::span<const Moment> moments) {
    const std::vector<HpChange> changes = hp_changes(timeline);
    Summary summary{.result = ending_of(timeline),
                    .sources = totals_of(timeline, changes),
                    .falls = falls_in(timeline, moments, changes),
                    .luck = {luck_of(timeline, Side::left), luck_of(timeline, Side::right)},
                    .rewards = rewards_in(timeline)};
    for (const FighterScene& fighter : timeline.scene_after(timeline.size() - 1).fighters)
        summary.fighters.push_back(
            {.hp = fighter.hp, .max_hp = fighter.max_hp, .presence = fighter.presence});
    for (const HpChange& change : changes)
        if (change.kind == HpChangeKind::damage)
            summary.fighters[index(change.target)].damage_taken += change.amount;
    for (const SourceTotal& source : summary.sources) {
        if (!source.fighter) continue;
        summary.fighters[index(*source.fighter)].damage += source.damage;
        summary.fighters[index(*source.fighter)].healing += source.healing;
    }
    summary.reason = reason_for_result(timeline, summary, moments, changes);
    summary.verdict = summary.result + (summary.reason.empty() ? "" : ": ") + summary.reason + '.';
    return summary;
}

} // namespace rollscope
