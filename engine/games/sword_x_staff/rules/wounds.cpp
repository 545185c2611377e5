#include "engine/games/sword_x_staff/rules/wounds.hpp"

#include "engine/games/sword_x_staff/rules/statuses.hpp"

namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND {
namespace {

constexpr Salt guard_salt{"guard"};
constexpr Salt decoy_salt{"decoy"};

// What a decoy loses, overkill included, its enemy loses too.
void pass_through_decoy(Fight& fight, const Blow& blow, const Loss& loss) {
    FighterState& linked = fight.state[blow.target.link];
    if (!in_play(fight, linked) || loss.damage == 0) return;
    deal_true_damage(fight,
                     {blow.attacker, linked, blow.account, blow.element,
                      blow.place.within(decoy_salt), blow.depth},
                     {"Dealt to its decoy", loss.damage + loss.overkill, Unit::amount});
}

// The guard's reduction gains a point for each per cent of DEF that it has over its ward.
void pass_to_guard(Fight& fight, const Blow& blow, Number& amount) {
    FighterState& ward = blow.target;
    const ActiveStatus* held = find_status(ward, [&](const ActiveStatus& one) {
        return one.status->guard && one.author.fighter != ward.ref.id &&
               fight.state[one.author.fighter].standing();
    });
    if (!held) return;
    FighterState& guard = fight.state[held->author.fighter];
    const StatusSpec& status = *held->status;
    Number reduction{"Base", 1, Unit::rate};
    reduction.add(status.name, status.guard->reduction)
        .add("DEF over its ward's",
             std::max(0.0, guard.sheet[Stat::def] / std::max(1.0, ward.sheet[Stat::def]) - 1));
    Number share = amount;
    share.multiply("Share taken for its ward", status.guard->share)
        .divide("The guard's reduction", std::move(reduction));
    amount.multiply(status.name, 1 - status.guard->share);
    fight.count_effect();
    wound(fight,
          {blow.attacker, guard, blow.account, blow.element, blow.place.within(guard_salt),
           blow.depth, blow.skill, nullptr, Passage::guards_share},
          Landing::plain, std::move(share), [](const Loss&) {});
}

} // namespace

Sheltered shelter(Fight& fight, const Blow& blow, Number amount) {
    FighterState& victim = blow.target;
    if (blow.passage == Passage::true_damage) return {std::move(amount)};
    if (summary_of(victim).guarded && blow.passage == Passage::usual)
        pass_to_guard(fight, blow, amount);
    const Hp whole = make_whole(amount);
    Hp absorbed = 0;
    if (summary_of(victim).shielded && victim.standing()) {
        absorbed = absorb(fight, victim, whole, blow.doom() ? 2 : 1);
        amount.subtract("Absorbed by shields", absorbed);
    }
    amount.multiply(info(Stat::hp_damage_cut).label,
                    std::max(0.0, 1 - victim.sheet[Stat::hp_damage_cut]));
    return {std::move(amount), absorbed};
}

void answer_wound(Fight& fight, const Blow& blow, const Loss& loss,
                  const std::optional<Saviour>& saviour) {
    FighterState& victim = blow.target;
    const Facts facts = blow.facts(loss);
    const Occasion wounded = blow.occasion(facts);
    if (saviour)
        run_saviour(fight, *saviour, wounded);
    else if (victim.hp == 0)
        defeat(fight, victim, wounded);
    if (loss.absorbed > 0) end_broken_shields(fight, victim, wounded);
    if (victim.kind == UnitKind::decoy) pass_through_decoy(fight, blow, loss);
    if (summary_of(victim).feels_loss) answer_loss(fight, victim, wounded);
}

void answer_loss(Fight& fight, FighterState& victim, const Occasion& occasion) {
    const Hp lost = occasion.facts.damage;
    if (lost == 0) return;
    if (listens(victim, Moment::turn_loss, Moment::total_loss)) {
        fight.state.this_turn(victim).lost += lost;
        victim.lost_in_all += lost;
        fire(fight, victim, Moment::turn_loss, occasion);
        fire(fight, victim, Moment::total_loss, occasion);
    }
    fire(fight, victim, Moment::hp_lost, occasion);
    fire(fight, victim, Moment::hp_below, occasion);
    if (fight.setup.awaits(Moment::ally_hp_below) && victim.is_character() && victim.standing())
        tell_side(fight, victim.ref.side, Moment::ally_hp_below, occasion.about(victim));
}

// No status lessens it, the stage and the governor do not scale it, and it is no hit.
void deal_true_damage(Fight& fight, Blow blow, Number amount) {
    blow.passage = Passage::true_damage;
    fight.count_effect();
    wound(fight, blow, Landing::plain, std::move(amount), [](const Loss&) {});
}

} // namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND
