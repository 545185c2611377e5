// How a fight ended, what hurt the fighter, and the rates by which fights are compared.
#include "engine/analysis/why/ledger.hpp"

#include <algorithm>
#include <cmath>

namespace rollscope::why {
namespace {

Ledger::About source_of(const Ledger& ledger, const HpChange& change) {
    const auto [fighter, key, summon] = credit_for(ledger.timeline, change);
    return ledger.one(fighter, key, summon);
}

// A fighter can also be slain outright, with no damage.
Ledger::About last_blow_of(const Ledger& ledger, EventIndex defeat, const HpChange* last) {
    if (last && last->after <= 0) return source_of(ledger, *last);
    const auto origin = origin_of(ledger.timeline, defeat);
    if (!origin) return {};
    const Event& deed = ledger.timeline[*origin];
    return ledger.one(doer_of(deed), key_of_deed(deed));
}

void count_harm(Ledger& ledger) {
    const Timeline& timeline = ledger.timeline;
    const std::vector<HpChange> changes = hp_changes(timeline);
    auto next = changes.begin();
    const HpChange* last = nullptr;
    Hp most = timeline.fighter(ledger.me).max_hp;
    Hp as_turn_began = timeline.fighter(ledger.me).hp;
    int round = 0;
    for (EventIndex i = 0; i < timeline.size(); ++i) {
        const Event& event = timeline[i];
        if (const auto* begun = event.as<event::Round>()) round = begun->number;
        if (event.is<event::Turn>() && last) as_turn_began = last->after;
        if (const auto* now = event.as<event::MaxHp>(); now && now->target == ledger.me)
            most = now->max_hp;
        if (const auto* defeat = event.as<event::Defeat>(); defeat && defeat->target == ledger.me) {
            ledger.add(Topic::last_blow, last_blow_of(ledger, i, last),
                       last && last->after <= 0 ? last->event : i);
            ledger.add(Topic::fall_round, {}, i, round);
            if (2 * as_turn_began >= most) ledger.add(Topic::burst, {}, i);
        }
        if (next == changes.end() || next->event != i) continue;
        const HpChange& change = *next++;
        const bool damage = change.kind == HpChangeKind::damage;
        const HpCredit credit = credit_for(timeline, change);
        if (damage && credit.fighter == ledger.me && ledger.is_foe(change.target))
            ledger.add(Topic::dealt, {.key = credit.key}, i, change.amount);
        if (change.target != ledger.me) continue;
        last = &change;
        if (!damage) continue;
        ledger.add(Topic::damage_taken, source_of(ledger, change), i, change.amount);
        ledger.add(Topic::attacker, ledger.one(credit.fighter), i, change.amount);
    }
}

void count_order_of_falls(Ledger& ledger, const Scene& end) {
    const Timeline& timeline = ledger.timeline;
    std::vector<EventIndex> falls;
    for (EventIndex i = 0; i < timeline.size(); ++i)
        if (const auto* defeat = timeline[i].as<event::Defeat>();
            defeat && !ledger.is_foe(defeat->target) &&
            is_character(timeline.fighter(defeat->target)))
            falls.push_back(i);
    if (falls.empty()) return;
    const auto fallen = [&](EventIndex at) { return timeline[at].as<event::Defeat>()->target; };
    ledger.add(Topic::first_to_fall, ledger.one(fallen(falls.front())), falls.front());
    bool side_stands = false;
    for (const Fighter& fighter : timeline.fighters())
        side_stands |= !ledger.is_foe(fighter.id) && is_character(fighter) &&
                       end[fighter.id].presence == Presence::standing;
    if (!side_stands && falls.size() > 1 && fallen(falls.back()) == ledger.me)
        ledger.add(Topic::last_to_fall, {}, falls[falls.size() - 2]);
}

Ledger::About about_roll(const Ledger& ledger, const event::Roll& roll) {
    return ledger.group(owner_of(ledger.timeline, roll).value(), roll.rule, roll.about);
}

// Whoever acted last is who fled.
void count_flight(Ledger& ledger) {
    for (EventIndex i = ledger.timeline.size(); i-- > 0;) {
        const Event& event = ledger.timeline[i];
        if (const auto* roll = event.as<event::Roll>(); roll && roll->succeeded())
            ledger.add(Topic::escape, about_roll(ledger, *roll), i);
        if (const auto* action = event.as<event::Action>())
            return ledger.add(Topic::fled,
                              {ledger.is_foe(action->actor) ? Whose::foes : Whose::allies}, i);
    }
}

Ending count_ending(Ledger& ledger) {
    const Timeline& timeline = ledger.timeline;
    const EventIndex last = timeline.size() - 1;
    const Scene end = timeline.scene_after(last);
    const Side side = timeline.fighter(ledger.me).side;
    const Ending ending{timeline.end()->outcome, end.round, hp_share_of(timeline, end, side),
                        hp_share_of(timeline, end, other(side))};
    ledger.add(Topic::ending, {}, last);
    count_order_of_falls(ledger, end);
    if (ending.outcome == Outcome::fled)
        count_flight(ledger);
    else if (end.round == timeline.header().round_cap && ending.own_hp > 0 && ending.foes_hp > 0)
        ledger.add(Topic::capped, {}, last);
    else if (ending.outcome == Outcome::draw)
        ledger.add(Topic::drawn, {}, last);
    else if (ending.outcome == victory(other(side)) &&
             end[ledger.me].presence == Presence::standing)
        ledger.add(Topic::left_standing, {}, last);
    return ending;
}

void count_luck(Ledger& ledger) {
    const Timeline& timeline = ledger.timeline;
    for (const EventIndex at : timeline.rolls()) {
        if (!is_test_of_luck(timeline, at)) continue;
        const event::Roll& roll = *timeline[at].as<event::Roll>();
        const Ledger::About about = about_roll(ledger, roll);
        ledger.add(Topic::rolls, about, at);
        ledger.add(Topic::expected, about, at,
                   std::llround(roll.chance.value * parts_of_a_success));
        if (roll.succeeded()) ledger.add(Topic::successes, about, at);
    }
    for (EventIndex i = 0; i < timeline.size(); ++i)
        if (const auto* turn = timeline[i].as<event::Turn>())
            return ledger.add(Topic::first_turn, {}, i, ledger.is_foe(turn->actor) ? 0 : 1);
}

// A foe's heals and buffs are left out: it turns to those because it is losing.
void count_opening(Ledger& ledger, int rounds) {
    const Timeline& timeline = ledger.timeline;
    bool all_stand = true;
    std::vector<std::string_view> attacks_of_turn;
    const auto take_blow = [&](EventIndex i, std::optional<FighterId> source, FighterId target) {
        if (!source || !ledger.is_foe(*source) || ledger.is_foe(target)) return;
        const auto origin = action_of_blow(timeline, i);
        if (!origin || doer_of(timeline[*origin]) != source) return;
        if (const auto key = key_of_deed(timeline[*origin]);
            !std::ranges::contains(attacks_of_turn, key)) {
            attacks_of_turn.push_back(key);
            ledger.add(Topic::early_attack, ledger.one(source, key), *origin);
        }
        if (!all_stand) return;
        ledger.add(Topic::early_blows, {}, i);
        if (target == ledger.me) ledger.add(Topic::early_target, {}, i);
    };
    for (EventIndex i = 0; i < timeline.size(); ++i) {
        const Event& event = timeline[i];
        if (const auto* round = event.as<event::Round>(); round && round->number > rounds) return;
        if (const auto* turn = event.as<event::Turn>()) {
            attacks_of_turn.clear();
            ledger.add(Topic::early_turns, ledger.one(turn->actor), i);
        }
        if (const auto* lost = event.as<event::Action>(); lost && lost->kind == ActionKind::skip)
            ledger.add(Topic::early_lost, ledger.one(lost->actor, lost->key), i);
        if (const auto* hit = event.as<event::Damage>()) take_blow(i, hit->source, hit->target);
        if (const auto* miss = event.as<event::Miss>()) take_blow(i, miss->source, miss->target);
        if (const auto* defeat = event.as<event::Defeat>())
            all_stand &=
                ledger.is_foe(defeat->target) || !is_character(timeline.fighter(defeat->target));
    }
}

// A decision on a map takes a search, which leaves few events.
std::int64_t work_of(const Timeline& timeline) {
    constexpr std::int64_t to_set_up = 200;
    constexpr std::int64_t to_search = 20;
    std::int64_t work = to_set_up + std::ssize(timeline.events());
    if (!timeline.header().map.empty())
        for (const Event& event : timeline.events())
            work += event.is<event::Decision>() ? to_search : 0;
    return work;
}

} // namespace

FightCounts count_fight(const Timeline& timeline, FighterId fighter, int early_rounds) {
    Ledger ledger{timeline, fighter};
    FightCounts counts;
    counts.work = work_of(timeline);
    counts.ending = count_ending(ledger);
    count_harm(ledger);
    count_turns(ledger);
    count_skills(ledger);
    count_luck(ledger);
    if (early_rounds > 0 && counts.ending.rounds > early_rounds)
        count_opening(ledger, early_rounds);
    ledger.write_to(counts);
    return counts;
}

} // namespace rollscope::why
