#include "engine/analysis/seen/blows.hpp"

#include "engine/base/text.hpp"

#include <cmath>

namespace rollscope::seen {
namespace {

// Every game has its critical under this key. A heal's event does not say whether it was one.
constexpr std::string_view critical_rule = "critical";

// The key of an action, a trigger or a tick; null for any other event.
const std::string* origin_key(const Event& event) {
    if (const auto* action = event.as<event::Action>()) return &action->key;
    if (const auto* trigger = event.as<event::Trigger>()) return &trigger->key;
    const auto* status = event.as<event::Status>();
    return status && status->change == StatusChange::ticked ? &status->held.key : nullptr;
}

// The last step of an amount that the target's HP cut short is a bound, which is dropped.
void drop_bound(Blow& blow) {
    if (blow.steps.size() < 2 || blow.steps.back().op != Op::at_most) return;
    blow.steps.pop_back();
    blow.amount = static_cast<Hp>(blow.steps.back().value) + blow.absorbed;
}

std::optional<Blow> blow_of(const Event& event, const Subject& subject) {
    const auto is_ours = [&](const auto* body) {
        return body && body->source == subject.attacker && body->target == subject.target &&
               body->key == subject.skill;
    };
    Blow blow;
    if (const auto* damage = event.as<event::Damage>(); is_ours(damage)) {
        blow.amount = damage->amount + damage->absorbed;
        blow.absorbed = damage->absorbed;
        blow.kind = damage->blocked    ? HitKind::blocked
                    : damage->critical ? HitKind::critical
                                       : HitKind::ordinary;
        blow.steps = damage->steps;
        if (damage->hp == 1) drop_bound(blow); // something saved it from falling
        return blow;
    }
    const auto* heal = event.as<event::Heal>();
    if (!is_ours(heal)) return std::nullopt;
    blow.part.heals = true;
    blow.amount = heal->amount;
    blow.steps = heal->steps;
    if (!blow.steps.empty() && blow.steps.back().label == "HP missing") drop_bound(blow);
    return blow;
}

// Gives the hit that it belongs to, if any.
std::optional<EventIndex> trace(Blow& blow, std::span<const Event> events, const Subject& subject) {
    std::optional<EventIndex> hit;
    bool has_origin = false;
    blow.origin = blow.event;
    for (auto at = events[blow.event].cause; at; at = events[*at].cause) {
        const Event& cause = events[*at];
        const auto* action = cause.as<event::Action>();
        if (action && action->actor == subject.attacker && action->key == subject.skill)
            blow.action = at;
        if (has_origin) continue;
        blow.origin = *at;
        if (const auto* own = cause.as<event::Hit>(); own && !hit) {
            hit = at;
            blow.part.number = own->number;
        }
        if (const std::string* key = origin_key(cause)) {
            has_origin = true;
            if (*key != subject.skill || cause.is<event::Status>()) blow.part.source = *key;
        }
    }
    return hit;
}

// Its own are those of its hit. Of its action's, they are the chances before any hit, such as one
// critical for all targets, and the amounts that were drawn since the blow before it.
void find_dice(Blow& blow, std::span<const Event> events, std::optional<EventIndex> hit,
               EventIndex last_blow, FighterId target) {
    bool before_hits = true;
    for (EventIndex i = blow.origin; i < blow.event; ++i) {
        before_hits = before_hits && !events[i].is<event::Hit>() && !is_amount(events[i]);
        const auto* roll = events[i].as<event::Roll>();
        if (!roll || roll->kind == RollKind::pick) continue;
        const bool of_action = events[i].cause == blow.origin &&
                               roll->target.value_or(target) == target &&
                               (before_hits || (roll->kind == RollKind::range && i > last_blow));
        const bool of_last_blow = roll->kind == RollKind::range && i < last_blow;
        if (!(hit && events[i].cause == hit) && (!of_action || of_last_blow)) continue;
        if (blow.part.heals && roll->rule == critical_rule && roll->succeeded())
            blow.kind = HitKind::critical;
        if (roll->in_doubt())
            blow.dice.emplace_back(roll->id, roll->rule, roll->kind, roll->outcome,
                                   roll->chance.value, roll->low, roll->high, roll->whole);
    }
}

} // namespace

double Die::outcome_at(double share) const {
    if (kind == RollKind::chance) return share >= 1 - chance ? 1 : 0;
    return std::min(high,
                    low + (whole ? std::floor(share * (high - low + 1)) : share * (high - low)));
}

std::vector<const Step*> Blow::settled_steps() const {
    std::vector<const Step*> settled;
    for (const Step& step : steps) {
        const auto is_drawn = [&](const Die& die) {
            return die.outcome == step.operand &&
                   (die.kind == RollKind::range || &die == &dice.back());
        };
        const bool is_shield = absorbed > 0 && step.operand == static_cast<double>(absorbed);
        if (step.op <= Op::divide && !is_shield && std::ranges::none_of(dice, is_drawn))
            settled.push_back(&step);
    }
    return settled;
}

Take Episode::play(std::span<const Force> forces, std::optional<Seed> other_seed) const {
    Take take;
    take.after =
        from->record_step(Dice::forced(other_seed.value_or(seed), forces), option, take.events);
    std::vector<Force> imposed;
    std::size_t amounts = amounts_before;
    for (EventIndex i = 0; i < take.events.size(); ++i) {
        const Event& event = take.events[i];
        if (const auto* roll = event.as<event::Roll>();
            roll && roll->in_doubt() && (roll->forced || other_seed))
            imposed.emplace_back(roll->id, roll->outcome);
        if (auto blow = blow_of(event, *subject)) {
            blow->event = i;
            blow->forces = imposed;
            blow->amounts_before = amounts;
            const auto hit = trace(*blow, take.events, *subject);
            EventIndex last_blow = 0;
            for (const Blow& earlier : take.blows) {
                if (earlier.origin != blow->origin) continue;
                last_blow = earlier.event;
                if (!hit && earlier.part == blow->part) ++blow->part.number;
            }
            find_dice(*blow, take.events, hit, last_blow, subject->target);
            take.blows.push_back(std::move(*blow));
        } else if (const auto* damage = event.as<event::Damage>()) {
            if (auto other = blow_of(event, {subject->attacker, subject->target, damage->key})) {
                other->event = i;
                other->forces = imposed;
                other->amounts_before = amounts;
                trace(*other, take.events, *subject);
                other->part.source = damage->key;
                if (other->action) take.set_off.push_back(std::move(*other));
            }
        }
        if (is_amount(event)) ++amounts;
    }
    return take;
}

std::optional<Blow> Episode::again(const Blow& blow, std::span<const Force> forces) const {
    Take take = play(forces);
    for (Blow& other : take.blows)
        if (other.origin == blow.origin && other.part == blow.part) return std::move(other);
    return std::nullopt;
}

bool is_amount(const Event& event) { return event.is<event::Damage, event::Heal>(); }

bool mentions(const Steps& steps, std::string_view words) {
    return std::ranges::any_of(steps, [&](const Step& step) {
        return has_words(step.label, words) || mentions(step.parts, words);
    });
}

} // namespace rollscope::seen
