// The rules of BloodWars in words, each with its basis.
#pragma once

#include "engine/sim/rule.hpp"

#include <array>

namespace rollscope::bloodwars::rule {

// clang-format off
inline constexpr RolledRule initiative{
    {"initiative", "Initiative", Basis::assumed,
     "Rolled again after every blow among those with attacks left. The guide gives the score, "
     "Agility plus Perception, but no curve: here each chance is its share of the scores."},
    0};
inline constexpr RolledRule target{
    {"target", "Target", Basis::assumed, "Each standing enemy is as likely a target."},
    1};
inline constexpr RolledRule dodge{
    {"dodge", "Dodge", Basis::guide,
     "Rolled first, and only by a defender with a dodge bonus. A dodged blow rolls nothing more."},
    2, "dodged", "not dodged", Credit::target};
inline constexpr RolledRule hit{
    {"hit", "Hit", Basis::guide,
     "(70 + a × own skill + accuracy) × the legendary modifier, less a × the enemy's skill, within "
     "the limits that luck sets. Skill is Agility in melee, Perception for a gun, and both for a "
     "ranged weapon; a is the server's factor."},
    3, "hit", "missed"};
inline constexpr RolledRule critical{
    {"critical", "Critical hit", Basis::community,
     "A fifth of the lead in luck, 20 points at most, plus the bonuses of items. The guide holds "
     "it between 1% and 85%."},
    4, "critical", "not critical"};
inline constexpr RolledRule damage{
    {"damage", "Weapon roll", Basis::community,
     "Each whole number of the weapon's range is as likely. Melee adds Strength and meets half the "
     "defence; a gun adds a third of Knowledge and meets half of Toughness; a ranged weapon meets a "
     "quarter of the defence."},
    5};

inline constexpr std::array rolled{&initiative, &target, &dodge, &hit, &critical, &damage};

// The assumed rules that only some fighters can meet.
inline constexpr Rule attacks{
    "attacks", "Attacks", Basis::assumed,
    "Each weapon has its own count of attacks, and two weapons add theirs. The first is used up "
    "before the second."};
inline constexpr Rule weapon_bonuses{
    "weapon-bonuses", "A weapon's bonuses", Basis::assumed,
    "Its damage, accuracy, attacks and critical bonuses count for it alone, not for the other hand."};
inline constexpr Rule dodge_cap{
    "dodge-cap", "Dodge bonuses", Basis::assumed,
    "The general bonus and that against the kind of weapon add up, with no cap but dodge_cap."};
inline constexpr Rule luck_deficit{
    "luck-deficit", "Less luck than the enemy", Basis::assumed,
    "It takes nothing from the critical bonuses of items."};
inline constexpr Rule critical_damage{
    "critical-damage", "Critical damage", Basis::assumed,
    "A bonus to critical damage is added to the multiplier of the weapon's class."};
inline constexpr Rule quality_limits{
    "quality-limits", "What quality leaves alone", Basis::assumed,
    "It changes neither the count of attacks nor the share of defence that a weapon ignores."};

inline constexpr auto others = std::to_array<Rule>({
    {"round", "Rounds", Basis::guide, "A round lasts until every fighter has made all its attacks."},
    attacks,
    weapon_bonuses,
    dodge_cap,
    {"first-blow", "First blow", Basis::guide, "The first blow of each round deals 10% more."},
    {"first-blow-lost", "A first blow that fails", Basis::assumed,
     "Its bonus is lost if it is dodged or misses."},
    {"luck-ceiling", "Luck's ceiling", Basis::guide,
     "The hit chance is at most 90% plus a fifth of the gap in luck. The guide's own example "
     "shifts the chance instead, which luck_rule = \"shift\" follows."},
    {"luck-floor", "Luck's floor", Basis::assumed,
     "The hit chance is at least 10% plus a fifth of the gap in luck. That fifth is cut toward "
     "zero."},
    {"hit-limits", "Limits of the hit chance", Basis::community,
     "Whatever the luck, it lies between 1% and 99%."},
    luck_deficit,
    critical_damage,
    {"rounding", "Order of damage", Basis::assumed,
     "The roll and its bonuses are multiplied and rounded down, and then the defence, rounded "
     "down, is taken off. Damage is never under 0."},
    {"quality", "Quality", Basis::community,
     "A good, perfect or epic item has 1.5, 2 or 2.5 times each positive value, rounded up; a "
     "legendary or epic one has 1.35 times that, rounded up again. An item's bonuses and its "
     "affixes' are added first; its own defence and damage are scaled apart."},
    quality_limits,
    {"affixes", "Affixes", Basis::community,
     "An item has one prefix and one suffix at most, both of its own category."},
    {"round-cap", "The last round", Basis::assumed,
     "With both sides standing after the last round, the fight is a draw."},
});
// clang-format on

} // namespace rollscope::bloodwars::rule
