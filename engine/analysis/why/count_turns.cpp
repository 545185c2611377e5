// What a fighter does with its turns, and what comes of its skills and passives.
#include "engine/analysis/why/ledger.hpp"

#include <algorithm>

namespace rollscope::why {
namespace {

// A resource that the fighter begins with in full, as it does not a gauge.
struct Purse {
    std::string_view key;
    std::int64_t value = 0;
    std::optional<std::int64_t> least_spent;
};

class TurnReader {
public:
    explicit TurnReader(Ledger& ledger)
        : ledger_(ledger), timeline_(ledger.timeline), fighter_(timeline_.fighter(ledger.me)),
          cooldowns_(fighter_.cooldowns) {
        for (const Resource& resource : fighter_.resources)
            if (resource.max > 0 && resource.value == resource.max)
                purses_.emplace_back(resource.key, resource.value);
    }

    void read() {
        for (; at_ < timeline_.size(); ++at_)
            std::visit([this](const auto& body) { this->take(body); }, timeline_[at_].body);
    }

private:
    void take(const event::Turn& turn) {
        in_own_turn_ = turn.actor == ledger_.me;
        if (!in_own_turn_) return;
        decision_ = nullptr;
        ledger_.add(Topic::turns, {}, at_);
        for (const Purse& purse : purses_)
            if (purse.value < purse.least_spent.value_or(0))
                ledger_.add(Topic::spent, {.key = purse.key}, at_);
    }

    void take(const event::Action& action) {
        if (action.actor != ledger_.me) return;
        if (action.kind == ActionKind::skip)
            ledger_.add(Topic::lost_turn, {.key = action.key}, at_);
        if (action.kind == ActionKind::pass)
            ledger_.add(Topic::pass, {.detail = reason_to_pass()}, at_);
        has_acted_ |= action.kind == ActionKind::cast;
    }

    // A candidate's label begins with the name of its skill.
    void take(const event::Decision& decision) {
        if (decision.actor != ledger_.me) return;
        decision_ = &decision;
        if (skills_.empty())
            for (const std::string& key : fighter_.skills)
                if (const Card* card = timeline_.card(EntryKind::skill, key, ledger_.me))
                    skills_.push_back(card);
        for (const Card* skill : skills_) {
            const auto found = std::ranges::find_if(decision.candidates, [&](const auto& one) {
                const std::string_view label = one.label;
                return label == skill->name ||
                       (label.starts_with(skill->name) &&
                        label.substr(skill->name.size()).starts_with(" on "));
            });
            if (found != decision.candidates.end() && is_ruled_out(*found))
                ledger_.add(Topic::held_back, {.key = skill->key, .detail = found->remark}, at_);
        }
    }

    void take(const event::ResourceChange& change) {
        const auto purse = std::ranges::find(purses_, change.now.key, &Purse::key);
        if (change.target != ledger_.me || purse == purses_.end()) return;
        const std::int64_t lost = std::exchange(purse->value, change.now.value) - change.now.value;
        const auto origin = lost > 0 ? origin_of(timeline_, at_) : std::nullopt;
        const auto doer = origin ? doer_of(timeline_[*origin]) : std::nullopt;
        if (doer && ledger_.is_foe(*doer))
            ledger_.add(Topic::drained, {.key = purse->key}, at_, lost);
        else if (doer == ledger_.me && in_own_turn_)
            purse->least_spent = std::min(lost, purse->least_spent.value_or(lost));
    }

    void take(const event::Cooldowns& now) {
        if (now.target == ledger_.me) cooldowns_ = now.turns;
    }

    void take(const event::Damage& damage) {
        if (damage.source == ledger_.me) take_blow(damage.target);
    }

    void take(const event::Miss& miss) {
        if (miss.source == ledger_.me && take_blow(miss.target))
            ledger_.add(Topic::miss, {.detail = miss.reason}, at_);
    }

    void take(const event::Defeat& defeat) {
        if (defeat.target == ledger_.me && !std::exchange(has_acted_, true))
            ledger_.add(Topic::never_acts, {}, at_);
    }

    static void take(const auto& /*of no turn*/) {}

