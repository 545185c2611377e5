// How a monster draws a move and its target.
#include "engine/games/dq9/ai/labels.hpp"
#include "engine/games/dq9/ai/patterns.hpp"
#include "engine/games/dq9/rules/fight.hpp"

namespace rollscope::dq9::inline ROLLSCOPE_FIGHT_KIND {
namespace {

constexpr int most_switches = 8; // of pattern in one choice, so that a circle of them ends

double weight_as_target(const FighterState& monster, const FighterState& member) {
    double weight = member.build->front ? 2 : 1;
    if (monster.build->remembers) {
        const auto& [last, earlier] = monster.attackers;
        weight += last == member.ref.id ? 2 : earlier == member.ref.id ? 1 : 0;
    }
    return member.has(StatusId::vanish) ? weight / 2 : weight;
}

std::size_t draw_move(Fight& fight, const RollSite& site, const MoveChoice& choice,
                      MoveChoice::Span among) {
    if (among.count == 1) return among.first;
    const Pattern& pattern = choice.pattern();
    const auto weights = std::span{&pattern.weights[among.first], among.count};
    const auto add_up = [&] { return total_of(weights); };
    const double total =
        pattern.weighted() ? cached<notes>(pattern.total_weight, add_up) : add_up();
    return among.first + fight.pick(rule::move, site, weights, total, [&](std::size_t i) {
        return label_of_draw(choice, among.first + i);
    });
}

FighterId draw_one_of_several(Fight& fight, const RollSite& site, const Skill& skill,
                              FighterSpan among) {
    if (skill.reach == Reach::ally && skill.heals) return battle_of(fight).most_worn(among);
    if (!skill.hostile()) return fight.pick_among(rule::target, site, among);
    return fight.pick_among(rule::target, site, among, [&](FighterId member) {
        return weight_as_target(fight.state[site.actor.id], fight.state[member]);
    });
}

} // namespace

FighterId draw_target(Fight& fight, const RollSite& site, const Skill& skill, FighterSpan among) {
    if (among.size() == 1 || !skill.has_one_target()) return among[0];
    return draw_one_of_several(fight, site, skill, among);
}

// A switch of pattern costs no action: the monster draws again. With nothing usable it attacks.
CommandChoice choose_move(Fight& fight, const FighterState& monster, const RollSite& site,
                          event::Decision* explanation) {
    const FighterId id = monster.ref.id;
    const Battle battle = battle_of(fight);
    const bool has_patterns = !monster.build->patterns.empty();
    PatternCursor cursor = monster.cursor;
    Slot slot = attack_slot;
    FighterList targets;
    for (int switches = 0; has_patterns; ++switches) {
        const MoveChoice choice{battle, monster, cursor, switches < most_switches};
        cached<notes>(true, [&] { return choice.sifting_agrees(); });
        const MoveChoice::Span among = choice.drawn_among();
        const std::size_t drawn = draw_move(fight, nth_site(site, switches), choice, among);
        if (explanation) explain_draw(*explanation, choice, drawn);
        const auto played = choice.played_for(drawn, targets);
        cursor = choice.cursor_after(among, played);
        if (!played) break;
        if (const PatternMove& move = choice.pattern().moves[*played]; !move.next_list) {
            slot = move.slot;
            break;
        }
    }
    const FighterId target = draw_target(fight, site, monster.build->skill(slot),
                                         targets.empty() ? battle.exposed_to(monster) : targets);
    if (explanation && has_patterns) explanation->choice = label_of(battle, id, slot, target);
    return {.command = BattleCommand::use(slot, target), .cursor = cursor};
}

} // namespace rollscope::dq9::inline ROLLSCOPE_FIGHT_KIND
