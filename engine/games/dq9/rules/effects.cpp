// What each kind of effect does to a target that it has reached.
#include "engine/games/dq9/rules/fight.hpp"

namespace rollscope::dq9::inline ROLLSCOPE_FIGHT_KIND {
namespace {

// One effect of a skill, with an overload for each kind.
struct EffectRules {
    Fight& fight;
    const SkillUse& use;
    const Impact& at;
    FighterId aim;
    FighterId id = at.target_id();
    FighterState& target = at.target;
    Hp dealt = 0;

    void operator()(const effect::Blow&) const {} // it must land first, so hits.cpp deals with it
    void operator()(const effect::FixedDamage& damage) {
        dealt = deal_fixed_damage(fight, use, at, damage);
    }
    void operator()(const effect::Healing& healing) const { heal(fight, use, at, healing); }
    void operator()(const effect::Tension& raise) const { raise_tension(fight, at.site(), raise); }
    void operator()(const effect::Steal&) const { steal(fight, at.site()); }
    void operator()(const effect::SureDrops& sure) const {
        make_drops_sure(fight, at.site(), sure);
    }
    void operator()(const effect::Flee&) const { flee(fight, at.site()); }
    void operator()(const effect::Call& call) const {
        call_backup(fight, id, call.most, call.monster);
    }
    void operator()(const effect::Fuse& fusion) const { fuse(fight, id, fusion); }
    void operator()(const effect::Replace& replacement) const {
        replace_monsters(fight, replacement);
    }

    void operator()(const effect::Dispel&) const {
        end_statuses(fight, id, statuses::dispelled, "dispelled");
    }

    void operator()(const effect::Sacrifice& price) const {
        DerivedAmount amount{price.share == 1 ? "All its HP" : "Its HP", target.hp, Unit::amount};
        amount.multiply("Its share", price.share);
        wound(fight, target, use.author(),
              std::move(std::move(amount).whole("Rounded down").add("The skill", price.plus)));
    }

    void operator()(const effect::Death& death) const {
        try_to_kill(fight, at, rate_of(death.chance), is_critical_spell(), death.pierces_metal);
    }

    void operator()(const effect::Revive& revive) const {
        if (target.presence != Presence::defeated ||
            !roll_fixed(fight, rule::revival, at.site(), "The skill", revive.chance / 100.0))
            return fight.note(id, "is not revived");
        const auto roll = fight.under_last();
        if (fight.state.roster.allies_of(id).size() == most_monsters)
            return fight.note(id, "finds no room to come back");
        const int mending = use.user.sheet[Stat::mending];
        const auto percent =
            static_cast<Hp>(scaled<Notes::off>(revive.percent, mending, "").value());
        fight.revive(id, std::max<Hp>(1, target.max_hp * percent / 100));
    }

    void operator()(const effect::Give& give) const {
        if (target.has_any(statuses::outranking(give.status)))
            return fight.note(id, "is already in a worse state");
        if (give.resisted() &&
            !fight.chance(rule::landing, status_site(at.site(), give.status), odds_of(give)))
            return;
        const auto roll = fight.under_last(give.resisted());
        if (is_in(give.status, statuses::ailments))
            afflict(fight, id, give.status);
        else if (is_in(give.status, statuses::tiers))
            shift_tier(fight, id, give.status, give.level);
        else
            set_status(fight, id, give.status, give.level,
                       give.status == StatusId::whipping_boy ? aim : FighterId{});
    }

    void operator()(const effect::Cure& cure) const {
        StatusMask cured = cure.ailments;
        for (const ActiveStatus& held : target.statuses)
            if (cure.lowered_tiers && held.level < 0) cured |= bit(held.status);
        end_statuses(fight, id, cured, "cured");
    }

    void operator()(const effect::RestoreMp& restore) const {
        const RollSite site = at.site();
        const float share =
            restore.least_share < restore.most_share
                ? roll_real(fight, rule::mp, site, restore.least_share, restore.most_share)
                : restore.least_share;
        int amount =
            restore.amount + static_cast<int>(static_cast<float>(target.sheet[Stat::mp]) * share);
        if (restore.spread > 0) {
            const RollSite second{site.place.within(axis::occurrence(0)), site.actor, site.target};
            amount = std::max(
                0, amount + fight.range(rule::mp, second, -restore.spread, restore.spread - 1));
        }
        if (restore.from_user) {
            amount = std::min(amount, use.user.mp);
            add_mp(fight, use.user_id(), -amount);
        }
        add_mp(fight, id, amount);
    }

    void operator()(const effect::DrainMp& drain) const {
        const int drawn = fight.range(rule::mp, at.site(), drain.least, drain.most);
        const int lost = std::min(target.mp, drawn * target.build->hazards[Hazard::mp_drain] / 100);
        add_mp(fight, id, -lost);
        if (drain.keeps) add_mp(fight, use.user_id(), lost);
    }

    void operator()(const effect::Experience& gain) const {
        const int by_level = 10 + (use.user.build->level + 11) / 10;
        const int most = gain.by_level ? std::clamp(by_level, gain.least, gain.most) : gain.most;
        fight.state.experience_tenths =
            static_cast<std::uint8_t>(fight.range(rule::multiplier, at.site(), gain.least, most));
        if (gain.gold) fight.state.gold_tenths = fight.state.experience_tenths;
    }

    bool is_critical_spell() const { return at.critical && use.skill.kind == SkillKind::spell; }

    // A monster's might counts for nothing.
    DerivedAmount rate_of(const Scale& chance) const {
        const FighterState& user = use.user;
        return scaled<notes>(chance, user.member() ? user.sheet[Stat::might] : 0, "Magical might");
    }

    Probability<notes> odds_of(const effect::Give& give) const {
        if (give.unstoppable) return fixed_chance<notes>("Nothing resists it", 1);
        if (is_in(give.status, statuses::hindering | statuses::poisons) &&
            target.level_of(StatusId::tension) == full_tension)
            return fixed_chance<notes>("Tension 100", 0);
        return landing_chance(rate_of(give.chance),
                              taken_of(battle_of(fight).combatant(id), hazard_of(give.status)),
                              is_critical_spell());
    }
};

} // namespace

Hp apply_effect(Fight& fight, const SkillUse& use, const Impact& at, const Effect& effect,
                FighterId aim) {
    EffectRules rules{fight, use, at, aim};
    fight.count_effect();
    std::visit(rules, effect.what);
    return rules.dealt;
}

} // namespace rollscope::dq9::inline ROLLSCOPE_FIGHT_KIND
