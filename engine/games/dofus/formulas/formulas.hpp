// The formulas of damage, odds and points. Percentages are whole numbers, so a product divided by
// 100 is exact before it is rounded down.
#pragma once

#include "engine/games/dofus/content/stats.hpp"
#include "engine/sim/derivation.hpp"

#include <algorithm>

namespace rollscope::dofus {

template <Notes Noted>
using Derived = Derivation<double, Noted>;

constexpr int most_player_resistance = 50;
constexpr int erosion_divisor = 10;

template <Notes Noted>
Derived<Noted>& scale(Derived<Noted>& amount, std::string_view label, Derived<Noted> percentage) {
    if (percentage.value() == 100) return amount;
    return amount.multiply(label, std::move(percentage))
        .divide("That is a percentage", 100)
        .round_down("Rounded down");
}

struct Boosts {
    std::string_view characteristic;
    int stat = 0;
    int percent = 0;
    int flat = 0;
};

// Damage before resistances, and heals.
template <Notes Noted>
Derived<Noted> boosted(int roll, const Boosts& boosts) {
    Derived<Noted> percentage{"Base", 100, Unit::amount};
    percentage.add(boosts.characteristic, std::max(0, boosts.stat)).add("% damage", boosts.percent);
    Derived<Noted> amount{"Roll", roll, Unit::amount};
    scale(amount, boosts.characteristic, std::move(percentage));
    return std::move(amount.add("Flat bonus", boosts.flat).at_least("Never under 0", 0));
}

constexpr Boosts damage_boosts(const Sheet& sheet, Element element) {
    const Stat stat = stats_of(element).characteristic;
    return {label_of(stat), sheet[stat], sheet[Stat::percent_damage], sheet[Stat::damage]};
}

template <Notes Noted>
Derived<Noted>& fall_off(Derived<Noted>& amount, int distance) {
    double share = 1;
    for (int cell = 0; cell < distance; ++cell) share *= 0.9;
    return amount.multiply("Distance from the centre", share)
        .round_down("Rounded down", decimal_slack);
}

template <Notes Noted>
Derived<Noted>& resist_percent(Derived<Noted>& amount, int percent, bool monster) {
    Derived<Noted> resisted{"Resistance %", percent, Unit::amount};
    resisted.at_most(monster ? "All of it" : "A player's cap",
                     monster ? 100 : most_player_resistance);
    Derived<Noted> percentage{"Base", 100, Unit::amount};
    percentage.subtract("Resistance %", std::move(resisted));
    return scale(amount.at_least("Never under 0", 0), "Not resisted", std::move(percentage));
}

// What an armour takes off a hit. `stat` is the caster's for the hit's element.
template <Notes Noted>
Derived<Noted> armour_value(int base, int intelligence, int stat) {
    Derived<Noted> boost{"Intelligence", std::max(0, intelligence), Unit::amount};
    boost.add("The element's characteristic", std::max(0, stat))
        .divide("Their mean", 2)
        .round_down("Rounded down")
        .at_least("The characteristic alone", stat)
        .add("Base", 100);
    Derived<Noted> value{"Armour", base, Unit::amount};
    return std::move(scale(value, "Caster's boost", std::move(boost)));
}

template <Notes Noted>
Derived<Noted> weapon_bound(int bound, int critical_bonus, Derived<Noted> skill) {
    Derived<Noted> value{"Weapon", bound, Unit::amount};
    scale(value.add("Critical bonus", critical_bonus), "Skill", std::move(skill));
    return std::move(value.at_least("Never under 1", 1));
}

// With + − × ÷ alone, so that it is the same on every machine. `number` is 1 or more.
constexpr double natural_log(double number) {
    constexpr double log_of_two = 0.6931471805599453;
    int halvings = 0;
    for (; number > 1.5; ++halvings) number /= 2;
    const double ratio = (number - 1) / (number + 1);
    double sum = 0;
    for (int odd = 23; odd > 0; odd -= 2) sum = sum * ratio * ratio + 1.0 / odd;
    return 2 * ratio * sum + halvings * log_of_two;
}

// The N of "1 in N".
template <Notes Noted>
Derived<Noted> critical_odds(int base, int bonus, int agility) {
    constexpr int idle_agility = 7; // up to here the logarithm is under the constant
    Derived<Noted> odds{"Base odds", base, Unit::amount};
    odds.subtract("Critical hits", bonus);
    if (agility > idle_agility)
        odds.multiply("2.9901 ÷ ln(Agility + 12)", 2.9901 / natural_log(agility + 12))
            .round_down("Rounded down");
    return std::move(odds.at_least("Never better than 1 in 2", 2));
}

template <Notes Noted>
Derived<Noted> failure_odds(int base, int penalty) {
    Derived<Noted> odds{"Base odds", base, Unit::amount};
    return std::move(
        odds.subtract("Critical failures", penalty).at_least("Never worse than 1 in 2", 2));
}

template <Notes Noted>
Derived<Noted> one_in(Derived<Noted> odds) {
    Derived<Noted> chance{"One chance", 1, Unit::rate};
    return std::move(chance.divide("Out of", std::move(odds)));
}

// Of removal or of dodge.
template <Notes Noted>
Derived<Noted> score(int wisdom, int bonus, int divisor) {
    Derived<Noted> points{"Wisdom", std::max(0, wisdom), Unit::amount};
    points.divide("Wisdom for each point", divisor)
        .round_down("Rounded down")
        .add("Gear and spells", bonus);
    return points;
}

template <Notes Noted>
Derived<Noted> removal_chance(Derived<Noted> removal, Derived<Noted> dodge, int current,
                              int total) {
    Derived<Noted> left{"Current points", current, Unit::amount};
    left.in(Unit::factor).divide("Total points", std::max(1, total));
    Derived<Noted> ratio = std::move(removal.at_least("Never under 1", 1));
    ratio.in(Unit::factor).divide("Target's dodge", std::move(dodge.at_least("Never under 1", 1)));
    Derived<Noted> chance{"Base", 0.5, Unit::rate};
    chance.multiply("Removal ÷ dodge", std::move(ratio))
        .multiply("Current ÷ total points", std::move(left));
    return std::move(chance.at_least("Never under 10%", 0.1).at_most("Never over 90%", 0.9));
}

// A removal of AP or MP as it goes on. There is one roll for each point that it tries to take, on
// the count that the rolls before it left. A certain one is settled from the start.
class PointRemoval {
public:
    PointRemoval(int tries, int current, bool certain)
        : rolls_(certain ? tries : 0), lost_(certain ? std::min(tries, current) : 0), tries_(tries),
          current_(current) {}

