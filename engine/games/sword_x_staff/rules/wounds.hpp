// Damage on its way in: shields, then HP, then whatever answers the loss.
#pragma once

#include "engine/games/sword_x_staff/rules/health.hpp"
#include "engine/games/sword_x_staff/rules/triggers.hpp"

namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND {

// Damage that one fighter sends at another, but for its amount.
struct Blow {
    FighterState& attacker;
    FighterState& target;
    Account account;
    Element element;
    DicePlace place;
    int depth = 0;                // of triggers
    const Skill* skill = nullptr; // none for damage that is reflected

    Author author() const { return {attacker.ref.id, account}; }
    bool technique() const { return skill && skill->technique; }

    // Such damage counts double against shields.
    bool doom() const {
        return (skill && skill->doom) || (technique() && attacker.sheet[Stat::doom] > 0);
    }

    Occasion occasion(const Facts& facts) const {
        return {place, attacker, target, facts, depth, technique()};
    }
};

// Takes off `amount` what shields and statuses keep from HP, and gives the shields' part.
inline Hp protect(Fight& fight, const Blow& blow, Number& amount) {
    const Hp whole = make_whole(amount);
    Hp absorbed = 0;
    if (summary_of(blow.target).shielded) {
        absorbed = absorb(fight, blow.target, whole, blow.doom() ? 2 : 1);
        amount.subtract("Absorbed by shields", absorbed);
    }
    if (const double cut = blow.target.sheet[Stat::hp_damage_cut]; cut != 0)
        make_whole(amount.multiply(info(Stat::hp_damage_cut).label, std::max(0.0, 1 - cut)));
    return absorbed;
}

inline void answer_loss(Fight& fight, FighterState& victim, const Occasion& occasion) {
    if (occasion.facts.damage == 0) return;
    fire(fight, victim, Moment::hp_lost, occasion);
    fire(fight, victim, Moment::hp_below, occasion);
}

// For Counter Blade, which by its card would answer only a Technique.
inline void answer_damage(Fight& fight, FighterState& victim, const Occasion& occasion) {
    if (occasion.depth < deepest_chain &&
        (occasion.technique || fight.setup.options.counters == CountersAnswer::any_damage))
        fire(fight, victim, Moment::damage_taken, occasion);
}

// Deals `amount` to a target that stands. It then calls `afterwards(facts)`, with the damage as the
// cause of what follows.
void wound(Fight& fight, const Blow& blow, Landing landing, Number amount, const auto& afterwards) {
    FighterState& victim = blow.target;
    const Hp hp_before = victim.hp;
    const Hp absorbed = protect(fight, blow, amount);
    const bool lethal = static_cast<Hp>(amount.value()) >= hp_before;
    const CharmTrigger* saviour =
        lethal
            ? find_saviour(fight, victim, blow.occasion({blow.element, {}, 0, absorbed, hp_before}))
            : nullptr;
    if (saviour)
        amount.at_most(fight.setup.account(saviour->account).name,
                       static_cast<double>(hp_before - 1));
    const Hp lost = fight.hurt(victim, blow.author(), std::move(amount),
                               {.element = name_of(blow.element),
                                .critical = landing == Landing::critical,
                                .blocked = landing == Landing::blocked,
                                .absorbed = absorbed});
    const Facts facts{blow.element, {}, lost, absorbed, hp_before};
    const auto damage = fight.under_last();
    if (saviour)
        run_saviour(fight, victim, *saviour, blow.occasion(facts));
    else if (lethal)
        defeat(fight, victim, blow.occasion(facts));
    if (absorbed > 0) end_broken_shields(fight, victim, blow.occasion(facts));
    if (listens(victim, Moment::hp_lost, Moment::hp_below))
        answer_loss(fight, victim, blow.occasion(facts));
    afterwards(facts);
}

} // namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND
