#include "engine/analysis/audit/contradictions.hpp"

#include "engine/analysis/audit/roll_faults.hpp"
#include "engine/analysis/audit/step_faults.hpp"
#include "engine/base/figures.hpp"
#include "engine/base/stopping.hpp"
#include "engine/base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace rollscope {
namespace {

// What the log has said of a fighter so far.
struct AuditedFighter {
    Hp hp = 0;
    Hp max_hp = 0;
    // The game may go on from these instead: the HP that were due at a fault, or the HP below 0
    // that a blow would have left.
    std::optional<Hp> hp_due;
    Presence presence = Presence::standing;
    bool blamed = false; // for this fall
    // Until this event the log itself shows that it was still fighting, even with no HP.
    EventIndex fights_until = 0;
    std::set<std::pair<std::string_view, std::uint32_t>> holds; // statuses, by key and instance
    std::set<std::string_view> ever_held;
};

class Auditor {
public:
    explicit Auditor(const Timeline& timeline) : timeline_(timeline) {
        for (const Fighter& fighter : timeline.fighters())
            fighters_.push_back({fighter.hp, fighter.max_hp});
        bool has_defeats = false;
        for (const Event& event : timeline.events()) {
            has_defeats |= event.is<event::Defeat>();
            has_actions_ |= event.is<event::Action>();
        }
        for (EventIndex i = 0; has_defeats && i < timeline.size(); ++i) {
            if (const auto* fall = timeline[i].as<event::Defeat>())
                of(fall->target).fights_until = i;
            if (const auto* heal = timeline[i].as<event::Heal>()) of(heal->target).fights_until = i;
        }
    }

    std::vector<Contradiction> run() && {
        for (; at_ < timeline_.size(); ++at_) {
            stop_point();
            const Event& event = timeline_[at_];
            at_limit_ = false;
            check_not_over(event);
            std::visit([&](const auto& body) { check(body); }, event.body);
            if (auto fault = fault_in_steps(event, at_limit_))
                report(ContradictionKind::steps, std::move(*fault));
        }
        return std::move(found_);
    }

private:
    AuditedFighter& of(FighterId id) { return fighters_[index(id)]; }
    const std::string& name(FighterId id) const { return timeline_.fighter(id).name; }

    // One wrong figure can break two rules, so an event keeps only its first fault.
    void report(ContradictionKind kind, std::string text) {
        if (found_.empty() || found_.back().event != at_)
            found_.push_back({at_, kind, std::move(text)});
    }

    // Rewards, their rolls and the clearing of statuses may well come after the end.
    void check_not_over(const Event& event) {
        if (ended_ && !blamed_end_ &&
            event.is<event::Round, event::Turn, event::Action, event::Hit, event::Damage,
                     event::Miss, event::End>()) {
            blamed_end_ = true;
            report(ContradictionKind::after_end,
                   fmt::format("The fight has ended, but this {} comes after that", event.type()));
        }
        ended_ |= event.is<event::End>();
    }

    bool is_down(FighterId id) {
        const AuditedFighter& fighter = of(id);
        return fighter.presence != Presence::standing ||
               (fighter.hp <= 0 && fighter.hp_due.value_or(0) <= 0 && at_ > fighter.fights_until &&
                timeline_.fighter(id).hp > 0);
    }

    // What a fall, a passive or a status sets off is not the fighter's own doing.
    void check_can_act(FighterId id, std::string_view deed) {
        AuditedFighter& fighter = of(id);
        if (!is_down(id) || fighter.blamed ||
            timeline_.enclosing<event::Defeat, event::Trigger, event::Status>(at_))
            return;
        fighter.blamed = true;
        report(ContradictionKind::fallen,
               fmt::format("{} {}, but {}", name(id), deed,
                           fighter.presence == Presence::gone ? "has left the fight"
                           : fighter.presence == Presence::defeated
                               ? "has fallen and was not revived"
                               : "has 0 HP and was not revived"));
    }

    void stand_up(FighterId id) {
        of(id).presence = Presence::standing;
        of(id).blamed = false;
        if (turn_of_fallen_ == id) turn_of_fallen_.reset();
    }

    // Gives the HP that were due, if the log has others. `after` works them out from those before.
    std::optional<Hp> settle_hp(AuditedFighter& fighter, Hp logged, const auto& after) {
        const Hp due = after(fighter.hp);
        const bool follows = logged == due || (fighter.hp_due && logged == after(*fighter.hp_due));
        fighter.hp = std::max<Hp>(0, logged);
        fighter.hp_due = follows ? std::nullopt : std::optional{due};
        return fighter.hp_due;
    }

    void check(const event::Damage& damage) {
        AuditedFighter& target = of(damage.target);
        const Hp before = target.hp;
        const Hp unbounded = std::min(before, target.hp_due.value_or(before)) - damage.amount;
        const auto after = [&](Hp hp) {
            return damage.hp < 0 ? hp - damage.amount : std::max<Hp>(0, hp - damage.amount);
        };
        at_limit_ = damage.hp <= 0;
        const auto due = settle_hp(target, damage.hp, after);
        if (!due && at_limit_) target.hp_due = unbounded;
        if (due)
            report(ContradictionKind::hp,
                   fmt::format("{} is left with {} HP, but {} less {} damage leaves {}{}",
                               name(damage.target), grouped(damage.hp), grouped(before),
                               grouped(damage.amount), grouped(*due),
                               damage.absorbed > 0 ? " (the amount is what shields let through)"
                                                   : ""));
        if (!has_actions_ && damage.source && damage.source == turn_of_fallen_ &&
            damage.source != damage.target)
            check_can_act(*damage.source, "deals damage in its own turn");
    }

    void check(const event::Heal& heal) {
        AuditedFighter& target = of(heal.target);
        const Hp before = target.hp;
        const auto after = [&](Hp hp) { return std::min(target.max_hp, hp + heal.amount); };
        at_limit_ = heal.hp >= target.max_hp;
        const auto due = settle_hp(target, heal.hp, after);
        if (due && before <= target.max_hp) // HP that were over it have been blamed
            report(ContradictionKind::hp,
                   fmt::format("{} is left with {} HP, but a heal of {} from {} {} {}",
                               name(heal.target), grouped(heal.hp), grouped(heal.amount),
                               grouped(before),
                               before + heal.amount > *due ? "stops at its max_hp of" : "gives",
                               grouped(*due)));
        if (!due && heal.hp < 0) target.hp_due = heal.hp;
        // In some games a heal is how the fallen get up.
        if (before <= 0 && heal.hp > 0 && target.presence != Presence::gone) stand_up(heal.target);
    }

    void check(const event::MaxHp& change) {
        AuditedFighter& target = of(change.target);
        target.max_hp = change.max_hp;
        target.hp = std::min(target.hp, change.max_hp);
        if (target.hp_due) target.hp_due = std::min(*target.hp_due, change.max_hp);
    }

    void check(const event::Revival& revival) {
        AuditedFighter& target = of(revival.target);
        stand_up(revival.target);
        if (settle_hp(target, revival.hp, [&](Hp) { return std::min(revival.hp, target.max_hp); }))
            report(ContradictionKind::hp,
                   fmt::format("{} is revived with {} HP, but its max_hp is {}",
                               name(revival.target), grouped(revival.hp), grouped(target.max_hp)));
    }

    // A fighter may fall with HP left, as to a spell of death, which the game may then take as 0.
    void check(const event::Defeat& defeat) {
        AuditedFighter& target = of(defeat.target);
        if (target.presence == Presence::defeated && !std::exchange(target.blamed, true))
            report(ContradictionKind::fallen,
                   name(defeat.target) + " falls, but has already fallen and was not revived");
        target.presence = Presence::defeated;
        if (target.hp > 0) target.hp_due = std::exchange(target.hp, 0);
    }

    // It may be one who left and comes back, and anything may have happened to it meanwhile.
    void check(const event::Arrival& arrival) {
        AuditedFighter& fighter = of(arrival.fighter.id);
        stand_up(arrival.fighter.id);
        fighter.hp = arrival.fighter.hp;
        fighter.max_hp = arrival.fighter.max_hp;
        fighter.hp_due.reset();
    }

    void check(const event::Departure& departure) {
        of(departure.target).presence = Presence::gone;
    }

    void check(const event::Turn& turn) {
        turn_of_fallen_ = is_down(turn.actor) ? std::optional{turn.actor} : std::nullopt;
    }

    void check(const event::Action& action) {
        if (action.kind == ActionKind::cast && is_down(action.actor))
            check_can_act(action.actor,
                          action.key.empty() ? "acts" : "uses " + in_quotes(action.key));
    }

    // Within an action, a hit may land after its maker has fallen.
    void check(const event::Hit& hit) {
        if (!has_actions_ && hit.number == 1) check_can_act(hit.actor, "strikes");
    }

    void check(const event::Status& status) {
        AuditedFighter& target = of(status.target);
        const bool is_new = target.ever_held.insert(status.held.key).second;
        const std::pair<std::string_view, std::uint32_t> one{status.held.key, status.held.instance};
        const bool ends = status.change == StatusChange::ended;
        const bool was_held = ends ? target.holds.erase(one) > 0 : !target.holds.insert(one).second;
        if (was_held || is_one_of(status.change, StatusChange::applied, StatusChange::renewed))
            return;
        report(ContradictionKind::status,
               fmt::format("The status {} {} on {}, but {}", in_quotes(status.held.key),
                           ends                                      ? "ends"
                           : status.change == StatusChange::absorbed ? "absorbs damage"
                           : status.change == StatusChange::aged     ? "ages"
                                                                     : "ticks",
                           name(status.target),
                           is_new ? "has not been applied" : "has already ended"));
    }

    void check(const event::Roll& roll) {
        if (auto fault = fault_in_roll(roll)) report(fault->kind, std::move(fault->text));
    }

    static void check(const auto& /*says nothing that could be checked*/) {}

    const Timeline& timeline_;
    std::vector<AuditedFighter> fighters_;
    std::vector<Contradiction> found_;
    EventIndex at_ = 0;
    std::optional<FighterId> turn_of_fallen_; // who was down when the turn at hand began
    bool has_actions_ = false;
    bool at_limit_ = false; // the event at hand left HP at 0 or full
    bool ended_ = false;
    bool blamed_end_ = false;
};

} // namespace

std::vector<Contradiction> contradictions_in(const Timeline& timeline) {
    return Auditor{timeline}.run();
}

} // namespace rollscope
