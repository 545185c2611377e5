// The rules of BloodWars in words, each with its basis.
#pragma once

#include "engine/sim/rule.hpp"

#include <array>

namespace rollscope::bloodwars::rule {

// clang-format off
inline constexpr auto rolled = rolled_rules({
    {{"initiative", "Initiative", Basis::assumed,
      "Rolled again after every blow among those with attacks left. The guide gives the score, "
      "Agility plus Perception, but no curve: here each chance is its share of the scores."}},
    {{"target", "Target", Basis::assumed, "Each standing enemy is as likely a target."}},
    {{"dodge", "Dodge", Basis::guide,
      "Rolled first, and only by a defender with a dodge bonus. A dodged blow rolls nothing more."},
     "dodged", "not dodged", Phrasing::adjective, Credit::target},
    {{"hit", "Hit", Basis::guide,
      "(70 + a × own skill + accuracy) × the legendary modifier, less a × the enemy's skill, within "
      "the limits that luck sets. Skill is Agility in melee, Perception for a gun, and both for a "
      "ranged weapon; a is the server's factor."},
     "hit", "missed", Phrasing::verb},
    {{"critical", "Critical hit", Basis::community,
      "A fifth of the lead in luck, 20 points at most, plus the bonuses of items. The guide holds "
      "it between 1% and 85%."},
     "critical", "not critical", Phrasing::adjective},
    {{"damage", "Weapon roll", Basis::community,
      "Each whole number of the weapon's range is as likely. Melee adds Strength and meets half the "
      "defence; a gun adds a third of Knowledge and meets half of Toughness; a ranged weapon meets a "
      "quarter of the defence."}},
});

inline constexpr auto others = std::to_array<Rule>({
    {"round", "Rounds", Basis::guide, "A round lasts until every fighter has made all its attacks."},
    {"attacks", "Attacks", Basis::assumed,
     "Each weapon has its own count of attacks, and two weapons add theirs. The first is used up "
     "before the second."},
    {"weapon-bonuses", "A weapon's bonuses", Basis::assumed,
     "Its damage, accuracy, attacks and critical bonuses count for it alone, not for the other hand."},
    {"dodge-cap", "Dodge bonuses", Basis::assumed,
     "The general bonus and that against the kind of weapon add up, with no cap but dodge_cap."},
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
    {"luck-deficit", "Less luck than the enemy", Basis::assumed,
     "It takes nothing from the critical bonuses of items."},
    {"critical-damage", "Critical damage", Basis::assumed,
     "A bonus to critical damage is added to the multiplier of the weapon's class."},
    {"rounding", "Order of damage", Basis::assumed,
     "The roll and its bonuses are multiplied and rounded down, and then the defence, rounded "
     "down, is taken off. Damage is never under 0."},
    {"quality", "Quality", Basis::community,
     "A good, perfect or epic item has 1.5, 2 or 2.5 times each positive value, rounded up; a "
     "legendary or epic one has 1.35 times that, rounded up again. An item's bonuses and its "
     "affixes' are added first; its own defence and damage are scaled apart."},
    {"quality-limits", "What quality leaves alone", Basis::assumed,
     "It changes neither the count of attacks nor the share of defence that a weapon ignores."},
    {"affixes", "Affixes", Basis::community,
     "An item has one prefix and one suffix at most, both of its own category."},
    {"round-cap", "The last round", Basis::assumed,
     "With both sides standing after the last round, the fight is a draw."},
});
// clang-format on

inline constexpr const RolledRule& initiative = listed_in(rolled, "initiative");
inline constexpr const RolledRule& target = listed_in(rolled, "target");
inline constexpr const RolledRule& dodge = listed_in(rolled, "dodge");
inline constexpr const RolledRule& hit = listed_in(rolled, "hit");
inline constexpr const RolledRule& critical = listed_in(rolled, "critical");
inline constexpr const RolledRule& damage = listed_in(rolled, "damage");

// The assumed rules that only some fighters can meet.
inline constexpr const Rule& attacks = listed_in(others, "attacks");
inline constexpr const Rule& weapon_bonuses = listed_in(others, "weapon-bonuses");
inline constexpr const Rule& dodge_cap = listed_in(others, "dodge-cap");
inline constexpr const Rule& luck_deficit = listed_in(others, "luck-deficit");
inline constexpr const Rule& critical_damage = listed_in(others, "critical-damage");
inline constexpr const Rule& quality_limits = listed_in(others, "quality-limits");

} // namespace rollscope::bloodwars::rule
