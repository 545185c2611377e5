#include "viewer/model/playback/telling_rolls.hpp"

#include "engine/base/stopping.hpp"
#include "engine/report/wording.hpp"
#include "viewer/model/playback/latest_of.hpp"

#include <algorithm>
#include <cmath>

namespace rollscope::viewer {
namespace {

constexpr double least_weight = 1e-6;
constexpr double swing_weight = 1'000; // over any surprise times any outcome

// In bits. A number counts by how far it fell from the middle of its range, and at either end as
// much as an outcome of two chances in three.
double surprise_of(const event::Roll& roll) {
    constexpr double at_either_end = 0.6;
    constexpr double most = 10;
    const double bits =
        roll.kind == RollKind::range
            ? at_either_end * std::abs(2 * (roll.outcome - roll.low) / (roll.high - roll.low) - 1)
            : -std::log2(chance_of_outcome(roll));
    return bits >= 0 ? std::min(bits, most) : 0;
}

// What came of a roll, where 1 is about a fifth of a fighter's HP.
double weight_of_outcome(const Timeline& timeline, const event::Roll& roll,
                         std::optional<EventIndex> outcome) {
    constexpr double slight = 0.05;
    if (!outcome) return slight;
    const auto by_hp = [&](FighterId id, Hp amount) {
        const auto whole = static_cast<double>(std::max<Hp>(1, timeline.fighter(id).max_hp));
        return slight + 5 * std::clamp(static_cast<double>(amount) / whole, 0.0, 1.0);
    };
    return std::visit(
        Overloaded{
            [&](const event::Damage& e) {
                return by_hp(e.target, e.amount) + by_hp(e.target, e.absorbed) / 2 +
                       (e.hp == 0 ? 2 : 0);
            },
            [&](const event::Heal& e) { return by_hp(e.target, e.amount); },
            [&](const event::Status& e) {
                const Card* card = timeline.card(EntryKind::status, e.held.key, e.held.source);
                return card && card->tone == Tone::control ? 1.5 : 0.25;
            },
            [](const event::Miss&) { return 0.6; }, [](const event::Revival&) { return 3.0; },
            [](const event::End&) { return 3.0; }, [](const event::Turn&) { return 0.0; },
            // A move that is drawn and played at once tells more than one of many urges.
            [&](const event::Decision&) {
                const bool played =
                    *outcome + 1 < timeline.size() && timeline[*outcome + 1].cause == outcome;
                return played && roll.kind == RollKind::pick ? 0.15 : 0.001;
            },
            [](const auto&) { return 0.15; }},
        timeline[*outcome].body);
}

} // namespace

TellingRolls::TellingRolls(const Timeline& timeline, const Causality& causality,
                           std::span<const Passage> passages) {
    std::size_t action = 0;
    for (const EventIndex at : timeline.rolls()) {
        stop_point();
        const event::Roll& roll = *timeline[at].as<event::Roll>();
        const auto outcome = causality.outcome_of(at);
        while (action < passages.size() && passages[action].last < at) ++action;
        const double weight =
            roll.in_doubt()
                ? least_weight + surprise_of(roll) * weight_of_outcome(timeline, roll, outcome)
                : 0;
        const bool at_once = outcome && timeline[*outcome].time == timeline[at].time;
        rolls_.emplace_back(static_cast<float>(weight), action, at_once ? *outcome : at);
    }
    choose(timeline);
}

TellingRolls TellingRolls::with_swings(const Timeline& timeline,
                                       std::span<const Swing> swings) const {
    TellingRolls measured = *this;
    for (const Swing& swing : swings)
        if (swing.change.told_from_zero() && index(swing.roll) < rolls_.size())
            measured.rolls_[index(swing.roll)].weight =
                static_cast<float>(swing_weight * (1 + std::abs(swing.change.value)));
    measured.choose(timeline);
    return measured;
}

void TellingRolls::choose(const Timeline& timeline) {
    told_.clear();
    for (auto first = rolls_.begin(); first != rolls_.end();) {
        auto best = first;
        for (; first != rolls_.end() && first->action == best->action; ++first)
            if (first->weight >= best->weight) best = first;
        if (best->weight > 0)
            told_.emplace_back(std::max(best->seen, told_.empty() ? 0 : told_.back().seen),
                               timeline.rolls()[best - rolls_.begin()]);
    }
}

std::optional<EventIndex> TellingRolls::at(EventIndex event) const {
    const Told* told = latest_of(told_, event, &Told::seen);
    return told ? std::optional{told->roll} : std::nullopt;
}

std::optional<EventIndex> TellingRolls::most_telling(const Timeline& timeline,
                                                     std::span<const EventIndex> rolls) const {
    if (rolls.empty()) return std::nullopt;
    return std::ranges::max(rolls, {}, [&](EventIndex at) {
        return std::pair{rolls_[index(timeline[at].as<event::Roll>()->id)].weight, at};
    });
}

} // namespace rollscope::viewer
