// Questions about the battle that roll no dice: who can do what, and to whom.
#pragma once

#include "engine/games/dq9/setup.hpp"

namespace rollscope::dq9 {

// Why a skill cannot be used, or is not.
enum class Obstacle : std::uint8_t {
    none,
    weapon,
    shield,
    mp,
    none_left,
    no_glow,
    fizzled,
    nobody,
    condition,
    forbidden,
    never,
    no_mp_tactic,
    urge,
    short_fight,
    no_need,
    healthy,
    tense,
    used,
    restless,
    crowded,
    wrong_count,
    unafflicted,
    too_tough,
    afflicted,
    tier_limit,
    drained
};
constexpr auto names_of(Obstacle) {
    return names("", "it lacks the weapon", "it has no shield", "too few MP", "none is left",
                 "it is not glowing", "its spells fizzle", "nobody is such a target",
                 "the condition does not hold", "not in this fight", "a companion never chooses it",
                 "the tactic spends no MP", "an urge that it needs did not hold",
                 "the fight seems too short", "it would change nothing",
                 "nobody is under the threshold for healing", "its tension is too high",
                 "it is used once a round at most", "it has switched pattern too often",
                 "there is no room for another monster", "its group has too few or too many awake",
                 "no target is in the state that it needs",
                 "its blow cannot get through any target's defence",
                 "every target is already in that state, or a worse one",
                 "every target is already at the limit of two tiers", "no target has any MP");
}

inline Obstacle obstacle_to_use(const FighterState& user, const KnownSkill& known) {
    if (known.free) return Obstacle::none;
    const Skill& skill = *known.skill;
    if (!known.wielded)
        return skill.needs == name_of(GearSlot::shield) ? Obstacle::shield : Obstacle::weapon;
    if (user.mp < user.cost_of(skill)) return Obstacle::mp;
    if (is_learnt(skill.kind)) return Obstacle::none;
    if (skill.kind == SkillKind::item) // one with no pocket is worn
        return known.pocket && user.pockets[*known.pocket] == 0 ? Obstacle::none_left
                                                                : Obstacle::none;
    return user.has(StatusId::glow) ? Obstacle::none : Obstacle::no_glow;
}

// What a fighter is asked at a decision.
enum class Question : std::uint8_t {
    member_command, // as the round starts
    co_op,          // of the first member, for the whole party
    early_move,     // one of a monster's, as the round starts
    companion_move, // as it acts
    late_move,      // a monster's, as it acts
    new_target      // for an early move whose target is out of reach
};

// Of a list that outlives it.
using FighterSpan = std::span<const FighterId>;

inline FighterList only(FighterId id) {
    FighterList list;
    list.push_back(id);
    return list;
}

struct Battle {
    const Setup& setup;
    const State& state;

    const Build& build(FighterId id) const { return *state[id].build; }
    Combatant combatant(FighterId id) const { return {build(id), state[id]}; }
    Side side(FighterId id) const { return state[id].ref.side; }
    const FighterList& allies(FighterId id) const {
        return state.roster.allies_of(id);
    } // and itself
    const FighterList& foes(FighterId id) const { return foes(state[id]); }
    const FighterList& foes(const FighterState& fighter) const {
        return state.roster.standing(other(fighter.ref.side));
    }
    const Skill& skill(FighterId id, Slot slot) const { return build(id).skill(slot); }
    std::string name(FighterId id) const { return Setup::name_of(state[id]); }

    FighterList other_allies(FighterId id) const {
        return allies(id).filtered([&](FighterId ally) { return ally != id; });
    }

    Question question_for(FighterId decider) const {
        if (state.round.phase == RoundPhase::member_commands) return Question::member_command;
        if (state.round.phase == RoundPhase::co_op) return Question::co_op;
        if (state.round.phase == RoundPhase::early_moves) return Question::early_move;
        if (state[decider].member()) return Question::companion_move;
        return state[decider].command().uses_skill() ? Question::new_target : Question::late_move;
    }

    int count_with(Side side, StatusMask mask) const {
        if (!state.anybody_has(mask)) return 0;
        int count = 0;
        for (const FighterId id : state.roster.standing(side))
            count += state[id].has_any(mask) ? 1 : 0;
        return count;
    }

    int best_deftness() const { // of the party, without its tiers
        int best = 0;
        for (const FighterId id : state.party())
            best = std::max(best, build(id).sheet[Stat::deftness]);
        return best;
    }

    // The first of those with the least share of their HP.
    FighterId most_worn(FighterSpan among) const {
        return std::ranges::min(among, [&](FighterId a, FighterId b) {
            return state[a].hp * state[b].max_hp < state[b].hp * state[a].max_hp;
        });
    }

    int cost(FighterId id, const Skill& skill) const { return state[id].cost_of(skill); }

    Obstacle obstacle_to(FighterId id, Slot slot) const {
        const FighterState& user = state[id];
        return obstacle_to_use(user, user.build->skills[slot]);
    }

    // Those among whom the skill is aimed. `can_aim` has the last word on each.
    FighterSpan in_sight(const FighterState& user, const Skill& skill) const {
        if (skill.hostile()) return foes(user);
        if (skill.reach == Reach::ally) return allies(user.ref.id);
        if (skill.reach == Reach::fallen) return state.roster.everyone();
        return {&user.ref.id, 1};
    }

    bool can_aim(const FighterState& user, const Skill& skill, FighterId target) const {
        if (skill.reach == Reach::fallen)
            return side(target) == user.ref.side && state[target].presence == Presence::defeated;
        return skill.reach != Reach::ally || !skill.others_only || target != user.ref.id;
    }

    // Those at whom the skill can be aimed.
    FighterList aims(const FighterState& user, const Skill& skill) const {
        FighterList open;
        for (const FighterId target : in_sight(user, skill))
            if (can_aim(user, skill, target)) open.push_back(target);
        return open;
    }

    // Those whom it reaches. A skill that strikes at random may reach any of them.
    FighterList reached(FighterId id, const Skill& skill, FighterId aim) const {
        if (skill.reach == Reach::party) return allies(id);
        if (skill.reaches_any_foe()) return foes(id);
        if (!skill.is_for_a_group()) return only(aim);
        return foes(id).filtered(
            [&](FighterId foe) { return state[foe].group == state[aim].group; });
    }

    // The foes that a single hit can fall on: Knight Watch draws them all.
    FighterSpan exposed_to(const FighterState& attacker) const {
        if (state.anybody_has(bit(StatusId::knight_watch)))
            for (const FighterId& foe : foes(attacker))
                if (state[foe].has(StatusId::knight_watch)) return {&foe, 1};
        return foes(attacker);
    }

    // The slimes that a fusion would take.
    FighterList awake_kin(FighterId id) const {
        return allies(id).filtered([&](FighterId one) {
            return state[one].group == state[id].group && build(one).kin == build(id).kin &&
                   !state[one].has(StatusId::sleep);
        });
    }
};

} // namespace rollscope::dq9
