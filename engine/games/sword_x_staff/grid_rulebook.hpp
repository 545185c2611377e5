// The rules of the grid, teams, summons and Fantomon in words, each with its basis. None is rolled.
#pragma once

#include "engine/sim/rule.hpp"

#include <array>

namespace rollscope::sxs::rule {

// clang-format off
inline constexpr auto of_the_grid = std::to_array<Rule>({
    // The field, and a turn on it
    {"field", "The field", Basis::community,
     "Each unit fills one cell, and a fallen character keeps its own. Distance counts steps along "
     "rows and columns. Obstacles stop walks and pushes, and block no aim."},
    {"duel-map", "The map of a duel", Basis::assumed,
     "A duel's own map is not known. It is fought on the Team Challenge's, by default from its "
     "two entry cells."},
    {"walking", "Walking", Basis::community,
     "A fighter walks 4 cells a turn in all, around units and obstacles, and not before battle. "
     "Only the cell where a move ends sets anything off."},
    {"choice", "Choice of cell and target", Basis::community,
     "Of all cells in walking reach and all legal aims, a Technique takes the best by its own "
     "priorities, then the shortest walk, the lowest share of HP and the nearest aim."},
    {"distance", "Keeping distance", Basis::community,
     "If the turn's last cast keeps its distance, it takes the cell farthest from the nearest "
     "enemy in place of the shortest walk."},
    {"last-cast", "The turn's last cast", Basis::assumed,
     "A cast is the turn's last when no later Technique is ready and has a target in reach."},
    {"safest", "The safest cell", Basis::assumed,
     "Of cells that are as far from the nearest enemy, the safest is the farthest from all "
     "enemies together."},
    {"closing-in", "Closing in", Basis::assumed,
     "A fighter whose attack found no enemy in reach walks the shortest way around obstacles "
     "toward the nearest one that it could choose. A heal with no target moves nobody."},
    {"usual-aim", "A Technique with no aim", Basis::assumed,
     "It is aimed at an enemy 1 cell away if its motion is melee, and within 4 if not. One for "
     "allies is cast on the caster, and a summon or a front area toward the enemy."},
    {"untargeted", "Summoning in place", Basis::assumed,
     "A Technique that needs no target, such as a summon, is cast without a walk."},
    {"facing", "Facing with no aim", Basis::assumed,
     "A fighter faces the nearest enemy as it summons, and as its Fantomon appears."},
    {"move-times", "Times of moves and jumps", Basis::assumed,
     "A step takes 0.13 s, a push 0.22 s, a leap up to 0.4 s and a chain's jump 0.15 s. These, "
     "and the hit times of summons and Fantomon, are made up and change no outcome."},
    {"areas", "Areas", Basis::community,
     "Who stands in an area is decided as each hit lands. It spares the caster's side, and each "
     "target has its own rolls and its own falloff."},
    {"unit-order", "Order among units", Basis::assumed,
     "An area hits its units, and equally near enemies are preferred, in the order of the "
     "scenario and then of their arrival."},
    {"one-target", "One target in an area", Basis::assumed,
     "A Technique that hits one enemy of an area takes its taunter, then one without Stealth, a "
     "decoy, a marked one and the lowest share of HP."},
    {"sure-hits", "Sure hits of a scatter", Basis::assumed,
     "The hits that must find a unit are the first ones, each on a random enemy in the area."},
    {"jumps", "Chains and bounces", Basis::community,
     "Each jump goes to a random unit in reach of the last. A chain never meets one twice, and a "
     "bounce prefers one that it has not met."},
    {"missed-jump", "Jumps after a miss", Basis::assumed,
     "A chain or a bounce goes on from a target that its hit missed or killed."},
    {"recast-aim", "Aim of a recast", Basis::assumed,
     "A Technique that is cast again chooses its cell and target anew."},

    // Moves that are not walks
    {"leaps", "Leaps and dashes", Basis::community,
     "A leap goes over anything, and a dash through it to its last cell or the nearest free one. "
     "Neither costs a step."},
    {"leap-beside", "Leaping beside a target", Basis::assumed,
     "Of the free cells next to its target, the leaper takes the nearest."},
    {"retreat", "Retreat", Basis::assumed,
     "A retreat goes straight back, and stops before a unit or an obstacle."},
    {"teleport", "Teleport", Basis::assumed,
     "It goes to the free cell in reach that is farthest from the nearest enemy."},
    {"forced-moves", "Pushes and pulls", Basis::community,
     "A push goes cell by cell until something stops it, and a pull to the free cell nearest its "
     "anchor. A missed hit moves nobody, nor is a Frozen or Immobilized unit moved."},
    {"sideways", "Sideways pushes", Basis::assumed,
     "One who stands on a dash's own line goes to the dasher's right, or left if that is taken."},
    {"collision", "Collisions", Basis::assumed,
     "A push that a unit, an obstacle or the edge stops deals the lesser of 10% of max HP and 60% "
     "of the pusher's ATK. Only the pushed unit takes it, unscaled by the stage and the governor."},
    {"true-damage", "True damage", Basis::assumed,
     "It passes shields and guards, no status lessens it, and it is no hit for Charms to answer."},
    {"airborne", "Knocked into the air", Basis::assumed,
     "It lasts for the hit alone: Counter Blade does not answer that hit unless it was blocked."},
    {"entering", "An enemy that comes near", Basis::assumed,
     "A leap or a dash counts as coming near. A walker that is pushed back chooses again with the "
     "steps that it has left, and a leaper's hit goes ahead on its planned area."},

    // Statuses
    {"burning", "Burning ground", Basis::community,
     "It hits an enemy of its maker who is there as it appears, ends a move there or starts a "
     "turn there. It goes when its maker falls."},
    {"relaying", "Burning a cell again", Basis::assumed,
     "A new burning cell or trap replaces the old one of its kind, whichever side laid that."},
    {"taunt", "Taunt", Basis::community,
     "Its holder's attacks must include the taunter, and it casts no buff, heal or shield. It ends "
     "when the taunter falls."},
    {"two-taunts", "Two taunters", Basis::assumed, "The latest is the one that counts."},
    {"fear", "Fear and Frenzy", Basis::community,
     "Under Fear a unit attacks the one it fears only if it can reach nobody else. Under Frenzy "
     "all others are enemies, its target is random, and it casts no buff, heal or shield."},
    {"stealth", "Stealth", Basis::assumed,
     "Its holder is no main target while a character of its side without Stealth stands, even out "
     "of reach. Areas still hit it."},
    {"auras", "Auras", Basis::assumed,
     "An aura's status comes and goes at once as units move, and two of one kind give it once."},
    {"wearer", "A Charm for nearby allies", Basis::assumed,
     "A Charm for the allies around its wearer acts on its wearer too."},
    {"guard", "Guarding an ally", Basis::assumed,
     "The guard's share is taken before the ward's shields, and is no hit for Charms to answer."},

    // Teams
    {"defeat", "Defeat", Basis::community,
     "A side loses when all its characters have fallen, whatever else stands."},
    {"fallen-giver", "Statuses of the fallen", Basis::assumed,
     "A status outlives its giver and ticks with that one's stats, unless it counts its giver's "
     "turns."},
    {"ally-saves", "Saving an ally", Basis::assumed,
     "A fighter's own ways to survive a lethal hit are tried before an ally's."},
    {"revival", "Revival", Basis::assumed,
     "A character rises on its own cell, with its buffs and cooldowns and without its debuffs."},

    // Summons and Fantomon
    {"summons", "Summons", Basis::community,
     "A summon has shares of its owner's stats, its own clock and a life in its own turns, and "
     "takes no stat buff. A recast fills an empty place, or replaces the oldest."},
    {"summon-sheet", "A summon's stats", Basis::assumed,
     "They are shares of its owner's as the fight opens, with its Charms and without its buffs."},
    {"decoy", "Decoys", Basis::community,
     "A decoy counts on its enemy's side, who loses what it loses and gets its debuffs when it "
     "goes. It goes when that enemy or its owner falls."},
    {"companion-cells", "Cells of summons and Fantomon", Basis::assumed,
     "Each fills one cell, and frees it when it goes. If its own is taken it comes on the nearest "
     "free one, as its side sees the field. It stays when its owner falls."},
    {"companion-turns", "Turns of summons and Fantomon", Basis::community,
     "They do not count toward a round."},
    {"companion-stage", "The stage on summons and Fantomon", Basis::assumed,
     "Damage to a summon starts at ×0.6. An adult Fantomon is taken to have the same, and the "
     "ramp to add 0.1 a round to both."},
    {"companion-governor", "The governor on summons and Fantomon", Basis::assumed,
     "Their skills are governed as a character's are."},
    {"support", "A Fantomon's support", Basis::community,
     "It acts as one more Charm of its owner's. Its hits use the Fantomon's ATK and set off no "
     "Charm."},
    {"support-target", "The target of a support", Basis::assumed,
     "One that follows its owner's Technique takes that Technique's main target. But for ATK it "
     "has its owner's stats, and it does not strike while its owner is stunned or frozen."},
    {"gauge", "Fantasmia", Basis::community,
     "An adult Fantomon's gauge gains 50 as its owner's turn starts and 6 for each hit on its "
     "owner. It appears as soon as the gauge is full."},
    {"adult", "An adult Fantomon's stay", Basis::assumed,
     "It first acts one interval after it appears, and stays until it falls. Its support goes on "
     "meanwhile, and the gauge then fills again from 0."},
    {"fantomon-stats", "A Fantomon's stats", Basis::assumed,
     "The game's are not known. Those that the scenario does not give are half its owner's HP, "
     "ATK and DEF, and all its SPD."},
    {"fantomon-rank", "A Fantomon's rank and level", Basis::assumed,
     "Where the scenario gives none, they are those of its owner's skills."},
});
// clang-format on

} // namespace rollscope::sxs::rule

namespace rollscope::sxs {

// A key that is not in the list does not compile.
struct GridRule {
    const Rule& rule;

    consteval GridRule(const char* key) : rule(listed_in(rule::of_the_grid, key)) {}
};

} // namespace rollscope::sxs
