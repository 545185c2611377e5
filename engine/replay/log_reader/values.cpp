#include "engine/replay/log_reader/values.hpp"

#include "engine/base/text.hpp"
#include "engine/timeline/unstated.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace rollscope::log_reader {
namespace {

int one_more(int number) { return number == std::numeric_limits<int>::max() ? number : number + 1; }

void keep_within(Hp& amount, std::string_view key, Fields& given, Hp lowest = 0) {
    if (given[key].is_whole()) given.read_whole(key, given[key], lowest, limit::amount);
    amount = std::clamp(amount, lowest, limit::amount);
}

void need_amount_or_hp(Fields& given) {
    if (!given.has("amount") && !given.has("hp"))
        given.lacks("amount", R"(give it, or the "hp" that are left, or both)");
}

void settle_pick(event::Roll& roll, Fields& given) {
    given.need({"choices", "outcome"});
    const Value& outcome = given["outcome"];
    if (outcome.is_null() || (roll.choices.empty() && !given["choices"].is_list())) return;
    const auto count = static_cast<double>(roll.choices.size());
    roll.outcome = outcome.is_whole() ? outcome.number() : count;
    if (outcome.is_text())
        roll.outcome = static_cast<double>(
            std::ranges::find(roll.choices, outcome.text(), &Choice::label) - roll.choices.begin());
    if (roll.outcome < 0 || roll.outcome >= count)
        given.wrong("outcome", outcome, "the label of a choice, or its position from 0");
}

void settle_chance(event::Roll& roll, Fields& given) {
    if (!given.has("chance"))
        given.lacks("chance", R"(a roll has that, or "low" and "high", or "choices")");
    else if (!given.has("outcome") && !given.has("draw"))
        given.lacks("outcome", R"(give it, or the "draw", or both)");
    if (roll.chance.value < 0 || roll.chance.value > 1)
        given.wrong("chance", given["chance"], "from 0 to 1: 75% is 0.75, and a certainty is 1");
    if (!given.has("outcome") && roll.draw) roll.outcome = *roll.draw < roll.chance.value ? 1 : 0;
}

void settle_roll(event::Roll& roll, Fields& given) {
    given.need({"rule"});
    // One that is only just out of range is the engine's bug, for `check` to find.
    if (roll.draw && *roll.draw >= 2)
        given.wrong("draw", given["draw"],
                    "from 0 to below 1: a die's 1 to 100 is (die - 1) / 100");
    switch (roll.kind) {
    case RollKind::chance: return settle_chance(roll, given);
    case RollKind::pick: return settle_pick(roll, given);
    case RollKind::range: break;
    }
    given.need({"low", "high", "outcome"});
    if (!given.has("whole"))
        roll.whole =
            given["low"].is_whole() && given["high"].is_whole() && given["outcome"].is_whole();
}

// The fold tells a fighter's statuses apart by instance alone, whatever their keys.
std::uint32_t free_instance(const std::vector<TrackedStatus>& statuses, std::uint32_t wanted) {
    std::set<std::uint32_t> used;
    for (const TrackedStatus& status : statuses) used.insert(status.held.instance);
    while (used.contains(wanted)) ++wanted;
    return wanted;
}

void carry_over(event::Status& status, const HeldStatus& before, const Fields& given) {
    HeldStatus& held = status.held;
    held.instance = before.instance;
    if (status.change == StatusChange::applied) return;
    if (!held.source) held.source = before.source;
    if (!given.has("stacks")) held.stacks = before.stacks;
    if (status.change == StatusChange::ended) return;
    const bool ages = status.change == StatusChange::aged && before.turns > 0;
    if (!given.has("turns")) held.turns = before.turns - (ages ? 1 : 0);
    if (!given.has("shield")) held.shield = before.shield;
    if (!given.has("detail")) held.detail = before.detail;
}

// The log shows that the fighter had `more` HP than was worked out. That is no contradiction if a
// heal was cut short by as much at a maximum that was only a default.
void allow_for_cut_heals(Draft& draft, FighterId id, Hp more) {
    const Tracked& fighter = draft.roster[id];
    if (more > 0 && more <= fighter.healing_cut) allow_hp(draft, id, fighter.max_hp + more);
}

void cut_heal(Draft& draft, Tracked& target, Hp by, const Fields& given) {
    constexpr std::size_t most_guesses = 10;
    target.healing_cut = std::min(target.healing_cut + by, limit::amount);
    std::string guess = fmt::format(
        R"({} has no "max_hp", so where this heal stops is a guess; give that, or the heal's "hp")",
        in_quotes(target.name));
    if (draft.guesses.size() < most_guesses &&
        !std::ranges::contains(draft.guesses, guess, &Problem::what))
        draft.guesses.push_back({given.where(), std::move(guess)});
}

} // namespace

