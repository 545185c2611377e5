// What gear does that a skill cannot hold as an effect of its own.
#include "engine/games/dq9/rules/fight.hpp"

#include <cmath>

namespace rollscope::dq9::inline ROLLSCOPE_FIGHT_KIND {
namespace {

void lower_tension_by(Fight& fight, const FighterState& target, int tiers) {
    if (tiers == 0 || !target.has(StatusId::tension)) return;
    if (const int left = target.level_of(StatusId::tension) - tiers; left > 0)
        set_status(fight, target.ref.id, StatusId::tension, left);
    else
        end_status(fight, target.ref.id, StatusId::tension, "lost");
}

void absorb_mp(Fight& fight, const Impact& at, Hp dealt) {
    const double points = at.user.build->bonuses[Bonus::mp_absorption];
    const int taken = at.target.build->hazards[Hazard::mp_drain];
    const double wanted = std::ceil(static_cast<double>(dealt) * points * taken / 10'000);
    const auto stolen = static_cast<int>(std::min<double>(at.target.mp, wanted));
    if (at.target.standing()) add_mp(fight, at.target_id(), -stolen);
    add_mp(fight, at.user.ref.id, stolen);
}

void return_damage(Fight& fight, const SkillUse& use, const Impact& at, Hp dealt) {
    const Build& wearer = *at.target.build;
    for (std::size_t i = 0; i < wearer.spikes.size() && use.user.standing(); ++i) {
        const Spikes& spikes = wearer.spikes[i];
        if (!roll_fixed(fight, rule::spikes, nth_site(at.site(), i, spikes.piece), "The gear",
                        spikes.chance))
            continue;
        const auto roll = fight.under_last();
        wound(fight, use.user, {at.target_id(), wearer.passives},
              share_of_damage(dealt, spikes.share));
    }
}

void absorb_spell(Fight& fight, const Skill& spell, const Impact& at) {
    const float points = at.target.build->bonuses[Bonus::spell_absorption];
    if (points == 0 || spell.listed_mp == 0 || !at.target.standing() ||
        !roll_fixed(fight, rule::spell_absorption, at.site(), "The gear",
                    std::min(1.0, points / 100.0)))
        return;
    const auto roll = fight.under_last();
    add_mp(fight, at.target_id(), spell.listed_mp);
}

} // namespace

bool curse_holds(Fight& fight, const SkillUse& use) {
    const std::vector<Curse>& curses = use.user.build->curses;
    const RollSite site = site_between(use.place, use.user, use.user);
    for (std::size_t i = 0; i < curses.size(); ++i) {
        const Curse& curse = curses[i];
        if ((curse.blows_only && !use.skill.physical) ||
            !roll_fixed(fight, rule::curse, nth_site(site, i, curse.piece), "The gear",
                        curse.chance))
            continue;
        fight.emit([&] { return event::Miss{use.user_id(), use.user_id(), "stopped by a curse"}; });
        return true;
    }
    return false;
}

void follow_blow(Fight& fight, const SkillUse& use, const Impact& at, const effect::Blow& blow,
                 Hp dealt) {
    if (dealt == 0 || at.sent_back || fight.over() || !use.user.standing()) return;
    if (at.target.standing()) lower_tension_by(fight, at.target, use.skill.weapon.lowers_tension);
    if (blow.style == BlowStyle::attack) absorb_mp(fight, at, dealt);
}

void answer_with_gear(Fight& fight, const SkillUse& use, const Impact& at, Hp dealt) {
    if (fight.over()) return;
    if (use.skill.contact && dealt > 0) return_damage(fight, use, at, dealt);
    if (use.skill.kind == SkillKind::spell && !fight.over()) absorb_spell(fight, use.skill, at);
}

} // namespace rollscope::dq9::inline ROLLSCOPE_FIGHT_KIND
