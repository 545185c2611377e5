#include "engine/games/bloodwars/parts.hpp"

namespace rollscope::bloodwars {
namespace {

using namespace field;

int luck_gap(const Value& in) {
    return in["luck"].small_integer() - in["enemy_luck"].small_integer();
}

Steps hit(const Value& in) {
    return hit_chance<Notes::on>(
               {in["skill"].small_integer(), in["enemy_skill"].small_integer(),
                in["accuracy"].small_integer(), in["modifier"].number(), luck_gap(in)},
               {.factor = in["factor"].number(), .luck_rule = in["luck_rule"].choice<LuckRule>()})
        .steps();
}

Steps critical(const Value& in) {
    return critical_chance<Notes::on>(luck_gap(in), in["bonus"].number(), {}).steps();
}

Steps blow(const Value& in) {
    const Weapon weapon{.family = in["family"].choice<Family>(),
                        .multiplier = in["multiplier"].number(),
                        .ignored = in["ignored"].number()};
    const Sheet both = Sheet::read(in, stat_infos);
    return damage<Notes::on>({in["roll"].small_integer(), true, in["first"].flag()}, weapon, both,
                             both, {})
        .steps();
}

Steps quality(const Value& in) {
    return with_quality<Notes::on>(in["value"].small_integer(), in["quality"].choice<Quality>())
        .steps();
}

} // namespace

std::vector<Formula> formulas() {
    constexpr double most = 100'000;
    const auto figure = [](const char* key, const char* label) {
        return integer(key, label, 0, most);
    };
    return {
        {record("bloodwars.hit_chance", "Chance to hit",
                {figure("skill", "Own skill"), figure("enemy_skill", "Enemy's skill"),
                 integer("accuracy", "Accuracy", -most, most).or_else(0),
                 number("factor", "Server's factor", 0, 100).or_else(2),
                 number("modifier", "Legendary modifier", 0, 10).or_else(1),
                 figure("luck", "Luck").or_else(0), figure("enemy_luck", "Enemy's luck").or_else(0),
                 choice<LuckRule>("luck_rule", "Luck rule").or_else(LuckRule::bounds)}),
         hit},
        {record("bloodwars.crit_chance", "Chance of a critical hit",
                {figure("luck", "Luck"), figure("enemy_luck", "Enemy's luck"),
                 number("bonus", "Bonuses, in points", -most, most).or_else(0)}),
         critical},
        {record("bloodwars.damage", "Damage of a blow",
                {figure("roll", "Weapon roll"),
                 choice<Family>("family", "Family").or_else(Family::melee),
                 figure("strength", "Strength").or_else(0),
                 figure("knowledge", "Knowledge").or_else(0),
                 figure("damage", "Damage bonus").or_else(0),
                 number("multiplier", "Critical multiplier", 1, 100).or_else(1),
                 flag("first", "First blow of the round", false),
                 figure("toughness", "Enemy's Toughness").or_else(0),
                 figure("defence", "Defence of the enemy's items").or_else(0),
                 rate("ignored", "Defence ignored", 0, 1).or_else(0)}),
         blow},
        {record(
             "bloodwars.quality", "An item's value at a quality",
             {integer("value", "Plain value", -most, most), choice<Quality>("quality", "Quality")}),
         quality},
    };
}

} // namespace rollscope::bloodwars