void allow_hp(Draft& draft, FighterId id, Hp shown) {
    Tracked& fighter = draft.roster[id];
    if (fighter.max_is_stated || shown <= fighter.max_hp) return;
    fighter.default_max = fighter.max_hp = std::min(shown, limit::amount);
    draft.max_was_raised = true;
}

void prepare(event::Roll& roll, Fields& given) {
    if (const Value& actor = given["actor"]; actor.is_flag() && !actor.flag()) {
        given.take("actor");
        roll.actor = no_fighter;
    }
    if (given.has("choices"))
        roll.kind = RollKind::pick;
    else if (!given.has("chance") &&
             (given.has("low") || given.has("high") || given.has("min") || given.has("max")))
        roll.kind = RollKind::range;
    if (const Value& kind = given.take("kind"); !kind.is_null())
        if (const auto stated = given.read_name("kind", kind, all_names<RollKind>))
            roll.kind = static_cast<RollKind>(*stated);
    if (roll.kind == RollKind::pick) given.take("outcome"); // it may be a label
}

void Values::settle(event::Round& round, Fields& given) {
    round_ = round.number = given.has("number") ? round.number : one_more(round_);
}

void Values::settle(event::Turn& turn, Fields& given) {
    int& turns = draft_.roster[turn.actor].turns;
    turns = turn.number = given.has("number") ? turn.number : one_more(turns);
}

void Values::settle(event::Action& action, Fields& given) {
    // One who fights on must have had more HP.
    if (Tracked& actor = draft_.roster[action.actor];
        action.kind == ActionKind::cast && actor.hp <= 0 && actor.presence == Presence::standing &&
        actor.overkill < actor.healing_cut)
        allow_hp(draft_, action.actor, actor.max_hp + std::exchange(actor.healing_cut, 0));
    if (given.has("key") || action.kind == ActionKind::skip) return;
    action.key = action.kind == ActionKind::pass ? "pass" : default_action_key;
}

void Values::settle(event::Hit& hit, std::optional<EventIndex> cause, Fields& given) {
    if (!cause || draft_.events[*cause].is<event::Turn, event::Round>()) return;
    int& hits = hits_[{*cause, hit.target}];
    hits = hit.number = given.has("number") ? hit.number : one_more(hits);
}

void Values::settle(event::Damage& damage, Fields& given) {
    need_amount_or_hp(given);
    keep_within(damage.amount, "amount", given);
    keep_within(damage.absorbed, "absorbed", given);
    keep_within(damage.hp, "hp", given, -limit::amount);
    Tracked& target = draft_.roster[damage.target];
    const Hp left = std::max<Hp>(target.hp, 0);
    if (given.has("hp") && damage.hp > 0)
        allow_for_cut_heals(draft_, damage.target,
                            damage.hp + damage.amount - left + target.overkill);
    if (given.has("hp")) target.healing_cut = 0;
    target.overkill =
        given.has("hp") ? 0
                        : std::clamp<Hp>(target.overkill + damage.amount - left, 0, limit::amount);
    if (!given.has("hp")) damage.hp = std::max<Hp>(left - damage.amount, 0);
    if (!given.has("amount"))
        damage.amount =
            std::clamp<Hp>((damage.hp < 0 ? target.hp : left) - damage.hp, 0, limit::amount);
    // Many engines count on below 0, which is 0 here. A figure that is wrong even so stays.
    const bool follows =
        damage.hp == target.hp - damage.amount || damage.hp == left - damage.amount;
    draft_.roster.set_state(damage.target, damage.hp, target.presence);
    if (follows && !draft_.is_complete) damage.hp = std::max<Hp>(damage.hp, 0);
}

