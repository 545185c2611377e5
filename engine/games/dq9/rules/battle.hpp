// Questions about the battle that roll no dice: who can do what, and to whom.
#pragma once

#include "engine/games/dq9/formulas/chances.hpp"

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

struct Battle {
    const Setup& setup;
    const State& state;

    const Build& build(FighterId id) const { return *state[id].build; }
    Combatant combatant(FighterId id) const { return {build(id), state[id]}; }
    Side side(FighterId id) const { return state[id].side; }
    const Fighters& allies(FighterId id) const { return state[side(id)]; } // itself included
    const Fighters& foes(FighterId id) const { return state[other(side(id))]; }
    const Skill& skill(FighterId id, Slot slot) const { return build(id).skills[slot].skill; }

    std::string name(FighterId id) const {
        const std::string& plain = build(id).shown.name;
        return state[id].namesake > 1 ? plain + " " + std::to_string(state[id].namesake) : plain;
    }

    int count_with(Side side, StatusMask mask) const {
        int count = 0;

        for (const FighterId id : state[side]) count += (state[id].mask & mask) != 0 ? 1 : 0;
        return count;
    }

    FighterId most_worn(const Fighters& among) const {
        return std::ranges::min(among, [&](FighterId a, FighterId b) {
            return state[a].hp * state[b].max_hp() < state[b].hp * state[a].max_hp();
        });
    }

    int cost(FighterId id, const Skill& skill) const {
        return state[id].has(Status::zero_zone) ? 0 : skill.mp;
    }

    Obstacle obstacle_to(FighterId id, Slot slot) const {
        const Known& known = build(id).skills[slot];
        if (!known.wielded)
            return known.skill.needs == "shield" ? Obstacle::shield : Obstacle::weapon;
        if (state[id].mp < cost(id, known.skill)) return Obstacle::mp;
        if (known.skill.kind < Kind::coup) return Obstacle::none;
        if (known.pocket)
            return state[id].pockets[*known.pocket] == 0 ? Obstacle::none_left : Obstacle::none;
        return state[id].has(Status::glow) ? Obstacle::none : Obstacle::no_glow;
    }

    // Those at whom the skill can be aimed.
    Fighters aims(FighterId id, const Skill& skill) const {
        if (skill.hostile()) return foes(id);
        if (skill.reach == Reach::ally) {
            Fighters found = allies(id);
            if (skill.others_only) found.erase(std::ranges::find(found, id));
            return found;
        }
        Fighters found;
        if (skill.reach != Reach::fallen) found.push_back(id);
        for (std::size_t i = 0; skill.reach == Reach::fallen && i < state.count && !found.full();
             ++i)
            if (const auto one = static_cast<FighterId>(i);
                side(one) == side(id) && state[one].presence == Presence::defeated)
                found.push_back(one);
        return found;
    }

    // Those whom it reaches. A skill that strikes at random may reach any of them.
    Fighters reached(FighterId id, const Skill& skill, FighterId aim) const {
        if (skill.reach == Reach::party) return allies(id);
        if (skill.reach == Reach::all || skill.reach == Reach::random) return foes(id);
        Fighters found;
        if (skill.reach != Reach::group) found.push_back(aim);
        for (const FighterId foe : foes(id))
            if (skill.reach == Reach::group && state[foe].group == state[aim].group)
                found.push_back(foe);
        return found;
    }

    // The foes of `id` that a single hit can fall on: Knight Watch draws them all.
    Fighters exposed_to(FighterId id) const {
        for (const FighterId foe : foes(id)) {
            if (!state[foe].has(Status::knight_watch)) continue;
            Fighters watcher;
            watcher.push_back(foe);
            return watcher;
        }
        return foes(id);
    }

    // The slimes that a fusion would take.
    Fighters awake_kin(FighterId id) const {
        Fighters found;
        for (const FighterId one : allies(id))
            if (state[one].group == state[id].group && build(one).kin == build(id).kin &&
                !state[one].has(Status::sleep))
                found.push_back(one);
        return found;
    }
};

} // namespace rollscope::dq9
