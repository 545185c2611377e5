// The formulas that `calc` works out alone.
#include "engine/games/dofus/formulas/formulas.hpp"
#include "engine/games/dofus/parts.hpp"

#include <fmt/format.h>

#include <map>

namespace rollscope::dofus {
namespace {

using Explanation = Derived<Notes::on>;

constexpr double largest_input = 100'000;

Field count_input(const char* key, const char* label) {
    return field::integer(key, label, 0, largest_input);
}

Field signed_input(const char* key, const char* label) {
    return field::integer(key, label, -largest_input, largest_input);
}

Explanation given(std::string_view label, int value) { return {label, value, Unit::amount}; }

Formula damage_formula() {
    struct In {
        int roll, stat, percent, flat;
    };
    return {"dofus.damage", "Damage before resistances, or a heal",
            Fields<In>{
                {&In::roll, count_input("roll", "Roll")},
                {&In::stat, signed_input("stat", "Characteristic")},
                {&In::percent, signed_input("percent", "% damage").in_percent_points().or_else(0)},
                {&In::flat, signed_input("flat", "Flat bonus").or_else(0)}},
            +[](const In& in) {
                return boosted<Notes::on>(in.roll, {"Characteristic", in.stat, in.percent, in.flat})
                    .steps();
            }};
}

Formula weapon_bound_formula() {
    struct In {
        int bound, skill, critical_bonus;
    };
    return {"dofus.weapon_bound", "One end of a weapon's range after mastery",
            Fields<In>{
                {&In::bound, count_input("bound", "Bound")},
                {&In::skill, count_input("skill", "Class rate plus mastery").or_else(100)},
                {&In::critical_bonus, count_input("critical_bonus", "Critical bonus").or_else(0)}},
            +[](const In& in) {
                return weapon_bound(in.bound, in.critical_bonus, given("Skill", in.skill)).steps();
            }};
}

Field base_odds() { return field::integer("base", "Base odds, 1 in", 1, largest_input); }

Formula critical_formula() {
    struct In {
        int base, bonus, agility;
    };
    return {"dofus.crit_odds", "The N of a critical's 1 in N",
            Fields<In>{{&In::base, base_odds()},
                       {&In::bonus, signed_input("bonus", "Critical hits").or_else(0)},
                       {&In::agility, signed_input("agility", "Agility").or_else(0)}},
            +[](const In& in) {
                return critical_odds<Notes::on>(in.base, in.bonus, in.agility).steps();
            }};
}

Formula failure_formula() {
    struct In {
        int base, penalty;
    };
    return {"dofus.failure_odds", "The N of a critical failure's 1 in N",
            Fields<In>{{&In::base, base_odds()},
                       {&In::penalty, signed_input("penalty", "Critical failures").or_else(0)}},
            +[](const In& in) { return failure_odds<Notes::on>(in.base, in.penalty).steps(); }};
}

Formula score_formula() {
    struct In {
        int wisdom, bonus, divisor;
    };
    return {
        "dofus.removal_score", "A score of removal or of dodge",
        Fields<In>{
            {&In::wisdom, signed_input("wisdom", "Wisdom")},
            {&In::bonus, signed_input("bonus", "Gear").or_else(0)},
            {&In::divisor, field::integer("divisor", "Wisdom to a point", 1, 100).or_else(10)}},
        +[](const In& in) { return score<Notes::on>(in.wisdom, in.bonus, in.divisor).steps(); }};
}

// A spell that removes points.
struct RemovalInput {
    int points = 0;
    bool certain = false;

    static const Fields<RemovalInput>& fields() {
        static const Fields<RemovalInput> bound{
            {&RemovalInput::points, field::integer("points", "Points", 1, 20)},
            {&RemovalInput::certain, field::flag("certain", "Cannot be dodged", false)}};
        return bound;
    }
};

struct RemovalInputs {
    int removal = 0;
    int dodge = 0;
    int total = 1;
    std::optional<int> current;
    std::vector<RemovalInput> spells;

