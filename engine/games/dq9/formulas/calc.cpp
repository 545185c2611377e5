// The formulas that `calc` works out alone.
#include "engine/games/dq9/parts.hpp"

namespace rollscope::dq9 {
namespace {

Field figure_field(const char* key, const char* label) {
    return field::integer(key, label, 0, highest_monster_stat);
}
Field deftness_field() { return field::integer("deftness", "Deftness", 0, highest_stat); }

struct BlowInputs {
    float attack = 0;
    int defence = 0;
    float first_draw = 0;
    float second_draw = 0;
};

Formula blow_formula() {
    using field::number;
    return {"dq9.blow", "Base damage of a blow, before the coin",
            Fields<BlowInputs>{
                {&BlowInputs::attack, number("attack", "Attack", 0, highest_monster_stat)},
                {&BlowInputs::defence, figure_field("defence", "Defence")},
                {&BlowInputs::first_draw, number("u1", "First draw", 0, 1).or_else(0.5)},
                {&BlowInputs::second_draw, number("u2", "Second draw", 0, 1).or_else(0.5)}},
            +[](const BlowInputs& in) {
                const auto draw = [&](Draw which, float low, float high) {
                    return between(low, high,
                                   which == Draw::spread ? in.first_draw : in.second_draw);
                };
                return base_blow<Notes::on>({"Attack", in.attack, Unit::amount}, in.defence, draw)
                    .round_down("Rounded down")
                    .steps();
            }};
}

struct SpellInputs : Scale {
    int stat = 0;
};

Formula spell_formula() {
    return {"dq9.spell", "A spell's or a heal's amount, before its spread",
            Fields<SpellInputs>{
                {&SpellInputs::least, figure_field("least", "Least")},
                {&SpellInputs::most, figure_field("most", "Most")},
                {&SpellInputs::stat, figure_field("stat", "Might or mending")},
                {&SpellInputs::low, figure_field("low", "Where it starts to rise")},
                {&SpellInputs::high, figure_field("high", "Where it stops").or_else(highest_stat)}},
            +[](const SpellInputs& in) {
                const Scale scale{in.least, in.most, in.low, std::max(in.low + 1, in.high)};
                return scaled<Notes::on>(scale, in.stat, "Might or mending").steps();
            }};
}

struct TensionInputs {
    float damage = 0;
    int tier = 0;
    int level = 1;
    bool monster = false;
};

Formula tension_formula() {
    return {"dq9.tension", "Damage with tension",
            Fields<TensionInputs>{
                {&TensionInputs::damage, figure_field("damage", "Damage")},
                {&TensionInputs::tier, field::integer("tier", "Tier", 0, full_tension)},
                {&TensionInputs::level, field::integer("level", "Level", 1, highest_level)},
                {&TensionInputs::monster, field::flag("monster", "A monster's", false)}},
            +[](const TensionInputs& in) {
                Derived<Notes::on> amount{"Damage", in.damage, Unit::amount};
                add_tension(amount, in.tier, in.level, !in.monster, !in.monster);
                return amount.round_down("Rounded down").steps();
            }};
}

struct CriticalInputs {
    int deftness = 0;
    float bonus = 0;
    float share = 1;
    int hits = 1;
};

Formula critical_formula() {
    using namespace field;
    return {"dq9.crit_chance", "Chance of a critical",
            Fields<CriticalInputs>{
                {&CriticalInputs::deftness, deftness_field()},
                {&CriticalInputs::bonus,
                 number("bonus", "Bonuses, in points", 0, 100).in_percent_points().or_else(0)},
                {&CriticalInputs::share, rate("share", "The action's share", 0, 10).or_else(1)},
                {&CriticalInputs::hits, integer("hits", "Hits", 1, 16).or_else(1)}},
            +[](const CriticalInputs& in) {
                return critical_chance<Notes::on>(in.deftness, in.bonus, in.share, in.hits, false)
                    .steps();
            }};
}

struct LandingInputs {
    float chance = 0;
    int taken = 100;
};

Formula landing_formula() {
    using field::integer;
    return {"dq9.status_chance", "Chance that an ailment lands",
            Fields<LandingInputs>{
                {&LandingInputs::chance,
                 integer("chance", "The action's chance %", 0, 100).in_percent_points()},
                {&LandingInputs::taken,
                 integer("resistance", "% taken", 0, 1'000).in_percent_points().or_else(100)}},
            +[](const LandingInputs& in) {
                return landing_chance<Notes::on>({"The action", in.chance, Unit::amount}, in.taken,
                                                 false)
                    .steps();
            }};
}

struct FlightInputs {
    int attempt = 1;
    int deftness = 0;
};

Formula flight_formula() {
    return {"dq9.flee_chance", "Chance to flee",
            Fields<FlightInputs>{
                {&FlightInputs::attempt, field::integer("attempt", "Attempt", 1, limit::rounds)},
                {&FlightInputs::deftness, deftness_field()}},
            +[](const FlightInputs& in) {
                return flee_chance<Notes::on>(in.attempt, in.deftness).steps();
            }};
}

struct TheftInputs {
    double rate = 0;
    int deftness = 0;
    bool medal = false;
};

Formula theft_formula() {
    return {"dq9.steal_chance", "Chance to steal one item",
            Fields<TheftInputs>{{&TheftInputs::rate, field::rate("rate", "The item's rate", 0, 1)},
                                {&TheftInputs::deftness, deftness_field()},
                                {&TheftInputs::medal, field::flag("medal", "Medal", false)}},
            +[](const TheftInputs& in) {
                return steal_chance<Notes::on>(in.rate, in.deftness, in.medal).steps();
            }};
}

struct GlowInputs {
    Hp damage = 0;
    int max_hp = 1;
    int glowing = 0;
};

Formula glow_formula() {
    using field::integer;
    return {"dq9.coup_chance", "Chance to glow after taking damage",
            Fields<GlowInputs>{
                {&GlowInputs::damage, figure_field("damage", "Damage")},
                {&GlowInputs::max_hp, integer("max_hp", "Max HP", 1, highest_monster_stat)},
                {&GlowInputs::glowing, integer("glowing", "Allies who glow", 0, 3).or_else(0)}},
            +[](const GlowInputs& in) {
                return glow_chance(
                           glow_rate_of_damage<Notes::on>(tenths_lost(in.damage, in.max_hp)),
                           in.glowing)
                    .steps();
            }};
}

} // namespace

std::vector<Formula> formulas() {
    return {blow_formula(),    spell_formula(),  tension_formula(), critical_formula(),
            landing_formula(), flight_formula(), theft_formula(),   glow_formula()};
}

} // namespace rollscope::dq9
