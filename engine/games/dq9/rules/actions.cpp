// Using a skill: its cost, the targets that it reaches, and what it does to its user.
#include "engine/games/dq9/rules/fight.hpp"

namespace rollscope::dq9::inline ROLLSCOPE_FIGHT_KIND {
namespace {

// The target of a command, or who takes its place if it has fallen since.
FighterState& aim_of(State& state, FighterState& user, const Skill& skill, FighterState& wanted) {
    if (wanted.standing() || skill.reach == Reach::fallen) return wanted;
    if (!skill.hostile()) return skill.others_only ? wanted : user;
    const FighterList& foes = state.roster.foes_of(user.ref.id);
    for (const FighterId foe : foes)
        if (state[foe].group == wanted.group) return state[foe];
    return state[foes[0]];
}

void spend_every_glow(Fight& fight, const SkillUse& co_op) {
    for (const FighterId member : fight.state.party()) {
        if (member != co_op.user_id())
            fight.emit([&] {
                return event::Trigger{member, co_op.skill.key, EntryKind::skill,
                                      pause::until_effect + pause::after_effect};
            });
        end_statuses(fight, member, bit(StatusId::glow), "spent");
    }
}

// MP, an item or a glow.
void spend_cost(Fight& fight, SkillUse& use) {
    FighterState& user = use.user;
    const Skill& skill = use.skill;
    use.mp_spent = skill.spends_all_mp ? user.mp : skill.mp;
    if (!user.has(StatusId::zero_zone)) add_mp(fight, use.user_id(), -use.mp_spent);
    if (use.known.pocket && !skill.lasting) --user.pockets[*use.known.pocket];
    if (skill.kind == SkillKind::coup) end_status(fight, use.user_id(), StatusId::glow, "spent");
    if (skill.kind == SkillKind::co_op) spend_every_glow(fight, use);
}

// Its cost, and tension. False if it cannot be paid for after all.
bool pay(Fight& fight, SkillUse& use) {
    const FighterId id = use.user_id();
    FighterState& user = use.user;
    const Skill& skill = use.skill;
    const bool fizzles = user.has(StatusId::fizzle) && skill.kind == SkillKind::spell;
    if (const Obstacle obstacle = obstacle_to_use(user, use.known);
        fizzles || obstacle != Obstacle::none) {
        fight.emit([&] {
            return event::Miss{id, id,
                               std::string{fizzles ? "the spell fizzles" : name_of(obstacle)}};
        });
        return false;
    }
    if (!use.known.free) {
        if (curse_holds(fight, use)) return false;
        spend_cost(fight, use);
    }
    if (user.has(StatusId::tension) && skill.kind != SkillKind::item &&
        (skill.harms || (skill.heals && user.member()))) {
        use.tension = user.level_of(StatusId::tension);
        end_status(fight, id, StatusId::tension, "spent");
    }
    return true;
}

bool can_go_on(const Fight& fight, const SkillUse& use) {
    return !fight.over() && use.user.standing();
}

// One hit on each that it reaches. Gives the damage dealt.
Hp reach_several(Fight& fight, SkillUse& use, const FighterState& aim, int hit) {
    const FighterList reached = battle_of(fight).reached(use.user_id(), use.skill, aim.ref.id);
    use.targets = static_cast<int>(reached.size());
    Hp dealt = 0;
    int rank = 0;
    for (const FighterId id : reached)
        if (FighterState& target = fight.state[id]; can_go_on(fight, use) && target.standing())
            dealt += deliver(fight, use, target, hit, rank++);
    return dealt;
}

// Hits that stay in a group go to any foe once all of that group have fallen.
FighterState& draw_foe(Fight& fight, const SkillUse& use, const FighterState& aim, int hit) {
    const RollSite site = site_between(use.place.at(axis::hit(hit)), use.user, use.user);
    const Battle battle = battle_of(fight);
    if (use.skill.one_group && use.user.member())
        if (const FighterList group = battle.reached(use.user_id(), use.skill, aim.ref.id);
            !group.empty())
            return fight.state[fight.pick_among(rule::target, site, FighterSpan{group})];
    return fight.state[fight.pick_among(rule::target, site, battle.exposed_to(use.user))];
}

// A skill on several targets rolls one critical for them all. Gives the damage of all its hits.
Hp reach_targets(Fight& fight, SkillUse& use, FighterState& aim) {
    const Reach reach = use.skill.reach;
    const bool several = is_one_of(reach, Reach::group, Reach::all, Reach::party);
    if (several)
        use.critical = roll_critical(fight, use, site_between(use.place, use.user, use.user));
    Hp dealt = 0;
    for (int hit = 0; hit < use.hits && can_go_on(fight, use); ++hit) {
        if (hit > 0) fight.wait(pause::between_hits);
        FighterState& target = reach == Reach::random ? draw_foe(fight, use, aim, hit) : aim;
        if (several)
            dealt += reach_several(fight, use, aim, hit);
        else if (target.standing() || reach == Reach::fallen)
            dealt += deliver(fight, use, target, hit, 0);
    }
    return dealt;
}

// A confused fighter strikes one ally once, however far its weapon reaches.
bool sweeps_at_an_ally(const SkillUse& use, const FighterState& aim) {
    return use.skill.reach != Reach::one && use.skill.hostile() &&
           aim.ref.side == use.user.ref.side;
}

// Twocus Pocus.
void cast_again(Fight& fight, SkillUse use, FighterState& aim) {
    constexpr Salt echo{"echo"};
    fight.emit([&] { return event::Trigger{use.user_id(), use.skill.key, EntryKind::skill}; });
    const auto trigger = fight.under_last();
    use.place = use.place.within(echo);
    use.critical.reset();
    reach_targets(fight, use, aim_of(fight.state, use.user, use.skill, aim));
}

// A sacrifice is made even if the skill has ended the battle.
void apply_own_effects(Fight& fight, const SkillUse& use, FighterId aim) {
    constexpr Salt own{"own"};
    for (const Effect& effect : use.skill.own_effects)
        if (use.user.standing() && (!fight.over() || effect.as<effect::Sacrifice>()))
            apply_effect(fight, use,
                         {use.user, use.user, use.place.within(own + effect.salt), use.author()},
                         effect, aim);
}

// Once it is paid for. Gives the damage dealt, an echo's aside.
Hp unleash(Fight& fight, SkillUse& use, FighterState& aim) {
    const Skill& skill = use.skill;
    Hp dealt = 0;
    if (!skill.effects.empty())
        dealt = sweeps_at_an_ally(use, aim) ? deliver(fight, use, aim, 0, 0)
                                            : reach_targets(fight, use, aim);
    if (use.user.has(StatusId::twocus_pocus) && skill.kind == SkillKind::spell && skill.hostile() &&
        can_go_on(fight, use))
        cast_again(fight, use, aim);
    apply_own_effects(fight, use, aim.ref.id);
    return dealt;
}

} // namespace

void perform(Fight& fight, FighterState& user, DicePlace turn, BattleCommand command) {
    const KnownSkill& known = user.build->skills[command.slot];
    const Skill& skill = *known.skill;
    FighterState& aim = aim_of(fight.state, user, skill, fight.state[command.target]);
    fight.state.round.aim = aim.ref.id;
    SkillUse use{known, user, turn.within(skill.salt), skill.least_hits};
    if (skill.most_hits > skill.least_hits)
        use.hits = fight.range(rule::hits, {use.place, user.ref, user.ref}, skill.least_hits,
                               skill.most_hits);
    fight.credit(known.account, &Tally::Credits::uses, 1);
    fight.emit([&] {
        return event::Action{
            user.ref.id, skill.key,
            pause::until_effect + (use.hits - 1) * pause::between_hits + pause::after_effect,
            ActionKind::cast, skill.has_one_target() ? std::optional{aim.ref.id} : std::nullopt};
    });
    const auto action = fight.under_last();
    const bool paid = pay(fight, use);
    fight.wait(pause::until_effect);
    const Hp dealt = paid ? unleash(fight, use, aim) : 0;

    Combo& combo = fight.state.round.combo;
    const int length =
        skill.chains && dealt > 0 ? combo.before(user.ref.side, skill, aim.ref.id) + 1 : 0;
    combo = {user.ref.side, skill.salt, aim.ref.id, length};
    fight.wait(pause::after_effect);
}

} // namespace rollscope::dq9::inline ROLLSCOPE_FIGHT_KIND