void Values::settle(event::Heal& heal, Fields& given) {
    need_amount_or_hp(given);
    keep_within(heal.amount, "amount", given);
    keep_within(heal.hp, "hp", given, -limit::amount);
    Tracked& target = draft_.roster[heal.target];
    const Hp left = std::max<Hp>(target.hp, 0);
    target.overkill = 0;
    if (given.has("hp")) {
        if (given.has("amount"))
            allow_for_cut_heals(draft_, heal.target, heal.hp - heal.amount - left);
        // HP that the amount cannot explain are a contradiction, and say nothing of the maximum.
        if (!given.has("amount") || heal.hp <= left + heal.amount + target.healing_cut)
            allow_hp(draft_, heal.target, heal.hp);
        target.healing_cut = 0;
    } else {
        heal.hp = std::min(left + heal.amount, target.max_hp);
        if (!target.max_is_stated && heal.hp < left + heal.amount)
            cut_heal(draft_, target, left + heal.amount - heal.hp, given);
    }
    if (!given.has("amount")) heal.amount = std::max<Hp>(heal.hp - left, 0);
    draft_.roster.set_state(heal.target, heal.hp,
                            target.presence == Presence::gone ? Presence::gone
                                                              : Presence::standing);
}

void Values::settle(event::Status& status, Fields& given) {
    given.need({"key"});
    HeldStatus& held = status.held;
    keep_within(held.shield, "shield", given);
    std::vector<TrackedStatus>& statuses = draft_.roster[status.target].statuses;
    const auto stated = given.has("instance") ? std::optional{held.instance} : std::nullopt;
    const auto before = std::ranges::find_if(statuses, [&](const TrackedStatus& one) {
        return one.held.key == held.key && (!stated || one.stated_instance == stated);
    });
    const bool is_held = before != statuses.end();
    if (!given.has("change") && is_held) status.change = StatusChange::renewed;
    if (!given.has("change") && held.stacks == 0) status.change = StatusChange::ended;
    if (!draft_.is_complete || !stated) {
        if (is_held)
            carry_over(status, before->held, given);
        else
            held.instance = free_instance(statuses, held.instance);
    }

    if (status.change == StatusChange::ended) {
        if (is_held) statuses.erase(before);
    } else if (is_held) {
        before->held = held;
    } else {
        statuses.push_back({held, stated});
    }
    if (statuses.size() > most::held) given.over_limit(most::held, "statuses on one fighter");
}

void Values::settle(event::StatChange& stat, Fields& given) const {
    given.need({"value"});
    if (draft_.header.fighters.empty()) return; // the header did not read
    const std::vector<StatEntry>& stats = draft_.header.stats;
    if (given["stat"].is_whole()) {
        if (stat.stat >= stats.size())
            given.wrong("stat", given["stat"], R"(a position in the header's "stats")");
        else if (!given.has("key"))
            stat.key = stats[stat.stat].key;
        return;
    }
    if (!given.has("stat")) given.need({"key"});
    stat.stat = static_cast<std::size_t>(std::ranges::find(stats, stat.key, &StatEntry::key) -
                                         stats.begin());
    if (stat.stat < stats.size() || (given["key"].is_null() && !given["stat"].is_text())) return;
    std::vector<std::string> keys;
    keys.reserve(stats.size());
    for (const StatEntry& entry : stats) keys.push_back(entry.key);
    given.complain(fmt::format(R"(no fighter's "stats" has {}, so its first value is not known{})",
                               in_quotes(stat.key),
                               keys.empty() ? "" : "; " + suggestion(stat.key, keys)));
}

