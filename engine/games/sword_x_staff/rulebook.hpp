// The rules of Sword x Staff in words, each with its basis. grid_rulebook.hpp has those of the grid
// that are not rolled.
#pragma once

#include "engine/sim/rule.hpp"

#include <array>

namespace rollscope::sxs::rule {

// clang-format off
inline constexpr auto rolled = rolled_rules({
    {{"blind", "Blind", Basis::guide,
      "Rolled first for each Technique hit, with the attacker's Blind chance. A blinded hit deals "
      "nothing and applies no status."},
     "blinded", "not blinded", Phrasing::adjective, Credit::target},
    {{"dodge", "Dodge", Basis::guide,
      "Rolled after Blind, with the target's Dodge chance, which only statuses give. A dodged hit "
      "deals nothing and applies no status."},
     "dodged", "not dodged", Phrasing::adjective, Credit::target},
    {{"block", "Block", Basis::guide,
      "Rolled per hit before the critical, which it cancels: the target's Block Rate less the "
      "attacker's Accuracy."},
     "blocked", "not blocked", Phrasing::adjective, Credit::target},
    {{"critical", "Critical hit", Basis::guide,
      "Rolled per hit unless it was blocked: 5% plus the attacker's Crit Rate less the target's "
      "Crit RES."},
     "critical", "not critical", Phrasing::adjective},
    {{"landing", "Status landing", Basis::guide,
      "The base chance, raised by Effect Hit and lowered by Effect RES. Hard control lands a third "
      "as often on the stage, and less again against a higher rank."},
     "landed", "did not land", Phrasing::verb},
    {{"trigger", "Charm trigger", Basis::community,
      "A Charm with a chance on its card rolls it each time that its event happens."},
     "fired", "did not fire", Phrasing::verb},
    {{"delay", "Turn delay", Basis::community,
      "A plain chance to push the target's next turn back by a share of its interval, 80% in "
      "one turn at most."},
     "delayed its target", "caused no delay", Phrasing::verb},
    {{"advance", "Turn advance", Basis::community,
      "A plain chance to bring a fighter's next turn forward by a share of its interval."},
     "advanced a turn", "advanced no turn", Phrasing::verb},
    {{"scatter", "Random cell", Basis::community,
      "On the grid a scattered skill's first hits are sure, and each other one falls on any cell "
      "of its area, empty or not."},
     "was on target", "fell wide", Phrasing::verb},
    {{"target", "Random target", Basis::community,
      "A wave, a jump of a chain or a bounce, and a frenzied fighter each pick evenly among the "
      "units in reach."}},
    {{"one-of", "One of several", Basis::community,
      "A card that gives one of several statuses picks among them evenly."}},
    {{"push", "Push", Basis::community,
      "The base chance of a knockback, raised by Effect Hit and lowered by Effect RES."},
     "pushed its target", "did not push", Phrasing::verb},
    {{"ground", "Burning cell", Basis::community,
      "Rolled for each cell of the area, and never resisted."},
     "took hold", "did not take hold", Phrasing::verb},
    {{"recast", "Recast", Basis::community,
      "A plain chance that a Technique is cast again in the same turn."},
     "was cast again", "was not cast again", Phrasing::verb},
    {{"tie", "Equal clocks", Basis::community,
      "When several turns fall due at once, each is as likely to go first."},
     "went first", "went second", Phrasing::verb_of_roller},
    {{"dispel", "Dispel", Basis::community,
      "A dispel that cannot take every buff, or every debuff, picks among them evenly."}},
});

inline constexpr auto others = std::to_array<Rule>({
    {"clock", "Turn clock", Basis::guide,
     "Each fighter's turn comes every 100000 / √(SPD × the rank's speed scale)."},
    {"cooldown", "Cooldowns", Basis::guide,
     "Cooldowns count the caster's own turns. A Technique starts on cooldown unless it has Zero "
     "Initial CD."},
    {"casting", "Casting", Basis::guide,
     "Every Technique that is ready after the turn's ticks is cast, in slot order. On the grid one "
     "that has no target in reach stays ready. With none cast the turn passes."},
    {"set-up", "Set-up phase", Basis::guide,
     "Before round 1 Charms act, then the fighters take turns to cast their pre-battle "
     "Techniques, the faster first."},
    {"damage", "Damage", Basis::community,
     "ATK × coefficient plus a flat part, through defence, both PvP divisors, element, "
     "percentages, critical or block, and the status stage; rounded down, with no spread."},
    {"falloff", "Falloff", Basis::guide,
     "Each earlier hit of a cast takes the skill's falloff off the next."},
    {"repeat", "Repeated ticks", Basis::community,
     "One skill's Burn decays by 35% each time that it repeats within a turn, three times at most."},
    {"governor", "PvP governor", Basis::guide,
     "Survival floor × skill rank decay × balance scales each governed skill's damage, heals and "
     "shields. It is worked out once, from the sheets: on the grid without the stats of Charms, "
     "and in the guide's duel with them."},
    {"stage", "Stage statuses", Basis::guide,
     "Damage starts at ×0.2. From round 12 it rises by 0.1 a round, and heals and shields lose "
     "20% a round down to a fifth."},
    {"round", "Rounds", Basis::guide,
     "A round has a turn for each character who stands as it begins, so two in a duel. A faster "
     "one can take more than one of them, and the turns of summons and Fantomon do not count."},
    {"round-cap", "Round cap", Basis::assumed,
     "At the round cap the side with more characters standing wins, then the one whose standing "
     "characters have the higher mean share of their HP. The game's own rule is not known."},
    {"duration", "Durations", Basis::guide,
     "A status loses a turn at the end of its holder's turn, that of a self-cast included."},
    {"control", "Stun and Frozen", Basis::guide,
     "Both cost the holder its action. Stun also halts its cooldowns."},
    {"helpless", "Charms under control", Basis::community,
     "A stunned or frozen wearer's Charms do not strike."},
    {"ailment-streak", "Repeated control", Basis::community,
     "Hard control lands half as often for each turn in a row in which the target had some."},
    {"shields", "Shields", Basis::community,
     "Shields absorb before HP: those with a time limit first, then the oldest."},
    {"heal", "Heals", Basis::community,
     "A share of HP or ATK plus a flat part, raised by Healing Boost and Healing Received. A heal "
     "is never critical."},
    {"chain", "Charm chains", Basis::community,
     "A Charm's hit sets off other Charms unless its card says not."},
    {"counter", "Counter Blade", Basis::guide,
     "It answers any damage that may set off Charms. Other Charms that wait for a hit, a block or "
     "a critical answer only a Technique's."},
    {"missing-hp", "Stacks for missing HP", Basis::community,
     "A Charm gives a stack for each step of HP that is missing, and it comes off as HP returns."},
    {"max-hp", "Raised max HP", Basis::community,
     "HP keeps its share of the maximum when that rises or falls."},
    {"harmless-hit", "Hits without damage", Basis::assumed,
     "A hit that deals nothing rolls neither Blind nor Dodge, and always applies its effects."},
    {"hp-charms", "Charms that watch HP", Basis::assumed,
     "They answer any loss of HP, even from a hit that sets off no Charm."},
    {"cell", "Burning cells", Basis::assumed,
     "A burning cell loses a turn as its maker's turn starts, so it lasts three whole turns. With "
     "no grid it stays under the enemy."},
    {"heal-cap", "Soft cap on healing", Basis::assumed,
     "The game softens a large healing bonus by figures that are not known. Here it counts in full."},
    {"chain-depth", "Depth of Charm chains", Basis::assumed,
     "Charms that set one another off through their hits stop four deep."},
    {"damp", "Damp", Basis::assumed,
     "Its 30% multiplies the chance of Frozen. The game's text also allows adding it, which "
     "damp = \"adds\" does."},
    {"level-curve", "Flat-stat Charms between levels", Basis::assumed,
     "From skill level 70 to 140 a flat-stat Charm's figure lies on a straight line between the "
     "levels at which it is known."},
    {"early-curve", "Flat-stat Charms below level 70", Basis::assumed,
     "Between skill levels 1 and 70, where it is known, a flat-stat Charm's figure rises in step "
     "with its stat's base, or for HP, DEF and SPD with the curve of tier 4."},
    {"late-curve", "Flat-stat Charms past level 140", Basis::assumed,
     "Past skill level 140 a flat-stat Charm's figure keeps its proportion to its stat's base, or "
     "for HP, DEF and SPD to the curve of tier 4."},
    {"rank-curve", "Flat parts at other ranks", Basis::assumed,
     "The game's flat parts also depend on the character's rank. A skill has those of the lowest "
     "rank that reaches its level, and a flat-stat Charm a Champion's."},
    {"def-curve", "Flat DEF on a skill's curve", Basis::assumed,
     "Flat DEF and flat DEF ignored take the same share of a skill's curve as flat ATK."},
    {"level-divisors", "PvP divisors below a level cap", Basis::assumed,
     "They are known at each rank's level cap, and serve for all its levels. Through Champion and "
     "Master II and III the second rises in a straight line from the last level where it is known."},
    {"new-rank", "A rank just reached", Basis::assumed,
     "A character who is promoted and still at the old level cap has the bases of the next level."},
    {"last-ranks", "Ranks past level 250", Basis::assumed,
     "A character of such a rank has the bases of its level cap, and skills of level 250 at most."},
});
// clang-format on

inline constexpr const RolledRule& blind = listed_in(rolled, "blind");
inline constexpr const RolledRule& dodge = listed_in(rolled, "dodge");
inline constexpr const RolledRule& block = listed_in(rolled, "block");
inline constexpr const RolledRule& critical = listed_in(rolled, "critical");
inline constexpr const RolledRule& landing = listed_in(rolled, "landing");
inline constexpr const RolledRule& trigger = listed_in(rolled, "trigger");
inline constexpr const RolledRule& delay = listed_in(rolled, "delay");
inline constexpr const RolledRule& scatter = listed_in(rolled, "scatter");
inline constexpr const RolledRule& advance = listed_in(rolled, "advance");
inline constexpr const RolledRule& target = listed_in(rolled, "target");
inline constexpr const RolledRule& one_of = listed_in(rolled, "one-of");
inline constexpr const RolledRule& push = listed_in(rolled, "push");
inline constexpr const RolledRule& ground = listed_in(rolled, "ground");
inline constexpr const RolledRule& recast = listed_in(rolled, "recast");
inline constexpr const RolledRule& tie = listed_in(rolled, "tie");
inline constexpr const RolledRule& dispel = listed_in(rolled, "dispel");

// The assumed rules that only some fighters can meet.
inline constexpr const Rule& harmless_hit = listed_in(others, "harmless-hit");
inline constexpr const Rule& hp_charms = listed_in(others, "hp-charms");
inline constexpr const Rule& cell = listed_in(others, "cell");
inline constexpr const Rule& heal_cap = listed_in(others, "heal-cap");
inline constexpr const Rule& chain_depth = listed_in(others, "chain-depth");
inline constexpr const Rule& damp = listed_in(others, "damp");

} // namespace rollscope::sxs::rule
