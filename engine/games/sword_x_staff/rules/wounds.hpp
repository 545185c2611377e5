// Damage on its way in: a guard, shields, then HP, then whatever answers the loss.
#pragma once

#include "engine/games/sword_x_staff/rules/health.hpp"
#include "engine/games/sword_x_staff/rules/triggers.hpp"

namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND {

// What damage meets before HP. True damage meets nothing, and a guard's share no second guard.
enum class Passage : std::uint8_t { usual, guards_share, true_damage };

// What a wound came to.
struct Loss {
    Hp damage = 0;   // taken off HP
    Hp absorbed = 0; // by shields
    Hp hp_before = 0;
    Hp overkill = 0;
};

// Damage that one fighter sends at another, but for its amount.
struct Blow {
    FighterState& attacker;
    FighterState& target;
    Account account;
    Element element;
    DicePlace place;
    int depth = 0;                // of triggers
    const Skill* skill = nullptr; // none for damage that is reflected, or true
    Coverage* coverage = nullptr; // of a cast on the grid
    Passage passage = Passage::usual;

    Author author() const { return {attacker.ref.id, account}; }
    bool technique() const { return skill && skill->technique; }

    // Such damage counts double against shields and summons.
    bool doom() const {
        return (skill && skill->doom) || (technique() && attacker.sheet[Stat::doom] > 0);
    }

    Facts facts(const Loss& loss) const {
        return {.element = element,
                .damage = loss.damage,
                .absorbed = loss.absorbed,
                .hp_before = loss.hp_before,
                .amount = loss.overkill,
                .skill = skill,
                .coverage = coverage};
    }

    Occasion occasion(const Facts& facts) const {
        return {place, attacker, target, facts, depth, technique()};
    }
};

// What a guard, shields and statuses leave of an amount.
struct Sheltered {
    Number amount;
    Hp absorbed = 0; // by shields
};

// wounds.cpp
Sheltered shelter(Fight& fight, const Blow& blow, Number amount);
void answer_wound(Fight& fight, const Blow& blow, const Loss& loss,
                  const std::optional<Saviour>& saviour);
void answer_loss(Fight& fight, FighterState& victim, const Occasion& occasion);
void deal_true_damage(Fight& fight, Blow blow, Number amount);

// For Counter Blade, which by its card would answer only a Technique.
inline void answer_damage(Fight& fight, FighterState& victim, const Occasion& occasion) {
    if (occasion.depth < deepest_chain &&
        (occasion.technique || fight.setup.options.counters == CountersAnswer::any_damage))
        fire(fight, victim, Moment::damage_taken, occasion);
}

// Deals `amount`, unless the target has fallen meanwhile. It then calls `afterwards(loss)`, with
// the damage as the cause of what follows.
void wound(Fight& fight, const Blow& blow, Landing landing, Number amount, const auto& afterwards) {
    FighterState& victim = blow.target;
    Sheltered left = summary_of(victim).sheltered ? shelter(fight, blow, std::move(amount))
                                                  : Sheltered{std::move(amount)};
    WholeNumber dealt = as_whole(std::move(left.amount));
    const Hp whole = dealt.value();
    Loss loss{.absorbed = left.absorbed, .hp_before = victim.hp};
    const bool lethal = whole >= loss.hp_before;
    std::optional<Saviour> saviour;
    if (lethal) {
        if (!victim.standing()) return;
        saviour = find_saviour(fight, victim, blow.occasion(blow.facts(loss)));
        if (saviour)
            dealt.at_most(name_of_saviour(fight, *saviour), loss.hp_before - 1);
        else
            loss.overkill = whole - loss.hp_before;
    }
    loss.damage = fight.hurt(victim, blow.author(), std::move(dealt),
                             {.element = name_of(blow.element),
                              .critical = landing == Landing::critical,
                              .blocked = landing == Landing::blocked,
                              .absorbed = loss.absorbed});
    const auto damage = fight.under_last();
    if (lethal || loss.absorbed > 0 || summary_of(victim).feels_loss)
        answer_wound(fight, blow, loss, saviour);
    afterwards(loss);
}

} // namespace rollscope::sxs::inline ROLLSCOPE_FIGHT_KIND
