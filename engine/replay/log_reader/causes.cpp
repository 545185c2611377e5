#include "engine/replay/log_reader/causes.hpp"

#include "engine/timeline/unstated.hpp"

namespace rollscope::log_reader {
namespace {

bool is_tick(const Event& event) {
    const auto* status = event.as<event::Status>();
    return status && status->change == StatusChange::ticked;
}

bool agree(std::optional<FighterId> one, std::optional<FighterId> another) {
    return !one || !another || one == another;
}

} // namespace

Causes::Setting Causes::setting_of(Link cause) const {
    const Link frame = cause ? frames_[*cause] : Link{};
    if (!frame) return {};
    const Event& event = draft_.events[*frame];
    if (const auto* action = event.as<event::Action>())
        return {action->actor, action->target, action->kind == ActionKind::cast ? action->key : ""};
    if (const auto* trigger = event.as<event::Trigger>()) return {trigger->actor, {}, trigger->key};
    if (const auto* tick = event.as<event::Status>())
        return {tick->held.source, tick->target, tick->held.key};
    const auto& hit = std::get<event::Hit>(event.body);
    const Link outer = event.cause ? frames_[*event.cause] : Link{};
    const bool has_key = outer && !draft_.events[*outer].is<event::Hit>();
    return {hit.actor, hit.target, has_key ? setting_of(outer).key : "", hit.element};
}

const HeldStatus* Causes::status_behind(std::optional<FighterId> target,
                                        std::string_view key) const {
    if (target)
        for (const TrackedStatus& status : draft_.roster[*target].statuses)
            if (status.held.key == key) return &status.held;
    return nullptr;
}

Causes::Link Causes::within() const {
    if (aside_ && !aside_is_spent_) return aside_;
    return action_ ? action_ : turn_;
}

// The event before, if it is a chance that came up.
Causes::Link Causes::passed_roll() const {
    const auto* roll = draft_.events.empty() ? nullptr : draft_.events.back().as<event::Roll>();
    return roll && roll->succeeded() ? Link{draft_.events.size() - 1} : Link{};
}

// An effect belongs to the innermost thing going on that nothing in it speaks against.
Causes::Link Causes::cause_of_effect(const Setting& effect, bool harms) const {
    for (const Link open : {hit_, aside_, action_}) {
        if (!open) continue;
        const Setting setting = setting_of(open);
        const bool same_key = !effect.key.empty() && effect.key == setting.key;
        const bool is_aimed = open == hit_ || is_tick(draft_.events[*open]);
        if (!agree(effect.actor, setting.actor)) continue;
        if (is_aimed && !agree(effect.target, setting.target)) continue;
        if (same_key) return open;
        if (open == aside_ && aside_is_spent_) continue;
        // A key of its own sets it apart, unless it is the weapon of a hit or of a plain attack.
        const bool names_weapon = effect.actor && !status_behind(effect.target, effect.key) &&
                                  (open == hit_ || (harms && setting.key == default_action_key &&
                                                    effect.target != effect.actor));
        if (!effect.key.empty() && !names_weapon) continue;
        if (effect.actor || is_aimed || !effect.target) return open;
        // With nothing else to go by, harm to a friend or help to a foe is not the actor's doing,
        // unless the action is aimed there. One that has dealt damage heals no foe even so.
        const bool is_foe = setting.actor && draft_.roster[*setting.actor].side !=
                                                 draft_.roster[*effect.target].side;
        if (is_foe == harms || (effect.target == setting.target && (harms || !damage_)))
            return open;
    }
    return turn_;
}

Causes::Link Causes::likely_cause(const Event& event, const Fields& given) const {
    const auto stated = [&](std::string_view key, FighterId id) {
        return given.has(key) ? std::optional{id} : std::nullopt;
    };
    const auto after_roll = [&](Link otherwise) {
        return passed_roll() ? passed_roll() : otherwise;
    };
    const auto of_action = [&](const event::Action& e) -> Link {
        if (decision_ &&
            agree(stated("actor", e.actor), draft_.events[*decision_].as<event::Decision>()->actor))
            return decision_;
        return turn_ && draft_.events[*turn_].is<event::Turn>() ? turn_ : Link{};
    };
    const auto of_status = [&](const event::Status& e) -> Link {
        if (e.change == StatusChange::absorbed) return hit_ ? hit_ : within();
        if (!is_one_of(e.change, StatusChange::applied, StatusChange::renewed)) return turn_;
        return agree(e.held.source, setting_of(within()).actor) ? after_roll(within()) : turn_;
    };
    return std::visit(
        Overloaded{
            [](const event::Round&) { return Link{}; },
            [](const event::Turn&) { return Link{}; },
            [](const event::Reward&) { return Link{}; },
            [](const event::End&) { return Link{}; },
            [&](const event::Decision&) { return turn_; },
            of_action,
            of_status,
            [&](const event::Trigger&) { return action_ ? action_ : turn_; },
            [&](const event::Hit& e) {
                return agree(stated("actor", e.actor), setting_of(within()).actor) ? within()
                                                                                   : turn_;
            },
            [&](const event::Roll& e) {
                if (e.actor != no_fighter) return hit_ ? hit_ : within();
                return turn_ && draft_.events[*turn_].is<event::Round>() ? turn_ : Link{};
            },
            [&](const event::Miss& e) {
                const Link cause =
                    cause_of_effect({stated("source", e.source), stated("target", e.target)}, true);
                // Unlike damage, a miss is always somebody's, so one of a friend is the action's.
                return cause == turn_ && action_ && !given.has("source") ? action_ : cause;
            },
            [&](const event::Damage& e) {
                return cause_of_effect({e.source, stated("target", e.target), e.key}, true);
            },
            [&](const event::Heal& e) {
                return cause_of_effect({e.source, stated("target", e.target), e.key}, false);
            },
            [&](const event::Move& e) { return e.kind == MoveKind::walk ? turn_ : within(); },
            // After a blow, one fighter takes the place of another, which is not the action's
            // doing.
            [&](const event::Arrival& e) { return e.fighter.owner && !damage_ ? within() : turn_; },
            [&](const event::Departure&) { return damage_ ? turn_ : within(); },
            [&](const event::Defeat& e) {
                return damage_ && draft_.events[*damage_].as<event::Damage>()->target == e.target
                           ? damage_
                           : within();
            },
            [&](const auto&) { return within(); },
        },
        event.body);
}

void Causes::fill_fighter(FighterId& field, std::optional<FighterId> known, std::string_view key,
                          Fields& given, std::string_view advice) const {
    if (given.has(key)) return;
    if (known)
        field = *known;
    else if (!is_lost_)
        given.lacks(key, std::string{"no action before it tells who that is"}.append(advice));
}

void Causes::fill(Event& event, Fields& given) const {
    const bool infers = !draft_.is_complete;
    const Setting setting = setting_of(event.cause);
    const auto* turn = turn_ ? draft_.events[*turn_].as<event::Turn>() : nullptr;
    const auto in_turn = turn ? std::optional{turn->actor} : std::nullopt;
    const auto actor = setting.actor ? setting.actor : in_turn;
    const auto credit = [&](auto& e) {
        if (!infers || !agree(e.source, setting.actor)) return;
        if (!e.source) e.source = setting.actor;
        if (e.key.empty()) e.key = setting.key;
        if (const HeldStatus* status = status_behind(e.target, e.key); status && !e.source)
            e.source = status->source;
    };
    std::visit(Overloaded{
                   [&](event::Turn&) { given.need({"actor"}); },
                   [&](event::Action& e) { fill_fighter(e.actor, in_turn, "actor", given); },
                   [&](event::Decision& e) { fill_fighter(e.actor, in_turn, "actor", given); },
                   [&](event::Trigger&) { given.need({"actor"}); },
                   [&](event::Impact& e) { fill_fighter(e.actor, actor, "actor", given); },
                   [&](event::Hit& e) {
                       fill_fighter(e.actor, actor, "actor", given);
                       fill_fighter(e.target, setting.target, "target", given);
                   },
                   [&](event::Roll& e) {
                       fill_fighter(e.actor, actor, "actor", given,
                                    "; it is false for a roll that is nobody's");
                       if (infers && !e.target && e.actor == setting.actor)
                           e.target = setting.target;
                   },
                   [&](event::Miss& e) {
                       fill_fighter(e.source, actor, "source", given);
                       fill_fighter(e.target, setting.target, "target", given);
                   },
                   [&](event::Damage& e) {
                       fill_fighter(e.target, setting.target, "target", given);
                       credit(e);
                       if (infers && e.element.empty()) e.element = setting.element;
                   },
                   [&](event::Heal& e) {
                       // A blow that heals may heal either of the two.
                       const bool on_foe = setting.actor && setting.target &&
                                           draft_.roster[*setting.actor].side !=
                                               draft_.roster[*setting.target].side;
                       const auto patient = setting.target ? setting.target : setting.actor;
                       fill_fighter(e.target, on_foe ? std::nullopt : patient, "target", given);
                       credit(e);
                   },
                   [&](event::Status& e) {
                       given.need({"target"});
                       if (infers && !e.held.source &&
                           is_one_of(e.change, StatusChange::applied, StatusChange::renewed))
                           e.held.source = setting.actor;
                   },
                   [&](auto& e) {
                       if constexpr (requires { e.text; })
                           fill_fighter(e.target, actor.value_or(FighterId{}), "target", given);
                       else if constexpr (requires { e.target; })
                           given.need({"target"});
                   },
               },
               event.body);
}

void Causes::place(Event& event, Fields& given) {
    if (!given.has("cause") && !draft_.is_complete) event.cause = likely_cause(event, given);
    fill(event, given);
}

void Causes::note_last() {
    const EventIndex i = draft_.events.size() - 1;
    const Event& event = draft_.events[i];
    const bool is_frame = event.is<event::Action, event::Trigger, event::Hit>() || is_tick(event);
    frames_.push_back(is_frame ? Link{i} : event.cause ? frames_[*event.cause] : Link{});

    const auto* move = event.as<event::Move>();
    if (event.is<event::Round, event::Turn, event::Action, event::Decision>() ||
        (move && move->kind == MoveKind::walk))
        action_ = aside_ = hit_ = damage_ = std::nullopt;
    if (event.is<event::Round, event::Turn, event::Action>()) decision_.reset();
    if (event.is<event::Round, event::Turn>()) turn_ = i;
    if (event.is<event::Decision>()) decision_ = i;
    if (event.is<event::Action>()) {
        action_ = i;
        is_lost_ = false;
    }
    if (const auto* trigger = event.as<event::Trigger>(); trigger || is_tick(event)) {
        (trigger && trigger->kind == EntryKind::skill ? action_ : aside_) = i;
        aside_is_spent_ = aside_ != i;
        hit_.reset();
    } else if (event.is<event::Damage, event::Heal, event::Miss, event::Status,
                        event::StatChange>()) {
        aside_is_spent_ = true;
    }
    if (event.is<event::Hit>()) hit_ = i;
    if (event.is<event::Damage, event::Heal, event::Miss>() && frames_[i] == hit_) hit_.reset();
    if (event.is<event::Damage>()) damage_ = i;
}

} // namespace rollscope::log_reader
