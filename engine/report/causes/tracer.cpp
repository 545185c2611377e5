#include "engine/report/causes/tracer.hpp"

#include "engine/base/stopping.hpp"
#include "engine/timeline/unstated.hpp"

#include <algorithm>
#include <ranges>

namespace rollscope {
namespace {

// No game makes more for one thing, and an odd replay must not make the work quadratic.
constexpr std::size_t most_rolls_kept = 128;

void keep(std::vector<EventIndex>& rolls, EventIndex roll) {
    if (rolls.size() == most_rolls_kept) rolls.erase(rolls.begin());
    rolls.push_back(roll);
}

bool failed(const event::Roll& roll) { return roll.kind == RollKind::chance && !roll.succeeded(); }

bool is_bookkeeping(const Event& event) {
    return event.is<event::StatChange, event::MaxHp, event::ResourceChange, event::Cooldowns>();
}

} // namespace

bool is_aftermath(const Timeline& timeline, EventIndex event, EventIndex next) {
    if (timeline[next].time != timeline[event].time) return false;
    if (timeline[next].cause != timeline[event].cause && timeline[next].cause < event) return false;
    if (const auto* defeat = timeline[next].as<event::Defeat>()) {
        const auto* damage = timeline[event].as<event::Damage>();
        return damage && damage->target == defeat->target;
    }
    return is_bookkeeping(timeline[next]);
}

void Causality::Tracer::run() {
    for (EventIndex i = timeline_.size(); i-- > 0;) {
        stop_point();
        links_[i].last_effect = std::max(links_[i].last_effect, i);
        if (const auto cause = timeline_[i].cause)
            links_[*cause].last_effect =
                std::max(links_[*cause].last_effect, links_[i].last_effect);
    }
    for (at_ = 0; at_ < timeline_.size(); ++at_) {
        stop_point();
        const Event& event = timeline_[at_];
        if (const auto* roll = event.as<event::Roll>(); roll && links_[at_].last_effect == at_) {
            hold_back(*roll);
        } else {
            take_waiting(siblings_[event.cause]);
            pass_result_up();
            std::visit([&](const auto& body) { this->trace(body); }, event.body);
        }
        if (event.cause && links_[*event.cause].last_effect == links_[at_].last_effect)
            siblings_.erase(event.cause);
    }
    follow_outcomes();
}

Causality::RollGroup Causality::Tracer::group(const Rolls& rolls) {
    const bool same_as_last = rolls.size() <= grouped_.size() &&
                              std::ranges::equal(std::span{grouped_}.last(rolls.size()), rolls);
    if (!same_as_last) grouped_.insert(grouped_.end(), rolls.begin(), rolls.end());
    return {static_cast<std::uint32_t>(grouped_.size() - rolls.size()),
            static_cast<std::uint32_t>(rolls.size())};
}

// Adds to the rolls that were made for the present event.
void Causality::Tracer::give(const Rolls& rolls) {
    if (rolls.empty()) return;
    RollGroup& own = links_[at_].own;
    Rolls all{grouped_.begin() + own.first, grouped_.begin() + own.first + own.count};
    all.insert(all.end(), rolls.begin(), rolls.end());
    own = group(all);
    for (const EventIndex roll : rolls)
        if (!links_[roll].result) links_[roll].result = at_;
}

void Causality::Tracer::hold_back(const event::Roll& roll) {
    const auto cause = timeline_[at_].cause;
    if (cause && timeline_[*cause].is<event::Round>()) {
        if (!failed(roll) || roll.about.empty()) keep(of_round_, at_);
        return;
    }
    const bool ranks_fighters =
        roll.target || roll.actor == no_fighter ||
        std::ranges::contains(roll.choices, timeline_.fighter(roll.actor).name, &Choice::label);
    if (!cause && !begun_ && ranks_fighters) return keep(order_, at_);

    keep(siblings_[cause].waiting, at_);
    if (!cause || failed(roll)) return;
    std::erase_if(unspent_, [&](EventIndex earlier) { return links_[earlier].result.has_value(); });
    keep(unspent_, at_);
}

// Whether a waiting roll had a part in the present event. A failure that names what was at stake,
// such as a status, mostly leaves nothing behind, and then has no part in what happens next,
// unless it is one of several tries for the same thing.
bool Causality::Tracer::decides(const event::Roll& roll, const Siblings& siblings) const {
    if (!failed(roll)) return true;
    const Event& event = timeline_[at_];
    if (event.is<event::Decision, event::Action, event::Miss, event::Note>()) return true;
    if (event.is<event::Impact>() && roll.about.empty()) return true;
    if (!roll.about.empty())
        return event.cause && std::ranges::any_of(siblings.waiting, [&](EventIndex other) {
                   const event::Roll& again = roll_at(other);
                   return again.succeeded() && again.rule == roll.rule &&
                          again.about == roll.about && again.target == roll.target;
               });
    if (siblings.opening || event.is<event::Turn>()) return true;
    if (const auto* damage = event.as<event::Damage>()) return damage->source == roll.actor;
    if (const auto* heal = event.as<event::Heal>()) return heal->source == roll.actor;
    return false;
}

// Whether the present event is a second effect of the rolls that decided an earlier one: a
// collision that is passed on, points that go to whoever stole them, the hits of an impact, or
// cells that are laid in place of older ones.
bool Causality::Tracer::repeats(EventIndex decided) const {
    const Event& earlier = timeline_[decided];
    const Event& event = timeline_[at_];
    if (earlier.time != event.time) return false;
    if (earlier.is<event::Impact>()) return event.is<event::Hit>();
    if (earlier.is<event::Battlefield>()) return event.is<event::Battlefield>();
    const auto* taken = earlier.as<event::Status>();
    const auto* given = event.as<event::Status>();
    if (taken && given)
        return taken->held.key == given->held.key && given->target == taken->held.source;
    return earlier.is<event::Damage>() && event.is<event::Damage>();
}

// A hit's first rolls hold for all that it does. So do those of a cast that are aimed at nobody,
// such as one critical for all its targets, until the same rule is rolled again.
void Causality::Tracer::share(Siblings& siblings, const Rolls& rolls) {
    const auto cause = timeline_[at_].cause;
    if (!cause || rolls.empty()) return;
    const bool hit = timeline_[*cause].is<event::Hit>();
    if (!hit && !timeline_[*cause].is<event::Action, event::Trigger>()) return;
    for (const EventIndex at : rolls) {
        const event::Roll& roll = roll_at(at);
        if (!hit && (roll.kind != RollKind::chance || roll.target || !roll.about.empty())) continue;
        std::erase_if(siblings.shared,
                      [&](EventIndex earlier) { return roll_at(earlier).rule == roll.rule; });
        if (siblings.opening) keep(siblings.shared, at);
    }
    siblings.shared_group = group(siblings.shared);
}

void Causality::Tracer::take_waiting(Siblings& siblings) {
    const Event& event = timeline_[at_];
    const Rolls rolls = those_of(siblings.waiting, [&](EventIndex roll) {
        return timeline_[roll].time == event.time && decides(roll_at(roll), siblings);
    });
    // A cooldown starts between a cast's rolls, and is not what they were made for.
    if (event.is<event::Cooldowns>() && !rolls.empty()) {
        links_[at_].own = group(rolls);
        return;
    }
    share(siblings, rolls);
    links_[at_].shared = siblings.shared_group;
    give(rolls);
    if (!rolls.empty())
        siblings.decided = at_;
    else if (const auto decided = siblings.decided;
             decided && (is_aftermath(timeline_, *decided, at_) || repeats(*decided)))
        links_[at_].own = links_[*decided].own;
    else
        siblings.decided.reset();
    siblings.waiting.clear();
    // What a cast costs is paid as it begins, and its rolls come later.
    const bool is_cost = event.cause && timeline_[*event.cause].is<event::Action>() &&
                         timeline_[*event.cause].time == event.time && rolls.empty();
    if (!is_cost && !is_bookkeeping(event)) siblings.opening = false;
}

// A roll's result is the first thing that it caused. That of a hit, a tick or a passive is its
// first damage, heal or miss.
void Causality::Tracer::pass_result_up() {
    const Event& event = timeline_[at_];
    if (const auto cause = event.cause; cause && timeline_[*cause].is<event::Roll>() &&
                                        !links_[*cause].result && !event.is<event::Roll>())
        links_[*cause].result = at_;
    if (!event.is<event::Damage, event::Heal, event::Miss>()) return;
    constexpr int deepest = 4; // a passive, a roll, a hit, and one to spare
    auto above = event.cause;
    for (int depth = 0; above && depth < deepest; ++depth, above = timeline_[*above].cause) {
        const Event& cause = timeline_[*above];
        const auto* status = cause.as<event::Status>();
        const bool tick = status && status->change == StatusChange::ticked;
        if (cause.time != event.time ||
            (!tick && !cause.is<event::Hit, event::Trigger, event::Roll>()))
            return;
        if (!links_[*above].result) links_[*above].result = at_;
    }
}

// A roll that led to another roll, to a hit, or to a shield's part in a hit, has their result.
void Causality::Tracer::follow_outcomes() {
    for (const EventIndex roll : timeline_.rolls() | std::views::reverse) {
        std::optional<EventIndex>& result = links_[roll].result;
        if (!result) continue;
        const Event& next = timeline_[*result];
        const auto* status = next.as<event::Status>();
        const auto lead = status && status->change == StatusChange::absorbed ? next.cause : result;
        if (lead && lead != roll && links_[*lead].result) result = links_[*lead].result;
    }
}

} // namespace rollscope
