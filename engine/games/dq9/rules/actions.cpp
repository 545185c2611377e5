// Using a skill: its cost, the targets that it reaches, and what it does to its user.
#include "engine/games/dq9/rules/fight.hpp"

namespace rollscope::dq9::inline ROLLSCOPE_FIGHT_KIND {
namespace {

// The target of a command, or who takes its place if it has fallen since.
FighterId aim_of(const Battle& battle, FighterId user, const Skill& skill, FighterId wanted) {
    if (battle.state[wanted].standing() || skill.reach == Reach::fallen) return wanted;
    if (!skill.hostile()) return skill.others_only ? wanted : user;
    for (const FighterId foe : battle.foes(user))
        if (battle.state[foe].group == battle.state[wanted].group) return foe;
    return battle.foes(user)[0];
}

void spend_every_glow(Fight& fight, const SkillUse& co_op) {
    for (const FighterId member : fight.state.party()) {
        if (member != co_op.user)
            fight.emit([&] {
                return event::Trigger{member, co_op.skill().key, EntryKind::skill,
                                      pause::until_effect + pause::after_effect};
            });
        end_statuses(fight, member, bit(StatusId::glow), "spent");
    }
}

// MP, an item, a glow and tension. False if it cannot be paid for after all.
bool pay(Fight& fight, SkillUse& use, Slot slot) {
    const FighterId id = use.user;
    FighterState& user = fight.state[id];
    const Skill& skill = use.skill();
    const bool fizzles = skill.kind == SkillKind::spell && user.has(StatusId::fizzle);
    if (const Obstacle obstacle = battle_of(fight).obstacle_to(id, slot);
        fizzles || obstacle != Obstacle::none) {
        fight.emit([&] {
            return event::Miss{id, id,
                               std::string{fizzles ? "the spell fizzles" : name_of(obstacle)}};
        });
        return false;
    }
    use.mp_spent = skill.spends_all_mp ? user.mp : skill.mp;
    if (!user.has(StatusId::zero_zone)) add_mp(fight, id, -use.mp_spent);
    if (use.known.pocket) --user.pockets[*use.known.pocket];
    if (skill.kind == SkillKind::coup) end_status(fight, id, StatusId::glow, "spent");
    if (skill.kind == SkillKind::co_op) spend_every_glow(fight, use);
    if (user.has(StatusId::tension) && skill.kind != SkillKind::item &&
        (skill.harms || (skill.heals && user.member()))) {
        use.tension = user.level_of(StatusId::tension);
        end_status(fight, id, StatusId::tension, "spent");
    }
    return true;
}

bool can_go_on(const Fight& fight, const SkillUse& use) {
    return !fight.over() && fight.state[use.user].standing();
}

// One hit on each that it reaches. Gives the damage dealt.
Hp reach_several(Fight& fight, const SkillUse& use, FighterId aim, int hit) {
    Hp dealt = 0;
    int rank = 0;
    for (const FighterId id : battle_of(fight).reached(use.user, use.skill(), aim))
        if (can_go_on(fight, use) && fight.state[id].standing())
            dealt += deliver(fight, use, id, hit, rank++);
    return dealt;
}

// All its hits. A skill on several targets rolls one critical for them all. Gives the damage dealt.
Hp reach_targets(Fight& fight, SkillUse use, FighterId aim) {
    const Reach reach = use.skill().reach;
    const bool several = is_one_of(reach, Reach::group, Reach::all, Reach::party);
    if (several)
        use.critical = roll_critical(fight, use, fight.site(use.place, use.user, use.user));
    Hp dealt = 0;
    for (int hit = 0; hit < use.hits && can_go_on(fight, use); ++hit) {
        if (hit > 0) fight.wait(pause::between_hits);
        if (reach == Reach::random)
            aim = fight.pick_among(rule::target,
                                   fight.site(use.place.at(axis::hit(hit)), use.user, use.user),
                                   battle_of(fight).exposed_to(use.user));
        if (several)
            dealt += reach_several(fight, use, aim, hit);
        else if (fight.state[aim].standing() || reach == Reach::fallen)
            dealt += deliver(fight, use, aim, hit, 0);
    }
    return dealt;
}

// A confused fighter strikes one ally once, however far its weapon reaches.
bool sweeps_at_an_ally(const Battle& battle, const SkillUse& use, FighterId aim) {
    return use.skill().reach != Reach::one && use.skill().hostile() &&
           battle.side(aim) == battle.side(use.user);
}

// Twocus Pocus.
void cast_again(Fight& fight, SkillUse use, FighterId aim) {
    constexpr Salt echo{"echo"};
    fight.emit([&] { return event::Trigger{use.user, use.skill().key, EntryKind::skill}; });
    const auto trigger = fight.under_last();
    use.place = use.place.within(echo);
    reach_targets(fight, use, aim_of(battle_of(fight), use.user, use.skill(), aim));
}

// A sacrifice is made even if the skill has ended the battle.
void apply_own_effects(Fight& fight, const SkillUse& use, FighterId aim) {
    constexpr Salt own{"own"};
    for (const Effect& effect : use.skill().own_effects)
        if (fight.state[use.user].standing() && (!fight.over() || effect.as<effect::Sacrifice>()))
            apply_effect(
                fight, use,
                {fight.site(use.place.within(own + effect.salt), use.user, use.user), use.author()},
                effect, aim);
}

// Once it is paid for. Gives the damage dealt, an echo's aside.
Hp unleash(Fight& fight, const SkillUse& use, FighterId aim) {
    const Skill& skill = use.skill();
    Hp dealt = 0;
    if (!skill.effects.empty())
        dealt = sweeps_at_an_ally(battle_of(fight), use, aim) ? deliver(fight, use, aim, 0, 0)
                                                              : reach_targets(fight, use, aim);
    if (skill.kind == SkillKind::spell && skill.hostile() &&
        fight.state[use.user].has(StatusId::twocus_pocus) && can_go_on(fight, use))
        cast_again(fight, use, aim);
    apply_own_effects(fight, use, aim);
    return dealt;
}

} // namespace

void perform(Fight& fight, const RollSite& turn, Slot slot, FighterId wanted) {
    const FighterId id = turn.actor.id;
    const KnownSkill& known = build_of(fight, id).skills[slot];
    const Skill& skill = *known.skill;
    const FighterId aim = aim_of(battle_of(fight), id, skill, wanted);
    SkillUse use{known, id, turn.place.within(skill.salt), skill.least_hits};
    if (skill.most_hits > skill.least_hits)
        use.hits = fight.range(rule::hits, {use.place, turn.actor, turn.actor}, skill.least_hits,
                               skill.most_hits);
    fight.credit(known.account, &Tally::Credits::uses, 1);
    fight.emit([&] {
        return event::Action{
            id, skill.key,
            pause::until_effect + (use.hits - 1) * pause::between_hits + pause::after_effect,
            ActionKind::cast, skill.has_one_target() ? std::optional{aim} : std::nullopt};
    });
    const auto action = fight.under_last();
    const bool paid = pay(fight, use, slot);
    fight.wait(pause::until_effect);
    const Hp dealt = paid ? unleash(fight, use, aim) : 0;

    Combo& combo = fight.state.round.combo;
    const Side side = turn.actor.side;
    combo = {side, skill.salt, aim,
             skill.chains && dealt > 0 ? combo.before(side, skill, aim) + 1 : 0};
    fight.wait(pause::after_effect);
}

} // namespace rollscope::dq9::inline ROLLSCOPE_FIGHT_KIND
