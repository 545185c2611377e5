// The rules of Dofus in words, each with its basis.
#pragma once

#include "engine/core/rule.hpp"

#include <array>

namespace rollscope::dofus::rule {

// clang-format off
inline constexpr RolledRule failure{
    {"failure", "Critical failure", Basis::community,
     "Rolled before the critical hit. The AP are spent and nothing happens; a weapon's failure "
     "also ends the turn."},
    0, "failed", "did not fail"};
inline constexpr RolledRule critical{
    {"critical", "Critical hit", Basis::guide,
     "One in N, where each point of Critical hits takes 1 off N and Agility lowers it further. It "
     "is never better than one in 2."},
    1, "critical", "not critical"};
inline constexpr RolledRule effect{
    {"effect", "Effect chance", Basis::community,
     "An effect with a chance on its card rolls it once for each cast."},
    2, "happened", "did not happen"};
inline constexpr RolledRule amount{
    {"amount", "Effect roll", Basis::guide,
     "A whole number in the effect's range, shared by all its targets. Each point of the element's "
     "characteristic and of % damage adds 1% to damage, and flat damage comes after."},
    3};
inline constexpr RolledRule removal{
    {"removal", "AP and MP removal", Basis::guide,
     "Rolled point by point: 50% × removal ÷ dodge × the target's current points ÷ its total, held "
     "between 10% and 90%. Each score is a tenth of Wisdom plus gear."},
    4, "lost", "dodged"};
inline constexpr RolledRule escape{
    {"escape", "Tackle", Basis::community,
     "Rolled when a walk starts beside an enemy: 3 × (Agility + 25) ÷ (both Agilities + 50) − 1, "
     "multiplied over the enemies. A fighter who is held loses all its MP, and as large a share of "
     "its AP as the chance that it had of being held."},
    5, "escaped", "held"};
inline constexpr RolledRule collision{
    {"collision", "Blocked push", Basis::community,
     "8 plus an eight-sided die × the caster's level ÷ 50, for each cell not travelled. Each "
     "fighter in the way takes half of what the one before took."},
    6};

inline constexpr std::array rolled{&failure, &critical, &effect, &amount, &removal, &escape, &collision};

inline constexpr auto others = std::to_array<Rule>({
    {"order", "Turn order", Basis::community,
     "Each team is sorted by initiative. The team with the best starts, the teams alternate, and "
     "the larger team's surplus plays last."},
    {"order-ties", "Equal initiative", Basis::assumed, "The fighter written first plays first."},
    {"life", "Life", Basis::community, "50 at level 1, 5 more a level, and 1 for each point of Vitality."},
    {"mastery", "Weapon mastery", Basis::guide,
     "It raises both ends of a weapon's range before the roll, after any critical bonus."},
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
    {"erosion-floor", "Erosion's floor", Basis::assumed, "It never takes the maximum under the HP that are left."},
    {"duration", "Durations", Basis::community,
     "They count the bearer's turn ends. An effect received in one's own turn has one more."},
    {"points", "Current and total points", Basis::guide,
     "On its own turn a target's current points are those unspent, so a glyph entered late takes "
     "fewer. The total leaves out buffs."},
    {"steal", "Steals", Basis::community, "The caster gains only the points that were really lost."},
    {"glyph", "Glyphs", Basis::community,
     "A glyph acts with its owner's figures on anyone who starts a turn in it, or who enters it if "
     "it is of that kind. It ages as its owner's turn starts."},
    {"sight", "Line of sight", Basis::community,
     "Walls and fighters block the segment between two cells' centres; touching a corner does not."},
    {"own-weapon", "One's own weapon", Basis::assumed, "A weapon's area never hits its wielder."},
    {"defeat", "Defeat", Basis::assumed,
     "A fallen fighter's glyphs go, and the effects that it put on others stay."},
    {"experience", "Experience", Basis::guide, "Each point of Wisdom adds 1% to a winner's experience."},
    {"pods", "Pods and prospecting", Basis::assumed,
     "The guide gives 5 pods for each point of Strength. The base of 1,000 pods, and prospecting of "
     "100 plus a tenth of Chance, are assumed."},
    {"default", "Default behaviour", Basis::assumed,
     "A fighter with no orders finishes, heals, shields, lays glyphs, removes points in the "
     "guide's order, attacks and then takes its distance."},
    {"round-cap", "The last round", Basis::assumed,
     "With both teams standing after the last round, the fight is a draw."},
});
// clang-format on

} // namespace rollscope::dofus::rule