    Explanation chance_with(int points_left) const {
        return removal_chance(given("Caster's removal", removal), given("Target's dodge", dodge),
                              points_left, total);
    }
};

Fields<RemovalInputs> removal_and_dodge() {
    return {{&RemovalInputs::removal, signed_input("removal", "Caster's removal")},
            {&RemovalInputs::dodge, signed_input("dodge", "Target's dodge")}};
}

Field total_points() { return field::integer("total", "Total points", 1, 100); }
Field current_points() { return field::integer("current", "Current points", 0, 100); }

Formula removal_formula() {
    return {"dofus.removal_chance", "Chance to remove one AP or MP",
            removal_and_dodge()
                .add({&RemovalInputs::current, current_points()})
                .add({&RemovalInputs::total, total_points()}),
            +[](const RemovalInputs& in) {
                if (PointRemoval{1, *in.current, false}.settled())
                    return Explanation{"No point is left to lose", 0, Unit::rate}.steps();
                return in.chance_with(*in.current).steps();
            }};
}

void add_chance(std::vector<double>& chances, std::size_t count, double chance) {
    chances.resize(std::max(chances.size(), count + 1));
    chances[count] += chance;
}

// The chance of each loss. Where a fight rolls, this follows both outcomes.
std::vector<double> losses_to(const PointRemoval& start, const RemovalInputs& in) {
    std::vector<double> chances;
    std::map<PointRemoval, double> reached{{start, 1}};
    for (const auto& [removal, chance] : reached) { // what it adds comes later in the map
        if (removal.settled()) {
            add_chance(chances, removal.lost(), chance);
            continue;
        }
        const double success = chance * in.chance_with(removal.points_left()).value();
        reached[removal.after_roll(true)] += success;
        reached[removal.after_roll(false)] += chance - success;
    }
    return chances;
}

// In all, and then to each spell.
std::vector<Distribution> losses(const RemovalInputs& in) {
    std::vector<Distribution> all{{"In all", {1}}};
    for (const RemovalInput& spell : in.spells) {
        Distribution own{fmt::format("Spell {}", all.size())};
        const std::vector<double> before = std::exchange(all.front().chances, {});
        for (std::size_t gone = 0; gone < before.size(); ++gone) {
            const int current = in.current.value_or(in.total) - static_cast<int>(gone);
            const auto chances = losses_to({spell.points, current, spell.certain}, in);
            for (std::size_t lost = 0; lost < chances.size(); ++lost) {
                add_chance(own.chances, lost, before[gone] * chances[lost]);
                add_chance(all.front().chances, gone + lost, before[gone] * chances[lost]);
            }
        }
        all.push_back(std::move(own));
    }
    return all;
}

Steps mean_loss(const RemovalInputs& in) {
    const auto all = losses(in);
    std::optional<Explanation> sum;
    for (const auto& [label, chances] : std::span{all}.subspan(1)) {
        double mean = 0;
        for (std::size_t lost = 0; lost < chances.size(); ++lost)
            mean += static_cast<double>(lost) * chances[lost];
        if (sum)
            sum->add(label + ", on average", mean);
        else
            sum.emplace(label + ", on average", mean, Unit::factor);
    }
    return sum->steps();
}

Formula points_lost_formula() {
    const Field spell = field::record<RemovalInput>("", "Spell").with_shorthand();
    return {"dofus.points_lost", "Points lost to spells cast in this order",
            removal_and_dodge()
                .add({&RemovalInputs::total, total_points()})
                .add({&RemovalInputs::current, current_points().if_given()})
                .add({&RemovalInputs::spells, field::list("spells", "Spells", spell, 1, 20)}),
            mean_loss, losses};
}

Formula escape_formula() {
    struct In {
        int agility, enemy_agility;
    };
    return {"dofus.escape_chance", "Chance to escape one enemy's tackle",
            Fields<In>{{&In::agility, signed_input("agility", "Agility")},
                       {&In::enemy_agility, signed_input("enemy_agility", "Enemy's Agility")}},
            +[](const In& in) {
                return escape_chance<Notes::on>(in.agility, in.enemy_agility).steps();
            }};
}

Formula area_formula() {
    struct In {
        int damage, distance;
    };
    return {"dofus.area", "Damage at a distance from an area's centre",
            Fields<In>{{&In::damage, count_input("damage", "Damage")},
                       {&In::distance, field::integer("distance", "Distance", 0, 2 * limit::grid)}},
            +[](const In& in) {
                Explanation amount = given("Damage", in.damage);
                return fall_off(amount, in.distance).steps();
            }};
}

Formula resisted_formula() {
    struct In {
        int damage, percent, flat;
        bool monster;
    };
    return {"dofus.resisted", "Damage after resistances",
            Fields<In>{{&In::damage, count_input("damage", "Damage")},
                       {&In::percent, field::integer("percent", "Resistance %", -1'000, 1'000)
                                          .in_percent_points()
                                          .or_else(0)},
                       {&In::flat, signed_input("flat", "Flat resistance").or_else(0)},
                       {&In::monster, field::flag("monster", "No cap of 50%", false)}},
            +[](const In& in) {
                Explanation amount = given("Damage", in.damage);
                amount.subtract("Flat resistance and armour", in.flat);
                return resist_percent(amount, in.percent, in.monster).steps();
            }};
}

Formula armour_formula() {
    struct In {
        int base, intelligence, stat;
    };
    return {"dofus.armour", "What an armour takes off a hit",
            Fields<In>{{&In::base, count_input("base", "Armour")},
                       {&In::intelligence, signed_input("intelligence", "Intelligence")},
                       {&In::stat, signed_input("stat", "Characteristic of the hit's element")}},
            +[](const In& in) {
                return armour_value<Notes::on>(in.base, in.intelligence, in.stat).steps();
            }};
}

Formula experience_formula() {
    struct In {
        int base, wisdom;
    };
    return {"dofus.experience", "Experience with Wisdom",
            Fields<In>{{&In::base, field::integer("base", "Experience", 0, 1e9)},
                       {&In::wisdom, signed_input("wisdom", "Wisdom")}},
            +[](const In& in) { return experience<Notes::on>(in.base, in.wisdom).steps(); }};
}

} // namespace

std::vector<Formula> formulas() {
    return {damage_formula(), weapon_bound_formula(), critical_formula(),    failure_formula(),
            score_formula(),  removal_formula(),      points_lost_formula(), escape_formula(),
            area_formula(),   resisted_formula(),     armour_formula(),      experience_formula()};
}

} // namespace rollscope::dofus
