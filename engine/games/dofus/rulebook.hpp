// The rules of Dofus in words, each with its basis.
#pragma once

#include "engine/sim/rule.hpp"

#include <array>

namespace rollscope::dofus::rule {

// clang-format off
inline constexpr auto rolled = rolled_rules({
    {{"failure", "Critical failure", Basis::community,
      "Rolled before the critical hit. The AP are spent and nothing happens; a weapon's failure "
      "also ends the turn."},
     "failed", "did not fail", Phrasing::verb, Credit::foes},
    {{"critical", "Critical hit", Basis::guide,
      "One in N, where each point of Critical hits takes 1 off N and Agility lowers it further. It "
      "is never better than one in 2."},
     "critical", "not critical", Phrasing::adjective},
    {{"effect", "Effect chance", Basis::community,
      "An effect with a chance on its card rolls it once for each cast."},
     "had its extra effect", "had no extra effect", Phrasing::verb},
    {{"amount", "Base amount", Basis::guide,
      "A whole number in the effect's range, shared by all its targets. Each point of the element's "
      "characteristic and of % damage adds 1% to damage, and flat damage comes after."}},
    {{"removal", "AP and MP removal", Basis::guide,
      "Rolled point by point: 50% × removal ÷ dodge × the target's current points ÷ its total, held "
      "between 10% and 90%. Each score is a tenth of Wisdom plus gear."},
     "lost", "dodged", Phrasing::adjective},
    {{"escape", "Tackle", Basis::community,
      "Rolled when a walk starts beside an enemy: 3 × (Agility + 25) ÷ (both Agilities + 50) − 1, "
      "multiplied over the enemies. A fighter who is held loses all its MP, and as large a share of "
      "its AP as the chance that it had of being held."},
     "escaped the tackle", "was tackled", Phrasing::verb_of_roller},
    {{"collision", "Blocked push", Basis::community,
      "8 plus an eight-sided die × the caster's level ÷ 50, for each cell not travelled. Each "
      "fighter in the way takes half of what the one before took."}},
    {{"order-ties", "Equal initiative", Basis::assumed,
      "Team-mates of equal initiative draw lots for their places, once for the whole fight."}},
    {{"first-turn", "Equal best initiatives", Basis::assumed,
      "If the teams' best initiatives are equal, a coin says which team starts, once for the whole "
      "fight."},
     "went first", "went second", Phrasing::verb_of_roller},
});

inline constexpr auto others = std::to_array<Rule>({
    {"order", "Turn order", Basis::community,
     "Each team is sorted by initiative. The team with the best starts, the teams alternate, and "
     "the larger team's surplus plays last."},
    {"life", "Life", Basis::community, "50 at level 1, 5 more a level, and 1 for each point of Vitality."},
    {"mastery", "Weapon mastery", Basis::guide,
     "It raises both ends of a weapon's damage before the roll, after any critical bonus. Neither "
     "touches a weapon's other lines."},
    {"class-rate", "Class rate", Basis::community,
     "A class deals 90% with a weapon, or 95% or 100% with its own two kinds. Mastery adds to that."},
    {"agility-criticals", "Agility and criticals", Basis::community,
     "N becomes N × 2.9901 ÷ ln(Agility + 12), rounded down, when that is lower."},
    {"resistance", "Resistances", Basis::community,
     "Flat resistance and armour come off first, then the percentage, of which a player has 50 at "
     "most."},
    {"armour", "Armour", Basis::community,
     "It takes its value off each direct hit of its element, raised by the caster's characteristic "
     "for that element or by its mean with Intelligence. Poisons pass through."},
    {"heal", "Heals", Basis::guide,
     "The roll is raised by Intelligence and % damage, and the heal bonus is added. Fan servers "
     "leave out % damage, as heals = \"intelligence\" does."},
    {"area", "Areas", Basis::community, "Damage and heals are 10% less for each cell from the centre."},
    {"erosion", "Erosion", Basis::community,
     "Maximum HP falls by a tenth of each damage, counted before resistances and armour."},
    {"erosion-floor", "Erosion's floor", Basis::assumed,
     "Erosion never takes maximum HP under the HP that are left."},
    {"duration", "Durations", Basis::community,
     "They count the bearer's turn ends. An effect received in the course of one's own turn has "
     "one more; what lands as the turn starts counts that turn."},
    {"points", "Current and total points", Basis::guide,
     "On its own turn a target's current points are those unspent, so a glyph entered late takes "
     "fewer. The total leaves out buffs."},
    {"steal", "Steals", Basis::community, "The caster gains only the points that were really lost."},
    {"glyph", "Glyphs", Basis::community,
     "A glyph acts with its owner's figures on anyone who starts a turn in it, or who enters it if "
     "it is of that kind. It ages as its owner's turn starts."},
    {"sight", "Line of sight", Basis::community,
     "Walls and fighters block the segment between two cells' centres; touching a corner does not."},
    {"push", "Pushes", Basis::community,
     "A push leads away from the centre of the cast, or from the caster for whoever stands on it. "
     "In an area the farthest moves first."},
    {"push-diagonal", "Pushes out of line", Basis::assumed,
     "A push follows the row or the column that leads most nearly away, and the row on an exact "
     "diagonal."},
    {"push-entry", "Pushes and glyphs", Basis::assumed,
     "A push enters only the cell where it ends. A glyph that it crosses neither acts nor stops it."},
    {"own-weapon", "One's own weapon", Basis::assumed, "A weapon's area never hits its wielder."},
    {"defeat", "Defeat", Basis::community,
     "A fallen fighter's glyphs go, and every effect that it put on others ends."},
    {"points-in-hand", "Points in mid-turn", Basis::assumed,
     "When an effect on AP or MP ends with its caster's fall, the fighter who is playing keeps the "
     "points that it has until its turn ends."},
    {"own-fall", "Falling to one's own cast", Basis::assumed,
     "An area hits the nearest to its centre first, and the first team with nobody left loses. A "
     "caster who falls to its own cast loses the lines that remain."},
    {"experience", "Experience", Basis::guide, "Each point of Wisdom adds 1% to a winner's experience."},
    {"pods", "Pods and prospecting", Basis::assumed,
     "The guide gives 5 pods for each point of Strength. The base of 1,000 pods, and prospecting of "
     "100 plus a tenth of Chance, are assumed."},
    {"default", "Default behaviour", Basis::assumed,
     "A fighter with no orders finishes, heals, shields, lays glyphs, removes points in the "
     "guide's order, attacks and then takes its distance. It makes no cast that would hurt an ally "
     "or help an enemy."},
    {"round-cap", "The last round", Basis::assumed,
     "The game has no last round. Under a scenario's round cap, a fight that both teams outlast is "
     "a draw."},
});
// clang-format on

inline constexpr auto counters = std::to_array<GameCounter>({{"experience"}});
inline constexpr auto removable = std::to_array<std::string_view>({"ap", "mp"}); // by Points

inline constexpr const RolledRule& failure = listed_in(rolled, "failure");
inline constexpr const RolledRule& critical = listed_in(rolled, "critical");
inline constexpr const RolledRule& effect = listed_in(rolled, "effect");
inline constexpr const RolledRule& amount = listed_in(rolled, "amount");
inline constexpr const RolledRule& removal = listed_in(rolled, "removal");
inline constexpr const RolledRule& escape = listed_in(rolled, "escape");
inline constexpr const RolledRule& collision = listed_in(rolled, "collision");
inline constexpr const RolledRule& order_tie = listed_in(rolled, "order-ties");
inline constexpr const RolledRule& first_turn = listed_in(rolled, "first-turn");

// The assumed rules that only some fights can meet.
inline constexpr const Rule& erosion_floor = listed_in(others, "erosion-floor");
inline constexpr const Rule& own_weapon = listed_in(others, "own-weapon");
inline constexpr const Rule& points_in_hand = listed_in(others, "points-in-hand");
inline constexpr const Rule& own_fall = listed_in(others, "own-fall");
inline constexpr const Rule& push_entry = listed_in(others, "push-entry");
inline constexpr const Rule& push_diagonal = listed_in(others, "push-diagonal");
inline constexpr const Rule& pods = listed_in(others, "pods");
inline constexpr const Rule& default_behaviour = listed_in(others, "default");
inline constexpr const Rule& round_cap = listed_in(others, "round-cap");

inline constexpr const GameCounter& experience_won = listed_in(counters, "experience");

} // namespace rollscope::dofus::rule