    int rolls() const { return rolls_; }
    int lost() const { return lost_; }
    int points_left() const { return current_ - lost_; }
    bool settled() const { return rolls_ >= tries_ || points_left() <= 0; }

    PointRemoval after_roll(bool point_lost) const {
        PointRemoval next = *this;
        ++next.rolls_;
        next.lost_ += point_lost ? 1 : 0;
        return next;
    }

    auto operator<=>(const PointRemoval&) const = default; // those with fewer rolls first

private:
    int rolls_;
    int lost_;
    int tries_;
    int current_;
};

// From one enemy.
template <Notes Noted>
Derived<Noted> escape_chance(int agility, int enemy_agility) {
    Derived<Noted> both{"Own Agility", std::max(0, agility), Unit::amount};
    both.add("Enemy's Agility", std::max(0, enemy_agility)).add("Base of both", 50);
    Derived<Noted> chance{"Own Agility", std::max(0, agility), Unit::amount};
    chance.add("Base", 25)
        .multiply("Three times", 3)
        .in(Unit::rate)
        .divide("Both Agilities", std::move(both));
    return std::move(chance.subtract("Less 100%", 1)
                         .at_least("Never under 0%", 0)
                         .at_most("Never over 100%", 1));
}

constexpr int ap_lost_when_held(int ap, double escape) {
    return static_cast<int>(ap * (1 - escape) + decimal_slack);
}

template <Notes Noted>
Derived<Noted> collision_damage(int die, int level, int cells) {
    Derived<Noted> amount{"Die", die, Unit::amount};
    amount.multiply("Caster's level", level)
        .divide("Levels for each point", 50)
        .round_down("Rounded down");
    return std::move(amount.add("Base", 8).multiply("Cells not travelled", cells));
}

template <Notes Noted>
Derived<Noted> initiative(const Sheet& sheet, Hp hp, Hp max_hp, int hp_divisor) {
    Derived<Noted> life{"Max HP", max_hp, Unit::amount};
    life.divide("HP for each point", hp_divisor).round_down("Rounded down");
    Derived<Noted> value{"Life", std::move(life), Unit::amount};
    for (const Stat stat : {Stat::strength, Stat::intelligence, Stat::chance, Stat::agility})
        value.add(label_of(stat), sheet[stat]);
    value.add("Bonus", sheet[Stat::initiative]);
    if (hp != max_hp) value.multiply("HP", hp).divide("Max HP", max_hp).round_down("Rounded down");
    return std::move(value.at_least("Never under 1", 1));
}

template <Notes Noted>
Derived<Noted> experience(double base, int wisdom) {
    Derived<Noted> percentage{"Base", 100, Unit::amount};
    percentage.add("Wisdom", std::max(0, wisdom));
    Derived<Noted> amount{"The fight's experience", base, Unit::amount};
    return std::move(scale(amount, "Wisdom", std::move(percentage)));
}

} // namespace rollscope::dofus
