// The formulas that `calc` works out alone.
#include "engine/games/bloodwars/parts.hpp"

namespace rollscope::bloodwars {
namespace {

constexpr double most = 100'000;

Field figure(const char* key, const char* label) { return field::integer(key, label, 0, most); }

struct LuckInputs {
    int luck = 0;
    int enemy_luck = 0;

    int gap() const { return luck - enemy_luck; }
};

struct HitInputs : HitFigures, LuckInputs, Options {};

Formula hit_formula() {
    using namespace field;
    return {"bloodwars.hit_chance", "Chance to hit",
            Fields<HitInputs>{
                {&HitInputs::skill, figure("skill", "Own skill")},
                {&HitInputs::enemy_skill, figure("enemy_skill", "Enemy's skill")},
                {&HitInputs::accuracy, integer("accuracy", "Accuracy", -most, most).or_else(0)},
                {&HitInputs::other_factor, number("factor", "Server's factor", 0, 100).or_else(2)},
                {&HitInputs::modifier, number("modifier", "Legendary modifier", 0, 10).or_else(1)},
                {&HitInputs::luck, figure("luck", "Luck").or_else(0)},
                {&HitInputs::enemy_luck, figure("enemy_luck", "Enemy's luck").or_else(0)},
                {&HitInputs::luck_rule,
                 choice<LuckRule>("luck_rule", "Luck rule").or_else(LuckRule::bounds)}},
            +[](const HitInputs& in) { return hit_chance<Notes::on>(in, in.gap(), in).steps(); }};
}

struct CriticalInputs : LuckInputs {
    double bonus = 0;
};

Formula critical_formula() {
    return {"bloodwars.crit_chance", "Chance of a critical hit",
            Fields<CriticalInputs>{
                {&CriticalInputs::luck, figure("luck", "Luck")},
                {&CriticalInputs::enemy_luck, figure("enemy_luck", "Enemy's luck")},
                {&CriticalInputs::bonus, field::number("bonus", "Bonuses, in points", -most, most)
                                             .in_percent_points()
                                             .or_else(0)}},
            +[](const CriticalInputs& in) {
                return critical_chance<Notes::on>(in.gap(), in.bonus, {}).steps();
            }};
}

struct DamageInputs : Weapon {
    int roll = 0;
    bool first = false;
    Sheet both; // the attacker's stats and the defender's, of which no formula reads the same
};

Formula damage_formula() {
    using namespace field;
    const auto stat = [](Stat which, const char* label) -> Binding<DamageInputs> {
        return {
            integer(stat_infos[index(which)].key, label, 0, most).or_else(0),
            [=](DamageInputs& in, const Value& given) { in.both[which] = given.small_integer(); }};
    };
    return {
        "bloodwars.damage", "Damage of a blow",
        Fields<DamageInputs>{
            {&DamageInputs::roll, figure("roll", "Weapon roll")},
            {&DamageInputs::family, choice<Family>("family", "Family").or_else(Family::melee)},
            stat(Stat::strength, "Strength"),
            stat(Stat::knowledge, "Knowledge"),
            stat(Stat::damage, "Damage bonus"),
            {&DamageInputs::multiplier,
             number("multiplier", "Critical multiplier", 1, 100).or_else(1)},
            {&DamageInputs::first, flag("first", "First blow of the round", false)},
            stat(Stat::toughness, "Enemy's Toughness"),
            stat(Stat::defence, "Defence of the enemy's items"),
            {&DamageInputs::ignored, rate("ignored", "Defence ignored", 0, 1).or_else(0)}},
        +[](const DamageInputs& in) {
            return damage<Notes::on>({in.roll, true, in.first}, {in, in.both, in.both, {}}).steps();
        }};
}

struct QualityInputs {
    int value = 0;
    Quality quality = Quality::plain;
};

Formula quality_formula() {
    return {"bloodwars.quality", "An item's value at a quality",
            Fields<QualityInputs>{
                {&QualityInputs::value, field::integer("value", "Plain value", -most, most)},
                {&QualityInputs::quality, field::choice<Quality>("quality", "Quality")}},
            +[](const QualityInputs& in) {
                return with_quality<Notes::on>(in.value, in.quality).steps();
            }};
}

} // namespace

std::vector<Formula> formulas() {
    return {hit_formula(), critical_formula(), damage_formula(), quality_formula()};
}

} // namespace rollscope::bloodwars