void Values::settle(event::MaxHp& change, Fields& given) {
    given.need({"max_hp"});
    keep_within(change.max_hp, "max_hp", given, 1);
    Tracked& target = draft_.roster[change.target];
    target.max_hp = change.max_hp;
    target.max_is_stated = true;
    target.hp = std::min(target.hp, target.max_hp);
}

// Until the log gives a maximum, it is the most that the fighter has had.
void Values::settle(event::ResourceChange& change, Fields& given) {
    given.need({"key", "value"});
    std::vector<TrackedResource>& resources = draft_.roster[change.target].resources;
    auto held = std::ranges::find_if(
        resources, [&](const TrackedResource& one) { return one.now.key == change.now.key; });
    if (held == resources.end()) held = resources.emplace(held);
    if (given.has("max"))
        held->max_is_stated = true;
    else
        change.now.max =
            held->max_is_stated ? held->now.max : std::max(held->now.max, change.now.value);
    held->now = change.now;
    if (resources.size() > most::held) given.over_limit(most::held, "resources");
}

void Values::settle(event::Battlefield& effect, Fields& given) {
    given.need({"key"});
    if (effect.stacks > 0)
        battlefield_.emplace(effect.key, effect.instance);
    else
        battlefield_.erase({effect.key, effect.instance});
    if (battlefield_.size() > most::battlefield)
        given.over_limit(most::battlefield, "battlefield effects at once");
}

void Values::settle(event::Revival& revival, Fields& given) {
    given.need({"hp"});
    keep_within(revival.hp, "hp", given);
    allow_hp(draft_, revival.target, revival.hp);
    draft_.roster[revival.target].healing_cut = draft_.roster[revival.target].overkill = 0;
    draft_.roster.set_state(revival.target, revival.hp, Presence::standing);
}

void Values::settle(event::End& end, Fields& given) const {
    if (given.has("outcome")) return;
    const bool left_stands = draft_.roster.standing(Side::left) > 0;
    if (left_stands != (draft_.roster.standing(Side::right) > 0))
        end.outcome = left_stands ? Outcome::left : Outcome::right;
    else if (!given.follows_a_mistake())
        given.lacks("outcome", "it is left, right, draw, fled or unfinished");
}

void Values::settle(Event& event, Fields& given) {
    const auto leave = [&](FighterId id, Presence as) {
        draft_.roster.set_state(id, as == Presence::gone ? draft_.roster[id].hp : 0, as);
    };
    std::visit(Overloaded{
                   [&](event::Decision&) { given.need({"choice"}); },
                   [&](event::Trigger&) { given.need({"key"}); },
                   [&](event::Impact&) { given.need({"cells"}); },
                   [&](event::Hit& e) { settle(e, event.cause, given); },
                   [&](event::Roll& e) { settle_roll(e, given); },
                   [&](event::Miss& e) {
                       if (!given.has("reason")) e.reason = e.evaded ? "dodged" : "missed";
                   },
                   [&](event::Cooldowns&) { given.need({"turns"}); },
                   [&](event::Move&) { given.need({"path"}); },
                   [&](event::Arrival&) { given.need({"fighter"}); },
                   [&](event::Departure& e) { leave(e.target, Presence::gone); },
                   [&](event::Defeat& e) { leave(e.target, Presence::defeated); },
                   [&](event::Note&) { given.need({"text"}); },
                   [&](event::Overflow&) { given.need({"text"}); },
                   [&](event::Reward& e) {
                       given.need({"key", "amount"});
                       if (e.amount < 0) given.wrong("amount", given["amount"], "0 or more");
                   },
                   [&](auto& e) { settle(e, given); },
               },
               event.body);
}

} // namespace rollscope::log_reader
