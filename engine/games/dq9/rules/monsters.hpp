// How a monster chooses its actions and their targets.
#pragma once

#include "engine/games/dq9/ai/mind.hpp"
#include "engine/games/dq9/ai/patterns.hpp"
#include "engine/games/dq9/rules/actions.hpp"

namespace rollscope::dq9 {

constexpr int most_switches = 8; // of pattern in one choice, so that a circle of them ends
constexpr Salt early_salt{"early"};

template <class F>
FighterId draw_target(F& fight, const RollSite& site, const Skill& skill, const Fighters& among) {
    const Battle battle = fight.battle();
    const FighterId id = site.actor.id;
    if (skill.reach == Reach::ally && skill.heals) return battle.most_worn(among);
    if (skill.reach == Reach::ally || skill.reach == Reach::fallen)
        return fight.pick_among(site, among);
    if (skill.reach != Reach::one) return among[0];

    const auto& attackers = fight.state[id].attackers;
    return fight.pick_among(site, among, [&](FighterId member) {
        double weight = battle.build(member).front ? 2 : 1;
        if (battle.build(id).remembers)
            weight += attackers[0] == member ? 2 : attackers[1] == member ? 1 : 0;
        return fight.state[member].has(Status::vanish) ? weight / 2 : weight;
    });
}

// Draws in its present pattern and moves on in it. Gives the move that it ends up with, if any.
template <class F>
std::optional<std::size_t> draw_move(F& fight, const RollSite& site, const MoveChoice& choice,
                                     event::Decision* explanation) {
    const Pattern& pattern = choice.pattern();
    const MoveChoice::Span among = choice.drawn_among();
    std::size_t drawn = among.first;
    if (among.count > 1)
        drawn += fight.pick(rule::move, site,
                            std::span{pattern.weights}.subspan(among.first, among.count),
                            [&](std::size_t i) { return label_of_draw(choice, among.first + i); });
    if (explanation) explain_draw(*explanation, choice, drawn);
    fight.state[site.actor.id].step =
        static_cast<std::uint8_t>((among.first + among.count) % pattern.moves.size());
    return choice.played_for(drawn);
}

// A switch of pattern costs no action: the monster draws again, from the new one's beginning.
template <class F>
Command choose_action(F& fight, const RollSite& site, event::Decision* explanation) {
    const FighterId id = site.actor.id;
    const Battle battle = fight.battle();
    FighterState& monster = fight.state[id];
    const auto aimed = [&](Slot slot, const Fighters& among) {
        const FighterId target = draw_target(fight, site, battle.skill(id, slot), among);
        if (explanation && !explanation->reason.empty())
            explanation->choice = label_of(battle, id, slot, target);
        return Command::use(slot, target);
    };
    for (int switches = 0; !battle.build(id).patterns.empty(); ++switches) {
        const MoveChoice choice{battle, id, switches < most_switches};
        const auto played =
            draw_move(fight, {site.place.at(axis::occurrence(switches)), site.actor, site.actor},
                      choice, explanation);
        if (!played) break;
        const Move& move = choice.pattern().moves[*played];
        if (!move.next_list) {
            monster.moves_used = static_cast<std::uint16_t>(monster.moves_used | (1U << *played));
            return aimed(move.slot, choice.targets_of(*played));
        }
        monster.list = *move.next_list;
        monster.step = 0;
        monster.moves_used = 0;
    }
    return aimed(0, battle.exposed_to(id));
}

// As the round starts: how many actions it has, and for an early chooser what they are.
template <class F>
void ready_monster(F& fight, FighterId id) {
    const Build& build = fight.build(id);
    FighterState& monster = fight.state[id];
    const RollSite round = fight.round_site(id);
    monster.moves_used = 0;
    monster.actions = static_cast<std::uint8_t>(
        build.even_round_actions && fight.state.progress.round % 2 == 0 ? *build.even_round_actions
        : build.most_actions > build.least_actions
            ? fight.range(rule::actions, round, build.least_actions, build.most_actions)
            : build.least_actions);
    if (build.timing == Timing::late || (monster.mask & statuses::hindering) != 0) return;

    // One decision tells all its actions, so that each of them leads back to it.
    fight.explained(id, [&](event::Decision* explanation) {
        for (std::size_t nth = 0; nth < monster.actions; ++nth) {
            const RollSite site{round.place.within(early_salt(nth)), round.actor, round.actor};
            std::optional<event::Decision> action;
            if (explanation) action.emplace(id);
            (nth == 0 ? monster.command : monster.later_commands[nth - 1]) =
                choose_action(fight, site, action ? &*action : nullptr);
            if (action) explain_early(*explanation, std::move(*action), nth, monster.actions);
        }
        return monster.command;
    });
}

// What it settled is played even if that has become pointless, but it needs a target to reach.
template <class F>
Command settled_action(F& fight, const RollSite& turn) {
    const FighterId id = turn.actor.id;
    Command command = fight.state[id].command;
    const Skill& skill = fight.battle().skill(id, command.slot);
    if (const Fighters exposed = fight.battle().exposed_to(id);
        skill.reach == Reach::one && !std::ranges::contains(exposed, command.target))
        command.target = draw_target(fight, turn, skill, exposed);
    return command;
}

} // namespace rollscope::dq9
