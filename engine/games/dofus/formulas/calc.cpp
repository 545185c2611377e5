
#include "engine/games/dofus/formulas/formulas.hpp"
#include "engine/games/dofus/parts.hpp"

#include <fmt/format.h>

namespace rollscope::dofus {
namespace {

using namespace field;
using Noted = Derived<Notes::on>;

Noted given(const Value& in, const char* key, std::string_view label) {
    return {label, in[key].number(), Unit::amount};
}

Steps damage(const Value& in) {
    return boosted<Notes::on>(in["roll"].small_integer(),
                              {"Characteristic", in["stat"].small_integer(),
                               in["percent"].small_integer(), in["flat"].small_integer()})
        .steps();
}

Steps bound(const Value& in) {
    return weapon_bound(in["bound"].small_integer(), in["critical_bonus"].small_integer(),
                        given(in, "skill", "Skill"))
        .steps();
}

Steps critical(const Value& in) {
    return critical_odds<Notes::on>(in["base"].small_integer(), in["bonus"].small_integer(),
                                    in["agility"].small_integer())
        .steps();
}

Steps failure(const Value& in) {
    return failure_odds<Notes::on>(in["base"].small_integer(), in["penalty"].small_integer())
        .steps();
}

Noted one_point(const Value& in, int current) {
    return removal_chance(given(in, "removal", "Caster's removal"),
                          given(in, "dodge", "Target's dodge"), current,
                          in["total"].small_integer());
}

Steps removal(const Value& in) {
    const int current = in["current"].small_integer();
    return (current > 0 ? one_point(in, current) : Noted{"No point is left to lose", 0, Unit::rate})
        .steps();
}

Steps points_score(const Value& in) {
    return score<Notes::on>(in["wisdom"].small_integer(), in["bonus"].small_integer(),
                            in["divisor"].small_integer())
        .steps();
}

Steps escape(const Value& in) {
    return escape_chance<Notes::on>(in["agility"].small_integer(),
                                    in["enemy_agility"].small_integer())
        .steps();
}

Steps in_area(const Value& in) {
    Noted amount = given(in, "damage", "Damage");
    return fall_off(amount, in["distance"].small_integer()).steps();
}

Steps resisted(const Value& in) {
    Noted amount = given(in, "damage", "Damage");
    amount.subtract("Flat resistance and armour", in["flat"].number());
    return resist_percent(amount, in["percent"].small_integer(), in["monster"].flag()).steps();
}

Steps armour(const Value& in) {
    return armour_value<Notes::on>(in["base"].small_integer(), in["intelligence"].small_integer(),
                                   in["stat"].small_integer())
        .steps();
}

Steps experience_won(const Value& in) {
    return experience<Notes::on>(in["base"].number(), in["wisdom"].small_integer()).steps();
}

// The chances of each loss to one spell, when the target has `current` points.
std::vector<double> losses_to(const Value& in, const Value& spell, int current) {
    const int tries = spell["points"].small_integer();
    std::vector<double> chances(std::min(tries, current) + 1);
    (spell["certain"].flag() ? chances.back() : chances.front()) = 1;
    for (int point = 0; point < tries && !spell["certain"].flag(); ++point) {
        for (auto lost = static_cast<int>(chances.size()) - 2; lost >= 0; --lost) {
            const double moved = chances[lost] * one_point(in, current - lost).value();
            chances[lost] -= moved;
            chances[lost + 1] += moved;
        }
    }
    return chances;
}

// In all, and then to each spell.
std::vector<Distribution> losses(const Value& in) {
    const int start = in[in["current"].is_null() ? "total" : "current"].small_integer();
    const auto add = [](std::vector<double>& chances, std::size_t count, double chance) {
        chances.resize(std::max(chances.size(), count + 1));
        chances[count] += chance;
    };
    std::vector<Distribution> all{{"In all", {1}}};
    for (const Value& spell : in["spells"].items()) {
        Distribution own{fmt::format("Spell {}", all.size())};
        const std::vector<double> before = std::exchange(all.front().chances, {});
        for (std::size_t gone = 0; gone < before.size(); ++gone) {
            const auto chances = losses_to(in, spell, start - static_cast<int>(gone));
            for (std::size_t lost = 0; lost < chances.size(); ++lost) {
                add(own.chances, lost, before[gone] * chances[lost]);
                add(all.front().chances, gone + lost, before[gone] * chances[lost]);
            }
        }
        all.push_back(std::move(own));
    }
    return all;
}

Steps mean_loss(const Value& in) {
    const auto all = losses(in);
    std::optional<Noted> sum;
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

} // namespace

std::vector<Formula> formulas() {
    constexpr double most = 100'000;
    const auto count = [](const char* key, const char* label) {
        return integer(key, label, 0, most);
    };
    const auto bonus = [](const char* key, const char* label) {
        return integer(key, label, -most, most);
    };
    const Field odds = integer("base", "Base odds, 1 in", 1, most);
    const Field removes = bonus("removal", "Caster's removal");
    const Field dodges = bonus("dodge", "Target's dodge");
    const Field total = integer("total", "Total points", 1, 100);
    const Field current = integer("current", "Current points", 0, 100);
    const Field spell =
        record("", "Spell",
               {integer("points", "Points", 1, 20), flag("certain", "Cannot be dodged", false)})
            .with_shorthand();
    return {
        {record("dofus.damage", "Damage before resistances, or a heal",
                {count("roll", "Roll"), bonus("stat", "Characteristic"),
                 bonus("percent", "% damage").or_else(0), bonus("flat", "Flat bonus").or_else(0)}),
         damage},
        {record("dofus.weapon_bound", "One end of a weapon's range after mastery",
                {count("bound", "Bound"), count("skill", "Class rate plus mastery").or_else(100),
                 count("critical_bonus", "Critical bonus").or_else(0)}),
         bound},
        {record("dofus.crit_odds", "The N of a critical's 1 in N",
                {odds, bonus("bonus", "Critical hits").or_else(0),
                 bonus("agility", "Agility").or_else(0)}),
         critical},
        {record("dofus.failure_odds", "The N of a critical failure's 1 in N",
                {odds, bonus("penalty", "Critical failures").or_else(0)}),
         failure},
        {record("dofus.removal_score", "A score of removal or of dodge",
                {bonus("wisdom", "Wisdom"), bonus("bonus", "Gear").or_else(0),
                 integer("divisor", "Wisdom to a point", 1, 100).or_else(10)}),
         points_score},
        {record("dofus.removal_chance", "Chance to remove one AP or MP",
                {removes, dodges, current, total}),
         removal},
        {record("dofus.points_lost", "Points lost to spells cast in this order",
                {removes, dodges, total, Field{current}.if_given(),
                 list("spells", "Spells", spell, 1, 20)}),
         mean_loss, losses},
        {record("dofus.escape_chance", "Chance to escape one enemy's tackle",
                {bonus("agility", "Agility"), bonus("enemy_agility", "Enemy's Agility")}),
         escape},
        {record("dofus.area", "Damage at a distance from an area's centre",
                {count("damage", "Damage"), integer("distance", "Distance", 0, 2 * limit::grid)}),
         in_area},
        {record("dofus.resisted", "Damage after resistances",
                {count("damage", "Damage"),
                 integer("percent", "Resistance %", -1'000, 1'000).or_else(0),
                 bonus("flat", "Flat resistance").or_else(0),
                 flag("monster", "No cap of 50%", false)}),
         resisted},
        {record("dofus.armour", "What an armour takes off a hit",
                {count("base", "Armour"), bonus("intelligence", "Intelligence"),
                 bonus("stat", "Characteristic of the hit's element")}),
         armour},
        {record("dofus.experience", "Experience with Wisdom",
                {integer("base", "Experience", 0, 1e9), bonus("wisdom", "Wisdom")}),
         experience_won},
    };
}

} // namespace rollscope::dofus