    bool take_blow(FighterId target) {
        const auto action = ledger_.is_foe(target) ? action_of_blow(timeline_, at_) : std::nullopt;
        if (!action || doer_of(timeline_[*action]) != ledger_.me) return false;
        ledger_.add(Topic::blows, {}, at_);
        return true;
    }

    static bool is_ruled_out(const Alternative& one) {
        return !one.chosen && !one.score && !one.remark.empty();
    }

    // The commonest reason against what it thought of.
    std::string_view reason_to_pass() const {
        if (!cooldowns_.empty() && !std::ranges::contains(cooldowns_, 0)) return "nothing is ready";
        if (!decision_) return {};
        std::string_view commonest;
        std::ptrdiff_t most = 0;
        for (const Alternative& one : decision_->candidates) {
            const auto alike =
                std::ranges::count(decision_->candidates, one.remark, &Alternative::remark);
            if (!is_ruled_out(one) || alike <= most) continue;
            most = alike;
            commonest = one.remark;
        }
        return commonest;
    }

    Ledger& ledger_;
    const Timeline& timeline_;
    const Fighter& fighter_;
    std::span<const int> cooldowns_;
    std::vector<const Card*> skills_;
    std::vector<Purse> purses_;
    const event::Decision* decision_ = nullptr; // the last of this turn
    EventIndex at_ = 0;
    bool in_own_turn_ = false;
    bool has_acted_ = false;
};

// What came of one cast, or of one firing of a passive.
struct Use {
    bool left_to_chance = false;
    bool damage = false;
    bool side_effect = false;
};

bool is_side_effect(const Event& event, FighterId user) {
    if (const auto* heal = event.as<event::Heal>()) return heal->amount > 0;
    if (const auto* status = event.as<event::Status>())
        return is_one_of(status->change, StatusChange::applied, StatusChange::renewed,
                         StatusChange::ended);
    // Its own resources and cooldowns change as it pays for the skill.
    if (const auto* change = event.as<event::ResourceChange>()) return change->target != user;
    if (const auto* change = event.as<event::Cooldowns>()) return change->target != user;
    return event.is<event::StatChange, event::MaxHp, event::Battlefield, event::Move,
                    event::Arrival, event::Departure, event::Revival, event::Reward, event::Note>();
}

// A skill that follows from a cast is a part of that cast.
std::optional<EventIndex> use_behind(const Timeline& timeline, const Event& event) {
    const auto origin = event.cause ? origin_of(timeline, *event.cause) : std::nullopt;
    const auto* trigger = origin ? timeline[*origin].as<event::Trigger>() : nullptr;
    if (!trigger || trigger->kind != EntryKind::skill) return origin;
    return timeline.enclosing<event::Action>(*origin);
}

} // namespace

void count_turns(Ledger& ledger) { TurnReader{ledger}.read(); }

void count_skills(Ledger& ledger) {
    const Timeline& timeline = ledger.timeline;
    std::map<EventIndex, Use> uses;
    for (EventIndex i = 0; i < timeline.size(); ++i) {
        const Event& event = timeline[i];
        const auto* action = event.as<event::Action>();
        const bool cast = action && action->kind == ActionKind::cast;
        if ((cast || event.is<event::Trigger>()) && doer_of(event) == ledger.me) {
            ledger.add(cast ? Topic::cast : Topic::fired, {.key = key_of_deed(event)}, i);
            uses[i] = {};
        }
        const auto origin = use_behind(timeline, event);
        const auto use = origin ? uses.find(*origin) : uses.end();
        if (use == uses.end()) continue;
        const auto* damage = event.as<event::Damage>();
        use->second.left_to_chance |= event.is<event::Roll, event::Miss>();
        use->second.damage |=
            event.is<event::Defeat>() || (damage && damage->amount + damage->absorbed > 0);
        use->second.side_effect |= is_side_effect(event, ledger.me);
    }
    for (const auto& [at, use] : uses) {
        const Ledger::About about{.key = key_of_deed(timeline[at])};
        if (use.side_effect)
            ledger.add(Topic::side_effect, about, at);
        else if (use.left_to_chance && !use.damage && timeline[at].is<event::Action>())
            ledger.add(Topic::wasted, about, at);
    }
}

} // namespace rollscope::why
