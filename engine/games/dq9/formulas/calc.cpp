#include "engine/games/dq9/formulas/chances.hpp"
#include "engine/games/dq9/parts.hpp"

namespace rollscope::dq9 {
namespace {

using namespace field;

float as_float(const Value& value) { return static_cast<float>(value.number()); }

auto draws_of(const Value& in) {
    return [&in](Draw which, float low, float high) {
        return between(low, high, as_float(in[which == Draw::spread ? "u1" : "u2"]));
    };
}

Steps blow(const Value& in) {
    return base_blow<Notes::on>({"Attack", as_float(in["attack"]), Unit::amount},
                                in["defence"].small_integer(), draws_of(in))
        .round_down("Rounded down")
        .steps();
}

Steps spell(const Value& in) {
    const int low = in["low"].small_integer();
    const Scale scale{in["least"].small_integer(), in["most"].small_integer(), low,
                      std::max(low + 1, in["high"].small_integer())};
    return scaled<Notes::on>(scale, in["stat"].small_integer(), "Might or mending").steps();
}

Steps tension(const Value& in) {
    Derived<Notes::on> amount{"Damage", as_float(in["damage"]), Unit::amount};
    add_tension(amount, in["tier"].small_integer(), in["level"].small_integer(),
                !in["monster"].flag(), !in["monster"].flag());
    return amount.round_down("Rounded down").steps();
}

Steps critical(const Value& in) {
    return critical_chance<Notes::on>(in["deftness"].small_integer(), as_float(in["bonus"]),
                                      as_float(in["share"]), in["hits"].small_integer(), false)
        .steps();
}

Steps landing(const Value& in) {
    return landing_chance<Notes::on>({"The action", as_float(in["chance"]), Unit::amount},
                                     in["resistance"].small_integer(), false)
        .steps();
}

Steps flight(const Value& in) {
    return flee_chance<Notes::on>(in["attempt"].small_integer(), in["deftness"].small_integer())
        .steps();
}

Steps theft(const Value& in) {
    return steal_chance<Notes::on>(in["rate"].number(), in["deftness"].small_integer(),
                                   in["medal"].flag())
        .steps();
}

Steps glow(const Value& in) {
    return glow_chance(glow_rate_of_damage<Notes::on>(
                           tenths_lost(in["damage"].integer(), in["max_hp"].small_integer())),
                       in["glowing"].small_integer())
        .steps();
}

} // namespace

std::vector<Formula> formulas() {
    const auto figure = [](const char* key, const char* label) {
        return integer(key, label, 0, highest_monster_stat);
    };
    const Field deftness = integer("deftness", "Deftness", 0, highest_stat);
    return {
        {record("dq9.blow", "Base damage of a blow, before the coin",
                {number("attack", "Attack", 0, highest_monster_stat), figure("defence", "Defence"),
                 number("u1", "First draw", 0, 1).or_else(0.5),
                 number("u2", "Second draw", 0, 1).or_else(0.5)}),
         blow},
        {record("dq9.spell", "A spell's or a heal's amount, before its spread",
                {figure("least", "Least"), figure("most", "Most"),
                 figure("stat", "Might or mending"), figure("low", "Where it starts to rise"),
                 figure("high", "Where it stops").or_else(highest_stat)}),
         spell},
        {record("dq9.tension", "Damage with tension",
                {figure("damage", "Damage"), integer("tier", "Tier", 0, full_tension),
                 integer("level", "Level", 1, highest_level),
                 flag("monster", "A monster's", false)}),
         tension},
        {record("dq9.crit_chance", "Chance of a critical",
                {deftness, number("bonus", "Bonuses, in points", 0, 100).or_else(0),
                 rate("share", "The action's share", 0, 10).or_else(1),
                 integer("hits", "Hits", 1, 16).or_else(1)}),
         critical},
        {record("dq9.status_chance", "Chance that an ailment lands",
                {integer("chance", "The action's chance %", 0, 100),
                 integer("resistance", "% taken", 0, 1'000).or_else(100)}),
         landing},
        {record("dq9.flee_chance", "Chance to flee",
                {integer("attempt", "Attempt", 1, limit::rounds), deftness}),
         flight},
        {record("dq9.steal_chance", "Chance to steal one item",
                {rate("rate", "The item's rate", 0, 1), deftness, flag("medal", "Medal", false)}),
         theft},
        {record("dq9.coup_chance", "Chance to glow after taking damage",
                {figure("damage", "Damage"), integer("max_hp", "Max HP", 1, highest_monster_stat),
                 integer("glowing", "Allies who glow", 0, 3).or_else(0)}),
         glow},
    };
}

} // namespace rollscope::dq9
