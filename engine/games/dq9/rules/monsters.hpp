// How a monster chooses its action and its target.
#pragma once

#include "engine/games/dq9/rules/actions.hpp"

namespace rollscope::dq9 {

constexpr int most_list_changes = 8; // in one choice

inline bool can_use(const Battle& battle, FighterId id, Slot slot) {
    const Skill& skill = battle.skill(id, slot);
    if (battle.state[id].mp < skill.mp) return false;
    if (skill.hostile()) return true;
    if (const auto* call = skill.find<effect::Call>())
        return std::cmp_less(battle.allies(id).size(), call->most);
    if (const auto* fusion = skill.find<effect::Fuse>())
        return std::cmp_equal(battle.awake_kin(id).size(), fusion->count);
    if (skill.find<effect::Flee>()) return !battle.setup.options.scripted;
    if (skill.heals)
        return battle.state[skill.reach == Reach::self ? id : battle.most_worn(battle.allies(id))]
            .under(50);
    return !battle.aims(id, skill).empty();
}

template <class F>
std::size_t next_move(F& fight, const Site& site, const Pattern& pattern) {
    FighterState& monster = fight.state[site.actor.id];
    const std::size_t count = pattern.moves.size();
    const auto label = [&](std::size_t i) {
        const Move& move = pattern.moves[i];
        return move.next_list ? "To list " + std::to_string(*move.next_list + 1)
                              : fight.battle().skill(site.actor.id, move.slot).name;
    };
    if (pattern.rota < Rota::in_order) return fight.pick(rule::move, site, pattern.weights, label);
    const std::size_t first = monster.step;
    const std::size_t width =
        std::min<std::size_t>(pattern.rota == Rota::pairs ? 2 : 1, count - first);
    monster.step = static_cast<std::uint16_t>((first + width) % count);
    if (width == 1) return first;
    constexpr std::array coin{1.0, 1.0};
    return first +
           fight.pick(rule::move, site, coin, [&](std::size_t i) { return label(first + i); });
}

// What cannot be used gives way to earlier entries, then later ones, then the plain attack.
inline Slot usable_from(const Battle& battle, FighterId id, const Pattern& pattern,
                        std::size_t chosen) {
    for (std::size_t tried = 0; tried < pattern.moves.size(); ++tried)
        if (const Move& move = pattern.moves[tried <= chosen ? chosen - tried : tried];
            !move.next_list && can_use(battle, id, move.slot))
            return move.slot;
    return 0;
}

template <class F>
FighterId target_for(F& fight, const Site& site, const Skill& skill) {
    const Battle battle = fight.battle();
    const FighterId id = site.actor.id;
    if (!skill.hostile())
        return skill.heals && skill.reach == Reach::ally
                   ? battle.most_worn(battle.allies(id))
                   : fight.pick_among(site, battle.aims(id, skill));
    const Fighters& party = battle.foes(id);
    if (skill.reach != Reach::one || party.size() == 1) return party[0];

    const auto& attackers = fight.state[id].attackers;
    return fight.pick_among(site, battle.exposed_to(id), [&](FighterId member) {
        double weight = battle.build(member).front ? 2 : 1;
        if (battle.build(id).remembers)
            weight += attackers[0] == member ? 2 : attackers[1] == member ? 1 : 0;
        return fight.state[member].has(Status::vanish) ? weight / 2 : weight;
    });
}

template <class F>
Command monster_command(F& fight, const Site& turn) {
    const FighterId id = turn.actor.id;
    FighterState& monster = fight.state[id];
    const auto& patterns = fight.build(id).patterns;
    Slot slot = 0;
    for (int changes = 0; !patterns.empty(); ++changes) {
        const Pattern& pattern = patterns[monster.list];
        const std::size_t chosen = next_move(
            fight, {turn.place.at(axis::occurrence(changes)), turn.actor, turn.actor}, pattern);
        if (const auto next = pattern.moves[chosen].next_list;
            next && changes < most_list_changes) {
            monster.list = *next;
            monster.step = 0;
            continue;
        }
        slot = usable_from(fight.battle(), id, pattern, chosen);
        break;
    }
    return Command::use(slot, target_for(fight, turn, fight.battle().skill(id, slot)));
}

} // namespace rollscope::dq9
