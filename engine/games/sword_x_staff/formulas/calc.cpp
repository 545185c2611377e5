// The formulas that `calc` works out alone.
#include "engine/games/sword_x_staff/content/scaling.hpp"
#include "engine/games/sword_x_staff/formulas/governor.hpp"
#include "engine/games/sword_x_staff/parts.hpp"

namespace rollscope::sxs {
namespace {

constexpr double most_input = 1e9;

struct IntervalInputs {
    double spd = 1;
    double speed_scale = 1;
};

Formula interval_formula() {
    return {"sxs.interval", "Clock interval between a fighter's turns",
            Fields<IntervalInputs>{
                {&IntervalInputs::spd, field::number("spd", "SPD", 1, most_input)},
                {&IntervalInputs::speed_scale,
                 field::number("rank_scale", "Speed scale of the rank", 1, 1000).or_else(1)}},
            +[](const IntervalInputs& in) {
                return turn_interval<Notes::on>(in.spd, in.speed_scale).steps();
            }};
}

struct FalloffInputs {
    int hits = 1;
    double falloff = 0;
};

Steps worth_of_hits(const FalloffInputs& in) {
    double worth = 1;
    Derived<Notes::on> total{"Hit 1", worth, Unit::factor};
    for (int hit = 2; hit <= in.hits; ++hit) {
        worth = after_falloff(worth, in.falloff);
        total.add("Hit " + std::to_string(hit), worth);
    }
    return total.steps();
}

Formula falloff_formula() {
    return {"sxs.falloff", "Worth of a cast in full hits",
            Fields<FalloffInputs>{
                {&FalloffInputs::hits, field::integer("hits", "Hits", 1, 1000)},
                {&FalloffInputs::falloff, field::rate("decay", "Falloff per hit", 0, 1)}},
            worth_of_hits};
}

struct StageInputs {
    int round = 1;
};

template <auto Scale>
Formula stage_formula(const char* key, const char* label) {
    return {key, label,
            Fields<StageInputs>{
                {&StageInputs::round, field::integer("round", "Round", 1, limit::rounds)}},
            +[](const StageInputs& in) { return Scale(in.round).steps(); }};
}

struct LandingInputs {
    double base = 0;
    double effect_hit = 0;
    double hit_base = 1;
    double effect_res = 0;
    double res_base = 1;
    bool ailment = false;
};

Formula landing_formula() {
    using namespace field;
    return {
        "sxs.status_chance", "Chance that a status lands, before the stage",
        Fields<LandingInputs>{
            {&LandingInputs::base, rate("base", "Base chance", 0, 1)},
            {&LandingInputs::effect_hit, number("effect_hit", "Effect Hit", 0, most_input)},
            {&LandingInputs::hit_base, number("hit_base", "Caster's effect base", 1, most_input)},
            {&LandingInputs::effect_res, number("effect_res", "Effect RES", 0, most_input)},
            {&LandingInputs::res_base, number("res_base", "Target's effect base", 1, most_input)},
            {&LandingInputs::ailment, flag("ailment", "Hard control", false)}},
        +[](const LandingInputs& in) {
            return landing_chance<Notes::on>(in.base, {in.effect_hit, in.hit_base},
                                             {in.effect_res, in.res_base}, in.ailment)
                .at_most("Never over 100%", 1)
                .steps();
        }};
}

struct DecayInputs {
    int rank = 1;
    int server_age = 0;
};

Formula decay_formula() {
    return {"sxs.rank_decay", "Skill rank decay of the governor",
            Fields<DecayInputs>{{&DecayInputs::rank,
                                 field::integer("rank", "Mean skill rank", 1, highest_skill_rank)},
                                {&DecayInputs::server_age, server_age_field()}},
            +[](const DecayInputs& in) { return rank_decay(in.rank, in.server_age).steps(); }};
}

} // namespace

std::vector<Formula> formulas() {
    return {interval_formula(),
            falloff_formula(),
            stage_formula<stage_damage<Notes::on>>("sxs.stage", "Damage scale of the stage"),
            stage_formula<stage_healing<Notes::on>>("sxs.stage_heals",
                                                    "Heal and shield scale of the stage"),
            landing_formula(),
            decay_formula()};
}

} // namespace rollscope::sxs
