// The formulas of a blow. Chances are reckoned in points, as the game states them.
#pragma once

#include "engine/games/bloodwars/content/options.hpp"
#include "engine/games/bloodwars/content/stats.hpp"
#include "engine/sim/derivation.hpp"

#include <algorithm>

namespace rollscope::bloodwars {

template <Notes Noted>
using Derived = Derivation<double, Noted>;

struct Weapon {
    Family family = Family::melee;
    int least = 0;
    int most = 0;
    int attacks = 1;
    double multiplier = 1; // of a critical
    double modifier = 1;   // of a legendary weapon's hit chance
    double ignored = 0;    // share of the defence
    Sheet bonuses;         // those that stay with it
};

// One weapon against one enemy.
struct Attack {
    const Weapon& weapon;
    const Sheet& own;
    const Sheet& enemy;
    const Options& options;
};

constexpr double luck_per_point = 5;
constexpr double first_blow_bonus = 1.1;

constexpr int skill_of(const Sheet& sheet, Family family) {
    return (family == Family::gun ? 0 : sheet[Stat::agility]) +
           (family == Family::melee ? 0 : sheet[Stat::perception]);
}

template <Notes Noted>
Derived<Noted> from_points(Derived<Noted>& points) {
    return std::move(points.in(Unit::rate).divide("As a chance", 100));
}

struct HitFigures {
    int skill = 0;
    int enemy_skill = 0;
    int accuracy = 0;
    double modifier = 1;
};

template <Notes Noted>
Derived<Noted> hit_chance(const HitFigures& figures, int luck_gap, const Options& options) {
    constexpr double base = 70;
    constexpr double ceiling = 90;
    const auto weighed = [&](int skill) {
        Derived<Noted> points{"Skill", skill, Unit::amount};
        return std::move(points.multiply("Server's factor", options.factor()));
    };
    Derived<Noted> luck{"Gap in luck", luck_gap, Unit::amount};
    luck.divide("Luck for each point", luck_per_point);
    if (options.luck_rounding == LuckRounding::cut) luck.round_down("Cut toward zero");

    Derived<Noted> points{"Base", base, Unit::amount};
    points.add("Own skill", weighed(figures.skill))
        .add("Accuracy", figures.accuracy)
        .multiply("Legendary modifier", figures.modifier)
        .subtract("Enemy's skill", weighed(figures.enemy_skill));
    if (options.luck_rule == LuckRule::shift)
        points.at_least("Floor", options.hit_floor).at_most("Ceiling", ceiling).add("Luck", luck);
    else
        points.at_least("Luck's floor", options.hit_floor + luck.value())
            .at_most("Luck's ceiling", ceiling + luck.value());
    return from_points(points.at_least("Never under 1", 1).at_most("Never over 99", 99));
}

template <Notes Noted>
Derived<Noted> hit_chance(const Attack& attack) {
    const auto& [weapon, own, enemy, options] = attack;
    return hit_chance<Noted>({skill_of(own, weapon.family), skill_of(enemy, weapon.family),
                              own[Stat::accuracy] + weapon.bonuses[Stat::accuracy],
                              weapon.modifier},
                             own[Stat::luck] - enemy[Stat::luck], options);
}

template <Notes Noted>
Derived<Noted> critical_chance(int luck_gap, double bonus, const Options& options) {
    Derived<Noted> points{"Gap in luck", luck_gap, Unit::amount};
    if (options.luck_deficit == LuckDeficit::ignored) points.at_least("A deficit counts as 0", 0);
    points.divide("Luck for each point", luck_per_point)
        .at_most("Luck gives 20 at most", 20)
        .add("Bonuses", bonus);
    return from_points(points.at_least("Never under 1", 1).at_most("Never over 85", 85));
}

template <Notes Noted>
Derived<Noted> critical_chance(const Attack& attack) {
    const auto& [weapon, own, enemy, options] = attack;
    return critical_chance<Noted>(
        own[Stat::luck] - enemy[Stat::luck],
        own[Stat::critical_chance] + weapon.bonuses[Stat::critical_chance], options);
}

template <Notes Noted>
Derived<Noted> dodge_chance(const Attack& attack) {
    Derived<Noted> points{"Dodge", attack.enemy[Stat::dodge], Unit::amount};
    points.add("Against this kind of weapon", attack.enemy[dodge_against(attack.weapon.family)]);
    return from_points(points.at_most("Dodge cap", attack.options.dodge_cap));
}

template <Notes Noted>
Derived<Noted> reduction(const Weapon& weapon, const Sheet& defender) {
    Derived<Noted> points{"Toughness", defender[Stat::toughness], Unit::amount};
    if (weapon.family != Family::gun) points.add("Defence of items", defender[Stat::defence]);
    points.at_least("Never under 0", 0).multiply("Not ignored by the weapon", 1 - weapon.ignored);
    if (weapon.family == Family::ranged)
        points.multiply("A quarter counts", 0.25);
    else
        points.multiply("Half counts", 0.5);
    return std::move(points.round_down("Rounded down", decimal_slack));
}

struct Blow {
    int roll = 0;
    bool critical = false;
    bool first = false;
};

template <Notes Noted>
Derived<Noted> damage(const Blow& blow, const Attack& attack) {
    const auto& [weapon, own, enemy, options] = attack;
    Derived<Noted> amount{"Weapon roll", blow.roll, Unit::amount};
    if (weapon.family == Family::melee) amount.add("Strength", own[Stat::strength]);
    if (weapon.family == Family::gun)
        amount.add("A third of Knowledge", own[Stat::knowledge] / 3.0);
    amount.add("Damage bonus", own[Stat::damage] + weapon.bonuses[Stat::damage]);
    if (options.defence == DefenceComes::first)
        amount.subtract("Defence", reduction<Noted>(weapon, enemy));
    if (blow.critical) {
        Derived<Noted> multiplier{"Weapon class", weapon.multiplier, Unit::factor};
        multiplier.add("Critical damage",
                       (own[Stat::critical_damage] + weapon.bonuses[Stat::critical_damage]) /
                           100.0);
        amount.multiply("Critical", std::move(multiplier.at_least("Never under 1", 1)));
    }
    if (blow.first) amount.multiply("First blow of the round", first_blow_bonus);
    amount.round_down("Rounded down", decimal_slack);
    if (options.defence == DefenceComes::last)
        amount.subtract("Defence", reduction<Noted>(weapon, enemy));
    return std::move(amount.at_least("Never under 0", 0));
}

// One value of an item or an affix.
template <Notes Noted>
Derived<Noted> with_quality(int value, Quality quality) {
    constexpr std::array factors{1.0, 1.5, 2.0, 1.0, 1.5, 2.0, 2.5};
    Derived<Noted> scaled{"Plain value", value, Unit::amount};
    if (value <= 0) return scaled;
    scaled.multiply("Quality", factors[index(quality)]).round_up("Rounded up");
    if (is_legendary(quality))
        scaled.multiply("Legendary, in hundredths", 135)
            .divide("Hundredths", 100)
            .round_up("Rounded up");
    return scaled;
}

} // namespace rollscope::bloodwars
