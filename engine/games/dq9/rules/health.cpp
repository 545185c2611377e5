// Damage and healing, and what follows from a wound.
#include "engine/games/dq9/rules/fight.hpp"
#include "engine/games/dq9/rules/glow.hpp"

namespace rollscope::dq9::inline ROLLSCOPE_FIGHT_KIND {
namespace {

const RolledRule& rule_of(Draw which) {
    switch (which) {
    case Draw::spread: return rule::spread;
    case Draw::jitter: return rule::jitter;
    case Draw::critical: return rule::critical_size;
    case Draw::by_level: return rule::by_level;
    case Draw::factor: return rule::factor;
    case Draw::coin: break;
    }
    return rule::coin;
}

// Rolls the numbers that a formula asks for.
struct RolledDraws {
    Fight& fight;
    const Impact& at;

    float operator()(Draw which, float low, float high) const {
        if (which == Draw::coin) return toss_coin(fight, rule_of(which), at.site()) ? high : low;
        return roll_real(fight, rule_of(which), at.site(), low, high);
    }
};

Delivery delivery_of(const Fight& fight, const SkillUse& use, const Impact& at) {
    const Combo& combo = fight.state.round.combo;
    return {.options = fight.setup.options,
            .skill = use.skill,
            .user = {*use.user.build, use.user},
            .target = {*at.target.build, at.target},
            .tension = use.tension,
            .critical = at.critical,
            .rank = at.rank,
            .combo = use.is_counter ? 0 : combo.before(at.user.ref.side, use.skill, at.target_id()),
            .mp_spent = use.mp_spent,
            .sent_back = at.sent_back,
            .targets = use.targets};
}

// `chance` is a party member's, and a monster has half of it.
void try_to_rouse(Fight& fight, const RollSite& site, StatusId status, double chance) {
    const bool member = site.target.side == party_side;
    if (!roll_fixed(fight, rule::rousing, status_site(site, status),
                    member ? "A party member" : "A monster", member ? chance : chance / 2))
        return;
    const auto roll = fight.under_last();
    end_status(fight, site.target.id, status, "ended");
}

// A wound may rouse its target, make a member glow, and be remembered by a monster.
Hp deal(Fight& fight, const SkillUse& use, const Impact& at, WholeAmount amount) {
    const Skill& skill = use.skill;
    FighterState& target = at.target;
    const Hp dealt = amount.value();
    wound(fight, target, at.author, std::move(amount),
          {skill.element == Element::none ? "physical" : name_of(skill.element), at.critical});
    if (dealt == 0 || !target.standing()) return dealt;
    if (target.has(StatusId::sleep) && skill.rouses)
        try_to_rouse(fight, at.site(), StatusId::sleep, 1);
    if (target.has(StatusId::confusion) && skill.rouses)
        try_to_rouse(fight, at.site(), StatusId::confusion, 0.5);
    if (target.member())
        roll_glow_after_wound(fight, at, dealt);
    else if (target.attackers[0] != use.user_id())
        target.attackers = {use.user_id(), target.attackers[0]};
    return dealt;
}

} // namespace

// After the damage come drain, recoil, the target's spines, and a weapon that kills outright.
Hp strike(Fight& fight, const SkillUse& use, const Impact& at, const effect::Blow& blow) {
    FighterState& user = use.user;
    const FighterState& target = at.target;
    const bool spines = target.has(StatusId::pincushion) && use.skill.contact;
    const Hp dealt =
        deal(fight, use, at,
             blow_damage<notes>(blow, delivery_of(fight, use, at), RolledDraws{fight, at}));

    const auto fights_on = [&](const FighterState& one) { return one.standing() && !fight.over(); };
    if (blow.drain > 0 && fights_on(user))
        fight.heal(user.ref.id, use.author(), share_of_damage(dealt, blow.drain));
    if (blow.recoil > 0 && fights_on(user))
        wound(fight, user, use.author(), share_of_damage(dealt, blow.recoil));
    if (spines && fights_on(user))
        wound(fight, user, {target.ref.id, target.build->passives}, share_of_damage(dealt, 0.25F));
    if (const float deadly = user.build->bonuses[Bonus::instant_death];
        deadly > 0 && blow.style == BlowStyle::attack && fights_on(target))
        try_to_kill(fight, at, {"The weapon", deadly, Unit::amount});
    return dealt;
}

Hp deal_fixed_damage(Fight& fight, const SkillUse& use, const Impact& at,
                     const effect::FixedDamage& damage) {
    if (at.target.build->metal && use.skill.kind == SkillKind::spell && !damage.pierces_metal) {
        fight.emit([&] { return event::Miss{at.target_id(), use.user_id(), "no effect"}; });
        return 0;
    }
    if (damage.resisted_as_death &&
        !fight.chance(
            rule::landing, at.site(use.skill.name),
            landing_chance(DerivedAmount{"Sure but for resistance", 100, Unit::amount},
                           taken_of(battle_of(fight).combatant(at.target_id()), Hazard::death),
                           false)))
        return 0;
    return deal(fight, use, at,
                fixed_damage<notes>(damage, delivery_of(fight, use, at), RolledDraws{fight, at}));
}

void heal(Fight& fight, const SkillUse& use, const Impact& at, const effect::Healing& healing) {
    fight.heal(at.target_id(), at.author,
               heal_amount<notes>(healing, delivery_of(fight, use, at), RolledDraws{fight, at}));
}

void try_to_kill(Fight& fight, const Impact& at, DerivedAmount rate, bool critical,
                 bool pierces_metal) {
    const FighterId id = at.target_id();
    const int taken = death_taken(battle_of(fight).combatant(id), pierces_metal);
    if (!fight.chance(rule::landing, at.site("Instant death"),
                      landing_chance(std::move(rate), taken, critical)))
        return;
    const auto roll = fight.under_last();
    const bool spared = at.target.has(StatusId::alma_mater);
    WholeAmount amount{"All its HP", at.target.hp, Unit::amount};
    wound(fight, at.target, at.author, std::move(amount.subtract("Alma Mater", spared ? 1 : 0)),
          {"dark"});
    if (spared) end_status(fight, id, StatusId::alma_mater, "spent");
}

void wound(Fight& fight, FighterState& fighter, Author author, WholeAmount amount, Wound how) {
    fight.hurt(fighter, author, std::move(amount), how);
    if (fighter.hp == 0) defeat(fight, fighter.ref.id);
}

void add_mp(Fight& fight, FighterId id, int amount) {
    if (amount == 0) return;
    FighterState& fighter = fight.state[id];
    fight.change(id,
                 [&] { fighter.mp = std::clamp(fighter.mp + amount, 0, fighter.sheet[Stat::mp]); });
}

} // namespace rollscope::dq9::inline ROLLSCOPE_FIGHT_KIND
